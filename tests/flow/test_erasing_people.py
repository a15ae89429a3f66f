"""Erasing reaches whatever the running app keeps of a saved player."""

import pytest

from halli_qt.flow.people import Person
from halli_qt.flow.phases import Command, Phase
from halli_qt.flow.programmes.party_knock_out import PartyKnockOut
from halli_qt.flow.programmes.quick_game import GamePlan, QuickGame
from halli_qt.rules.activities import ACTIVITIES
from halli_qt.rules.games import JUNIOR
from halli_qt.storage.erasing import erase
from tests.storage.test_erasing import traces


def play(host, plan):
    QuickGame(host.session, plan).go_on()
    host.press(*map(host.buzz, (1, 2, 3)))
    host.session.do(Command.START)
    host.until_phase(Phase.WATCHING)
    host.session.leave()


def as_a_class(host, group, pupils):
    play(host, GamePlan.for_class(group, pupils, ACTIVITIES["junior"], 5))


def as_guests(host, _group, pupils):
    for pupil in pupils:
        host.session.room.arrive(Person.of_pupil(pupil))
    PartyKnockOut.start(host.session, JUNIOR).go_on()
    play(host, GamePlan(JUNIOR))


@pytest.mark.parametrize("restart", [False, True])
@pytest.mark.parametrize("take_part", [as_a_class, as_guests])
def test_no_file_keeps_them_and_the_next_game_does_not_seat_them(
    headless, home, take_part, restart
):
    host = headless()
    store = host.session.open_classes()
    group = store.add_group("GS").id
    pupils = store.add_pupils(group, [("Anémone", "fox", 8), ("Tom", "cat", 8), ("Zoé", "dog", 8)])
    gone = pupils[0]
    take_part(host, group, pupils)
    assert {name for name, _ in traces(home, gone.id)} & {"settings.json", "room.json"}
    host = headless() if restart else host
    assert erase(host.session.open_classes(), [gone], None, host.session.forget).obstacle is None
    assert traces(home, gone.id, gone.name) == []
    play(host, GamePlan(JUNIOR))
    assert traces(home, gone.id, gone.name) == []
    assert host.mishaps == []
