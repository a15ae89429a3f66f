"""The facts and tools that all builds share."""

import os
import shutil
import subprocess
import sys
from collections.abc import Mapping
from datetime import UTC, datetime
from pathlib import Path
from string import Template

from halli_qt import __version__
from halli_qt.preflight.packages import Missing, Package

PACKAGING = Path(__file__).resolve().parents[1]
ROOT = PACKAGING.parent
DIST = ROOT / "dist"
CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "halli-qt-build"

APP_ID = "org.halliqt.HalliQt"
NOTICES = "THIRD-PARTY-NOTICES.txt"
LARGEST_INSTALLER = 60_000_000


class BuildError(Exception):
    """The message names the cause."""


def run(
    *command: str | Path, cwd: Path | None = None, env: Mapping[str, str] | None = None
) -> None:
    # Through a pipe: under wine, Python does not start with a file as its output.
    with subprocess.Popen(
        command,
        cwd=cwd,
        env=env,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
    ) as process:
        for line in process.stdout or ():
            sys.stderr.buffer.write(line)
            sys.stderr.flush()
    if status := process.returncode:
        # Not the arguments: one may be a password.
        raise BuildError(f"{command[0]} failed with status {status}; its reason is above.")


def filled(template: str, **more: object) -> str:
    """A file of packaging/ with its $names filled in."""
    return Template((PACKAGING / template).read_text(encoding="utf-8")).substitute(
        more,
        version=__version__,
        app_id=APP_ID,
        date=datetime.now(UTC).date(),
        # AppStream demands one. The release workflow gives the repository's address.
        homepage=os.environ.get("HALLI_QT_HOMEPAGE") or "https://halli-qt.invalid/",
    )


def artefact(ending: str) -> Path:
    """A place in dist/, cleared so that a failed build cannot leave an old file there."""
    path = DIST / f"halli-qt-{__version__}-{ending}"
    path.unlink(missing_ok=True)
    return path


def check_size(installer: Path) -> int:
    size = installer.stat().st_size
    if size > LARGEST_INSTALLER:
        raise BuildError(f"{installer} has {size:,} bytes; the limit is {LARGEST_INSTALLER:,}.")
    return size


def debian(name: str) -> Package:
    """Builds on Linux are made on Debian or Ubuntu, so no other name is needed."""
    return Package(name, name, name, name)


def need_programs(packages: Mapping[str, str]) -> None:
    """Offers to install the Debian package of each program that is missing."""
    lacking = {name: debian(one) for name, one in packages.items() if not shutil.which(name)}
    if lacking:
        Missing("The build", lacking).install()
