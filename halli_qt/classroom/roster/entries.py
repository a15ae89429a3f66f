"""Picks the cells that name someone, and leaves out titles, footers and remarks."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from halli_qt.classroom.roster import ages
from halli_qt.classroom.roster.cells import clean, is_caption, is_footer, name_in
from halli_qt.classroom.roster.first_names import is_first_name, likelihood
from halli_qt.classroom.roster.headings import NAME_ROLES, role_of
from halli_qt.classroom.roster.layout import Layout, is_header
from halli_qt.classroom.roster.limits import MOST_ROWS, Refusal, RosterError
from halli_qt.classroom.roster.sheet import Row

_LONGEST_TITLE = 3  # lines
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


def find_entries(rows: list[Row], layout: Layout) -> tuple[list[Entry], list[str]]:
    """Those who are named, and the lines that were taken for something else."""
    if layout.header:
        rows = [row for row in rows if row.line > layout.header.line]
    margins = _margins(rows, has_header=layout.header is not None)
    entries: list[Entry] = []
    left_out = []
    for row in rows:
        found = [] if row.line in margins else list(_entries_in(row, layout, len(rows) == 1))
        entries += found
        if not found and (text := " ".join(filter(name_in, row.filled().values()))):
            left_out.append(text)
    return _with_bare_ages(entries), left_out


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
    if not name or (role_of(name) in NAME_ROLES and is_header(row)):
        return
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
    if len(row.raw) > MOST_ROWS:
        raise RosterError(Refusal.TOO_MANY, row.line)
    cells = [part for raw in row.raw for part in _AND.split(f" {clean(raw)}")]
    if len(row.raw) == 1 and _runs_on(cells[0]):
        cells[:1] = cells[0].split()
    for cell in cells:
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


def _margins(rows: list[Row], has_header: bool) -> set[int]:
    """The lines of a title or a footer that only its place and shape give away."""
    if len(rows) < 3:
        return set()
    middle = rows[len(rows) // 2]
    lines = _margin(rows[::-1], middle, needs_gap=True)
    return lines if has_header else lines | _margin(rows, middle, needs_gap=False)


def _margin(rows: list[Row], usual: Row, needs_gap: bool) -> set[int]:
    """`rows` run from the edge inwards."""
    usual_cells = list(usual.filled().values())
    numbered = usual_cells and usual_cells[0][0].isdigit()
    lines: set[int] = set()
    for number, row in enumerate(rows[: min(_LONGEST_TITLE, len(rows) // 2)]):
        cells = list(row.filled().values())
        if len(cells) != 1 or (numbered and cells[0][0].isdigit()):
            break
        words = cells[0].split()
        if not is_caption(cells[0]) and (likelihood(words[0]) or is_first_name(words[-1])):
            break
        following = rows[number + 1 : number + 3]
        gaps = [
            abs(b.line - a.line) > 1 for a, b in zip([row, *following], following, strict=False)
        ]
        set_apart = gaps[0] and not all(gaps[1:] or [False])
        unlike = len(usual_cells) > 1 or len(words) > len(" ".join(usual_cells).split())
        alone = not needs_gap and (numbered or len(usual_cells) > 1)
        if (len(words) > 1 or numbered) and ((set_apart and unlike) or alone):
            lines |= {one.line for one in rows[: number + 1]}
    return lines
