"""Finds who is in a list but is not one more child: adults, those who have left, and repeats."""

import re
from collections.abc import Iterator
from datetime import date
from statistics import mode

from halli_qt.classroom.levels import names_a_level
from halli_qt.classroom.roster.cells import fold
from halli_qt.classroom.roster.columns import ListLayout
from halli_qt.classroom.roster.details import date_in, month_comes_first
from halli_qt.classroom.roster.entries import Mention
from halli_qt.classroom.roster.headings import Role, names_adult, names_child, role_of
from halli_qt.classroom.roster.left_out import Omission

_ENROLLED = (
    r"(?:currently |actuellement )?(?:enrol+ed|registered|on roll|acti(?:ve|f)|current|inscrite?"
    r"|scolarisee?|angemeldet|eingesch\w+|aktiv)(?: e)?"
)
_GONE = re.compile(
    rf"(?:not|non|nicht|no longer|nicht mehr|pas|plus|un|in|de?s?) ?{_ENROLLED}|(?:tobe)?deleted"
    r"|withdrawn|left|leaver|transferred(?: out)?|dropped|graduated|archived?e?|abg[ae]\w+|off roll"
    r"|(?:a |est )?(?:radie|sorti|parti|demenage)e?(?: e)?|ausgetreten|ausgeschult|entlassen"
    r"|ehemalig\w*|former|(?:um|weg|ver)(?:ge)?zogen|(?:has )?moved(?: away)?"
)
_ADULTS = re.compile(
    r"(?:les |the |die )?(?:enseignante?s|professeure?s|adultes|parents|personnel|accompagnateurs"
    r"|teachers|staff|adults|lehrer(?:innen)?|lehrkrafte|eltern|erwachsene)"
)
_YES = {"yes", "y", "oui", "o", "ja", "j", "true", "vrai", "wahr", "1", "x"}
_NO = {"no", "n", "non", "nein", "false", "faux", "falsch", "0", ""}
_MAY_TELL, _MOST_STATUSES = (None, Role.STATUS, Role.ENROLLED, Role.EXIT), 12
Finding = tuple[int, Omission | None, str]


def not_pupils(entries: list[Mention], layout: ListLayout, today: date) -> Iterator[Finding]:
    """Yields an entry's place, why it is no pupil or None if that is unclear, and its cell."""
    for number, one in enumerate(entries):
        if _ADULTS.fullmatch(fold(one.title)):
            yield number, Omission.ADULT, one.title
    # In a list of parents with a block for each child, "Role" is about the parent.
    for column in () if layout.blocks else sorted(set(layout.roles or range(20)) - {layout.names}):
        role = layout.roles.get(column)
        role = None if column == layout.section or role in (Role.LEVEL, Role.OTHER) else role
        sample = {one.row.cell(column) for one in entries[:60]}
        if role in _MAY_TELL and (role or len(sample) <= _MOST_STATUSES):
            cells = [one.row.cell(column) for one in entries]
            yield from ((n, reason, cells[n]) for n, reason in _by_status(cells, role, today))
        elif role is Role.ADULT and set(map(fold, sample)) <= _YES | _NO:  # as under "Is teacher"
            ticked = [n for n, one in enumerate(entries) if fold(one.row.cell(column)) in _YES]
            if 2 * len(ticked) < len(entries):
                yield from ((n, None, layout.heading(column)) for n in ticked)


def _by_status(
    cells: list[str], role: Role | None, today: date
) -> Iterator[tuple[int, Omission | None]]:
    words = list(map(fold, cells))
    if role is Role.EXIT:
        month_first = month_comes_first(cells)
        days = [date_in(cell, month_first) or date.max for cell in cells]
        end = min(today, max(days))  # last year's list is meant as it is
        gone = (n for n, day in enumerate(days) if date(1971, 1, 1) < day < end or words[n] in _YES)
        yield from ((number, Omission.GONE) for number in gone)
        return
    pupils = {one for one in set(words) if role_of(one) is Role.PERSON}
    here = {one for one in set(words) if re.fullmatch(_ENROLLED, one) or (role and one in _YES)}
    usual, has_levels = mode(words), 2 * sum(map(names_a_level, cells)) >= len(cells)
    for number, word in enumerate(words):
        if word in pupils or word in here or not (word or role is Role.ENROLLED):
            continue
        if names_adult(word) and (pupils or role or has_levels):
            yield number, Omission.ADULT
        elif role and (_GONE.fullmatch(word) or (word in _NO and here)):
            yield number, Omission.GONE
        elif pupils or here or _GONE.fullmatch(word) or (role and word != usual):
            # Where others are pupils or enrolled, a caretaker or an applicant is probably not.
            if pupils and not names_child(word):
                yield number, Omission.ADULT
            yield number, None


def repeats(entries: dict[int, Mention]) -> list[int]:
    """Exports give a row to each parent, group or visit. Two children can share a whole name too,
    so it takes a sign that they are one, and none that they are two."""
    seen: dict[tuple[str, str], list[Mention]] = {}
    found = []
    for number, entry in entries.items():
        earlier = seen.setdefault((fold(entry.name), fold(entry.family)), [])
        if any(_is_one_child(entry, one) for one in earlier[:20]):
            found.append(number)
        else:
            earlier.append(entry)
    return found


def _is_one_child(one: Mention, other: Mention) -> bool:
    ids = [_identity(entry) for entry in (one, other)]
    if all(ids):
        return ids[0] == ids[1]
    if not (one.family or " " in one.name) or (one.age and other.age and one.age != other.age):
        return False
    if date_in(one.age):
        return True
    sections = {one.section, other.section}
    if len(sections) > 1 and all(map(names_a_level, sections)):
        return False
    words = [[c for c in entry.row.filled().values() if not c.isdigit()] for entry in (one, other)]
    return words[0] != words[1] or one.title != other.title


def _identity(entry: Mention) -> str:
    """In a list with a row for each parent, an e-mail address is the parent's."""
    roles = entry.layout.roles
    cells = [entry.row.cell(column) for column, role in roles.items() if role is Role.IDENTITY]
    per_parent = entry.layout.blocks or Role.ADULT in roles.values()
    return next((cell for cell in cells if cell and not (per_parent and "@" in cell)), "")
