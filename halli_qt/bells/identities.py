"""Ids that outlast a replug and tell twins apart."""

from collections import Counter, defaultdict
from dataclasses import replace

from halli_qt.bells.messages import Device
from halli_qt.bells.source import Found


class Identities:
    """Numbers the devices that look alike. The first keeps its plain id and name."""

    def __init__(self) -> None:
        self._present: dict[Found, int] = {}
        self._vacant: defaultdict[str, list[int]] = defaultdict(list)
        self._issued: Counter[str] = Counter()

    def arrive(self, found: Found) -> Device:
        device = found.device
        vacant = self._vacant.pop(device.id, [])
        if len(vacant) == 1:
            (number,) = vacant
        else:
            # With two twins gone, nothing says which came back. A new id makes its players
            # press to join again, where a guess could hand them each other's seats.
            self._issued[device.id] += 1
            number = self._issued[device.id]
        self._present[found] = number
        if number == 1:
            return device
        return replace(device, id=f"{device.id}#{number}", name=f"{device.name} ({number})")

    def leave(self, found: Found) -> None:
        self._vacant[found.device.id].append(self._present.pop(found))
