"""The one loop that gathers every device's presses and says how far it has got."""

import threading
from collections.abc import Callable, Iterable
from dataclasses import replace
from time import perf_counter_ns

from halli_qt.bells.messages import Mark, Press, Report
from halli_qt.bells.source import Source

_MARK_EVERY_NS = 40_000_000
_POLL_IN_PLAY_NS = 1_000_000
_POLL_AT_REST_NS = 8_000_000


class InputThread:
    """`run` is the thread's body. The other methods are for other threads."""

    def __init__(self, send: Callable[[Report], None]) -> None:
        self._send = send
        self._lock = threading.Lock()
        self._woken = threading.Event()
        self._sources: tuple[Source, ...] = ()
        self._asked_ns: list[int] = []
        self._marked_ns = 0
        self.playing = False

    def wake(self) -> None:
        self._woken.set()

    def ask_for_mark(self, t_ns: int) -> None:
        with self._lock:
            self._asked_ns.append(t_ns)
        self.wake()

    def add(self, source: Source) -> None:
        with self._lock:
            self._sources += (source,)
        self.wake()

    def remove(self, source: Source) -> None:
        """Delivers the source's last presses. It is safe to close after this."""
        with self._lock:
            self._sources = tuple(other for other in self._sources if other is not source)
            presses, _ = source.collect()
            self._deliver(presses + source.release_held())

    def run(self) -> None:
        while True:
            self._woken.clear()
            self._woken.wait(self.step() / 1e9)

    def step(self) -> int:
        """Delivers what has come, marks if that is due, and gives the nanoseconds to wait."""
        with self._lock:
            complete_ns = perf_counter_ns()
            presses: list[Press] = []
            for source in self._sources:
                new, until_ns = source.collect()
                presses += new
                complete_ns = min(complete_ns, until_ns)
            self._deliver(presses)
            self._mark(complete_ns)
            return self._wait_ns(complete_ns)

    def _deliver(self, presses: Iterable[Press]) -> None:
        for press in sorted(presses, key=lambda press: press.t_ns):
            # A driver can hand over a hit later than was allowed for. The promise comes first.
            late = press.t_ns < self._marked_ns
            self._send(replace(press, t_ns=self._marked_ns) if late else press)

    def _mark(self, complete_ns: int) -> None:
        if complete_ns >= self._next_mark_ns():
            self._asked_ns = [t_ns for t_ns in self._asked_ns if t_ns > complete_ns]
            self._marked_ns = max(self._marked_ns, complete_ns)
            self._send(Mark(self._marked_ns))

    def _next_mark_ns(self) -> int:
        return min([self._marked_ns + _MARK_EVERY_NS, *self._asked_ns])

    def _wait_ns(self, complete_ns: int) -> int:
        wait_ns = min(self._next_mark_ns() - complete_ns, _MARK_EVERY_NS)
        if any(source.polled for source in self._sources):
            wait_ns = min(wait_ns, _POLL_IN_PLAY_NS if self.playing else _POLL_AT_REST_NS)
        # Never spin: at real-time priority that would take a whole core.
        return max(wait_ns, _POLL_IN_PLAY_NS)
