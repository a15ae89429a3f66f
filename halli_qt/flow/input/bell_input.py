"""The one way into the game for a press, and the word on when all presses have arrived."""

import sys
from math import ceil

from PySide6.QtCore import QObject, Signal

from halli_qt.bells.messages import (
    AskForMark,
    Command,
    Devices,
    Introduced,
    Mark,
    Observe,
    Phones,
    Press,
    Priority,
    Report,
)
from halli_qt.flow.clock import NS_PER_MS, Clock
from halli_qt.flow.input.process import InputProcess

# How far a key's stamp can lie before its arrival in the queue. Windows' event clock is coarse.
_KEY_LAG_NS = (20 if sys.platform == "win32" else 3) * NS_PER_MS


class BellInput(QObject):
    pressed = Signal(object)  # Press
    settled = Signal(object)  # every press stamped before this time has been passed on
    devices_changed = Signal()  # or the priority, or the process was given up
    observed = Signal(object)  # Filtered or Raw
    phones_reported = Signal(object)  # Phones or Introduced

    def __init__(self, clock: Clock, process: InputProcess, parent: QObject) -> None:
        super().__init__(parent)
        self.devices = Devices(())
        self.priority: Priority | None = None
        self._clock = clock
        self._standing_orders: dict[type, Command] = {Observe: Observe(filtered=True)}
        self._mark_ns = 0
        self._wanted_ns: int | None = None
        self._settling_ns = 0

        self.process = process
        process.setParent(self)
        process.reported.connect(self._take)
        process.started.connect(self._brief)
        process.lost.connect(self._forget_devices)
        process.gave_up.connect(self._wait_for_keys)

        # Two hops, so that the event loop makes a whole turn and delivers each queued key.
        self._key_lag = clock.timer(self, self._drain_keys)
        self._key_drain = clock.timer(self, self._settle)

    def observe(self, raw_of: str) -> None:
        self.order(Observe(True, raw_of))

    def order(self, command: Command) -> None:
        """Holds until the next order of its type, also across a restart of the process."""
        if self._standing_orders.get(type(command)) != command:
            self._standing_orders[type(command)] = command
            self.process.send(command)

    def settle(self) -> None:
        """Asks for `settled`, with a time no earlier than now."""
        self._wanted_ns = self._clock.now_ns()
        self._key_lag.stop()
        self._key_drain.stop()
        self.process.send(AskForMark(self._wanted_ns))
        self._wait_for_keys()

    def _take(self, report: Report) -> None:
        if isinstance(report, Press):
            self.pressed.emit(report)
        elif isinstance(report, Mark):
            self._mark_ns = report.t_ns
            self._wait_for_keys()
        elif isinstance(report, Devices):
            self.devices = report
            self.devices_changed.emit()
        elif isinstance(report, Phones | Introduced):
            self.phones_reported.emit(report)
        elif isinstance(report, Priority):
            self.priority = report
            self.devices_changed.emit()
        else:
            self.observed.emit(report)

    def _brief(self) -> None:
        for command in self._standing_orders.values():
            self.process.send(command)

    def _forget_devices(self) -> None:
        self.devices = Devices(())
        self.devices_changed.emit()

    def _wait_for_keys(self) -> None:
        if self._wanted_ns is None:
            return
        if self._mark_ns >= self._wanted_ns or self.process.given_up:
            self._settling_ns, self._wanted_ns = self._wanted_ns, None
            left_ns = self._settling_ns + _KEY_LAG_NS - self._clock.now_ns()
            self._key_lag.start(max(0, ceil(left_ns / NS_PER_MS)))

    def _drain_keys(self) -> None:
        self._key_drain.start(0)

    def _settle(self) -> None:
        self.settled.emit(self._settling_ns)
