"""A cache of what each record means for each saved player. It can be deleted at any time."""

import json
import os
import sqlite3
from collections.abc import Callable, Generator, Iterable, Mapping, Set
from contextlib import closing, suppress
from pathlib import Path
from typing import Any, NamedTuple
from zlib import crc32

from halli_qt.paths import data_folder
from halli_qt.safe_files import retry_while_held
from halli_qt.storage.record import Record
from halli_qt.storage.record_error import RecordError
from halli_qt.storage.record_reader import parse_record, read_record
from halli_qt.storage.record_writer import records_folder
from halli_qt.storage.seats import pupils_in

_TABLE = "games_7"  # count on when the summaries change; any other index is built anew
Summary = dict[str, Any]  # for each pupil id, a value that JSON can hold
Unsaved = Mapping[Path, bytes]  # records that the disk does not hold yet


class _IndexedGame(NamedTuple):
    stamp: str  # of the record's file
    pupils: str  # their ids, one a line
    summary: str = ""  # as JSON, once somebody has asked for it

    @property
    def checksum(self) -> int:
        return crc32("".join(self).encode())


def index_path() -> Path:
    return data_folder() / "progress-index.sqlite"


def delete_index() -> None:
    for suffix in ("", "-journal"):
        path = Path(f"{index_path()}{suffix}")
        with suppress(FileNotFoundError, NotADirectoryError):
            retry_while_held(path, path.unlink)


def look_up(
    pupil_ids: Set[str], summarise: Callable[[Record], Summary], unsaved: Unsaved
) -> Generator[float, None, dict[str, Summary]]:
    """Returns the summaries of these pupils' games by file name, and yields the share that is done.

    It judges only the records that are new or changed. If it is closed early, the next look-up
    carries on from there.
    """
    folder, index, stamps = records_folder(), index_path(), _stamps()
    known, summaries = _load(index), {}
    games = {name: one for name, one in known.items() if one.stamp == stamps.get(name)}
    try:
        for done, (name, stamp) in enumerate(stamps.items()):
            with suppress(OSError, RecordError):  # it is tried again next time
                if not (game := games.get(name)):
                    ids = "\n".join(filter(str.isprintable, pupils_in(folder / name)))
                    games[name] = game = _IndexedGame(stamp, ids)
                if not pupil_ids.isdisjoint(game.pupils.splitlines()):
                    summary = game.summary or json.dumps(summarise(read_record(folder / name)))
                    games[name] = game._replace(summary=summary)
                    summaries[name] = json.loads(summary)
            yield done / len(stamps)
    finally:
        new = [(name, game) for name, game in games.items() if game != known.get(name)]
        _store(index, new, known.keys() - games.keys())
    return summaries | {path.name: summarise(parse_record(data)) for path, data in unsaved.items()}


def _load(path: Path) -> dict[str, _IndexedGame]:
    """Deletes an index that is damaged, or another version's."""
    try:
        with (
            closing(sqlite3.connect(path, timeout=0.2)) as index,
            closing(index.execute(f"SELECT * FROM {_TABLE}")) as rows,  # or the file stays open
        ):
            games = ((name, _IndexedGame(*game), checksum) for name, *game, checksum in rows)
            return {os.fsdecode(name): one for name, one, check in games if one.checksum == check}
    except (sqlite3.Error, TypeError):
        with suppress(OSError):
            delete_index()
        return {}


def _store(path: Path, new: Iterable[tuple[str, _IndexedGame]], gone: Iterable[str]) -> None:
    with suppress(sqlite3.Error), closing(sqlite3.connect(path, timeout=0.2)) as index, index:
        index.execute(f"CREATE TABLE IF NOT EXISTS {_TABLE} (name UNIQUE, stamp, ids, json, crc)")
        index.executemany(f"DELETE FROM {_TABLE} WHERE name = ?", [(os.fsencode(n),) for n in gone])
        rows = [(os.fsencode(name), *game, game.checksum) for name, game in new]
        index.executemany(f"REPLACE INTO {_TABLE} VALUES (?, ?, ?, ?, ?)", rows)


def _stamps() -> dict[str, str]:
    stamps = {}
    with suppress(OSError), os.scandir(records_folder()) as entries:
        for entry in entries:
            with suppress(OSError):
                if entry.name.endswith(".jsonl") and entry.is_file():
                    status = entry.stat()
                    stamps[entry.name] = f"{status.st_size} {status.st_mtime_ns}"
    return stamps
