import sys
import tempfile
import threading

import pytest
from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QPlainTextEdit, QPushButton, QWidget

from halli_qt import error_log
from halli_qt.ui.shell.crashes import CrashDialog, install_crash_handler


@pytest.fixture
def window(qtbot):
    window = QWidget()
    qtbot.addWidget(window)
    window.show()
    return window


@pytest.fixture
def install(window, monkeypatch):
    """Called inside the test, because pytest sets hooks of its own just before."""

    def install(hosted=True):
        monkeypatch.setattr(sys, "excepthook", sys.excepthook)
        monkeypatch.setattr(threading, "excepthook", threading.excepthook)
        install_crash_handler(window, lambda: hosted)

    return install


def fail(kind=ValueError):
    raise kind("Zoé \ud800")


def fail_in_a_slot(qtbot, kind=ValueError):
    turned = []
    QTimer.singleShot(0, lambda: fail(kind))
    QTimer.singleShot(0, lambda: QTimer.singleShot(0, lambda: turned.append(True)))
    qtbot.waitUntil(lambda: bool(turned))


def dialogs(window):
    return [one for one in window.findChildren(CrashDialog) if one.isVisible()]


def close(qtbot, window):
    for dialog in dialogs(window):
        qtbot.keyClick(dialog, Qt.Key.Key_Escape)
    qtbot.waitUntil(lambda: not window.findChildren(CrashDialog))


def test_an_error_is_logged_and_shown_once(qtbot, window, install, home):
    install()
    fail_in_a_slot(qtbot)
    (dialog,) = dialogs(window)
    assert dialog.findChild(QPlainTextEdit).toPlainText() == str(home / "errors.log")
    qtbot.keyClick(dialog.focusWidget(), Qt.Key.Key_Space)
    assert dialog.isVisible()
    close(qtbot, window)
    fail_in_a_slot(qtbot)
    assert not dialogs(window)
    assert (home / "errors.log").read_text(encoding="utf-8").count("ValueError: Zoé") == 1


@pytest.mark.parametrize(
    ("hosted", "offered"), [(True, {"Open the folder", "Close"}), (False, {"Close"})]
)
def test_children_on_their_own_get_no_file_manager(qtbot, window, install, hosted, offered):
    install(hosted)
    fail_in_a_slot(qtbot)
    (dialog,) = dialogs(window)
    assert {one.accessibleName() for one in dialog.findChildren(QPushButton)} == offered


def test_different_errors_are_all_logged_but_do_not_flood_the_screen(qtbot, window, install, home):
    install()
    shown = []
    for kinds in [(KeyError, TypeError), (OSError,), (IndexError,), (NameError,)]:
        for kind in kinds:
            fail_in_a_slot(qtbot, kind)
        shown.append(len(dialogs(window)))
        close(qtbot, window)
    assert shown == [1, 1, 1, 0]
    assert (home / "errors.log").read_bytes().count(b"Traceback") == 5


def test_an_error_in_another_thread_is_shown(qtbot, window, install):
    install()
    thread = threading.Thread(target=fail)
    thread.start()
    thread.join()
    qtbot.waitUntil(lambda: len(dialogs(window)) == 1)


def test_the_log_is_limited_and_keeps_the_newest(home):
    for number in range(40):
        log = error_log.write(ValueError("x" * 1_000_000 + f" number {number}"))
    assert log.read_text().endswith("number 39\n")
    assert sum(path.stat().st_size for path in home.iterdir()) <= 2 * error_log.LARGEST_LOG


def test_an_unwritable_data_folder_gives_way_to_a_temporary_one(home, tmp_path, monkeypatch):
    home.write_text("a file in the folder's place")
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    assert "ValueError: lost" in error_log.write(ValueError("lost")).read_text()
    monkeypatch.setattr(tempfile, "tempdir", str(home))
    assert error_log.write(ValueError("lost")) is None
