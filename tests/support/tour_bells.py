"""A party with a drum kit, a handset and a gamepad, for the tour."""

from time import perf_counter_ns

from PySide6.QtCore import Qt

from halli_qt.bells.messages import Device, Kind, Press
from halli_qt.bells.midi.signals import Pads
from halli_qt.flow.phases import Command, Phase
from halli_qt.rules.games import EXTREME, JUNIOR
from halli_qt.storage.record import FlipMode, Pacing
from halli_qt.storage.settings import Choices

KIT = Device("midi:TD-17", Kind.MIDI, "TD-17", 1)
GAMEPAD = Device("hid:054c:0ce6", Kind.HID, "DualSense Wireless Controller", 4)


def strike(host, *notes):
    for note in notes:
        host.session.press(Pads(KIT.id).hit((0x99, note, 100), perf_counter_ns()))


def drummers_game(host):
    host.plug(host.session.devices.devices[0], KIT, GAMEPAD)
    yield "home-plugged-in"
    clock = host.session.clock
    usual, clock.speed = clock.speed, 0.1  # the countdown must outlast a slow look at it
    host.click("Classic")
    host.buzz(2)
    host.session.press(Press(perf_counter_ns(), Kind.HID, GAMEPAD.id, "button4", "4"))
    strike(host, 38, 48, 51, 46)
    host.until(host.screen.countdown.isVisible)
    yield "join-countdown"
    clock.speed = usual
    host.gather(JUNIOR)
    host.session.do(Command.WAIT)
    yield "join-pads-together"
    host.click("All together")
    yield "join-waiting"
    host.click("Snare")
    yield "rename-pad"
    host.key(Qt.Key.Key_Escape)
    own_flips = Choices(Pacing(2000, FlipMode.PLAYERS), EXTREME.defaults)
    host.session.room.leave(host.session.lineup.waiting)
    for seat in (1, 0):
        host.session.lineup.remove(seat)
    host.gather(EXTREME, choices=own_flips)
    strike(host, 36, 49)
    host.session.do(Command.WAIT)
    yield "join-two-pads"
    host.click("Start")
    host.until_phase(Phase.WATCHING)
    yield "table-pads"
    host.session.do(Command.STOP)
    host.until(lambda: host.session.phase is Phase.OVER and host.game.rematch.is_open)
    strike(host, 38)
    yield "results-ready"
