"""Finds, opens and closes devices. All of that is slow, and happens on this one thread."""

import threading
import time
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace

from halli_qt.bells.identities import Identities
from halli_qt.bells.input_thread import InputThread
from halli_qt.bells.messages import Device, Devices, Report
from halli_qt.bells.problems import Problem, UnusableError
from halli_qt.bells.source import Driver, Found, Source

# Just after opening, Linux drops HID reports and a kit hands over hits from long before.
_SETTLE_S = 0.2


@dataclass(slots=True)
class _Plugged:
    driver: Driver
    device: Device
    source: Source | None = None


class Scanner:
    def __init__(self, input_thread: InputThread, send: Callable[[Report], None]) -> None:
        self._input_thread = input_thread
        self._send = send
        self._identities = Identities()
        self._plugged: dict[Found, _Plugged] = {}
        self._problems: tuple[Problem, ...] = ()
        self._published: Devices | None = None
        self._lamps_lock = threading.Lock()
        self._lit: defaultdict[str, set[str]] = defaultdict(set)

    def scan(self, drivers: Sequence[Driver]) -> None:
        listed = self._list(drivers)
        self._drop_departed(listed)
        for found, driver in listed.items():
            if found not in self._plugged:
                self._plugged[found] = _Plugged(driver, self._identities.arrive(found))
        opened = self._open_waiting()
        if opened:
            time.sleep(_SETTLE_S)
        for source in opened:
            source.start()
        self._show_lamps()
        # In this order the app hears of a device before it gets a press from it.
        self._publish()
        for source in opened:
            self._input_thread.add(source)

    def set_lamps(self, lit: Iterable[tuple[str, str]]) -> None:
        """May be called from any thread. A device that comes back gets its lamps again."""
        with self._lamps_lock:
            self._lit.clear()
            for device, control in lit:
                self._lit[device].add(control)
        self._show_lamps()

    def _show_lamps(self) -> None:
        with self._lamps_lock:
            for plugged in list(self._plugged.values()):
                if plugged.source:
                    plugged.source.light(self._lit[plugged.device.id])

    def _list(self, drivers: Sequence[Driver]) -> dict[Found, Driver]:
        listed: dict[Found, Driver] = {}
        problems = []
        for driver in drivers:
            try:
                listed |= dict.fromkeys(driver.scan(), driver)
            except UnusableError as error:
                problems.append(error.problem)
        self._problems = tuple(problems)
        return listed

    def _drop_departed(self, listed: dict[Found, Driver]) -> None:
        closing = []
        for found, plugged in list(self._plugged.items()):
            if found not in listed or (plugged.source and plugged.source.is_lost()):
                del self._plugged[found]
                self._identities.leave(found)
                if plugged.source:
                    self._input_thread.remove(plugged.source)
                    closing.append(plugged.source)
        if closing:
            # Said at once, so that the app also learns of a replug between two scans.
            self._publish()
        for source in closing:
            source.close()

    def _open_waiting(self) -> list[Source]:
        """Tries again at every scan: a permission may be granted, or a port given up."""
        opened = []
        for found, plugged in self._plugged.items():
            if plugged.source or found.device.problem:
                continue
            try:
                plugged.source = plugged.driver.open(found.address, plugged.device)
            except UnusableError as error:
                plugged.device = replace(plugged.device, problem=error.problem)
            else:
                plugged.device = replace(plugged.device, problem=None)
                opened.append(plugged.source)
        return opened

    def _publish(self) -> None:
        devices = Devices(tuple(each.device for each in self._plugged.values()), self._problems)
        if devices != self._published:
            self._published = devices
            self._send(devices)
