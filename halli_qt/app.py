"""Puts the parts together."""

import gc
import os
import signal
import sys
from collections.abc import Sequence

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtWidgets import QApplication

from halli_qt import __version__
from halli_qt.flow.clock import Clock
from halli_qt.flow.input.process import InputProcess
from halli_qt.flow.session import Session
from halli_qt.storage import opened_reports
from halli_qt.storage.disk import Mishap
from halli_qt.storage.folder import DataFolder
from halli_qt.storage.settings import Settings
from halli_qt.ui.common import mishaps, theme
from halli_qt.ui.common.window import Window
from halli_qt.ui.play.music import GameMusic
from halli_qt.ui.shell.auto_pause import AutoPause
from halli_qt.ui.shell.language import Language
from halli_qt.ui.shell.navigator import Navigator
from halli_qt.ui.shell.unsaved import QuitGuard


def start_qt(platform: str | None) -> QApplication:
    # Qt would share each large fill among threads. Waking them takes longer than it saves.
    os.environ.setdefault("QT_NO_GUI_THREADPOOL", "1")
    # Letters over 64 pixels would be drawn as shapes each time, which is ten times slower.
    os.environ.setdefault("QT_MAX_CACHED_GLYPH_SIZE", "128")
    # Fusion is the one style that follows a style sheet alike on every system.
    options = ["-style", "Fusion", *(["-platform", platform] if platform else [])]
    qt = QApplication([sys.argv[0], *options])
    qt.setApplicationName("halli-qt")
    qt.setApplicationVersion(__version__)
    qt.setDesktopFileName("halli-qt")
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Python cannot handle it inside Qt's loop
    gc.freeze()  # else a full collection walks every loaded module, and takes two frames
    gc.enable()
    return qt


class _Mishaps(QObject):
    """Queued: they come from the saving thread, or from the settings that hold the language."""

    happened = Signal(object)
    described = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self.happened.connect(self._describe, Qt.ConnectionType.QueuedConnection)

    def _describe(self, mishap: Mishap) -> None:
        self.described.emit(mishaps.describe(mishap))


class App:
    def __init__(self, speed: float = 1, input_command: Sequence[str] | None = None) -> None:
        self._mishaps = _Mishaps()
        self.folder = DataFolder(self._mishaps.happened.emit)
        opened_reports.tidy_up()  # after a crash
        self.folder.write_in_background()
        self.settings = Settings(self.folder)
        self.session = session = Session(self.settings, Clock(speed), InputProcess(input_command))
        session.phone_views.colour_of = theme.seat_colour
        self.window = window = Window(session)
        self.language = Language(window)
        self.language.switched.connect(session.phones.retranslate)
        self.language.switch(self.settings.preferences.language)
        self.navigator = Navigator(window, session, self.language)
        AutoPause(window, session)
        self._quit_guard = QuitGuard(self.navigator.context)
        GameMusic(session, self.navigator.context.sounds)
        self._mishaps.described.connect(window.notify)
        session.bells_failed.connect(lambda: window.notify(mishaps.no_bells()))
        self.navigator.context.sounds.voice_missing.connect(self._report_no_voice)
        window.first_painted.connect(self._finish_starting)

    def close(self) -> None:
        self.session.close()
        self._quit_guard.let_go()
        self.window.close()
        opened_reports.tidy_up()
        self.folder.close()
        self.navigator.context.sounds.close()
        self.language.remove()
        self._mishaps.deleteLater()
        self.window.deleteLater()
        self.session.deleteLater()

    def _finish_starting(self) -> None:
        if self.window.isVisible():
            if not self.folder.claim():  # whatever needs the lock sooner claims it by itself
                self.window.notify(mishaps.second_copy())
            self.session.start_bells()
            self.session.open_classes()  # which renews their copy, or restores them from it
            self.navigator.context.sounds.load()

    def _report_no_voice(self) -> None:
        if self.settings.preferences.spoken:
            self.window.notify(
                QApplication.translate("Lesson", "This computer has no voice for this language.")
            )
