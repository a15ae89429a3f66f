import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QPushButton

from halli_qt.flow.phases import Phase
from halli_qt.ui.common.adult_gate import AdultGate
from halli_qt.ui.tournament.pictures import Canvas
from halli_qt.ui.tournament.register import RegisterList
from tests.support import tournaments as cup

FAST = 10


def lines(host):
    names = (one.accessibleName() for one in host.screen.findChildren(Canvas))
    return [name.removeprefix("After that: ").split(", ") for name in names]


@pytest.mark.slow
def test_a_class_goes_from_turn_to_turn_with_no_click_and_all_get_a_medal(launch):
    host = launch(FAST)
    cup.set_up(host, 12, ages=[4] * 12)
    cup.start(host)
    front, behind = cup.called(host), lines(host)
    cup.say_ready(host)
    cup.win_a_round(host, 1)
    cup.until_called(host)
    assert cup.called(host) == [line[0] for line in behind]
    assert lines(host) == [[line[1], was] for line, was in zip(behind, front, strict=True)]
    host.click("Stop here")
    host.click("End it now")
    assert "Well played, everyone!" in host.texts()
    teams = [one.accessibleName() for one in host.screen.findChildren(Canvas)]
    assert [(one.partition(":")[0], one.count("P")) for one in teams] == [
        (f"Team {shape}", 3) for shape in ("Circle", "Triangle", "Diamond", "Star")
    ]


@pytest.mark.slow
def test_on_one_screen_the_host_swaps_mutes_and_takes_out(launch):
    host = launch(FAST)
    cup.set_up(host, 8, ages=[7] * 8)
    cup.start(host)
    other = lines(host)[2][0]
    host.click("Swap")
    cup.choose(host, "Call", other)
    host.screen.cover.findChildren(QPushButton)[-1].click()
    assert cup.called(host)[0] == other
    cup.say_ready(host)
    host.key(Qt.Key.Key_Escape)
    host.find(f"Mute the bell of {other}").setChecked(True)
    assert [one.bell_icon for one in host.screen.view.table_scene.looks[:2]] == ["mute", "key"]
    host.click(f"{other} has left")
    assert host.session.is_in(Phase.CALLING)
    assert other not in [*cup.called(host), *(name for line in lines(host) for name in line)]


@pytest.mark.slow
def test_a_heat_is_played_again_from_its_results(launch):
    host = launch(FAST)
    cup.set_up(host, 8)
    cup.start(host)
    first = cup.called(host)
    cup.say_ready(host)
    cup.end_heat(host)
    host.click("Play it again")
    assert cup.called(host) == first


@pytest.mark.slow
def test_whoever_stays_for_a_second_turn_is_marked(launch):
    host = launch(FAST)
    cup.set_up(host, 7, ages=[7] * 7)
    cup.start(host)
    first = cup.called(host)
    cup.say_ready(host)
    cup.win_a_round(host, 0)
    cup.until_called(host)
    stays = [card.stays for card in host.screen.cards]
    assert stays == [name in first for name in cup.called(host)]
    assert sum(stays) == 1
    (name,) = {*first} & {*cup.called(host)}
    assert f"{name}: your line is short, so stay for one more turn!" in host.texts()


@pytest.mark.slow
def test_children_cannot_open_the_list_of_players(launch):
    host = launch(FAST)
    cup.set_up(host, 8, ages=[4] * 8)
    cup.start(host)
    host.click("Players")
    assert host.screen.cover.findChild(AdultGate)
    assert not host.window.findChild(RegisterList)
