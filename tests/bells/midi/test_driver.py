"""The driver, under the real scanner and input thread, on stand-ins for Windows and macOS."""

import gc
import json
import sys
from types import SimpleNamespace

import pytest

from halli_qt.bells.input_thread import InputThread
from halli_qt.bells.messages import (
    Devices,
    Filtered,
    FilterReason,
    Mark,
    Observe,
    Press,
    SetTunings,
)
from halli_qt.bells.midi.driver import MidiDriver
from halli_qt.bells.problems import Problem
from halli_qt.bells.scanner import Scanner
from halli_qt.bells.tuning import Tuning
from tests.bells.midi.rtmidi_stand_in import Client, Kit, System

MS = 1_000_000
WINDOWS, MAC = "WINDOWS_MM", "MACOSX_CORE"
on_both = pytest.mark.parametrize("api", [WINDOWS, MAC])


class Computer:
    def __init__(self, system, clock):
        self.system, self._clock, self.sent = system, clock, []
        self._thread, self._driver = InputThread(self.sent.append), MidiDriver()
        self.scanner = Scanner(self._thread, self.sent.append)
        self.scanner.obey(Observe(filtered=True))
        self.scan()

    def scan(self):
        self.scanner.scan([self._driver])
        return self.reports(Devices)[-1].devices

    def reports(self, kind):
        return [one for one in self.sent if isinstance(one, kind)]

    def wait(self, ms):
        for _ in range(ms):
            self._clock.ms += 1
            self._thread.step()

    def play(self, kit, *packets):
        """Each is the wait before it, then its messages. Gives the presses."""
        earlier = len(self.reports(Press))
        for wait_ms, *messages in packets:
            self.wait(wait_ms)
            self.system.send(kit, self._clock.ms / 1000, *messages)
            self._thread.step()
        self.wait(150)
        return self.reports(Press)[earlier:]

    def id_of(self, kit):
        (press,) = self.play(kit, (1, note(38, 100)))
        return press.device


def note(number, velocity):
    return [0x99, number, velocity]


@pytest.fixture(params=["rtmidi", "supriya_midi"])
def start(request, monkeypatch):
    clock = SimpleNamespace(ms=10_000)
    for module in ("midi.port", "input_thread"):
        monkeypatch.setattr(f"halli_qt.bells.{module}.perf_counter_ns", lambda: clock.ms * MS)
    monkeypatch.setattr("halli_qt.bells.scanner._SETTLE_S", 0)

    def start(api, *kits, has_ids=True):
        system = System(api, request.param)
        system.kits += kits
        monkeypatch.setenv("HALLI_QT_MIDI_API", api)
        monkeypatch.setitem(sys.modules, "rtmidi", None)
        monkeypatch.setitem(sys.modules, request.param, system.module())
        monkeypatch.setattr(
            "halli_qt.bells.midi.system._winmm", lambda: system if has_ids else None
        )
        monkeypatch.setattr(
            "halli_qt.bells.midi.system._core_midi", lambda: (system if has_ids else None, 0)
        )
        return Computer(system, clock)

    return start


@pytest.mark.parametrize(("api", "stored"), [(WINDOWS, "midi:PÃ©ri"), (MAC, "midi:P√©ri")])
def test_a_name_reads_well_and_keeps_the_id_that_things_are_stored_under(start, api, stored):
    computer = start(api, kit := Kit("Péri", 1))
    assert [(one.name, one.id) for one in computer.scan()] == [("Péri", stored)]
    computer.scanner.obey(SetTunings((Tuning(stored, velocity_floor=60),)))
    (press,) = computer.play(kit, (1, note(38, 60)), (200, note(38, 61)))
    assert (press.device, press.velocity) == (stored, 61)


def test_twins_keep_the_numbers_that_an_older_release_stored(start, home):
    home.mkdir()
    twins = {"midi:PÃ©ri": {"PÃ©ri 0": 2, "2- PÃ©ri 1": 1}}
    (home / "twins.json").write_text(json.dumps({"format": 1, "twins": twins}))
    kits = Kit("Péri", 1), Kit("2- Péri", 2)
    for others in ([], [Kit("Piano", 3)]):
        computer = start(WINDOWS, *others, *kits)
        assert [computer.id_of(kit) for kit in kits] == ["midi:PÃ©ri#2", "midi:PÃ©ri"]


@on_both
@pytest.mark.parametrize("has_ids", [True, False])
def test_a_kit_stays_connected_when_an_earlier_port_goes(start, api, has_ids):
    computer = start(api, Kit("Piano", 1), kit := Kit("TD-17", 2), has_ids=has_ids)
    del computer.system.kits[0]
    computer.scan()
    assert [len(one.devices) for one in computer.reports(Devices)] == [2, 1]
    assert computer.id_of(kit) == "midi:TD-17"


@on_both
def test_twins_of_one_name_each_keep_their_id_as_the_other_comes_and_goes(start, api):
    computer = start(api, first := Kit("Pad", 1), second := Kit("Pad", 2))
    assert [computer.id_of(first), computer.id_of(second)] == ["midi:Pad", "midi:Pad#2"]
    computer.system.kits.remove(first)
    assert [one.id for one in computer.scan()] == [computer.id_of(second)] == ["midi:Pad#2"]
    computer.system.kits.insert(0, first := Kit("Pad", 1))
    computer.scan()
    assert [computer.id_of(first), computer.id_of(second)] == ["midi:Pad", "midi:Pad#2"]


@on_both
def test_where_nothing_says_which_twin_went_the_other_gets_neither_id(start, api):
    computer = start(api, first := Kit("Pad", 1), second := Kit("Pad", 2), has_ids=False)
    assert [computer.id_of(first), computer.id_of(second)] == ["midi:Pad", "midi:Pad#2"]
    computer.system.kits.remove(first)
    computer.scan()
    assert computer.id_of(second) == "midi:Pad#3"


def test_windows_lists_only_after_a_change_even_while_a_port_is_busy(start):
    computer = start(WINDOWS, Kit("Pad", 1, busy=True))
    assert [one.problem for one in computer.scan()] == [Problem.PORT_BUSY]
    assert (computer.system.listings, computer.system.clients) == (1, 1)
    computer.system.kits[0] = Kit("TD-17", 2)
    assert [one.name for one in computer.scan()] == ["TD-17"]


@on_both
def test_an_empty_name_disconnects_nothing(start, api):
    computer = start(api, kit := Kit("TD-17", 1), has_ids=False)
    kit.name = ""
    computer.scan()
    assert len(computer.reports(Devices)) == 1


@on_both
def test_a_port_that_moves_while_it_is_opened_is_not_mistaken_for_another(start, api, monkeypatch):
    computer = start(api)
    computer.system.kits.append(kit := Kit("TD-17", 1))
    piano = Kit("Piano", 2)
    with monkeypatch.context() as patch:
        patch.setattr(
            Client, "ignore_types", lambda *_, **__: computer.system.kits.insert(0, piano)
        )
        computer.scan()
    computer.scan()
    assert [computer.id_of(kit), computer.id_of(piano)] == ["midi:TD-17", "midi:Piano"]


@pytest.mark.parametrize("start", ["supriya_midi"], indirect=True)
def test_a_kit_rings_on_after_an_overrun(start):
    computer = start(WINDOWS, kit := Kit("TD-17", 1))
    kit.listeners[0].overrun()
    assert computer.id_of(kit) == "midi:TD-17"


@pytest.mark.slow(sample_every=2)
def test_a_port_that_fails_to_close_is_never_destroyed(start):
    computer = start(WINDOWS, Kit("TD-17", 1))
    computer.system.kits.pop().listeners.clear()
    assert computer.scan() == ()
    gc.collect()
    assert computer.system.double_frees == 0


@on_both
def test_the_messages_of_one_packet_have_one_time(start, api):
    computer = start(api, kit := Kit("TD-17", 1))
    packet = (80, [0xB9, 4, 90], note(38, 120), note(48, 20), [0x89, 38, 0])
    presses = computer.play(kit, (1, note(36, 100)), packet, (80, note(45, 100)))
    assert [(one.label, one.t_ns // MS) for one in presses] == [
        ("36", 10_001),
        ("38", 10_081),
        ("45", 10_161),
    ]


STOMP = [(1, note(44, 80)), (8, note(46, 55)), (122, note(46, 40))]


@pytest.mark.parametrize(
    ("name", "packets", "rung"),
    [
        pytest.param("TD-27", STOMP, [44], id="stomp"),
        pytest.param("TD-27", [(1, note(42, 60)), (2, note(44, 80))], [44], id="stray first"),
        pytest.param("TD-27", [*STOMP, (20, note(46, 90))], [44, 46], id="stick at once"),
        pytest.param("TD-27", [*STOMP, (200, note(46, 40))], [44, 46], id="soft stick later"),
        pytest.param("TD-27", [*STOMP, (20, note(38, 40))], [44, 38], id="another pad"),
        pytest.param("New Kit", [(1, [0xB9, 4, 90]), *STOMP], [44], id="known by its pedal"),
        pytest.param("MPX8", STOMP, [44, 46, 46], id="a grid has no pedal"),
    ],
)
def test_a_stomped_hi_hat_does_not_ring(start, name, packets, rung):
    computer = start(WINDOWS, kit := Kit(name, 1))
    assert [int(one.label) for one in computer.play(kit, *packets)] == rung


def test_a_dropped_hit_is_told_with_its_own_stamp_before_the_mark_that_passes_it(start):
    computer = start(WINDOWS, kit := Kit("TD-17", 1))
    computer.scanner.obey(SetTunings((Tuning("midi:TD-17", delay_ms=20),)))
    hits = [(1, note(48, 20)), (2, note(38, 120)), (30, note(38, 90)), (1, note(45, 5))]
    computer.play(kit, *hits)
    told = computer.reports(Filtered)
    assert {one.press.t_ns // MS: one.reason for one in told} == {
        9981: FilterReason.CROSSTALK,
        10_013: FilterReason.DOUBLE,
        10_014: FilterReason.TOO_SOFT,
    }
    for one in told:
        before = computer.sent[: computer.sent.index(one)]
        assert all(mark.t_ns <= one.press.t_ns for mark in before if isinstance(mark, Mark))


def test_faulty_pads_cannot_flood_and_one_does_not_hide_another(start):
    computer = start(WINDOWS, kit := Kit("TD-17", 1))
    computer.play(kit, *[(1, note(36, 5), note(41, 90))] * 500, (1, note(38, 5)))
    told = [one.press.label for one in computer.reports(Filtered)]
    assert (len(told) < 60, told[-1]) == (True, "38")
    computer.play(kit, *[(1, *(note(number, 5) for number in range(128)))] * 20)
    assert len(computer.reports(Filtered)) == 200
