"""Handicaps in games that a session deals."""

from dataclasses import replace

import pytest

from halli_qt.rules.bots import Level
from halli_qt.rules.games import JUNIOR
from halli_qt.rules.modes.table import TABLE
from halli_qt.rules.modes.together import ALL_TOGETHER
from halli_qt.storage.tournament import Handicaps
from tests.benchmarks import handicaps as simulation


@pytest.mark.parametrize("mode", [TABLE, ALL_TOGETHER])
def test_a_game_is_slower_for_a_child_who_has_been_given_more_time(headless, mode):
    host = headless()
    store = host.session.open_classes()
    group = store.add_group("Class").id
    first, _ = store.add_pupils(group, [("Ana", "fox", 7), ("Ben", "cat", 7)])
    store.update(replace(first, more_time=True))
    header = simulation.dealt_by_the_app(host, group, mode)
    assert (header.pacing.pace_ms, header.setup.options.handicap_ms) == (6000, (0, 1000))


def test_a_birthday_does_not_decide_all_together(qapp):
    assert 0.6 < simulation.points_ratio([5] + [6] * 11, [Level.AGE_6] * 12, 2) < 1.4


@pytest.mark.slow
def test_a_four_year_old_wins_about_half_against_an_adult(qapp):
    pair = (JUNIOR, simulation.CHILD_AND_ADULT, (4, 35))
    assert simulation.share_won(*pair, Handicaps.NONE, 2)[0] < 0.15
    assert 0.4 <= simulation.share_won(*pair, simulation.USUAL, 10)[0] <= 0.6
