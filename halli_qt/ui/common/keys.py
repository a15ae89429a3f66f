"""Keys as bells: by physical position, with the event's own time."""

import sys
from time import perf_counter_ns

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QAbstractSpinBox, QApplication, QLineEdit, QPlainTextEdit, QWidget

from halli_qt.bells.messages import Kind, Press
from halli_qt.flow.clock import EventClock
from halli_qt.flow.session import Session

_K = Qt.Key
_HOST_KEYS = {_K.Key_Tab, _K.Key_Backtab, _K.Key_Return, _K.Key_Enter, _K.Key_PageDown}
# Most of these are acted on by the system when they are hammered or held.
_NEVER_BELLS = {
    _K.Key_Escape,
    *(_K.Key_Shift, _K.Key_Control, _K.Key_Alt, _K.Key_AltGr, _K.Key_Meta, _K.Key_F11),
    *(_K.Key_Super_L, _K.Key_Super_R, _K.Key_CapsLock, _K.Key_NumLock, _K.Key_Print),
    *(_K.Key_VolumeUp, _K.Key_VolumeDown, _K.Key_VolumeMute, _K.Key_Backspace),
}
_WORK_CONTROLS = {_K.Key_Space, _K.Key_Left, _K.Key_Right, _K.Key_Up, _K.Key_Down}
_PALM_NS, _KEYS_IN_A_PALM = 200_000_000, 3
_KEY_EVENTS = (QEvent.Type.KeyPress, QEvent.Type.KeyRelease)


class Keyboard:
    def __init__(self) -> None:
        self._clock = EventClock()
        self._last_release: tuple[int, int] | None = None

    def is_fresh_press(self, event: QKeyEvent) -> bool:
        """Must see releases too. X11 repeats a held key as a release and a press of one time,
        and on a busy computer Qt misses that they are a pair."""
        key_and_time = (event.nativeScanCode(), event.timestamp())
        if event.type() is QEvent.Type.KeyRelease:
            self._last_release = key_and_time if all(key_and_time) else None
            return False
        return not event.isAutoRepeat() and key_and_time != self._last_release

    def press_of(self, event: QKeyEvent, hosted: bool = True) -> Press | None:
        """None for a key that cannot be a bell. With no host, a switch may send Enter or Tab."""
        t_ns = self._clock.stamp(event.timestamp(), perf_counter_ns())
        is_hosts = event.key() in _HOST_KEYS or event.matches(QKeySequence.StandardKey.Undo)
        if event.key() in _NEVER_BELLS or (hosted and is_hosts):
            return None
        cap = QKeySequence(event.key()).toString(QKeySequence.SequenceFormat.NativeText)
        printable = cap.isprintable() and 0 < len(cap) < 12
        return Press(t_ns, Kind.KEY, Kind.KEY, _position(event), cap if printable else "?")


class KeyBells(QObject):
    """Takes the keys of every window of the app, before any focused button gets them."""

    full_screen_wanted = Signal()
    adult_wanted = Signal()

    def __init__(self, session: Session, parent: QObject) -> None:
        super().__init__(parent)
        self.on = False  # whether keys are bells on the screen that players see
        self._session, self._keyboard = session, Keyboard()
        self._held: dict[str, Press] = {}

    def take(self, event: QEvent, screen: QWidget) -> bool:
        """Returns whether the event was a bell's key. `screen` is in the window that got it."""
        if not (isinstance(event, QKeyEvent) and event.type() in _KEY_EVENTS):
            return False
        fresh = self._keyboard.is_fresh_press(event)
        if not self._session.hosted:  # no key reaches a screen
            if fresh and (press := self._keyboard.press_of(event, hosted=False)):
                self._session.press(press)
            elif fresh and event.key() == Qt.Key.Key_Escape:
                self.adult_wanted.emit()
            return True
        if fresh and event.key() == Qt.Key.Key_F11:
            self.full_screen_wanted.emit()
        press, focus = self._keyboard.press_of(event), screen.window().focusWidget()
        if press and event.type() is QEvent.Type.KeyRelease:
            self._held.pop(press.control, None)
        if not (press and self.on) or takes_text(focus) or QApplication.activePopupWidget():
            return False
        operating = focus not in (None, screen) and event.key() in _WORK_CONTROLS
        if operating and not self._session.is_a_bell(press):
            return False
        if fresh:
            self._pass_on(press)
        return True

    def _pass_on(self, press: Press) -> None:
        """Keys that go down together are a palm or a book, and none of them takes a seat."""
        together = [one for one in self._held.values() if press.t_ns - one.t_ns < _PALM_NS]
        self._held = {one.control: one for one in (*together, press)}
        if len(together) + 1 >= _KEYS_IN_A_PALM:
            self._session.take_back_joining(together)
            if self._session.would_join(press):
                return
        self._session.press(press)


def takes_text(widget: QWidget | None) -> bool:
    return isinstance(widget, QLineEdit | QPlainTextEdit | QAbstractSpinBox)


def _position(event: QKeyEvent) -> str:
    # macOS has no scan codes, but its virtual keys are positions. The A key's is 0.
    if sys.platform == "darwin" and event.nativeModifiers() + event.nativeVirtualKey():
        return f"position-{event.nativeVirtualKey()}"
    if event.nativeScanCode():
        return f"position-{event.nativeScanCode()}"
    return f"cap-{event.key()}"  # on-screen keyboards send no position
