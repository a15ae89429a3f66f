"""Runs a match through the phases: what each does on entry, and which comes next."""

from collections.abc import Callable
from enum import StrEnum
from time import perf_counter_ns

from PySide6.QtCore import QObject, Signal

from halli_qt.flow import durations
from halli_qt.flow.bot_hands import BotHands
from halli_qt.flow.bridge import Bridge
from halli_qt.flow.echo import Echo
from halli_qt.flow.machine import IN_PLAY, Machine, Phase
from halli_qt.flow.match import TICK, Match
from halli_qt.flow.pace import Pace
from halli_qt.rules.engine import is_last_round
from halli_qt.rules.events import Act
from halli_qt.rules.outcomes import Decided, Excused, Flipped, Outcome, Undone, Verdict
from halli_qt.rules.table import Area


class Hold(StrEnum):
    """Why play is suspended. The values stand in records."""

    HOST = "host"
    BELLS = "bells"
    HIDDEN = "hidden"
    FOCUS = "focus"
    UNPLUGGED = "unplugged"
    WHOSE_HAND = "whose-hand"
    SLEEP = "sleep"
    RESTART = "restart"


class Director(QObject):
    """Lives as long as its match. The table listens to these signals and paints."""

    dealt = Signal()
    lifted = Signal(int)  # this seat's card sets off, face down
    turned = Signal(int, object)  # paint this card's face, then call `face_painted`
    rang = Signal(int)  # the bell reacts; the verdict comes later
    shared_bell_rang = Signal()
    excused = Signal(object)
    decided = Signal(object, float, float)  # with the time to explain it and to move the cards
    undone = Signal(object)
    table_changed = Signal(object)
    phase_changed = Signal(object)
    holds_changed = Signal()

    def __init__(self, match: Match, machine: Machine, bridge: Bridge) -> None:
        super().__init__(machine)
        self.match, self.machine, self._bridge = match, machine, bridge
        match.setParent(self)
        self.holds: set[Hold] = set()
        self._pace, self._bots = Pace(match), BotHands(match)
        Echo(match).rang.connect(self.rang)
        self._lifted_seat = 0
        self._unnamed_ring = 0.0
        self._face_is_unjudged = False
        self._awaiting_mark = False
        self._last_round_announced = False
        self._on_entry: dict[Phase, Callable[[], None]] = {
            Phase.DEALING: self._deal,
            Phase.WATCHING: self._watch,
            Phase.FLIPPING: self._lift,
            Phase.JUDGING: self._judge,
            Phase.AWARDING: self._explain,
            Phase.PENALTY: self._explain,
            Phase.LAST_ROUND: self._announce_last_round,
            Phase.COUNTDOWN: self._count_down,
            Phase.OVER: self._finish,
        }
        self._links = [
            machine.entering.connect(self._enter),
            machine.states[Phase.WATCHING].timer.timeout.connect(self._stop_watching),
            machine.states[Phase.FLIPPING].timer.timeout.connect(self._await_mark),
            machine.states[Phase.JUDGING].timer.timeout.connect(self._await_mark),
            bridge.settled.connect(self._on_settled),
        ]
        match.rang.connect(self._on_ring)
        match.corrected.connect(self._on_correction)

    def begin(self) -> None:
        if not self.match.record.events:
            self.machine.go(Phase.DEALING)
        elif self.match.shown_table.over:
            self.machine.go(Phase.JUDGING)
        else:
            self.match.note_suspension(Hold.RESTART)
            self.hold(Hold.RESTART)

    def close(self) -> None:
        """Detaches at once, so that the next match has the machine to itself."""
        self._bots.set_awake(False)
        self.match.save()
        for link in self._links:
            QObject.disconnect(link)
        self.deleteLater()

    def ring(self, seat: int, t_ns: int) -> None:
        if self.match.clock.ran_at(t_ns):
            self.match.ring(seat, self.match.clock.at(t_ns))

    def ring_shared_bell(self, t_ns: int) -> None:
        """Freezes the table at the press, until `name_hand` is called."""
        clock, referee = self.match.clock, self.match.referee
        if not (clock.running and clock.ran_at(t_ns)) or self.match.shown_table.over:
            return
        # The slower hands of a race hit the same bell, and the host must not be asked about them.
        if referee.is_open_at(clock.at(t_ns)):
            self._unnamed_ring = clock.at(t_ns)
            self.shared_bell_rang.emit()
            self.hold(Hold.WHOSE_HAND)

    def name_hand(self, seat: int | None) -> None:
        """None if the bell was only knocked."""
        if Hold.WHOSE_HAND in self.holds:
            if seat is not None:
                self.match.ring(seat, self._unnamed_ring)
            if seat is None or len(self.holds) > 1:
                self.release(Hold.WHOSE_HAND)
            else:  # the round is decided, so nobody needs a countdown to see its verdict
                self.holds.clear()
                self.machine.go(Phase.JUDGING)

    def ask_for_flip(self, seat: int | None) -> None:
        if self.machine.phase in (Phase.WATCHING, Phase.JUDGING):
            self._pace.ask(seat)
        if self.machine.phase is Phase.WATCHING:
            self._watch()

    def face_painted(self, t_ns: int) -> None:
        if self.machine.phase is Phase.FLIPPING:
            self._face_is_unjudged = True
            self._pace.last_flip = self.match.clock.at(t_ns)
            self.match.flip(self._lifted_seat, self._pace.last_flip)
            self.machine.go(Phase.JUDGING)

    def undo(self) -> None:
        if self.match.referee.can_undo and Hold.BELLS not in self.holds:
            self.match.command(Act.UNDO)
            if self.machine.phase is Phase.PAUSED:
                self.carry_on()
            elif self.machine.phase is not Phase.COUNTDOWN:
                self.machine.go(Phase.JUDGING)

    def stop(self) -> None:
        if self.machine.phase is not Phase.OVER and Hold.BELLS not in self.holds:
            self.match.command(Act.STOP)
            self.holds.clear()
            self.machine.go(Phase.JUDGING)

    def hold(self, why: Hold, since_ns: int | None = None) -> None:
        if self.machine.phase is not Phase.OVER and why not in self.holds:
            self.holds.add(why)
            self.match.suspend(since_ns or perf_counter_ns(), why)
            self.machine.go(Phase.PAUSED)
            self.holds_changed.emit()

    def release(self, *reasons: Hold) -> None:
        if self.holds.intersection(reasons):
            self.holds.difference_update(reasons)
            if not self.holds:
                self.machine.go(Phase.COUNTDOWN)
            self.holds_changed.emit()

    def carry_on(self) -> None:
        """The host overrules every reason but one: without marks nothing can be judged."""
        self.release(*(why for why in Hold if why is not Hold.BELLS))

    def _enter(self, phase: Phase) -> None:
        self._awaiting_mark = False
        self.phase_changed.emit(phase)
        if action := self._on_entry.get(phase):
            action()
        self._bots.set_awake(self.machine.phase in IN_PLAY)

    def _deal(self) -> None:
        self.match.save()
        self.dealt.emit()
        self._pace.plan(0, share=0.5)
        self._wait(durations.DEAL)

    def _judge(self) -> None:
        self.match.clock.run(perf_counter_ns())
        self._await_mark()

    def _await_mark(self) -> None:
        self._awaiting_mark = True
        self._bridge.settle()

    def _on_settled(self, t_ns: int) -> None:
        if not self._awaiting_mark:
            return
        until = self.match.clock.at(t_ns)
        self._bots.press_before(until)
        self.match.judge(until)
        self._awaiting_mark = False
        if self.machine.phase is Phase.FLIPPING:
            self._turn()
        else:
            self._choose_next_phase()

    def _choose_next_phase(self) -> None:
        match, now = self.match, self.match.clock.now()
        for outcome in match.unshown:
            if (hidden_for := self._hidden_until(outcome) - now) > 0:
                self._take_back_face()
                return self._wait(hidden_for)
            if isinstance(outcome, Decided):
                self._face_is_unjudged = False
                won = outcome.verdict is Verdict.WON
                return self.machine.go(Phase.AWARDING if won else Phase.PENALTY)
            self._show(outcome)

        due, table = match.referee.next_to_judge, match.shown_table
        if due is None or match.referee.handicap_is_running:
            self._take_back_face()
        last_round = is_last_round(match.header.setup, table)
        self._last_round_announced &= last_round
        # Hammering must not hold up the next card: a flip waits for its own mark anyway.
        flip_is_due = now >= self._pace.due and not (table.over or self._face_is_unjudged)
        if due is not None and (match.referee.handicap_is_running or not flip_is_due):
            return self._wait(due + TICK - now)
        if table.over:
            return self.machine.go(Phase.OVER)
        announce = last_round and not self._last_round_announced
        return self.machine.go(Phase.LAST_ROUND if announce else Phase.WATCHING)

    def _hidden_until(self, outcome: Outcome) -> float:
        """Showing a handicapped press any sooner would tell the others to ring."""
        if isinstance(outcome, Decided | Excused):
            return outcome.t + self.match.handicap(outcome.seat)
        return 0

    def _show(self, outcome: Outcome) -> None:
        self.match.mark_shown(outcome)
        if isinstance(outcome, Excused):
            self.excused.emit(outcome)
            return
        self._face_is_unjudged = False
        self.table_changed.emit(outcome.table)
        if isinstance(outcome, Flipped):
            self._bots.look(outcome.t)
            self._pace.plan(outcome.t)
        elif isinstance(outcome, Undone):
            self.undone.emit(outcome)
            self._bots.hold_back(outcome.t)
            self._bots.look(outcome.pause_end)
            self._pace.plan(outcome.pause_end)

    def _take_back_face(self) -> None:
        if self._face_is_unjudged:
            self._face_is_unjudged = False
            self.table_changed.emit(self.match.shown_table)

    def _watch(self) -> None:
        time_left = self.match.time_left
        flip_in = max(self._pace.due, self.match.referee.pause_end) - self.match.clock.now()
        self._wait(flip_in if time_left is None else min(flip_in, time_left + TICK))

    def _stop_watching(self) -> None:
        self.machine.go(Phase.JUDGING if self.match.time_left == 0 else Phase.FLIPPING)

    def _lift(self) -> None:
        self._lifted_seat = self.match.shown_table.turn
        self.lifted.emit(self._lifted_seat)
        self._wait(durations.LIFT)

    def _turn(self) -> None:
        match = self.match
        quiet = all(isinstance(outcome, Excused) for outcome in match.unshown)
        if quiet and not match.referee.handicap_is_running:
            self.turned.emit(self._lifted_seat, match.shown_table.draw[self._lifted_seat][0])
        else:
            self.table_changed.emit(match.shown_table)
            self.machine.go(Phase.JUDGING)

    def _explain(self) -> None:
        match, now = self.match, self.match.clock.now()
        decision = match.unshown[0]
        assert isinstance(decision, Decided)
        match.mark_shown(decision)
        won = decision.verdict is Verdict.WON
        explain: float = durations.EXPLAIN_WIN if won else durations.EXPLAIN_WRONG
        move = durations.MOVE
        if not won and any(one.source.area is Area.FACE_UP for one in decision.moves):
            # What this uncovers can be rung on as soon as the pause ends, so it must show by then.
            move = durations.QUICK_MOVE
            explain = max(0, decision.pause_end - now - move)
        self.decided.emit(decision, explain, move)
        end = max(now + explain + move, decision.pause_end)
        self._bots.hold_back(decision.pause_end)
        if not won:
            self._bots.look(end)
        self._pace.plan(end, share=0.5 if won else 1)
        self._wait(end - now)

    def _announce_last_round(self) -> None:
        self._last_round_announced = True
        self._pace.due += durations.LAST_ROUND
        self._wait(durations.LAST_ROUND)

    def _count_down(self) -> None:
        # Nobody has seen the cards for a while, so they get a whole look before the next one.
        now = self.match.clock.now()
        self._pace.plan(now)
        self._bots.hold_back(now)
        self._bots.look(now)
        self._wait(durations.COUNTDOWN)

    def _finish(self) -> None:
        self.match.clock.suspend(perf_counter_ns())
        self.match.save()

    def _on_ring(self) -> None:
        phase = self.machine.phase
        idle = phase in (Phase.WATCHING, Phase.LAST_ROUND)
        if idle or (phase is Phase.JUDGING and not self._awaiting_mark):
            self.machine.go(Phase.JUDGING)

    def _on_correction(self) -> None:
        self.table_changed.emit(self.match.shown_table)
        if self.machine.phase not in (Phase.PAUSED, Phase.COUNTDOWN):
            self.machine.go(Phase.JUDGING)

    def _wait(self, game_ms: float) -> None:
        self.machine.timer.start(self.match.clock.real_ms(game_ms))
