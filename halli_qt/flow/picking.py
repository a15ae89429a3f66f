"""The workshop's step in which children pick their own picture, by touch or with a bell."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import Signal

from halli_qt.bells.messages import Kind, Press
from halli_qt.flow import durations
from halli_qt.flow.clock import NS_PER_MS, Clock
from halli_qt.flow.input.bindings import Binding, Control
from halli_qt.flow.input.zones import Zones
from halli_qt.flow.people import Person
from halli_qt.flow.phases import Fact
from halli_qt.flow.steps import Step
from halli_qt.storage.pupil import Pupil

MOST_PICKED = 4
Picks = dict[int, Binding | None]  # each picked picture's number, with its bell or None for touch


class Picking(Step):
    """A touch picks a picture or lets it go. Each press moves that bell on to the next picture.

    Bells pass over each other. The first bell to be pressed after a touch is that child's, and
    stays with them, so that pressing it again brings in nobody else.
    """

    moved = Signal(int)  # this picture has been picked
    hears_any_bell = True

    def __init__(
        self,
        clock: Clock,
        zones: Zones,
        pupils: Sequence[Pupil],
        time_left: Callable[[], float],
        done: Callable[[Picks], object],
    ) -> None:
        super().__init__()
        self._clock, self._zones = clock, zones
        self._pupils, self._time_left, self._done = pupils, time_left, done
        self._began_ns = clock.now_ns()
        self._touched: list[int] = []
        self._own_bells: set[Binding] = set()
        self._last_touch_ns: dict[int, int] = {}
        self._bells: dict[Binding, int] = {}  # the one that moved last comes last

    @property
    def picks(self) -> Picks:
        return _picks(self._touched, self._bells)

    def time_left(self) -> float:
        return self._time_left()

    def holders(self) -> dict[str, Person]:
        bells = self._bells.items()
        return {bell.device: Person.of_pupil(self._pupils[at]) for bell, at in bells}

    def is_time_up(self) -> bool:
        return self.time_left() <= 0

    def goes_on(self) -> bool:
        return bool(self.picks) and not self.is_time_up()

    def wait_for_more(self) -> float:
        is_slow = any(pupil.more_time for pupil in self._pupils)  # they may not have begun yet
        return durations.KEEPING_STILL * (2 if is_slow else 1)

    def hear(self, press: Press) -> None:
        if self._is_hammering(press, self._began_ns):  # the last game's players still do
            return
        touched, bells = list(self._touched), dict(self._bells)
        if press.kind is Kind.POINTER:
            number = int(press.control)
            before_ns, self._last_touch_ns[number] = self._last_touch_ns.get(number, 0), press.t_ns
            if number not in self.picks:
                touched.append(number)
            elif not self._is_hammering(press, before_ns):
                touched = [one for one in touched if one != number]
                bells = {bell: at for bell, at in bells.items() if at != number}
        elif bell := next((one for one in bells if Control.of(press) in one.controls), None):
            stays = bell in self._own_bells and bells[bell] in touched
            bells[bell] = number = (bells.pop(bell) + (not stays)) % len(self._pupils)
        else:
            number = next((one for one in touched if one not in bells.values()), 0)
            bell = self._zones.bell_for(press, bells)
            if number in touched and number not in bells.values():
                self._own_bells.add(bell)
            bells[bell] = number
        if len(picks := _picks(touched, bells)) <= MOST_PICKED:
            self._touched, self._bells = touched, bells
            self.machine.report(Fact.JOINED)
            if number in picks:
                self.moved.emit(number)

    def forget(self) -> None:
        self._touched, self._bells, self._own_bells = [], {}, set()

    def start(self) -> None:
        self.machine.afterwards(lambda: self._done(self.picks))

    def _is_hammering(self, press: Press, since_ns: int) -> bool:
        return press.t_ns - since_ns < self._clock.real_ms(durations.STILL) * NS_PER_MS


def _picks(touched: Sequence[int], bells: dict[Binding, int]) -> Picks:
    return dict.fromkeys(touched) | {number: bell for bell, number in bells.items()}
