"""What the tutorial and practice share: any bell rings, and both can be paused."""

from collections.abc import Callable

from PySide6.QtCore import Signal

from halli_qt.bells.messages import Press
from halli_qt.flow.clock import NS_PER_MS, Clock
from halli_qt.flow.phases import Fact
from halli_qt.flow.steps import Step


class LessonStep(Step):
    rang = Signal()
    timed = hears_any_bell = True

    def __init__(self, clock: Clock, is_hidden: Callable[[], bool]) -> None:
        super().__init__()
        self._clock, self._is_hidden = clock, is_hidden
        self._began_ns = clock.now_ns()
        self._host_paused = False

    @property
    def view(self) -> object:
        raise NotImplementedError

    def hear(self, press: Press) -> None:
        raise NotImplementedError

    def must_pause(self) -> bool:
        return self._host_paused or self.covered or self._is_hidden()

    def may_go_on(self) -> bool:
        return not self.must_pause()

    def pause(self) -> None:
        self._host_paused = True

    def carry_on(self) -> None:
        self._host_paused = False

    def hurry(self) -> None:
        self.machine.report(Fact.TIME_UP)

    def _ms(self, press: Press | None = None) -> float:
        """Return the lesson's time at that press, or now."""
        t_ns = press.t_ns if press else self._clock.now_ns()
        return (t_ns - self._began_ns) * self._clock.speed / NS_PER_MS
