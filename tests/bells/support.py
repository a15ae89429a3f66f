"""What the tests on this machine and those in the rig's guest share."""

import time

from halli_qt.bells.messages import AskForMark, Devices, Filtered, Mark, Press, Priority, Raw
from halli_qt.processes.client import ProcessClient
from halli_qt.processes.kinds import INPUT

COLOURS = ("red", "yellow", "green", "orange", "blue")
PATIENCE_S = 40
_JUST_OPENED_NS = 500_000_000  # a device is announced a moment before marks wait for it


def wait_for(probe):
    deadline = time.monotonic() + PATIENCE_S
    while not (found := probe()):
        assert time.monotonic() < deadline, "it did not happen in time"
        time.sleep(0.02)
    return found


def input_process_without_devices():
    return [part.replace("main())", "main(lambda wake: []))") for part in INPUT.command()]


def buzz_report(*handsets, colour="red"):
    bits = sum(1 << 5 * (handset - 1) + COLOURS.index(colour) for handset in handsets)
    return b"\x7f\x7f" + (0xF00000 | bits).to_bytes(3, "little")


class Listener(ProcessClient):
    """Follows an input process, and fails the test if its reports are out of order."""

    def __init__(self, command=None):
        super().__init__(INPUT, command)
        self.marked_ns = 0
        self.found = None
        self._priority = None
        self.filtered, self.raw = [], []
        self._presses = []
        self._left = set()

    def until(self, probe):
        deadline = time.monotonic() + PATIENCE_S
        while not (result := probe()):
            assert time.monotonic() < deadline, f"it did not happen in time; found: {self.found}"
            self.take(PATIENCE_S)
        return result

    def take(self, timeout_s):
        match self.receive(timeout_s):
            case Mark(t_ns):
                assert self.marked_ns <= t_ns <= time.perf_counter_ns()
                self.marked_ns = t_ns
            case Press() as press:
                # Only rtmidi's own thread can be starved for long enough to miss a mark.
                assert press.kind == "midi" or press.t_ns >= self.marked_ns - _JUST_OPENED_NS
                assert press.device in [device.id for device in self.found.devices]
                self._presses.append(press)
            case Devices() as found:
                before = self.found.devices if self.found else ()
                self._left |= {device.kind for device in before if device not in found.devices}
                self.found = found
            case Priority() as priority:
                self._priority = priority
            case Filtered() as filtered:
                self.filtered.append(filtered)
            case Raw() as raw:
                self.raw.append(raw)

    @property
    def priority(self):
        return self.until(lambda: self._priority)

    def catch_up(self):
        now_ns = time.perf_counter_ns()
        self.send(AskForMark(now_ns))
        self.until(lambda: self.marked_ns >= now_ns)

    def devices_when(self, test):
        self.catch_up()
        self.until(lambda: self.found and test(self.found.devices))
        self._left.clear()
        return self.found.devices

    def ready(self, count):
        """Waits until exactly this many devices are listed, all of them being read."""
        return self.devices_when(lambda found: [each.problem for each in found] == [None] * count)

    def has_left(self, kind):
        """Whether a device of this kind has gone since devices were last waited for."""
        self.catch_up()
        return kind in self._left

    def next_press(self):
        self.until(lambda: self._presses)
        return self._presses.pop(0)

    def presses_so_far(self):
        self.catch_up()
        presses, self._presses = self._presses, []
        return presses
