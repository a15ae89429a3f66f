"""Puts the parts together."""

import signal
import sys

from PySide6.QtWidgets import QApplication

from halli_qt import __version__
from halli_qt.flow.bridge import Bridge
from halli_qt.flow.room import Room
from halli_qt.storage.settings import Settings
from halli_qt.ui import mishaps
from halli_qt.ui.navigator import Navigator
from halli_qt.ui.window import Window


def start_qt(platform: str | None) -> QApplication:
    qt = QApplication([sys.argv[0], *(["-platform", platform] if platform else [])])
    qt.setApplicationName("halli-qt")
    qt.setApplicationVersion(__version__)
    qt.setStyle("Fusion")  # the one style that follows a style sheet alike on every system
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Python cannot handle it inside Qt's loop
    return qt


class App:
    def __init__(self, speed: float = 1, bridge: Bridge | None = None) -> None:
        self.room = Room(bridge or Bridge(), speed)
        self.window = Window(self.room)
        self.settings = Settings(lambda mishap: self.window.notify(mishaps.describe(mishap)))
        self.navigator = Navigator(self.window, self.room, self.settings)

    def close(self) -> None:
        self.room.close()
        self.window.close()
        self.window.deleteLater()
        self.room.deleteLater()
