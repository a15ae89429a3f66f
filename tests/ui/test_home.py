"""What the first screen offers after a restart."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from halli_qt.flow.phases import Phase
from tests.support.playing import Host

CARRY_ON = "Carry on the party"


def party_of_two(host):
    host.click("Party")
    host.key(Qt.Key.Key_Q)
    host.key(Qt.Key.Key_P)
    return [one.id for one in host.session.room.here]


def test_a_party_that_a_restart_interrupted_is_offered(launch):
    guests = party_of_two(launch())
    launch()  # a start on which nothing is chosen does not end it
    host = launch()
    host.click(CARRY_ON)
    assert host.session.is_in(Phase.JOINING)
    assert len(guests) == 2
    assert [one.id for one in host.session.room.here] == guests


def test_a_party_that_the_host_has_left_is_not(launch):
    party_of_two(host := launch())
    host.click("Back")
    assert not Host._named(host.window, CARRY_ON, QWidget)
    assert not Host._named(launch().window, CARRY_ON, QWidget)


def test_nor_is_one_that_nobody_came_to(launch):
    launch().click("Party")
    assert not Host._named(launch().window, CARRY_ON, QWidget)
