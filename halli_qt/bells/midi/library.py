"""RtMidi, through python-rtmidi or, on a Python that it has no wheels for, supriya-midi.

Both hold the GIL in every call, and give messages and deltas alike.
"""

import importlib
from abc import ABC, abstractmethod
from collections import deque
from contextlib import suppress
from typing import Any

from halli_qt.bells.problems import Problem, UnusableError


class MidiLibrary(ABC):
    repeats_core_midi_deltas: bool  # RtMidi did until after 6.0.0

    def __init__(self, module: Any) -> None:
        self._module = module
        # supriya-midi lets a C++ exception through as a RuntimeError.
        self.errors = (module.RtMidiError, RuntimeError)

    def new_client(self, api_name: str, name: str) -> Any:
        api = self._compiled_api(api_name)
        if api is None:
            raise UnusableError(Problem.NO_MIDI_SYSTEM)
        try:
            return self._module.MidiIn(api, name)
        except self.errors as error:
            raise UnusableError(Problem.NO_MIDI_SYSTEM) from error

    def open_port(self, client: Any, index: int) -> None:
        client.open_port(index)

    @abstractmethod
    def port_names(self, client: Any) -> list[str]:
        """Returns the names in the order of their indices. One that cannot be read is empty."""

    @abstractmethod
    def _compiled_api(self, name: str) -> object | None: ...


class _PythonRtMidi(MidiLibrary):
    repeats_core_midi_deltas = True

    def port_names(self, client: Any) -> list[str]:
        # RtMidi gives UTF-8 everywhere, which this would take for Latin-1 or MacRoman.
        return [name or "" for name in client.get_ports(encoding="utf-8")]

    def _compiled_api(self, name: str) -> object | None:
        api = getattr(self._module, f"API_{name}", None)
        return api if api in self._module.get_compiled_api() else None


class _SupriyaMidi(MidiLibrary):
    repeats_core_midi_deltas = False

    def open_port(self, client: Any, index: int) -> None:
        # RtMidi's own thread reports an overrun. The usual callback raises, which there aborts
        # the process. The binding only borrows a callback, so the client keeps this one for good.
        failures: deque[object] = deque(maxlen=1)
        client.note_failure = lambda *failure: failures.append(failure)
        client.set_error_callback(client.note_failure)
        client.open_port(index)
        if failures:
            raise RuntimeError(failures[0])

    def port_names(self, client: Any) -> list[str]:
        names = [""] * client.get_port_count()
        for index in range(len(names)):
            with suppress(UnicodeDecodeError, TypeError):  # it takes nothing but valid UTF-8
                names[index] = client.get_port_name(index)
        return names

    def _compiled_api(self, name: str) -> object | None:
        api = getattr(self._module.RtMidiAPI, name, None)
        return api if api in self._module.get_compiled_apis() else None


def load() -> MidiLibrary | None:
    for name, kind in (("rtmidi", _PythonRtMidi), ("supriya_midi", _SupriyaMidi)):
        with suppress(ImportError):
            module = importlib.import_module(name)
            if hasattr(module, "MidiIn"):  # an unrelated package is also called rtmidi
                return kind(module)
    return None
