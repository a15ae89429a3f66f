"""What a card is, and the fruit and animal cards that any game may use."""

from dataclasses import dataclass
from enum import StrEnum
from functools import lru_cache

MOST_OF_A_FRUIT = 5


class Card:
    """The base of every kind of card. Cards are hashable, and `str` gives their name in records."""

    __slots__ = ()

    def __lt__(self, other: object) -> bool:
        return str(self) < str(other)


class ForeignCardError(ValueError):
    """A game has no card of this name, or has it only with the option that it `needs`."""

    def __init__(self, name: str, needs: str = "") -> None:
        super().__init__(f"unknown card {name[:60]!r}" + (needs and f": it needs {needs}"))
        self.needs = needs


class Fruit(StrEnum):
    BANANA = "banana"
    LEMON = "lemon"
    PLUM = "plum"
    STRAWBERRY = "strawberry"


class Animal(Card, StrEnum):
    MONKEY = "monkey"
    ELEPHANT = "elephant"
    PIG = "pig"


@dataclass(frozen=True, slots=True)
class FruitCard(Card):
    fruits: tuple[tuple[Fruit, int], ...]  # sorted, so that identical cards are equal

    @property
    def number(self) -> int:
        return sum(number for _, number in self.fruits)

    def number_of(self, fruit: Fruit) -> int:
        for kind, number in self.fruits:
            if kind is fruit:
                return number
        return 0

    def __str__(self) -> str:
        return "+".join(f"{kind}{number}" for kind, number in self.fruits) or "blank"


_FRUIT_PARTS = {
    f"{fruit}{number}": (fruit, number)
    for fruit in Fruit
    for number in range(1, MOST_OF_A_FRUIT + 1)
}


@lru_cache(maxsize=2048)
def fruit_card(name: str) -> FruitCard:
    """Return the card that a name such as "banana2+lemon1" stands for, or raise ValueError."""
    try:
        parts = [_FRUIT_PARTS[part] for part in name.split("+")]
    except KeyError:
        raise ForeignCardError(name) from None
    if len(dict(parts)) < len(parts):
        raise ValueError(f"the card {name[:60]!r} names a fruit twice")
    return FruitCard(tuple(sorted(parts)))
