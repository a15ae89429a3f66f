"""HID devices: Buzz! sets, with named pipes in the place of hidapi."""

from contextlib import contextmanager

from tests.bells.pipes import PipedDevice, PipedLibrary, piped_input_process_command
from tests.bells.support import COLOURS, buzz_report

NAME = "HID"
_RELEASED = buzz_report()


@contextmanager
def system(_for_timing):
    yield


def input_command(folder):
    return piped_input_process_command(folder)


class Output:
    """The sender's end. A second pipe feeds the baseline, as hidraw gives each reader a copy."""

    def __init__(self, folder, number):
        (folder / "baseline").mkdir(parents=True, exist_ok=True)
        self._pipes = [PipedDevice(one, f"set{number}") for one in (folder, folder / "baseline")]

    def message(self, controls):
        """Controls are numbered as their bits. Those pressed together have one colour."""
        handsets = [control // len(COLOURS) + 1 for control in controls]
        return buzz_report(*handsets, colour=COLOURS[controls[0] % len(COLOURS)])

    def send(self, message):
        for pipe in self._pipes:
            pipe.send(message)

    def release(self, _controls):
        self.send(_RELEASED)

    def close(self):
        for pipe in self._pipes:
            pipe.unplug()


class Polled:
    """The baseline's end."""

    def __init__(self, folder, number):
        copies = folder / "baseline"
        self._handle = PipedLibrary(copies).open(str(copies / f"set{number}"))

    def was_pressed(self):
        return any(report != _RELEASED for report in list(iter(lambda: self._handle.read(0), b"")))

    def close(self):
        self._handle.close()
