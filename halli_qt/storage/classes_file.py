"""The classes' SQLite file. Raises nothing: what goes wrong is told to `on_mishap`."""

import sqlite3
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from typing import TypeVar

from halli_qt.storage.documents import Mishap, Trouble, set_aside
from halli_qt.storage.migrations import NewerSchemaError, migrate

Statement = tuple[str, tuple[object, ...]]
_Content = TypeVar("_Content")
_LOCK_WAIT_S = 1
# SQLITE_ERROR is what a missing table or column gives.
_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)


def is_damage(error: Exception) -> bool:
    """Whether the content is at fault, rather than the disk, a permission or a lock."""
    code = getattr(error, "sqlite_errorcode", None)
    return not isinstance(error, OSError) and (code is None or code & 0xFF in _DAMAGE)


class ClassesFile:
    """Open only for the moment of each use, so that a second copy of the app is not locked out."""

    def __init__(self, path: Path, on_mishap: Callable[[Mishap], object]) -> None:
        self.path, self._on_mishap = path, on_mishap
        self._unsaved: list[Statement] = []
        self._hands_off = False
        self._failing = False

    def load(self, read: Callable[[sqlite3.Connection], _Content]) -> _Content | None:
        """`read` gets a migrated copy, and raises ValueError if its values make no sense."""
        try:
            if not self.path.exists():
                return None
            with closing(self._connect()) as file, closing(sqlite3.connect(":memory:")) as copy:
                file.execute("BEGIN")
                if file.execute("PRAGMA quick_check").fetchone() != ("ok",):
                    raise ValueError
                file.backup(copy)
                migrate(copy)
                return read(copy)
        except NewerSchemaError:
            self._leave_alone(Trouble.NEWER)
        except (sqlite3.Error, OSError, ValueError) as error:
            if is_damage(error):
                self._discard_as_damaged()
            else:
                self._leave_alone(Trouble.UNREADABLE, _cause(error))
        return None

    def save(self, *statements: Statement) -> bool:
        """Returns whether all is on disk. What is not is tried again with the next change."""
        if self._hands_off:
            return False
        self._unsaved += statements
        try:
            if self._unsaved:
                self._write()
        except NewerSchemaError:
            self._leave_alone(Trouble.NEWER)
        except (sqlite3.Error, OSError) as error:
            if not self._failing:
                self._on_mishap(Mishap(Trouble.UNWRITABLE, self.path, _cause(error)))
        self._failing = bool(self._unsaved)
        return not self._failing

    def _write(self) -> None:
        self.path.parent.mkdir(parents=True, exist_ok=True)
        with closing(self._connect()) as database:
            # On every write, so that no old name lingers in a free page until it is erased.
            database.execute("PRAGMA secure_delete = ON")
            migrate(database)
            with database:
                for statement in self._unsaved:
                    database.execute(*statement)
            erased = any(sql.startswith("DELETE") for sql, _ in self._unsaved)
            self._unsaved.clear()
            if erased:
                database.execute("VACUUM")

    def _connect(self) -> sqlite3.Connection:
        return sqlite3.connect(self.path, timeout=_LOCK_WAIT_S)

    def _discard_as_damaged(self) -> None:
        try:
            self._on_mishap(Mishap(Trouble.DAMAGED, set_aside(self.path)))
        except OSError as error:
            self._leave_alone(Trouble.UNREADABLE, _cause(error))

    def _leave_alone(self, trouble: Trouble, cause: str = "") -> None:
        self._hands_off = True
        self._on_mishap(Mishap(trouble, self.path, cause))


def _cause(error: Exception) -> str:
    return getattr(error, "strerror", None) or str(error)
