"""Named pipes that stand in for hidapi, behind the real input process.

A device is four files in one folder: NAME.json lists it, NAME.descriptor describes it, the pipe
NAME.in carries its reports, each after a length byte, and NAME.out collects what is written to it.
Windows has no pipes in folders, so there NAME.in holds the port of a socket on 127.0.0.1.
"""

import json
import os
import select
import socket
import sys
from pathlib import Path

from halli_qt.bells import process
from halli_qt.bells.hid.driver import HidDriver
from halli_qt.bells.hid.library import Listing
from halli_qt.bells.problems import Problem, UnusableError
from halli_qt.safe_files import retry_while_held

WINDOWS = sys.platform == "win32"
SOCKET_BYTES = 8192  # so that, as with a pipe, a writer soon waits for its reader


def piped_input_process_command(folder):
    return [sys.executable, "-P", __file__, str(folder)]


class FifoWriter:
    def __init__(self, path):
        if not path.exists():
            os.mkfifo(path)
        self._fd = os.open(path, os.O_RDWR)

    def write(self, data):
        os.write(self._fd, data)

    def close(self):
        os.close(self._fd)


class SocketWriter:
    def __init__(self, path):
        self._server = socket.create_server(("127.0.0.1", 0))
        self._server.settimeout(60)
        self._reader = None
        path.write_text(str(self._server.getsockname()[1]))

    def write(self, data):
        """To whoever opened the device last."""
        while self._reader is None or select.select([self._server], [], [], 0)[0]:
            if self._reader:
                self._reader.close()
            self._reader, _ = self._server.accept()
            self._reader.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            self._reader.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, SOCKET_BYTES)
        self._reader.sendall(data)

    def close(self):
        if self._reader:
            self._reader.close()
        self._server.close()


def open_reading_end(path):
    if not WINDOWS:
        fd = os.open(path, os.O_RDONLY | os.O_NONBLOCK)
        os.set_blocking(fd, True)
        return os.fdopen(fd, "rb", buffering=0)
    with socket.socket() as connection:  # it stays open until its file is closed too
        connection.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, SOCKET_BYTES)
        connection.connect(("127.0.0.1", int(path.read_text())))
        return connection.makefile("rb", buffering=0)


class PipedDevice:
    """The test's end."""

    def __init__(
        self, folder, name="buzz", usb_id="054c:0002", title="Piped Buzz", descriptor=b"", **more
    ):
        self._path = folder / name
        self._listing = {"path": str(self._path), "usb_id": usb_id, "name": title, **more}
        self._path.with_suffix(".descriptor").write_bytes(descriptor)
        self._path.with_suffix(".out").touch()
        self.plug()

    def plug(self):
        self._pipe = (SocketWriter if WINDOWS else FifoWriter)(self._path.with_suffix(".in"))
        self._path.with_suffix(".new").write_text(json.dumps(self._listing))
        self._path.with_suffix(".new").rename(self._path.with_suffix(".json"))

    def unplug(self):
        if self._pipe is not None:
            listing = self._path.with_suffix(".json")
            retry_while_held(listing, listing.unlink)
            self._pipe.close()
            self._pipe = None

    def send(self, *reports):
        self._pipe.write(b"".join(bytes([len(report)]) + report for report in reports))

    def hang_reading(self, report):
        """Blocks the reader in the middle of a report. Gives a function that frees it."""
        self._pipe.write(bytes([len(report)]))
        return lambda: self._pipe.write(report)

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
            except (FileNotFoundError, PermissionError):  # the latter while Windows deletes it
                continue
        return listings

    def descriptor(self, path):
        return Path(path).with_suffix(".descriptor").read_bytes()

    def open(self, path):
        try:
            return PipedHandle(Path(path))
        except ConnectionError:  # unplugged since it was listed
            raise UnusableError(Problem.CANNOT_OPEN) from None


class PipedHandle:
    def __init__(self, path):
        self._in = open_reading_end(path.with_suffix(".in"))
        self._out = path.with_suffix(".out").open("a", buffering=1)

    def read(self, timeout_ms):
        if not select.select([self._in], [], [], timeout_ms / 1000)[0]:
            return b""
        if not (length := self._in.read(1)):
            raise OSError("unplugged")
        report = b""
        while len(report) < length[0] and (part := self._in.read(length[0] - len(report))):
            report += part
        return report

    def write(self, report):
        self._out.write(report.hex(" ") + "\n")

    def close(self):
        self._in.close()
        self._out.close()


if __name__ == "__main__":
    process.main(lambda wake: [HidDriver(wake, PipedLibrary(Path(sys.argv[1])))])
