"""Xbox pads on Windows, whose HID reports go only to the process that has the focus."""

import ctypes
import time
from typing import Any

_POLL_S = 0.004  # half the time between a pad's reports
# A, B, X, Y, the shoulders, Back, Start and the sticks: the order in which HID numbers them.
_BUTTONS = (0x1000, 0x2000, 0x4000, 0x8000, 0x0100, 0x0200, 0x0020, 0x0010, 0x0040, 0x0080)
SLOTS = range(4)
DESCRIPTOR = bytes.fromhex("0501 0905 a101 0509 1901 290a 1500 2501 7501 950a 8102 c0")


class _State(ctypes.Structure):
    _fields_ = (
        ("packet", ctypes.c_uint32),
        ("buttons", ctypes.c_uint16),
        ("axes", ctypes.c_uint8 * 10),
    )


class XInput:
    def __init__(self, dll: Any) -> None:
        self._dll = dll

    def report(self, slot: int) -> bytes | None:
        """Returns the pad's buttons as `DESCRIPTOR` lays them out, or None for an empty slot."""
        state = _State()
        if self._dll is None or self._dll.XInputGetState(slot, ctypes.byref(state)):
            return None
        bits = sum(1 << bit for bit, flag in enumerate(_BUTTONS) if state.buttons & flag)
        return bits.to_bytes(2, "little")


class XInputHandle:
    """Reads like a HID device that reports on change."""

    def __init__(self, xinput: XInput, slot: int) -> None:
        self._xinput, self._slot = xinput, slot
        self._last = b""

    def read(self, timeout_ms: int) -> bytes:
        end = time.monotonic() + timeout_ms / 1000
        while (report := self._xinput.report(self._slot)) == self._last:
            if time.monotonic() >= end:
                return b""
            time.sleep(_POLL_S)
        if report is None:
            raise OSError("the pad has gone")
        self._last = report
        return report

    def write(self, report: bytes) -> None:
        """XInput takes no reports."""

    def close(self) -> None:
        """XInput has no handles."""
