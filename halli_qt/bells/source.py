"""What every kind of device looks like to the scanner and to the input thread."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection
from dataclasses import dataclass
from typing import Protocol

from halli_qt.bells.messages import Device, Filtered, Press, Raw, Reason
from halli_qt.bells.tuning import Tuning

_TELL_CHATTER_EVERY_NS = 500_000_000


@dataclass(frozen=True, slots=True)
class Found:
    """A device that a driver lists. Twins have equal `device`s but their own `address`."""

    address: str
    device: Device
    socket: str = ""  # where it is plugged in, if that outlasts the address


class Source(ABC):
    """An open device. The input thread collects from it; the scanner starts and closes it."""

    polled = False  # whether presses turn up only when `has_news` or `collect` is called
    tuning = Tuning()
    # Set while the bell check listens. They may be called from any thread.
    on_filtered: Callable[[Filtered], None] | None = None
    on_raw: Callable[[Raw], None] | None = None
    _chatter_told_ns = 0

    @abstractmethod
    def start(self) -> None:
        """Begins to listen."""

    def tune(self, tuning: Tuning) -> None:
        """May be called from any thread."""
        self.tuning = tuning

    def has_news(self, now_ns: int) -> bool:
        """For a polled source: whether `collect` has work to do. It must cost next to nothing."""
        return False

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

    def may_be_deaf(self) -> bool:
        """Whether it is worth opening again, where the system cannot say that it is lost."""
        return False

    @abstractmethod
    def close(self) -> None: ...

    def note_filtered(self, press: Press, reason: Reason) -> None:
        if reason is Reason.CHATTER:
            if press.t_ns < self._chatter_told_ns + _TELL_CHATTER_EVERY_NS:
                return
            self._chatter_told_ns = press.t_ns
        if on_filtered := self.on_filtered:
            on_filtered(Filtered(press, reason))


class Driver(Protocol):
    """Both calls may be slow, come from one thread, and raise `UnusableError`."""

    def scan(self) -> list[Found]: ...

    def open(self, address: str, device: Device) -> Source: ...
