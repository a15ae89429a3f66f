"""What the screens say when classic rings for another total."""

from collections import Counter
from dataclasses import replace

import pytest

from halli_qt.classroom.tournament_terms import suited_choices
from halli_qt.flow.phases import Phase
from halli_qt.rules.activities import ACTIVITIES, Activity, Twist
from halli_qt.rules.games import CLASSIC, parse_card
from halli_qt.storage.settings import Choices
from halli_qt.storage.tournament import Terms
from halli_qt.ui.common import art
from halli_qt.ui.common.pictograms import Sign
from halli_qt.ui.games import conditions, why
from tests.support.lessons import skip_to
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


def test_a_sum_is_explained_in_numerals_and_a_blank_card_is_drawn(qapp):
    visible = (parse_card("plum2"), parse_card("blank"), parse_card("lemon1"), parse_card("plum3"))
    assert why(CLASSIC, CLASSIC.read(visible, CLASSIC.defaults), visible).endswith("2 + 3 = 5")
    assert not art.card_pixmap(parse_card("blank"), 70).isNull()


def test_gentle_rules_keep_the_total():
    usual = Choices.usual(CLASSIC)
    usual = replace(usual, options=replace(usual.options, total=7, one_fruit=True))
    options = suited_choices(Terms(CLASSIC, little_ones=True), usual, []).options
    assert (options.total, options.one_fruit, options.nobody_out) == (7, True, True)


def test_a_ten_frame_fills_one_five_before_the_other(qapp):
    seven = CLASSIC.card("banana7", Activity.from_key("make-10").options)
    columns = Counter(spot.x() for _, spot in art.fruit_layout(seven))
    assert [columns[x] for x in sorted(columns)] == [5, 2]
    three = CLASSIC.card("banana3", Activity.from_key("make-10").options)
    faces = [art.card_pixmap(card, 70).toImage() for card in (three, parse_card("banana3"))]
    assert faces[0] != faces[1]


def test_every_activity_is_stored_and_read_back_with_its_twist():
    for activity in (one.with_twist(twist) for one in ACTIVITIES.values() for twist in Twist):
        assert Activity.from_key(activity.key) == activity
    assert Activity.from_key(None) == Activity.from_key("make-99/x") == ACTIVITIES["junior"]


@pytest.mark.slow
def test_a_total_chosen_in_the_options_is_remembered_and_taught(launch):
    host = launch(speed=0.001)
    host.click("Classic")
    host.click("Options")
    host.find("What to work on").setCurrentText("Make 9")
    host.find("Variation").setCurrentText("All fruits count together")
    host = launch(speed=0.001)
    assert "Exactly 9 fruits in all" in host.texts()
    for name in ("How to play", "Classic", "Learn it in a minute"):
        host.click(name)
    skip_to(host, Phase.PROMPTED)
    assert [str(card) for card in host.scene.table.visible] == ["banana5", "plum4"]
