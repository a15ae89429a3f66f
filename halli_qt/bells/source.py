"""What every kind of device looks like to the scanner and to the input thread."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Callable, Collection
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Protocol

from halli_qt.bells.messages import Device, Filtered, FilterReason, Press, Raw
from halli_qt.bells.tuning import NS_PER_MS, Tuning

# How many dropped presses are told in a second. Hands stay below this, and a fault cannot flood.
_SECOND_NS = 1_000_000_000
_MOST_CHATTER, _MOST_FOR_A_CONTROL, _MOST_FOR_A_DEVICE = 2, 25, 200


@dataclass(frozen=True, slots=True)
class Found:
    """Describes a listed device. Twins have equal `device`s but their own `address`."""

    address: str
    device: Device
    socket: str = ""  # where it is plugged in, if that outlasts the address
    former_socket: str = ""  # what an older release called that socket


class _ReportLimit:
    """Counts by control, so that a faulty one does not use up what the others may tell."""

    def __init__(self) -> None:
        self._second = 0
        self._told: Counter[str] = Counter()

    def take(self, press: Press, reason: FilterReason) -> bool:
        if (second := press.t_ns // _SECOND_NS) > self._second:
            self._second = second
            self._told.clear()
        chatters = reason is FilterReason.CHATTER
        key = f"{press.control} {reason}" if chatters else press.control
        most = _MOST_CHATTER if chatters else _MOST_FOR_A_CONTROL
        if self._told[key] >= most or self._told.total() >= _MOST_FOR_A_DEVICE:
            return False
        self._told[key] += 1
        return True


class Source(ABC):
    """The scanner starts and closes an open device, and the input thread collects from it."""

    polled = False  # whether presses turn up only when `has_news` or `collect` is called
    tuning = Tuning()
    # Set while the app listens. They may be called from any thread.
    on_filtered: Callable[[Filtered], None] | None = None
    on_raw: Callable[[Raw], None] | None = None

    @abstractmethod
    def start(self) -> None:
        """Begins to listen."""

    def tune(self, tuning: Tuning) -> None:
        """Takes new settings. It may be called from any thread."""
        self.tuning = tuning

    def has_news(self, now_ns: int) -> bool:
        """Says whether a polled source has anything to `collect`. It must cost next to nothing."""
        return False

    @abstractmethod
    def collect(self) -> tuple[list[Press], int]:
        """Returns new presses and the time before which no more will come, without blocking."""

    def release_held(self) -> list[Press]:
        """Returns the presses that a filter still holds, once the device has gone."""
        return []

    def light(self, controls: Collection[str]) -> None:  # noqa: B027 - few devices have lamps
        """Lights the lamps of these controls and no others. Never blocks."""

    @abstractmethod
    def is_lost(self) -> bool:
        """Says whether this handle will hear nothing more, even if the device is still listed."""

    def may_be_deaf(self) -> bool:
        """Says whether to open the device again, where the system cannot tell that it is lost."""
        return False

    @abstractmethod
    def close(self) -> None: ...

    def note_filtered(self, press: Press, reason: FilterReason) -> None:
        """Reports a dropped press. Call it before `collect` gives a time past that press."""
        if (on_filtered := self.on_filtered) and self._report_limit.take(press, reason):
            on_filtered(Filtered(self.without_delay(press), reason))

    def without_delay(self, press: Press) -> Press:
        delay_ns = self.tuning.delay_ms * NS_PER_MS
        return replace(press, t_ns=press.t_ns - delay_ns) if delay_ns else press

    @cached_property
    def _report_limit(self) -> _ReportLimit:
        return _ReportLimit()


class Driver(Protocol):
    """Both calls may be slow, come from one thread, and raise `UnusableError`."""

    def scan(self) -> list[Found]: ...

    def open(self, address: str, device: Device) -> Source: ...
