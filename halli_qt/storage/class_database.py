"""The classes' SQLite file, and the good copy that it is restored from."""

import errno
import json
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass, field, fields, replace
from datetime import date
from pathlib import Path
from typing import Annotated

from msgspec import Meta

from halli_qt import safe_files
from halli_qt.storage import disk
from halli_qt.storage.convert import Duration, from_json, to_json
from halli_qt.storage.disk import Mishap, NewerFileError, Trouble
from halli_qt.storage.folder import DataFolder
from halli_qt.storage.kept_files import KeptFile, Report
from halli_qt.storage.migrations import migrate_database
from halli_qt.storage.pupil import Group, SmallGroup, StoredRow

REPLACED = "replaced"  # ends the name of a damaged file that the copy has made needless
_SYSTEM_ERRORS = {
    sqlite3.SQLITE_FULL: errno.ENOSPC,
    sqlite3.SQLITE_IOERR: errno.EIO,
    **dict.fromkeys((sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED), errno.EBUSY),
    **dict.fromkeys(
        (sqlite3.SQLITE_READONLY, sqlite3.SQLITE_PERM, sqlite3.SQLITE_CANTOPEN), errno.EACCES
    ),
}

sqlite3.register_converter("JSONTEXT", json.loads)
sqlite3.register_converter("FLAG", lambda value: value != b"0")


@dataclass(frozen=True, slots=True)
class PupilRow(StoredRow):
    group_id: str
    name: str
    avatar: str
    born: date | None = None
    school_class: str = ""
    handicap_ms: Annotated[int, Meta(ge=-(2**31), le=2**31)] = 0
    absent_until: Duration = 0
    more_time: bool = False
    comment: str = ""
    discarded: frozenset[str] = frozenset()
    other_ids: frozenset[str] = frozenset()  # of a child who was entered on two computers


@dataclass(frozen=True, slots=True)
class ErasedRow(StoredRow):
    """Keeps an old class file from bringing a child back unasked. Both ids are only hashes."""

    group_id: str  # empty if the whole class was erased


@dataclass(frozen=True, slots=True)
class ClassTables:
    """The rows of each table, by id. A change makes new tables, so any thread may read them."""

    groups: dict[str, Group] = field(default_factory=dict)
    pupils: dict[str, PupilRow] = field(default_factory=dict)
    small_groups: dict[str, SmallGroup] = field(default_factory=dict)
    erased: dict[str, ErasedRow] = field(default_factory=dict)

    def with_rows(self, *rows: StoredRow) -> "ClassTables":
        tables = {name: dict(getattr(self, name)) for name in _TABLES}
        for row in rows:
            tables[_TABLE_OF[type(row)]][row.id] = row
        return ClassTables(**tables)

    def without_rows(self, *ids: str) -> "ClassTables":
        gone = set(ids)
        kept = {
            name: {key: row for key, row in getattr(self, name).items() if key not in gone}
            for name in _TABLES
        }
        return replace(self, **kept)


_TABLES = [one.name for one in fields(ClassTables)]
_TABLE_OF = dict(zip((Group, PupilRow, SmallGroup, ErasedRow), _TABLES, strict=True))


class ClassDatabase(KeptFile):
    """Changes count at once in `tables`. The folder's thread writes the rows that differ."""

    def __init__(self, folder: DataFolder) -> None:
        self.path, self._folder = folder.path / "classes.sqlite", folder
        self.copy_path = folder.path / "classes-copy.sqlite"
        self.tables = self._written = ClassTables()
        self._needs_upkeep = False  # the file is to be made or migrated, or its copy renewed

    @property
    def unsaved(self) -> bool:
        return self.tables is not self._written or self._needs_upkeep

    def load(self) -> None:
        """Takes up what the file holds, or its copy. What goes wrong is told to the folder."""
        if self.unsaved:
            return
        try:
            try:
                self._take_up(_read(self.path))
            except ValueError:
                self._recover()
        except OSError as error:
            self._folder.report(Mishap(Trouble.UNREADABLE, self.path, error))
        except NewerFileError:
            self._folder.report(Mishap(Trouble.NEWER, self.path))

    def change(self, tables: ClassTables) -> None:
        self.tables, self.important = tables, True
        self._folder.keep(self)

    def write(self, report: Report) -> None:
        tables, self._needs_upkeep = self.tables, True
        try:
            with _connected(self.path) as database:
                _write_rows(database, self._written, tables)
        except ValueError:
            self._restore(tables, report)
        self._written = tables
        with _as_system_errors(), _connected(self.path) as database:
            database.execute("VACUUM")  # so that no old name lingers in a free page
            _back_up(database, self.copy_path, like=self.path)
        self._needs_upkeep = False

    def write_copy(self, target: Path) -> None:
        with _as_system_errors(), _connected(None) as database:
            _write_rows(database, ClassTables(), self.tables)
            _back_up(database, target)

    def mark_lost(self) -> None:
        self._needs_upkeep = True

    def _take_up(self, tables: ClassTables) -> None:
        self.tables = self._written = tables
        self.important, self._needs_upkeep = False, True
        with suppress(ValueError, OSError, NewerFileError):
            self._needs_upkeep = to_json(_read(self.copy_path)) != to_json(tables)
        self._folder.keep(self)

    def _recover(self) -> None:
        """The file is missing or damaged. Writing it anew sets it aside, and tells the host."""
        if self.tables.groups and disk.is_gone(self.path, or_empty=True):
            self._folder.keep(self)  # which notices the loss
            return
        if not self.tables.groups:
            try:
                self.tables = self._written = _read(self.copy_path)
            except ValueError:
                if disk.is_gone(self.path):
                    return  # nothing has been saved yet
        self._needs_upkeep = True
        self._folder.keep(self)

    def _restore(self, tables: ClassTables, report: Report) -> None:
        """Makes the file anew from its copy, which may know groups that this run never saw."""
        with _as_system_errors(), _connected(None) as database:
            has_copy = True
            try:
                _read(self.copy_path)
                with _connected(self.copy_path) as copy:
                    copy.backup(database)
            except ValueError:
                has_copy = False
                if not disk.is_gone(self.copy_path, or_empty=True):
                    disk.set_aside(self.copy_path)
            _write_rows(database, self._written, tables, every_row=True)
            if not disk.is_gone(self.path):
                aside = disk.set_aside(self.path, REPLACED if has_copy else "damaged")
                if not has_copy:
                    report(Mishap(Trouble.DAMAGED, aside))
            with suppress(FileNotFoundError):  # SQLite would apply it to the new file
                Path(f"{self.path}-journal").unlink()
            _back_up(database, self.path, like=self.copy_path)
        if has_copy:
            report(Mishap(Trouble.RESTORED, self.path))


@contextmanager
def _connected(path: Path | None) -> Iterator[sqlite3.Connection]:
    """Opens a file that passes SQLite's check, or with None a new database in memory.

    Raises ValueError if the file is missing or damaged, and OSError if the disk is at fault.
    """
    if path and disk.is_gone(path, or_empty=True):
        raise ValueError("it is missing or empty")
    try:
        database = sqlite3.connect(
            path or ":memory:", timeout=1, detect_types=sqlite3.PARSE_DECLTYPES
        )
        with closing(database):
            database.execute("PRAGMA secure_delete = ON")
            database.execute("PRAGMA temp_store = MEMORY")  # the disk may be full
            database.execute("PRAGMA synchronous = EXTRA")  # a commit outlasts a power cut
            database.execute("PRAGMA fullfsync = ON")
            if database.execute("PRAGMA quick_check").fetchone() != ("ok",):
                raise ValueError("it fails SQLite's check")
            if path and not _version(database):
                raise ValueError("it holds no classes")
            yield database
    except sqlite3.Error as error:
        if number := _SYSTEM_ERRORS.get(getattr(error, "sqlite_errorcode", 0) & 0xFF):
            raise disk.system_error(number) from None
        raise ValueError(str(error)) from None


@contextmanager
def _as_system_errors() -> Iterator[None]:
    """Damage to a file that was sound a moment ago is left to the next attempt."""
    try:
        yield
    except ValueError:
        raise disk.system_error(errno.EIO) from None


def _version(database: sqlite3.Connection) -> int:
    return int(database.execute("PRAGMA user_version").fetchone()[0])


def _read(path: Path) -> ClassTables:
    """Migrates in memory, so that a file that may not be written can still be read."""
    with _connected(path) as stored, _connected(None) as database:
        stored.execute("BEGIN")  # else a backup would wait for ever on a file that is locked
        _version(stored)
        stored.backup(database)
        migrate_database(database)
        return _rows_in(database)


def _rows_in(database: sqlite3.Connection) -> ClassTables:
    tables = {}
    for name in _TABLES:
        # A cursor that a bad value stops keeps the file open, which Windows then cannot set aside.
        with closing(database.execute(f"SELECT * FROM {name} ORDER BY rowid")) as rows:
            rows.row_factory = sqlite3.Row
            tables[name] = {row["id"]: dict(row) for row in rows}
    return from_json(tables, ClassTables)


def _write_rows(
    database: sqlite3.Connection, old: ClassTables, new: ClassTables, every_row: bool = False
) -> None:
    """Writes only what this run has changed, in one transaction, so that others' changes stay."""
    with database:
        database.execute("BEGIN")
        migrate_database(database)
        _rows_in(database)  # values that make no sense must not reach the good copy
        for name in _TABLES:
            before, after = getattr(old, name), getattr(new, name)
            gone = [(key,) for key in before.keys() - after.keys()]
            database.executemany(f"DELETE FROM {name} WHERE id = ?", gone)
            for key, row in after.items():
                if every_row or row is not before.get(key):
                    _write_row(database, name, row, is_new=every_row or key not in before)


def _write_row(database: sqlite3.Connection, table: str, row: StoredRow, is_new: bool) -> None:
    values = {
        column: json.dumps(value) if isinstance(value, dict | list | tuple) else value
        for column, value in to_json(row).items()
    }
    changes = ", ".join(f"{column} = :{column}" for column in values)
    updated = database.execute(f"UPDATE {table} SET {changes} WHERE id = :id", values).rowcount
    if is_new and not updated:
        places = ", ".join(f":{column}" for column in values)
        database.execute(f"INSERT INTO {table} ({', '.join(values)}) VALUES ({places})", values)


def _back_up(database: sqlite3.Connection, target: Path, like: Path | None = None) -> None:
    with (
        safe_files.replacing(target.resolve(), like) as draft,
        closing(sqlite3.connect(draft)) as copy,
    ):
        copy.execute("PRAGMA journal_mode = OFF")  # a draft that fails is thrown away
        copy.execute("PRAGMA synchronous = OFF")  # and one that succeeds is flushed
        database.backup(copy)
