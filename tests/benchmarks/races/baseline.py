"""The usual way to read buzzers: poll each in turn, once a frame, on the UI thread."""

from time import perf_counter_ns

from PySide6.QtCore import Qt, QTimer

FRAME_MS = 16


class Baseline:
    def __init__(self, devices):
        self._devices = devices
        self.stamps = {}  # by device, since it was last cleared
        self._timer = QTimer(interval=FRAME_MS, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self.poll)
        self._timer.start()

    def poll(self):
        for number, device in enumerate(self._devices):
            if device.was_pressed():
                self.stamps.setdefault(number, perf_counter_ns())

    def clear(self):
        self.poll()
        self.stamps.clear()

    def close(self):
        self._timer.stop()
        for device in self._devices:
            device.close()
