"""The steps that a programme takes between games. Joining and the game have their own files."""

from collections.abc import Callable, Iterable

from PySide6.QtCore import QObject, Signal

from halli_qt.bells.messages import Press
from halli_qt.flow import durations
from halli_qt.flow.clock import NS_PER_MS, Clock
from halli_qt.flow.input.bindings import Binding
from halli_qt.flow.input.lineup import Lineup
from halli_qt.flow.machine import Machine
from halli_qt.flow.people import Person
from halli_qt.flow.phases import Fact, Phase

Hear = Callable[[Press], object]
Way = Callable[[], object] | None
_STAMPS_DIFFER_NS = 50 * NS_PER_MS  # at most, between a device's clock and ours


class Step(QObject):
    """A step holds the guards and actions of one outer phase. It ends when the next begins."""

    machine: Machine  # the session gives it just before the step begins
    covered = False  # a panel is open, so players cannot see what they would answer
    timed = False  # presses race outside a game
    hears_any_bell = False  # a phone rings without joining first

    def lit_seats(self) -> Iterable[int | None]:
        """Lists the seats whose lamps are on. None stands for the one bell for everyone."""
        return ()

    def holders(self) -> dict[str, Person]:
        """Where any bell is heard, this says who is known to hold which device."""
        return {}

    def is_in_sight(self) -> bool:
        return not self.covered

    def close(self) -> None:
        self.blockSignals(True)
        self.deleteLater()


class Listening(Step):
    """Every press is passed on as it is, as the bell check needs."""

    hears_any_bell = True

    def __init__(self, hear: Hear, timed: bool) -> None:
        super().__init__()
        self._hear, self.timed = hear, timed

    def pass_on(self, press: Press) -> None:
        self._hear(press)


class Interlude(Step):
    """The room looks at something, which leads to `done` after `ms` or when the host goes on.

    Where a game ends with no results of its own, its last ring can still be disputed here.
    """

    def __init__(self, done: Way = None, ms: float | None = None, dispute: Way = None) -> None:
        super().__init__()
        self._done, self._ms, self._dispute = done, ms, dispute

    def can_quarrel(self) -> bool:
        return self._dispute is not None and not self.covered

    def quarrel(self) -> None:
        assert self._dispute
        self.machine.afterwards(self._dispute)

    def duration(self) -> float | None:
        return self._ms

    def ends_by_itself(self) -> bool:
        return self._ms is not None and self.leads_on()

    def leads_on(self) -> bool:
        return self._done is not None and not self.covered

    def wait_for_host(self) -> None:
        self._ms = None

    def go_on(self) -> None:
        assert self._done
        self.machine.afterwards(self._done)


class RollCall(Interlude):
    """The players in the line-up each press to say that they are ready."""

    answered = Signal(int)

    def __init__(
        self, lineup: Lineup, clock: Clock, done: Way, dispute: Way, call_again: Way
    ) -> None:
        """With `call_again`, those who do not answer are taken to have left."""
        super().__init__(done, dispute=dispute)
        self._lineup, self._clock, self._call_again = lineup, clock, call_again
        self._called_ns = clock.now_ns()
        self._asked_ns = 0
        self._called = [number for number, one in enumerate(lineup.people) if not one.bot]
        self.waiting = list(self._called)

    @property
    def is_on_one_bell(self) -> bool:
        return self._lineup.shared_bell is not None

    @property
    def bells(self) -> list[Binding | None]:
        lineup = self._lineup
        return [lineup.shared_bell or seat.bell or seat.spare_key for seat in lineup.seats]

    @property
    def away(self) -> set[int]:
        """Finds the seats whose guest's phone is out of reach, even if they were lent a bell."""
        lineup = self._lineup
        return {seat for seat, one in enumerate(lineup.people) if lineup.room.away_ms(one)}

    def lit_seats(self) -> Iterable[int | None]:
        asked = self.waiting and self.machine.is_in(Phase.AWAITING_PLAYERS)
        return [None, *self.waiting] if asked else ()

    def set_ready(self, seat: int, ready: bool) -> None:
        self.waiting = sorted({*self.waiting} - {seat} if ready else {*self.waiting, seat})
        self.machine.report(Fact.CHANGED)

    def is_relay(self) -> bool:
        return any(one.team is not None for one in self._lineup.people)

    def all_ready(self) -> bool:
        return not (self.waiting or self.covered)

    def not_all_ready(self) -> bool:
        return not self.all_ready()

    def some_answered(self) -> bool:
        return self.waiting != self._called and self.is_in_sight()

    def is_double_click(self) -> bool:
        """The first half of a double click was on the button that led here."""
        since_ms = (self._clock.now_ns() - self._called_ns) / NS_PER_MS
        return since_ms < self._clock.real_ms(durations.DOUBLE_CLICK)

    def wait_for_answers(self) -> float | None:
        self._asked_ns = self._asked_ns or self._clock.now_ns()
        return durations.WAIT_FOR_THE_CALLED if self._call_again else None

    def answer(self, press: Press) -> None:
        """A phone's press can arrive seconds late. One from before the question answers nothing."""
        is_stale = press.t_ns < self._asked_ns - _STAMPS_DIFFER_NS
        if not is_stale and (action := self._lineup.action_of(press)):
            for seat in self.waiting[:1] if action.seat is None else [action.seat]:
                self.set_ready(seat, True)
                self.answered.emit(seat)

    def start(self) -> None:
        """Nobody is dealt in whose phone is away, unless they have answered."""
        # If nobody has answered, they may all be at the drums, with their phones put away.
        away = {*self.waiting} & (self.away if self.some_answered() else self._lineup.away)
        if self._call_again and away:
            self._pass_over(away)
        else:
            self.go_on()

    def pass_over_the_silent(self) -> None:
        self._pass_over(self.waiting)

    def _pass_over(self, seats: Iterable[int]) -> None:
        assert self._call_again
        self._lineup.room.leave([self._lineup.people[seat] for seat in seats])
        self.machine.afterwards(self._call_again)
