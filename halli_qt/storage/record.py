"""A game's record: what happened, never the verdicts."""

from dataclasses import dataclass, field
from enum import StrEnum

from halli_qt.rules.bots import Level
from halli_qt.rules.events import Event
from halli_qt.rules.setup import Setup

FORMAT = 1
MOST_BYTES = 20_000_000
DEFAULT_TIME_LIMIT_MS = 15 * 60_000


class FlipMode(StrEnum):
    AUTO = "auto"
    PLAYERS = "players"
    HOST = "host"


@dataclass(frozen=True, slots=True)
class Pacing:
    pace_ms: float
    flip_mode: FlipMode = FlipMode.AUTO
    time_limit_ms: float | None = DEFAULT_TIME_LIMIT_MS


@dataclass(frozen=True, slots=True)
class Player:
    """Who sits at a seat: a person, a team or a bot."""

    name: str
    avatar: str = ""
    ids: tuple[str, ...] = ()  # stable, where names change and repeat
    bot: Level | None = None
    bell: str | None = None  # its kind
    resolution_ms: float = 0


@dataclass(frozen=True, slots=True)
class Header:
    setup: Setup
    players: tuple[Player, ...]
    pacing: Pacing
    date: str = ""  # ISO 8601


@dataclass(frozen=True, slots=True)
class Suspension:
    t: float
    cause: str


@dataclass(slots=True)
class Record:
    header: Header
    events: list[Event] = field(default_factory=list)
    suspensions: list[Suspension] = field(default_factory=list)
    cut_line: int | None = None  # the number of a last line that a crash cut short
