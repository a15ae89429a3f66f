"""The only way out of a programme that has no host. It lies over whichever screen is shown."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QPushButton, QWidget

from halli_qt.flow.pauses import PauseReason
from halli_qt.flow.session import Session
from halli_qt.ui.common.adult_gate import ask_adult
from halli_qt.ui.common.screen import Screen
from halli_qt.ui.common.widgets import button


class ChildLock(Screen):
    passed = Signal()

    def __init__(self, session: Session, window: QWidget) -> None:
        super().__init__()
        self._session = session
        self.setParent(window)
        self.hide()

    def opener(self) -> QPushButton:
        return button(self.tr("End the workshop"), self.open, "lock", "quiet", bare=True)

    def open(self) -> None:
        """Play stands still while the gate is shown."""
        if self.isHidden():
            self.show()
            self.raise_()
            self._session.note(PauseReason.HOST)
            ask_adult(self, self.tr("End the workshop?"), self._end, on_cancel=self._put_away)

    def _put_away(self) -> None:
        self.hide()
        self._session.note(PauseReason.HOST, False)

    def _end(self) -> None:
        self._put_away()
        self.passed.emit()
