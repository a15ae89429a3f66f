"""Turns what a game of All together announces into pictures and sounds."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import QObject, QTimer

from halli_qt.flow.session import GameController, Phase, durations
from halli_qt.rules.cards import Card
from halli_qt.rules.modes.together import PILES, Together
from halli_qt.rules.outcomes import Answer, Decided, Excused, Undone, Verdict
from halli_qt.rules.table import Table
from halli_qt.ui.board import news, strip, tiles
from halli_qt.ui.board.together_view import Face, TogetherView, explanation, faces_of
from halli_qt.ui.common import theme
from halli_qt.ui.common.context import Context
from halli_qt.ui.common.sound import Sound

_TICK_MS = 40
_STEPS, _CALM_STEPS = 24, 4  # of the ring round the bell, which 32 presses must not each redraw


class TogetherPresenter(QObject):
    """Until a hold ends, a right ring and a wrong one look and sound the same."""

    def __init__(self, context: Context, game: GameController) -> None:
        super().__init__()
        self._game, self._match = game, game.match
        self._session, self._sounds = context.session, context.sounds
        setup, preferences = self._match.header.setup, context.settings.preferences
        assert isinstance(setup.mode, Together)
        self._hold_ms, self._calm = setup.mode.hold_ms, preferences.reduced_motion
        self.looks = [
            replace(look, handicap_ms=self._match.handicap(seat))
            for seat, look in enumerate(tiles.distinct_looks(self._match.header.players))
        ]
        self._at_rest = self.table, tiles.in_play(self.looks, self.table)
        self.view = TogetherView(self._at_rest[1])
        self.setParent(self.view)
        self._reminder = strip.reminder(setup.game, setup.options) if preferences.reminder else None
        self._hands: set[int] = set()
        self._held_since = 0.0
        self._cues: dict[int, tuple[str, float]] = {}  # by seat: a badge, and until when
        self._explained: Decided | None = None
        self._newest: int | None = None  # its frame shows a new card that is like the last one
        self._ticker = QTimer(self, interval=_TICK_MS)
        self._ticker.timeout.connect(self.show_players)

        game.dealt.connect(self._deal)
        game.lifted.connect(self._lift)
        game.turned.connect(self._turn)
        game.rang.connect(self._ring)
        game.excused.connect(self._excuse)
        game.decided.connect(self._decide)
        game.undone.connect(self._undo)
        game.table_changed.connect(self._show_table)
        self._show_table()

    @property
    def table(self) -> Table:
        return self._match.shown_table

    @property
    def _answers(self) -> tuple[Answer, ...]:
        return decision.answers if (decision := self._match.shown_decision) else ()

    def show_phase(self, phase: Phase) -> None:
        if phase in (Phase.STARTING, Phase.OVER) or self._session.is_in(Phase.SUSPENDED):
            self._cues.clear()
            self._explained = None
            self._show_cards()
            self.show_players()
        elif phase is Phase.LAST_ROUND:
            item = news.last_round(time_is_up=True)
            self.view.show_in_strip(partial(news.paint, news=item))
            self._sounds.play(Sound.LAST_ROUND)
            self._sounds.say(item.text)

    def show_players(self) -> None:
        if (table := self.table) is not self._at_rest[0]:
            self._at_rest = table, tiles.in_play(self.looks, table, self._answers)
        now, shown = self._match.clock.now(), list(self._at_rest[1])
        self._cues = {seat: cue for seat, cue in self._cues.items() if cue[1] > now}
        for unplugged, _ in self._session.unplugged if self._session.game is self._game else ():
            if unplugged is not None:
                shown[unplugged] = shown[unplugged]._replace(badge="icons/unplugged")
        for seat, (badge, _) in self._cues.items():
            shown[seat] = shown[seat]._replace(badge=badge)
        for seat in self._hands:
            shown[seat] = shown[seat]._replace(badge="table/bell", change="", fill=theme.CREAM)
        self.view.show_tiles(shown)
        self.view.show_hold(self._hold_left(now) if self._hands else None)
        if not ((self._hands or self._cues) and self._session.is_in(Phase.RUNNING)):
            self._ticker.stop()
        elif not self._ticker.isActive():
            self._ticker.start()

    def _hold_left(self, now: float) -> float:
        left = max(0, 1 - (now - self._held_since) / max(1, self._hold_ms))
        steps = _CALM_STEPS if self._calm else _STEPS
        return round(left * steps) / steps

    def _deal(self) -> None:
        self._sounds.play(Sound.DEAL)

    def _lift(self, pile: int) -> None:
        self._newest = pile
        self._show_cards()
        assert self._match.next_card is not None
        self.view.prepare(self._match.next_card)
        self._sounds.play(Sound.FLIP)

    def _turn(self, pile: int, card: Card) -> None:
        faces = list(self.view.faces)
        faces[pile] = Face(card, theme.SUN)
        self.view.show_faces(faces)
        self._game.face_painted(self.view.paint_now(pile))

    def _ring(self, seat: int) -> None:
        now = self._match.clock.now()
        if not self._match.referee.is_open_at(now):
            # It did nothing, but the player sees that their bell works. A result stays in sight.
            if all(one.seat != seat for one in self._answers):
                self._cue(seat, "icons/pause", durations.RING)
            return
        if not self._hands:
            self._held_since = now
            self._sounds.play(Sound.BELL)
        self._hands.add(seat)
        self.show_players()

    def _excuse(self, excused: Excused) -> None:
        early = excused.verdict is Verdict.EARLY
        self._hands.discard(excused.seat)
        self._cue(excused.seat, "icons/hourglass" if early else "icons/hand", durations.CUE)

    def _cue(self, seat: int, badge: str, ms: float) -> None:
        self._cues[seat] = badge, self._match.clock.now() + ms
        self.show_players()

    def _decide(self, decision: Decided, _explain_ms: float, _move_ms: float) -> None:
        self._explained, self._newest = decision, None
        self._hands.clear()
        self._cues.clear()
        self.show_players()
        self._show_cards()
        first = [one.seat for one in self._answers if one.place == 0]
        if decision.verdict is Verdict.WRONG:
            self._sounds.play(Sound.MISTAKE)
        else:
            self._sounds.play(Sound.of_seat((first or [decision.seat])[0]))
        if len(first) == 1:
            self._sounds.say(self.looks[first[0]].name)

    def _undo(self, undone: Undone) -> None:
        self._hands.clear()
        until = self._match.clock.now() + durations.CUE
        self._cues = {answer.seat: ("icons/undo", until) for answer in undone.decision.answers}

    def _show_table(self, _table: object = None) -> None:
        self._explained = None
        if self._match.referee.next_to_judge is None and not self._match.unshown:
            self._hands.clear()
        if self._match.shown_decision is None and any(self.table.visible):
            self._newest = (self.table.turn - 1) % PILES
        self._show_cards()
        self.show_players()

    def _show_cards(self) -> None:
        if self._session.is_in(Phase.SUSPENDED):
            self.view.show_faces([Face()] * PILES)
        elif decision := self._explained:
            self.view.show_faces(faces_of(decision.before.visible, decision.reading))
            game = self._match.header.setup.game
            self.view.show_in_strip(explanation(game, decision.reading, decision.before.visible))
            return
        else:
            faces = faces_of(self.table.visible)
            if self._newest is not None:
                faces[self._newest] = faces[self._newest]._replace(frame=theme.SUN)
            self.view.show_faces(faces)
        self.view.show_in_strip(self._reminder)
