"""Picks the next card in classic with another total, so that calls come often enough."""

from halli_qt.rules import old_steering
from halli_qt.rules.cards import Card
from halli_qt.rules.setup import Setup
from halli_qt.rules.table import Table


def next_card(setup: Setup, table: Table) -> Card:
    """Return a card of the draw pile whose turn it is."""
    if setup.options.has_printed_sum:
        return table.draw[table.turn][0]
    return old_steering.pick(setup, table)
