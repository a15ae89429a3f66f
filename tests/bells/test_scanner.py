from halli_qt.bells.input_thread import InputThread
from halli_qt.bells.messages import Device, Devices, Kind
from halli_qt.bells.midi.port import MidiPort
from halli_qt.bells.scanner import Scanner
from halli_qt.bells.source import Found


class SilentMidiIn:
    deleted = False
    get_message = set_error_callback = close_port = lambda *_: None

    def delete(self):
        self.deleted = True


class WindowsLikeDriver(list):
    def scan(self):
        return [Found("Kit 0", Device("midi:Kit", Kind.MIDI, "Kit", 1))]

    def open(self, _address, device):
        self.append(SilentMidiIn())
        return MidiPort(self[-1], "client", device.id, replugs_unseen=True)


def test_a_port_that_may_be_deaf_is_opened_again_unnoticed_but_never_in_play(monkeypatch):
    sent, driver = [], WindowsLikeDriver()
    thread = InputThread(sent.append)
    scanner = Scanner(thread, sent.append)
    scanner.scan([driver])
    monkeypatch.setattr("halli_qt.bells.midi.port._SUSPICIOUS_SILENCE_NS", -1)
    for thread.playing, deleted in ((True, [False]), (False, [True, False])):
        scanner.scan([driver])
        assert [midi_in.deleted for midi_in in driver] == deleted
    assert [type(report) for report in sent] == [Devices]
