"""Makes a roster of a sheet: the names to show, the ages, and what is in doubt."""

from collections import Counter
from dataclasses import dataclass
from datetime import date
from enum import Enum, auto
from typing import NamedTuple

from halli_qt.classroom.roster import ages
from halli_qt.classroom.roster.entries import Entry, find_entries
from halli_qt.classroom.roster.layout import Layout, find_layout
from halli_qt.classroom.roster.limits import MOST_NAMES, Refusal, RosterError
from halli_qt.classroom.roster.names import (
    Name,
    Order,
    first_of,
    guess_order,
    shown_names,
    split_name,
)
from halli_qt.classroom.roster.sheet import Sheet


class Doubt(Enum):
    COLUMNS = auto()  # which holds the first names
    ORDER = auto()  # which word of a whole name is the first name
    MARGIN = auto()  # whether a first or last line is a name
    TWICE = auto()  # one child listed twice, or two of one name


class Person(NamedTuple):
    name: Name
    age: int | None


@dataclass(frozen=True, slots=True)
class Roster:
    sheet: Sheet
    layout: Layout
    people: list[Person]
    order: Order | None  # None where no cell holds a whole name
    sections: list[str]
    left_out: list[str]
    doubts: dict[Doubt, int]  # each with the line that it is about

    @property
    def names(self) -> list[str]:
        return shown_names([person.name for person in self.people])


def read_sheets(sheets: list[Sheet]) -> list[Roster]:
    """Those that name someone, the likeliest first."""
    rosters = [roster for sheet in sheets if (roster := read_sheet(sheet)).people]
    if not rosters:
        lines = [row.line for sheet in sheets for row in sheet.rows[-1:]]
        raise RosterError(Refusal.NO_NAMES, lines[0] if lines else 1)
    return sorted(rosters, key=lambda roster: roster.layout.header is None)


def read_sheet(
    sheet: Sheet,
    layout: Layout | None = None,
    order: Order | None = None,
    section: str | None = None,
    today: date | None = None,
) -> Roster:
    """Guesses whatever the caller has not settled."""
    layout, today = layout or find_layout(sheet.rows), today or date.today()
    entries, left_out, unsure_line = find_entries(sheet.rows, layout)
    sections = list(dict.fromkeys(entry.section for entry in entries if entry.section))
    entries = _once_each([entry for entry in entries if section in (None, entry.section)])
    if len(entries) > MOST_NAMES:
        raise RosterError(Refusal.TOO_MANY, entries[MOST_NAMES].line)
    doubts = {Doubt.COLUMNS: entries[0].line} if entries and not layout.sure else {}
    doubts |= {Doubt.MARGIN: unsure_line} if unsure_line else {}

    spaced = [entry for entry in entries if " " in entry.name or "," in entry.name]
    if layout.first_names_only or not spaced:
        order, names = None, [Name(first_of(entry.name), entry.family) for entry in entries]
    else:
        if order is None:
            order, sure = guess_order([entry.name for entry in entries], layout.order)
            doubts |= {} if sure else {Doubt.ORDER: spaced[0].line}
        mostly_first_names = 2 * len(spaced) < len(entries)
        starts = Counter(entry.name.partition(" ")[0] for entry in spaced)
        names = [
            split_name(name, order, mostly_first_names and starts[name.partition(" ")[0]] < 2)
            for name in (entry.name for entry in entries)
        ]

    seen = set()
    for entry, name in zip(entries, names, strict=True):
        if name in seen:
            doubts.setdefault(Doubt.TWICE, entry.line)
        seen.add(name)
    month_first = ages.month_comes_first(entry.age for entry in entries)
    years = [_age(entry.age, month_first, today) for entry in entries]
    people = list(map(Person, names, years))
    return Roster(sheet, layout, people, order, sections, left_out, doubts)


def _once_each(entries: list[Entry]) -> list[Entry]:
    """One whole name with one date of birth is one child, listed once for each parent."""
    kept: dict[object, Entry] = {}
    for number, entry in enumerate(entries):
        identified = (entry.family or " " in entry.name) and ages.is_date(entry.age)
        kept.setdefault((entry.name, entry.family, entry.age) if identified else number, entry)
    return list(kept.values())


def _age(cell: str, month_first: bool, today: date) -> int | None:
    born = ages.birth_date(cell, month_first, today)
    return ages.age_on(today, born) if born else ages.stated_age(cell)
