"""Finds, opens and closes devices. All of that is slow, and happens on this one thread."""

import threading
import time
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace

from halli_qt.bells.identities import Identities
from halli_qt.bells.input_thread import InputThread
from halli_qt.bells.messages import Device, Devices, Observe, Report, SetTunings
from halli_qt.bells.problems import TEACHABLE, Problem, UnusableError
from halli_qt.bells.source import Driver, Found, Source
from halli_qt.bells.tuning import Tuning, tuning_for

# Just after opening, Linux drops HID reports and a kit hands over hits from long before.
_SETTLE_S = 0.2


@dataclass(slots=True)
class _Plugged:
    driver: Driver
    found: Found
    device: Device
    source: Source | None = None


class Scanner:
    """`scan` and `wait` are for the scanning thread. The other methods are for any."""

    def __init__(self, input_thread: InputThread, send: Callable[[Report], None]) -> None:
        self._input_thread = input_thread
        self._send = send
        self._identities = Identities()
        self._plugged: dict[Found, _Plugged] = {}
        self._problems: tuple[Problem, ...] = ()
        self._published: Devices | None = None
        self._orders_lock = threading.Lock()
        self._lit: defaultdict[str, set[str]] = defaultdict(set)
        self._tunings: tuple[Tuning, ...] = ()
        self._observing = Observe()
        self._scan_due = threading.Event()

    def scan(self, drivers: Sequence[Driver]) -> None:
        listed = self._list(drivers)
        self._drop_departed(listed)
        arrivals = self._identities.arrive(found for found in listed if found not in self._plugged)
        for found, device in arrivals.items():
            self._plugged[found] = _Plugged(listed[found], found, device)
        opened = self._open_waiting()
        if opened:
            time.sleep(_SETTLE_S)
            self._pass_orders_on()
        for source in opened:
            source.start()
        # In this order the app hears of a device before it gets a press from it.
        self._publish()
        for source in opened:
            self._input_thread.add(source)
        if not self._input_thread.playing:
            self._revive_silent()

    def wait(self, seconds: float) -> None:
        self._scan_due.wait(seconds)
        self._scan_due.clear()

    def set_lamps(self, lit: Iterable[tuple[str, str]]) -> None:
        """A device that comes back gets its lamps again."""
        with self._orders_lock:
            self._lit.clear()
            for device, control in lit:
                self._lit[device].add(control)
        self._pass_orders_on()

    def obey(self, command: SetTunings | Observe) -> None:
        if isinstance(command, SetTunings):
            self._tunings = command.tunings
        else:
            self._observing = command
        self._pass_orders_on()
        self._scan_due.set()  # a device may now have to be opened or closed

    def _pass_orders_on(self) -> None:
        with self._orders_lock:
            for plugged in list(self._plugged.values()):
                if source := plugged.source:
                    own_id = plugged.device.id
                    source.light(self._lit[own_id])
                    source.tune(tuning_for(own_id, self._tunings))
                    source.on_filtered = self._send if self._observing.filtered else None
                    source.on_raw = self._send if self._observing.raw_of == own_id else None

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
        for plugged in self._plugged.values():
            problem, own_id = plugged.found.device.problem, plugged.device.id
            teachable = problem in TEACHABLE
            if teachable and tuning_for(own_id, self._tunings).buttons:
                problem = None
            if problem and not (teachable and self._observing.raw_of == own_id):
                self._close(plugged)
            elif plugged.source is None:
                try:
                    plugged.source = plugged.driver.open(plugged.found.address, plugged.device)
                    opened.append(plugged.source)
                except UnusableError as error:
                    problem = error.problem
            if problem != plugged.device.problem:
                plugged.device = replace(plugged.device, problem=problem)
        return opened

    def _revive_silent(self) -> None:
        """Opens anew, with no word to the app, what a quick replug may have left deaf."""
        for plugged in self._plugged.values():
            if plugged.source and plugged.source.may_be_deaf():
                self._close(plugged)
                try:
                    plugged.source = plugged.driver.open(plugged.found.address, plugged.device)
                except UnusableError:
                    continue  # the next scan says why
                self._pass_orders_on()
                plugged.source.start()
                self._input_thread.add(plugged.source)

    def _close(self, plugged: _Plugged) -> None:
        source, plugged.source = plugged.source, None
        if source:
            self._input_thread.remove(source)
            source.close()

    def _publish(self) -> None:
        devices = Devices(tuple(each.device for each in self._plugged.values()), self._problems)
        if devices != self._published:
            self._published = devices
            self._send(devices)
