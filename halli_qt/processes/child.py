"""The child's side: commands come on standard input, and reports go to standard output.

Standard error carries only the stack of a crash or a hang, for the parent to put in `errors.log`.
"""

import faulthandler
import os
import signal
import sys
import threading
import time
import traceback
from collections.abc import Callable
from typing import Any, NoReturn

from halli_qt.processes.kinds import ProcessKind
from halli_qt.processes.wire import (
    CannotWork,
    Heartbeat,
    Outbox,
    StartThread,
    read_messages,
    start_ordinary_thread,
)

BEAT_S = 0.5


def end(status: int = 0) -> NoReturn:
    """Ends at once. An orderly exit would wait for a library, which may be what is stuck."""
    os._exit(status)


class ParentLink:
    """Takes over the standard streams. An error on any thread then ends the whole process."""

    def __init__(
        self, kind: ProcessKind, start_thread: StartThread = start_ordinary_thread
    ) -> None:
        self._kind, self._start_thread = kind, start_thread
        self._next_beat = 0.0
        # Ctrl+C reaches the whole process group, and what it means is for the app to say.
        signal.signal(signal.SIGINT, signal.SIG_IGN)
        self.commands = read_messages(os.fdopen(os.dup(0), "rb", buffering=0))
        self._outbox = Outbox(os.fdopen(os.dup(1), "wb", buffering=0))
        self.send, self.flush = self._outbox.send, self._outbox.flush
        self._stacks = os.dup(2)
        # Drivers and audio libraries print from C, some of them without end.
        nowhere = os.open(os.devnull, os.O_RDWR)
        for fd in (0, 1, 2):
            os.dup2(nowhere, fd)
        faulthandler.enable(self._stacks)
        sys.excepthook = lambda _type, error, _traceback: self._crash(error)
        threading.excepthook = lambda failure: self._crash(failure.exc_value)
        start_thread("reports", self._write)

    def listen(self, obey: Callable[[Any], object], tidy_up: Callable[[], None] = end) -> None:
        """Obeys commands on a thread of its own, and ends the process when the parent goes."""

        def read() -> None:
            for command in self.commands:
                obey(command)
            tidy_up()
            end()

        self._start_thread("commands", read)

    def beat(self) -> None:
        """Says that the process works. Call it at least every `BEAT_S`, from the main loop."""
        if (now := time.monotonic()) >= self._next_beat:
            self._next_beat = now + BEAT_S / 2
            self.send(Heartbeat())
            # This timer needs no GIL, so a process that hangs with it cannot outlive the app.
            faulthandler.dump_traceback_later(self._kind.patience_s, file=self._stacks, exit=True)

    def give_up(self, reason: object) -> NoReturn:
        self.send(CannotWork(str(reason)))
        time.sleep(self._kind.patience_s)  # the parent ends it sooner, once it has the reason
        end(1)

    def _write(self) -> None:
        self._outbox.run()
        end()

    def _crash(self, error: BaseException | None) -> NoReturn:
        try:
            stack = "".join(traceback.format_exception(error))
            os.write(self._stacks, stack.encode(errors="replace"))
        finally:
            end(1)
