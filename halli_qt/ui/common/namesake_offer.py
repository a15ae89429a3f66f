"""Asks the host whether a new guest is the known player whose name they typed."""

from functools import partial

from PySide6.QtWidgets import QFrame

from halli_qt.flow.session import Session
from halli_qt.ui.common.widgets import button, column, label, row


class NamesakeOffer(QFrame):
    """It shows itself only while there is such a question."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self.setProperty("role", "panel")
        self._question = label(role="problem", centred=True, wrap=True)
        same = button(self.tr("The same person"), partial(session.settle_namesake, True), "check")
        other = button(self.tr("Someone else"), partial(session.settle_namesake, False), "close")
        self.setLayout(column(self._question, row(None, same, other, None), gap=4, margin=6))
        session.changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        name = self._session.namesake
        text = self.tr("A player called {0} is known already. Is this new guest the same?")
        self._question.setText(text.format(name))
        if self.parentWidget() or not name:  # with no parent yet, showing would open a window
            self.setVisible(bool(name))
