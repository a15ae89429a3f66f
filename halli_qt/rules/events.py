"""What happens in a game, as its record holds it."""

from enum import IntEnum
from typing import NamedTuple

from halli_qt.rules.cards import Card


class Act(IntEnum):
    """Events of one time are taken in this order."""

    RING = 0
    FLIP = 1
    UNDO = 2  # only in records of formats 1 and 2
    STOP = 3
    GIVE = 4  # the host rules that a ring was this seat's
    VOID = 5  # the host rules that it was nobody's, and nobody may ring for those cards again


class Event(NamedTuple):
    t: float  # milliseconds of game time
    act: Act
    seat: int = 0  # for a flip, the pile; of no meaning for an undo, a stop or a void
    card: Card | None = None  # the one that a flip turned; None for the top one
    about: float | None = None  # the time of the press that is ruled on; None for the last ring
    doubt_ms: float = 0  # how far off a ring's time can be; it changes no verdict


def micros(ms: float) -> int:
    """Convert to whole microseconds, in which all times are compared."""
    try:
        return round(ms * 1000)
    except OverflowError:
        return int(ms) * 1000


def millis(us: int) -> float:
    try:
        return us / 1000
    except OverflowError:
        return us // 1000
