"""Picks the card that is turned next. The record names it, so tuning this changes no verdict."""

from collections.abc import Sequence
from random import Random

from halli_qt.rules import steering
from halli_qt.rules.cards import Card
from halli_qt.rules.events import Act, Event
from halli_qt.rules.outcomes import Decided, Flipped, Outcome, Verdict
from halli_qt.rules.setup import Setup
from halli_qt.rules.table import LONGEST_SEARCHED, Table

# Where calls come often, each card calls with the same chance, so that counting cards tells
# nothing. Only a long wait raises it. These are set by tests/benchmarks/show_rounds.py.
_CHANCE = 0.46
_CHANCE_ALONE = 0.15  # for a card on empty piles, which few cards can call on
_OVERDUE_MS, _CERTAIN_MS = 12_000, 14_500  # since the last call
_MAY_BLOCK_UNTIL_MS = 6500  # a veto can keep calls away for three more cards
_LATELY = 16  # flips and rings


def next_card(setup: Setup, outcomes: Sequence[Outcome], t: float) -> Card:
    """Return a card of the pile whose turn it is after these outcomes, to be shown at `t`."""
    table = outcomes[-1].table if outcomes else setup.opening_table
    pile = table.draw[table.turn]
    if setup.steered or len(pile) > LONGEST_SEARCHED:
        return pile[0]
    if setup.calls_often and not setup.mode.own_piles:
        random = Random(f"dealer {setup.seed} {len(outcomes)}")
        waited_ms = _waited_ms(setup, outcomes, t)
        # Each wrong ring holds the cards up, so a veto would last too long while someone guesses.
        lately = [one.verdict for one in outcomes[-_LATELY:] if isinstance(one, Decided)]
        may_block = waited_ms < _MAY_BLOCK_UNTIL_MS and Verdict.WRONG not in lately
        return _pick_by_lot(setup, table, waited_ms, may_block, random)
    return steering.next_card(setup, table)


def next_flip(setup: Setup, outcomes: Sequence[Outcome], t: float) -> Event:
    """Return the flip that the app would record at `t`."""
    table = outcomes[-1].table if outcomes else setup.opening_table
    return Event(t, Act.FLIP, table.turn, next_card(setup, outcomes, t))


def _waited_ms(setup: Setup, outcomes: Sequence[Outcome], t: float) -> float:
    """Return the time since the last card that called, or else since the first card."""
    since = t
    for outcome in reversed(outcomes):
        if isinstance(outcome, Flipped):
            since = outcome.t
            if _calls(setup, outcome.table):
                break
    return t - since


def _pick_by_lot(
    setup: Setup, table: Table, waited_ms: float, may_block: bool, random: Random
) -> Card:
    pile = table.draw[table.turn]
    cards = list(dict.fromkeys(random.sample(pile, len(pile))))
    chance = _CHANCE if any(table.face_up) else _CHANCE_ALONE
    overdue = max(0, waited_ms - _OVERDUE_MS) / (_CERTAIN_MS - _OVERDUE_MS)
    wants_call = random.random() < chance + (1 - chance) * overdue
    calling = [card for card in cards if _calls(setup, _after(setup, table, card))]
    if wants_call and calling:
        return calling[0]
    quiet = [card for card in cards if card not in calling] or cards
    if any(table.face_up) and may_block:
        return quiet[0]
    return next((card for card in quiet if _can_call(setup, _after(setup, table, card))), quiet[0])


def _can_call(setup: Setup, table: Table) -> bool:
    return any(_calls(setup, _after(setup, table, card)) for card in set(table.draw[table.turn]))


def _after(setup: Setup, table: Table, card: Card) -> Table:
    return setup.mode.flip(setup, table.with_on_top(card) or table).table


def _calls(setup: Setup, table: Table) -> bool:
    return setup.game.read(table.visible, setup.options).calls
