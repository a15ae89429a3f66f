"""A saved player, and the group that they belong to."""

from dataclasses import dataclass

OLDEST = 120
LONGEST_NAME = 60


@dataclass(frozen=True, slots=True)
class Pupil:
    id: str  # random and stable; records hold it
    name: str
    avatar: str
    age: int | None = None
    handicap_ms: int = 0
    absent: bool = False  # lapses by itself: see `ClassStore`


@dataclass(frozen=True, slots=True)
class Group:
    id: str
    name: str
