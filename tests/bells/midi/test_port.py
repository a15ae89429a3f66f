import queue

import pytest
from hypothesis import given
from hypothesis import strategies as st

from halli_qt.bells.midi.port import MidiPort
from halli_qt.bells.tuning import Tuning

MS = 1_000_000


class QueuedMidiIn(queue.SimpleQueue):
    def get_message(self):
        return None if self.empty() else self.get()


@given(st.lists(st.lists(st.integers(0, 255), max_size=4).filter(lambda data: data[:1] < [0x90])))
def test_noise_neither_rings_nor_hides_a_hit(noise):
    midi_in = QueuedMidiIn()
    port = MidiPort(midi_in, "client", "kit")
    port.start()
    for data in [*noise, [0x99], [0x99, 200, 1], [0xF0], [0xF4], [0xE0, 1], [0x90, 36, 30]]:
        midi_in.put((data, 0.0))
    presses = port.collect()[0] + port.release_held()
    assert [(press.control, press.velocity) for press in presses] == [("channel1-note36", 30)]


def test_nothing_is_promised_after_a_stall_until_the_driver_has_caught_up(monkeypatch):
    now_ms = 1000
    monkeypatch.setattr("halli_qt.bells.midi.port.perf_counter_ns", lambda: now_ms * MS)
    midi_in = QueuedMidiIn()
    port = MidiPort(midi_in, "client", "kit")
    port.start()
    now_ms = 1500
    assert port.collect() == ([], 990 * MS)
    midi_in.put(([0x99, 38, 100], 0.0))
    midi_in.put(([0x99, 42, 100], 0.2))
    now_ms = 1600  # a second stall must not put the marks off for ever
    presses, until_ns = port.collect()
    assert ([press.t_ns for press in presses], until_ns) == ([1400 * MS, 1600 * MS], 1590 * MS)


@pytest.mark.parametrize(
    ("device", "make", "rung", "zones"),
    [
        ("USB2.0-MIDI", "", "44 42 40", 0),
        ("USB2.0-MIDI", "Roland", "44 40", 2),
        ("TD-17", "", "44 40", 2),
    ],
)
def test_a_kits_make_joins_its_rim_and_silences_the_stray_note_of_a_stomp(
    device, make, rung, zones
):
    midi_in = QueuedMidiIn()
    port = MidiPort(midi_in, "client", device)
    port.tune(Tuning(device, make=make))
    port.start()
    for note, velocity in ((44, 100), (42, 50), (40, 90)):
        midi_in.put(([0x99, note, velocity], 0.05))
    presses = port.release_held()
    assert [press.label for press in presses] == rung.split()
    assert len(presses[-1].siblings) == zones
