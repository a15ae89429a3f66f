from time import perf_counter_ns

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from halli_qt.bells.messages import Device, Devices, Kind, Press, SetPlaying
from halli_qt.bells.problems import Problem
from halli_qt.flow.phases import Phase
from halli_qt.rules.activities import ACTIVITIES
from halli_qt.ui.games import look_of
from halli_qt.ui.learn import open_tutorial
from tests.support.headless import BUZZ_SET, KIT
from tests.support.lessons import ring_once_heard, skip_to

ENTER = Qt.Key.Key_Return


def start(host, name="junior"):
    open_tutorial(host.context, ACTIVITIES[name], host.context.home)
    return host.screen


@pytest.mark.parametrize("name", ["junior", "extreme", "make-10"])
@pytest.mark.slow
def test_a_child_plays_it_through_with_one_key_and_hears_every_caption(launch, name, monkeypatch):
    host, said, activity = launch(speed=40), [], ACTIVITIES[name]
    monkeypatch.setattr(host.context.sounds, "say", said.append)
    screen = start(host, name)
    dealt = screen.shown.table.cards_of(0)
    while host.session.phase is not Phase.TUTORIAL_OVER:
        if host.session.phase in (Phase.TRYING_BELL, Phase.PROMPTED):
            host.key(Qt.Key.Key_Space)
        host.qtbot.wait(2)
    assert "rest your hand" in said[0] and any("costs cards" in one for one in said)
    beats = look_of(activity.game, activity.options).script.beats
    assert {beat.text for beat in beats if beat.text} <= set(said)
    assert screen.shown.table.cards_of(0) > dealt
    host.assert_screen_shows(screen.shown.table)
    host.click("Practise")
    assert host.session.is_in(Phase.PRACTICE)


@pytest.mark.parametrize("kind", [Kind.HID, Kind.MIDI])
@pytest.mark.slow(sample_every=2)
def test_a_bell_that_never_joined_rings(scripted, kind):
    host, bells = scripted
    screen = start(host)
    host.key(ENTER)
    bells.send(Press(perf_counter_ns(), kind, "set", "3-red"))
    host.until(lambda: screen.progress.value() > 1)
    assert bells.commands(SetPlaying)[-1].playing
    host.key(Qt.Key.Key_Escape)
    host.until(lambda: not bells.commands(SetPlaying)[-1].playing, seconds=5)


def test_a_click_on_the_bell_rings(launch):
    host = launch()
    screen = start(host)
    host.key(ENTER)
    bell = host.scene.spots.bell.center().toPoint()
    QTest.mouseClick(screen.view.viewport(), Qt.MouseButton.LeftButton, pos=bell)
    assert host.session.phase is Phase.BELL_TRIED


def test_a_wrong_ring_is_explained(launch):
    host = launch(speed=1)
    screen = start(host)
    while "sad" not in screen.caption.text():
        host.key(ENTER)
    ring_once_heard(host)
    assert screen.caption.text() == "A sad clown never makes a pair."


def test_it_waits_while_the_window_is_hidden_or_the_host_has_paused(launch):
    host = launch()
    start(host)
    host.window.hide()
    host.until_phase(Phase.TUTORIAL_PAUSED)
    host.window.show()
    host.until_phase(Phase.RESTING_HANDS)
    skip_to(host, Phase.TRYING_BELL)
    host.click("Pause")
    host.key("a")
    host.key(ENTER)
    assert host.session.phase is Phase.TRYING_BELL
    host.click("One step back")
    assert "rest your hand" in host.screen.caption.text()


def test_it_shows_what_is_plugged_in_and_then_what_was_pressed(scripted):
    host, bells = scripted
    host.session.clock.speed = 0.001
    screen = start(host)
    host.key(ENTER)
    host.until(lambda: screen.caption.text() == "Try the bell! Press your buzzer.")
    bells.send(Devices(()))
    host.until(lambda: screen.caption.text() == "Try the bell! Press the space bar.")
    broken = Device("box", Kind.HID, "USB button", 8, Problem.NO_PERMISSION)
    bells.send(Devices((broken, KIT)))
    host.until(lambda: screen.caption.text() == "Try the bell! Hit your pad.")
    bells.send(Devices((KIT, BUZZ_SET)))
    host.until(lambda: screen.bells == [Kind.HID, Kind.MIDI])
    host.session.press(Press(perf_counter_ns(), Kind.MIDI, "kit", "note38"))
    assert screen.bells == [Kind.MIDI]
