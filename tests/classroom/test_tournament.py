from dataclasses import replace
from random import Random

import pytest

from halli_qt.classroom.formats import FORMATS
from halli_qt.classroom.tournament import Contest
from halli_qt.classroom.tournament_terms import draw_up, usual_terms
from halli_qt.rules.bots import Level
from halli_qt.rules.events import Act, Event
from halli_qt.rules.games import EXTREME, JUNIOR
from halli_qt.storage.pupil import Pupil
from halli_qt.storage.record_writer import new_record_path, record_bytes
from halli_qt.storage.settings import Choices
from halli_qt.storage.tournament import Format, Terms
from tests.support.records import bot_game


def pupils(*ages):
    return [Pupil(f"id{n}", f"Child {n}", "fox", age) for n, age in enumerate(ages)]


def contest_of(everyone, **terms):
    plan = draw_up("g", everyone, Terms(JUNIOR, **terms), Choices.printed(JUNIOR), Random(0))
    return Contest(plan, everyone)


def play(contest, changeover_ms=60_000, events=None):
    """The next heat, in which the first seat is far the best. `events` cuts it short."""
    left, path = contest.upcoming(), new_record_path("junior")
    levels = (Level.EXPERT, *[Level.AGE_4] * (len(left[0].turns) - 1))
    options = contest.tournament.choices.options
    record = bot_game(JUNIOR, levels, options=options, limit=contest.heat_ms(len(left)))
    record.events = record.events[:events]
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(record_bytes(record))
    contest.begin(left[0], path, changeover_ms)
    contest.score(record)
    return path


def test_every_format_has_its_class():
    assert FORMATS.keys() == set(Format)


def test_the_ages_choose_the_game_and_the_house_rules():
    little = usual_terms(pupils(4, 5, 5, 8))
    assert (little.game, little.ranked) == (JUNIOR, False)
    assert usual_terms(pupils(6, 8, None)) == Terms(EXTREME)
    assert usual_terms(pupils(None, None)) == Terms(JUNIOR)


@pytest.mark.parametrize(
    ("ages", "little_ones", "gentle"),
    [((4, 8, 8), None, True), ((6, 8), None, False), ((8, 8), True, True), ((4, 4), False, False)],
)
def test_the_youngest_at_the_bells_sets_the_rules_unless_the_host_has(ages, little_ones, gentle):
    contest = contest_of(pupils(*ages), little_ones=little_ones)
    choices = contest.choices(contest.upcoming()[0], 1)
    assert (choices.options.nobody_out, choices.pacing.pace_ms == 4000) == (gentle, gentle)


def test_like_ages_meet_first_and_the_youngest_starts():
    contest = contest_of(pupils(8, 5, 7, 4, 8, 5))
    heat = contest.upcoming()[0]
    ages = [contest.members(team)[0].age for team in heat.teams]
    assert sorted(ages) == [4, 5, 5]
    assert ages[contest.youngest_seat(heat)] == 4


def test_teams_get_a_like_mix_of_ages_and_a_newcomer_joins_the_smallest():
    contest = contest_of(pupils(4, 4, 6, 6, 8, 8), team_size=3)
    assert [[one.age for one in contest.members(team)] for team in (0, 1)] == [[4, 6, 8]] * 2
    contest.leave(contest.members(1)[0])
    contest.arrive(late := Pupil("late", "Late", "owl"))
    assert contest.team_of(late) == 1
    assert len(contest.members_here(1)) == 3


def test_a_tournament_that_is_taken_up_again_follows_the_groups_ticks():
    first, *others, new = pupils(*[6] * 4)
    contest = contest_of([first, *others])
    again = Contest(contest.tournament, [replace(first, absent=True), *others, new])
    assert {again.members(team)[0] for team in again.upcoming()[0].teams} == {*others, new}


def test_the_final_is_for_the_best_who_are_still_here():
    contest = contest_of(pupils(*[6] * 8), bells=2, minutes=20)
    for _ in range(4):
        play(contest)
    best = [one.team for one in contest.standings()]
    contest.leave(contest.members(best[0])[0])
    (final,) = contest.upcoming()
    assert (final.final, final.teams) == (True, best[1:3])
    play(contest)
    contest.arrive(Pupil("late", "Late", "owl"))
    assert contest.upcoming() == []


def test_of_joint_winners_the_one_who_has_played_least_stays_on():
    contest = contest_of(pupils(*[6] * 6), bells=2, format=Format.WINNER_STAYS)
    play(contest)
    heat = contest.upcoming()[0]
    (newcomer,) = set(heat.teams) - {contest.holder()}
    contest.begin(heat, new_record_path("junior"), 0)
    drawn = bot_game(JUNIOR, [Level.ADULT] * 2)
    drawn.events = [Event(0, Act.STOP)]
    contest.score(drawn)
    assert contest.holder() == newcomer


def test_heats_shorten_when_time_runs_out_but_not_for_a_break():
    contest = contest_of(pupils(*[6] * 26), little_ones=True)
    assert contest.heat_ms(8) == 270_000
    play(contest, changeover_ms=24 * 3_600_000)
    assert 240_000 <= contest.heat_ms(7) <= 270_000
    assert contest.heat_ms(100) == 135_000


def test_heats_give_back_the_time_that_quick_changeovers_save():
    contest = contest_of(pupils(*[6] * 26), little_ones=True)
    for _ in range(3):
        play(contest, changeover_ms=10_000)
    assert contest.heat_ms(5) >= 270_000 + 75_000


def test_results_come_back_from_the_records_and_survive_an_erased_child():
    everyone = pupils(*[6] * 12)
    contest = contest_of(everyone, minutes=20)
    play(contest)
    before = contest.standings()
    erased = contest.members(before[0].team)[0]
    play(contest, events=3)
    again = Contest(contest.tournament, [one for one in everyone if one != erased])
    assert again.standings() == [one._replace(place=one.place - 1) for one in before[1:]]
    assert len(again.interrupted.events) == 3
    assert [len(heat.teams) for heat in again.upcoming()] == [4, 4]
    assert repr(erased.id) not in repr(again.tournament)


def test_a_lost_record_costs_only_its_result_and_the_last_heat_is_played_again():
    everyone = pupils(*[6] * 12)
    contest = contest_of(everyone, minutes=20)
    first, _, third = [play(contest) for _ in range(3)]
    lost = contest.tournament.heats[-1].teams
    contest.tournament.results.clear()  # as the first release stored it
    first.unlink()
    third.write_text("not a record")
    again = Contest(contest.tournament, everyone)
    assert again.unreadable == [first, third]
    assert len(again.standings()) == 4
    assert again.upcoming()[0].teams == lost
