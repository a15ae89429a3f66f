"""A saved player, and the groups that they belong to."""

import time
from dataclasses import dataclass, field, replace
from datetime import date
from typing import NamedTuple

from halli_qt.storage.convert import Duration, Json

OLDEST = 120
LONGEST_NAME = 60
LONGEST_CLASS = 40
LONGEST_COMMENT = 600


def today() -> date:
    return date.fromtimestamp(time.time())


def age_on(day: date, born: date | None) -> int | None:
    if born is None:
        return None
    return max(0, day.year - born.year - ((day.month, day.day) < (born.month, born.day)))


def latest_birth_date(age: int | None) -> date | None:
    """Stands in for an unknown birth date, so that the age goes up a year after it was given."""
    if age is None:
        return None
    now = today()
    day = 28 if (now.month, now.day) == (2, 29) else now.day
    return date(now.year - min(max(age, 0), OLDEST), now.month, day)


@dataclass(frozen=True, slots=True)
class Pupil:
    id: str  # random and stable; records hold it
    name: str
    avatar: str
    age: int | None = None
    handicap_ms: int = 0
    absent: bool = False  # lapses by itself: see `ClassStore`
    school_class: str = ""  # or level, as written: MS, CP, 3a
    more_time: bool = False  # in every activity, as for a child who plays with one switch
    comment: str = ""  # the teacher's, for the parents' page
    discarded: frozenset[str] = frozenset()  # records' file names, and practice rounds' keys
    born: date | None = field(default=None, compare=False)  # or `latest_birth_date`
    read_on: date = field(default_factory=today, compare=False)  # the day that `age` is for

    def with_birth_date(self, born: date) -> "Pupil":
        return replace(self, born=born, age=age_on(self.read_on, born))


class NewPupil(NamedTuple):
    name: str
    avatar: str
    age: int | None = None
    school_class: str = ""
    born: date | None = None  # if given, the age follows from it


@dataclass(frozen=True, slots=True)
class StoredRow:
    """Something in the classes' database."""

    id: str
    # When each field was last changed, so that two computers' copies can be merged.
    changed: dict[str, Duration] = field(default_factory=dict, compare=False, kw_only=True)


@dataclass(frozen=True, slots=True)
class Group(StoredRow):
    """A class, or a party's guests."""

    name: str
    archived: bool = False
    relay_teams: tuple[tuple[str, ...], ...] = ()  # pupils' ids; a team keeps its number
    set_up: Json = field(default_factory=dict, compare=False)


@dataclass(frozen=True, slots=True)
class SmallGroup(StoredRow):
    """Some children of a class. A child can be in several."""

    group_id: str
    name: str  # empty once it is deleted
    members: tuple[str, ...] = ()
