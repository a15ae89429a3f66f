"""Keys as bells: by physical position, with the event's own time."""

import sys
from time import perf_counter_ns

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence

from halli_qt.bells.messages import Kind, Press
from halli_qt.flow.bindings import Binding, Control
from halli_qt.flow.clock import EventClock

_K = Qt.Key
# The host's keys, and those that the system acts on when they are hammered or held.
_NEVER_BELLS = {
    *(_K.Key_Escape, _K.Key_Tab, _K.Key_Backtab, _K.Key_Return, _K.Key_Enter, _K.Key_PageDown),
    *(_K.Key_Shift, _K.Key_Control, _K.Key_Alt, _K.Key_AltGr, _K.Key_Meta, _K.Key_F11),
    *(_K.Key_Super_L, _K.Key_Super_R, _K.Key_CapsLock, _K.Key_NumLock, _K.Key_Print),
    *(_K.Key_VolumeUp, _K.Key_VolumeDown, _K.Key_VolumeMute),
}
WORK_CONTROLS = {_K.Key_Space, _K.Key_Left, _K.Key_Right, _K.Key_Up, _K.Key_Down}

# Caps that QWERTY, AZERTY and QWERTZ all have in one place, with their PC and Mac key codes.
_SPARE_KEYS = {
    "S": (31, 1),
    "L": (38, 37),
    "N": (49, 45),
    "C": (46, 8),
    "E": (18, 14),
    "I": (23, 34),
}
_DIGIT_KEYS = ((2, 18), (3, 19), (4, 20), (5, 21), (6, 23), (7, 22))
_XKB_OFFSET = 8


def spare_key(seat: int) -> Binding:
    """A key for a player who did not join by pressing one."""
    cap, codes = list(_SPARE_KEYS.items())[seat]
    controls = (Control(Kind.KEY, _place(*codes)), Control(Kind.KEY, f"cap-{ord(cap)}"))
    return Binding(Kind.KEY, cap, controls)


def digit_of(press: Press) -> int | None:
    """From 1 to 6, on the keypad or in the top row, where AZERTY would need Shift for it."""
    for digit, codes in enumerate(_DIGIT_KEYS, 1):
        if press.kind is Kind.KEY and (
            press.control == _place(*codes) or press.label == str(digit)
        ):
            return digit
    return None


def _place(pc: int, mac: int) -> str:
    code = {"darwin": mac, "win32": pc}.get(sys.platform, pc + _XKB_OFFSET)
    return f"position-{code}"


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

    def press_of(self, event: QKeyEvent) -> Press | None:
        """None for a key that cannot be a bell."""
        t_ns = self._clock.stamp(event.timestamp(), perf_counter_ns())
        if event.key() in _NEVER_BELLS or event.matches(QKeySequence.StandardKey.Undo):
            return None
        cap = QKeySequence(event.key()).toString(QKeySequence.SequenceFormat.NativeText)
        printable = cap.isprintable() and 0 < len(cap) < 12
        return Press(t_ns, Kind.KEY, Kind.KEY, _position(event), cap if printable else "?")


def _position(event: QKeyEvent) -> str:
    # macOS has no scan codes, but its virtual keys are positions. The A key's is 0.
    if sys.platform == "darwin" and event.nativeModifiers() + event.nativeVirtualKey():
        return f"position-{event.nativeVirtualKey()}"
    if event.nativeScanCode():
        return f"position-{event.nativeScanCode()}"
    return f"cap-{event.key()}"  # on-screen keyboards send no position
