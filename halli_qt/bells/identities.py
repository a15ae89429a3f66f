"""Ids that outlast a replug and a restart, and names that tell all devices apart."""

import contextlib
import json
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace
from functools import partial
from itertools import chain, count

from halli_qt.bells.messages import Device
from halli_qt.bells.source import Found
from halli_qt.bells.tuning import TWIN_MARK
from halli_qt.paths import data_folder
from halli_qt.safe_files import replace_whole

_FORMAT = 1


class TwinMemory:
    """Keeps which of two identical devices was in which socket, for the next input process.

    Only that order is lost with the file, so no failure is reported.
    """

    def __init__(self) -> None:
        self._path = data_folder() / "twins.json"
        self._numbers: dict[str, dict[str, int]] = {}  # by model, then by socket
        self._newer = False
        with contextlib.suppress(OSError, ValueError, TypeError, KeyError, AttributeError):
            saved = json.loads(self._path.read_bytes())
            self._newer = saved["format"] > _FORMAT
            self._numbers = {
                model: {socket: n for socket, n in sockets.items() if type(n) is int and n > 0}
                for model, sockets in ({} if self._newer else saved["twins"]).items()
            }

    def number(self, model: str, socket: str) -> int | None:
        return self._numbers.get(model, {}).get(socket)

    def remember(self, model: str, present: dict[str, int]) -> None:
        before = self._numbers.get(model, {})
        if not before and set(present.values()) == {1}:  # it has never had a twin
            return
        absent = {socket: n for socket, n in before.items() if n not in present.values()}
        self._numbers[model] = absent | present
        if self._numbers[model] != before and not self._newer:
            with contextlib.suppress(OSError):
                content = {"format": _FORMAT, "twins": self._numbers}
                replace_whole(self._path, json.dumps(content).encode())


class Identities:
    """Numbers the devices that look alike. The first keeps its plain id and name."""

    def __init__(self) -> None:
        self._memory = TwinMemory()
        self._present: dict[Found, tuple[int, Device]] = {}
        self._vacant: defaultdict[str, list[int]] = defaultdict(list)
        self._issued: defaultdict[str, set[int]] = defaultdict(set)
        self._last_names: dict[tuple[str, str], str] = {}

    def arrive(self, arrivals: Iterable[Found]) -> dict[Found, Device]:
        # Bells before other devices, and twins that were seen before ahead of new ones.
        ordered = sorted(
            arrivals, key=lambda one: (bool(one.device.problem), not self._remembered(one))
        )
        for found in ordered:
            self._admit(found)
        for model in {found.device.id for found in ordered}:
            twins = (item for item in self._present.items() if item[0].device.id == model)
            self._memory.remember(model, {_socket(found): n for found, (n, _) in twins})
        return {found: self._present[found][1] for found in ordered}

    def leave(self, found: Found) -> None:
        number, _ = self._present.pop(found)
        self._vacant[found.device.id].append(number)

    def _admit(self, found: Found) -> None:
        number, device = self._number(found), found.device
        self._issued[device.id].add(number)
        own_id = device.id if number == 1 else f"{device.id}{TWIN_MARK}{number}"
        name = self._last_names[own_id, device.name] = self._name(own_id, device.name)
        self._present[found] = number, replace(device, id=own_id, name=name)

    def _number(self, found: Found) -> int:
        vacant, issued = self._vacant.pop(found.device.id, []), self._issued[found.device.id]
        if len(vacant) == 1:
            return vacant[0]
        # With two twins gone, nothing says which came back. A new id makes its players
        # press to join again, where a guess could hand them each other's seats.
        wishes = chain(filter(None, [self._remembered(found)]), count(1))
        return next(number for number in wishes if number not in issued)

    def _name(self, own_id: str, plain: str) -> str:
        taken = {device.name for _, device in self._present.values()}
        numbered = (f"{plain} ({number})" for number in count(2))
        wishes = chain([self._last_names.get((own_id, plain), plain), plain], numbered)
        return next(name for name in wishes if name not in taken)

    def _remembered(self, found: Found) -> int | None:
        number = partial(self._memory.number, found.device.id)
        return number(_socket(found)) or number(found.former_socket)


def _socket(found: Found) -> str:
    return found.socket or found.address
