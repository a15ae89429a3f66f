"""A game's record: what happened, never the verdicts."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any

from halli_qt.rules.bots import Level
from halli_qt.rules.events import Act, Event
from halli_qt.rules.modes.table import TABLE
from halli_qt.rules.race import Hand
from halli_qt.rules.setup import Setup

FORMAT = 3
MOST_BYTES = 20_000_000
DEFAULT_TIME_LIMIT_MS = TABLE.time_limit_ms


class FlipMode(StrEnum):
    AUTO = "auto"
    PLAYERS = "players"
    HOST = "host"


@dataclass(frozen=True, slots=True)
class Pacing:
    """How a game is run and shown. None of it changes a verdict."""

    pace_ms: float
    flip_mode: FlipMode = FlipMode.AUTO
    time_limit_ms: float | None = DEFAULT_TIME_LIMIT_MS
    lively: bool = False  # varies, and quickens as the pot grows
    little_ones: bool = False  # it is shown gently, with no figures or hurry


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
    ranked: bool = True  # whether the app may say who won
    hosted: bool = True  # with no adult there, players may have walked away

    @property
    def for_little_ones(self) -> bool:
        return self.pacing.little_ones


@dataclass(frozen=True, slots=True)
class Suspension:
    t: float
    cause: str


@dataclass(frozen=True, slots=True)
class Muting:
    """The host turned a seat's bell off or on. Its presses meanwhile are no events."""

    t: float
    seat: int
    muted: bool


@dataclass(frozen=True, slots=True)
class LatePress:
    """A press that arrived when the room had moved on. It is no event, so it has no verdict."""

    t: float
    seat: int


@dataclass(frozen=True, slots=True)
class Shown:
    """The verdict of a hold was on screen at this time."""

    t: float
    shown: bool = True


Note = Suspension | Muting | LatePress | Shown
# The keys of each note's line, in the order of its fields. No note changes a verdict.
NOTE_KEYS: dict[type[Note], tuple[str, ...]] = {
    Suspension: ("t", "suspend"),
    Muting: ("t", "bell", "muted"),
    LatePress: ("t", "late"),
    Shown: ("t", "shown"),
}


@dataclass(slots=True)
class Record:
    header: Header
    events: list[Event] = field(default_factory=list)
    suspensions: list[Suspension] = field(default_factory=list)
    cut_line: int | None = None  # the number of a last line that a crash cut short
    mutings: list[Muting] = field(default_factory=list)
    late_presses: list[LatePress] = field(default_factory=list)
    shown: list[Shown] = field(default_factory=list)

    @property
    def entries(self) -> dict[type, list[Any]]:
        """The list that each kind of line belongs in."""
        lists = self.events, self.suspensions, self.mutings, self.late_presses, self.shown
        return dict(zip((Event, *NOTE_KEYS), lists, strict=True))


def muted_seats(record: Record) -> set[int]:
    latest = {one.seat: one.muted for one in record.mutings}
    return {seat for seat, muted in latest.items() if muted}


def resolutions(header: Header, race: Sequence[Hand], events: Iterable[Event]) -> list[float]:
    """Return the finest margin that each seat's bell could tell between the first two hands."""
    rings = {(hand.t, Act.RING, hand.seat) for hand in race[:2]}
    doubt_ms = sum({one[:3]: one.doubt_ms for one in events if one[:3] in rings}.values())
    return [max(player.resolution_ms, doubt_ms) for player in header.players]
