"""A cache of what each record means for each saved player. It can be deleted at any time."""

import json
import os
import sqlite3
from collections.abc import Callable, Collection, Generator, Iterator, Mapping
from contextlib import closing, suppress
from pathlib import Path
from typing import Any, TypeVar

from halli_qt.paths import data_folder
from halli_qt.safe_files import retry_while_held
from halli_qt.storage import fields
from halli_qt.storage.record import Record
from halli_qt.storage.record_error import RecordError
from halli_qt.storage.record_header import SEAT_CHECKS
from halli_qt.storage.record_reader import parse_record, read_record
from halli_qt.storage.record_writer import records_folder

FORMAT = 6  # raise it too when the summaries change; any other index is built anew
Summarise = Callable[[Record], dict[str, Any]]  # for each pupil id, a value that JSON can hold
Unsaved = Mapping[Path, bytes]  # records that the disk does not hold yet
_Total = TypeVar("_Total")

_LONGEST_HEADER = 1_000_000
# SQLITE_ERROR is what a missing table or column gives.
_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)
_SCHEMA = f"""
    BEGIN;
    CREATE TABLE files (name BLOB PRIMARY KEY, stamp TEXT) WITHOUT ROWID;
    CREATE TABLE seats (pupil TEXT, file BLOB, summary TEXT, PRIMARY KEY (pupil, file));
    CREATE INDEX seats_by_file ON seats (file);
    PRAGMA user_version = {FORMAT};
    COMMIT;
"""


def index_path() -> Path:
    return data_folder() / "progress-index.sqlite"


def delete_index() -> None:
    for suffix in ("", "-journal"):
        path = Path(f"{index_path()}{suffix}")
        with suppress(FileNotFoundError, NotADirectoryError):
            retry_while_held(path, path.unlink)


def look_up(
    pupil_ids: Collection[str],
    summarise: Summarise,
    add_up: Callable[[dict[str, Any]], _Total],  # is given one pupil's summaries by file name
    unsaved: Unsaved,
) -> Generator[float, None, dict[str, _Total]]:
    """Judges only these pupils' new or changed records, and yields the share that is done."""

    def look_in(path: Path | str) -> Generator[float, None, dict[str, _Total]]:
        summaries = yield from _summaries(path, pupil_ids, summarise)
        for at, data in unsaved.items():
            fresh = summarise(parse_record(data))
            for pupil, games in summaries.items():
                games[os.fsencode(at.name)] = fresh.get(pupil)
        return {
            pupil: add_up({os.fsdecode(name): one for name, one in games.items() if one})
            for pupil, games in summaries.items()
        }

    for _attempt in range(2):
        try:
            return (yield from look_in(index_path()))
        except (sqlite3.Error, ValueError, TypeError, LookupError) as error:
            if not _is_damage(error):
                break
            with suppress(OSError):
                delete_index()
    return (yield from look_in(":memory:"))


def _is_damage(error: Exception) -> bool:
    """Whether the content is at fault, rather than the disk, a permission or a lock."""
    code = getattr(error, "sqlite_errorcode", None)
    return code is None or code & 0xFF in _DAMAGE


def _summaries(
    path: Path | str, pupil_ids: Collection[str], summarise: Summarise
) -> Generator[float, None, dict[str, dict[bytes, Any]]]:
    with closing(sqlite3.connect(path, timeout=0.2)) as index:
        version = index.execute("PRAGMA user_version").fetchone()[0]
        if version == 0:
            index.executescript(_SCHEMA)
        elif version != FORMAT:
            raise ValueError("another version's index")
        try:
            yield from _note_changes(index)
            yield from _judge_new(index, pupil_ids, summarise)
        except GeneratorExit:
            with suppress(sqlite3.Error):
                index.commit()  # the next look-up carries on from here
            raise
        index.commit()
        query = "SELECT file, summary FROM seats WHERE pupil = ? AND summary != 'null'"
        return {
            pupil: {name: json.loads(summary) for name, summary in index.execute(query, (pupil,))}
            for pupil in pupil_ids
        }


def _note_changes(index: sqlite3.Connection) -> Iterator[float]:
    known, present = dict(index.execute("SELECT name, stamp FROM files")), _stamps()
    for name, _ in known.items() - present.items():
        index.execute("DELETE FROM files WHERE name = ?", (name,))
        index.execute("DELETE FROM seats WHERE file = ?", (name,))
    folder = records_folder()
    for name, stamp in present.items() - known.items():
        with suppress(OSError):  # it is tried again next time
            seats = [(pupil, name) for pupil in _pupils_in(folder / os.fsdecode(name))]
            index.execute("INSERT INTO files VALUES (?, ?)", (name, stamp))
            index.executemany("INSERT INTO seats VALUES (?, ?, NULL)", seats)
        yield 0


def _judge_new(
    index: sqlite3.Connection, pupil_ids: Collection[str], summarise: Summarise
) -> Iterator[float]:
    query = "SELECT file FROM seats WHERE pupil = ? AND summary IS NULL"
    names = {name for pupil in pupil_ids for (name,) in index.execute(query, (pupil,))}
    for done, name in enumerate(names, 1):
        try:
            summaries = summarise(read_record(records_folder() / os.fsdecode(name)))
        except RecordError:
            continue  # not noted, since it may be readable next time
        for (pupil,) in index.execute("SELECT pupil FROM seats WHERE file = ?", (name,)).fetchall():
            index.execute(
                "UPDATE seats SET summary = ? WHERE pupil = ? AND file = ?",
                (json.dumps(summaries.get(pupil)), pupil, name),
            )
        yield done / len(names)


def _stamps() -> dict[bytes, str]:
    stamps = {}
    with suppress(OSError), os.scandir(records_folder()) as entries:
        for entry in entries:
            with suppress(OSError):
                if entry.name.endswith(".jsonl") and entry.is_file():
                    status = entry.stat()
                    stamps[os.fsencode(entry.name)] = f"{status.st_size} {status.st_mtime_ns}"
    return stamps


def _pupils_in(path: Path) -> set[str]:
    """From the first line alone, which is far quicker than reading the game."""
    with path.open("rb") as file:
        line = file.readline(_LONGEST_HEADER)
    try:
        seats = fields.items(fields.mapping(json.loads(line), "header").get("seats"), "seats")
    except (ValueError, RecursionError):
        return set()
    ids = (fields.usable(seat, {"ids": SEAT_CHECKS["ids"]}).get("ids", ()) for seat in seats)
    return {one for seat in ids for one in seat if one and one.isprintable()}
