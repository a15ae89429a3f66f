"""All phones as one source, in the input process. It keeps the phone process running."""

import threading
from collections import deque
from collections.abc import Callable
from time import perf_counter_ns

from halli_qt.bells.messages import (
    AskForMark,
    Introduced,
    Mark,
    OpenPhones,
    PhoneCommand,
    PhoneProblem,
    Phones,
    Press,
    Report,
    SetViews,
)
from halli_qt.bells.priority import start_urgent_thread
from halli_qt.bells.source import Source
from halli_qt.bells.tuning import NS_PER_MS
from halli_qt.processes.client import ThreadSupervisor
from halli_qt.processes.kinds import PHONE

LONGEST_WAIT_NS = 250 * NS_PER_MS  # kept here, so that it holds even if the phone process hangs
_GOODBYE_S = 0.5


class PhoneSource(Source):
    """Nothing is started, and no mark waits, until it is told to open."""

    def __init__(self, send: Callable[[Report], None], wake: Callable[[], None]) -> None:
        self._send, self._wake = send, wake
        self._lock = threading.RLock()
        self._state_changed = threading.Condition(self._lock)
        self._opening = OpenPhones()
        self._orders: dict[type, PhoneCommand] = {}  # the latest of each type, for a new process
        self._playing: set[str] = set()
        self._server: ThreadSupervisor | None = None
        self._state = Phones()
        self._presses: deque[Press] = deque()
        self._complete_ns = 0
        self._awaited = False

    def obey(self, command: PhoneCommand) -> None:
        with self._lock:
            if isinstance(command, OpenPhones):
                self._open(command)
                return
            self._orders[type(command)] = command
            if isinstance(command, SetViews):
                self._playing = {phone for phone, view in command.views.items() if view.playing}
                self._note_who_is_awaited()
            if self._server:
                self._server.send(command)

    def ask_for_mark(self, t_ns: int) -> None:
        if self._awaited and (server := self._server):
            server.send(AskForMark(t_ns + self.tuning.delay_ms * NS_PER_MS))

    def start(self) -> None:
        if self._opening.id:
            # Its threads are urgent like all here: a starved one could sit on the GIL.
            self._server = ThreadSupervisor(
                PHONE, self._lock, self._brief, self._take, self._lose, start_urgent_thread
            )

    def collect(self) -> tuple[list[Press], int]:
        # The time is read first: all presses before it are in the queue by then.
        until_ns = perf_counter_ns()
        if self._awaited:
            until_ns = max(self._complete_ns, until_ns - LONGEST_WAIT_NS)
        return [self._presses.popleft() for _ in range(len(self._presses))], until_ns

    def is_lost(self) -> bool:
        return False

    def close(self) -> None:
        with self._lock:
            if self._server:
                self._server.stop()
            self._server = None
            self._note(Phones())

    def _open(self, opening: OpenPhones) -> None:
        before, self._opening = self._opening, opening
        if opening.id == before.id:
            return
        if self._server and not opening.id:
            self._server.send(opening)  # so that it tells the phones why they lose it
            self._state_changed.wait_for(lambda: not self._state.link, _GOODBYE_S)
        self.close()
        self.start()

    def _brief(self) -> None:
        assert self._server
        for command in (*self._orders.values(), self._opening):
            self._server.send(command)

    def _lose(self, given_up: bool) -> None:
        self._note(Phones(self._opening.id, problem=PhoneProblem.FAILED if given_up else None))

    def _take(self, report: object) -> None:
        match report:
            case Press():
                self._presses.append(report)
            case Mark(t_ns):
                self._complete_ns = t_ns
            case Phones():
                self._note(report)
            case Introduced():
                self._send(report)
        self._wake()

    def _note(self, state: Phones) -> None:
        if state != self._state:
            self._state = state
            self._state_changed.notify_all()
            self._send(state)
            self._note_who_is_awaited()

    def _note_who_is_awaited(self) -> None:
        self._awaited = any(one.connected and one.id in self._playing for one in self._state.phones)
        self._wake()
