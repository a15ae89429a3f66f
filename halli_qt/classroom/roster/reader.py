"""Has a file read by a process of its own, which is stopped when it takes too long."""

import contextlib
import threading
from pathlib import Path

from halli_qt.classroom.roster.limits import MOST_SECONDS, Refusal, RosterError
from halli_qt.classroom.roster.reading import Roster
from halli_qt.processes.client import ProcessClient, ProcessError
from halli_qt.processes.kinds import ROSTER, STARTING_S


class FileReader:
    """Starts at once. Any thread may ask whether it is `done`, or `stop` it."""

    def __init__(self, source: Path | bytes) -> None:
        self._answer: list[Roster] | RosterError = RosterError(Refusal.TOO_HEAVY)
        self._client: ProcessClient | None = None
        try:
            self._client = ProcessClient(ROSTER)
        except ProcessError as error:
            self._answer = RosterError(Refusal.NO_READER, detail=str(error))
        self._thread = threading.Thread(target=self._ask, args=(source,), daemon=True)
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
        if self._client:
            self._client.process.kill()

    def _ask(self, source: Path | bytes) -> None:
        if (client := self._client) is None:
            return
        try:
            client.receive(STARTING_S)  # the process's start is not counted against the file
        except ProcessError as error:
            self._answer = RosterError(Refusal.NO_READER, detail=str(error))
        else:
            client.send(source)
            with contextlib.suppress(ProcessError):
                self._answer = client.receive(MOST_SECONDS)
        self.stop()
        client.close()
