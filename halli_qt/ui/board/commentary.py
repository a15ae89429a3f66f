"""Decides what the strip shows in play: when to ring, a verdict, its race, and the news."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from halli_qt.flow.session import GameController, durations
from halli_qt.rules.outcomes import Decided
from halli_qt.ui.board import news, photo_finish, strip
from halli_qt.ui.board.animator import eased
from halli_qt.ui.board.scene import Painting
from halli_qt.ui.board.view import TableView
from halli_qt.ui.common import painting, theme

_VERDICT_AFTER_MS = 45  # the table's own signs have the first frames to themselves
_RACE_AFTER_MS = 240  # by then the close hands are in
_RACE_MS, _SLOW_RACE_MS = 450, 1500
_RACE_STAYS_MS = 3600  # at least, or a quick next card would leave no time to read its finish
_NEWS_MS, _NEWS_RISES_MS = 2500, 200  # it stays until the first card after that
_OLDEST_WITHOUT_FIGURES = 5


class Commentary:
    def __init__(self, game: GameController, view: TableView, remind: bool) -> None:
        self._match, self._scene, self._cues = game.match, view.table_scene, view.animations.cues
        header = self._match.header
        setup = header.setup
        self._reminder = strip.reminder(setup.game, setup.options) if remind else None
        self._figures = not header.for_little_ones and setup.game.from_age > _OLDEST_WITHOUT_FIGURES
        self._decision: Decided | None = None
        self._race: photo_finish.Race | None = None
        self._told = False  # whether its verdict is in the strip yet
        self._run: float | None = None  # how far the race has been shown
        self._news_follows = False
        self._news: list[news.News] = []
        self._news_t = 0.0
        self._scene.show_in_strip(self._reminder)
        self._scene.fitted.connect(self._redraw)

    def explain(self, decision: Decided, news_follows: bool) -> None:
        self._decision, self._race, self._run, self._news = decision, None, None, []
        self._news_follows = news_follows
        self._cues.remove("news", "race")
        self._told = False
        self._cues.animator.after(_VERDICT_AFTER_MS, partial(self._tell, decision))
        self._cues.animator.after(_RACE_AFTER_MS, partial(self._start_race, decision))

    def note_ring(self) -> None:
        """A slower hand joins the race."""
        decision = self._decision
        late = decision and self._match.clock.now() >= decision.pause_end + durations.RING
        if decision and self._told and not late:
            self._show_verdict()

    def announce(self, items: Sequence[news.News], about: Decided | None = None) -> None:
        if not items or (about and about is not self._decision):
            return
        fresh = self._match.clock.now() < self._news_t + _NEWS_MS
        self._news = [*(self._news if fresh else ()), *items][-2:]
        self._news_t = self._match.clock.now()
        if len(self._news) > 1 or about is None:  # there is no room for both
            self._end_verdict()
        self._draw_news(rising=True)

    def next_card(self) -> None:
        now = self._match.clock.now()
        if self._race and self._decision and now < self._decision.t + _RACE_STAYS_MS:
            return
        if now >= self._news_t + _NEWS_MS:
            self.clear()
        elif self._decision:
            self._end_verdict()
            self._draw_news()  # which now has the whole strip

    def clear(self) -> None:
        self._end_verdict()
        self._news = []
        self._cues.remove("news")

    def _end_verdict(self) -> None:
        if self._decision:
            self._decision, self._race = None, None
            self._cues.remove("race")
            self._scene.show_in_strip(self._reminder)

    def _verdict(self, decision: Decided, beside: bool) -> Painting:
        header, looks = self._match.header, self._scene.looks
        dropped = self._match.dropped_before(decision)
        return strip.reasons(looks, header, decision, dropped, beside)

    def _tell(self, decision: Decided) -> None:
        if decision is self._decision:
            self._show_verdict()

    def _show_verdict(self) -> None:
        match, decision, before = self._match, self._decision, self._race
        assert decision
        if not match.dropped_before(decision):
            events = match.events_since(decision.flip_t)
            self._race = photo_finish.race_of(match.header, decision, events, self._figures)
        if self._told and self._race == before:
            return
        self._told = True
        if not before:
            self._scene.show_in_strip(
                self._verdict(decision, bool(self._race) or self._news_follows)
            )
            self._draw_news()
        self._draw_race()

    def _start_race(self, decision: Decided) -> None:
        def run(done: float) -> None:
            if decision is self._decision:
                self._run = done
                self._draw_race()

        if self._cues.animator.calm:
            run(1)
        elif decision is self._decision:
            slow = self._race and self._race.close
            self._cues.animator.run(_SLOW_RACE_MS if slow else _RACE_MS, run)

    def _redraw(self) -> None:
        self._draw_race()
        self._draw_news()

    def _draw_race(self) -> None:
        if (race := self._race) and self._run is not None:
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
