"""Picks the card that is turned next. The record names it, so tuning this changes no verdict."""

from collections.abc import Sequence

from halli_qt.rules import steering
from halli_qt.rules.cards import Card
from halli_qt.rules.events import Act, Event
from halli_qt.rules.outcomes import Outcome
from halli_qt.rules.setup import Setup
from halli_qt.rules.table import LONGEST_SEARCHED


def next_card(setup: Setup, outcomes: Sequence[Outcome], _t: float) -> Card:
    """Return a card of the pile whose turn it is after these outcomes."""
    table = outcomes[-1].table if outcomes else setup.opening_table
    pile = table.draw[table.turn]
    if setup.steered or len(pile) > LONGEST_SEARCHED:
        return pile[0]
    return steering.next_card(setup, table)


def next_flip(setup: Setup, outcomes: Sequence[Outcome], t: float) -> Event:
    """Return the flip that the app would record at `t`."""
    table = outcomes[-1].table if outcomes else setup.opening_table
    return Event(t, Act.FLIP, table.turn, next_card(setup, outcomes, t))
