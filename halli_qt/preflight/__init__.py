"""Finds out whether Qt can start before it is imported, because Qt aborts when it cannot.

Standard library only: packaging/run.py uses this package before anything is installed.
"""

import sys
from pathlib import Path

from halli_qt.preflight import libraries, packages, platforms
from halli_qt.preflight.platforms import CannotStart

__all__ = ["CannotStart", "ensure_qt_can_start"]


def ensure_qt_can_start(platform: str | None) -> None:
    """Returns if Qt can start, perhaps after installing packages; else raises CannotStart.

    `platform` is the value of `-platform`, if one was given.
    """
    folder = platforms.qt_folder()
    if folder is None:
        return
    names = platforms.candidates(platform)
    try:
        _check_any(folder, names)
    except packages.Missing as missing:
        missing.install()
        _check_any(folder, names)


def _check_any(folder: Path, names: list[str]) -> None:
    """Qt takes the first platform that works, and fails only when all of them do."""
    problems = []
    for name in names:
        try:
            return _check(folder, name)
        except CannotStart as problem:
            problems.append(problem)
    mendable = (problem for problem in problems if isinstance(problem, packages.Missing))
    raise next(mendable, CannotStart("\n".join(map(str, problems))))


def _check(folder: Path, name: str) -> None:
    plugin = platforms.plugin(folder, name)
    if sys.platform == "linux":
        platforms.ensure_screen_exists(name)
        libraries.ensure_present(folder, name, plugin)
        platforms.ensure_screen_answers(name)
