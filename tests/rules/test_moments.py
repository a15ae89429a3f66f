import pytest

from halli_qt.rules.games import GAMES
from halli_qt.rules.moments import moments_of
from halli_qt.rules.referee import judge
from tests.support.records import bot_game


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_every_ring_that_counted_has_one_moment_with_its_verdict(game):
    record = bot_game(game, seed=5)
    referee = judge(record.header.setup, record.events)
    moments = moments_of(referee)
    counted = [ring for ring in referee.rings if ring.verdict != "ignored"]
    assert sorted(moment.ring for moment in moments) == sorted(counted)
    assert [moment.ring.t for moment in moments] == sorted(ring.t for ring in counted)
