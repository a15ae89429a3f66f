"""What the referee makes of events, each with its reason and the table it leaves."""

from enum import StrEnum
from typing import NamedTuple

from halli_qt.rules.cards import Card
from halli_qt.rules.reading import Reading
from halli_qt.rules.table import Move, Table


class Verdict(StrEnum):
    IGNORED = "ignored"
    EARLY = "early"
    WON = "won"
    FORGIVEN = "forgiven"
    WRONG = "wrong"
    UNDONE = "undone"


class Ring(NamedTuple):
    t: float
    seat: int
    verdict: Verdict


class DeadHeat(NamedTuple):
    seats: tuple[int, ...]
    by_lot: bool  # else by the players' counts


class Answer(NamedTuple):
    """One player's part in a won or wrong ring."""

    t: float  # the press
    seat: int
    verdict: Verdict
    place: int | None  # among the quick hands, from 0. Equal times share the better place.
    points: int  # what the player's cards or points changed by


class Flipped(NamedTuple):
    t: float
    seat: int
    card: Card
    table: Table
    moves: tuple[Move, ...]  # of a pile too many, or of all cards to the only player left


class Excused(NamedTuple):
    """An early or forgiven ring: nothing is won or lost."""

    t: float
    seat: int
    verdict: Verdict
    table: Table


class Decided(NamedTuple):
    """A won or wrong ring. Where several hands count, `t` and `seat` are those of the first."""

    t: float  # the press
    seat: int
    verdict: Verdict
    reading: Reading
    dead_heat: DeadHeat | None
    flip_t: float  # when the last card was flipped
    pause_end: float
    before: Table
    table: Table
    moves: tuple[Move, ...]
    answers: tuple[Answer, ...] = ()  # of every hand that counted, first to last


class Undone(NamedTuple):
    """A won or wrong ring was taken back, which every ruling begins with."""

    t: float
    decision: Decided
    pause_end: float
    table: Table


class Given(Decided):
    """The ring that was undone just before, as the host gave it to another seat."""

    __slots__ = ()


class Voided(Undone):
    """The host ruled that the ring was nobody's."""

    __slots__ = ()


class Stopped(NamedTuple):
    t: float
    table: Table


Outcome = Flipped | Excused | Decided | Undone | Stopped
