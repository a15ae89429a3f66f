"""Lists and opens MIDI inputs."""

import contextlib
import importlib
import itertools
import os
import sys
import time
from typing import Any

from halli_qt.bells.messages import Device, Kind
from halli_qt.bells.midi import alsa
from halli_qt.bells.midi.names import is_instrument, stable_name
from halli_qt.bells.midi.port import MidiPort
from halli_qt.bells.problems import Problem, UnusableError
from halli_qt.bells.source import Found, Source

_SYSTEM_API = {"win32": "WINDOWS_MM", "darwin": "MACOSX_CORE"}.get(sys.platform, "LINUX_ALSA")
_RESOLUTION_MS = 1.0  # USB's frame, and the step of Windows' deltas
_RETRY_SYSTEM_S = 5.0
_SILENT_ABOUT_REPLUGS = ("WINDOWS_MM", "MACOSX_CORE")


class MidiDriver:
    def __init__(self) -> None:
        # Left to choose, rtmidi takes whichever API has ports at that moment.
        self._api = os.environ.get("HALLI_QT_MIDI_API") or _SYSTEM_API
        self._rtmidi: Any = None
        self._lister: Any = None
        self._retry_at = 0.0
        self._ports: list[str] = []
        self._fingerprint = ""
        self._client_numbers = itertools.count()
        with contextlib.suppress(ImportError):
            self._rtmidi = importlib.import_module("rtmidi")

    def scan(self) -> list[Found]:
        lister = self._connected_lister()
        # rtmidi holds the GIL while it lists, so it is not asked while ALSA shows no change.
        fingerprint = alsa.fingerprint() if self._api == "LINUX_ALSA" else ""
        if not fingerprint or fingerprint != self._fingerprint:
            with contextlib.suppress(self._rtmidi.RtMidiError):  # a port went meanwhile
                self._ports = [port for port in lister.get_ports() if port and is_instrument(port)]
                self._fingerprint = fingerprint
        return [self._describe(port) for port in self._ports]

    def open(self, address: str, device: Device) -> Source:
        midi_in, client_name = self._new_client()
        try:
            # Clock and active sensing are no hits, but each helps to anchor the port's clock.
            midi_in.ignore_types(sysex=True, timing=False, active_sense=False)
            # Indices shift, so the port is looked up by the client that opens it.
            midi_in.open_port(midi_in.get_ports().index(address))
        except (self._rtmidi.RtMidiError, ValueError) as error:
            midi_in.delete()  # or ALSA runs out of clients
            raise UnusableError(Problem.PORT_BUSY) from error
        return MidiPort(midi_in, client_name, device.id, self._api in _SILENT_ABOUT_REPLUGS)

    def _describe(self, port: str) -> Found:
        name = stable_name(port, self._api)
        return Found(port, Device(f"{Kind.MIDI}:{name}", Kind.MIDI, name, _RESOLUTION_MS))

    def _connected_lister(self) -> Any:
        if not hasattr(self._rtmidi, "MidiIn"):  # missing, or the unrelated `rtmidi` package
            raise UnusableError(Problem.NO_RTMIDI)
        if self._lister is None:
            if time.monotonic() < self._retry_at:
                raise UnusableError(Problem.NO_MIDI_SYSTEM)
            self._retry_at = time.monotonic() + _RETRY_SYSTEM_S
            self._lister, _ = self._new_client()
        return self._lister

    def _new_client(self) -> tuple[Any, str]:
        api = getattr(self._rtmidi, f"API_{self._api}", None)
        if api not in self._rtmidi.get_compiled_api():
            raise UnusableError(Problem.NO_MIDI_SYSTEM)
        name = f"halli-qt-{os.getpid()}-{next(self._client_numbers)}"
        try:
            return self._rtmidi.MidiIn(api, name), name
        except self._rtmidi.RtMidiError as error:
            raise UnusableError(Problem.NO_MIDI_SYSTEM) from error
