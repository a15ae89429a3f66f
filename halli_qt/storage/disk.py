"""Writes that outlast a power cut, and the words for what can go wrong with a file."""

import errno
import os
import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from enum import Enum, auto
from itertools import count
from pathlib import Path
from typing import NamedTuple

from halli_qt.held_files import retry_while_held

_CANNOT_BE_FLUSHED = (errno.EINVAL, errno.ENOTSUP)  # a pipe, or some network drives
_MOST_BYTES = 20_000_000


class Trouble(Enum):
    DAMAGED = auto()  # it was set aside
    NEWER = auto()  # it is left as it is, and changes to it are kept in memory
    UNREADABLE = auto()  # likewise
    UNWRITABLE = auto()
    VANISHED = auto()  # while the app was open, so it is written again
    RESTORED = auto()  # it was lost or damaged, and its good copy has taken its place
    PAST = auto()  # all that was unwritable has been written


class Mishap(NamedTuple):
    trouble: Trouble
    path: Path
    error: OSError | None = None

    @property
    def cause(self) -> str:
        return (self.error.strerror or "") if self.error else ""

    @property
    def keeps_from_reading(self) -> bool:
        return self.trouble in (Trouble.UNREADABLE, Trouble.NEWER)


class NewerFileError(Exception):
    """A later version of the app wrote it."""


def system_error(number: int) -> OSError:
    return OSError(number, os.strerror(number))


def content(path: Path) -> bytes | None:
    """Returns None if there is no such file. Raises OSError."""
    with suppress(FileNotFoundError, NotADirectoryError), path.open("rb") as file:
        return file.read(_MOST_BYTES)
    return None


def is_gone(path: Path, or_empty: bool = False) -> bool:
    """A file that cannot be looked at is not gone."""
    try:
        return path.stat().st_size == 0 and or_empty
    except OSError as error:
        return isinstance(error, FileNotFoundError | NotADirectoryError)
    except ValueError:  # a name that no file can have
        return True


def files_in(folder: Path, pattern: str) -> list[Path]:
    """Unlike `glob`, it raises OSError for a folder that cannot be read."""
    if folder.is_file():  # systems differ in the error that listing one gives
        return []
    try:
        return sorted(path for path in folder.iterdir() if path.match(pattern))
    except (FileNotFoundError, NotADirectoryError):
        return []


def set_aside(path: Path, label: str = "damaged") -> Path:
    """Renames a damaged file to a name that is still free."""
    names = (path.with_name(f"{path.name}.{label}-{number}") for number in count(1))
    free = next(name for name in names if not name.exists())
    return retry_while_held(path, lambda: path.rename(free))


@contextmanager
def replacing(path: Path, like: Path | None = None) -> Iterator[Path]:
    """Gives a draft to write. After a crash the file is the old one or the new one, never a part.

    The new file has the permissions of `like`, or else those of the old one.
    """
    make_folder(path.parent)
    draft = path.with_name(f"{path.name}.{os.getpid()}.part")
    try:
        yield draft
        with draft.open("r+b") as file:
            _flush(file.fileno())
        if os.access(like or path, os.W_OK):
            with suppress(OSError):  # a stick may know no permissions
                shutil.copymode(like or path, draft)
        retry_while_held(path, lambda: draft.replace(path))
    finally:
        with suppress(OSError):
            retry_while_held(draft, draft.unlink)
    _flush_folder(path.parent)


def replace_whole(path: Path, data: bytes) -> None:
    with replacing(path) as draft, draft.open("wb") as file:
        file.write(data)


def write_in_place(path: Path, data: bytes) -> None:
    """For a file that holds nothing yet, or a device."""
    make_folder(path.parent)
    with path.open("wb") as file:
        file.write(data)


def extend(path: Path, size: int, more: bytes) -> bool:
    """Returns False, and writes nothing, if the file is gone or no longer has that size."""
    with suppress(FileNotFoundError), path.open("r+b") as file:
        if file.seek(0, os.SEEK_END) == size:
            file.write(more)
            return True
    return False


def flush(path: Path) -> None:
    """Returns once the file, and its name, are on the disk itself."""
    if path.is_file():
        with path.open("r+b") as file:
            _flush(file.fileno())
        _flush_folder(path.parent)


def make_folder(folder: Path) -> None:
    if not folder.is_dir() and folder.parent != folder:
        make_folder(folder.parent)
        folder.mkdir(exist_ok=True)
        _flush_folder(folder.parent)


def _flush_folder(folder: Path) -> None:
    # Windows cannot open a folder like this, nor can anyone who may not list it.
    with suppress(PermissionError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            _flush(descriptor)
        finally:
            os.close(descriptor)


def _flush(descriptor: int) -> None:
    if sys.platform == "darwin":
        import fcntl

        with suppress(OSError):  # there, fsync stops at the drive's own cache
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
    try:
        os.fsync(descriptor)
    except OSError as error:
        if error.errno not in _CANNOT_BE_FLUSHED:
            raise
