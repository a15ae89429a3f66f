"""Small steps on the data folder's files, and the words for what can go wrong with them."""

import os
from contextlib import suppress
from enum import Enum, auto
from fnmatch import fnmatch
from itertools import count
from pathlib import Path
from typing import NamedTuple

from halli_qt.safe_files import make_folder, retry_while_held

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
        return sorted((one for one in folder.iterdir() if fnmatch(one.name, pattern)), key=str)
    except (FileNotFoundError, NotADirectoryError):
        return []


def set_aside(path: Path, label: str = "damaged") -> Path:
    """Renames a damaged file to a name that is still free."""
    names = (path.with_name(f"{path.name}.{label}-{number}") for number in count(1))
    free = next(name for name in names if not name.exists())
    return retry_while_held(path, lambda: path.rename(free))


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
