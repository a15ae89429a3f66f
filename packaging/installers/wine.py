"""A Windows Python on Linux."""

import os
import shutil
import sys
from pathlib import Path

from installers.freeze import CONSTRAINTS, PIP_INSTALL, cached, native_python, requirements
from installers.project import CACHE, BuildError, need_programs, run

_PYTHON = "3.11.16"
_FOLDER = CACHE / "windows-python"


def environment(prefix: Path) -> dict[str, str]:
    """For a 64-bit Windows 10 in this folder, which is made if it is new."""
    env = {
        **{name: value for name, value in os.environ.items() if name != "DISPLAY"},
        "WINEPREFIX": str(prefix),
        "WINEDEBUG": "-all",
        # No offers to download .NET and a browser, and no entries in the Linux menu.
        "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe=",
    }
    with cached(prefix) as stale:
        if stale:
            prefix.mkdir(parents=True)
            run("wine", "winecfg", "-v", "win10", env=env)
            run("wineserver", "--wait", env=env)
    return env


def python() -> tuple[list[str | Path], dict[str, str]]:
    """The command, and the environment that it needs."""
    need_programs({"wine": "wine", "wineserver": "wine64"})
    with cached(_FOLDER, _PYTHON) as stale:
        if stale:
            _install()
    libraries = f"Z:{_FOLDER / 'Library/bin'}".replace("/", "\\")
    return ["wine", _FOLDER / "python.exe"], environment(CACHE / "wine") | {"WINEPATH": libraries}


def _install() -> None:
    if not shutil.which("micromamba"):
        raise BuildError("Building for Windows on Linux needs micromamba, to fetch a Python.")
    print(f"Fetching a Windows Python into {_FOLDER}.", file=sys.stderr)
    run(
        *("micromamba", "create", "--yes", "--quiet", "--prefix", _FOLDER),
        *("--platform", "win-64", "--channel", "conda-forge", f"python={_PYTHON}"),
    )
    run(
        *(native_python(), *PIP_INSTALL, "--constraint", CONSTRAINTS, "--upgrade"),
        *("--platform", "win_amd64", "--python-version", _PYTHON),
        *("--target", _FOLDER / "Lib/site-packages"),
        # pip judges markers by this system, so PyInstaller's needs on Windows are named.
        *(*requirements(), "pefile", "pywin32-ctypes"),
    )
