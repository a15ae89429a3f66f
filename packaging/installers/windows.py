"""A per-user setup program and a portable zip."""

import os
import re
import shutil
import sys
from pathlib import Path

from halli_qt import __version__
from installers import wine
from installers.freeze import freeze, native_python
from installers.project import NOTICES, PACKAGING, BuildError, artefact, need_programs, run

_FILES = PACKAGING / "windows"


def version_numbers() -> tuple[int, ...]:
    """Windows wants exactly four."""
    release = re.split(r"[^\d.]", __version__)[0].strip(".").split(".")
    return (*map(int, release), 0, 0, 0)[:4]


def build(work: Path) -> list[Path]:
    setup, portable = artefact("windows-setup.exe"), artefact("windows-portable.zip")
    makensis = _makensis()
    if sys.platform == "win32":
        bundle = freeze([native_python()], work)
    else:
        python, env = wine.python()
        bundle = freeze(python, work, env)
    # A terminal prefers a .com to an .exe, and waits for it. Shortcuts start the windowed .exe.
    (bundle / "console.exe").rename(bundle / "halli-qt.com")
    shutil.copy(work / "made" / NOTICES, bundle)

    facts = {
        "VERSION": __version__,
        "NUMBERS": ".".join(map(str, version_numbers())),
        "BUNDLE": bundle,
        "ICON": work / "made" / "halli-qt.ico",
        "BANNER": work / "made" / "banner.bmp",
        "SIZE_KB": sum(path.stat().st_size for path in bundle.rglob("*")) // 1024,
        "OUTPUT": setup,
    }
    defines = [f"-D{name}={value}" for name, value in facts.items()]
    run(*makensis, "-V2", "-WX", "-INPUTCHARSET", "UTF8", *defines, _FILES / "setup.nsi")

    shutil.copy(_FILES / "portable.txt", bundle)
    shutil.make_archive(str(portable.with_suffix("")), "zip", bundle.parent, bundle.name)
    return [setup, portable]


def _makensis() -> list[str]:
    if sys.platform != "win32":
        need_programs({"makensis": "nsis"})
        # A wine with no 32-bit half can run only this. NSIS for Windows lacks the target.
        return ["makensis", "-XTarget amd64-unicode"]
    usual = Path(os.environ.get("PROGRAMFILES(X86)", ""), "NSIS")
    if found := shutil.which("makensis") or shutil.which("makensis", path=usual):
        return [found]
    raise BuildError("The setup program is built with NSIS 3. Install it, and build again.")
