from itertools import product

import pytest

from halli_qt.bells.midi.drums import MAKES, DrumMap
from halli_qt.bells.midi.signals import Pads
from halli_qt.bells.tuning import LearnedPad


def rung(messages, *learned):
    pads = Pads("Kit")
    pads.learned = {pad.control: pad for pad in learned}
    return [hit.label if (hit := pads.hit(data, 0)) else None for data in messages]


def test_only_note_ons_ring_until_something_is_learned():
    messages = [[0x99, 38, 1], [0x99, 38, 0], [0x89, 38, 64], [0xB9, 4, 127], [0xC0, 1], [0xF8]]
    assert rung(messages) == ["38", *[None] * 5]


def test_a_learned_controller_rings_as_it_rises_from_zero():
    messages = [[0xB0, 20, value] for value in (90, 127, 0, 5)] + [[0xB0, 21, 127]]
    assert rung(messages, LearnedPad("channel1-cc20", False)) == ["CC20", None, None, "CC20", None]


def test_toggles_and_program_changes_ring_each_time():
    learned = LearnedPad("channel1-note40", True), LearnedPad("channel1-program0", True)
    messages = [[0x90, 40, 100], [0x80, 40, 0], [0xC0, 0], [0xC0, 0], [0xC0, 1]]
    assert rung(messages, *learned) == ["40", "40", "PC0", "PC0", None]


def test_a_kits_pad_brings_its_other_zones_but_a_grids_pad_stands_alone():
    assert Pads("TD-17").hit([0x99, 40, 90], 0).siblings == ("channel10-note38", "channel10-note37")
    assert Pads("TD-17").hit([0x90, 40, 90], 0).siblings == ()
    for grid in ("midi:MPD218 Port A", "midi:DTX-MULTI 12", "midi:Alesis SamplePad", "midi:New"):
        assert Pads(grid).hit([0x99, 40, 90], 0).siblings == ()


def test_no_note_belongs_to_two_pads():
    for make, note in product(MAKES, range(128)):
        drums = DrumMap("Cable", make.name)
        pad = set(drums.sure_zones(f"channel10-note{note}"))
        assert all(set(drums.sure_zones(other)) == pad for other in pad)


@pytest.mark.parametrize(
    ("device", "make", "pads"),
    [
        # The tables in Yamaha's manuals. A DTX502 calls itself "DTX drums".
        (
            "DTX drums",
            "",
            "38 40 37 31 34 27, 48, 47, 43, 51 52 53, 59 49 55, 46 78 85 42 79 86, 44 83, 36, "
            "57, 15, 16, 56",
        ),
        ("DTX-PRO", "", "38 40 37, 59 49 55, 17 57 16"),
        (
            "USB2.0-MIDI",
            "Yamaha DTXPLORER",
            "31 34 37, 48, 47, 43, 51 52, 49 57, 46 42, 44 85, 33, 55",
        ),
        ("USB2.0-MIDI", "Roland", "38 40 37, 48 50, 49 55, 57 52"),
        ("USB2.0-MIDI", "", "38, 40, 37"),
        ("TD-17", "a make of a later release", "38 40 37"),
    ],
)
def test_each_pad_of_a_kit_has_its_own_notes_and_no_others(device, make, pads):
    drums = DrumMap(device, make)
    pads = [{f"channel10-note{note}" for note in pad.split()} for pad in pads.split(",")]
    every_note = set().union(*pads)
    for pad in pads:
        assert all({one, *drums.other_zones(one)} & every_note == pad for one in pad)
