"""From a class's page to play, and the way back."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QAbstractButton, QComboBox, QSpinBox

from halli_qt.avatars import AVATARS
from halli_qt.flow.phases import Command, Phase
from halli_qt.storage.pupil import NewPupil
from halli_qt.ui.classes import open_classes
from halli_qt.ui.classes.group_screen import GroupScreen
from halli_qt.ui.common.adult_gate import AdultGate
from halli_qt.ui.shell.home import HomeScreen
from tests.support import tournaments as cup
from tests.support.adult import pass_gate

ESC = Qt.Key.Key_Escape


@pytest.fixture
def host(launch):
    host = launch(40)
    store = host.session.open_classes()
    for name in ("Other", "Mine"):
        new = [NewPupil(f"P{n}", AVATARS[n], None, "CP" if n < 5 else "CE1") for n in range(10)]
        store.add_pupils(store.add_group(name).id, new)
    return host


def go_to(host, *names):
    host.navigator.home()
    open_classes(host.context)
    for name in names:
        host.click(name)


def fields(area):
    boxes = [*area.findChildren(QComboBox), *area.findChildren(QSpinBox)]
    return {
        one.accessibleName(): one.currentText() if isinstance(one, QComboBox) else one.value()
        for one in boxes
        if one.isVisible()
    }


def buttons(host):
    found = (host.screen.cover or host.screen).findChildren(QAbstractButton)
    return [one for one in found if one.isVisible() and one.isEnabled()]


def test_the_page_has_three_ways_on_and_a_set_up_has_three_questions(host):
    go_to(host, "Mine")
    offered = {one.accessibleName() for one in buttons(host)}
    assert offered == {"Whole class", "Workshop", "Progress", "More", "Back"}
    usual = {"What to work on": "Extreme", "Who plays": "Everyone (10)", "Minutes": 15}
    for way in ("Workshop", "Whole class"):
        go_to(host, "Mine", way)
        assert fields(host.screen) == usual
    ways = {one.accessibleName(): one.isChecked() for one in buttons(host) if one.isCheckable()}
    assert ways == {"Relay": True, "Lesson": False, "All together": False}


def test_a_set_up_is_remembered_for_its_own_class_alone(host, launch):
    go_to(host, "Mine", "Whole class")
    usual = fields(host.screen)
    cup.choose(host, "What to work on", "Make 10")
    cup.choose(host, "Who plays", "CP (5)")
    host.find("Minutes").setValue(20)
    chosen = fields(host.screen)
    host = launch(40)
    go_to(host, "Other", "Whole class")
    assert fields(host.screen) == usual
    go_to(host, "Mine", "Whole class")
    assert fields(host.screen) == chosen
    cup.start(host)
    cup.say_ready(host)
    assert host.match.header.setup.options.total == 10
    assert {one.name for one in host.match.header.players} < {f"P{n}" for n in range(5)}
    assert host.session.programme.view().terms.minutes == 20


def test_more_shows_only_what_means_something_in_the_format(host):
    go_to(host, "Mine", "Whole class", "More")
    assert set(fields(host.screen.cover)) == {"Tournament", "Speed"}
    host.find("Make new teams")
    cup.choose(host, "Tournament", "Knock-out")
    assert set(fields(host.screen.cover)) == {"Tournament", "At each seat", "Speed"}
    assert not {"Show who is ahead", "Make new teams"} & {b.accessibleName() for b in buttons(host)}


def test_a_lesson_starts_from_the_set_up_and_keeps_its_pace_behind_more(host):
    go_to(host, "Mine", "Whole class", "Lesson")
    assert fields(host.screen) == {"What to work on": "Extreme", "Who plays": "Whole class"}
    host.click("More")
    cup.choose(host, "Pace", "3 seconds each")
    cup.choose(host, "Cards on the table", "2")
    go_to(host, "Mine", "Whole class", "Start")
    host.until_phase(Phase.ANSWER)
    assert len(host.screen.board.shown.cards) == 2
    go_to(host, "Other", "Whole class", "Lesson", "More")
    assert fields(host.screen.cover) == {"Pace": "Step by hand", "Cards on the table": "4"}


def test_a_lesson_starts_from_the_pace_that_an_earlier_release_stored(host):
    host.session.settings.store("practice", {"whole_class": True, "seconds": 5, "cards": 3})
    go_to(host, "Mine", "Whole class", "Lesson", "More")
    assert fields(host.screen.cover) == {"Pace": "5 seconds each", "Cards on the table": "3"}


def test_only_a_lesson_asks_for_the_missing_part(host):
    go_to(host, "Mine", "Whole class", "Lesson")
    cup.choose(host, "What to work on", "Make 10")
    cup.choose(host, "Variation", "The missing part")
    host.click("Relay")
    assert fields(host.screen)["What to work on"] == "Make 10"
    assert host.find("Variation").findText("The missing part") < 0


@pytest.mark.parametrize("way", ["at once", "from the first screen", "from the set-up"])
def test_the_podium_passes_to_the_next_group(host, way):
    go_to(host, "Mine", "Whole class")
    cup.choose(host, "Who plays", "CP (5)")
    cup.start(host)
    if way == "from the first screen":
        host.navigator.home()
        host.click("Carry on with the class")
    elif way == "from the set-up":
        go_to(host, "Mine", "Whole class", "Carry on with Mine")
    host.session.programme.end_now()
    host.click("Next group: CE1")
    for key in cup.KEYS:
        host.key(key)
    cup.until_called(host)
    assert set(cup.called(host)) < {f"P{n}" for n in range(5, 10)}


def test_a_tournament_that_is_carried_on_passes_to_the_next_group_too(host):
    go_to(host, "Mine", "Whole class")
    cup.choose(host, "Who plays", "CP (5)")
    cup.start(host)
    go_to(host, "Mine", "Whole class", "Carry on with Mine")
    host.session.programme.end_now()
    host.find("Next group: CE1")


def at_the_bells(host):
    host.click("Start")


def at_the_call(host):
    cup.start(host)
    host.key(ESC)


def in_a_turn(host):
    cup.start(host)
    cup.say_ready(host)
    host.until_phase(Phase.WATCHING)
    host.key(ESC)
    host.click("Leave")


def at_a_heats_results(host):
    host.screen.choose(format="rotation")
    cup.start(host)
    cup.say_ready(host)
    cup.end_heat(host)


def at_the_podium(host):
    cup.start(host)
    host.session.programme.end_now()


def at_the_lesson(host):
    host.click("Lesson")
    host.click("Start")


def at_the_lessons_tutorial(host):
    host.click("Lesson")
    host.click("Learn it in a minute")


def joining_all_together(host):
    host.click("All together")
    host.click("Start")


def at_all_togethers_results(host):
    joining_all_together(host)
    for key in cup.KEYS:
        host.key(key)
    host.session.do(Command.START)
    host.until_phase(Phase.WATCHING)
    cup.end_heat(host)


@pytest.mark.parametrize(
    ("reach", "way_out"),
    [
        (at_the_bells, "Back"),
        (at_the_call, "Keep it for later"),
        (in_a_turn, "Keep it for later"),
        (at_a_heats_results, "Leave"),
        (at_the_podium, "Done"),
        (at_the_podium, Qt.Key.Key_Return),
        (at_the_lesson, "Back"),
        (at_the_lessons_tutorial, "Back"),
        (joining_all_together, ESC),
        (at_all_togethers_results, "Leave"),
    ],
)
def test_no_screen_for_children_leads_to_the_class_page_without_an_adult(host, reach, way_out):
    go_to(host, "Mine", "Whole class")
    reach(host)
    (host.click if isinstance(way_out, str) else host.key)(way_out)
    assert host.screen.cover.findChild(AdultGate) and host.session.programme is None
    pass_gate(host.screen)
    assert isinstance(host.screen, GroupScreen)


def test_whoever_does_not_pass_the_gate_gets_the_first_screen(host):
    go_to(host, "Mine", "Whole class", "Start", "Back", "Cancel")
    assert isinstance(host.screen, HomeScreen)


def test_escape_between_two_turns_only_asks(host):
    go_to(host, "Mine", "Whole class")
    at_the_call(host)
    assert "Stop here?" in host.texts()
    host.key(ESC)
    assert host.screen.cover is None and host.session.is_in(Phase.CALLING)


def test_spellings_of_one_level_play_together_and_parallel_classes_do_not(host):
    store = host.session.open_classes()
    levels = ["GS", "grande section", "GS", "cp", "CP", "CP", "CP B", "CE 1", "CE1", "CE1"]
    new = [NewPupil(f"P{n}", AVATARS[n], None, level) for n, level in enumerate(levels)]
    store.add_pupils(store.add_group("Mixed").id, new)
    go_to(host, "Mixed", "Workshop")
    who = host.find("Who plays", QComboBox)
    offered = [who.itemText(n) for n in range(1, who.count())]
    assert offered == ["GS (3)", "CP (3)", "CP B (1)", "CE1 (3)"]
