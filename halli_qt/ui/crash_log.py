"""The log of unexpected errors. It needs no Qt, which may be the very thing that failed."""

import contextlib
import platform
import tempfile
import traceback
from datetime import datetime
from pathlib import Path

from halli_qt import __version__
from halli_qt.paths import data_folder

LARGEST_LOG = 256_000  # bytes
_LARGEST_ENTRY = 32_000


def write(error: BaseException) -> Path | None:
    """Returns the log that took the error, or None if none can be written."""
    when = datetime.now().astimezone().isoformat(timespec="seconds")
    heading = f"\n{when} halli-qt {__version__} on {platform.platform()}\n".encode()
    details = "".join(traceback.format_exception(error)).encode(errors="backslashreplace")
    if len(details) > _LARGEST_ENTRY:
        details = details[: _LARGEST_ENTRY // 2] + b"\n[...]\n" + details[-_LARGEST_ENTRY // 2 :]
    with contextlib.suppress(OSError):
        return _append(data_folder() / "errors.log", heading + details)
    with contextlib.suppress(OSError):  # a USB stick can be full, locked or pulled out
        return _append(Path(tempfile.mkdtemp(prefix="halli-qt-"), "errors.log"), heading + details)
    return None


def _append(log: Path, entry: bytes) -> Path:
    log.parent.mkdir(parents=True, exist_ok=True)
    if log.exists() and log.stat().st_size + len(entry) > LARGEST_LOG:
        log.replace(log.with_name("errors.old.log"))
    with log.open("ab") as file:
        file.write(entry)
    return log
