"""Why a file is not a usable record."""

from enum import Enum, auto


class Fault(Enum):
    """The window translates these. The command line gives the exact cause, in English."""

    UNREADABLE = auto()
    TOO_LARGE = auto()
    NEWER = auto()
    DAMAGED = auto()  # or it is no record at all


class RecordError(Exception):
    def __init__(self, fault: Fault, cause: str, line: int | None = None) -> None:
        super().__init__(cause)
        self.fault, self.cause, self.line = fault, cause, line

    def __str__(self) -> str:
        return self.cause if self.line is None else f"line {self.line}: {self.cause}"
