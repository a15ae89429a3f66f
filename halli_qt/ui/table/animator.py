"""Runs the table's animations from one timer. Any of them can be finished at once."""

from collections.abc import Callable
from dataclasses import dataclass
from time import perf_counter

from PySide6.QtCore import QEasingCurve, QObject, Qt, QTimer

_FRAME_MS = 16
_EASE = QEasingCurve(QEasingCurve.Type.InOutCubic)


@dataclass(slots=True)
class _Tween:
    start: float
    end: float
    step: Callable[[float], None]


def eased(progress: float) -> float:
    return _EASE.valueForProgress(progress)


class Animator(QObject):
    def __init__(self, parent: QObject, speed: float, calm: bool) -> None:
        super().__init__(parent)
        self._speed, self._calm = speed, calm
        self._tweens: list[_Tween] = []
        self._timer = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._frame)

    def run(self, ms: float, step: Callable[[float], None], delay: float = 0) -> None:
        """Calls `step` with a progress that rises to 1, and with 1 exactly once."""
        if self._calm:  # nothing travels: each thing is simply in its place when its time is up
            ms, delay = 0, delay + ms
        start = perf_counter() + delay / self._speed / 1000
        self._tweens.append(_Tween(start, start + ms / self._speed / 1000, step))
        self._tweens.sort(key=lambda tween: tween.end)
        self._timer.start(0)

    def after(self, delay: float, action: Callable[[], None]) -> None:
        self.run(0, lambda _progress: action(), delay)

    def finish(self) -> None:
        while self._tweens:
            self._tweens.pop(0).step(1)

    def _frame(self) -> None:
        now = perf_counter()
        while self._tweens and self._tweens[0].end <= now:
            self._tweens.pop(0).step(1)
        for tween in self._tweens:
            if tween.start <= now:
                tween.step((now - tween.start) / (tween.end - tween.start))
        if self._tweens:
            next_start = min(tween.start for tween in self._tweens)
            self._timer.start(max(_FRAME_MS, round((next_start - now) * 1000)))
