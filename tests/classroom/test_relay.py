from collections import Counter
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from halli_qt.classroom.tournament import Contest
from halli_qt.classroom.tournament_terms import draw_up, usual_terms
from halli_qt.rules.games import CLASSIC
from halli_qt.storage.pupil import Pupil
from halli_qt.storage.settings import Choices
from halli_qt.storage.tournament import Format, Terms

CLASS = [4 + number % 5 for number in range(26)]


def pupils(ages):
    return [Pupil(f"id{n}", f"Child {n}", "fox", age) for n, age in enumerate(ages)]


def relay_of(ages, bells=4):
    everyone, terms = pupils(ages), Terms(CLASSIC, bells, 240, Format.RELAY)
    return Contest(draw_up("g", everyone, terms, Choices.printed(CLASSIC), Random(0)), everyone)


def play(contest):
    (turn,) = contest.upcoming()
    contest.begin(turn, Path("turn.jsonl"), 0)
    return [contest.pupils[one] for one in turn.holders]


def test_a_class_plays_a_relay_unless_there_is_a_bell_for_everyone():
    by_level = [replace(one, school_class="CP") for one in pupils([None] * 9)]
    assert usual_terms(pupils(CLASS)).format is usual_terms(by_level).format is Format.RELAY
    assert usual_terms(pupils([None] * 9)).format is Format.RELAY
    assert usual_terms(pupils([6] * 4)).format is Format.ROTATION


def test_a_shorter_line_is_no_younger():
    contest = relay_of(range(26))
    ages = [[one.age for one in contest.members(team)] for team in range(4)]
    assert list(map(len, ages)) == [7, 7, 6, 6]
    assert [sum(line) / len(line) for line in ages] == pytest.approx([12.5] * 4, abs=0.1)


def test_like_ages_meet_in_every_lap_and_second_turns_go_round():
    contest = relay_of(CLASS)
    turns = [play(contest) for _ in range(7 * 12)]
    assert max(max(one.age for one in turn) - min(one.age for one in turn) for turn in turns) == 1
    assert set(Counter(one for turn in turns for one in turn).values()) == {12, 14}


def test_the_line_that_is_shown_is_the_order_in_which_they_play():
    contest = relay_of(CLASS)
    for _ in range(20):
        (turn,) = contest.upcoming()
        lines = [contest.line_behind(turn, seat) for seat in range(4)]
        front = play(contest)
        (turn,) = contest.upcoming()
        for seat, line in enumerate(lines):
            now = contest.at_the_bell(turn, seat) + contest.line_behind(turn, seat)
            assert now in ([*line, front[seat]], [front[seat], *line])


def test_a_late_four_year_old_stands_with_their_own_age():
    contest = relay_of(CLASS)
    for _ in range(5):
        play(contest)
    contest.arrive(late := Pupil("late", "Late", "owl", 4))
    (turn, *_) = [turn for turn in (play(contest) for _ in range(5)) if late in turn]
    assert max(one.age for one in turn) <= 5


@settings(max_examples=25)
@given(st.integers(4, 30), st.integers(2, 6), st.randoms(use_true_random=True))
def test_coming_and_going_and_other_bells_cost_nobody_a_lap(players, bells, random):
    contest = relay_of([random.randint(4, 8) for _ in range(players)], bells)
    everyone, laps = list(contest.pupils.values()), {}
    steady, others = everyone[:2], everyone[2:]
    for _ in range(40):
        turn = play(contest)
        assert 2 <= len(set(turn)) == len(turn) <= contest.tournament.terms.bells
        assert all(map(contest.is_here, turn))
        laps.setdefault(contest.tournament.heats[-1].turns[0].round, set()).update(turn)
        someone = random.choice(others)
        (contest.leave if contest.is_here(someone) else contest.arrive)(someone)
        if random.random() < 0.05:
            contest.use_bells(random.randint(2, 6))
    assert all(lap.issuperset(steady) for lap in list(laps.values())[:-1])
