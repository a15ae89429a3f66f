"""The chart's guards and actions for a game, with `presses`, `showing` and `quarrel`.

Nothing here chooses a phase.
"""

from collections.abc import Callable, Iterable
from functools import partial

from PySide6.QtCore import Signal

from halli_qt.bells.messages import Filtered, FilterReason
from halli_qt.flow import durations
from halli_qt.flow.clock import Clock
from halli_qt.flow.game_timers import BotHands, RingFeedback, SleepWatch
from halli_qt.flow.input.bell_input import BellInput
from halli_qt.flow.input.bindings import Binding
from halli_qt.flow.input.lineup import Lineup
from halli_qt.flow.machine import Machine
from halli_qt.flow.match import TICK, Match
from halli_qt.flow.pace import Pace
from halli_qt.flow.pauses import PauseReason, Pauses
from halli_qt.flow.phases import Fact, Phase
from halli_qt.flow.readiness import Rematch
from halli_qt.flow.steps import Step
from halli_qt.rules.outcomes import Excused, Verdict
from halli_qt.storage.record import FlipMode, muted_seats

# The other reasons follow a press that counted.
_MAYBE_MEANT = (FilterReason.TOO_SOFT, FilterReason.CROSSTALK)


class GameController(Step):
    """Runs one match for the chart, and tells the screens what to show through its signals."""

    dealt = Signal()
    lifted = Signal(int)  # this seat's card sets off, face down
    turned = Signal(int, object)  # paint this card's face, then call `face_painted`
    rang = Signal(int)  # the bell reacts; the verdict comes later
    shared_bell_rang = Signal()
    excused = Signal(object)
    decided = Signal(object, float, float)  # with the time to explain it and to move the cards
    overturned = Signal(int)  # this seat's late press led to the verdict that was just `decided`
    came_too_late = Signal(int)  # this seat's press counts only if the host gives it the ring
    undone = Signal(object)  # a ruling took this ring back
    table_changed = Signal(object)
    muting_changed = Signal()
    finished = Signal()  # again, after each quarrel over the results

    def __init__(
        self,
        match: Match,
        machine: Machine,
        clock: Clock,
        bells: BellInput,
        lineup: Lineup,
        pauses: Pauses,
    ) -> None:
        super().__init__()
        self.match, self.machine, self._clock = match, machine, clock
        self._bells, self.lineup, self.pauses = bells, lineup, pauses
        match.setParent(self)
        self.pace, self.bots = Pace(match), BotHands(match, clock)
        self._feedback = RingFeedback(match, clock, self.rang.emit)
        self._timers = (self.bots, self._feedback, SleepWatch(match, clock, self._note_sleep))
        self._reveal = clock.timer(self, partial(machine.report, Fact.CHANGED))
        self._last_round_is_known = False
        self._unnamed_ring = 0.0
        self.muted = muted_seats(match.record)
        self.next_hands: Callable[[], object] | None = None  # a relay goes on, with no results
        self.rematch: Rematch | None = None
        self.decided.connect(self._wait_for_reveal)
        match.rang.connect(self._note_ring)
        match.corrected.connect(self._note_correction)
        match.came_too_late.connect(self._note_late_press)
        bells.settled.connect(self._note_mark)
        bells.observed.connect(self._note_dropped)

    @property
    def nameable(self) -> list[int]:
        """The seats whose hand may have been on the shared bell."""
        players = self.match.header.players
        return [seat for seat in self.match.shown_table.still_in if not players[seat].bot]

    @property
    def lost_bells(self) -> list[tuple[int | None, Binding]]:
        """The bells that a free one would replace now, each with its seat."""
        return self.pauses.unplugged if PauseReason.UNPLUGGED in self.pauses.reasons else []

    def lit_seats(self) -> Iterable[int | None]:
        """Return the seats whose lamps are on. Lamps must not hint that a ring is due.

        Nor may they name a winner while the photo finish runs.
        """
        match, decision = self.match, self.match.shown_decision
        if self.machine.is_in(Phase.OVER):
            return match.shown_table.winners if match.header.ranked else ()
        revealed = self.machine.is_in(Phase.EXPLAINING) and self._reveal.remainingTime() < 0
        if revealed and decision and decision.verdict is Verdict.WON:
            return [answer.seat for answer in decision.answers]
        return ()

    def close(self) -> None:
        self._bells.settled.disconnect(self._note_mark)
        self._bells.observed.disconnect(self._note_dropped)
        super().close()

    # Facts

    def face_painted(self, t_ns: int | None) -> None:
        """Report when the turned card was painted, or None if the table is hidden."""
        self.pauses.note(PauseReason.HIDDEN, t_ns is None)
        if t_ns is not None:
            self.machine.report(Fact.PAINTED, t_ns)

    def ask_for_flip(self, seat: int | None = None) -> None:
        self.machine.report(Fact.FLIP_ASKED, seat)

    def judge_until(self, t: float) -> None:
        self.bots.press_before(t)
        self.match.judge(t)

    def _note_mark(self, t_ns: int) -> None:
        self.judge_until(self.match.clock.at(t_ns))
        self.machine.report(Fact.MARKED)

    def _note_ring(self, seat: int, t: float) -> None:
        referee = self.match.referee
        self._feedback.add(seat, t)
        # The verdict is being waited for anyway, and a mark for each of 32 hands costs frames.
        if not (self.machine.is_in(Phase.WITHHOLDING) and referee.only_joins_hold(seat, t)):
            self.machine.report(Fact.RANG)

    def _wait_for_reveal(self) -> None:
        self._reveal.start(self._clock.real_ms(durations.VERDICT_SHOWN))

    def _note_correction(self) -> None:
        self.show_table()
        self.machine.report(Fact.CORRECTED)

    def _note_late_press(self, seat: int) -> None:
        self.came_too_late.emit(seat)
        self.machine.report(Fact.CHANGED)  # the host may now have a quarrel to settle

    def _note_dropped(self, report: object) -> None:
        if isinstance(report, Filtered) and report.reason in _MAYBE_MEANT:
            action = self.lineup.action_of(report.press)
            if action and action.seat is not None and not action.flips:
                self.match.note_dropped(action.seat, report.press.t_ns)

    def _note_sleep(self, since_ns: int) -> None:
        self.match.clock.suspend(since_ns)
        self.pauses.note(PauseReason.SLEEP)

    # Guards

    def must_pause(self) -> bool:
        return bool(self.pauses.reasons)

    def may_go_on(self) -> bool:
        return not self.pauses.reasons

    def bells_answer(self) -> bool:
        return PauseReason.BELLS not in self.pauses.reasons

    def is_new(self) -> bool:
        return not (self.match.record.events or self.match.clock.now())

    def is_over(self) -> bool:
        return self.match.shown_table.over

    def all_want_more(self) -> bool:
        return self.rematch is not None and self.rematch.all_ready

    def limit_reached(self) -> bool:
        return self.match.time_to_deadline == 0

    def host_flips(self) -> bool:
        return self.match.header.pacing.flip_mode is not FlipMode.AUTO

    def only_robots_left(self) -> bool:
        people = {seat for seat, one in enumerate(self.match.header.players) if not one.bot}
        table = self.match.referee.table
        return bool(people) and people <= table.out & self.match.shown_table.out and not table.over

    def can_name(self, seat: int) -> bool:
        return seat in self.nameable

    def could_count(self, t_ns: int) -> bool:
        """Return whether to ask whose hand this was. The slower hands of a race do not matter."""
        match, t = self.match, self.match.clock.at(t_ns)
        is_open = match.clock.ran_at(t_ns) and match.referee.is_open_at(t)
        return is_open and not (self.is_over() or match.is_too_late(t))

    def nobody_rang(self) -> bool:
        quiet = all(isinstance(outcome, Excused) for outcome in self.match.unshown)
        return quiet and not self.match.referee.is_holding

    def last_round_begins(self) -> bool:
        return self.match.is_last_round and not self._last_round_is_known

    # On entering and leaving a phase. A number is how long it lasts, in ms of game time.

    def save(self) -> None:
        self.match.save()

    def start_timers(self) -> None:
        for timer in self._timers:
            timer.set_running(True)

    def stop_timers(self) -> None:
        self.match.clock.suspend(self._clock.now_ns())
        self._reveal.stop()
        for timer in self._timers:
            timer.set_running(False)

    def run_clock(self) -> None:
        self.match.clock.run(self._clock.now_ns())

    def deal(self) -> float:
        self.dealt.emit()
        self.pace.plan_first()
        return durations.DEAL

    def watch(self) -> float:
        match = self.match
        self._last_round_is_known, time_left = match.is_last_round, match.time_to_deadline
        flip_in = max(self.pace.due, match.referee.pause_end) - match.clock.now()
        return min(flip_in, time_left + TICK)

    def lift(self) -> float:
        self.match.pick_card()
        self.lifted.emit(self.match.shown_table.turn)
        return durations.LIFT

    def ask_for_mark(self) -> None:
        self._bells.settle()

    def turn(self) -> None:
        self.turned.emit(self.match.shown_table.turn, self.match.next_card)

    def announce_last_round(self) -> float:
        self._last_round_is_known = True
        self.pace.due += durations.LAST_ROUND
        return durations.LAST_ROUND

    def count_down(self) -> float:
        # Nobody has seen the cards for a while, so they get a whole look before the next one.
        now = self.match.clock.now()
        self.pace.plan(now)
        self.bots.hold_back(now)
        self.bots.look(now)
        return durations.COUNTDOWN

    def finish(self) -> float | None:
        self.match.refuse_earlier_presses()
        self._feedback.untold.clear()
        self.pauses.start_afresh()
        self.pauses.note_out(frozenset())  # a ruling may bring them back
        self.match.save_and_wait()
        if self.rematch:
            self.rematch.open_after(durations.RESULTS)
        self.finished.emit()
        return durations.TURN_OVER if self.next_hands else None

    # On a transition

    def show_table(self) -> None:
        self.table_changed.emit(self.match.shown_table)

    def bring_flip_forward(self, seat: int | None) -> None:
        self.pace.ask(seat)

    def record_flip(self, t_ns: int) -> None:
        self.pace.last_flip = self.match.clock.at(t_ns)
        self.match.flip(self.pace.last_flip)

    def pause(self) -> None:
        self.pauses.note(PauseReason.HOST)

    def mute(self, seat: int, muted: bool) -> None:
        self.match.note_muting(seat, muted)
        self.muted = muted_seats(self.match.record)
        self.muting_changed.emit()

    def call_next_hands(self) -> None:
        assert self.next_hands
        self.machine.afterwards(self.next_hands)

    def play_again(self) -> None:
        assert self.rematch
        self.machine.afterwards(self.rematch.play)

    def note_pause(self) -> None:
        if not self.is_new():
            self.match.note_suspension(self.pauses.reasons[0])

    def note_question(self) -> None:
        if not self.is_new():
            self.match.note_suspension(PauseReason.HOST)

    def overrule(self) -> None:
        self.pauses.overrule()

    def freeze(self, t_ns: int) -> None:
        self._unnamed_ring = self.match.clock.at(t_ns)
        self.match.note_suspension("whose-hand")
        self.shared_bell_rang.emit()

    def ring_for(self, seat: int) -> None:
        self.match.ring(seat, self._unnamed_ring)

    def stop(self) -> None:
        self.overrule()
        self.match.stop()

    def skip(self) -> None:
        self.bots.hold_back(0)
        self.match.play_out()
        self.show_table()
