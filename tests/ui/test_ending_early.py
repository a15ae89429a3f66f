"""Ending or leaving a game asks first."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from halli_qt.flow.phases import Phase
from halli_qt.rules.games import EXTREME
from tests.support.records import position

PIG = position(EXTREME, "pig plum2 plum3", "lemon1 lemon2 lemon3")


@pytest.fixture
def paused(launch):
    host = launch()
    host.start(PIG)
    host.flip()
    host.key(Qt.Key.Key_Escape)
    return host


@pytest.mark.parametrize("key", [Qt.Key.Key_Escape, Qt.Key.Key_Return])
@pytest.mark.parametrize("wish", ["End the game and count", "Leave"])
@pytest.mark.slow(sample_every=3)
def test_a_slip_costs_nothing(paused, wish, key):
    events = list(paused.match.record.events)
    paused.click(wish)
    assert paused.session.is_in(Phase.ASKING)
    paused.key("s")
    paused.key(key)
    assert (paused.session.phase, paused.match.record.events) == (Phase.PAUSED, events)
    paused.click("Carry on")
    paused.until_phase(Phase.WATCHING)
    assert paused.ring(0) == "won"


def test_the_second_half_of_a_double_click_is_no_answer(paused):
    paused.click("End the game and count")
    answer = paused.find("Yes, end it")
    QTest.mouseDClick(answer, Qt.MouseButton.LeftButton)
    QTest.mouseRelease(answer, Qt.MouseButton.LeftButton)
    assert paused.session.phase is Phase.ASKING_TO_STOP
    paused.click("Yes, end it")
    paused.until_phase(Phase.OVER)


def test_a_game_that_is_kept_for_later_comes_back(paused):
    table = paused.table
    paused.click("Leave")
    paused.click("Keep it for later")
    paused.click("Carry on the game")
    assert paused.table == table
