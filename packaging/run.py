"""Sets halli-qt up in .venv, then opens or tests it. Needs only Python.

python packaging/run.py [ARGUMENT...]              opens the app
python packaging/run.py test [PYTEST ARGUMENT...]  runs the tests
"""

# This file keeps to the syntax of Python 3.6, so that an old Python gets as far as this check.
import sys

if sys.version_info < (3, 11):  # noqa: UP036
    print(
        f"halli-qt needs Python 3.11 or newer, and this is {sys.version.split()[0]}. "
        "Get a newer one from python.org or your package manager, and run this command with it.",
        file=sys.stderr,
    )
    sys.exit(2)

import hashlib
import importlib.util
import os
import re
import subprocess
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(ROOT))

from halli_qt.preflight import CannotStart, packages  # noqa: E402

VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
# Holds the fingerprint of the last finished install, or UNFINISHED while pip is at work.
STAMP = VENV / "halli-qt-install"
UNFINISHED = "unfinished"

# What pip's output means; the first match counts.
PIP_FAILURES = {
    "No space left|not enough space": "The disk is full. The set-up needs about 1 GB.",
    "CERTIFICATE_VERIFY_FAILED": (
        "The package index's certificate is not trusted. "
        "If your network inspects traffic, set PIP_CERT to its certificate file."
    ),
    "Connect(ion|Timeout)Error|ProxyError|connection broken|timed out|Failed to connect": (
        "The package index cannot be reached. The set-up needs the internet once: "
        "connect (behind a proxy, set HTTPS_PROXY) and run this command again."
    ),
    "No matching distribution": (
        "A package has no release for this Python or system. "
        "Qt needs a 64-bit Python, and may not support the very newest."
    ),
}


def main(arguments: list[str]) -> int:
    if os.environ.get("CI") == "true" or (packages.is_root() and not packages.on_terminal()):
        os.environ.setdefault(packages.CONSENT_VARIABLE, "1")
    try:
        set_up()
        if arguments[:1] == ["test"]:
            return run_tests(arguments[1:])
        return hand_over("halli_qt", arguments)
    except (CannotStart, OSError) as problem:
        print(problem, file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130


def set_up() -> None:
    stamp = STAMP.read_text(errors="replace") if STAMP.exists() else None
    wanted = fingerprint()
    if stamp == wanted and PYTHON.exists():
        return
    print(f"Setting up halli-qt in {VENV}. The first time takes a few minutes.", file=sys.stderr)
    if not venv_works():
        make_venv()
    STAMP.write_text(UNFINISHED)
    # An interrupted pip can leave half a package that it would take for a whole one.
    failure = install(afresh=stamp == UNFINISHED)
    if failure:
        STAMP.write_text(stamp or "")
        raise CannotStart(f"The set-up failed. {failure}")
    STAMP.write_text(wanted)


def fingerprint() -> str:
    """An editable install also goes stale when the checkout moves or Python is upgraded."""
    facts = ((ROOT / "pyproject.toml").read_bytes(), str(ROOT), sys.version_info[:2])
    return hashlib.sha256(ascii(facts).encode()).hexdigest()


def venv_works() -> bool:
    probe = "import sys, pip._internal.cli.main; sys.exit(sys.version_info < (3, 11))"
    try:
        return subprocess.run([PYTHON, "-c", probe], capture_output=True).returncode == 0
    except OSError:
        return False


def make_venv() -> None:
    if not (importlib.util.find_spec("venv") and importlib.util.find_spec("ensurepip")):
        # Debian and Ubuntu ship these apart from Python.
        apt = f"python3.{sys.version_info.minor}-venv"
        package = packages.Package(apt, dnf="python3", pacman="python", zypper="python3")
        packages.Missing("Python", {"venv with ensurepip": package}).install()
    if subprocess.call([sys.executable, "-m", "venv", "--clear", VENV], stdout=sys.stderr):
        raise CannotStart(f"Python could not make {VENV}; its reason is above.")


def install(afresh: bool) -> str | None:
    """Runs pip, and returns the cause if it fails."""
    command = [str(PYTHON), "-m", "pip", "install", "--disable-pip-version-check", "--no-input"]
    command += ["--force-reinstall"] if afresh else []
    command += ["--editable", ".[test]"]
    output = ""
    with subprocess.Popen(
        command,
        cwd=ROOT,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        errors="replace",
    ) as pip:
        for line in pip.stdout or ():
            output += line
            print(line, end="", file=sys.stderr)
    if pip.returncode == 0:
        return None
    if pip.returncode < 0:
        raise CannotStart("The set-up was cut short. Run this command again.")
    causes = (cause for sign, cause in PIP_FAILURES.items() if re.search(sign, output))
    return next(causes, "pip's reason is above.")


def run_tests(arguments: list[str]) -> int:
    os.chdir(ROOT)
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    status = subprocess.call([PYTHON, "-m", "halli_qt.preflight"])
    if status:
        return status
    os.environ.pop(packages.CONSENT_VARIABLE, None)
    # Where Python may write no bytecode, each of the tests' many processes would compile the app.
    subprocess.call([PYTHON, "-m", "compileall", "-q", "halli_qt"])
    # Many tests wait for real time to pass, so three processes suit two cores.
    if arguments in ([], ["--slow"]):
        arguments = [*arguments, "-n", "3", "--dist", "loadfile"]
    return hand_over("pytest", arguments)


def hand_over(module: str, arguments: list[str]) -> int:
    os.environ["PATH"] = os.pathsep.join([str(PYTHON.parent), *os.get_exec_path()])
    # -P keeps the user's current folder from shadowing modules.
    command = [str(PYTHON), "-P", "-m", module, *arguments]
    if os.name == "posix":
        os.execv(PYTHON, command)  # So that a signal to this process reaches the app.
    return subprocess.call(command)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
