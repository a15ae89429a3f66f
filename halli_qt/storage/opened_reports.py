"""The copies of reports and badges that a PDF viewer is given.

They hold names, so they stay in the data folder and not in the system's temporary one. They are
deleted when the app starts, when it closes, and when anyone is erased.
"""

import shutil
from contextlib import suppress
from pathlib import Path
from tempfile import mkdtemp

from halli_qt.paths import data_folder
from halli_qt.safe_files import retry_while_held


def folder() -> Path:
    return data_folder() / "opened-reports"


def write(name: str, data: bytes) -> Path:
    folder().mkdir(parents=True, exist_ok=True)
    # Each gets a folder of its own, since a viewer may still hold the last file of this name.
    path = Path(mkdtemp(dir=folder()), name)
    path.write_bytes(data)
    return path


def delete_all() -> None:
    """Raises OSError if one stays, as on Windows while a viewer has it open."""
    with suppress(FileNotFoundError, NotADirectoryError):
        retry_while_held(folder(), lambda: shutil.rmtree(folder()))


def tidy_up() -> None:
    shutil.rmtree(folder(), ignore_errors=True)
