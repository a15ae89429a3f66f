"""All that a phone can say. Each is a JSON list, with times in ms of the phone's own clock."""

import json
import re
import unicodedata
from typing import NamedTuple

from halli_qt.bells.tuning import NS_PER_MS

BELL, FLIP = "bell", "flip"
LONGEST_NAME = 24
_TOKEN = re.compile(r"[0-9a-f]{32}")
_LATEST_MS = 1e13
_JOINERS = "\u200c\u200d"  # unprintable, but Persian and many emoji need them


class Hello(NamedTuple):
    token: str  # made by the browser, and known to no other
    visit: str = ""  # stays the same while the page's clock runs without a break
    # The number that this guest had at the computer's earlier address: 0 for a newcomer, and
    # None if the guest has not been asked.
    earlier_number: int | None = 0


class Pong(NamedTuple):
    number: int
    t_ns: int  # when the ping came
    held_ns: int  # how long the answer then waited for earlier touches to be handled


class Touch(NamedTuple):
    control: str
    t_ns: int
    repeated: bool = False  # it was made before this connection, and may have arrived already


class Introduction(NamedTuple):
    name: str
    avatar: str


def parse(data: bytes) -> Hello | Pong | Touch | Introduction:
    """Raises `ValueError` at anything else."""
    match json.loads(data.decode()):
        case ["hello", str(token)] if _TOKEN.fullmatch(token):
            return Hello(token)
        case ["hello", str(token), str(visit), int() | None as number] if _TOKEN.fullmatch(token):
            return Hello(token, visit, number)
        case ["pong", int(number), t, held]:
            return Pong(number, _ns(t), _ns(held))
        case [str(control), t] if control in (BELL, FLIP):
            return Touch(control, _ns(t))
        case [str(control), t, "repeated"] if control in (BELL, FLIP):
            return Touch(control, _ns(t), repeated=True)
        case ["me", str(name), str(avatar)]:
            return Introduction(_one_short_line(name), avatar)
    raise ValueError("not a phone's message")


def _one_short_line(name: str) -> str:
    """Drops the characters that could break a line, or reverse the text around the name."""
    name = unicodedata.normalize("NFC", name)
    kept = "".join(one for one in name if one.isprintable() or one.isspace() or one in _JOINERS)
    return " ".join(kept.split())[:LONGEST_NAME].strip(f" {_JOINERS}")


def _ns(ms: object) -> int:
    if isinstance(ms, bool) or not isinstance(ms, int | float) or not 0 <= ms < _LATEST_MS:
        raise ValueError("not a time")
    return round(ms * NS_PER_MS)
