"""Notices that the computer has slept, which must not count as game time."""

from time import perf_counter_ns, time_ns

from PySide6.QtCore import QObject, QTimer, Signal

from halli_qt.flow.clock import NS_PER_MS

_TICK_MS = 250
_ASLEEP_NS = 5000 * NS_PER_MS


class SleepWatch(QObject):
    slept = Signal(object)  # since when

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._seen = (0, 0)
        self._timer = QTimer(self, interval=_TICK_MS)
        self._timer.timeout.connect(self.check)

    def watch(self, on: bool) -> None:
        if not on:
            self._timer.stop()
        elif not self._timer.isActive():
            self._seen = (perf_counter_ns(), time_ns())
            self._timer.start()

    def check(self) -> None:
        # The steady clock runs on through sleep on Windows, and stands still elsewhere.
        before, self._seen = self._seen, (perf_counter_ns(), time_ns())
        if max(now - then for now, then in zip(self._seen, before, strict=True)) > _ASLEEP_NS:
            self.slept.emit(min(self._seen[0], before[0] + 2 * _TICK_MS * NS_PER_MS))
