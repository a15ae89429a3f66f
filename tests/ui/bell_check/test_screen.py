import sys
from time import perf_counter_ns

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QComboBox, QSlider, QWidget

from halli_qt.bells import udev
from halli_qt.bells.messages import (
    Device,
    Devices,
    Filtered,
    FilterReason,
    Kind,
    Observe,
    Press,
    Priority,
    Raw,
    SetTunings,
)
from halli_qt.bells.problems import MIDI_PACKAGE, Problem
from halli_qt.bells.tuning import LearnedPad, Tuning
from halli_qt.storage.bell_settings import load_tunings
from halli_qt.storage.folder import DataFolder
from halli_qt.storage.settings import Settings
from halli_qt.ui.bell_check import open_bell_check
from halli_qt.ui.bell_check.problems import advice_for, state_of, trouble
from tests.bells.descriptors import VENDOR
from tests.bells.pipes import PipedDevice, piped_input_process_command

MS = 1_000_000


def hit(note, velocity):
    return Press(
        perf_counter_ns(), Kind.MIDI, "kit", f"channel10-note{note}", str(note), (), velocity
    )


def box(problem, name="Box"):
    return Device("box", Kind.HID, name, 8, problem, "1234:5678")


def until_said(host, words):
    host.until(lambda: any(words in text for text in host.texts()))


def stored():
    return load_tunings(Settings(DataFolder(pytest.fail)))


def test_a_hit_brings_up_its_device_and_filtered_ones_say_why(checking):
    host, bells = checking
    bells.send(hit(38, 100), Filtered(hit(48, 20), FilterReason.CROSSTALK))
    until_said(host, "Snare, strength 100: it works!")
    until_said(host, "Tom 1, strength 20: shaken by a harder hit on another pad")
    lights = host.find("Lights")
    assert list(lights.labels.values()) == ["Snare", "Tom 1"]
    host.until(lambda: not lights.is_lit("channel10-note38"))

    bells.send(Priority(True, "SCHED_RR 7; asked RealtimeKit"))
    until_said(host, "top priority (SCHED_RR 7, RealtimeKit)")
    bells.send(Priority(False, "normal scheduling"))
    until_said(host, "only normal priority")
    host.click("Copy diagnostics")
    copied = QGuiApplication.clipboard().text()
    for fact in ("priority: normal scheduling", "Kit [kit]: ready", "velocity 20: crosstalk"):
        assert fact in copied


def test_nobody_joins_during_a_check_but_everyone_can_after_it(scripted):
    host, bells = scripted
    host.click("Extreme")
    open_bell_check(host.context, lambda: host.navigator.home() or host.click("Extreme"))
    bells.send(hit(38, 100))
    until_said(host, "it works!")
    assert host.session.lineup.seats == []
    host.key(Qt.Key.Key_Escape)
    host.until(lambda: bells.commands(Observe)[-1:] == [Observe(filtered=True)])
    bells.send(hit(38, 100))
    host.until(lambda: host.session.lineup.seats)


def test_a_slider_is_stored_and_sent_and_can_be_put_back(checking):
    host, bells = checking
    host.click("Kit")
    QTest.keyClick(host.find("This device is late by", QSlider), Qt.Key.Key_PageUp)
    assert stored() == (Tuning("kit", delay_ms=10),)
    host.until(lambda: bells.commands(SetTunings)[-1].tunings == stored())
    host.click("Usual values")
    assert stored() == (Tuning("kit"),)


def test_the_host_says_which_make_a_nameless_kit_is(checking):
    host, bells = checking
    host.click("Kit")
    host.find("Make of drum kit", QComboBox).setCurrentText("Roland")
    assert stored() == (Tuning("kit", make="Roland"),)
    host.until(lambda: bells.commands(SetTunings)[-1].tunings == stored())
    bells.send(hit(40, 100))
    until_said(host, "Snare (rim), strength 100")


def test_tab_reaches_every_control_and_each_has_a_name(checking):
    host, _ = checking
    host.click("Kit")
    host.find("Measure this kit")
    kinds = QAbstractButton | QSlider | QComboBox
    controls = {one for one in host.screen.findChildren(QWidget) if isinstance(one, kinds)}
    controls = {one for one in controls if one.isVisible() and one.focusPolicy().value}
    for _ in range(2 * len(controls)):
        host.key(Qt.Key.Key_Tab)
        assert host.window.focusWidget().accessibleName()
        controls.discard(host.window.focusWidget())
    assert not controls


def test_hard_hits_set_a_kits_filters(checking):
    host, bells = checking
    host.click("Kit")
    host.click("Measure this kit")
    host.until(lambda: bells.commands(Observe)[-1:] == [Observe(True, "kit")])
    finish = host.find("That was the last pad")
    assert not finish.isEnabled()
    for ms in (0, 500, 1000):
        bells.send(Raw(ms * MS, "kit", (0x99, 38, 120)), Raw((ms + 20) * MS, "kit", (0x99, 48, 60)))
    host.until(finish.isEnabled)
    finish.click()
    until_said(host, "up to 50% of its strength")
    assert stored() == (Tuning("kit", mask_ms=60, crosstalk_ms=25, crosstalk_percent=60),)
    host.click("Close")
    assert host.find("Ignore shaken pads below", QSlider).value() == 60


@pytest.mark.slow
def test_a_program_change_pad_is_taught_and_forgotten(checking):
    host, bells = checking
    host.click("Kit")
    host.click("Teach a pad")
    bells.send(*(Raw(perf_counter_ns() + ms * MS, "kit", (0xC0, 7)) for ms in (0, 200)))
    until_said(host, "Got it!")
    assert stored() == (Tuning("kit", pads=(LearnedPad("channel1-program7", True),)),)
    host.key(Qt.Key.Key_Escape)
    host.click("Forget what was taught")
    assert stored() == (Tuning("kit"),)


def test_a_lesson_gives_up_and_ends_when_its_device_goes(checking, monkeypatch):
    host, bells = checking
    monkeypatch.setattr("halli_qt.ui.bell_check.guides._GIVE_UP_NS", 1)
    host.click("Kit")
    host.click("Teach a pad")
    until_said(host, "could not find the button")
    bells.send(Devices(()))
    host.until(lambda: host.screen.cover is None)
    assert stored() == ()


@pytest.mark.skipif(sys.platform == "win32", reason="named pipes stand in for the device")
@pytest.mark.slow
def test_a_device_without_buttons_is_taught_through_the_real_input_process(launch, tmp_path):
    device = PipedDevice(tmp_path, "box", "1234:5678", "Quiz Box", VENDOR)
    host = launch(input_command=piped_input_process_command(tmp_path))
    open_bell_check(host.context, host.navigator.home)
    host.click("Teach this button")
    until_said(host, "Now press it twice.")
    for state in (4, 0, 4, 0):
        device.send(bytes([9, state]))
        host.qtbot.wait(250)
    until_said(host, "Got it!")
    host.click("Close")
    until_said(host, "Press each button.")
    device.send(bytes([9, 4]))
    until_said(host, "Button 1: it works!")


@pytest.mark.skipif(sys.platform != "linux", reason="udev is Linux's")
@pytest.mark.parametrize(
    ("status", "outcome"), [(0, "Allowed."), (126, "nothing was changed"), (127, "did not work")]
)
@pytest.mark.slow(sample_every=3)
def test_the_udev_rule_is_offered(checking, tmp_path, monkeypatch, status, outcome):
    host, bells = checking
    pkexec = tmp_path / "pkexec"
    pkexec.write_text(f'#!/bin/sh\necho "$@" > "$0.asked"\nexit {status}\n')
    pkexec.chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    bells.send(Devices((box(Problem.NO_PERMISSION),)))
    host.click("Allow this device")
    until_said(host, outcome)
    assert udev.rules("1234:5678")[0] in pkexec.with_suffix(".asked").read_text()
    host.click("Copy the rule")
    assert QGuiApplication.clipboard().text().splitlines() == [*udev.rules("1234:5678")]


def test_a_keyboard_that_loses_one_of_the_players_keys_is_warned_of(scripted, monkeypatch):
    host, _ = scripted
    monkeypatch.setattr("halli_qt.ui.bell_check.guides._PATIENCE_MS", 50)
    host.click("Extreme")
    for _ in range(3):
        host.session.lineup.add_player("")
    open_bell_check(host.context, host.navigator.home)
    host.click("Keyboard")
    host.click("Try all keys at once")
    for key in (Qt.Key.Key_S, Qt.Key.Key_L, Qt.Key.Key_Space):
        QTest.keyPress(host.window.windowHandle(), key)
    until_said(host, "only 2 of 3 keys at once")
    host.key(Qt.Key.Key_Escape)
    assert host.find("Keyboard").accessibleDescription() == "Loses keys"

    host.click("Try all keys at once")
    for key in (Qt.Key.Key_S, Qt.Key.Key_L, Qt.Key.Key_N):
        QTest.keyPress(host.window.windowHandle(), key)
    until_said(host, "reports all these keys at once")


def test_a_missing_driver_says_what_to_do(checking):
    host, bells = checking
    bells.send(Devices((), (Problem.NO_RTMIDI,)))
    host.click("Drum pads")
    until_said(host, f"pip install {MIDI_PACKAGE}")
    assert len(set(map(advice_for, Problem))) == len(Problem)
    assert all(map(state_of, Problem))


def test_only_a_bell_that_cannot_ring_is_trouble():
    harmless = Devices((box(None), box(Problem.NO_BUTTONS)), (Problem.NO_MIDI_SYSTEM,))
    assert trouble(harmless) is None
    assert "teach it" in trouble(Devices((box(Problem.NEEDS_TEACHING),)))
    assert "“{0}” cannot be used" in trouble(Devices((box(Problem.PORT_BUSY, "{0}"),)))
    assert "Buzzers cannot be read" in trouble(Devices((), (Problem.WRONG_HID_PACKAGE,)))
