"""What is refused, and why."""

from enum import Enum, auto

MOST_BYTES = 5_000_000
MOST_NAMES = 2000
MOST_ROWS = 3 * MOST_NAMES  # filled ones; some exports give a row to each parent
MOST_COLUMNS = 100


class Refusal(Enum):
    UNREADABLE = auto()
    TOO_LARGE = auto()
    TOO_LARGE_UNPACKED = auto()
    TOO_MANY = auto()
    OTHER_FORMAT = auto()
    DAMAGED = auto()
    NO_NAMES = auto()


class RosterError(Exception):
    """Holds a code, since the command and the window each have their own words."""

    def __init__(self, refusal: Refusal, line: int | None = None, detail: str = "") -> None:
        super().__init__(refusal, line, detail)
        self.refusal, self.line, self.detail = refusal, line, detail
