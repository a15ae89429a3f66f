"""Lists and opens MIDI inputs."""

import contextlib
import itertools
import os
import sys
import time
from typing import Any

from halli_qt.bells.messages import Device
from halli_qt.bells.midi import library, system
from halli_qt.bells.midi.library import MidiLibrary
from halli_qt.bells.midi.listing import PortList
from halli_qt.bells.midi.port import MidiPort
from halli_qt.bells.problems import Problem, UnusableError
from halli_qt.bells.source import Found, Source

_SYSTEM_API = {"win32": "WINDOWS_MM", "darwin": "MACOSX_CORE"}.get(sys.platform, "LINUX_ALSA")
_RETRY_SYSTEM_S = 5.0
_SILENT_ABOUT_REPLUGS = ("WINDOWS_MM", "MACOSX_CORE")


class MidiDriver:
    def __init__(self) -> None:
        # Left to choose, rtmidi takes whichever API has ports at that moment.
        self._api = os.environ.get("HALLI_QT_MIDI_API") or _SYSTEM_API
        self._loaded = library.load()
        self._lister: Any = None
        self._retry_at = 0.0
        self._listing = PortList(self._api)
        self._listed_at: object = None  # the fingerprint of that moment
        self._client_numbers = itertools.count()

    def scan(self) -> list[Found]:
        self._refresh()
        return list(self._listing.indices)

    def open(self, address: str, device: Device) -> Source:
        midi_in, client_name = self._new_client()
        # Ports are opened by index, which must be the same just before and just after.
        index, opened = self._index(address), False
        if index is not None:
            with contextlib.suppress(*self._library.errors):
                # Clock and active sensing are no hits, but each helps to anchor the port's clock.
                midi_in.ignore_types(sysex=True, timing=False, active_sense=False)
                self._library.open_port(midi_in, index)
                opened = True
        if not opened:
            midi_in.delete()  # or ALSA runs out of clients
            raise UnusableError(Problem.PORT_BUSY)
        port = MidiPort(
            midi_in,
            client_name,
            device.id,
            replugs_unseen=self._api in _SILENT_ABOUT_REPLUGS,
            repeats_deltas=self._api == "MACOSX_CORE" and self._library.repeats_core_midi_deltas,
        )
        if self._index(address) != index:
            port.close()
            raise UnusableError(Problem.PORT_BUSY)
        return port

    @property
    def _library(self) -> MidiLibrary:
        if self._loaded is None:
            raise UnusableError(Problem.NO_RTMIDI)
        return self._loaded

    def _fingerprint(self) -> object:
        """Returns a value that changes with the ports, or None where only listing them tells."""
        if self._api == "LINUX_ALSA":
            return system.alsa_fingerprint() or None
        return system.port_ids(self._api) if self._api == "WINDOWS_MM" else None

    def _index(self, address: str) -> int | None:
        if not self._refresh():
            return None
        return next((n for one, n in self._listing.indices.items() if one.address == address), None)

    def _refresh(self) -> bool:
        """Lists the ports. If one came or went meanwhile, keeps the old list and says False."""
        lister = self._connected_lister()
        # rtmidi holds the GIL while it lists, so it is not asked while the system shows no change.
        fingerprint = self._fingerprint()
        if fingerprint is not None and fingerprint == self._listed_at:
            return True
        ids = system.port_ids(self._api)
        try:
            names = self._library.port_names(lister)
        except self._library.errors:
            return False
        if ids is not None and (len(ids) != len(names) or ids != system.port_ids(self._api)):
            return False
        self._listing.update(names, ids)
        self._listed_at = fingerprint if self._listing.is_whole else None
        return True

    def _connected_lister(self) -> Any:
        if self._lister is None:
            if self._loaded and time.monotonic() < self._retry_at:
                raise UnusableError(Problem.NO_MIDI_SYSTEM)
            self._retry_at = time.monotonic() + _RETRY_SYSTEM_S
            self._lister, _ = self._new_client()
        return self._lister

    def _new_client(self) -> tuple[Any, str]:
        name = f"halli-qt-{os.getpid()}-{next(self._client_numbers)}"
        return self._library.new_client(self._api, name), name
