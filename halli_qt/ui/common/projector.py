"""With two screens, the main window fills one and the host's console opens on the other."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QEvent, QObject, QRect, Qt, QTimer, Signal
from PySide6.QtGui import QGuiApplication, QScreen
from PySide6.QtWidgets import QWidget

from halli_qt.ui.common.console import Console
from halli_qt.ui.common.context import Context
from halli_qt.ui.common.widgets import Link

_SECTION = "projector"
_WINDOW_SHARE = 0.9
_LEAVES_FULL_SCREEN_MS = 2000  # for a desktop that never says so


class _WindowMover(QObject):
    """Moves a window once the system says that it has left full screen.

    On macOS that takes an animation, during which moves are ignored.
    """

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)  # a move can outlast whoever asked for it
        self._window = window
        self._wanted: tuple[QRect, Qt.WindowState]
        self._waiting = QTimer(self, singleShot=True)
        self._waiting.timeout.connect(self._finish)

    def place(self) -> tuple[QRect, Qt.WindowState]:
        """Says where the window is, or is about to be."""
        if self._waiting.isActive():
            return self._wanted
        return self._window.geometry(), self._window.windowState()

    def move(self, geometry: QRect, state: Qt.WindowState) -> None:
        self._wanted, window = (geometry, state), self._window
        if window.isVisible() and window.isFullScreen():
            self._waiting.start(_LEAVES_FULL_SCREEN_MS)
            window.windowHandle().installEventFilter(self)
            window.setWindowState(Qt.WindowState.WindowNoState)
        elif not self._waiting.isActive():
            self._finish()

    def eventFilter(self, _watched: QObject, event: QEvent) -> bool:
        if event.type() is QEvent.Type.WindowStateChange and self._waiting.isActive():
            if self._window.windowHandle().windowStates() & Qt.WindowState.WindowFullScreen:
                self._window.setWindowState(Qt.WindowState.WindowNoState)  # it was still entering
            else:
                self._waiting.start(0)
        return False

    def _finish(self) -> None:
        geometry, state = self._wanted
        # Looked up only now: it may be gone, and PySide6 6.9 can drop its object meanwhile.
        if screen := QGuiApplication.screenAt(geometry.center()):
            _place(self._window, screen, geometry)
            self._window.setWindowState(state)


class Projector(QObject):
    changed = Signal()
    lost = Signal()  # a screen that was in use is gone

    def __init__(
        self, context: Context, make_console: Callable[[Sequence[Link]], Console], parent: QObject
    ) -> None:
        super().__init__(parent)
        self._context, self._window, self._make_console = context, context.window, make_console
        self.console: Console | None = None
        self._in_use: tuple[QScreen, ...] = ()
        self._mover = self._window.findChild(_WindowMover) or _WindowMover(self._window)
        self._before = self._mover.place()
        app = QGuiApplication.instance()
        assert isinstance(app, QGuiApplication)
        app.screenAdded.connect(self._on_added)
        app.screenRemoved.connect(self._on_removed)
        # A new screen has no geometry to speak of until the system has finished arranging it.
        self._settling = QTimer(self, singleShot=True, interval=500)
        self._settling.timeout.connect(self.use_if_wanted)
        self._window.installEventFilter(self)

    def links(self) -> list[Link]:
        """For the main window, while the second screen is there but unused."""
        if len(QGuiApplication.screens()) < 2:
            return []
        return [Link(self.tr("Two screens"), "fullscreen", lambda: self._prefer(used=True))]

    def use_if_wanted(self) -> None:
        wanted, screens = self._context.settings.section(_SECTION), QGuiApplication.screens()
        if len(screens) > 1 and wanted.get("used") is not False:
            laptop = QGuiApplication.primaryScreen()
            wall = next(one for one in (self._window.screen(), *screens) if one is not laptop)
            self._spread(*((wall, laptop) if wanted.get("swapped") else (laptop, wall)))
        self.changed.emit()

    def put_away(self) -> None:
        """Brings the main window back to where it was, or to a screen that still exists."""
        self._settling.stop()
        if not self._close_console():
            return
        geometry, state = self._before
        if not QGuiApplication.screenAt(geometry.center()):
            geometry = _most_of(QGuiApplication.primaryScreen())
        self._mover.move(geometry, state)
        self._window.on_projector = False
        self._window.activateWindow()

    def eventFilter(self, _watched: QObject, event: QEvent) -> bool:
        if event.type() is QEvent.Type.Close:
            self._close_console()
        return False

    def _spread(self, laptop: QScreen, wall: QScreen) -> None:
        if self.console is None:
            self._before = self._mover.place()
            self.console = self._make_console(
                [
                    Link(self.tr("Swap the screens"), "again", self._swap),
                    Link(self.tr("One screen"), "close", self._use_one),
                ]
            )
            self.console.closed.connect(self._use_one)
        self._in_use, self._window.on_projector = (laptop, wall), True
        self._mover.move(wall.geometry(), Qt.WindowState.WindowFullScreen)
        _place(self.console, laptop, _most_of(laptop))
        self.console.show()
        self.console.activateWindow()

    def _close_console(self) -> bool:
        console, self.console, self._in_use = self.console, None, ()
        if console:
            console.retire()
        return console is not None

    def _swap(self) -> None:
        self._prefer(swapped=not self._context.settings.section(_SECTION).get("swapped"))

    def _use_one(self) -> None:
        self.put_away()
        self._prefer(used=False)

    def _prefer(self, **change: bool) -> None:
        settings = self._context.settings
        settings.store(_SECTION, settings.section(_SECTION) | change)
        self.use_if_wanted()

    def _on_added(self) -> None:
        self._settling.start()

    def _on_removed(self, screen: QScreen) -> None:
        if screen in self._in_use:
            self._context.actions.pause.trigger()  # the players have lost sight of the table
            self.lost.emit()
            self.put_away()
        self.changed.emit()


def _most_of(screen: QScreen) -> QRect:
    room = screen.availableGeometry()
    rect = QRect(room.topLeft(), room.size() * _WINDOW_SHARE)
    rect.moveCenter(room.center())
    return rect


def _place(window: QWidget, screen: QScreen, geometry: QRect) -> None:
    window.setWindowState(Qt.WindowState.WindowNoState)  # a full-screen window does not move
    window.setScreen(screen)
    window.setGeometry(geometry)
