"""A question that only someone who can read gets past: digits to copy, written as words."""

from collections.abc import Callable
from functools import partial
from random import choices
from string import digits

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtWidgets import QGridLayout, QLineEdit, QPushButton, QWidget

from halli_qt.flow.pauses import PauseReason
from halli_qt.flow.session import Session
from halli_qt.ui.common.screen import Screen
from halli_qt.ui.common.widgets import button, column, label, row, spaced

_LENGTH = 6  # a guess has one chance in a million
_TRIES = 3
_IDLE_MS = 30_000


def ask_adult(
    screen: Screen,
    question: str,
    on_pass: Callable[[], object],
    *,
    detail: str = "",
    action: str = "",
    on_cancel: Callable[[], object] | None = None,
) -> None:
    """Covers the screen with the gate. `action` names a step that cannot be taken back.

    The gate closes by itself after a few mistakes, or when nobody touches it, so that children
    who opened it find their own screen again.
    """

    def close(then: Callable[[], object] | None) -> None:
        if screen.cover and screen.cover.isAncestorOf(gate):
            screen.uncover()
            if then:
                then()

    gate = AdultGate(question, detail, action)
    gate.passed.connect(lambda: close(on_pass))
    gate.cancelled.connect(lambda: close(on_cancel))
    screen.ask(column(gate), gate.cancelled.emit)
    gate.field.setFocus()


class AdultGate(QWidget):
    passed = Signal()
    cancelled = Signal()

    def __init__(self, question: str, detail: str, action: str) -> None:
        super().__init__()
        self._code, self._mistakes = "", 0
        self._prompt = label(self.tr("For adults: enter these digits."), "hint", centred=True)
        self.words = label(role="heading", centred=True)
        # A text field, so that keys are no bells while it has the focus.
        self.field = QLineEdit(maxLength=_LENGTH, alignment=Qt.AlignmentFlag.AlignCenter)
        self.field.setAccessibleName(self._prompt.text())
        self.field.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self.field.textEdited.connect(self._check)
        name, icon = (action, "bin") if action else (self.tr("Continue"), "check")
        self.go_on = button(name, self.passed.emit, icon, "danger" if action else "primary")
        self.field.returnPressed.connect(self.go_on.click)
        self._idle = QTimer(self, singleShot=True, interval=_IDLE_MS)
        self._idle.timeout.connect(self.cancelled)
        rub_out = button(
            self.tr("Delete the last digit"), self.field.backspace, "back", "quiet", True
        )
        rub_out.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        about = [label(detail, wrap=True)] if detail else []
        self.setLayout(
            column(
                label(question, "heading", wrap=True),
                *about,
                self._prompt,
                self.words,
                row(self.field, rub_out),
                self._keypad(),
                row(None, button(self.tr("Cancel"), self.cancelled.emit), self.go_on),
            )
        )
        self._draw_code()

    def _keypad(self) -> QGridLayout:
        keypad = spaced(QGridLayout(), 8)
        for place, digit in enumerate("1234567890"):
            key = button(digit, partial(self.field.insert, digit))
            key.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # a click leaves it in the field
            keypad.addWidget(key, *divmod(place, 5))
        return keypad

    def _draw_code(self) -> None:
        names = self.tr("zero one two three four five six seven eight nine").split()
        self._code = "".join(choices(digits, k=_LENGTH))
        self.words.setText(" · ".join(names[int(digit)] for digit in self._code))
        self.field.clear()
        self._check("")

    def _check(self, typed: str) -> None:
        self._idle.start()
        self.go_on.setEnabled(typed == self._code)
        # Digits are judged once all are there, or one slip would use up all tries.
        if typed == self._code or (len(typed) < _LENGTH and set(typed) <= set(digits)):
            return
        self._mistakes += 1
        self._prompt.setText(self.tr("That was not right. Enter these digits instead."))
        self._draw_code()
        if self._mistakes == _TRIES:
            self.cancelled.emit()


class ChildLock(Screen):
    """The only way out of a programme that has no host. It lies over whichever screen is shown."""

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
