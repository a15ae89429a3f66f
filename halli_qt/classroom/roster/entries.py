"""Picks the cells that name someone, and leaves out titles, footers and remarks."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from halli_qt.classroom.roster import ages
from halli_qt.classroom.roster.cells import clean, is_caption, is_footer, name_in
from halli_qt.classroom.roster.first_names import is_first_name, likelihood
from halli_qt.classroom.roster.headings import NAME_ROLES, role_of
from halli_qt.classroom.roster.layout import Layout, is_header
from halli_qt.classroom.roster.limits import MOST_NAMES, MOST_ROWS, Refusal, RosterError
from halli_qt.classroom.roster.margins import find_margins
from halli_qt.classroom.roster.sheet import Row

_AND = re.compile(r" (?:and|et|und|&) ")
_TRAILING_AGE = re.compile(
    rf"(?: ?[,:(–-] ?| (?=\d+ ?{ages.UNIT}))(\d{{1,2}}) ?{ages.UNIT}?\)?$"
    r"| (\d\d?[./]\d\d?[./]\d+)$",
    re.IGNORECASE,
)
_BARE_NUMBER = re.compile(r"(.+) (\d{1,2})")
_REMARK = re.compile(r" \(.*\)$")


class Entry(NamedTuple):
    line: int
    name: str
    family: str = ""
    age: str = ""  # as written; it may be a date of birth
    section: str = ""


class Findings(NamedTuple):
    entries: list[Entry]
    left_out: list[str]  # the lines that were taken for something else
    unsure_line: int | None


def find_entries(rows: list[Row], layout: Layout) -> Findings:
    if layout.header:
        rows = [row for row in rows if row.line > layout.header.line]
    margins = find_margins(rows, has_header=layout.header is not None)
    entries: list[Entry] = []
    left_out = []
    for row in rows:
        found = [] if row.line in margins.lines else list(_entries_in(row, layout, len(rows) == 1))
        entries += found
        if len(entries) > MOST_ROWS:
            raise RosterError(Refusal.TOO_MANY, row.line)
        if not found and (text := " ".join(filter(name_in, row.filled().values()))):
            left_out.append(text)
    return Findings(_with_bare_ages(entries), left_out, margins.unsure_line)


def _entries_in(row: Row, layout: Layout, only_row: bool) -> Iterator[Entry]:
    if is_footer(clean(next((raw for raw in row.raw if raw.strip()), ""))):
        return
    if layout.names is None or (only_row and _runs_on(row.cell(layout.names))):
        yield from _every_cell(row)
        return
    name = name_in(row.cell(layout.called)) or name_in(row.cell(layout.names))
    family = name_in(row.cell(layout.family))
    if not name and layout.first_names_only:
        name, family = family, ""
    if not name or (not name[-1].isdigit() and role_of(name) in NAME_ROLES and is_header(row)):
        return  # a heading may come again on each page
    if _is_title(row, name, family):
        return
    name, age = _without_age(name)
    yield Entry(row.line, name, family, row.cell(layout.age) or age, row.cell(layout.section))


def _is_title(row: Row, name: str, family: str) -> bool:
    """In a full row, one word is not enough: Party and List are family names too."""
    if not family and len(row.filled()) <= 2:
        return is_caption(name)
    return not likelihood(name) and any(" " in one and is_caption(one) for one in (name, family))


def _runs_on(cell: str) -> bool:
    """As in "Ana Ben Chloé" or "Ana and Ben"."""
    words = cell.split()
    known = sum(map(is_first_name, words)) + len(_AND.findall(cell))
    return len(words) > 2 and 3 * known > 2 * len(words)


def _every_cell(row: Row) -> Iterator[Entry]:
    raws = [raw for raw in row.raw if raw]
    if len(raws) == 1 and _runs_on(clean(raws[0])):
        raws = _AND.sub(" ", raws[0]).split()[: MOST_NAMES + 1]
    for cell in (part for raw in raws for part in _AND.split(f" {clean(raw)}")):
        name = name_in(cell.rpartition(": ")[2].strip())
        if name and not is_caption(name):
            name, age = _without_age(name)
            yield Entry(row.line, name, age=age)


def _without_age(name: str) -> tuple[str, str]:
    found = _TRAILING_AGE.search(name)
    if found and found.start():
        return name[: found.start()].strip(" ,"), found[1] or found[2]
    return _REMARK.sub("", name), ""


def _with_bare_ages(entries: list[Entry]) -> list[Entry]:
    """The number is an age in "Léa 5, Tom 6", and part of the name in "Player 1, Player 2"."""
    matches = [_BARE_NUMBER.fullmatch(entry.name) for entry in entries]
    if 2 * len({found[1] for found in matches if found}) <= len(entries):
        return entries
    return [
        entry._replace(name=found[1], age=found[2]) if found and not entry.age else entry
        for entry, found in zip(entries, matches, strict=True)
    ]
