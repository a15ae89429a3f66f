"""What the screens say when classic rings for another total."""

from dataclasses import replace

import pytest
from PySide6.QtCore import Qt

from halli_qt.classroom.tournament_terms import suited_choices
from halli_qt.rules.activities import Activity
from halli_qt.rules.games import CLASSIC, parse_card
from halli_qt.storage.settings import Choices
from halli_qt.storage.tournament import Terms
from halli_qt.ui.common import art
from halli_qt.ui.common.pictograms import Sign
from halli_qt.ui.games import conditions, look_of, why
from halli_qt.ui.learn import open_practice, open_tutorial
from tests.support.totals import AIMS

OTHER_AIMS = [one for one in AIMS if not one.has_printed_sum]
each_aim = pytest.mark.parametrize("options", OTHER_AIMS, ids=lambda o: Activity.of(CLASSIC, o).key)


@each_aim
def test_the_reminder_shows_the_total_and_one_too_many(qapp, options):
    ring, wait = conditions(CLASSIC, options)
    assert ring.rings and not wait.rings
    for condition, total in ((ring, options.total), (wait, options.total + 1)):
        (text,) = (piece.text for piece in condition.pieces if isinstance(piece, Sign))
        numbers, result = text.split(" = ")
        assert sum(map(int, numbers.split(" + "))) == int(result) == total


@each_aim
def test_the_tutorial_calls_only_where_it_says_so(qapp, options):
    shown, turn, calls = [None, None], 0, []
    for beat in look_of(CLASSIC, options).script.beats:
        for name in beat.cards.split():
            assert not CLASSIC.read(tuple(shown), options).calls
            shown[turn], turn = CLASSIC.card(name, options), 1 - turn
        calls.append(CLASSIC.read(tuple(shown), options).calls)
        if calls[-1]:
            shown, turn = [None, None], 0
    assert calls == [False, True, False, True, False, True]


def test_a_sum_is_explained_in_numerals_and_a_blank_card_is_drawn(qapp):
    visible = (parse_card("plum2"), parse_card("blank"), parse_card("lemon1"), parse_card("plum3"))
    assert why(CLASSIC, CLASSIC.read(visible, CLASSIC.defaults), visible).endswith("2 + 3 = 5")
    assert not art.card_pixmap(parse_card("blank"), 70).isNull()


def test_gentle_rules_keep_the_total():
    usual = Choices.usual(CLASSIC)
    usual = replace(usual, options=replace(usual.options, total=7, one_fruit=True))
    options = suited_choices(Terms(CLASSIC, little_ones=True), usual, []).options
    assert (options.total, options.one_fruit, options.nobody_out) == (7, True, True)


def test_a_total_chosen_for_practice_is_asked_taught_and_remembered(launch):
    host = launch(speed=0.001)
    open_practice(host.context, CLASSIC, host.context.home)
    host.find("What to work on").setCurrentText("Make 9")
    host.find("Exactly 9 bananas")
    host.click("Start")
    drill = host.screen.drill
    while not drill.question.reading.calls:
        drill.note()
    assert drill.question.reading.total == 9

    host = launch(speed=0.001)
    assert "Exactly 9 bananas" in host.texts()
    open_tutorial(host.context, CLASSIC, host.context.home)
    screen, asked = host.screen, {}
    while not screen.cover:
        if screen.listening:
            asked[screen.caption.text()] = screen.reading.calls
        host.key(Qt.Key.Key_Return)
    assert asked["4 + 5 = 9. Ring!"] and not asked["5 + 5 = 10. Too many. Wait."]
