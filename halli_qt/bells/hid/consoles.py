"""Console controllers, whose descriptors do not say, or misstate, where their buttons are.

The layouts are those that SDL and Linux's drivers read. A button has one number in all of a
pad's report modes: the one that the descriptor of its simplest mode gives it.
"""

from collections.abc import Callable, Iterable, Sequence
from itertools import cycle

from halli_qt.bells.hid.profile import Button, Profile

_SWITCH_SIMPLE = 0x3F
_SWITCH_FULL = (0x21, 0x30, 0x31, 0x32, 0x33)
# The 24 bits of a full report, after its timer and its battery.
_SWITCH_BITS = (
    *("Y", "X", "B", "A", "right SR", "right SL", "R", "ZR"),
    *("-", "+", "right stick", "left stick", "home", "capture", "", ""),
    *("down", "up", "right", "left", "left SR", "left SL", "L", "ZL"),
)
# The bits of a simple report. A Pro pad's cross is a hat there, so it rings in no mode.
_MIDDLE = ("-", "+", "left stick", "right stick", "home", "capture")
_PRO = ("B", "A", "Y", "X", "L", "R", "ZL", "ZR", *_MIDDLE)
_LEFT = ("left", "down", "up", "right", "left SL", "left SR", "", "", *_MIDDLE, "L", "ZL")
_RIGHT = ("A", "X", "B", "Y", "right SL", "right SR", "", "", *_MIDDLE, "R", "ZR")
SWITCH_BUTTONS: dict[str, Sequence[str]] = {
    "057e:2006": _LEFT,
    "057e:2007": _RIGHT,
    "057e:2009": _PRO,
    "057e:200e": _SWITCH_BITS,
}
_SHAKE_HANDS, _STAY_ON_USB = b"\x80\x02", b"\x80\x04"
_PAD_FLAG, _CYMBAL_FLAG = 11, 12


def numbered_buttons(numbers: Iterable[int]) -> list[Button]:
    return [Button(f"button{number}", str(number), 1 << number - 1) for number in numbers]


class _Pad(Profile):
    """Brings the reports of every mode to one form, with button 1 in the lowest bit."""

    def held(self, data: bytes) -> list[Button] | None:
        bits = self._bits(data) if data else None
        return None if bits is None else super().held(bits.to_bytes(3, "little"))

    def _bits(self, data: bytes) -> int | None:
        """Returns the buttons as bits, or None for a report that carries no buttons."""
        raise NotImplementedError


class _Switch(_Pad):
    def __init__(self, names: Sequence[str], on_usb: bool = False) -> None:
        super().__init__(numbered_buttons(n for n, name in enumerate(names, 1) if name))
        self._places = [(_SWITCH_BITS.index(name), bit) for bit, name in enumerate(names) if name]
        self._prompts = cycle((_SHAKE_HANDS, _STAY_ON_USB))
        self._speaks = False
        self.write_every_s = 0.25 if on_usb else None

    def prompt(self) -> bytes:
        """Greets a pad on USB, which is silent until then. Only Linux does this by itself."""
        return b"" if self._speaks else next(self._prompts)

    def _bits(self, data: bytes) -> int | None:
        if data[0] == _SWITCH_SIMPLE and len(data) >= 3:
            self._speaks = True
            return int.from_bytes(data[1:3], "little")
        if data[0] in _SWITCH_FULL and len(data) >= 6:
            self._speaks = True
            full = int.from_bytes(data[3:6], "little")
            return sum(1 << bit for place, bit in self._places if full >> place & 1)
        return None


class _DualShock4(_Pad):
    def __init__(self) -> None:
        super().__init__(numbered_buttons(range(1, 15)))

    def _bits(self, data: bytes) -> int | None:
        if data[0] == 0x01:
            return _after_hat(data, 5)
        # On Bluetooth, flags tell of a report that holds only sound.
        if 0x11 <= data[0] <= 0x19 and len(data) > 1 and data[1] & 0xC0 != 0x40:
            return _after_hat(data, 7)
        return None


class _DualSense(_Pad):
    def __init__(self) -> None:
        super().__init__(numbered_buttons(range(1, 16)))

    def _bits(self, data: bytes) -> int | None:
        if data[0] == 0x31:
            return _after_hat(data, 9, count=15)
        if data[0] != 0x01:
            return None
        # Bluetooth's simple report has the id of USB's full one. Windows pads it to 78 bytes.
        simple = len(data) in (10, 78)
        return _after_hat(data, 5) if simple else _after_hat(data, 8, count=15)


def _after_hat(data: bytes, byte: int, count: int = 14) -> int | None:
    """Sony's buttons begin in the byte of the hat, and a counter may follow them."""
    if len(data) < byte + 3:
        return None
    return int.from_bytes(data[byte : byte + 3], "little") >> 4 & (1 << count) - 1


def _rock_band_kit() -> Profile:
    """Each hit sets its colour's button, and one flag that all pads or all cymbals share."""
    return Profile(numbered_buttons(n for n in range(1, 14) if n not in (_PAD_FLAG, _CYMBAL_FLAG)))


# By USB id. Each is told whether it is on a cable.
CONSOLE_PROFILES: dict[str, Callable[[bool], Profile]] = {
    "057e:2006": lambda _: _Switch(_LEFT),
    "057e:2007": lambda _: _Switch(_RIGHT),
    "057e:2009": lambda on_usb: _Switch(_PRO, on_usb),
    "057e:200e": lambda on_usb: _Switch(_SWITCH_BITS, on_usb),  # Joy-Cons in the charging grip
    **dict.fromkeys(("054c:05c4", "054c:09cc", "054c:0ba0"), lambda _: _DualShock4()),
    **dict.fromkeys(("054c:0ce6", "054c:0df2"), lambda _: _DualSense()),
    # For the PS3 and the Wii, and the MIDI adapter of each.
    **dict.fromkeys(
        ("12ba:0210", "12ba:0218", "1bad:0005", "1bad:3110", "1bad:3138"),
        lambda _: _rock_band_kit(),
    ),
}
