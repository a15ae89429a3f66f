"""The input process as a program without an event loop uses it."""

import contextlib
import queue
import subprocess
import threading
from collections.abc import Sequence
from typing import IO, Self, cast

from halli_qt.bells.launch import input_process_command
from halli_qt.bells.messages import Command, Report
from halli_qt.bells.wire import Decoder, encode

_EXIT_WITHIN_S = 2.0


class InputProcessError(Exception):
    """The input process does not start, has ended or does not answer."""


class InputClient:
    def __init__(self, command: Sequence[str] | None = None) -> None:
        try:
            self.process = subprocess.Popen(
                command or input_process_command(),
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                bufsize=0,
            )
        except OSError as error:
            raise InputProcessError(f"the input process does not start: {error}") from error
        self._commands = cast(IO[bytes], self.process.stdin)
        self._reports: queue.SimpleQueue[Report | None] = queue.SimpleQueue()
        # A thread, because Windows cannot wait on a pipe with a timeout.
        threading.Thread(target=self._read, daemon=True).start()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._commands.close()
        try:
            self.process.wait(_EXIT_WITHIN_S)
        except subprocess.TimeoutExpired:
            self.process.kill()
            self.process.wait()

    def send(self, command: Command) -> None:
        with contextlib.suppress(OSError):  # `receive` says that the process has ended
            self._commands.write(encode(command))

    def receive(self, timeout_s: float) -> Report:
        try:
            report = self._reports.get(timeout=timeout_s)
        except queue.Empty:
            raise InputProcessError("the input process does not answer") from None
        if report is None:
            raise InputProcessError(f"the input process ended with status {self.process.wait()}")
        return report

    def _read(self) -> None:
        decoder = Decoder()
        with cast(IO[bytes], self.process.stdout) as pipe:
            while data := pipe.read(65536):
                for report in decoder.feed(data):
                    self._reports.put(cast(Report, report))
        self._reports.put(None)
