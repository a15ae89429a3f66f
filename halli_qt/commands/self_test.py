"""`halli-qt self-test`: loads every part, plays a short game and writes a report."""

import json
import os
import platform as system
import sys
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

from halli_qt import __version__
from halli_qt.commands import BadInputError
from halli_qt.commands import self_test_parts as parts
from halli_qt.commands.self_test_phones import phones
from halli_qt.preflight import ensure_qt_can_start
from halli_qt.processes.client import ProcessError

FORMAT = 1


class CheckResult(NamedTuple):
    name: str
    state: str  # "ok", "warning" or "failed"
    detail: str


def run(report: Path, platform: str | None) -> int:
    # Written first too, so that a crash cannot leave an earlier run's good report behind.
    _write(report, [CheckResult("self-test", "failed", "it did not finish")])
    checks = []
    with tempfile.TemporaryDirectory(prefix="halli-qt-", ignore_cleanup_errors=True) as home:
        os.environ["HALLI_QT_HOME"] = home  # so that the user's own data is left alone
        for check in _checks(platform or os.environ.get("QT_QPA_PLATFORM") or "offscreen"):
            checks.append(check)
            print(f"{check.state:8}{check.name}: {check.detail}", flush=True)
    return 0 if _write(report, checks) else 1


def _checks(platform: str) -> Iterator[CheckResult]:
    yield _check("files", parts.files)
    yield _check("libraries", parts.libraries)
    yield _check("input-process", parts.input_process)
    yield _check("hid", parts.hid)
    yield _check("midi", parts.midi)
    yield _check("phones", phones)
    yield (qt := _check("qt", lambda: _start_qt(platform)))
    if qt.state == "ok":
        from halli_qt.commands import self_test_qt

        yield _check("modules", parts.modules)
        for name, part in self_test_qt.PARTS.items():
            yield _check(name, part)


def _start_qt(platform: str) -> str:
    ensure_qt_can_start(platform)
    from halli_qt.commands import self_test_qt  # only now: without its libraries, this fails

    return self_test_qt.start(platform)


def _check(name: str, part: Callable[[], str]) -> CheckResult:
    try:
        return CheckResult(name, "ok", part())
    except parts.SystemLacksError as lack:
        return CheckResult(name, "warning", str(lack))
    except (parts.BrokenPartError, ProcessError) as error:
        return CheckResult(name, "failed", str(error))
    except Exception as error:  # whatever it is, the report is the place for it
        return CheckResult(name, "failed", f"{type(error).__name__}: {error}")


def _write(report: Path, checks: list[CheckResult]) -> bool:
    """Returns whether all is well."""
    ok = all(check.state != "failed" for check in checks)
    content = {
        "format": FORMAT,
        "ok": ok,
        "version": __version__,
        "system": system.platform(),
        "python": system.python_version(),
        "frozen": hasattr(sys, "frozen"),
        "checks": [check._asdict() for check in checks],
    }
    try:
        report.parent.mkdir(parents=True, exist_ok=True)
        report.write_text(json.dumps(content, indent=2) + "\n", encoding="utf-8")
    except OSError as error:
        raise BadInputError(f"{report}: cannot be written: {error.strerror}") from None
    return ok
