"""Writes a record line by line, as the game is played."""

import json
from dataclasses import astuple
from datetime import datetime
from itertools import chain
from pathlib import Path
from uuid import uuid4

from halli_qt.paths import data_folder
from halli_qt.rules.events import Act, Event
from halli_qt.storage.folder import DataFolder
from halli_qt.storage.record import NOTE_KEYS, Note, Record
from halli_qt.storage.record_header import header_to_json


def records_folder() -> Path:
    return data_folder() / "records"


def new_record_path(game: str) -> Path:
    """Return a path that sorts by date and holds no player's name."""
    return records_folder() / f"{datetime.now():%Y-%m-%d_%H-%M-%S}_{game}_{uuid4().hex[:6]}.jsonl"


def _line(value: dict[str, object]) -> bytes:
    # A lone surrogate in a name becomes the JSON escape that it would be read from.
    return json.dumps(value, ensure_ascii=False).encode(errors="backslashreplace") + b"\n"


def _entry_line(entry: Event | Note) -> bytes:
    if not isinstance(entry, Event):
        return _line(dict(zip(NOTE_KEYS[type(entry)], astuple(entry), strict=True)))
    value = entry.seat if entry.act in (Act.RING, Act.FLIP, Act.GIVE) else True
    line: dict[str, object] = {"t": entry.t, entry.act.name.lower(): value}
    if entry.card is not None:
        line["card"] = str(entry.card)
    if entry.about is not None:
        line["about"] = entry.about
    if entry.doubt_ms:
        line["doubt_ms"] = entry.doubt_ms
    return _line(line)


def record_bytes(record: Record) -> bytes:
    entries = sorted(chain(*record.entries.values()), key=lambda entry: entry.t)
    return _line(header_to_json(record.header)) + b"".join(map(_entry_line, entries))


class RecordWriter:
    """Hands each new line to the data folder, which writes it and deals with a failing disk."""

    def __init__(self, path: Path, record: Record, folder: DataFolder) -> None:
        self.path, self._record, self._folder = path, record, folder
        # The file is first written whole: it may be of an older format, or cut short by a crash.
        self._in_step = False

    def add(self, entry: Event | Note) -> None:
        """Add the entry to the record and to its file."""
        self._record.entries[type(entry)].append(entry)
        if self._in_step:
            self._folder.append(self.path, _entry_line(entry))
        else:
            self._hand_over()

    def save(self) -> None:
        """Have the file flushed to the disk."""
        if not self._in_step:
            self._hand_over()
        self._folder.flush(self.path)

    def _hand_over(self) -> None:
        self._folder.write_record(self.path, record_bytes(self._record), not self._record.events)
        self._in_step = True
