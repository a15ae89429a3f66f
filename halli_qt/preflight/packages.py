"""Names missing system packages, and installs them with the user's consent."""

import os
import shutil
import sys
from typing import NamedTuple

from halli_qt.preflight.platforms import CannotStart

# Set to 1, this variable is consent given beforehand.
CONSENT_VARIABLE = "HALLI_QT_INSTALL_PACKAGES"


class Package(NamedTuple):
    """Names one package as each package manager names it."""

    apt: str
    dnf: str
    pacman: str
    zypper: str


class _Manager(NamedTuple):
    name: str
    install: str
    without_questions: str
    refresh: str = ""

    @property
    def program(self) -> str:
        return self.install.split()[0]


_MANAGERS = (
    _Manager(
        "apt",
        "apt-get install",
        "-y -qq --no-install-recommends -o DPkg::Lock::Timeout=300",
        refresh="apt-get update -qq",
    ),
    _Manager("dnf", "dnf install", "-y"),
    _Manager("pacman", "pacman -S --needed", "--noconfirm"),
    _Manager("zypper", "zypper install", "-y"),
)


class Missing(CannotStart):
    """`needs` maps each thing that `program` lacks to its package."""

    def __init__(self, program: str, needs: dict[str, Package]) -> None:
        self._packages = list(needs.values())
        self._manager = next((each for each in _MANAGERS if shutil.which(each.program)), None)
        managers = [self._manager] if self._manager else _MANAGERS
        prefix = "" if is_root() else "sudo "
        commands = [
            f"    {prefix}{each.install} {' '.join(self._names(each))}" for each in managers
        ]
        how = "Install with:" if self._manager else "Install with your system's one of these:"
        super().__init__(
            f"{program} needs what this system lacks: {', '.join(needs)}.\n"
            + "\n".join([how, *commands])
        )

    def install(self) -> None:
        """Installs the packages if that is possible and the user agrees; else raises."""
        manager = self._manager
        if manager is None or not (is_root() or shutil.which("sudo")):
            raise self
        if os.environ.get(CONSENT_VARIABLE) == "1":
            print(f"{self}\nInstalling them now.", file=sys.stderr)
        elif not on_terminal():
            raise self
        elif not _agrees(f"{self}\nInstall them now? [Y/n] "):
            raise CannotStart("Nothing was installed. Run the command above, then start again.")
        if manager.refresh:
            # One broken source fails a refresh, yet seldom the install.
            _run_as_root(manager.refresh.split())
        command = f"{manager.install} {manager.without_questions}".split()
        if not _run_as_root(command + self._names(manager)):
            raise CannotStart(f"{manager.program} failed; its reason is above.\n{self}")

    def _names(self, manager: _Manager) -> list[str]:
        return sorted({getattr(package, manager.name) for package in self._packages})


def is_root() -> bool:
    return hasattr(os, "geteuid") and os.geteuid() == 0


def on_terminal() -> bool:
    return all(stream is not None and stream.isatty() for stream in (sys.stdin, sys.stderr))


def _agrees(question: str) -> bool:
    try:
        print(question, end="", file=sys.stderr, flush=True)
        return input().strip().lower() in {"", "y", "yes"}
    except (EOFError, KeyboardInterrupt):
        print(file=sys.stderr)
        return False


def _run_as_root(command: list[str]) -> bool:
    import subprocess  # here, since every start loads this module

    environment = os.environ | {"DEBIAN_FRONTEND": "noninteractive"}
    if not is_root():
        command = ["sudo", *([] if on_terminal() else ["--non-interactive"]), *command]
    # Standard output stays free for the command's own result.
    return subprocess.call(command, env=environment, stdout=sys.stderr) == 0
