"""Picks the card that is turned next, so that calls come often where they should.

No shuffle does that, and a stacked deck would not last, since who wins a round decides the order
of all later cards. Records name each card that was turned, so tuning this changes no verdict.
"""

from collections.abc import Sequence
from random import Random

from halli_qt.rules.cards import Card
from halli_qt.rules.engine import pile_too_many
from halli_qt.rules.events import Act, Event
from halli_qt.rules.outcomes import Decided, Flipped, Outcome, Verdict
from halli_qt.rules.reading import Reading, Visible
from halli_qt.rules.setup import Setup
from halli_qt.rules.table import LONGEST_SEARCHED, Table

# In the show, each card calls with the same chance, so that counting cards tells nothing. Only a
# long wait raises it. These are set by tests/benchmarks/show_rounds.py.
_CHANCE = 0.46
_CHANCE_ALONE = 0.15  # for a card on empty piles, which few cards can call on
_OVERDUE_MS, _CERTAIN_MS = 12_000, 14_500  # since the last call
_MAY_BLOCK_UNTIL_MS = 6500  # a veto can keep calls away for three more cards
_LATELY = 16  # flips and rings

# When making a number, and in a workshop, these are the odds of a call on each card of a round.
# Ringing blind on any one of them takes about an eighth of the cards, which loses to attention.
_CALLS = (0, 0, 0.24, 0.24, 0.25, 0.27, 0.3, 0.35, 0.42, 0.62)
_CALLS_ON_SHARED_PILES = (0, 0.24)  # they keep no covered cards to count
_NEAR_MISSES = 0.25  # of the other cards, so that a rough guess at the sum is not enough


def next_card(setup: Setup, outcomes: Sequence[Outcome], t: float) -> Card:
    """Return a card of the pile whose turn it is after these outcomes, to be shown at `t`."""
    table = outcomes[-1].table if outcomes else setup.opening_table
    pile = table.draw[table.turn]
    if setup.steered or len(pile) > LONGEST_SEARCHED:
        return pile[0]
    if setup.calls_often and not setup.mode.own_piles:
        return _pick_for_show(setup, table, outcomes, t)
    return highest_that_suits(setup, table)


def next_flip(setup: Setup, outcomes: Sequence[Outcome], t: float) -> Event:
    """Return the flip that the app would record at `t`."""
    table = outcomes[-1].table if outcomes else setup.opening_table
    return Event(t, Act.FLIP, table.turn, next_card(setup, outcomes, t))


def highest_that_suits(setup: Setup, table: Table) -> Card:
    """Return a card of the pile whose turn it is, by how far the round has got."""
    pile = table.draw[table.turn]
    if setup.options.has_printed_sum and not setup.calls_often:
        return pile[0]
    lots = Random(" ".join(map(str, (setup.seed, *table.visible, *pile))))
    turned = sum(map(len, (*table.face_up, table.under_bell)))
    odds = _CALLS if setup.mode.own_piles else _CALLS_ON_SHARED_PILES
    choice = _Choice(setup, table, pile)
    if choice.calling and lots.random() < odds[min(turned, len(odds) - 1)]:
        return choice.calling[0]
    if lots.random() < _NEAR_MISSES:
        choice.quiet.sort(key=lambda card: not choice.readings[card].is_trap)
    return choice.leading_to_a_call()


def _pick_for_show(setup: Setup, table: Table, outcomes: Sequence[Outcome], t: float) -> Card:
    lots, pile = Random(f"dealer {setup.seed} {len(outcomes)}"), table.draw[table.turn]
    choice = _Choice(setup, table, lots.sample(pile, len(pile)))
    waited_ms = _waited_ms(setup, outcomes, t)
    chance = _CHANCE if any(table.face_up) else _CHANCE_ALONE
    overdue = max(0, waited_ms - _OVERDUE_MS) / (_CERTAIN_MS - _OVERDUE_MS)
    if lots.random() < chance + (1 - chance) * overdue and choice.calling:
        return choice.calling[0]
    # Each wrong ring holds the cards up, so a veto would last too long while someone guesses.
    lately = [one.verdict for one in outcomes[-_LATELY:] if isinstance(one, Decided)]
    may_block = waited_ms < _MAY_BLOCK_UNTIL_MS and Verdict.WRONG not in lately
    if choice.quiet and any(table.face_up) and may_block:
        return choice.quiet[0]
    return choice.leading_to_a_call()


def _waited_ms(setup: Setup, outcomes: Sequence[Outcome], t: float) -> float:
    """Return the time since the last card that called, or else since the first card."""
    since = t
    for outcome in reversed(outcomes):
        if isinstance(outcome, Flipped):
            since = outcome.t
            if setup.game.read(outcome.table.visible, setup.options).calls:
                break
    return t - since


class _Choice:
    """The cards that could be turned next, sorted into those that would call and the rest."""

    def __init__(self, setup: Setup, table: Table, cards: Sequence[Card]) -> None:
        self._setup, self._table = setup, table
        visible = table.visible
        self._shown = {card: self._flip(visible, table.turn, card) for card in dict.fromkeys(cards)}
        self.readings = {card: self._read(shown) for card, shown in self._shown.items()}
        self.calling = [card for card, reading in self.readings.items() if reading.calls]
        self.quiet = [card for card in self.readings if card not in self.calling]

    def leading_to_a_call(self) -> Card:
        """Return the first quiet card that the next pile can complete, or else any card."""
        table = self._table
        piles = (one for one in table.clockwise_from(table.turn)[1:] if table.draw[one])
        after = next(piles, table.turn)
        answers = set(table.draw[after])
        for card in self.quiet:
            if any(self._read(self._flip(self._shown[card], after, one)).calls for one in answers):
                return card
        return (self.quiet or self.calling)[0]

    def _read(self, visible: Visible) -> Reading:
        return self._setup.game.read(visible, self._setup.options)

    def _flip(self, visible: Visible, pile: int, card: Card) -> Visible:
        shown = [*visible[:pile], card, *visible[pile + 1 :]]
        if (oldest := pile_too_many(self._setup, shown, pile)) is not None:
            shown[oldest] = None
        return tuple(shown)
