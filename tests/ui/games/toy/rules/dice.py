"""A toy game's rules, as they would stand in `rules/games/`: ring for two dice that make seven."""

from dataclasses import dataclass
from itertools import combinations

from halli_qt.rules.cards import Card, ForeignCardError
from halli_qt.rules.game import Game, Penalty
from halli_qt.rules.options import Ending, Options
from halli_qt.rules.reading import NOTHING, Reading, Reason, Topic

OPPOSITE = Reason("opposite", calls=True)
DOUBLE = Reason("double", calls=False)


@dataclass(frozen=True)
class Die(Card):
    pips: int

    def __str__(self):
        return f"die-{self.pips}"


DICE = {str(Die(pips)): Die(pips) for pips in range(1, 7)}


def card(name, _options):
    if name not in DICE:
        raise ForeignCardError(name)
    return DICE[name]


def read(visible, _options):
    reading, shown = NOTHING, [(seat, die.pips) for seat, die in enumerate(visible) if die]
    for (a, one), (b, other) in combinations(shown, 2):
        if one + other == 7:
            return Reading(OPPOSITE, Topic("opposites", str(min(one, other))), (a, b))
        if one == other:
            reading = Reading(DOUBLE, Topic("opposites"), (a, b))
    return reading


DECK = tuple(DICE.values()) * 8
GAME = Game("dice", 8, 5, DECK, card, read, Penalty.PAY_EACH, Options(Ending.FIRST_OUT))
