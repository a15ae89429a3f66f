"""Unplugging, lamps, pads' zones, the shared bell, and what is remembered of them."""

from dataclasses import replace
from time import perf_counter_ns

import pytest
from PySide6.QtCore import Qt

from halli_qt.bells.messages import Devices, Filtered, FilterReason, Kind, Observe, Press, SetLamps
from halli_qt.flow.phases import Command, Phase
from halli_qt.rules.games import EXTREME
from halli_qt.ui.board import photo_finish
from tests.support.records import position

PIG = position(EXTREME, "pig plum2 plum3", "lemon1 lemon2 lemon3")


def buzz(handset):
    return Press(perf_counter_ns(), Kind.HID, "set", f"handset{handset}-red", str(handset))


def hit(note, *zones):
    siblings = tuple(f"note{zone}" for zone in zones)
    return Press(perf_counter_ns(), Kind.MIDI, "kit", f"note{note}", str(note), siblings)


def join(host, *presses):
    host.click("Extreme")
    host.session.do(Command.WAIT)
    for press in presses:
        host.session.press(press)


def zones(host):
    return [[one.name[4:] for one in seat.bell.controls] for seat in host.session.lineup.seats]


@pytest.mark.slow
def test_unplugging_pauses_names_the_player_and_replugging_carries_on(scripted):
    host, bells = scripted
    join(host, buzz(2), hit(38))
    host.start(PIG)
    plugged = host.session.devices
    bells.send(Devices(plugged.devices[:1]))
    host.until(lambda: "Unplugged: B (Pad 1)" in host.texts())
    assert not host.match.clock.running
    bells.send(plugged)
    host.flip()
    assert Phase.COUNTDOWN in host.phases


@pytest.mark.slow
def test_a_key_can_replace_an_unplugged_bell(scripted):
    host, bells = scripted
    join(host, buzz(2), hit(38))
    host.start(PIG)
    bells.send(Devices(host.session.devices.devices[1:]))
    host.until_phase(Phase.PAUSED)
    host.key("s")
    host.flip()
    assert host.ring(0) == "won"


@pytest.mark.slow
def test_lamps_show_who_has_joined_and_who_won_and_nothing_else(scripted):
    host, bells = scripted
    join(host, buzz(1), buzz(3))
    host.start(PIG)
    host.flip()
    bells.send(buzz(3))
    host.until(lambda: len(lit := bells.commands(SetLamps)) > 4 and not lit[-1].lit)
    history = [[control[7] for _, control in one.lit] for one in bells.commands(SetLamps)]
    assert history[-5:] == [["1"], ["1", "3"], [], ["3"], []]


def test_zones_come_with_a_pad_change_by_striking_and_are_remembered(launch):
    host = launch()
    join(host, hit(38, 40, 37), hit(45, 47), hit(40, 38, 37))
    assert zones(host) == [["38", "40", "37"], ["45", "47"]]
    host.click("Pad 1")
    for note in (37, 47, 45):
        host.session.press(hit(note))
    host.click("Done")
    assert zones(host) == [["38", "40", "47"], ["45"]]

    host = launch()
    join(host, hit(45, 47), hit(40, 38, 37))
    assert zones(host) == [["45"], ["38", "40", "47"]]


def start_with_one_bell(host):
    join(host)
    host.click("One bell for everyone")
    host.session.press(hit(38))
    host.click("Add a player")
    host.click("Add a player")
    host.start(PIG)
    host.flip()


@pytest.mark.slow
def test_a_shared_bell_freezes_the_table_and_keeps_its_stamp(scripted):
    host, bells = scripted
    start_with_one_bell(host)
    press = hit(38)
    bells.send(press, hit(38))
    host.until(lambda: "Whose hand was first?" in host.texts())
    host.qtbot.wait(100)
    host.key("2")
    host.until_phase(Phase.EXPLAINING)
    assert host.replayed().rings == [(host.match.clock.at(press.t_ns), 1, "won")]
    host.session.press(hit(38))
    assert host.session.phase is Phase.EXPLAINING


@pytest.mark.slow
def test_a_knock_on_the_shared_bell_costs_nobody_anything(scripted):
    host, bells = scripted
    start_with_one_bell(host)
    bells.send(hit(38))
    host.until_phase(Phase.WHOSE_HAND)
    host.key(Qt.Key.Key_Escape)
    host.until_phase(Phase.WATCHING)
    assert host.replayed().rings == []


@pytest.mark.parametrize("hours_later", [False, True])
@pytest.mark.slow(sample_every=2)
def test_the_same_players_come_back_after_a_restart(launch, home, hours_later):
    host = launch()
    join(host)
    host.key("q")
    host.key("p")
    for seat, name in enumerate("AB"):
        host.joining.rename(seat, name)
    host.start(PIG)
    host = launch()
    if hours_later:
        (home / "room.json").unlink()  # as when the evening is over
        host = launch()
    join(host)
    host.click("Same players as last time")
    seats = [(seat.player.name, seat.bell.label) for seat in host.session.lineup.seats]
    assert seats == [("A", "Q"), ("B", "P")]


@pytest.mark.parametrize(
    ("reason", "after_ms", "named"),
    [
        (FilterReason.CROSSTALK, -2, [0]),
        (FilterReason.TOO_SOFT, -9, [0]),
        (FilterReason.CROSSTALK, 2, []),
    ],
)
@pytest.mark.slow(sample_every=3)
def test_the_table_names_whose_earlier_hit_a_filter_dropped(
    scripted, monkeypatch, reason, after_ms, named
):
    host, bells = scripted
    drawn = []
    monkeypatch.setattr(photo_finish, "draw_dropped", lambda *given: drawn.append(given[-1]))
    join(host, hit(38), hit(45))
    host.start(PIG)
    host.flip()
    host.let_pass(100)
    hard = hit(45)
    soft = replace(hit(38), t_ns=hard.t_ns + after_ms * 1_000_000)
    bells.send(Filtered(soft, reason), hard)
    host.until(lambda: host.match.shown_decision)
    host.until_phase(Phase.WATCHING)
    assert bells.commands(Observe)[-1].filtered
    assert [host.scene.looks.index(one) for some in drawn[-1:] for one in some] == named
