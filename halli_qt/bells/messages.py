"""What the input process and the app tell each other.

Every time is `time.perf_counter_ns`, which is one clock for all processes.
"""

from dataclasses import dataclass
from enum import StrEnum

from halli_qt.bells.tuning import Tuning
from halli_qt.processes.wire import Heartbeat


class Kind(StrEnum):
    HID = "hid"
    MIDI = "midi"
    KEY = "key"
    POINTER = "pointer"
    PHONE = "phone"


@dataclass(frozen=True, slots=True)
class Device:
    id: str  # the same after a replug, a restart or a renamed port; twins differ
    kind: Kind
    name: str
    resolution_ms: float  # presses closer than this cannot be told apart
    problem: str | None = None  # why it is not being read: a `problems.Problem`
    usb_id: str = ""  # vendor and product, as in "054c:0002"
    controls: tuple[tuple[str, str], ...] = ()  # (control, label), where known before a press
    bluetooth: bool = False
    colours: tuple[tuple[str, str], ...] = ()  # (control, "#RRGGBB"), where buttons have their own


@dataclass(frozen=True, slots=True)
class Press:
    t_ns: int
    kind: Kind
    device: str
    control: str  # the same for each press of one button, note or key
    label: str = ""  # short and in no language: a handset's number, a note, a key's cap
    siblings: tuple[str, ...] = ()  # the other controls of the same handset or pad
    velocity: int | None = None
    main: str = ""  # on a handset, its big button: `control` or one of `siblings`
    doubt_ms: float = 0  # how far off a stamp from another clock can be


class Reason(StrEnum):
    TOO_SOFT = "too-soft"
    DOUBLE = "double"
    CROSSTALK = "crosstalk"
    CHATTER = "chatter"


@dataclass(frozen=True, slots=True)
class Filtered:
    """A press that does not count. Sent only on `Observe`."""

    press: Press
    reason: Reason


@dataclass(frozen=True, slots=True)
class Raw:
    """One HID report or MIDI message as it came. Sent only on `Observe`."""

    t_ns: int
    device: str
    data: tuple[int, ...]
    report_id: int | None = None  # the first byte, if the device numbers its reports


@dataclass(frozen=True, slots=True)
class Mark(Heartbeat):
    """Every press stamped before `t_ns` has been delivered, but for a rare late one."""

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


class PhoneProblem(StrEnum):
    NO_ADDRESS = "no-address"
    PORT_BUSY = "port-busy"
    FORBIDDEN = "forbidden"
    FAILED = "failed"


@dataclass(frozen=True, slots=True)
class Phone:
    id: str  # the same for one browser, through reloads and restarts
    number: int
    connected: bool


@dataclass(frozen=True, slots=True)
class Phones:
    """Sent at every change. They are no `Devices`: one that goes quiet must not pause a game."""

    secret: str = ""  # says which `OpenPhones` this answers
    link: str = ""  # empty while nothing listens
    port: int = 0
    phones: tuple[Phone, ...] = ()
    problem: str | None = None  # a `PhoneProblem`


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


@dataclass(frozen=True, slots=True)
class SetTunings:
    """A device that is not named gets the defaults."""

    tunings: tuple[Tuning, ...]


@dataclass(frozen=True, slots=True)
class Observe:
    """What the bell check wants to hear besides presses."""

    filtered: bool = False
    raw_of: str = ""  # this device is opened even if it declares no button


@dataclass(frozen=True, slots=True)
class OpenPhones:
    """Each new secret starts the phone server anew, and none stops it."""

    address: str = ""
    port: int = 0
    secret: str = ""
    or_any_port: bool = False


@dataclass(frozen=True, slots=True)
class SetDoor:
    closed: bool = False  # to phones that are not in yet
    known: tuple[tuple[str, int], ...] = ()  # ids and numbers, for a server that has restarted
    removed: tuple[str, ...] = ()
    expected: tuple[tuple[str, int], ...] = ()  # not in yet, but a seat shows their number


@dataclass(frozen=True, slots=True)
class Face:
    """What one phone shows."""

    phone: str
    avatar: str = ""
    colour: str = ""
    name: str = ""
    flips: bool = False


@dataclass(frozen=True, slots=True)
class SetFaces:
    """Of the phones that have a seat. Verdicts wait for no others."""

    faces: tuple[Face, ...] = ()
    joining: bool = True  # whether a tap can give the others one


Report = Press | Mark | Devices | Priority | Filtered | Raw | Phones
Command = (
    AskForMark | SetPlaying | SetLamps | SetTunings | Observe | OpenPhones | SetDoor | SetFaces
)
