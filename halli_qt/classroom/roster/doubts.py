"""Checks a reading against its sheet, however it was guessed, and says what it could not tell.

Does anything that was left look as much like the children's names as what was taken? And does all
that was taken look like names of one kind?
"""

import re
from collections.abc import Callable, Iterator
from enum import Enum, auto
from itertools import pairwise, product
from statistics import fmean, median_low, mode
from typing import NamedTuple

from halli_qt.classroom.roster.cells import fold, is_caption, is_first_name
from halli_qt.classroom.roster.columns import ListLayout, columns_of, given_score, holds_names
from halli_qt.classroom.roster.details import first_name_share
from halli_qt.classroom.roster.entries import Mention
from halli_qt.classroom.roster.headings import GIVES_NAMES, Role, names_child, role_of
from halli_qt.classroom.roster.sheet import Row

_CLEAR_LEAD = 0.25  # in the share of known first names
_NAMING = re.compile(r"nom|name|\b(?:appel|call|known|genannt|hei[sß]|child|enfant|kind)")
_ODD = re.compile(r"^(?:mme|mrs?|miss|frau|herr|[ée]quipe|team|table|tisch)\b", re.I)
_NO_WORD = re.compile(r"[\d ]")
_GARBLED = re.compile(r"[^\w .,'’-]|Ã")


class Cause(Enum):
    OTHER_NAMES = auto()  # other cells could as well be the children's names
    NOT_A_NAME = auto()  # something that was taken is unlike the other names
    ORDER = auto()  # which word of a whole name is the first name
    STATUS = auto()  # whether a cell means that someone is no pupil
    TWICE = auto()  # one child listed twice, or two of one name


class Doubt(NamedTuple):
    cause: Cause
    line: int
    text: str  # the cell that it is about


def check(rows: list[Row], layout: ListLayout, entries: list[Mention]) -> Iterator[Doubt]:
    if layout.pointed:
        return
    body = [row for row in rows if row.line >= layout.first_line]
    named = {one.row.line for one in entries}
    taken = {word for one in entries for word in fold(f"{one.name} {one.family}").split()}
    explained = layout.in_use | {column for column, role in layout.roles.items() if role}
    for row in rows[:60] if layout.names is not None else ():
        skipped = explained if row.line in named else layout.recognised
        for n, cell in row.filled().items():
            is_read = n in skipped or taken.issuperset(fold(cell).split()[:1])
            if not is_read and first_name_share([cell]) and not is_caption(cell):
                yield Doubt(Cause.OTHER_NAMES, row.line, cell)
    if entries:
        for text in _other_columns(body, layout, taken):
            yield Doubt(Cause.OTHER_NAMES, entries[0].row.line, text)
        for row, text in (*_odd_names(entries, layout), *_odd_steps(body, layout)):
            yield Doubt(Cause.NOT_A_NAME, row.line, text)


def _other_columns(rows: list[Row], layout: ListLayout, taken: set[str]) -> Iterator[str]:
    """Yields the heading or the first cell of each column that could be the children's names."""
    columns, heading = columns_of(rows), layout.heading(layout.names)
    if layout.names is None and len({len(one) for one in columns.values()} - {1}) == 1:
        yield from (cells[0] for cells in list(columns.values())[1:] if len(cells) == len(rows))
    if layout.names not in columns:
        return
    own, is_headed = given_score(columns[layout.names]), role_of(heading) is Role.GIVEN
    for column, cells in columns.items():
        title, role = layout.heading(column), layout.roles.get(column)
        if column == layout.names or column in layout.recognised or not holds_names(cells):
            continue
        if any(column == block.names for block in layout.blocks):
            is_rival = not names_child(heading)
        elif column in layout.in_use:
            is_close = own - given_score(cells) < _CLEAR_LEAD and role is not Role.FAMILY
            is_rival = column == layout.family and is_close and not is_headed
        elif role is None:
            is_rival = bool(_NAMING.search(fold(title))) or first_name_share(cells) >= _CLEAR_LEAD
            is_rival |= not is_headed and own < _CLEAR_LEAD
        else:
            is_rival = role in GIVES_NAMES and not taken.issuperset(fold(" ".join(cells)).split())
            is_rival &= names_child(title) or not (is_headed and names_child(heading))
        if is_rival:
            yield cells[0]


def _odd_names(entries: list[Mention], layout: ListLayout) -> Iterator[tuple[Row, str]]:
    """Yields the headings that were taken for names, and unknown names of an unusual shape."""
    shapes = [(e.row.is_lone, e.name.islower(), e.row.cell(0)[:1].isdigit()) for e in entries]
    usual, words = mode(shapes[::-1]), median_low(len(one.name.split()) for one in entries)
    gaps = [later.row.line - earlier.row.line for earlier, later in pairwise(entries)] or [0]
    is_headed, step = role_of(layout.heading(layout.names)) in GIVES_NAMES, max(1, median_low(gaps))
    if not is_headed and len(entries) > 3 and not first_name_share([e.name for e in entries]):
        yield entries[0].row, entries[0].name  # nothing shows that any of these is a first name
    for number, (row, _, _, name, family, *_) in enumerate(entries):
        at_edge = number in (0, len(entries) - 1)
        is_odd = len(name.split()) > words + (is_headed or not at_edge) or bool(_ODD.search(name))
        is_odd |= shapes[number] != usual or (at_edge and gaps[min(number, len(gaps) - 1)] > step)
        is_odd |= number == 0 and not is_headed and any(gaps) and not row.is_lone  # a heading?
        roles = {role_of(name), role_of(family)} - {None, Role.PERSON, Role.ADULT}
        is_heading = roles or (number == 0 and role_of(name))
        if is_heading or _GARBLED.search(name) or (is_odd and not first_name_share([name])):
            yield row, name


def _odd_steps(rows: list[Row], layout: ListLayout) -> Iterator[tuple[Row, str]]:
    """Finds a kind of cell that comes back at even steps, as in a table pasted one cell a line."""
    rows = [row for row in rows[:100] if not is_caption(row.cell(layout.names))]
    cells = [row.cell(layout.names) for row in rows] if all(one.is_lone for one in rows) else []
    kinds: list[Callable[[str], object]] = [is_first_name, str.isupper, _NO_WORD.search]
    for kind, step in product(kinds, range(2, 9)):
        found = [bool(kind(cell)) for cell in cells]
        shares = [fmean(found[n::step]) for n in range(step) if len(cells) >= 2 * step]
        only_there = sum(map(bool, shares)) == 1 and max(shares) >= 0.5 and sum(found) > 1
        if only_there or (kind is not is_first_name and set(shares) >= {0, 1}):
            number = shares.index(0 if kind is is_first_name else max(shares))
            yield rows[number], cells[number]
