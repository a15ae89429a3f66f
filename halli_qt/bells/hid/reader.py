"""One open HID device: a thread that blocks on its reports, and one that writes to it."""

import threading
from collections.abc import Callable, Collection
from time import perf_counter_ns

from halli_qt.bells.filters import Debouncer
from halli_qt.bells.hid.generic import taught_buttons
from halli_qt.bells.hid.library import Handle
from halli_qt.bells.hid.profile import Button, Profile
from halli_qt.bells.hid.vetting import Vetting
from halli_qt.bells.messages import FilterReason, Press, Raw
from halli_qt.bells.priority import start_urgent_thread
from halli_qt.bells.source import Source
from halli_qt.bells.tuning import NS_PER_MS, Tuning

_READ_TIMEOUT_MS = 100
_JUDGE_EVERY_MS = 10  # while a first press is held back
_HUNG_AFTER_NS = 400_000_000
_STOP_WITHIN_S = 2.0
_MOST_QUEUED = 64  # the most reports that any system keeps for a reader
_CATCH_UP_NS = 100_000_000


class HidReader(Source):
    def __init__(
        self, handle: Handle, profile: Profile, device_id: str, wake: Callable[[], None]
    ) -> None:
        self._handle = handle
        self._profile = profile
        self._teachable = not profile.buttons
        self._device_id = device_id
        self._wake = wake
        self._threads: list[threading.Thread] = []
        self._stopped = False
        # Stamping a report and queueing it are one step to `collect`, which makes its promise true.
        self._stamping = threading.Lock()
        self._changes: list[tuple[int, int | None, list[Button]]] = []
        self._heard_ns: dict[int | None, int] = {}  # by report id
        self._last_read_ns = 0
        self._held: dict[str, Button] = {}  # reports come on change, so the first may be a press
        self._debouncer = Debouncer()
        self._vetting: Vetting | None = None
        if profile.needs_vetting and profile.buttons:
            self._vetting = Vetting(
                profile.buttons, lambda press: self.note_filtered(press, FilterReason.CHATTER)
            )
        self._output = profile.output(())
        self._output_due = threading.Event()

    def start(self) -> None:
        self._catch_up()
        if self._vetting:
            self._vetting.forget_presses()
        self._last_read_ns = perf_counter_ns()
        self._threads = [start_urgent_thread("reader", self._read)]
        if self._profile.write_every_s:
            self._threads.append(start_urgent_thread("writer", self._write))

    def tune(self, tuning: Tuning) -> None:
        if self._teachable and tuning.buttons != self.tuning.buttons:
            self._profile = Profile(taught_buttons(tuning.buttons), self._profile.numbered)
        super().tune(tuning)

    def collect(self) -> tuple[list[Press], int]:
        with self._stamping:
            until_ns = perf_counter_ns()
            changes, self._changes = self._changes, []
            heard_ns = self._heard_ns.copy()
        if not self._stopped:
            # A read that ignores its timeout may be sitting on a press: promise no further.
            until_ns = min(until_ns, self._last_read_ns + _HUNG_AFTER_NS)
        if (vetting := self._vetting) is None:
            presses = [one for t_ns, _, held in changes for one in self._presses(t_ns, held)]
            return presses, until_ns
        for t_ns, report_id, held in changes:
            vetting.judge(t_ns, heard_ns)
            vetting.hear(t_ns, report_id, held)
            for press in self._presses(t_ns, held):
                vetting.add(press, self._held[press.control])
        vetting.judge(until_ns, heard_ns)
        return vetting.release(until_ns)

    def release_held(self) -> list[Press]:
        if self._vetting is None:
            return []
        now_ns = perf_counter_ns()
        self._vetting.judge_ended(now_ns, self._heard_ns.copy())
        return self._vetting.release(now_ns)[0]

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

    def _catch_up(self) -> None:
        """Reports from before now have no true time. What they show as held is stuck or a
        switch, and must not ring.
        """
        end_ns = perf_counter_ns() + _CATCH_UP_NS
        for _ in range(_MOST_QUEUED):
            try:
                report = self._handle.read(1)
            except OSError:
                return
            if (held := self._profile.held(report)) is not None:
                self._held = {button.control: button for button in held}
                if self._vetting:
                    self._vetting.hear(perf_counter_ns(), self._id_of(report), held)
            if not report or perf_counter_ns() > end_ns:
                return

    def _presses(self, t_ns: int, held: list[Button]) -> list[Press]:
        before, self._held = self._held, {button.control: button for button in held}
        for control in before.keys() - self._held.keys():
            self._debouncer.release(control, t_ns)
        presses = []
        for control, button in self._held.items():
            if control in before:
                continue
            press = button.press(t_ns, self._device_id)
            if reason := self._debouncer.refusal(control, t_ns, self.tuning.bounce_ms * NS_PER_MS):
                self.note_filtered(press, reason)
            else:
                presses.append(press)
        return presses

    def _read(self) -> None:
        while not self._stopped:
            judging = self._vetting is not None and self._vetting.is_undecided
            try:
                report = self._handle.read(_JUDGE_EVERY_MS if judging else _READ_TIMEOUT_MS)
            except OSError:
                self._stopped = True
                return
            with self._stamping:
                self._last_read_ns = t_ns = perf_counter_ns()
                # A gamepad streams its axes all the time, which need wake nobody.
                held = self._profile.held(report)
                if held is not None:
                    self._changes.append((t_ns, self._id_of(report), held))
                if report:
                    self._heard_ns[self._id_of(report)] = t_ns
                    if held is None and self._vetting:
                        self._vetting.streaming.add(self._id_of(report))
            if held is not None or judging:
                self._wake()
            if report and (on_raw := self.on_raw):
                on_raw(Raw(t_ns, self._device_id, tuple(report), self._id_of(report)))

    def _id_of(self, report: bytes) -> int | None:
        return report[0] if self._profile.numbered else None

    def _write(self) -> None:
        while not self._stopped:
            if report := self._output or self._profile.prompt():
                self._handle.write(report)
            self._output_due.wait(self._profile.write_every_s)
            self._output_due.clear()
