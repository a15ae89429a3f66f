from collections import Counter
from statistics import median

import pytest

from halli_qt.flow.show_rounds import ROUNDS
from halli_qt.rules.outcomes import Decided, Flipped
from tests.support.show_rounds import CHEATS, cheats_share, gaps_s, played, simulated


@pytest.mark.slow
def test_calls_come_often_and_the_last_round_is_worth_double(headless):
    host, gaps, best = headless(), [], []
    for number in range(len(ROUNDS)):
        match = played(host, number, seed=number)
        outcomes = match.referee.outcomes
        assert 150_000 < match.clock.now() < 175_000
        assert (host.recorded().header, host.replayed().table) == (match.header, host.table)
        gaps += gaps_s(match.header.setup, outcomes)
        best.append(max(one.answers[0].points for one in outcomes if isinstance(one, Decided)))
    assert (median(gaps) <= 8, max(gaps) <= 20, best) == (True, True, [10, 10, 20])


@pytest.mark.parametrize("number", range(len(ROUNDS)))
def test_a_hammerer_cannot_keep_the_calls_away(number):
    referee = simulated(number, 0, CHEATS["hammering every 150 ms"])
    assert max(gaps_s(referee.setup, referee.outcomes)) <= 20


def test_none_of_the_first_cards_of_a_round_is_a_safe_guess():
    cards, calls = Counter(), Counter()
    for seed in range(12):
        referee, number = simulated(seed % len(ROUNDS), seed), 0
        for one in (one for one in referee.outcomes if isinstance(one, Flipped)):
            called = referee.setup.game.read(one.table.visible, referee.setup.options).calls
            cards[number] += 1
            calls[number] += called
            number = 0 if called else number + 1
    assert max(calls[number] / cards[number] for number in range(4)) < 0.6


@pytest.mark.parametrize(
    "name", ["from card 2 of a round", "11 s after the last call", "at the second hand"]
)
@pytest.mark.slow(sample_every=2)
def test_the_best_cheats_get_under_half_of_the_honest_points(name):
    assert cheats_share(CHEATS[name], shows=2) <= 0.5
