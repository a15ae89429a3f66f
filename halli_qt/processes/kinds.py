"""The app's child processes: how each is started, and when it is started again."""

import sys
from dataclasses import dataclass
from pathlib import Path

from halli_qt import error_log

TICK_S = 0.25
STARTING_S = 30.0  # a first start can be slow behind a virus scanner
STACK_BYTES = 16_000
_HEALTHY_S = 10.0
_MOST_STACKS = 3  # a process that keeps crashing must not push all else out of the log
_START = """\
import sys
if sys.argv[1] not in sys.path:
    sys.path.insert(0, sys.argv[1])
from {module} import main
sys.exit(main())
"""


@dataclass(frozen=True, slots=True)
class ProcessKind:
    name: str
    module: str  # whose `main` is run
    patience_s: float = 5.0  # how long it may go without a heartbeat
    pauses_s: tuple[float, ...] = (0, 0)  # before a new start, for each failure in a row
    keeps_trying: bool = False  # whether the last pause repeats, or the process is given up

    @property
    def argument(self) -> str:
        """A frozen build becomes this process when it is started with this one argument."""
        return f"{self.name}-process"

    def command(self) -> list[str]:
        if getattr(sys, "frozen", False):
            return [sys.executable, self.argument]
        # -P keeps the working directory's files from shadowing any module. A checkout that was
        # never installed is then found only by the folder given here.
        script = _START.format(module=self.module)
        return [sys.executable, "-P", "-c", script, str(Path(__file__).parents[2])]


_LONGER_AND_LONGER = (0, 0, 1, 2, 4, 4, 4, 30)
INPUT = ProcessKind("input", "halli_qt.bells.process", patience_s=1.5)
PHONE = ProcessKind("phone", "halli_qt.bells.phones.process")
ROSTER = ProcessKind("roster", "halli_qt.classroom.roster.reader", patience_s=300)
SOUND = ProcessKind("sound", "halli_qt.sound.sound_process", 5, _LONGER_AND_LONGER, True)
SPEECH = ProcessKind("speech", "halli_qt.sound.speech_process", 15, _LONGER_AND_LONGER, True)
KINDS = (INPUT, PHONE, ROSTER, SOUND, SPEECH)


class Watchdog:
    """Says when a process counts as hung, and how long to wait before starting another.

    It counts ticks and reads no clock. After the parent has been frozen or the computer has
    slept, heartbeats that are still unread must not count as missing.
    """

    def __init__(self, kind: ProcessKind) -> None:
        self._kind = kind
        self._failures = self._stacks_logged = 0
        self.note_launch()

    @property
    def given_up(self) -> bool:
        return self._failures > len(self._kind.pauses_s) and not self._kind.keeps_trying

    def note_launch(self) -> None:
        """A process that had been given up gets one more try."""
        self._failures = min(self._failures, len(self._kind.pauses_s))
        self._age_s = self._silent_s = 0.0
        self._patience_s = STARTING_S

    def note_loaded(self) -> None:
        """From now on the process must keep to the patience of its kind."""
        self._silent_s, self._patience_s = 0, self._kind.patience_s

    def note_heartbeat(self) -> None:
        self._silent_s = 0
        if self._age_s >= _HEALTHY_S:
            self._failures = 0

    def tick(self) -> bool:
        """Must be called every `TICK_S`. Returns whether the process has been silent too long."""
        self._age_s += TICK_S
        self._silent_s += TICK_S
        return self._silent_s > self._patience_s

    def note_failure(self, stack: bytes) -> float:
        """Logs the stack that the process left, and returns the pause before the next start."""
        if stack and self._stacks_logged < _MOST_STACKS:
            self._stacks_logged += 1
            text = stack.decode(errors="replace")
            error_log.note(f"The {self._kind.name} process failed.\n{text}")
        self._failures += 1
        return self._kind.pauses_s[: self._failures][-1]
