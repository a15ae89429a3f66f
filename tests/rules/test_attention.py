"""A few games of what tests/benchmarks/attention.py measures."""

import pytest

from halli_qt.rules.bots import Level
from halli_qt.rules.games import GAMES, JUNIOR
from halli_qt.rules.options import Severity
from tests.support.blind_play import BLIND, against_honest_bots

WAYS = ("hammering every 1000 ms", "every card", "every 3 cards", "once a round, on card 4")


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
@pytest.mark.slow(sample_every=3)
def test_ringing_blind_loses_and_costs_the_others_little(game):
    honest = against_honest_bots(game, Level.AGE_4, 20)
    assert honest.asleep < 0.15
    for way in (*WAYS, "at random, on 25% of cards"):
        blind = against_honest_bots(game, BLIND[way], 20)
        assert blind.won <= 0.12, way
        assert blind.cards_a_minute > 0.9 * honest.cards_a_minute, way


def test_with_no_penalty_hammering_always_wins():
    assert against_honest_bots(JUNIOR, BLIND[WAYS[0]], 5, Severity.NONE).won == 1
