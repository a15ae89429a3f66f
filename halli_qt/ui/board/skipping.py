"""Offers the end of the game to people who are out and would only watch robots."""

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QFrame

from halli_qt.ui.common.widgets import label, offer, picture, row


class SkipStrip(QFrame):
    def __init__(self, skip: QAction) -> None:
        super().__init__()
        self.setProperty("role", "bar")
        why = label(self.tr("Only robots are left"), "heading")
        parts = (picture("avatars/robot", 44), why, offer(skip, "primary"))
        self.setLayout(row(None, *parts, None, margin=6))
        self.hide()
        skip.enabledChanged.connect(self.setVisible)
