"""Stands in for the input process where a test must decide what is delivered when."""

import sys
import threading
import time
from pathlib import Path

from halli_qt.bells.messages import Mark
from halli_qt.processes import wire


class ScriptedBells:
    """The test's end. While `holding`, no mark passes the moment at which the hold began."""

    def __init__(self, folder):
        self._reports, self._hold = folder / "reports", folder / "hold"
        self._commands = folder / "commands"
        self._reports.touch()
        self._commands.touch()
        self.command = [sys.executable, __file__, str(folder)]

    def send(self, *reports):
        with self._reports.open("ab") as file:
            file.write(b"".join(map(wire.encode, reports)))

    def hold_marks(self):
        self._hold.touch()
        time.sleep(0.05)

    def release_marks(self):
        self._hold.unlink()

    def commands(self, kind):
        return [c for c in wire.Decoder().feed(self._commands.read_bytes()) if isinstance(c, kind)]


def _copy_commands(folder):
    with (folder / "commands").open("ab", buffering=0) as file:
        while data := sys.stdin.buffer.read1():
            file.write(data)


def main(folder):
    listener = threading.Thread(target=_copy_commands, args=(folder,), daemon=True)
    listener.start()
    mark, decoder = 0, wire.Decoder()  # the test may be in the middle of a write
    with (folder / "reports").open("rb") as reports:
        while listener.is_alive():
            now = time.perf_counter_ns()
            if not (folder / "hold").exists():
                mark = now
            for report in (*decoder.feed(reports.read()), Mark(mark)):
                sys.stdout.buffer.write(wire.encode(report))
            sys.stdout.buffer.flush()
            time.sleep(0.005)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
