"""Named pipes that stand in for hidapi, behind the real input process.

A device is four files in one folder: NAME.json lists it, NAME.descriptor describes it, the pipe
NAME.in carries its reports, each after a length byte, and NAME.out collects what is written to it.
"""

import json
import os
import select
import sys
from pathlib import Path

from halli_qt.bells import process
from halli_qt.bells.hid.driver import HidDriver
from halli_qt.bells.hid.library import Listing


def piped_input_process_command(folder):
    return [sys.executable, "-P", __file__, str(folder)]


class PipedDevice:
    """The test's end."""

    def __init__(
        self, folder, name="buzz", usb_id="054c:0002", title="Piped Buzz", descriptor=b"", **more
    ):
        self._path = folder / name
        self._listing = {"path": str(self._path), "usb_id": usb_id, "name": title, **more}
        self._path.with_suffix(".descriptor").write_bytes(descriptor)
        os.mkfifo(self._path.with_suffix(".in"))
        self._path.with_suffix(".out").touch()
        self.plug()

    def plug(self):
        self._fd = os.open(self._path.with_suffix(".in"), os.O_RDWR)
        self._path.with_suffix(".new").write_text(json.dumps(self._listing))
        self._path.with_suffix(".new").rename(self._path.with_suffix(".json"))

    def unplug(self):
        if self._fd is not None:
            self._path.with_suffix(".json").unlink()
            os.close(self._fd)
            self._fd = None

    def send(self, *reports):
        os.write(self._fd, b"".join(bytes([len(report)]) + report for report in reports))

    def hang_reading(self, report):
        """Blocks the reader in the middle of a report. Gives a function that frees it."""
        os.write(self._fd, bytes([len(report)]))
        return lambda: os.write(self._fd, report)

    def written(self):
        return self._path.with_suffix(".out").read_text().splitlines()


class PipedLibrary:
    def __init__(self, folder):
        self._folder = folder

    def enumerate(self):
        # Real drivers chatter like this, from C.
        os.write(1, b"chatter without an end of line")
        os.write(2, b"chatter\n")
        listings = []
        for path in self._folder.glob("*.json"):
            try:
                listings.append(Listing(**json.loads(path.read_text())))
            except FileNotFoundError:
                continue
        return listings

    def descriptor(self, path):
        return Path(path).with_suffix(".descriptor").read_bytes()

    def open(self, path):
        return PipedHandle(Path(path))


class PipedHandle:
    def __init__(self, path):
        self._fd = os.open(path.with_suffix(".in"), os.O_RDONLY | os.O_NONBLOCK)
        os.set_blocking(self._fd, True)
        self._out = path.with_suffix(".out").open("a", buffering=1)

    def read(self, timeout_ms):
        if not select.select([self._fd], [], [], timeout_ms / 1000)[0]:
            return b""
        if not (length := os.read(self._fd, 1)):
            raise OSError("unplugged")
        return os.read(self._fd, length[0])

    def write(self, report):
        self._out.write(report.hex(" ") + "\n")

    def close(self):
        os.close(self._fd)
        self._out.close()


if __name__ == "__main__":
    process.main(lambda wake: [HidDriver(wake, PipedLibrary(Path(sys.argv[1])))])
