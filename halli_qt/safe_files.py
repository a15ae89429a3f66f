"""Writes that outlast a crash, a power cut and a virus scanner."""

import errno
import os
import shutil
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from time import sleep
from typing import TypeVar

_Result = TypeVar("_Result")

# ERROR_ACCESS_DENIED, ERROR_SHARING_VIOLATION and ERROR_LOCK_VIOLATION
_HELD = (5, 32, 33)
_CANNOT_BE_FLUSHED = (errno.EINVAL, errno.ENOTSUP)  # a pipe, or some network drives
_PAUSES_S = (0.01, 0.02, 0.04, 0.08, 0.15, 0.2)

# A record is saved at every card, so waiting each time for one that stays held would stall play.
_waited_for_in_vain: set[Path] = set()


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


def retry_while_held(path: Path, change: Callable[[], _Result]) -> _Result:
    """Makes a change to `path`, waiting half a second at most for others to let go.

    Windows will not replace, rename or delete a file that is open, as in a virus scanner.
    """
    pauses = [] if path in _waited_for_in_vain else list(_PAUSES_S)
    while True:
        try:
            result = change()
        except OSError as error:
            if getattr(error, "winerror", None) not in _HELD or _is_read_only(path):
                raise
            if not pauses:
                _waited_for_in_vain.add(path)
                raise
            sleep(pauses.pop(0))
        else:
            _waited_for_in_vain.discard(path)
            return result


def _is_read_only(path: Path) -> bool:
    """A read-only file gives the same error as a held one, but waiting does not help."""
    return os.access(path, os.F_OK) and not os.access(path, os.W_OK)
