"""Tells the session when players cannot see the table, or their keys would go elsewhere."""

from PySide6.QtCore import QObject, Qt
from PySide6.QtWidgets import QApplication, QWidget

from halli_qt.flow.pauses import PauseReason
from halli_qt.flow.session import Session
from halli_qt.ui.common.keys import takes_text
from halli_qt.ui.common.window import Window


class AutoPause(QObject):
    def __init__(self, window: Window, session: Session) -> None:
        super().__init__(session)
        self._session = session
        window.exposure_changed.connect(self._on_exposure)
        app = QApplication.instance()
        assert isinstance(app, QApplication)
        app.applicationStateChanged.connect(self._on_state)
        app.focusChanged.connect(self._on_focus)

    def _on_exposure(self, exposed: bool) -> None:
        self._session.note(PauseReason.HIDDEN, not exposed)

    def _on_state(self, state: Qt.ApplicationState) -> None:
        self._session.note(PauseReason.FOCUS, state is not Qt.ApplicationState.ApplicationActive)

    def _on_focus(self, _old: QWidget | None, new: QWidget | None) -> None:
        self._session.note(PauseReason.TYPING, takes_text(new))
