"""Deals a game that goes on from the cards of the one before."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from halli_qt.rules.dealer import highest_that_suits
from halli_qt.rules.pile import Pile
from halli_qt.rules.setup import Setup
from halli_qt.rules.table import Table

_FEWEST_CARDS = 4  # with fewer a pile would run out within a round
_MOST_SHUFFLES = 50


def kept_piles(table: Table, seats: Sequence[int]) -> tuple[Pile, ...] | None:
    """Each takes back their face-up cards, and the rest are shared. None if a deal is due."""
    piles = [[*table.draw[seat], *table.face_up[seat]] for seat in seats]
    gone = [seat for seat in table.seats if seat not in seats]
    spare = [card for seat in gone for card in (*table.draw[seat], *table.face_up[seat])]
    fewest_first = sorted(piles, key=len)
    for number, card in enumerate([*spare, *table.under_bell]):
        fewest_first[number % len(piles)].append(card)
    return tuple(map(tuple, piles)) if min(map(len, piles)) >= _FEWEST_CARDS else None


def with_a_call(setup: Setup, within_cards: int) -> Setup:
    """Shuffles each pile, so that a short turn does not pass with nothing to ring for."""
    random = Random(setup.seed)
    for _ in range(_MOST_SHUFFLES):
        setup = replace(setup, piles=_shuffled(setup, random))
        table = setup.opening_table
        for _ in range(within_cards):
            ready = table.with_on_top(highest_that_suits(setup, table)) or table
            table = setup.mode.flip(setup, ready).table
            if table.over:
                break
            if setup.game.read(table.visible, setup.options).calls:
                return setup
    return setup


def _shuffled(setup: Setup, random: Random) -> tuple[Pile, ...]:
    if setup.options.has_printed_sum:
        return tuple(tuple(random.sample(list(pile), len(pile))) for pile in setup.piles)
    # Only the counts are kept: else one team could come to hold all the fives that ten needs.
    cards = [card for pile in setup.piles for card in pile]
    random.shuffle(cards)
    return tuple(tuple(cards.pop() for _ in pile) for pile in setup.piles)
