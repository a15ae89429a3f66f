"""Sony's Buzz! sets, wired and wireless: four handsets, each with five buttons and a lamp."""

from collections.abc import Collection

from halli_qt.bells.hid.profile import Button

_COLOURS = ("red", "yellow", "green", "orange", "blue")
_HANDSETS = {
    number: tuple(f"handset{number}-{colour}" for colour in _COLOURS) for number in (1, 2, 3, 4)
}
# In the order of their bits.
_BUTTONS = [
    Button(control, str(number), tuple(other for other in controls if other != control))
    for number, controls in _HANDSETS.items()
    for control in controls
]


class Buzz:
    resolution_ms = 10.0
    rewrite_every_s = 2.0  # the wireless dongle is silent unless it is written to

    def held(self, report: bytes) -> list[Button] | None:
        if len(report) < 5:
            return None
        bits = int.from_bytes(report[2:5], "little")
        return [button for bit, button in enumerate(_BUTTONS) if bits >> bit & 1]

    def output(self, lit: Collection[str]) -> bytes:
        lamps = [0 if set(lit).isdisjoint(controls) else 0xFF for controls in _HANDSETS.values()]
        return bytes([0, 0, *lamps, 0, 0])
