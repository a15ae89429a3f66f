"""Errors and freezes go to the log, and after an error a plain dialog says where that is."""

import contextlib
import faulthandler
import sys
import threading
import traceback
from collections.abc import Callable
from pathlib import Path
from time import monotonic
from types import TracebackType
from typing import BinaryIO

from PySide6.QtCore import QObject, Qt, QTimer, QtMsgType, QUrl, Signal, qInstallMessageHandler
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QApplication, QDialog, QPlainTextEdit, QWidget
from shiboken6 import isValid

from halli_qt import error_log
from halli_qt.ui.common import theme
from halli_qt.ui.common.widgets import button, column, label, panel, row

_MOST_DIALOGS = 3  # after that the host knows, and only wants to finish the game
FROZEN_AFTER_S = 5.0
_MOST_MESSAGES = 100


class CrashDialog(QDialog):
    """A window of its own, because the screen underneath may be what is broken."""

    def __init__(self, log: Path | None, window: QWidget | None, hosted: bool = True) -> None:
        super().__init__(window)
        self.setWindowTitle("halli-qt")
        self.setPalette(theme.palette())
        self.setMinimumWidth(theme.px(620))
        heading = label(self.tr("Something went wrong"), "title")
        advice = self.tr("This is not your fault. If the app misbehaves, start it again.")
        content = column(heading, label(advice, wrap=True), margin=24)
        buttons = row(None, button(self.tr("Close"), self.accept, role="primary"))
        if log and hosted:  # a file manager would let children out of their workshop
            folder = QUrl.fromLocalFile(log.parent)
            show = button(self.tr("Open the folder"), lambda: QDesktopServices.openUrl(folder))
            buttons.insertWidget(1, show)
        if log:
            content.addWidget(label(self.tr("The details are in this file:"), wrap=True))
            content.addWidget(self._path_field(log))
        else:
            content.addWidget(label(self.tr("The details could not be saved."), wrap=True))
        content.addLayout(buttons)
        self.setLayout(column(panel(content, "dialog"), margin=6))
        self.setFocus()  # not a button: players may still be hitting Space

    def _path_field(self, log: Path) -> QPlainTextEdit:
        """Unlike a label, it breaks a long path anywhere."""
        field = QPlainTextEdit(str(log), readOnly=True, tabChangesFocus=True)
        field.setAccessibleName(self.tr("Error log"))
        field.setFixedHeight(theme.px(72))
        return field


class _Handler(QObject):
    _logged = Signal(object)  # the log's path

    def __init__(self, window: QWidget, is_hosted: Callable[[], bool]) -> None:
        super().__init__(window)
        self._window, self._is_hosted = window, is_hosted
        self._seen: set[object] = set()
        self._dialogs = 0
        # Queued: the error may come from another thread, or from the middle of a paint.
        self._logged.connect(self._show, Qt.ConnectionType.QueuedConnection)

    def take(
        self, kind: type[BaseException], error: BaseException | None, trace: TracebackType | None
    ) -> None:
        # An error in a timer or a paint comes again many times a second.
        origin = (kind, *((frame.f_code, line) for frame, line in traceback.walk_tb(trace)))
        if error is None or origin in self._seen:
            return
        self._seen.add(origin)
        log = error_log.write(error.with_traceback(trace))
        with contextlib.suppress(OSError):
            sys.__excepthook__(kind, error, trace)
        if isValid(self):
            self._logged.emit(log)

    def _show(self, log: Path | None) -> None:
        if self._dialogs < _MOST_DIALOGS and not self._window.findChild(CrashDialog):
            self._dialogs += 1
            dialog = CrashDialog(log, self._window, self._is_hosted())
            dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
            dialog.open()


def install_crash_handler(window: QWidget, is_hosted: Callable[[], bool]) -> None:
    handler = _Handler(window, is_hosted)
    sys.excepthook = handler.take
    threading.excepthook = lambda failure: handler.take(
        failure.exc_type, failure.exc_value, failure.exc_traceback
    )


def show_failed_start(log: Path | None) -> None:
    """For an error that left no window to show it in. Returns when the dialog is closed."""
    _qt = QApplication.instance() or QApplication(sys.argv)
    dialog = CrashDialog(log, None)
    with contextlib.suppress(OSError):  # the theme's file may be what is missing
        dialog.setStyleSheet(theme.style_sheet())
    dialog.exec()


class FreezeWatch(QObject):
    """The stacks come from a native thread, which needs neither the GIL nor the event loop."""

    def __init__(self, log: BinaryIO, parent: QObject) -> None:
        super().__init__(parent)
        self._log = log
        self._armed_at = monotonic()
        self._timer = QTimer(self, interval=round(FROZEN_AFTER_S * 1000 / 5))
        self._timer.timeout.connect(self._put_off)
        self._timer.start()
        self._put_off()

    def stop(self) -> None:
        self._timer.stop()
        faulthandler.cancel_dump_traceback_later()

    def _put_off(self) -> None:
        if (seconds := monotonic() - self._armed_at) > FROZEN_AFTER_S:
            error_log.note(f"The window went on after standing still for {seconds:.0f} s.\n")
        self._armed_at = monotonic()
        faulthandler.dump_traceback_later(FROZEN_AFTER_S, file=self._log)


def limit_qt_messages() -> None:
    """Each is printed once, and only the first few. A fatal one also goes to the log."""
    printed: set[str] = set()

    def take(kind: QtMsgType, _context: object, message: str) -> None:
        if kind is QtMsgType.QtFatalMsg:
            error_log.note(f"Qt gave up: {message}\n")
        elif message in printed or len(printed) >= _MOST_MESSAGES:
            return
        printed.add(message)
        with contextlib.suppress(OSError):
            print(message, file=sys.stderr, flush=True)

    qInstallMessageHandler(take)
