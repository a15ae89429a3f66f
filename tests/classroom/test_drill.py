from collections import Counter
from dataclasses import replace
from itertools import pairwise

import pytest

from halli_qt.classroom.drill import LADDER, LONGEST_ROUND, ROUND, Attempt, Drill
from halli_qt.rules.activities import ACTIVITIES, Activity
from halli_qt.rules.games import GAMES, JUNIOR
from halli_qt.rules.options import SadClown
from halli_qt.ui.games import skill_words


def play_round(drill, knows):
    while len(drill.answers) < drill.length:
        question = drill.pick()
        drill.answers.append(Attempt(question, knows(question)))
    return drill.answers


def asked(activity, rounds, knows=lambda question: True, seed=1, **more):
    activity = Activity.from_key(activity) if isinstance(activity, str) else activity
    drill, questions = Drill(activity, seed, **more), []
    for _ in range(rounds):
        questions += [one.question for one in play_round(drill, knows)]
        drill.start_another_round()
    return questions


def test_a_seed_fixes_the_drill():
    assert asked("extreme", 2) == asked("extreme", 2) != asked("extreme", 2, seed=2)


@pytest.mark.parametrize("cards", [2, 3, 4])
@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
@pytest.mark.slow(sample_every=2)
def test_questions_come_from_the_deck_and_half_call_for_a_ring(game, cards):
    questions = asked(game.name, 30, cards=cards)
    for question in questions:
        assert len(question.cards) == cards
        assert Counter(question.cards) <= Counter(game.deck)
        assert question.reading == game.read(question.cards, game.defaults)
    assert 150 < sum(question.reading.calls for question in questions) < 210


def test_every_skill_is_practised():
    topics = {one.reading.topic for name in ACTIVITIES for one in asked(name, 4)} - {None}
    assert {one.skill for one in topics} == skill_words().keys() - {"sums"}


def test_the_chosen_options_decide():
    blocks = ACTIVITIES["junior"].under(replace(JUNIOR.defaults, sad_clown=SadClown.BLOCKS))
    questions = asked(blocks, 20)
    assert any(JUNIOR.read(q.cards, JUNIOR.defaults).calls != q.reading.calls for q in questions)


@pytest.mark.parametrize("seed", range(8))
def test_a_mistake_comes_back_soon_on_other_cards_and_unhurried(seed):
    drill = Drill(ACTIVITIES["extreme"], seed, level=99)
    missed = drill.pick()
    assert drill.time_for(missed) == LADDER[-1].time_ms
    drill.answers.append(Attempt(missed, False))
    while (again := drill.pick()).kind != missed.kind:
        drill.answers.append(Attempt(again, True))
    assert len(drill.answers) <= 4 and again != missed and drill.time_for(again) == 4000


@pytest.mark.parametrize(
    ("name", "topic"),
    [("junior", "pairs/red"), ("extreme", "vetoes/monkey"), ("classic", "make-5/2+3")],
)
def test_what_gives_trouble_is_asked_more_often(name, topic):
    def share(questions):
        return sum(one.kind[1] == topic for one in questions) / len(questions)

    unsure = asked(name, 30, knows=lambda question: question.kind[1] != topic)
    assert share(unsure) > 1.3 * share(asked(name, 30))


def test_it_grows_harder_for_a_child_who_knows_and_easier_for_one_who_does_not():
    for knows, rung in ((True, LADDER[-1]), (False, LADDER[0])):
        drill = Drill(ACTIVITIES["junior"], 1)
        for _ in range(3):
            play_round(drill, lambda _, knows=knows: knows)
            drill.start_another_round()
        question = drill.pick()
        assert (len(question.cards), drill.time_for(question)) == rung[:2]


def test_a_round_waits_for_a_late_mistake_but_always_ends():
    drill = Drill(ACTIVITIES["junior"], 0)
    assert len(play_round(drill, lambda _: True)) == ROUND
    drill.start_another_round()
    answers = play_round(drill, lambda _: len(drill.answers) != ROUND - 1)
    assert answers[-1].question.kind == answers[ROUND - 1].question.kind
    assert answers[-1].right
    drill.start_another_round()
    assert ROUND <= len(play_round(drill, lambda _: False)) <= LONGEST_ROUND


def test_a_child_who_misses_every_call_still_meets_what_they_can_do():
    questions = asked("extreme", 30, knows=lambda question: not question.reading.calls)
    assert sum(one.reading.calls for one in questions) < 0.68 * len(questions)


@pytest.mark.parametrize("key", ["make-5", "make-10", "make-9/any-fruit", "make-10/missing-part"])
def test_every_way_to_make_the_total_is_asked_on_two_cards(key):
    total, questions = Activity.from_key(key).options.total, asked(key, 8)
    assert {len(one.cards) for one in questions} == {2}
    ways = {one.reading.topic.detail for one in questions if one.reading.calls}
    assert ways == {f"{part}+{total - part}" for part in range(1, total // 2 + 1)}


def test_one_card_stays_until_its_missing_part_has_come():
    questions = asked("make-10/missing-part", 1)
    for one, following in pairwise(questions):
        assert one.reading.calls or following.cards[0] == one.cards[0]
    assert len({one.cards[0] for one in questions}) > 1
