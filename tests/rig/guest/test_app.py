"""The whole app, from virtual USB devices to the table."""

import time

from halli_qt.flow.phases import Command, Phase
from halli_qt.processes.kinds import INPUT
from halli_qt.rules.games import EXTREME
from tests.support.records import position

BETWEEN_RACERS_S = 0.3  # the guest is far too slow for a close race


def test_a_buzzer_and_a_drum_kit_join_and_race(launch, buzz, kit):
    host = launch(speed=1, input_command=INPUT.command())
    host.click("Extreme")
    host.session.do(Command.WAIT)
    host.until(lambda: {one.kind for one in host.session.devices.devices} == {"hid", "midi"}, 90)
    host.qtbot.wait(1000)
    hands = [lambda: buzz.press(2), lambda: kit.hit(38, 100)]
    for seat, hand in enumerate(hands):
        hand()
        host.until(lambda seat=seat: len(host.session.lineup.seats) > seat)
    host.start(position(EXTREME, "pig pig plum1", "pig pig lemon1"))
    assert [player.bell for player in host.match.header.players] == ["hid", "midi"]

    for first in (1, 0):
        host.flip()
        # The window is frozen all this while, so both presses reach it together.
        hands[first]()
        time.sleep(BETWEEN_RACERS_S)
        hands[1 - first]()
        time.sleep(BETWEEN_RACERS_S)
        host.until(lambda: host.match.shown_decision)
        host.until_phase(Phase.WATCHING)
    rings = [(ring.seat, ring.verdict) for ring in host.replayed().rings]
    assert rings == [(1, "won"), (0, "ignored"), (0, "won"), (1, "ignored")]
