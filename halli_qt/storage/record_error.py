"""Why a file is not a usable record."""

from collections.abc import Iterator
from contextlib import contextmanager
from enum import Enum, auto


class Fault(Enum):
    """The window translates these. The command line gives the exact cause, in English."""

    UNREADABLE = auto()
    TOO_LARGE = auto()
    EMPTY = auto()
    ENCODING = auto()
    NOT_JSON = auto()
    DAMAGED = auto()
    NOT_A_RECORD = auto()
    NEWER = auto()
    GAME = auto()
    OPTION = auto()
    CARD = auto()
    PLAYERS = auto()
    SEAT = auto()
    TIME = auto()
    TWO_EVENTS = auto()


class RecordError(Exception):
    def __init__(self, fault: Fault, cause: str, line: int | None = None) -> None:
        super().__init__(cause)
        self.fault, self.cause, self.line = fault, cause, line

    def __str__(self) -> str:
        return self.cause if self.line is None else f"line {self.line}: {self.cause}"


@contextmanager
def blamed_on(fault: Fault) -> Iterator[None]:
    """Turns a failed check of a value into a refusal."""
    try:
        yield
    except ValueError as error:
        raise RecordError(fault, str(error)) from None
