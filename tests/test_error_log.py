"""What a crash, a freeze or a storm of messages leaves behind, in the real command."""

import subprocess
import sys

import pytest

APP = """
import ctypes, os, sys, time
from PySide6.QtCore import QCoreApplication, QTimer, qFatal, qWarning
from halli_qt import app, cli
from halli_qt.ui.shell import crashes

def the_culprit():
    {}
    QTimer.singleShot(1000, QCoreApplication.exit)

crashes.FROZEN_AFTER_S = {}
build = app.App.__init__
app.App.__init__ = lambda *given: (build(*given), QTimer.singleShot(0, the_culprit))[0]
cli.main(["-platform", "offscreen"])
"""


def run(deed, frozen_after_s=100):
    command = [sys.executable, "-c", APP.format(deed, frozen_after_s)]
    return subprocess.run(command, capture_output=True, text=True, timeout=100)


@pytest.mark.parametrize(
    ("deed", "cause"), [("os.abort()", "Fatal Python error"), ("qFatal('')", "Qt gave up")]
)
@pytest.mark.slow(sample_every=2)
def test_a_native_crash_leaves_its_stack(home, deed, cause):
    assert run(deed).returncode != 0
    log = (home / "errors.log").read_text()
    assert cause in log
    assert "the_culprit" in log


@pytest.mark.slow
@pytest.mark.skipif(sys.platform == "win32", reason="calls the C library's sleep")
def test_a_window_that_freezes_holding_the_gil_leaves_its_stack(home):
    assert run("ctypes.PyDLL(None).sleep(2)", frozen_after_s=1).returncode == 0
    log = (home / "errors.log").read_text()
    assert "the_culprit" in log
    assert "standing still" in log


@pytest.mark.slow
def test_no_message_floods_the_terminal_or_the_log(home):
    result = run("[qWarning(text) for n in range(5000) for text in ('Invalid socket', f'n{n}')]")
    assert result.stderr.count("Invalid socket") == 1
    assert len(result.stderr.splitlines()) <= 110
    assert (home / "errors.log").read_text() == ""
