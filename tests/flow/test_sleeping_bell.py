from dataclasses import replace

import pytest

from halli_qt.flow.phases import Phase
from halli_qt.rules.bots import Level
from halli_qt.rules.games import JUNIOR
from halli_qt.rules.outcomes import Flipped
from halli_qt.storage.settings import Choices
from tests.support.blind_play import little_ones
from tests.support.records import position

LITTLE = little_ones(JUNIOR)
PILES = ("happy-red happy-blue happy-pink", "sad-red happy-blue happy-green")


def rang_asleep(referee):
    def asleep_at(t):
        tables = [one.table for one in referee.outcomes if one.t < t]
        return tables[-1].marked if tables else ()

    return {seat for t, seat, _ in referee.rings if seat in asleep_at(t)}


def test_a_sleeping_bell_is_silent_until_a_round_is_won(headless):
    host, heard = headless(), []
    host.start(position(JUNIOR, *PILES, options=LITTLE.options))
    host.session.game.rang.connect(heard.append)
    host.flip()
    assert host.ring(1) == "wrong"
    for _ in range(3):
        host.flip()
    assert (host.ring(1), heard) == ("ignored", [1])
    assert host.ring(0) == "won"
    assert rang_asleep(host.replayed()) == {1}
    host.flip()
    assert (host.ring(1), heard) == ("wrong", [1, 0, 1])


@pytest.mark.slow
def test_a_hammering_child_wins_nothing_and_hardly_slows_three_bots(headless):
    host = headless()

    def play(hammering):
        host.start_at_once(JUNIOR, ["A"], [Level.AGE_4] * 3, 1, choices=LITTLE)
        host.until_phase(Phase.WATCHING)
        while not host.table.over:
            host.press(*[host.key(0)] * hammering)
            host.let_pass(250)
        referee = host.replayed()
        asleep = rang_asleep(referee)
        assert asleep == ({0} if hammering else set())  # a bot never rings a sleeping bell
        assert 0 not in referee.table.winners
        return sum(isinstance(outcome, Flipped) for outcome in referee.outcomes)

    assert play(hammering=True) > 0.9 * play(hammering=False)


def test_stored_choices_with_no_penalty_are_kept(headless):
    host = headless()
    old = Choices(LITTLE.pacing, replace(LITTLE.options, penalty="none"))
    host.session.settings.choose(JUNIOR, old)
    assert host.session.settings.choices(JUNIOR) == old
