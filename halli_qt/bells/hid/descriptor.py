"""Finds the Button-page fields in a HID report descriptor.

hid-parser refuses Push, Pop and delimiters, misreads four-byte usages, and loses its place after
an array or a main item whose usages and count differ. Cheap controllers have all of those.
"""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple

_BUTTON_PAGE = 0x09
_MOUSE = (0x01, 0x02)
_LONGEST_REPORT_BITS = 8 * 1024
_MOST_FIELDS = 1024

# An item's first byte without its two size bits.
_INPUT, _OUTPUT, _FEATURE, _COLLECTION, _END_COLLECTION = 0x80, 0x90, 0xB0, 0xA0, 0xC0
_GLOBALS = {0x04: "page", 0x14: "least", 0x74: "size", 0x84: "report_id", 0x94: "count"}
_LEAST, _PUSH, _POP = 0x14, 0xA4, 0xB4
_USAGE, _USAGE_MINIMUM, _USAGE_MAXIMUM, _DELIMITER = 0x08, 0x18, 0x28, 0xA8
_LONG_ITEM = 0xFE
_CONSTANT, _VARIABLE = 1, 2  # flags of an input item


class Field(NamedTuple):
    report_id: int | None
    offset: int  # in bits, from the start of the report, its id included
    size: int
    usage: int
    code: int | None = None  # in an array, the value that means this button


class ButtonLayout(NamedTuple):
    fields: tuple[Field, ...]
    numbered: bool  # whether each report starts with its id


@dataclass(frozen=True, slots=True)
class _Globals:
    page: int = 0
    least: int = 0
    size: int = 0
    count: int = 0
    report_id: int | None = None


def button_layout(descriptor: bytes) -> ButtonLayout:
    """Any bytes will do: a broken descriptor gives the buttons before the break."""
    walk = _Walk()
    for tag, data in _items(descriptor):
        walk.take(tag, data)
    # A gamepad's mouse clicks ring through the window, and must not ring twice.
    fields = [one for one in walk.fields if one.report_id not in walk.mouse_reports] or walk.fields
    return ButtonLayout(tuple(fields), any(walk.used_bits.keys()))


def _items(descriptor: bytes) -> Iterator[tuple[int, bytes]]:
    at = 0
    while at < len(descriptor):
        prefix, start = descriptor[at], at + 1
        if prefix == _LONG_ITEM:
            at += 3 + int.from_bytes(descriptor[start : start + 1])
            continue
        at = start + (0, 1, 2, 4)[prefix & 3]
        if at <= len(descriptor):
            yield prefix & ~3, descriptor[start:at]


class _Walk:
    def __init__(self) -> None:
        self.fields: list[Field] = []
        self.used_bits: Counter[int | None] = Counter()
        self.mouse_reports: set[int | None] = set()
        self._collections: list[bool] = []  # for each that is open, whether it is a mouse
        self._now = _Globals()
        self._pushed: list[_Globals] = []
        self._usages: list[tuple[int, int, bool]] = []  # page, usage, whether it named its page
        self._minimum = 0
        self._delimited_at: int | None = None

    def take(self, tag: int, data: bytes) -> None:
        value = int.from_bytes(data, "little", signed=tag == _LEAST)
        if tag in _GLOBALS:
            self._now = replace(self._now, **{_GLOBALS[tag]: value})
        elif tag == _PUSH:
            self._pushed.append(self._now)
        elif tag == _POP and self._pushed:
            self._now = self._pushed.pop()
        elif tag in (_INPUT, _OUTPUT, _FEATURE, _COLLECTION, _END_COLLECTION):
            if tag == _INPUT:
                self._input(value)
            elif tag == _COLLECTION:
                self._collections.append(any(usage[:2] == _MOUSE for usage in self._usages[:1]))
            elif tag == _END_COLLECTION:
                del self._collections[-1:]
            self._usages, self._minimum, self._delimited_at = [], 0, None
        else:
            self._local(tag, value, names_page=len(data) == 4)

    def _local(self, tag: int, value: int, names_page: bool) -> None:
        page, usage = value >> 16 if names_page else self._now.page, value & 0xFFFF
        if tag == _USAGE_MINIMUM:
            self._minimum = usage
        elif tag in (_USAGE, _USAGE_MAXIMUM):
            numbers = range(usage if tag == _USAGE else self._minimum, usage + 1)
            room = _MOST_FIELDS - len(self._usages)
            self._usages += [(page, number, names_page) for number in numbers[:room]]
        elif tag == _DELIMITER:
            if self._delimited_at is not None:  # the others are names for the same control
                del self._usages[self._delimited_at + 1 :]
            self._delimited_at = len(self._usages) if value else None

    def _input(self, flags: int) -> None:
        now = self._now
        report_id = now.report_id or None
        if any(self._collections[:1]):
            self.mouse_reports.add(report_id)
        start = self.used_bits[report_id] + (8 if report_id else 0)
        self.used_bits[report_id] += now.size * now.count
        if flags & _CONSTANT or not (now.size and (usages := self._button_usages())):
            return
        end = min(start + now.size * now.count, _LONGEST_REPORT_BITS - now.size)
        for slot, offset in enumerate(range(start, end, now.size)):
            if len(self.fields) >= _MOST_FIELDS:
                return
            if not flags & _VARIABLE:
                self.fields += [
                    Field(report_id, offset, now.size, usage, code)
                    for code, usage in enumerate(usages, now.least)
                    # Usage 0 means no button, and so does the value 0 on every real device.
                    if usage and code > 0 and code.bit_length() <= now.size
                ]
            # The last usage stands for all fields that have none.
            elif (usage := usages[min(slot, len(usages) - 1)]) is not None:
                self.fields.append(Field(report_id, offset, now.size, usage))

    def _button_usages(self) -> list[int | None]:
        """Returns the item's usages, with None for those that are not buttons."""
        pages = {page for page, _, names_page in self._usages if not names_page}
        # A page that comes after all of an item's usages applies to them.
        late = self._now.page not in pages
        return [
            usage if (self._now.page if late and not named else page) == _BUTTON_PAGE else None
            for page, usage, named in self._usages
        ]
