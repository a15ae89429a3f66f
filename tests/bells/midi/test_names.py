import pytest

from halli_qt.bells.midi.listing import is_instrument, stable_name


@pytest.mark.parametrize(
    ("api", "port", "name"),
    [
        ("LINUX_ALSA", "TD-17:TD-17 MIDI 1 20:0", "TD-17 MIDI 1"),
        ("LINUX_ALSA", "Virtual:pad 128:0", "Virtual:pad"),
        ("WINDOWS_MM", "TD-17 0", "TD-17"),
        ("WINDOWS_MM", "2- TD-17 1", "TD-17"),
        ("WINDOWS_MM", "MIDIIN2 (3- Pad 16) 2", "MIDIIN2 (Pad 16)"),
        ("MACOSX_CORE", "Pad 16", "Pad 16"),
    ],
)
def test_names_lose_only_what_shifts(api, port, name):
    assert stable_name(port, api) == name


def test_the_loopback_is_hidden():
    assert not is_instrument("Midi Through:Midi Through Port-0 14:0")
    assert is_instrument("TD-17:TD-17 MIDI 1 20:0")
