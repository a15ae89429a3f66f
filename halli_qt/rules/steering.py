"""Picks the next card when making a number, and in a workshop, so that calls come often.

No shuffle does that, and a stacked deck would not last, since who wins a round decides the order
of all later cards. Records name each card that was turned, so this can be tuned freely.
"""

from random import Random

from halli_qt.rules.cards import Card
from halli_qt.rules.engine import pile_too_many
from halli_qt.rules.reading import Reading, Visible
from halli_qt.rules.setup import Setup
from halli_qt.rules.table import Table

_FIRST_CALL = 3  # the number of that card in its round
# The odds of a call on that card and on each after it. Ringing blind on any one of them takes
# about an eighth of the cards, which loses to paying attention.
_CALLS = (0.24, 0.24, 0.25, 0.27, 0.3, 0.35, 0.42, 0.62)
_CALLS_ON_SHARED_PILES = 0.24  # they keep no covered cards to count
_NEAR_MISSES = 0.25  # of the other cards, so that a rough guess at the sum is not enough


def next_card(setup: Setup, table: Table) -> Card:
    """Return the highest card that suits, of the draw pile whose turn it is."""
    seat, pile = table.turn, table.draw[table.turn]
    if setup.options.has_printed_sum and not setup.calls_often:
        return pile[0]
    lots = Random(" ".join(map(str, (setup.seed, *table.visible, *pile))))
    number = sum(map(len, (*table.face_up, table.under_bell))) + 1
    shown = {card: _after_flip(setup, table.visible, seat, card) for card in pile}

    def read(visible: Visible) -> Reading:
        return setup.game.read(visible, setup.options)

    calling = [card for card in shown if read(shown[card]).calls]
    if calling and lots.random() < _odds_of_a_call(setup, number):
        return calling[0]
    quiet = [card for card in shown if card not in calling]
    if lots.random() < _NEAR_MISSES:
        quiet.sort(key=lambda card: not read(shown[card]).is_trap)
    after = next((one for one in table.clockwise_from(seat)[1:] if table.draw[one]), seat)
    answers = set(table.draw[after])
    for card in quiet:  # the next player should be able to complete it
        if any(read(_after_flip(setup, shown[card], after, one)).calls for one in answers):
            return card
    return (quiet or calling)[0]


def _odds_of_a_call(setup: Setup, number: int) -> float:
    if not setup.mode.own_piles:
        return _CALLS_ON_SHARED_PILES if number > 1 else 0
    if number < _FIRST_CALL:
        return 0
    return _CALLS[min(number - _FIRST_CALL, len(_CALLS) - 1)]


def _after_flip(setup: Setup, visible: Visible, seat: int, card: Card) -> Visible:
    shown = [*visible[:seat], card, *visible[seat + 1 :]]
    if (oldest := pile_too_many(setup, shown, seat)) is not None:
        shown[oldest] = None
    return tuple(shown)
