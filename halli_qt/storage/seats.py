"""Changes who sat where in a stored record, and leaves every other key as it is."""

import json
from collections.abc import Callable, Container
from copy import deepcopy
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from halli_qt.storage.convert import Json
from halli_qt.storage.record import MOST_BYTES

ANONYMOUS = "?"  # the same in every language


@dataclass(slots=True)
class StoredSeat:
    number: int
    name: str
    details: Json  # its entry in the header's "seats"

    @property
    def ids(self) -> list[str]:
        ids = self.details.get("ids")
        return list(map(str, ids)) if isinstance(ids, list) else []

    @property
    def is_robot(self) -> bool:
        return bool(self.details.get("bot"))

    def anonymise(self, ids: Container[str]) -> None:
        """Removes the name, the picture and these ids. A team is named after a member's picture."""
        self.name = ANONYMOUS
        self.details.pop("avatar", None)
        if self.ids:
            # An empty id keeps a team a team; else its rings would pass to the member who is left.
            self.details["ids"] = ["" if one in ids else one for one in self.ids]


def seats_of(record: bytes) -> list[StoredSeat]:
    """Reads the first line alone. A record whose first line is damaged has no seats."""
    return _seats_in(_header_of(record))


def pupils_in(path: Path) -> set[str]:
    """Returns the ids in a record's first line, which is far quicker than reading the game."""
    with path.open("rb") as file:
        return {one for seat in seats_of(file.readline(MOST_BYTES)) for one in seat.ids}


def edit_seats(record: bytes, edit: Callable[[StoredSeat], object]) -> bytes:
    """Returns the record after `edit` has changed each seat in place."""
    header = _header_of(record)
    seats, before = _seats_in(header), deepcopy(_seats_in(header))
    for seat in seats:
        edit(seat)
    if seats == before:
        return record
    header["players"] = [seat.name for seat in seats]
    header["seats"] = [seat.details for seat in seats]
    line = json.dumps(header, ensure_ascii=False).encode(errors="backslashreplace")
    return line + b"\n" + record.partition(b"\n")[2]


def _header_of(record: bytes) -> Json:
    try:
        header = json.loads(record.partition(b"\n")[0])
    except (ValueError, RecursionError):
        return {}
    return header if isinstance(header, dict) else {}


def _seats_in(header: Json) -> list[StoredSeat]:
    names, details = (dict(enumerate(_list(header.get(key)))) for key in ("players", "seats"))
    return [
        StoredSeat(n, str(names.get(n, "")), details[n] if type(details.get(n)) is dict else {})
        for n in range(max(len(names), len(details)))
    ]


def _list(value: object) -> list[Any]:
    return value if isinstance(value, list) else []
