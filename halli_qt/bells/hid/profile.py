"""What has to be known about one model of HID device."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Protocol


@dataclass(frozen=True, slots=True)
class Button:
    control: str
    label: str
    siblings: tuple[str, ...] = ()


class Profile(Protocol):
    resolution_ms: float
    rewrite_every_s: float

    def held(self, report: bytes) -> list[Button] | None:
        """The buttons that are down, or None if the report does not say."""

    def output(self, lit: Collection[str]) -> bytes:
        """What to write on opening, when the lamps change, and every `rewrite_every_s`."""
