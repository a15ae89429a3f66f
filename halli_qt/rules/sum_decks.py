"""Classic's decks for other totals. The printed one has no two fives that could make ten."""

from collections.abc import Mapping
from functools import cache
from typing import TypeVar

from halli_qt.rules.cards import MOST_OF_A_FRUIT, Fruit, FruitCard

BLANK = FruitCard(())  # counts as nought
ONLY_FRUIT = Fruit.BANANA
_CARDS = 56
_CARDS_SUMMED = 2.6  # in a usual call with all fruits
_MOST_SUMMED = 5  # with one fruit
_SMALLEST_MEAN, _LARGEST_MEAN = 1.8, 4.3  # beyond these, nearly all cards would be alike
_TILTS = [1.05**step for step in range(-40, 41)]  # how much commoner each next number is

_Key = TypeVar("_Key")


@cache
def sum_deck(total: int, one_fruit: bool, piles: int) -> tuple[FruitCard, ...]:
    """Many piles of a single fruit would always show too much, so that deck has blank cards."""
    mean = min(_LARGEST_MEAN, total / min(piles, _MOST_SUMMED if one_fruit else _CARDS_SUMMED))
    least = 0 if one_fruit and mean < _SMALLEST_MEAN else 1
    if least:
        mean = max(mean, _SMALLEST_MEAN)
    weights = min(
        ({n: tilt**n for n in range(least, MOST_OF_A_FRUIT + 1)} for tilt in _TILTS),
        key=lambda one: abs(
            sum(n * weight for n, weight in one.items()) / sum(one.values()) - mean
        ),
    )
    fruits = [ONLY_FRUIT] if one_fruit else list(Fruit)
    return tuple(
        FruitCard(((fruit, number),)) if number else BLANK
        for fruit in fruits
        for number, copies in _shared_out(_CARDS // len(fruits), weights).items()
        for _ in range(copies)
    )


def _shared_out(count: int, weights: Mapping[_Key, float]) -> dict[_Key, int]:
    shares = dict.fromkeys(weights, 0)
    for _ in range(count):
        shares[max(weights, key=lambda key: weights[key] / (shares[key] + 0.5))] += 1
    return shares
