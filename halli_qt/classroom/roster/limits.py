"""What is refused, and why."""

from enum import Enum, auto

MOST_BYTES = 5_000_000
MOST_NAMES = 2000
MOST_ROWS = 3 * MOST_NAMES  # filled ones; some exports give a row to each parent
# Of the reading process. With its start and its caller, that stays under 5 s and 500 MB.
MOST_SECONDS = 3.0
MOST_MEMORY = 350_000_000


class Refusal(Enum):
    UNREADABLE = auto()
    TOO_LARGE = auto()
    TOO_LARGE_UNPACKED = auto()
    TOO_MANY = auto()
    TOO_HEAVY = auto()  # in time or memory
    OTHER_FORMAT = auto()
    OTHER_ENCODING = auto()
    PASSWORD = auto()
    DAMAGED = auto()
    NO_NAMES = auto()
    NO_LIBRARY = auto()  # python-calamine has no build for the newest Python
    NO_READER = auto()  # the process did not start


class RosterError(Exception):
    """Holds a code, since the command and the window each have their own words."""

    def __init__(self, refusal: Refusal, line: int | None = None, detail: str = "") -> None:
        super().__init__(refusal, line, detail)
        self.refusal, self.line, self.detail = refusal, line, detail
