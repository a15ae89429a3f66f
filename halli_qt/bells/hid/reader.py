"""One open HID device: a thread that blocks on its reports, and one that writes its lamps."""

import threading
from collections.abc import Callable, Collection
from time import perf_counter_ns

from halli_qt.bells.hid.library import Handle
from halli_qt.bells.hid.profile import Button, Profile
from halli_qt.bells.messages import Kind, Press
from halli_qt.bells.priority import start_urgent_thread
from halli_qt.bells.source import Source

_READ_TIMEOUT_MS = 100
_HUNG_AFTER_NS = 400_000_000
_STOP_WITHIN_S = 2.0


class HidReader(Source):
    def __init__(
        self, handle: Handle, profile: Profile, device_id: str, wake: Callable[[], None]
    ) -> None:
        self._handle = handle
        self._profile = profile
        self._device_id = device_id
        self._wake = wake
        self._threads: list[threading.Thread] = []
        self._stopped = False
        # Stamping a report and queueing it are one step to `collect`, which makes its promise true.
        self._stamping = threading.Lock()
        self._reports: list[tuple[int, bytes]] = []
        self._last_read_ns = 0
        self._held: list[Button] = []  # reports come on change only, so the first may be a press
        self._output = profile.output(())
        self._output_due = threading.Event()

    def start(self) -> None:
        self._last_read_ns = perf_counter_ns()
        self._threads = [
            start_urgent_thread("reader", self._read),
            start_urgent_thread("lamps", self._write),
        ]

    def collect(self) -> tuple[list[Press], int]:
        with self._stamping:
            until_ns = perf_counter_ns()
            reports, self._reports = self._reports, []
        if not self._stopped:
            # A read that ignores its timeout may be sitting on a press: promise no further.
            until_ns = min(until_ns, self._last_read_ns + _HUNG_AFTER_NS)
        return [press for t_ns, data in reports for press in self._presses(t_ns, data)], until_ns

    def light(self, controls: Collection[str]) -> None:
        output = self._profile.output(controls)
        if output != self._output:
            self._output = output
            self._output_due.set()

    def is_lost(self) -> bool:
        return self._stopped

    def close(self) -> None:
        self._stopped = True
        self._output_due.set()
        for thread in self._threads:
            thread.join(_STOP_WITHIN_S)
        # Closing during a read or a write can crash. A stuck handle is left open instead.
        if not any(thread.is_alive() for thread in self._threads):
            self._handle.close()

    def _presses(self, t_ns: int, report: bytes) -> list[Press]:
        held = self._profile.held(report)
        if held is None:
            return []
        before, self._held = self._held, held
        return [
            Press(t_ns, Kind.HID, self._device_id, button.control, button.label, button.siblings)
            for button in held
            if button not in before
        ]

    def _read(self) -> None:
        while not self._stopped:
            try:
                report = self._handle.read(_READ_TIMEOUT_MS)
            except OSError:
                self._stopped = True
                return
            with self._stamping:
                self._last_read_ns = perf_counter_ns()
                if report:
                    self._reports.append((self._last_read_ns, report))
            if report:
                self._wake()

    def _write(self) -> None:
        while not self._stopped:
            self._handle.write(self._output)
            self._output_due.wait(self._profile.rewrite_every_s)
            self._output_due.clear()
