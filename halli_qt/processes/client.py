"""The parent's side where there is no Qt. It uses threads, since Windows cannot poll a pipe."""

import contextlib
import queue
import subprocess
import threading
import time
from collections.abc import Callable, Sequence
from typing import IO, Any, Self, cast

from halli_qt.processes.kinds import STACK_BYTES, TICK_S, ProcessKind, Watchdog
from halli_qt.processes.wire import (
    Heartbeat,
    Outbox,
    StartThread,
    read_messages,
    start_ordinary_thread,
)

_EXIT_WITHIN_S = 2.0


class ProcessError(Exception):
    """A child process does not start, has ended or does not answer."""


class ProcessClient:
    """Runs one process once. Reports wait for `receive`, unless `take` is given to have them."""

    def __init__(
        self,
        kind: ProcessKind,
        command: Sequence[str] | None = None,
        take: Callable[[Any], None] | None = None,
        start_thread: StartThread = start_ordinary_thread,
    ) -> None:
        self._name = f"the {kind.name} process"
        try:
            self.process = process = subprocess.Popen(
                command or kind.command(),
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.PIPE,
                bufsize=0,
                creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
            )
        except OSError as error:
            raise ProcessError(f"{self._name} does not start: {error}") from error
        self.stack = b""  # complete after `close`
        self._reports: queue.SimpleQueue[Any] = queue.SimpleQueue()
        self._outbox = Outbox(cast(IO[bytes], process.stdin))
        self.send = self._outbox.send
        self._threads = [
            start_thread(f"{kind.name} commands", self._outbox.run),
            start_thread(f"{kind.name} reports", lambda: self._read(take or self._reports.put)),
            start_ordinary_thread(f"{kind.name} stack", self._read_stack),
        ]

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def receive(self, timeout_s: float) -> Any:
        try:
            report = self._reports.get(timeout=timeout_s)
        except queue.Empty:
            raise ProcessError(f"{self._name} does not answer") from None
        if report is None:
            self.close()
            error = ProcessError(f"{self._name} ended with status {self.process.returncode}")
            error.add_note(self.stack.decode(errors="replace"))
            raise error
        return report

    def wait_for(self, kind: Any, within_s: float = 60, otherwise: str = "") -> Any:
        """Returns the next report of this type, or union of types, and drops those before it."""
        deadline = time.monotonic() + within_s
        while not isinstance(report := self.receive(within_s), kind):
            if time.monotonic() > deadline:
                raise ProcessError(otherwise or f"{self._name} does not answer")
        return report

    def close(self) -> None:
        """Asks the process to end, and kills it if it does not."""
        self._outbox.close()
        try:
            self.process.wait(_EXIT_WITHIN_S)
        except subprocess.TimeoutExpired:
            self.process.kill()
            self.process.wait()
        for thread in self._threads:
            thread.join(_EXIT_WITHIN_S)

    def _read(self, take: Callable[[Any], None]) -> None:
        for report in read_messages(cast(IO[bytes], self.process.stdout)):
            take(report)
        self._reports.put(None)

    def _read_stack(self) -> None:
        with cast(IO[bytes], self.process.stderr) as pipe:
            while data := pipe.read(STACK_BYTES):
                self.stack = (self.stack + data)[-STACK_BYTES:]


class ThreadSupervisor:
    """Starts a process at once, and again whenever it dies or hangs.

    Make it while holding `lock`. The three callbacks run with that lock, and never after `stop`.
    `started` should send what a new process needs to know. `lost` is told whether it is given up.
    """

    def __init__(
        self,
        kind: ProcessKind,
        lock: threading.RLock,
        started: Callable[[], None],
        reported: Callable[[Any], None],
        lost: Callable[[bool], None],
        start_thread: StartThread = start_ordinary_thread,
    ) -> None:
        self._kind, self._lock, self._start_thread = kind, lock, start_thread
        self._started, self._reported, self._lost = started, reported, lost
        self._watchdog = Watchdog(kind)
        self._client: ProcessClient | None = None
        self._stopped = threading.Event()
        start_thread(f"{kind.name} watchdog", self._keep_running)

    def send(self, command: object) -> None:
        if client := self._client:
            client.send(command)

    def stop(self) -> None:
        with self._lock:
            self._stopped.set()
            if self._client:
                self._client.process.kill()

    def _keep_running(self) -> None:
        pause_s = 0.0
        while not (self._watchdog.given_up or self._stopped.wait(pause_s)):
            stack = b""
            with contextlib.suppress(ProcessError):
                stack = self._run_once()
            pause_s = self._watchdog.note_failure(stack)
            with self._lock:
                self._client = None
                if not self._stopped.is_set():
                    self._lost(self._watchdog.given_up)

    def _run_once(self) -> bytes:
        self._watchdog.note_launch()
        with ProcessClient(self._kind, None, self._take, self._start_thread) as client:
            with self._lock:
                self._client = client
                if not self._stopped.is_set():
                    self._started()
            while not self._stopped.wait(TICK_S):
                if client.process.poll() is not None or self._watchdog.tick():
                    break
            client.process.kill()
        return client.stack

    def _take(self, report: object) -> None:
        if isinstance(report, Heartbeat):
            self._watchdog.note_loaded()
            self._watchdog.note_heartbeat()
        with self._lock:
            if type(report) is not Heartbeat and not self._stopped.is_set():
                self._reported(report)
