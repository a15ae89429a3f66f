"""Dream Cheeky's Big Red Button, which declares no button and speaks only when asked."""

from collections.abc import Collection

from halli_qt.bells.hid.profile import Button, Profile


class BigRedButton(Profile):
    resolution_ms = 10.0
    write_every_s = 0.01

    def __init__(self) -> None:
        super().__init__([Button("button1", "1", mask=1, down=0)])  # the next bit is the lid

    def output(self, lit: Collection[str]) -> bytes:
        return bytes([0, 0, 0, 0, 0, 0, 0, 0, 2])
