"""Writes a record line by line, as the game is played."""

import json
from collections.abc import Callable
from datetime import datetime
from pathlib import Path
from uuid import uuid4

from halli_qt.paths import data_folder
from halli_qt.rules.events import Act, Event
from halli_qt.storage.documents import replace_whole
from halli_qt.storage.record import Record, Suspension
from halli_qt.storage.record_header import header_to_json


def records_folder() -> Path:
    return data_folder() / "records"


def new_record_path(game: str) -> Path:
    """Sorts by date, and holds no player's name."""
    return records_folder() / f"{datetime.now():%Y-%m-%d_%H-%M-%S}_{game}_{uuid4().hex[:6]}.jsonl"


def _line(value: dict[str, object]) -> bytes:
    # A lone surrogate in a name becomes the JSON escape that it would be read from.
    return json.dumps(value, ensure_ascii=False).encode(errors="backslashreplace") + b"\n"


def _entry_line(entry: Event | Suspension) -> bytes:
    if isinstance(entry, Suspension):
        return _line({"t": entry.t, "suspend": entry.cause})
    value = entry.seat if entry.act in (Act.RING, Act.FLIP) else True
    return _line({"t": entry.t, entry.act.name.lower(): value})


def record_bytes(record: Record) -> bytes:
    entries: list[Event | Suspension] = [*record.events, *record.suspensions]
    entries.sort(key=lambda entry: entry.t)
    return _line(header_to_json(record.header)) + b"".join(map(_entry_line, entries))


class RecordWriter:
    """A disk that fails never stops play: unwritten lines are kept, and tried with the next."""

    def __init__(self, path: Path, record: Record, on_failure: Callable[[OSError], None]) -> None:
        self.path = path
        self._on_failure = on_failure
        self._unwritten = bytearray(record_bytes(record))
        self._begun = False
        self._carries_on = bool(record.events)
        self._failing = False

    def write(self, entry: Event | Suspension) -> None:
        self._unwritten += _entry_line(entry)
        self.flush()

    def flush(self) -> None:
        try:
            if self._carries_on and not self._begun:
                # Written anew, since a crash may have cut its last line short.
                replace_whole(self.path, bytes(self._unwritten))
                self._unwritten.clear()
                self._begun = True
            elif not self._begun:
                self.path.parent.mkdir(parents=True, exist_ok=True)
            with self.path.open("ab" if self._begun else "wb", buffering=0) as file:
                self._begun = True
                while self._unwritten:
                    del self._unwritten[: file.write(self._unwritten)]
        except OSError as error:
            if not self._failing:
                self._on_failure(error)
            self._failing = True
        else:
            self._failing = False
