"""What every kind of device looks like to the scanner and to the input thread."""

from abc import ABC, abstractmethod
from collections.abc import Collection
from dataclasses import dataclass
from typing import Protocol

from halli_qt.bells.messages import Device, Press


@dataclass(frozen=True, slots=True)
class Found:
    """A device that a driver lists. Twins have equal `device`s but their own `address`."""

    address: str
    device: Device


class Source(ABC):
    """An open device. The input thread collects from it; the scanner starts and closes it."""

    polled = False  # whether presses turn up only when `collect` is called

    @abstractmethod
    def start(self) -> None:
        """Begins to listen."""

    @abstractmethod
    def collect(self) -> tuple[list[Press], int]:
        """New presses, and the time before which there will be no more. Never blocks."""

    def release_held(self) -> list[Press]:
        """The presses still held for a filter, once the device has gone."""
        return []

    def light(self, controls: Collection[str]) -> None:  # noqa: B027 - few devices have lamps
        """Lights the lamps of these controls and no others. Never blocks."""

    @abstractmethod
    def is_lost(self) -> bool:
        """Whether this handle will hear nothing more, even if the device is still listed."""

    @abstractmethod
    def close(self) -> None: ...


class Driver(Protocol):
    """Both calls may be slow, come from one thread, and raise `UnusableError`."""

    def scan(self) -> list[Found]: ...

    def open(self, address: str, device: Device) -> Source: ...
