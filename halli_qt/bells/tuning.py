"""What has been set or taught for one device."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

NS_PER_MS = 1_000_000
TWIN_MARK = "#"  # in an id, before the number of a second or later twin

# The least and the most that each of a `Tuning`'s numbers may be.
LIMITS = {
    "delay_ms": (0, 100),
    "bounce_ms": (0, 200),
    "velocity_floor": (0, 100),
    "mask_ms": (0, 300),
    "crosstalk_ms": (0, 50),
    "crosstalk_percent": (0, 90),
}


@dataclass(frozen=True, slots=True)
class LearnedButton:
    """A taught button is down while the bits of `mask` in one byte of a report equal `value`."""

    report_id: int | None
    byte: int
    mask: int
    value: int


@dataclass(frozen=True, slots=True)
class LearnedPad:
    """Describes a MIDI control that rings by something other than a note-on."""

    control: str
    every_message: bool  # as a toggle does; otherwise only a rise from zero rings


@dataclass(frozen=True, slots=True)
class Tuning:
    device: str = ""
    delay_ms: int = 0  # how late the device reports; taken off its stamps
    bounce_ms: int = 30  # the mask for buttons
    velocity_floor: int = 10
    mask_ms: int = 100  # the mask for pads
    crosstalk_ms: int = 15
    crosstalk_percent: int = 40
    buttons: tuple[LearnedButton, ...] = ()
    pads: tuple[LearnedPad, ...] = ()
    make: str = ""  # of a drum kit, where the host has chosen it


def tuning_for(device: str, tunings: Iterable[Tuning]) -> Tuning:
    """A twin with no tuning of its own takes the first twin's."""
    by_device = {tuning.device: tuning for tuning in tunings}
    model, _, number = device.rpartition(TWIN_MARK)
    inherited = by_device.get(model, Tuning()) if number.isdecimal() else Tuning()
    return by_device.get(device) or replace(inherited, device=device)
