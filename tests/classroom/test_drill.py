from collections import Counter
from dataclasses import replace

import pytest

from halli_qt.classroom.drill import LONGEST_ROUND, ROUND, Drill
from halli_qt.rules.games import CLASSIC, EXTREME, GAMES, JUNIOR
from halli_qt.rules.options import SadClown


def asked(game, number, knows=lambda question: True, cards=4, seed=1, options=None):
    drill = Drill(game, options or game.defaults, cards, seed)
    for _ in range(number):
        drill.answer(knows(drill.question))
    return [answer.question for answer in drill.answers]


def test_a_seed_fixes_the_drill():
    assert asked(EXTREME, 20) == asked(EXTREME, 20) != asked(EXTREME, 20, seed=2)


@pytest.mark.parametrize("cards", [2, 3, 4])
@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_positions_come_from_the_deck_and_half_call_for_a_ring(game, cards):
    questions = asked(game, 400, cards=cards)
    for question in questions:
        assert len(question.cards) == cards
        assert Counter(question.cards) <= Counter(game.deck)
        assert question.reading == game.read(question.cards, game.defaults)
    assert 150 < sum(question.reading.calls for question in questions) < 250


def test_every_reason_of_the_rules_is_practised():
    seen = {one.reading.reason for game in GAMES.values() for one in asked(game, 100)}
    assert len(seen) == 8


def test_the_chosen_options_decide():
    blocks = replace(JUNIOR.defaults, sad_clown=SadClown.BLOCKS)
    questions = asked(JUNIOR, 100, options=blocks)
    assert any(JUNIOR.read(q.cards, JUNIOR.defaults).calls != q.reading.calls for q in questions)


@pytest.mark.parametrize("seed", range(8))
def test_a_mistake_comes_back_soon_on_other_cards(seed):
    drill = Drill(EXTREME, EXTREME.defaults, 4, seed)
    missed = drill.question
    for right in (False, True, True, True, True):
        drill.answer(right)
    again = [one.question for one in drill.answers[1:] if one.question.kind == missed.kind]
    assert again
    assert missed not in again


@pytest.mark.parametrize(
    ("game", "trouble"),
    [
        (JUNIOR, lambda kind: kind == ("sad-clowns", "")),
        (EXTREME, lambda kind: kind == ("vetoes", "monkey")),
        (CLASSIC, lambda kind: kind == ("make-5", "")),
    ],
)
def test_what_gives_trouble_is_asked_more_often(game, trouble):
    sure = asked(game, 300)
    unsure = asked(game, 300, knows=lambda question: not trouble(question.kind))
    assert sum(trouble(q.kind) for q in unsure) > 1.5 * sum(trouble(q.kind) for q in sure)


def play_round(drill, knows):
    while not drill.finished:
        drill.answer(knows(len(drill.answers)))
    return drill.answers


def test_a_round_waits_for_a_late_mistake_but_always_ends():
    drill = Drill(JUNIOR, JUNIOR.defaults, 4, 0)
    assert len(play_round(drill, lambda _: True)) == ROUND
    drill.start_another_round()
    answers = play_round(drill, lambda number: number != ROUND - 1)
    assert answers[-1].question.kind == answers[ROUND - 1].question.kind
    assert answers[-1].right
    drill.start_another_round()
    assert len(play_round(drill, lambda _: False)) == LONGEST_ROUND
