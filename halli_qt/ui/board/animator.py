"""Runs the table's animations from one timer. Any of them can be finished at once."""

from collections.abc import Callable
from dataclasses import dataclass

from PySide6.QtCore import QEasingCurve, QObject

from halli_qt.flow.clock import Clock

_FRAME_MS = 16
_EASE = QEasingCurve(QEasingCurve.Type.InOutCubic)
_OVERSHOOT = QEasingCurve(QEasingCurve.Type.OutBack)


@dataclass(slots=True)
class _Tween:
    start: float
    end: float
    step: Callable[[float], None]


def eased(progress: float) -> float:
    return _EASE.valueForProgress(progress)


def springy(progress: float) -> float:
    """Goes a little past 1, and comes back."""
    return _OVERSHOOT.valueForProgress(progress)


class Animator(QObject):
    def __init__(self, parent: QObject, clock: Clock, calm: bool) -> None:
        super().__init__(parent)
        self._clock, self.calm = clock, calm
        self._tweens: list[_Tween] = []
        self._timer = clock.timer(self, self._frame)

    def run(self, ms: float, step: Callable[[float], None], delay: float = 0) -> None:
        """Calls `step` with a progress that rises to 1, and with 1 exactly once."""
        if self.calm:  # nothing travels: each thing is simply in its place when its time is up
            ms, delay = 0, delay + ms
        start = self._now() + delay / self._clock.speed
        self._tweens.append(_Tween(start, start + ms / self._clock.speed, step))
        self._tweens.sort(key=lambda tween: tween.end)
        self._plan()

    def flourish(self, ms: float, step: Callable[[float], None]) -> None:
        """Runs a motion that ends where things are anyway. With less motion it is left out."""
        if not self.calm:
            step(0)
            self.run(ms, step)

    def after(self, delay: float, action: Callable[[], object]) -> None:
        def act(_progress: float) -> None:
            action()

        self.run(0, act, delay)

    def finish(self) -> None:
        while self._tweens:
            self._tweens.pop(0).step(1)

    def _now(self) -> float:
        return self._clock.now_ns() / 1e6

    def _frame(self) -> None:
        now = self._now()
        while self._tweens and self._tweens[0].end <= now:
            self._tweens.pop(0).step(1)
        for tween in list(self._tweens):
            if tween.start <= now < tween.end:
                tween.step((now - tween.start) / (tween.end - tween.start))
        self._plan()

    def _plan(self) -> None:
        """All animators wake on the same beat, so that the window paints once for them all."""
        if self._tweens:
            now = self._now()
            first = max(now, min(tween.start for tween in self._tweens))
            beat = (first // _FRAME_MS + 1) * _FRAME_MS
            self._timer.start(self._clock.real_ms((beat - now) * self._clock.speed))
