"""What a session does between games: seat players, call a heat, or only pass presses on."""

from collections.abc import Callable, Iterable

from PySide6.QtCore import QObject, Signal

from halli_qt.bells.messages import Press
from halli_qt.flow import durations
from halli_qt.flow.clock import NS_PER_MS, Clock
from halli_qt.flow.input.lineup import Lineup
from halli_qt.flow.machine import Machine
from halli_qt.flow.phases import Fact, Phase
from halli_qt.flow.readiness import Readiness

Hear = Callable[[Press], object]


class Activity(QObject):
    """The guards and actions of one outer phase. It ends when the next one begins."""

    covered = False  # a panel is open, so players cannot see what they would answer
    timed = False  # presses race outside a game

    def lit(self) -> Iterable[int | None]:
        """The seats whose lamps are on. None is the shared bell."""
        return ()

    def close(self) -> None:
        self.blockSignals(True)
        self.deleteLater()


class Listening(Activity):
    def __init__(self, hear: Hear, timed: bool) -> None:
        super().__init__()
        self._hear, self.timed = hear, timed

    def pass_on(self, press: Press) -> None:
        self._hear(press)


class Joining(Activity):
    greeted = Signal(int)  # this seat's player joined, or pressed again

    def __init__(
        self,
        machine: Machine,
        lineup: Lineup,
        clock: Clock,
        done: Callable[[], object],
        all_seats: bool = False,
    ) -> None:
        """With `all_seats`, it starts by itself only once they are taken, but then quickly."""
        super().__init__()
        self._machine, self._lineup, self._done, self._all_seats = machine, lineup, done, all_seats
        self._host_starts = self._room_starts = False
        self.readiness = Readiness(lineup, clock, self)
        self.readiness.open_after(durations.STILL)
        lineup.joined.connect(self._greet)
        lineup.changed.connect(self._note_change)

    def lit(self) -> Iterable[int | None]:
        return [None, *range(len(self._lineup.seats))]

    def can_start(self) -> bool:
        return self._lineup.complete and not self.covered

    def cannot_start(self) -> bool:
        return not self.can_start()

    def starts_by_itself(self) -> bool:
        if self._all_seats:
            return self.can_start() and self._lineup.full
        return self.bells_start and (self.readiness.all_ready or not self._room_starts)

    @property
    def bells_start(self) -> bool:
        return self.can_start() and not self._host_starts

    @property
    def needs_everyone(self) -> bool:
        return self._room_starts

    def seat(self, press: Press) -> None:
        action = self._lineup.action_of(press)
        if action is None or self._lineup.insists(press):
            self._lineup.join(press)
            return
        if self.readiness.hear(press):
            self._machine.report(Fact.READY)
        if action.seat is not None:
            self.greeted.emit(action.seat)

    def wait_for_more(self) -> float:
        return durations.ALL_THERE if self._all_seats else durations.AUTO_START

    def wait_for_host(self) -> None:
        """Once the host is arranging things, only the host starts the game."""
        self._host_starts = True

    def wait_for_room(self) -> None:
        """A room that is seated already can start, if all of it presses."""
        self._room_starts, self._host_starts = True, not self._lineup.complete

    def start(self) -> None:
        self._machine.afterwards(self._done)

    def close(self) -> None:
        self._lineup.joined.disconnect(self._greet)
        self._lineup.changed.disconnect(self._note_change)
        super().close()

    def _greet(self, seat: int) -> None:
        self.greeted.emit(seat)
        self._machine.report(Fact.JOINED)

    def _note_change(self) -> None:
        self._machine.report(Fact.JOINED if self._all_seats else Fact.CHANGED)


class RollCall(Activity):
    """The players in the line-up each press to say that they are ready."""

    answered = Signal(int)

    def __init__(
        self,
        machine: Machine,
        lineup: Lineup,
        clock: Clock,
        done: Callable[[], object],
        relay: bool = False,
        dispute: Callable[[], object] | None = None,
    ) -> None:
        """In a relay, `dispute` opens a quarrel about the turn that has just ended."""
        super().__init__()
        self._relay, self._dispute = relay, dispute
        self._machine, self._lineup, self._clock, self._done = machine, lineup, clock, done
        self._called_ns = clock.now_ns()
        self.waiting = [number for number, seat in enumerate(lineup.seats) if not seat.player.bot]

    def lit(self) -> Iterable[int | None]:
        asked = self.waiting and self._machine.is_in(Phase.AWAITING_PLAYERS)
        return [None, *self.waiting] if asked else ()

    def set_ready(self, seat: int, ready: bool) -> None:
        self.waiting = sorted({*self.waiting} - {seat} if ready else {*self.waiting, seat})
        self._machine.report(Fact.CHANGED)

    def is_relay(self) -> bool:
        return self._relay

    def can_quarrel(self) -> bool:
        return self._dispute is not None and self.is_in_sight()

    def is_in_sight(self) -> bool:
        return not self.covered

    def all_ready(self) -> bool:
        return not (self.waiting or self.covered)

    def not_all_ready(self) -> bool:
        return not self.all_ready()

    def is_double_click(self) -> bool:
        """Its first half was on "Next heat"."""
        since_ms = (self._clock.now_ns() - self._called_ns) / NS_PER_MS
        return since_ms < self._clock.real_ms(durations.DOUBLE_CLICK)

    def wait_out_hammering(self) -> float:
        return durations.DEAF

    def wait_for_new_hands(self) -> float:
        return durations.CHANGE_OF_HANDS

    def quarrel(self) -> None:
        assert self._dispute
        self._machine.afterwards(self._dispute)

    def show_all_ready(self) -> float:
        return durations.ALL_THERE

    def answer(self, press: Press) -> None:
        if action := self._lineup.action_of(press):
            for seat in self.waiting[:1] if action.seat is None else [action.seat]:
                self.set_ready(seat, True)
                self.answered.emit(seat)

    def start(self) -> None:
        self._machine.afterwards(self._done)
