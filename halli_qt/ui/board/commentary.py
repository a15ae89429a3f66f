"""Decides what the strip shows in play: when to ring, a race, its verdict, and the news."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from halli_qt.flow import durations
from halli_qt.flow.game_view import GameHandle
from halli_qt.rules.outcomes import Decided
from halli_qt.ui.board import news, photo_finish, strip
from halli_qt.ui.board.animator import eased
from halli_qt.ui.board.view import TableView
from halli_qt.ui.common import painting, theme

# The table's own signs have the first frames.
_SOON_MS, _VERDICT_AFTER_MS, _FINISH_AFTER_MS = 8, 65, 260
_RACE_STAYS_MS = 3600  # at least, or a quick next card would leave no time to read its finish
_NEWS_MS, _NEWS_RISES_MS = 2500, 200  # it stays until the first card after that


class Commentary:
    def __init__(self, game: GameHandle, view: TableView, remind: bool) -> None:
        self._game, self._scene, self._cues = game, view.table_scene, view.animations.cues
        setup = game.header.setup
        self._scene.reminder = strip.reminder(setup.game, setup.options) if remind else None
        self._decision: Decided | None = None
        self._race: photo_finish.Race | None = None
        self._told = False  # whether the verdict is in the strip yet
        self._run = 1.0  # how far the race has been shown
        self._news_follows: Sequence[news.News] = ()
        self._news: list[news.News] = []
        self._news_t = self._decided_t = 0.0
        self._scene.fitted.connect(self._redraw)

    def follow(self, decision: Decided) -> None:
        """Takes up a new verdict, of which nothing is shown yet."""
        self._decision, self._race, self._news, self._told = decision, None, [], False
        self._decided_t = self._game.view.now
        self._cues.remove("news", "race")

    def withdraw(self) -> None:
        """Forgets a verdict that has not been told yet."""
        if not self._told:
            self._end_verdict()

    def is_about(self, decision: Decided) -> bool:
        return decision is self._decision

    def start_close_race(self) -> bool:
        """Returns whether there is one. `run_race` then moves its hands."""
        race = self._find_race()
        if race and race.close:
            self._race = race
            self._scene.show_in_strip(lambda _painter, _rect: None)
        return self._race is not None

    def run_race(self, done: float) -> None:
        self._run = done
        self._draw_race()

    def explain(self, decision: Decided, news_follows: Sequence[news.News]) -> None:
        self._news_follows, self._run = news_follows, 1
        self._cues.animator.after(_SOON_MS, self._draw_race)
        self._cues.animator.after(_VERDICT_AFTER_MS, partial(self._tell, decision))

    def note_ring(self) -> None:
        """A slower hand may have joined the race."""
        decision = self._decision
        if decision and self._told and self._game.view.now < decision.pause_end + durations.RING:
            self._tell(decision)

    def announce(self, items: Sequence[news.News], about: Decided | None = None) -> None:
        if not items or (about and not self.is_about(about)):
            return
        now = self._game.view.now
        self._news = [*(self._news if now < self._news_t + _NEWS_MS else ()), *items][-2:]
        self._news_t = now
        if len(self._news) > 1 or about is None:  # there is no room for both
            self._end_verdict()
        self._draw_news(rising=True)

    def next_card(self) -> None:
        now = self._game.view.now
        if self._race and now < self._decided_t + _RACE_STAYS_MS:
            return
        if now >= self._news_t + _NEWS_MS:
            self.clear()
        elif self._decision:
            self._end_verdict()
            self._cues.animator.after(_SOON_MS, self._draw_news)  # which now has the whole strip

    def clear(self) -> None:
        self._end_verdict()
        self._news = []
        self._cues.remove("news")

    def _end_verdict(self) -> None:
        if self._decision:
            self._decision, self._race = None, None
            self._cues.remove("race")
            self._scene.show_in_strip(None)

    def _find_race(self) -> photo_finish.Race | None:
        assert self._decision
        header = self._game.header
        figures = photo_finish.shows_figures(header)
        return photo_finish.race_of(header, self._game.ring(self._decision), figures)

    def _tell(self, decision: Decided) -> None:
        if not self.is_about(decision):
            return
        before, self._race = self._race, self._find_race()
        if self._told and self._race == before:
            return
        if not (self._told and before):
            beside, ring = bool(self._race or self._news_follows), self._game.ring(decision)
            self._scene.show_in_strip(
                strip.reasons(self._scene.looks, self._game.header, ring, beside)
            )
            self._draw_news()
        self._told = True
        if self._race != before:
            self._cues.animator.after(_FINISH_AFTER_MS - _VERDICT_AFTER_MS, self._draw_race)

    def _redraw(self) -> None:
        self._draw_race()
        self._draw_news()

    def _draw_race(self) -> None:
        if race := self._race:
            rect, looks = strip.panes(self._scene.strip_room)[1], self._scene.looks
            paint = partial(photo_finish.draw, rect=rect, race=race, looks=looks, run=self._run)
            self._cues.show("race", rect, paint)

    def _draw_news(self, rising: bool = False) -> None:
        if not self._news:
            return
        room, items = self._scene.strip_room, self._news
        if self._decision:  # beside the verdict, or in its place if a race is beside it
            rects = [strip.panes(room)[0 if self._race else 1]]
        else:
            rects = list(strip.panes(room, 0.5)) if len(items) > 1 else [room]
        whole = QRectF(rects[0] if len(rects) == 1 else room)

        def paint(painter: QPainter) -> None:
            painting.draw_box(painter, whole, 0, theme.NIGHT)
            for rect, item in zip(rects, items, strict=True):
                news.paint(painter, rect, item)

        sprite = self._cues.show("news", whole, paint)

        def rise(done: float) -> None:
            sprite.stretch_to(sprite.home.translated(0, whole.height() * 1.2 * (1 - eased(done))))

        if rising:
            self._cues.animator.flourish(_NEWS_RISES_MS, rise)
