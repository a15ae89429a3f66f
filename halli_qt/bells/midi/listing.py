"""Follows each port from one listing to the next, while indices shift and names repeat."""

import re
from collections import defaultdict
from collections.abc import Sequence
from itertools import count
from typing import NamedTuple

from halli_qt.bells.messages import Device, Kind
from halli_qt.bells.source import Found

_RESOLUTION_MS = 1.0  # USB's frame, and the step of Windows' deltas
_MISREAD_AS = {"WINDOWS_MM": "latin-1", "MACOSX_CORE": "mac-roman"}


class _Port(NamedTuple):
    name: str
    system_id: str


class PortList:
    def __init__(self, api: str) -> None:
        self.indices: dict[Found, int] = {}
        self._api = api
        self._ports: list[_Port] = []
        self._alike: dict[_Port, list[Found]] = {}
        self._serials = count()

    @property
    def is_whole(self) -> bool:
        """Says whether every port's name is known."""
        return all(port.name for port in self._ports)

    def update(self, names: Sequence[str], system_ids: Sequence[str] | None) -> None:
        ids = system_ids or [""] * len(names)
        ports = [_Port(without_index(n, self._api), i) for n, i in zip(names, ids, strict=True)]
        if len(ports) == len(self._ports):
            ports = list(map(_filled_in, ports, self._ports))
        places: defaultdict[_Port, list[int]] = defaultdict(list)
        for index, port in enumerate(ports):
            if port.name and is_instrument(port.name):
                places[port].append(index)

        before, self._ports, self._alike, self.indices = self._alike, ports, {}, {}
        for port, indices in places.items():
            known = before.get(port, [])
            if len(known) > len(indices):
                known = []  # nothing says which of them went, so the others count as new
            new = range(len(known), len(indices))
            self._alike[port] = known + [self._describe(port, n, names[indices[n]]) for n in new]
            self.indices |= zip(self._alike[port], indices, strict=True)

    def _describe(self, port: _Port, number: int, listed_as: str) -> Found:
        name = stable_name(listed_as, self._api) or port.name
        device = Device(
            f"{Kind.MIDI}:{as_stored(name, self._api)}", Kind.MIDI, name, _RESOLUTION_MS
        )
        return Found(
            address=f"{port.name}|{next(self._serials)}",
            device=device,
            socket=f"{port.name}|{port.system_id}|{number}",
            former_socket=as_stored(listed_as, self._api),
        )


def _filled_in(port: _Port, before: _Port) -> _Port:
    """A request that fails gives an empty answer, which must not disconnect a working kit."""
    agrees = all(new in ("", old) for new, old in zip(port, before, strict=True))
    return before if agrees else port


def without_index(port: str, api: str) -> str:
    """On Windows rtmidi appends the port's place in the list."""
    return re.sub(r" \d+$", "", port) if api == "WINDOWS_MM" else port


def as_stored(name: str, api: str) -> str:
    """Returns the name as python-rtmidi garbles it when it is not told the encoding.

    Ids keep this spelling, because bindings, zones, tunings and twins are stored under it.
    """
    return name.encode().decode(_MISREAD_AS.get(api, "utf-8"))


def stable_name(port: str, api: str) -> str:
    """Returns the name without the parts that shift from one day to the next."""
    if api == "WINDOWS_MM":
        return re.sub(r"(^|\()\d+- ", r"\1", without_index(port, api))
    if api == "LINUX_ALSA":
        name = re.sub(r" \d+:\d+$", "", port)
        client, _, rest = name.partition(":")
        return rest if rest.startswith(client) else name
    return port


def is_instrument(port: str) -> bool:
    """Rules out ALSA's loopback, and this computer's own port when it acts as a USB device."""
    return not re.search(r"^Midi Through|\bf_midi\b", port)
