"""The one window. It shows a screen at a time, and turns keys into presses."""

from functools import partial

from PySide6.QtCore import QEvent, QObject, Qt, QTimer, Signal
from PySide6.QtGui import QCloseEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import (
    QLayout,
    QWidget,
)

from halli_qt.flow.session import Session
from halli_qt.ui.common import art, theme
from halli_qt.ui.common.adult_gate import ChildLock
from halli_qt.ui.common.keys import KeyBells
from halli_qt.ui.common.screen import Screen
from halli_qt.ui.common.widgets import label, rescale

_NOTICE_MS = 9000


class Window(QWidget):
    exposure_changed = Signal(bool)
    first_painted = Signal()

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self.keys = KeyBells(session, self)
        self.keys.full_screen_wanted.connect(self.toggle_full_screen)
        self.lock = ChildLock(session, self)
        self.report_covers(self.lock)
        self.lock.covered.connect(self._keep_lock_in_front)
        self.lock.uncovered.connect(self._keep_lock_in_front)
        self.keys.adult_wanted.connect(self.lock.open)
        self._was_exposed = False
        self.on_projector = False
        self.current: Screen | None = None
        self.notice = label(role="notice", centred=True, wrap=True)
        self.notice.setParent(self)
        self.notice.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.notice.hide()
        self._notice_timer = QTimer(self, singleShot=True, interval=_NOTICE_MS)
        self._notice_timer.timeout.connect(self.notice.hide)

        self.setWindowTitle("halli-qt")
        self.setWindowIcon(art.icon("app"))
        self.setPalette(theme.palette())
        # No layout: screens are sized from the window, so they must not hold it open.
        self.setMinimumSize(640, 450)
        self.resize(self.screen().availableSize() * 0.9)
        if session.settings.preferences.full_screen:
            self.setWindowState(Qt.WindowState.WindowFullScreen)
        self._fit_theme()

    def show_screen(self, screen: Screen) -> None:
        old, self.current = self.current, screen
        if old is not None:
            old.make_room()
        self.keys.on = screen.hears_keys
        focus = screen.focusWidget() or screen  # a new parent makes it forget
        screen.setParent(self)
        screen.setGeometry(self.rect())
        screen.show()
        self._keep_lock_in_front()
        focus.setFocus()
        self.notice.raise_()
        if old is not None:
            old.retire()
        self.report_covers(screen)
        screen.take_over(self._session)

    def report_covers(self, screen: Screen) -> None:
        """Also for another window's: no press is answered behind a question."""
        screen.covered.connect(partial(self._session.cover, id(screen)))
        screen.uncovered.connect(partial(self._session.uncover, id(screen)))

    def notify(self, text: str) -> None:
        """A message that needs no answer, so that play can go on."""
        self.notice.setText(text)
        self._place_notice()
        self.notice.show()
        self.notice.raise_()
        self._notice_timer.start()

    def toggle_full_screen(self) -> None:
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)
        self._remember_full_screen()

    def closeEvent(self, event: QCloseEvent) -> None:
        if not self._session.hosted:
            event.ignore()
            self.lock.open()
            return
        # The system's own button may have changed it. A move to the projector is no such choice.
        if self.isVisible() and not self.on_projector:
            self._remember_full_screen()

    def _keep_lock_in_front(self) -> None:
        """A disabled screen cannot take the keyboard from the gate, whatever it shows meanwhile."""
        self.lock.raise_()
        if self.current:
            self.current.setEnabled(self.lock.cover is None)

    def _remember_full_screen(self) -> None:
        settings = self._session.settings
        if settings.preferences.full_screen != self.isFullScreen():
            settings.prefer(full_screen=self.isFullScreen())

    def showEvent(self, _event: QShowEvent) -> None:
        # On the native window, so that a bell's key is taken before any focused button gets it.
        self.windowHandle().installEventFilter(self)

    def eventFilter(self, _watched: QObject, event: QEvent) -> bool:
        if self.current and self.lock.isHidden() and self.keys.take(event, self.current):
            return True
        if event.type() in (QEvent.Type.Expose, QEvent.Type.WindowStateChange):
            handle = self.windowHandle()
            minimised = handle.windowStates() & Qt.WindowState.WindowMinimized
            self.exposure_changed.emit(handle.isExposed() and not minimised)
            if handle.isExposed() and not self._was_exposed:
                self._was_exposed = True
                QTimer.singleShot(0, self, self.first_painted.emit)  # this event does the painting
        return False

    def resizeEvent(self, _event: QResizeEvent) -> None:
        self._fit_theme()
        self.lock.setGeometry(self.rect())
        if self.current:
            self.current.setGeometry(self.rect())
        self._place_notice()

    def _fit_theme(self) -> None:
        if theme.fit_to(self.size()) or not self.styleSheet():
            self.setStyleSheet(theme.style_sheet())
            for layout in self.findChildren(QLayout):
                rescale(layout)

    def _place_notice(self) -> None:
        width = self.width() * 3 // 4
        self.notice.ensurePolished()
        height = self.notice.heightForWidth(width)
        self.notice.setGeometry(self.width() // 8, theme.px(4), width, height)
