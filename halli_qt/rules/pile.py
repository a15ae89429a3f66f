"""Piles never change, so every table of a game can be kept, for rulings and for looking back.

A real deck's piles are tuples. A set position may hold any number of cards, and copying such a
pile at each flip would make a replay's time and memory grow with the square of its length.
"""

from collections.abc import Iterator, Sequence
from typing import overload

from halli_qt.rules.cards import Card

Pile = Sequence[Card]
_LONGEST_COPIED = 128


def without_first(pile: Pile) -> Pile:
    if type(pile) is tuple and len(pile) <= _LONGEST_COPIED:
        return pile[1:]
    return _shared(pile)[1:]


def extended(pile: Pile, cards: Pile) -> Pile:
    if type(pile) is tuple and len(pile) <= _LONGEST_COPIED:
        return pile + tuple(cards)
    return _shared(pile).extended(cards)


def _shared(pile: Pile) -> "_SharedPile":
    return pile if isinstance(pile, _SharedPile) else _SharedPile(list(pile), range(len(pile)))


class _SharedPile(Sequence[Card]):
    """A stretch of a list that only ever grows at its end."""

    __slots__ = ("_cards", "_stretch")

    def __init__(self, cards: list[Card], stretch: range) -> None:
        self._cards, self._stretch = cards, stretch

    def extended(self, more: Pile) -> "_SharedPile":
        start, end, added = self._stretch.start, self._stretch.stop, list(more)
        if end == len(self._cards):
            self._cards += added
        elif self._cards[end : end + len(added)] != added:  # a ruling has led somewhere else
            return _shared([*self, *added])
        return _SharedPile(self._cards, range(start, end + len(added)))

    def __len__(self) -> int:
        return len(self._stretch)

    def __iter__(self) -> Iterator[Card]:
        return map(self._cards.__getitem__, self._stretch)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Sequence) and tuple(self) == tuple(other)

    @overload
    def __getitem__(self, index: int) -> Card: ...
    @overload
    def __getitem__(self, index: slice) -> Pile: ...
    def __getitem__(self, index: int | slice) -> Card | Pile:
        if isinstance(index, slice):
            return _SharedPile(self._cards, self._stretch[index])
        return self._cards[self._stretch[index]]
