"""What happens in a game, as its record holds it."""

from enum import IntEnum
from typing import NamedTuple


class Act(IntEnum):
    """In the order in which events of one time are taken."""

    RING = 0
    FLIP = 1
    UNDO = 2
    STOP = 3


class Event(NamedTuple):
    t: float  # milliseconds of game time
    act: Act
    seat: int = 0  # of no meaning for an undo or a stop


def micros(ms: float) -> int:
    """Times are compared in whole microseconds."""
    try:
        return round(ms * 1000)
    except OverflowError:
        return int(ms) * 1000


def millis(us: int) -> float:
    try:
        return us / 1000
    except OverflowError:
        return us // 1000
