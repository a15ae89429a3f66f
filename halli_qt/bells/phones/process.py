"""The phone process: the server, with commands on standard input and reports on standard output.

It is a process of its own, at ordinary priority, so that no phone can take the GIL or a core from
the threads that stamp USB bells. Being late costs it little: a touch brings its own time.
"""

import asyncio
import contextlib
import errno
import logging
import os
import sys
from dataclasses import replace
from time import perf_counter_ns

from halli_qt.bells.messages import (
    AskForMark,
    Command,
    OpenPhones,
    Phone,
    PhoneProblem,
    Phones,
    SetGuests,
    SetPageTexts,
    SetViews,
)
from halli_qt.bells.phones.room import PhoneRoom
from halli_qt.bells.phones.server import Server
from halli_qt.processes.child import ParentLink
from halli_qt.processes.kinds import PHONE

_TICK_S = 0.025
_PROBLEMS = {
    errno.EADDRINUSE: PhoneProblem.PORT_BUSY,
    errno.EACCES: PhoneProblem.FORBIDDEN,
    errno.EPERM: PhoneProblem.FORBIDDEN,
}


class _Service:
    def __init__(self, link: ParentLink) -> None:
        self._link = link
        self._room = PhoneRoom(link.send, self._tell)
        self._state = Phones()
        self._opening: asyncio.Future[OpenPhones] = asyncio.get_running_loop().create_future()

    def obey(self, command: Command) -> None:
        match command:
            case AskForMark(t_ns):
                self._room.ask_for_mark(t_ns, perf_counter_ns())
            case SetGuests() | SetViews() | SetPageTexts():
                self._room.obey(command)
            case OpenPhones(id=""):
                self._room.send_all_away("off")
                self._state = Phones()
                self._tell(())
            case OpenPhones() if not self._opening.done():
                self._opening.set_result(command)

    async def run(self) -> None:
        opening = await self._opening
        server = Server(self._room, opening)
        try:
            port = await server.listen()
        except OSError as error:
            problem = _PROBLEMS.get(error.errno or 0, PhoneProblem.NO_ADDRESS)
            self._state = Phones(opening.id, problem=problem)
        else:
            self._state = Phones(opening.id, f"http://{self._room.origin}{server.path}", port)
        self._tell(self._room.phones(perf_counter_ns()))
        while True:
            self._link.beat()
            self._room.tick(perf_counter_ns())
            await asyncio.sleep(_TICK_S)

    def _tell(self, phones: tuple[Phone, ...]) -> None:
        self._link.send(replace(self._state, phones=phones if self._state.link else ()))


def main() -> int:
    """Never returns: the process ends when the input process closes either pipe."""
    logging.disable()  # or a flood of bad requests would be a flood of log lines
    if sys.platform == "linux":
        with contextlib.suppress(OSError):  # it was started by a thread that keeps to one core
            os.sched_setaffinity(0, os.sched_getaffinity(os.getppid()))
    # Windows' default loop stops listening for good if one client resets before it is accepted.
    with asyncio.Runner(loop_factory=asyncio.SelectorEventLoop) as runner:
        runner.run(_serve(ParentLink(PHONE)))
    return 0


async def _serve(link: ParentLink) -> None:
    loop, service = asyncio.get_running_loop(), _Service(link)
    link.listen(lambda command: loop.call_soon_threadsafe(service.obey, command))
    await service.run()
