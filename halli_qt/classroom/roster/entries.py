"""Picks the cells that name someone, and passes over titles, footers and remarks."""

import re
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from halli_qt.classroom.roster import cells
from halli_qt.classroom.roster.cells import fold, is_caption, is_first_name, likelihood, name_in
from halli_qt.classroom.roster.columns import ListLayout, holds_names
from halli_qt.classroom.roster.details import is_level, level_in, part
from halli_qt.classroom.roster.headings import names_adult, names_child
from halli_qt.classroom.roster.limits import MOST_NAMES, MOST_ROWS, Refusal, RosterError
from halli_qt.classroom.roster.sheet import Row, Sheet

_AND = re.compile(r"(?:^| )(?:and|et|und|&|\+|/) (?![^()]*\))|(?<=[^\W\d_]{3})/(?=[^\W\d_]{3})")
_BETWEEN = re.compile(r"[,;](?![^()]*\))| (?:\d\d?[.)]|[–—•·-]) (?=[^\W\d_])")
_LABELLED = re.compile(r"([^:]{1,60}?)(?: ?:(?!//|\d)|(?<=[a-z] \d) [–—-] )(.*)")
_BARE_NUMBER = re.compile(r"(.+) (\d{1,2})")


class Mention(NamedTuple):
    row: Row
    layout: ListLayout
    column: int
    name: str
    family: str = ""
    age: str = ""  # as written; it may be a date of birth
    section: str = ""
    level: str = ""
    title: str = ""  # the last one above it


def find_entries(sheet: Sheet, layout: ListLayout) -> list[Mention]:
    entries: list[Mention] = []
    title, level, column_levels = "", level_in(sheet.title), dict[int, str]()
    for row in sheet.rows:
        found = list(_in_row(row, layout, len(sheet.rows) == 1))
        for one in found:
            above = column_levels.get(one.column, level) if layout.section is None else ""
            entries.append(one._replace(section=one.section or above, title=title))
        if len(entries) > MOST_ROWS:
            raise RosterError(Refusal.TOO_MANY, row.line)
        filled = {} if found else row.filled()
        text = " ".join(filled.values())
        if len(filled) > 1 and not layout.header and all(map(is_level, filled.values())):
            column_levels = filled
        elif (len(filled) == 1 or (is_caption(text) and not entries)) and not cells.is_footer(text):
            title, level = text, level_in(text) or level
    if layout.blocks and not names_child(layout.heading(layout.names)):
        entries.sort(key=lambda one: one.column)
    return _with_bare_ages(_with_merged_classes(entries, layout))


def _in_row(row: Row, layout: ListLayout, is_only_row: bool) -> Iterator[Mention]:
    first, *more = [cells.tidy(raw) for raw in row.raw if raw.strip()]
    name = row.cell(layout.names)
    if row.line < layout.first_line or (name and name == layout.heading(layout.names)):
        return
    if cells.is_footer(first) and (name == first or not holds_names([name])):
        return
    labelled = _LABELLED.fullmatch(first) if not (more and layout.header) else None
    if labelled and not likelihood(name_in(labelled[1])) and not part(first).age:
        names = [one for cell in (labelled[2], *more) for one in _several(cell)]
        if not names_adult(labelled[1]) and (len(names) > 1 or _are_first_names(names)):
            yield from _loose(row, layout, 0, names, level_in(labelled[1]))
    elif layout.names is None or (is_only_row and not more):
        for column, raw in enumerate(row.raw):
            yield from _loose(row, layout, column, _several(cells.tidy(raw)))
    else:
        for block in (layout, *layout.blocks):
            yield from _in_block(row, block, is_full=len(more) > 1)


def _are_first_names(texts: list[str]) -> bool:
    return bool(texts) and all(" " not in one and is_first_name(one) for one in texts)


def _several(cell: str) -> list[str]:
    """Splits a line such as "Léa, Tom et Zoé", "1. Léa 2. Tom" or "Ana Ben Chloé"."""
    words = _AND.sub(" ", cell).split()
    if len(words) > 2 and 3 * sum(w.isalpha() and is_first_name(w) for w in words) > 2 * len(words):
        return [word.strip(",;.") for word in words[: MOST_NAMES + 1]]
    parts = _BETWEEN.split(cell, maxsplit=MOST_NAMES)
    return [one for several in parts for one in _joined(several.strip().rstrip(".")) if one]


def _joined(cell: str) -> list[str]:
    """Splits "Léa et Tom", but takes no child from the end of "Léa et sa maman"."""
    first, *more = [one.strip() for one in _AND.split(cell) if one.strip()] or [""]
    return [first, *(one for one in more if first[0].islower() or not one[0].islower())]


def _loose(
    row: Row, layout: ListLayout, column: int, texts: list[str], level: str = ""
) -> Iterator[Mention]:
    for name, age, own in (part(name_in(cells.clean(text))) for text in texts):
        if name_in(name) and not (is_level(name) or is_caption(name)):
            yield Mention(row, layout, column, name, age=age, section=own or level)


def _in_block(row: Row, layout: ListLayout, is_full: bool) -> Iterator[Mention]:
    cell, family = name_in(row.cell(layout.names)), name_in(row.cell(layout.family))
    if called := name_in(row.cell(layout.called)):
        cell, family = called, family if layout.first_names_only else cell
    if is_first_name(label := cell.partition(":")[0]) and not part(cell).age:
        cell = label.strip()  # "Léa : absente"
    own = part(cell).name
    # In a full row, one word is not enough: Party and List are family names too.
    suspects = [one for one in (own, family) if " " in one or not (is_full or family)]
    about_marks = len(layout.roles) > 1 and not family and cells.ABOUT_MARKS.fullmatch(fold(own))
    if not likelihood(own) and (is_level(own) or about_marks or any(map(is_caption, suspects))):
        return
    # A register's "Léa, Marie" is one child, and so is "Martin, Léa".
    several = _several(cell) if re.search("[,;]", cell) and not (layout.header or family) else []
    if not _are_first_names(several):
        several = _joined(cell)
    family, family_age, family_level = part(family)
    for name, age, level in map(part, several):
        if name_in(name):
            age = row.cell(layout.age) or age or family_age
            level = row.cell(layout.level) or level or family_level
            section = row.cell(layout.section) or level
            yield Mention(row, layout, layout.names or 0, name, family, age, section, level)


def _with_merged_classes(entries: list[Mention], layout: ListLayout) -> list[Mention]:
    """A class that is written only beside its first child holds for those below."""
    written, last = [one.section for one in entries if one.section], ""
    if layout.section is None or not written or len(set(written)) < len(written):
        return entries
    if len(entries) - len(written) < 2 and layout.section > entries[0].column:
        return entries
    return [one._replace(section=(last := one.section or last)) for one in entries]


def _with_bare_ages(entries: list[Mention]) -> list[Mention]:
    """The number is an age in "Léa 5, Tom 6", and part of the name in "Player 1, Player 2"."""
    matches = [_BARE_NUMBER.fullmatch(entry.name) for entry in entries]
    stems = Counter(fold(m[1] if m else one.name) for one, m in zip(entries, matches, strict=True))
    usual = 2 * len({found[1] for found in matches if found}) > len(entries)
    return [
        entry._replace(name=found[1], age=found[2])
        if found and not entry.age and (usual or stems[fold(found[1])] == 1 == likelihood(found[1]))
        else entry
        for entry, found in zip(entries, matches, strict=True)
    ]
