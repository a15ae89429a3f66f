"""What the visible cards say, and why."""

from enum import StrEnum
from typing import NamedTuple

from halli_qt.rules.cards import Card, Fruit

Visible = tuple[Card | None, ...]  # the top face-up card of each seat


class Reason(StrEnum):
    PAIR = "pair"
    PIG = "pig"
    MONKEY = "monkey"
    ELEPHANT = "elephant"
    FIVE = "five"

    VETO = "veto"
    SAD_CLOWN = "sad-clown"
    WRONG_SUM = "wrong-sum"
    NOTHING = "nothing"


_CALLING = frozenset({Reason.PAIR, Reason.PIG, Reason.MONKEY, Reason.ELEPHANT, Reason.FIVE})


class Reading(NamedTuple):
    reason: Reason
    seats: tuple[int, ...] = ()  # the cards that call for a ring, or only seem to
    spoilers: tuple[int, ...] = ()  # the sad clowns, or the fruit that vetoes
    fruit: Fruit | None = None  # the one that is summed, or that vetoes
    total: int = 0  # its sum
    also: tuple[int, ...] = ()  # other cards that call for a ring, for a reason of their own

    @property
    def calls(self) -> bool:
        return self.reason in _CALLING


NOTHING = Reading(Reason.NOTHING)


def seats_showing(card: Card, visible: Visible) -> tuple[int, ...]:
    return tuple(seat for seat, shown in enumerate(visible) if shown == card)
