import queue

from hypothesis import given
from hypothesis import strategies as st

from halli_qt.bells.midi.port import MidiPort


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
