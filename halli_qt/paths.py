"""Where the app's own files and its users' files are."""

import os
import sys
from pathlib import Path

import platformdirs

_PACKAGE = Path(__file__).parent


def resource(relative: str) -> Path:
    """Finds a shipped file, which is inside the package once installed, and else beside it."""
    installed = _PACKAGE / "resources"
    return (installed if installed.is_dir() else _PACKAGE.parent / "resources") / relative


def data_folder() -> Path:
    """Returns the one folder for everything stored. It may not exist yet."""
    if home := os.environ.get("HALLI_QT_HOME"):
        return Path(home)
    program_folder = Path(sys.executable).parent
    if getattr(sys, "frozen", False) and (program_folder / "portable.txt").is_file():
        return program_folder / "data"
    # The two differ only on Windows, where some schools clear the local one at log-off.
    local = platformdirs.user_data_path("halli-qt", appauthor=False)
    roaming = platformdirs.user_data_path("halli-qt", appauthor=False, roaming=True)
    return local if os.path.isdir(local) else roaming  # noqa: PTH112 - `is_dir` can raise
