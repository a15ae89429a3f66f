"""Runs PyInstaller in an environment that holds the pinned packages and nothing else."""

import contextlib
import os
import shutil
import sys
import tomllib
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from installers.project import CACHE, PACKAGING, ROOT, BuildError, run

CONSTRAINTS = PACKAGING / "constraints.txt"
PIP_INSTALL = ("-m", "pip", "install", "--quiet", "--no-compile", "--only-binary", ":all:")


def requirements() -> list[str]:
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    return [*project["dependencies"], "pyinstaller"]


@contextlib.contextmanager
def cached(folder: Path, *facts: object) -> Iterator[bool]:
    """Yields whether the folder has to be made, because it is new, unfinished or out of date."""
    stamp = folder / "halli-qt-stamp"
    wanted = ascii((CONSTRAINTS.read_bytes(), requirements(), *facts))
    stale = not (stamp.exists() and stamp.read_text() == wanted)
    if stale:
        shutil.rmtree(folder, ignore_errors=True)
    yield stale
    stamp.write_text(wanted)


def native_python() -> Path:
    if sys.version_info[:2] not in ((3, 11), (3, 12)):
        raise BuildError("Build with Python 3.11 or 3.12: python-rtmidi has no newer wheels.")
    venv = CACHE / "venv"
    python = venv / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
    with cached(venv, sys.version, sys.base_prefix) as stale:
        if stale:
            run(sys.executable, "-m", "venv", venv)
            run(python, *PIP_INSTALL, "--constraint", CONSTRAINTS, *requirements())
    return python


def freeze(python: Sequence[str | Path], work: Path, env: Mapping[str, str] = os.environ) -> Path:
    """Returns the bundle's folder. The spec leaves the icons and notices in `work / "made"`."""
    spec = PACKAGING / "halli-qt.spec"  # wine takes a Unix path too
    run(
        *(*python, "-m", "PyInstaller", "--noconfirm", "--log-level", "WARN"),
        *("--distpath", "frozen", "--workpath", "scratch", spec),
        cwd=work,
        env={**env, "PYTHONPATH": "", "PYTHONHASHSEED": "1"},
    )
    return work / "frozen" / "halli-qt"
