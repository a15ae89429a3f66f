"""What the input process and the app tell each other.

Every time is `time.perf_counter_ns`, which is one clock for all processes.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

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


class FilterReason(StrEnum):
    TOO_SOFT = "too-soft"
    DOUBLE = "double"
    CROSSTALK = "crosstalk"
    CHATTER = "chatter"


class Filtered(NamedTuple):
    """Reports a press that does not count. It is sent only after `Observe`."""

    press: Press
    reason: FilterReason


class Raw(NamedTuple):
    """Carries one HID report or MIDI message as it came. It is sent only after `Observe`."""

    t_ns: int
    device: str
    data: tuple[int, ...]
    report_id: int | None = None  # the first byte, if the device numbers its reports


@dataclass(frozen=True, slots=True)
class Mark(Heartbeat):
    """Every press stamped before `t_ns` has been delivered, but for a rare late one."""

    t_ns: int


class Devices(NamedTuple):
    """Lists all that is plugged in. It is sent after the first scan and at every change."""

    devices: tuple[Device, ...]
    problems: tuple[str, ...] = ()  # a whole driver's, each a `problems.Problem`


class Priority(NamedTuple):
    """Says which priority the system granted the input thread."""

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
    origin: str = ""  # this computer's address and port when the phone last came in
    key: str = ""  # the id that its browser has at a later address of this computer


@dataclass(frozen=True, slots=True)
class Phones:
    """Sent at every change. They are no `Devices`: one that goes quiet must not pause a game."""

    opening: str = ""  # the id of the `OpenPhones` that this answers
    link: str = ""  # empty while nothing listens
    port: int = 0
    phones: tuple[Phone, ...] = ()
    problem: str | None = None  # a `PhoneProblem`


class Introduced(NamedTuple):
    """A guest has given a name and picked a picture on their phone."""

    phone: str
    name: str
    avatar: str


class AskForMark(NamedTuple):
    """Asks for a mark at or after `t_ns`, as soon as one can be given."""

    t_ns: int


class SetPlaying(NamedTuple):
    """Outside play the process may poll more slowly."""

    playing: bool


class SetLamps(NamedTuple):
    """Lights the handsets that have these (device, control) pairs, and no others."""

    lit: tuple[tuple[str, str], ...]


class SetTunings(NamedTuple):
    """A device that is not named gets the defaults."""

    tunings: tuple[Tuning, ...]


class Observe(NamedTuple):
    """Says what the bell check wants to hear besides presses."""

    filtered: bool = False
    raw_of: str = ""  # this device is opened even if it declares no button


@dataclass(frozen=True, slots=True)
class OpenPhones:
    """Each new id starts the phone server anew, and an empty one stops it."""

    address: str = ""
    port: int = 0
    secret: str = ""
    or_any_port: bool = False
    id: str = ""


class SetGuests(NamedTuple):
    """Says which phones may come in."""

    closed: bool = False  # to phones that are not known
    known: tuple[Phone, ...] = ()
    removed: tuple[str, ...] = ()


class Tone(StrEnum):
    NEUTRAL = "neutral"
    GOOD = "good"
    BAD = "bad"


@dataclass(frozen=True, slots=True)
class PhoneView:
    """All that one phone shows. Its words are already translated."""

    name: str = ""
    avatar: str = ""
    colour: str = ""
    headline: str = ""  # a few large words, such as "+10" or "4th of 9"
    detail: str = ""  # a smaller line, such as "First by 41 ms" or "Tap to join"
    tone: Tone = Tone.NEUTRAL
    playing: bool = False  # the page is one big bell, and verdicts wait for this phone's presses
    tappable: bool = True  # whether a tap looks as if it did something; it is passed on anyway
    flips: bool = False  # whether there is a button that turns a card
    asks_name: bool = False  # the form for a name and a picture takes the bell's place
    may_rename: bool = False  # a small button opens that form
    free_avatars: tuple[str, ...] = ()  # what the form offers besides `avatar`


@dataclass(frozen=True, slots=True)
class SetViews:
    views: Mapping[str, PhoneView] = field(default_factory=dict)  # by the phone's id
    others: PhoneView = field(default_factory=PhoneView)  # no verdict waits for these phones


class SetPageTexts(NamedTuple):
    """The phone page's own words, in the app's language."""

    texts: Mapping[str, str]


Report = Press | Mark | Devices | Priority | Filtered | Raw | Phones | Introduced
PhoneCommand = OpenPhones | SetGuests | SetViews | SetPageTexts
Command = AskForMark | SetPlaying | SetLamps | SetTunings | Observe | PhoneCommand
