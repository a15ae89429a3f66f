"""What each system knows of its MIDI ports, and rtmidi cannot tell. These calls release the GIL."""

import ctypes
import re
import sys
from ctypes import POINTER, byref, c_int32, c_size_t, c_uint32, c_ulong, c_void_p
from functools import cache
from pathlib import Path
from typing import Any

_ALSA_CLIENTS = Path("/proc/asound/seq/clients")
_DRV_QUERYDEVICEINTERFACE = 0x80C
_LONGEST_PATH = 1024
_CORE_MIDI = "/System/Library/Frameworks/CoreMIDI.framework/CoreMIDI"


def alsa_fingerprint() -> str:
    """Changes whenever a port comes, goes or is renamed. Empty where ALSA does not say."""
    return "\n".join(re.findall(r"^(?:Client|  Port) +\d.*", _alsa_clients(), re.MULTILINE))


def is_alsa_client_deaf(client_name: str) -> bool:
    """After a quick replug the kit has its old name, but nothing feeds our client any more."""
    return any(
        f'"{client_name}"' in client.partition("\n")[0] and "Connected From:" not in client
        for client in _alsa_clients().split("\nClient ")
    )


def _alsa_clients() -> str:
    try:
        return _ALSA_CLIENTS.read_text(errors="replace")
    except OSError:  # another system, or a sandbox that hides it
        return ""


def port_ids(api: str) -> list[str] | None:
    """Returns the ids that tell twins apart on Windows and macOS, and None elsewhere.

    The list is in RtMidi's order, with "" for a port that has no id.
    """
    try:
        if api == "WINDOWS_MM":
            return _interface_paths(_winmm())
        if api == "MACOSX_CORE":
            return _unique_ids(*_core_midi())
    except (OSError, AttributeError, ValueError):  # the library, a function or a constant is absent
        pass
    return None


def _interface_paths(winmm: Any) -> list[str]:
    paths = []
    for index in range(winmm.midiInGetNumDevs()):
        path = ctypes.create_unicode_buffer(_LONGEST_PATH)
        # This one message is sent to a port's index in the place of a handle.
        failed = winmm.midiInMessage(index, _DRV_QUERYDEVICEINTERFACE, path, ctypes.sizeof(path))
        paths.append("" if failed else path.value)
    return paths


def _unique_ids(core_midi: Any, key: c_void_p) -> list[str]:
    ids = []
    for index in range(core_midi.MIDIGetNumberOfSources()):
        source, unique_id = core_midi.MIDIGetSource(index), c_int32()
        failed = core_midi.MIDIObjectGetIntegerProperty(source, key, byref(unique_id))
        ids.append("" if failed else str(unique_id.value))
    return ids


@cache
def _winmm() -> Any:
    if sys.platform != "win32":
        raise OSError("only Windows has winmm")
    winmm = ctypes.WinDLL("winmm")
    winmm.midiInMessage.argtypes = (c_void_p, c_uint32, c_void_p, c_size_t)
    return winmm


@cache
def _core_midi() -> tuple[Any, c_void_p]:
    core_midi = ctypes.CDLL(_CORE_MIDI)
    core_midi.MIDIGetNumberOfSources.restype = c_ulong
    core_midi.MIDIGetSource.argtypes, core_midi.MIDIGetSource.restype = (c_ulong,), c_uint32
    core_midi.MIDIObjectGetIntegerProperty.argtypes = (c_uint32, c_void_p, POINTER(c_int32))
    return core_midi, c_void_p.in_dll(core_midi, "kMIDIPropertyUniqueID")
