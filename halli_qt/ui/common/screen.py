"""What every screen has: a way back, and panels that cover it."""

from collections.abc import Callable

from PySide6.QtCore import QCoreApplication, QMetaObject, QObject, Qt, Signal, SignalInstance
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QFrame, QHBoxLayout, QLayout, QLineEdit, QPushButton, QWidget
from shiboken6 import isValid

from halli_qt.flow.session import Session
from halli_qt.flow.steps import Hear
from halli_qt.ui.common import theme
from halli_qt.ui.common.widgets import Part, button, column, label, panel, row

translate = QCoreApplication.translate
_NARROWEST_DIALOG = 520


class Screen(QWidget):
    back = Signal()
    covered = Signal(object)  # who hears presses meanwhile, if anyone
    uncovered = Signal()
    hears_keys = False  # whether keys are bells here

    def __init__(self) -> None:
        super().__init__()
        self.cover: QFrame | None = None
        self._followed: list[QMetaObject.Connection] = []
        self._on_escape: Callable[[], object] | None = None
        self._unfocusable: list[tuple[QWidget, Qt.FocusPolicy]] = []
        self._focus_before: QWidget | None = None
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)

    def take_over(self, session: Session) -> None:
        """On being shown. Most screens hear no bell, and end whatever did."""
        session.leave()

    def follow(self, signal: SignalInstance, slot: Callable[..., object]) -> None:
        """Until it is replaced: a screen lingers until the event loop deletes it."""
        self._followed.append(signal.connect(slot))

    def make_room(self) -> None:
        """Before the next screen is drawn, so that both never hold their pictures at once."""

    def retire(self) -> None:
        while self._followed:
            QObject.disconnect(self._followed.pop())
        self.hide()
        self.uncovered.emit()
        self.deleteLater()

    def heading(self, title: str, *more: Part) -> QHBoxLayout:
        back = button(translate("Screen", "Back"), self.back.emit, "back", "quiet", bare=True)
        return row(back, label(title, "title"), None, *more)

    def ask(
        self,
        content: QLayout,
        on_escape: Callable[[], object] | None = None,
        hear: Hear | None = None,
    ) -> None:
        """Covers the screen with a panel, and keeps the keyboard inside it."""
        inside = column(content, margin=24)
        inside.addStrut(theme.px(_NARROWEST_DIALOG))  # else wrapped text would make it a tower
        dialog = panel(inside, "dialog")
        veil = panel(column(None, row(None, dialog, None), None, margin=12), "veil")
        self.show_cover(veil, hear, on_escape or self.uncover)
        buttons = dialog.findChildren(QPushButton)
        primary = [one for one in buttons if one.property("role") == "primary" and one.isEnabled()]
        if fields := [one for one in dialog.findChildren(QLineEdit) if not one.isReadOnly()]:
            fields[0].setFocus()  # else what the host types would ring bells
            fields[0].selectAll()
        elif primary or buttons:
            (primary or buttons)[0].setFocus()

    def show_cover(
        self,
        cover: QFrame,
        hear: Hear | None = None,
        on_escape: Callable[[], object] | None = None,
    ) -> None:
        self.uncover()
        self._on_escape = on_escape
        self._focus_before = self.focusWidget()
        self.setFocus()
        self._unfocusable = [
            (child, child.focusPolicy())
            for child in self.findChildren(QWidget)
            if child.focusPolicy() & Qt.FocusPolicy.TabFocus
        ]
        for child, _ in self._unfocusable:
            child.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.cover = cover
        cover.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        cover.setParent(self)
        cover.setGeometry(self.rect())
        cover.show()
        self.covered.emit(hear)

    def uncover(self) -> None:
        if self.cover is None:
            return
        for child, policy in self._unfocusable:
            if isValid(child):
                child.setFocusPolicy(policy)
        before = self._focus_before
        (before if before and isValid(before) else self).setFocus()
        self.cover.hide()
        self.cover.deleteLater()
        self.cover, self._on_escape, self._unfocusable = None, None, []
        self.uncovered.emit()

    def escape(self) -> None:
        self.back.emit()

    def confirm(self) -> None:
        """Enter, where no button has the focus."""

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.isAutoRepeat():
            event.ignore()
        elif event.key() == Qt.Key.Key_Escape:
            (self._on_escape or self.escape)()
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and self.cover is None:
            self.confirm()
        else:
            event.ignore()

    def resizeEvent(self, _event: QResizeEvent) -> None:
        if self.cover:
            self.cover.setGeometry(self.rect())
