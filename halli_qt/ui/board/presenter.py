"""Turns what the game announces into pictures and sounds."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, QPointF

from halli_qt.bells.messages import Kind
from halli_qt.flow import durations
from halli_qt.flow.game_view import GameHandle
from halli_qt.flow.phases import Phase
from halli_qt.rules.cards import Card
from halli_qt.rules.options import Severity
from halli_qt.rules.outcomes import Decided, Excused, Undone, Verdict
from halli_qt.rules.sleeping import barred, sleepers
from halli_qt.rules.table import Table
from halli_qt.storage.record import FlipMode
from halli_qt.ui.board import (
    callouts,
    news,
    photo_finish,
    pot,
    rehearsal,
    sleeping_bell,
    turn_prompt,
)
from halli_qt.ui.board.commentary import Commentary
from halli_qt.ui.board.countdowns import Countdowns
from halli_qt.ui.board.hold import Hold
from halli_qt.ui.board.sprite import Layer
from halli_qt.ui.board.view import TableView
from halli_qt.ui.common import painting
from halli_qt.ui.common.bell_looks import look_of_bell
from halli_qt.ui.common.context import Context
from halli_qt.ui.common.sound import Sound

_POT_AFTER_MS = 40  # a new face has its frame to itself
_JACKPOT_AFTER_MS, _NEWS_AFTER_WRONG_MS, _NEWS_AFTER_WIN_MS = 300, 100, 700


class TablePresenter(QObject):
    """Until a verdict, every flip and every ring looks and sounds the same."""

    def __init__(self, context: Context, game: GameHandle, view: TableView) -> None:
        super().__init__(view)
        self._game, self._header = game, game.header
        self._session, self._sounds = context.session, context.sounds
        self._view, self._animations, self._scene = view, view.animations, view.table_scene
        setup, self._cues = self._header.setup, view.animations.cues
        self._animations.callouts.gentle = self._header.for_little_ones
        self._commentary = Commentary(game, view, context.settings.preferences.reminder)
        countdowns = Countdowns(context, game, self._animations.callouts.count, view)
        self._scene.fitted.connect(countdowns.draw)
        self._out = self._game.view.table.out
        self._pot = 0
        self._prompted: int | None = None
        self._leaving: tuple[int, ...] = ()
        self._news: list[news.News] = []  # about the latest verdict
        self._scene.follow_rules(game.header)
        hold_ms = setup.mode.wait_us(Verdict.WON, 0) / 1000
        self._hold = Hold(game, view, self._session.clock, hold_ms) if hold_ms else None
        self._asleep = sleepers(setup.options, self._game.view.table)

        self._show_pot(self._game.view.pot)
        self._scene.fitted.connect(self._redraw)

        game.dealt.connect(self._deal)
        game.lifted.connect(self._lift)
        game.turned.connect(self._turn)
        game.rang.connect(self._ring)
        game.shared_bell_rang.connect(self._sound_bell)
        game.excused.connect(self._excuse)
        game.decided.connect(self._decide)
        game.overturned.connect(self._overturn)
        game.came_too_late.connect(self._note_late_press)
        game.undone.connect(self._undo)
        game.table_changed.connect(self._show_table)

    def show_phase(self, phase: Phase) -> None:
        covered = self._session.is_in(Phase.SUSPENDED)
        if covered != self._scene.covered:
            self._commentary.clear()
            self._animations.cover(covered, self._game.view.table)
            self._dim_spent_piles()
            self._redraw()
        if phase is Phase.LAST_ROUND:
            item = news.last_round(self._game.view.time_is_up)
            self._commentary.announce([item])
            self._sounds.play(Sound.LAST_ROUND)
            self._sounds.say(item.text)
        if phase in (Phase.WATCHING, Phase.LAST_ROUND):
            self._show_flag()
        if not self._session.is_in(Phase.JUDGING):
            self._prompt(self._awaited_flipper() if phase is Phase.WATCHING else None)

    def _deal(self) -> None:
        rehearsal.rehearse(self._view)
        self._animations.deal(self._game.view.table)
        self._sounds.play(Sound.DEAL)

    def _lift(self, seat: int) -> None:
        self._commentary.next_card()
        self._animations.callouts.clear()
        self._animations.lift(seat)
        self._view.prepare(seat, self._game.next_card)
        self._leaving = self._game.leaving_piles
        self._sounds.play(Sound.FLIP)

    def _turn(self, seat: int, card: Card) -> None:
        self._game.face_painted(self._view.show_face(seat, card, self._leaving))

    def _ring(self, seat: int) -> None:
        if self._hold is None:
            self._animations.ring(seat)
            self._sound_bell()
            self._commentary.note_ring()
        elif self._game.takes_rings:
            if self._hold.add_hand(seat):  # thirty-two bells at once would be a din
                self._animations.wobble()
                self._sound_bell()
        elif self._session.phase is not Phase.EXPLAINING:  # a verdict must stay in sight
            self._animations.cue(seat, "icons/pause", durations.RING)  # so their bell does work

    def _sound_bell(self) -> None:
        self._sounds.play(Sound.BELL)

    def _excuse(self, excused: Excused) -> None:
        early = excused.verdict is Verdict.EARLY
        self._animations.cue(
            excused.seat, "icons/hourglass" if early else "icons/hand", durations.CUE
        )
        if self._hold:
            self._hold.drop_hands(excused.seat)
        else:
            self._sounds.play(Sound.EXCUSE)

    def _decide(self, decision: Decided, explain_ms: float, move_ms: float) -> None:
        """The cards are lit at once. If the race was close, it is run before its winner is told."""
        acted, won = decision, decision.verdict is Verdict.WON
        if won and self._asleep:  # they wake with the winning ring
            acted = decision._replace(before=decision.before._replace(marked=frozenset()))
        self._news = []
        self._commentary.follow(decision)
        self._animations.decide(acted, explain_ms, move_ms)
        if decision.moves:
            self._play_later(explain_ms, Sound.SWEEP)

        def race_for(ms: float, then: Callable[[], None]) -> None:
            def step(done: float) -> None:
                if self._commentary.is_about(decision):
                    then() if done == 1 else self._commentary.run_race(done)

            self._animations.in_this_act(ms, step)

        def look_at_the_race() -> None:
            if self._commentary.start_close_race():
                race_for(durations.PHOTO_FINISH, partial(reveal, durations.VERDICT_SHOWN))
            else:
                reveal(durations.RACE_KNOWN)

        def reveal(passed_ms: float) -> None:
            self._reveal(decision, max(0, explain_ms - passed_ms), move_ms)

        if won and not self._cues.animator.calm:
            race_for(durations.RACE_KNOWN, look_at_the_race)
        else:
            reveal(0)

    def _reveal(self, decision: Decided, wait_ms: float, move_ms: float) -> None:
        seat, options = photo_finish.winner_of(decision), self._header.setup.options
        won = decision.verdict is Verdict.WON
        cards = sum(len(move.cards) for move in decision.moves if move.target.seat == seat)
        prize = cards or sum(answer.points for answer in decision.answers if answer.seat == seat)
        self._animations.reveal(decision, seat, prize, wait_ms, move_ms)
        self._news += [] if self._hold else news.of_marks(decision, self._scene.looks, options)
        self._news += self._newly_out(decision.table, wait_ms + move_ms)
        self._commentary.explain(decision, self._news)
        announce = partial(self._commentary.announce, self._news, decision)
        self._animations.later(_NEWS_AFTER_WIN_MS if won else _NEWS_AFTER_WRONG_MS, announce)
        if self._hold:
            self._hold.drop_hands(*decision.table.seats)
        if not won:
            self._sounds.play(Sound.MISTAKE)
            if options.penalty is Severity.SLEEP:
                self._asleep |= {seat}  # if it was the last one awake, it wakes with the rest
            return
        self._sounds.play(Sound.of_seat(seat))
        self._sounds.say(self._scene.looks[seat].name)
        self._show_pot(0)
        self._wake(decision.table, wait_ms + move_ms + durations.RING)
        if cards >= callouts.JACKPOT and not self._animations.callouts.gentle:
            self._play_later(_JACKPOT_AFTER_MS, Sound.JACKPOT)

    def _note_late_press(self, seat: int) -> None:
        self._animations.cue(seat, "icons/clock", durations.CUE)

    def _overturn(self, seat: int) -> None:
        self._news.append(news.overturned(self._scene.looks[seat]))

    def _newly_out(self, table: Table, after_ms: float = 0) -> list[news.News]:
        seats, self._out = sorted(table.out - self._out), table.out
        if not seats:
            return []
        self._play_later(after_ms, Sound.OUT)
        return [news.out([self._scene.looks[seat] for seat in seats])]

    def _play_later(self, ms: float, sound: Sound) -> None:
        self._animations.later(ms, partial(self._sounds.play, sound))

    def _undo(self, undone: Undone) -> None:
        self._animations.cue(undone.decision.seat, "icons/undo", durations.CUE)
        self._commentary.clear()
        self._animations.callouts.clear()

    def _show_table(self, table: Table) -> None:
        view = self._game.view
        if view.decision is None:  # a late press can take a verdict back
            self._commentary.withdraw()
        if self._hold and not self._game.awaits_verdict:
            self._hold.drop_hands(*table.seats)
        self._animations.show(table)
        self._dim_spent_piles()
        self._wake(table, sleeping_bell.WAKE_MS)
        if view.pot != self._pot:
            self._animations.later(_POT_AFTER_MS, lambda: self._show_pot(self._game.view.pot))
        self._commentary.announce(self._newly_out(table))
        if view.decision is None:
            self._animations.callouts.clear()

    def _wake(self, table: Table, ms: float) -> None:
        """Shows which sleeping bells are awake on this table."""
        options = self._header.setup.options
        for seat in () if table.over else self._asleep - barred(options, table):
            self._animations.cue(seat, sleeping_bell.AWAKE, ms)
        self._asleep = sleepers(options, table)

    def _dim_spent_piles(self) -> None:
        decision = self._game.view.decision
        if decision and decision.verdict is Verdict.WON:
            self._scene.dim(self._scene.pile_numbers)

    def _redraw(self) -> None:
        """Draws again what stays on the table, after its cues were cleared."""
        self._show_pot(self._pot)
        self._show_flag()
        self._prompt(self._prompted)
        if self._hold:
            self._hold.draw()

    def _show_pot(self, cards: int) -> None:
        before, self._pot, rect = self._pot, cards, self._scene.spots.pot
        # No card is at stake where points are won, and a count would mislead in a sum.
        if not cards or self._scene.scoreboard or not self._header.setup.options.has_printed_sum:
            self._cues.remove("pot")
        elif cards != before or "pot" not in self._cues:
            paint = partial(pot.paint, rect=rect, cards=cards)
            sprite = self._cues.show("pot", rect, paint, layer=Layer.BELL)
            if before not in (0, cards) and not self._animations.callouts.gentle:
                self._cues.pop(sprite, 0.85)

    def _show_flag(self) -> None:
        bell = self._scene.spots.bell
        if not self._game.view.is_last_round:
            self._cues.remove("flag")
        elif "flag" not in self._cues:
            centre = bell.center() + QPointF(0.31, -0.27) * bell.height()
            rect = painting.square(centre, bell.height() * 0.42)
            paint = partial(painting.draw_picture, name=news.FLAG, rect=rect)
            self._cues.pop(self._cues.show("flag", rect, paint, layer=Layer.BELL))

    def _awaited_flipper(self) -> int | None:
        header, seat = self._header, self._game.view.table.turn
        own_flips = header.pacing.flip_mode is FlipMode.PLAYERS
        return seat if own_flips and not header.players[seat].bot else None

    def _prompt(self, seat: int | None) -> None:
        before, self._prompted = self._prompted, seat
        if seat is None:
            self._cues.remove("prompt")
        elif seat != before or "prompt" not in self._cues:
            controls, icon, label = self._game.seats[seat], "pointer", ""
            if flipper := controls.flipper:
                look = look_of_bell(self._session, flipper)
                icon, label = look.icon, look.caption
            elif controls.bell and controls.bell.kind is Kind.PHONE:
                icon = "phone"
            elif controls.bell and controls.bell.is_handset:
                icon = turn_prompt.SMALL_BUTTONS
            rect = turn_prompt.rect_at(self._scene.spots.seats[seat])
            paint = partial(turn_prompt.paint, rect=rect, icon=icon, label=label)
            self._cues.pop(self._cues.show("prompt", rect, paint, layer=Layer.LIGHT), 0.8)
