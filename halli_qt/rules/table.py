"""Where every card lies."""

from collections.abc import Iterable
from enum import Enum, auto
from typing import NamedTuple, Protocol

from halli_qt.rules.cards import Card
from halli_qt.rules.game import Game
from halli_qt.rules.options import Options
from halli_qt.rules.pile import Pile
from halli_qt.rules.reading import Visible

LONGEST_SEARCHED = 256  # only a set position has a longer pile, and a search would slow each flip


class Rules(Protocol):
    """The part of a `Setup` that moving cards depends on."""

    @property
    def game(self) -> Game: ...
    @property
    def options(self) -> Options: ...
    @property
    def seed(self) -> int: ...
    @property
    def steered(self) -> bool: ...


class Table(NamedTuple):
    draw: tuple[Pile, ...]  # top card first
    face_up: tuple[Pile, ...]  # oldest card first
    turn: int  # the pile that is turned next
    under_bell: Pile = ()
    out: frozenset[int] = frozenset()
    marked: frozenset[int] = frozenset()  # rang wrongly; see also `sleeping.sleepers`
    over: bool = False
    scores: tuple[int, ...] = ()  # each seat's points; empty where the players count their cards
    marks: tuple[int, ...] = ()  # beside the points: how many right rings each seat owes
    calls_passed: int = 0  # unrung, while someone slept

    @property
    def seats(self) -> range:
        return range(len(self.scores or self.draw))

    @property
    def still_in(self) -> list[int]:
        return [seat for seat in self.seats if seat not in self.out]

    @property
    def visible(self) -> Visible:
        return tuple([pile[-1] if pile else None for pile in self.face_up])

    @property
    def winners(self) -> list[int]:
        if not self.over:
            return []
        most = max(map(self.cards_of, self.still_in))
        return [seat for seat in self.still_in if self.cards_of(seat) == most]

    def cards_of(self, seat: int) -> int:
        """Return the count that decides games and dead heats: the seat's cards, or its points."""
        return self.scores[seat] if self.scores else len(self.draw[seat]) + len(self.face_up[seat])

    def clockwise_from(self, seat: int) -> list[int]:
        return [*range(seat, len(self.draw)), *range(seat)]

    def with_on_top(self, card: Card) -> "Table | None":
        """Bring a card to the top of the pile whose turn it is. Return None if it is not there."""
        pile = self.draw[self.turn]
        if pile[0] == card:
            return self
        rest = _without(pile, card)
        return None if rest is None else self._with_draw(self.turn, (card, *rest))

    def with_underneath(self, cards: Iterable[tuple[int, Card]]) -> "Table":
        """Move each card to the bottom of the draw pile with that number, if it is in it."""
        table = self
        for pile, card in cards:
            if (rest := _without(table.draw[pile], card)) is not None:
                table = table._with_draw(pile, (*rest, card))
        return table

    def _with_draw(self, number: int, pile: Pile) -> "Table":
        return self._replace(draw=(*self.draw[:number], pile, *self.draw[number + 1 :]))


def _without(pile: Pile, card: Card) -> list[Card] | None:
    if len(pile) > LONGEST_SEARCHED or card not in pile:
        return None
    rest = list(pile)
    rest.remove(card)
    return rest


class Area(Enum):
    DRAW = auto()
    FACE_UP = auto()
    BELL = auto()


class PileSpot(NamedTuple):
    area: Area
    seat: int = 0  # of no meaning under the bell


UNDER_BELL = PileSpot(Area.BELL)


class Move(NamedTuple):
    """Cards that go from the top of one pile to the bottom of another."""

    cards: Pile
    source: PileSpot
    target: PileSpot


class MovedTable(NamedTuple):
    """A table, and the moves that led to it."""

    table: Table
    moves: tuple[Move, ...] = ()
