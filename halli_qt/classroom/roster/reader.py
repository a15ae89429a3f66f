"""Has a file read by a process of its own, which is stopped when it takes too long."""

import threading
from pathlib import Path
from typing import Any, cast

from halli_qt.classroom.roster.files import content_of, sheets_of_bytes
from halli_qt.classroom.roster.limits import MOST_MEMORY, MOST_SECONDS, Refusal, RosterError
from halli_qt.classroom.roster.reading import Roster, read_sheets
from halli_qt.processes.child import ParentLink, end
from halli_qt.processes.client import ProcessClient, ProcessError
from halli_qt.processes.confinement import confine
from halli_qt.processes.kinds import ROSTER, STARTING_S


class FileReader:
    """It starts at once or raises RosterError. Any thread may `stop` it or see if it is `done`."""

    def __init__(self, source: Path | bytes, encoding: str = "") -> None:
        self._answer: list[Roster] | RosterError = RosterError(Refusal.TOO_HEAVY)
        try:
            self._client = ProcessClient(ROSTER)
        except ProcessError as error:
            raise RosterError(Refusal.NO_READER, detail=str(error)) from None
        self._thread = threading.Thread(target=self._ask, args=(source, encoding), daemon=True)
        self._thread.start()

    @property
    def done(self) -> bool:
        return not self._thread.is_alive()

    def rosters(self) -> list[Roster]:
        """Waits for them. The first may name nobody: see `read_sheets`."""
        try:
            self._thread.join()
        finally:
            self.stop()
        if isinstance(self._answer, RosterError):
            raise self._answer
        return self._answer

    def stop(self) -> None:
        self._client.process.kill()

    def _ask(self, source: Path | bytes, encoding: str) -> None:
        # Only the last step is counted against the file. A virus scanner can hold the process up,
        # and a file that is kept online is downloaded as it is read.
        client, refusal, answer = self._client, Refusal.NO_READER, cast(Any, source)
        try:
            client.receive(STARTING_S)
            if isinstance(answer, Path):
                refusal = Refusal.UNREADABLE
                client.send(answer)
                answer = client.receive(ROSTER.patience_s)
            if isinstance(answer, bytes):
                refusal = Refusal.TOO_HEAVY
                client.send((answer, encoding))
                answer = client.receive(MOST_SECONDS)
        except ProcessError as error:
            answer = RosterError(refusal, detail=str(error) if refusal is Refusal.NO_READER else "")
        self._answer = answer
        self.stop()
        client.close()


def main() -> int:
    """Runs that process. It answers a path with its content, and content with the rosters."""
    link = ParentLink(ROSTER)
    link.beat()
    for source in link.commands:
        try:
            if isinstance(source, Path):
                link.send(content_of(source))
            else:
                confine(MOST_MEMORY, 2 * MOST_SECONDS)
                link.send(read_sheets(sheets_of_bytes(*source)))
        except RosterError as error:
            link.send(error)
        except MemoryError:
            link.send(RosterError(Refusal.TOO_HEAVY))
    end()
