from itertools import pairwise

import pytest

from halli_qt.classroom.handicaps import LONGEST_MS, for_heat
from halli_qt.classroom.statistics import Reaction
from halli_qt.classroom.tournament_terms import suited_choices
from halli_qt.rules.games import JUNIOR
from halli_qt.storage.pupil import Pupil
from halli_qt.storage.settings import Choices
from halli_qt.storage.tournament import Handicaps, Terms
from tests.benchmarks import handicaps as simulation


def pupil(key, **more):
    return Pupil(key, key, "fox", **more)


def waits(*ages, kind=simulation.USUAL, **measured):
    """The players are called a, b, c and so on."""
    seats = [[pupil(chr(ord("a") + seat), age=age)] for seat, age in enumerate(ages)]
    return for_heat(seats, kind, {key: Reaction(*one) for key, one in measured.items()})


@pytest.mark.parametrize("kind", Handicaps)
@pytest.mark.parametrize("age", range(2, 15))
def test_ages_less_than_two_years_apart_give_no_handicap(age, kind):
    assert waits(age, *[age + 1] * 11, kind=kind) == (0,) * 12
    *_, older, oldest = waits(2, age + 2, age + 3, kind=kind)
    assert older == oldest


@pytest.mark.parametrize("youngest", [3, 4, 5, 6])
def test_beyond_two_years_the_handicap_grows_without_a_jump(youngest):
    growth = [waits(youngest, age)[1] for age in range(youngest, 40)]
    assert growth[:2] == [0, 0] and growth[2] > 0
    assert all(0 <= later - earlier <= growth[-1] / 2 for earlier, later in pairwise(growth))


def test_measured_reactions_take_over_as_they_come():
    assert waits(4, 35) == (0, 1300)
    assert waits(4, 35, a=(900, 5), b=(900, 5)) == (0, 650)
    assert waits(4, 35, a=(900, 10), b=(900, 30)) == (0, 0)
    assert waits(4, 35, a=(9000, 10), b=(500, 10)) == (0, LONGEST_MS)


def test_players_of_one_age_are_evened_out_only_on_request():
    measured = {"a": (1500, 10), "b": (500, 10)}
    assert waits(5, 6, **measured) == (0, 0)
    assert waits(5, 6, kind=Handicaps.SUGGESTED, **measured) == (0, 1150)


def test_a_newcomer_is_taken_to_be_as_quick_as_the_others_of_their_age():
    assert waits(5, 5, 5, kind=Handicaps.SUGGESTED, a=(700, 10), b=(700, 10)) == (0, 0, 0)


def test_a_handicap_set_by_hand_comes_first_and_a_team_counts_as_its_fastest():
    seats = [
        [pupil("young", age=4)],
        [pupil("set", age=35, handicap_ms=200)],
        [pupil("unknown")],
        [pupil("slow", age=4), pupil("quick", age=35)],
        [],
    ]
    assert for_heat(seats, simulation.USUAL, {}) == (0, 200, 0, 1300, 0)
    assert for_heat(seats, Handicaps.NONE, {}) == (0,) * 5


@pytest.mark.parametrize("kind", Handicaps)
def test_all_others_wait_for_a_child_who_has_been_given_more_time(kind):
    seats = [[pupil("switch", age=6, more_time=True)], [pupil("other", age=6)], []]
    assert for_heat(seats, kind, {}) == (0, 1000, 1000)
    assert for_heat(seats[:1] * 2, kind, {}) == (0, 0)


def test_a_heat_is_slower_for_a_child_who_has_been_given_more_time():
    heat = suited_choices(Terms(JUNIOR), Choices.printed(JUNIOR), [pupil("a", more_time=True)])
    assert heat.pacing.pace_ms == 6000
