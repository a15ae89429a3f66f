import json
from time import perf_counter_ns

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from halli_qt.bells.hid.buzzers import Buzz
from halli_qt.bells.messages import Device, Devices, Kind, Press
from halli_qt.bells.midi.signals import Pads
from halli_qt.flow.input.bindings import Binding
from halli_qt.flow.phases import Command, Phase
from halli_qt.rules.bots import Level
from halli_qt.storage.convert import from_json
from halli_qt.ui.common import art
from halli_qt.ui.common.bell_looks import look_of_bell, look_of_press, zone_names
from halli_qt.ui.shell.home import PluggedIn

ROLAND = "midi:TD-17"


def hit(device, note, channel=10):
    return Pads(device).hit((0x8F + channel, note, 100), perf_counter_ns())


def button(device, number):
    return Press(0, Kind.HID, device, f"button{number}", str(number))


@pytest.mark.parametrize(
    ("press", "name", "icon"),
    [
        (hit(ROLAND, 38), "Snare", "kit#snare"),
        (hit(ROLAND, 40), "Snare", "kit#snare"),
        (hit(ROLAND, 47), "Tom 2", "kit#tom2"),
        (hit(ROLAND, 26), "Hi-hat", "kit#hi-hat"),
        (hit(ROLAND, 59), "Ride", "kit#ride"),
        (hit(ROLAND, 52), "Crash 2", "kit#crash2"),
        (hit("midi:DTX drums", 59), "Crash 1", "kit#crash1"),
        (hit("midi:DTX drums", 33), "Kick", "kit#kick"),
        (hit("midi:DTX drums", 52), "Ride", "kit#ride"),
        (hit("midi:DTX drums", 47), "Tom 2", "kit#tom2"),
        (hit("midi:Alesis Nitro", 58), "Tom 3", "kit#tom3"),
        (hit("midi:USB MIDI", 36), "Kick", "kit#kick"),
        (hit("midi:USB MIDI", 52), "China", "kit#crash2"),
        (hit("midi:e-drum#2", 48, channel=1), "Tom 1 (2)", "kit#tom1"),
        (hit("midi:MPD218", 38), "Pad 1", "pads"),
        (hit("midi:Piano", 38, channel=1), "Pad 1", "pads"),
        (hit(ROLAND, 99), "Pad 1", "pads"),
        (Buzz().buttons[12].press(0, "hid:054c:0002"), "Buzzer 3", "handsets#handset3"),
        (button("hid:054c:0ce6:serial", 4), "Button △", "gamepad#north"),
        (button("hid:057e:2009", 2), "Button A", "gamepad#east"),
        (button("hid:045e:028e", 1), "Button A", "gamepad#south"),
        (button("hid:0079:0006", 7), "Button 7", "buzzer"),
    ],
)
@pytest.mark.slow(sample_every=3)
def test_a_bell_has_its_name_and_its_place(headless, press, name, icon):
    look = look_of_bell(headless().session, Binding.of(press))
    assert (look.name, look.icon) == (name, icon)
    lit, plain = (art.picture(f"icons/{one}", 60).toImage() for one in (icon, icon.split("#")[0]))
    assert (lit != plain) == ("#" in icon)


@pytest.mark.parametrize("device", [ROLAND, "midi:DTX", "midi:Alesis Nitro", "midi:Other"])
@pytest.mark.slow(sample_every=3)
def test_no_note_is_called_by_a_bare_number(headless, device):
    session = headless().session
    assert all(look_of_press(session, hit(device, n)).name[0].isalpha() for n in range(128))


def test_a_grids_pads_keep_the_numbers_of_their_first_strikes(headless):
    for notes, names in (((44, 36), ["Pad 1", "Pad 2"]), ((40, 36), ["Pad 3", "Pad 2"])):
        session = headless().session
        assert [look_of_press(session, hit("midi:LPD8", one)).name for one in notes] == names


def test_a_binding_of_the_first_release_takes_a_name_that_outlasts_a_restart(headless):
    zones = [[ROLAND, f"channel10-note{note}"] for note in (40, 38, 37)]
    bell, session = from_json(["midi", "40", zones], Binding), headless().session
    session.bell_names.rename(look_of_bell(session, bell).named_by, "  Big\none ")
    session = headless().session
    assert zone_names(session, bell) == ["Big one (rim)", "Big one", "Big one (side stick)"]
    session.bell_names.rename(look_of_bell(session, bell).named_by, " ")
    assert look_of_bell(session, bell).name == "Snare"


def test_stored_names_that_make_no_sense_give_way(headless, home):
    home.mkdir(parents=True, exist_ok=True)
    saved = {"bell_names": {ROLAND: {"channel10-note38": 5}, "a": []}, "pad_order": {"a": 3}}
    (home / "settings.json").write_text(json.dumps(saved | {"format": 1}))
    session = headless().session
    presses = (hit(ROLAND, 38), hit("a", 99))
    assert [look_of_press(session, one).name for one in presses] == ["Snare", "Pad 1"]


def test_a_renamed_pad_is_called_so_at_the_table_and_when_it_is_unplugged(scripted):
    host, bells = scripted
    host.click("Junior")
    host.session.press(hit("kit", 38))
    host.click("Snare")
    host.find("Name of this bell").setFocus()
    QTest.keyClicks(host.find("Name of this bell"), "<b>Left")
    host.key(Qt.Key.Key_Return)
    host.click("Done")
    host.find("<b>Left")
    host.key("q")
    host.click("Start")
    assert (host.scene.looks[0].bell_icon, host.scene.looks[0].bell_label) == (
        "kit#snare",
        "<b>Left",
    )
    bells.send(Devices(()))
    host.until(lambda: any("(<b>Left)" in text for text in host.texts()))


def test_name_fields_stand_in_one_line_whatever_the_bell(scripted):
    host, _ = scripted
    host.click("Junior")
    host.session.do(Command.WAIT)
    host.session.press(hit("kit", 38))
    host.key("q")
    host.session.lineup.add_bot(Level.ADULT)
    fields = [host.find(f"Name of player {number}") for number in (1, 2, 3)]
    host.qtbot.wait(20)
    assert len({one.mapTo(host.window, one.rect().topLeft()).y() for one in fields}) == 1


@pytest.mark.slow
def test_seated_players_are_told_to_ring_and_get_a_large_countdown(launch):
    host = launch(speed=1)
    host.click("Junior")
    host.key("q")
    host.key("p")
    host.navigator.home()
    host.click("Extreme")
    assert "Ring your bell to start" in host.texts()
    host.until(lambda: host.screen._joining._readiness.is_open)
    host.qtbot.wait(50)
    host.key("q")
    host.key("p")
    host.until(host.screen.countdown.isVisible)
    assert host.session.phase is Phase.ABOUT_TO_START
    assert host.screen.countdown.height() > host.window.height() / 7


def test_the_first_screen_follows_what_is_plugged_in(scripted):
    host, bells = scripted
    shown = host.screen.findChild(PluggedIn)
    assert shown.accessibleDescription() == "Buzz, Kit"
    bells.send(Devices((Device(ROLAND, Kind.MIDI, "TD-17", 1),)))
    host.until(lambda: "TD-17" in host.texts())
    bells.send(Devices(()))
    host.until(lambda: "No buzzer or drum pad yet. Keys ring too." in host.texts())
