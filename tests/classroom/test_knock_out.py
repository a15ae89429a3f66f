from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from halli_qt.classroom import knock_out
from halli_qt.classroom.formats import FORMATS
from halli_qt.classroom.standings import Conduct, Measure, Result
from halli_qt.classroom.tournament import Contest
from halli_qt.rules.games import EXTREME, parse_card
from halli_qt.rules.table import Table
from halli_qt.storage.folder import DataFolder
from halli_qt.storage.pupil import Pupil
from halli_qt.storage.tournament import Format, Heat, Terms, Turn
from halli_qt.storage.tournament_file import TournamentFile
from tests.classroom.test_tournament import contest_of, play, pupils


def result(*cards, out=(), seats=()):
    piles = tuple((parse_card("pig"),) * count for count in cards)
    table = Table(piles, ((),) * len(piles), 0, out=frozenset(out), over=True)
    return Result(table, 90_000, seats=tuple(Conduct(*one) for one in seats))


def cup(players, **terms):
    return contest_of(pupils(*[20] * players), format=Format.KNOCK_OUT, **terms)


@pytest.mark.parametrize(
    ("players", "bells", "sizes"),
    [
        (3, 4, [3]),
        (5, 4, [3, 2, 3]),
        (8, 4, [4, 4, 4]),
        (9, 4, [3, 3, 3, 3]),
        (26, 4, [4, 4, 4, 4, 4, 3, 3, 4, 3, 4]),
        (5, 2, [2, 2, 2, 2]),
    ],
)
def test_the_bracket_for(players, bells, sizes):
    fixtures = knock_out.bracket(bells, range(players), [], {})
    assert [len(one.heat.turns) for one in fixtures] == sizes
    assert FORMATS[Format.KNOCK_OUT].plan(Terms(EXTREME, bells), players).sizes == sizes[:-1]


@pytest.mark.slow
@settings(max_examples=150, derandomize=True, deadline=None)
@given(st.integers(2, 30), st.integers(2, 6), st.integers(0, 10**6), st.booleans())
def test_it_ends_in_one_final_whoever_comes_and_goes(players, bells, seed, restless):
    random, here, played, results = Random(seed), list(range(players)), [], {}
    while left := knock_out.bracket(bells, here, played, results)[len(played) :]:
        heat = left[0].heat
        assert 2 <= len(heat.turns) <= bells
        assert set(heat.teams) <= set(here)
        assert not set(heat.teams) & set(left[0].unknown)
        if heat.final and played and bells > 2:
            assert all(any(team in one.teams for one in played) for team in heat.teams)
        results[len(played)] = result(*(random.randint(1, 3) for _ in heat.turns))
        played.append(heat)
        if restless and len(played) < 20 and random.random() < 0.4:
            here = sorted(set(here) ^ {random.randrange(players + 5)})
        assert len(played) < 70
    if not restless:
        assert [heat.final for heat in played].index(True) == len(played) - 1
        assert {team for heat in played for team in heat.teams} == set(here)
        assert knock_out.places(played, results)[0].team in played[-1].teams


@pytest.mark.parametrize(
    ("ending", "measure", "values"),
    [
        (result(20, 30), Measure.CARDS, (30, 20)),
        (result(0, 50, out=[0], seats=[(0, 0, 70), (0, 0)]), Measure.LASTED, (90_000, 70)),
        (result(25, 25, seats=[(2, 0), (3, 4)]), Measure.ROUNDS_WON, (3, 2)),
        (result(25, 25, seats=[(2, 2), (2, 1)]), Measure.WRONG_RINGS, (1, 2)),
    ],
)
def test_each_cut_has_its_reason(ending, measure, values):
    heat = Heat((Turn(0, 0), Turn(1, 0)), through=1)
    first = knock_out.bracket(2, range(4), [heat], {0: ending})[0]
    assert (first.through, first.edge) == ([1], (1, 0, measure, values))


def test_a_full_draw_goes_by_a_lot_that_favours_no_seat():
    heat = Heat((Turn(0, 0), Turn(1, 0)), through=1)
    draws = [result(9, 9)._replace(seed=seed) for seed in range(100)]
    firsts = [knock_out.bracket(2, range(4), [heat], {0: one})[0] for one in draws]
    assert {one.edge.measure for one in firsts} == {Measure.LOT}
    assert 35 < sum(one.through[0] for one in firsts) < 65


def test_a_leavers_place_goes_to_the_next_of_their_heat_and_a_late_arrival_must_earn_one():
    contest = cup(9, minutes=8)
    for _ in range(3):
        play(contest)
    first = contest.format.bracket(contest)[0]
    contest.leave(contest.members(first.through[0])[0])
    again = contest.format.bracket(contest)[0]
    assert again.replaced == first.through
    assert contest.upcoming()[0].teams[0] == first.edge.behind
    contest.arrive(Pupil("late", "Late", "owl"))
    qualifier, final = contest.upcoming()
    assert ([turn.team for turn in qualifier.turns], len(final.turns)) == ([9, None], 4)


def test_it_is_taken_up_again_from_its_file():
    contest, file = cup(8, minutes=6, ranked=False), TournamentFile(DataFolder(print))
    play(contest)
    file.save(contest.tournament)
    again = Contest(file.load(), contest.pupils.values())
    assert again.format.bracket(again) == contest.format.bracket(contest)
    assert len(again.format.bracket(again)[0].through) == 2
    assert again.tournament.terms.ranked


def test_a_late_arrival_joins_a_team_that_is_still_in():
    contest = cup(8, bells=2, team_size=2, minutes=6)
    play(contest)
    (loser,) = {0, 1} - set(contest.format.bracket(contest)[0].through)
    for number in range(3):
        contest.arrive(Pupil(f"late{number}", "Late", "owl"))
    assert len(contest.members(loser)) == 2
    play(contest)
    again = Contest(contest.tournament, [*contest.pupils.values(), Pupil("new", "New", "owl")])
    assert len(again.members(loser)) == 2


@pytest.mark.parametrize("size", [2, 3, 4])
def test_nobody_is_a_team_of_one(size):
    for players in range(4, 30):
        contest = contest_of(pupils(*[20] * players), team_size=size)
        assert min(map(len, contest.tournament.teams)) >= 2


def test_whoever_loses_their_partner_before_play_joins_another_team():
    contest = cup(8, team_size=2)
    contest.leave(gone := contest.members(0)[0])
    assert sorted(len(contest.members_here(team)) for team in contest.here) == [2, 2, 3]
    contest.arrive(gone)
    assert sorted(len(contest.members_here(team)) for team in contest.here) == [2, 3, 3]
