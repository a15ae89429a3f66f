"""The buzzers that are known by their USB ids."""

from collections.abc import Collection

from halli_qt.bells.hid.profile import Button, Profile

_COLOURS = ("red", "yellow", "green", "orange", "blue")
_SHADES = ("#FF8573", "#FFE066", "#6FDC8C", "#FFAA5C", "#7CC4FF")
_HANDSETS = {
    number: tuple(f"handset{number}-{colour}" for colour in _COLOURS) for number in (1, 2, 3, 4)
}
_FIRST_BIT = 16


def handset_of(control: str) -> int | None:
    return next((number for number, own in _HANDSETS.items() if control in own), None)


class Buzz(Profile):
    """Sony's sets, wired or wireless, have four handsets with five buttons and a lamp each."""

    resolution_ms = 10.0
    shortest_report = 5
    write_every_s = 2.0  # the wireless dongle is silent unless it is written to

    def __init__(self) -> None:
        super().__init__(
            Button(
                control,
                str(number),
                mask=1 << _FIRST_BIT + len(_COLOURS) * (number - 1) + colour,
                siblings=tuple(other for other in controls if other != control),
                main=controls[0],
                colour=_SHADES[colour],
            )
            for number, controls in _HANDSETS.items()
            for colour, control in enumerate(controls)
        )

    def output(self, lit: Collection[str]) -> bytes:
        lamps = [0 if set(lit).isdisjoint(controls) else 0xFF for controls in _HANDSETS.values()]
        return bytes([0, 0, *lamps, 0, 0])


class BigRedButton(Profile):
    """Dream Cheeky's button declares no button, and reports only when it is asked."""

    resolution_ms = 10.0
    write_every_s = 0.01

    def __init__(self) -> None:
        super().__init__([Button("button1", "1", mask=1, down=0)])  # the next bit is the lid

    def output(self, lit: Collection[str]) -> bytes:
        return bytes([0, 0, 0, 0, 0, 0, 0, 0, 2])
