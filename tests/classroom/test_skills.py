from collections import Counter
from datetime import datetime, timedelta

import pytest

from halli_qt.classroom.practice import Learner, Practice
from halli_qt.classroom.skills import Mastery, assess, urgency
from halli_qt.classroom.statistics import Outing, Progress, add_practice
from halli_qt.classroom.tally import Tally
from halli_qt.rules.activities import ACTIVITIES
from tests.benchmarks import term
from tests.support.blind_practice import BLIND, play_round


def day(calls=None, traps=None):
    """Each topic has its right answers and its chances."""
    counts = [
        Counter({topic: pair[n] for topic, pair in (side or {}).items()})
        for side in (calls, traps)
        for n in (0, 1)
    ]
    return Tally(games=1, **dict(zip(("seen", "calls", "held", "traps"), counts, strict=True)))


def progress(*days):
    dates = (datetime(2026, 3, 2) + timedelta(n) for n in range(len(days)))
    return Progress.of(Outing(at, str(at), "", one) for at, one in zip(dates, days, strict=True))


@pytest.mark.parametrize(
    ("calls", "traps", "expected"),
    [
        ((0, 7), (7, 7), Mastery.TOO_LITTLE),
        ((18, 20), (18, 20), Mastery.CAN),
        ((14, 20), (15, 20), Mastery.LEARNING),
        ((18, 20), (1, 3), Mastery.LEARNING),
        ((8, 20), (40, 40), Mastery.NEEDS_HELP),
        ((40, 40), (8, 20), Mastery.NEEDS_HELP),
    ],
)
def test_a_skill_goes_by_the_weaker_of_ringing_and_holding_back(calls, traps, expected):
    own = progress(day({"make-5": calls}, {"make-5/too-few": traps}))
    assert assess(own)["make-5"].mastery is expected


def test_skills_are_never_added_up():
    skills = assess(progress(day({"pairs/red": (60, 60), "make-5/2+3": (3, 10)})))
    assert [one.mastery for one in skills.values()] == [Mastery.CAN, Mastery.NEEDS_HELP]


def test_a_child_who_misses_one_decomposition_cannot_make_the_total_yet():
    calls = {"make-10/5+5": (20, 20), "make-10/3+7": (1, 5), "make-10/1+9": (0, 1)}
    skill = assess(progress(day(calls)))["make-10"]
    assert (skill.mastery, skill.missed) == (Mastery.LEARNING, {"3+7": (1, 5)})


@pytest.mark.parametrize(
    ("rights", "trend", "mastery"),
    [
        ([2], None, Mastery.NEEDS_HELP),
        ([8, 9, 8, 9], 0, Mastery.CAN),
        ([2, 3, 2, 9, 10, 9], 1, Mastery.CAN),
        ([10, 10, 10, 10, 4, 5, 4, 5], -1, Mastery.NEEDS_HELP),
    ],
)
def test_after_a_clear_change_only_the_later_days_count(rights, trend, mastery):
    skill = assess(progress(*(day({"twins": (right, 10)}) for right in rights)))["twins"]
    assert (skill.trend, skill.mastery) == (trend, mastery)
    assert skill.by_day == [right / 10 for right in rights]


def test_those_who_need_help_come_first_and_those_who_never_played_last():
    days = [
        *(day({"twins": (right, 20)}) for right in (4, 8)),
        Tally(games=1, guessed_games=1),
        day({"twins": (14, 20)}),
        day({"twins": (1, 2)}),
        day({"twins": (20, 20)}),
    ]
    children = [*map(progress, days), Progress()]
    keys = [urgency(one, assess(one).values()) for one in children]
    assert keys == sorted(set(keys))


@pytest.mark.parametrize("name", ["junior", "make-5"])
@pytest.mark.parametrize("way", BLIND)
def test_no_blind_way_of_playing_is_taken_for_a_skill(name, way):
    rounds, own = {}, {"a": Progress()}
    learner = Learner("a", [], lambda one: rounds.update({one.key: one}))
    practice = Practice(ACTIVITIES[name], 1, learner)
    for number in range(6):
        play_round(practice, way, number)
        practice.start_another_round()
    add_practice(own, rounds.values())
    assert Mastery.CAN not in {one.mastery for one in assess(own["a"]).values()}


@pytest.mark.slow
def test_three_weeks_find_the_weak_children_of_a_class():
    counts, _ = term.run_class(500)
    assert counts["weak_found"] >= 4 and counts["others_flagged"] <= 1
