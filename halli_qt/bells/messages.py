"""What the input process and the app tell each other.

Every time is `time.perf_counter_ns`, which is one clock for all processes.
"""

from dataclasses import dataclass
from enum import StrEnum


class Kind(StrEnum):
    HID = "hid"
    MIDI = "midi"
    KEY = "key"
    POINTER = "pointer"


@dataclass(frozen=True, slots=True)
class Device:
    id: str  # the same after a replug, a restart or a renamed port; twins differ
    kind: Kind
    name: str
    resolution_ms: float  # presses closer than this cannot be told apart
    problem: str | None = None  # why it is not being read: a `problems.Problem`
    usb_id: str = ""  # vendor and product, as in "054c:0002"


@dataclass(frozen=True, slots=True)
class Press:
    t_ns: int
    kind: Kind
    device: str
    control: str  # the same for each press of one button, note or key
    label: str = ""  # short and in no language: a handset's number, a note, a key's cap
    siblings: tuple[str, ...] = ()  # the other controls of the same handset or pad
    velocity: int | None = None


@dataclass(frozen=True, slots=True)
class Mark:
    """Every press stamped before `t_ns` has been delivered."""

    t_ns: int


@dataclass(frozen=True, slots=True)
class Devices:
    """All that is plugged in, sent after the first scan and at every change."""

    devices: tuple[Device, ...]
    problems: tuple[str, ...] = ()  # a whole driver's, each a `problems.Problem`


@dataclass(frozen=True, slots=True)
class Priority:
    """What the system granted the input thread, as read back from it."""

    granted: bool
    detail: str


@dataclass(frozen=True, slots=True)
class AskForMark:
    """Asks for a mark at or after `t_ns`, as soon as one can be given."""

    t_ns: int


@dataclass(frozen=True, slots=True)
class SetPlaying:
    """Outside play the process may poll more slowly."""

    playing: bool


@dataclass(frozen=True, slots=True)
class SetLamps:
    """Lights the handsets that have these (device, control) pairs, and no others."""

    lit: tuple[tuple[str, str], ...]


Report = Press | Mark | Devices | Priority
Command = AskForMark | SetPlaying | SetLamps
