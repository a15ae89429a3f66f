"""Finds which column holds what: from the headings, or else from the cells."""

import re
from dataclasses import dataclass
from statistics import fmean

from halli_qt.classroom.roster import ages
from halli_qt.classroom.roster.cells import fold, is_caption, is_footer, name_in
from halli_qt.classroom.roster.first_names import is_first_name, likelihood
from halli_qt.classroom.roster.headings import NAME_ROLES, Role, role_of
from halli_qt.classroom.roster.names import Order
from halli_qt.classroom.roster.sheet import Row, filled_rows

_HEADER_WITHIN = 40
_SAMPLE_ROWS = 100
_CATEGORY = re.compile(
    r"[a-z]|mme|mlle|mrs?|ms|[pmg]s|tps|cp|oui|non|yes|no|ja|nein|fille|garcon|girl|boy|(?:fe)?male"
    r"|masculin|feminin|junge|madchen|mannlich|weiblich|absente?|presente?|eleve|student|pupil"
)


@dataclass(frozen=True, slots=True)
class Layout:
    """Columns count from 0."""

    names: int | None  # None where every cell is a name
    family: int | None = None
    called: int | None = None  # replaces the first name where it is filled
    age: int | None = None  # ages or dates of birth
    section: int | None = None  # the class, in a whole school's list
    first_names_only: bool = False  # so that nothing in `names` is a family name
    order: Order | None = None  # as the heading has it
    header: Row | None = None
    sure: bool = True


def find_layout(rows: list[Row]) -> Layout:
    header = max(rows[:_HEADER_WITHIN], key=_header_score, default=None)
    if header and _header_score(header):
        below = [row for row in rows if row.line > header.line]
        return _from_headings(header, columns_of(below))
    return _from_cells(rows)


def stacked(rows: list[Row]) -> list[Row]:
    """A list printed in two or three blocks side by side, as one."""
    header = max(rows[:_HEADER_WITHIN], key=_header_score, default=None)
    if header is None or not _header_score(header):
        return rows
    cells = header.filled()
    texts = list(cells.values())
    starts = [column for column, text in cells.items() if text == texts[0]]
    if len(starts) < 2 or texts != texts[: len(texts) // len(starts)] * len(starts):
        return rows
    below, width = [row for row in rows if row.line > header.line], starts[1] - starts[0]
    blocks = (Row(row.line, row.raw[at : at + width]) for at in starts for row in below)
    return [Row(header.line, header.raw[starts[0] : starts[1]]), *filled_rows(blocks)]


def is_header(row: Row) -> bool:
    return _header_score(row) > 0


def columns_of(rows: list[Row]) -> dict[int, list[str]]:
    """A sample of each column's filled cells, without titles and footers."""
    columns: dict[int, list[str]] = {}
    for row in rows[:_SAMPLE_ROWS]:
        cells = row.filled()
        first = next(iter(cells.values()), "")
        if not (is_footer(first) or (len(cells) == 1 and is_caption(first))):
            for column, cell in cells.items():
                columns.setdefault(column, []).append(cell)
    return dict(sorted(columns.items()))


def _header_score(row: Row) -> int:
    cells = list(row.filled().values())
    roles = [role_of(cell) for cell in cells]
    if NAME_ROLES.isdisjoint(roles):
        return 0
    unknown = [cell for cell, role in zip(cells, roles, strict=True) if role is None]
    if set(roles) <= {Role.PERSON, None} and any(map(is_first_name, unknown)):
        return 0  # "Léa; Martin; Pupil", or a child whose family name is Kind
    return sum(1 if role is Role.PERSON else 2 for role in set(roles) - {None})


def _from_headings(header: Row, columns: dict[int, list[str]]) -> Layout:
    at: dict[Role | None, int] = {}
    for column, cell in header.filled().items():
        if column in columns:
            at.setdefault(role_of(cell), column)  # a later "Name" is a parent's

    def first(*roles: Role) -> int | None:
        return next((at[role] for role in roles if role in at), None)

    age, section = first(Role.AGE, Role.BIRTH), first(Role.CLASS)
    given = first(Role.GIVEN, Role.CALLED)
    family = first(Role.FAMILY, Role.NAME, Role.USUAL_FAMILY)
    if given is None and Role.FAMILY in at:
        given = first(Role.NAME)
    if given is not None:
        return Layout(given, family, first(Role.CALLED), age, section, True, header=header)
    whole = first(Role.GIVEN_FAMILY, Role.FAMILY_GIVEN, Role.NAME, Role.PERSON, Role.FAMILY)
    candidates = _name_columns(columns)
    unheaded = [column for column in candidates if not header.cell(column)]
    if whole is None or not any(map(name_in, columns[whole])):
        whole = next(iter(unheaded), next(iter(columns), 0))  # the heading stands over the numbers
    order = {Role.GIVEN_FAMILY: Order.GIVEN_FIRST, Role.FAMILY_GIVEN: Order.FAMILY_FIRST}.get(
        role_of(header.cell(whole)) or Role.OTHER
    )
    if whole + 1 in unheaded and whole in candidates:  # one heading over "Martin, Léa"
        given, family, sure = _tell_apart(whole, whole + 1, columns, order or Order.FAMILY_FIRST)
        return Layout(given, family, None, age, section, True, header=header, sure=sure)
    sure = whole != at.get(Role.FAMILY)
    return Layout(whole, age=age, section=section, order=order, header=header, sure=sure)


def _from_cells(rows: list[Row]) -> Layout:
    header = _unknown_header(rows)
    columns = columns_of([row for row in rows if header is None or row.line > header.line])
    candidates = _name_columns(columns)
    if not candidates:
        named = [column for column, cells in columns.items() if any(map(name_in, cells))]
        if len(rows) == 1 and len(named) > 1:
            return Layout(None)
        return Layout(named[0] if named else 0, header=header, sure=len(named) <= 1)
    if _is_plain_list(columns, candidates):
        return Layout(None, sure=len(rows) == 1)
    age = next((c for c in columns if c > candidates[0] and _holds_ages(columns[c])), None)
    best = max(candidates[:3], key=lambda column: _given_score(columns[column]))
    beside = [column for column in (best - 1, best + 1) if column in candidates]
    if _holds_whole_names(columns[candidates[0]]) and not (beside and _is_given(columns[best])):
        return Layout(candidates[0], age=age, header=header)
    if not beside:
        return Layout(best, age=age, header=header, sure=len(candidates) == 1)
    left, right = sorted((best, beside[0]))
    given, family, sure = _tell_apart(left, right, columns, None)
    return Layout(given, family, age=age, first_names_only=True, header=header, sure=sure)


def _unknown_header(rows: list[Row]) -> Row | None:
    """A first row of words that stands over a column of numbers, or that names other columns."""
    wide = [row for row in rows[:_HEADER_WITHIN] if len(row.filled()) > 1]
    if len(wide) < 2 or any(map(is_first_name, (top := wide[0].filled()).values())):
        return None
    numeric = [
        column
        for column, cells in columns_of(wide[1:]).items()
        if all(cell[0].isdigit() and not name_in(cell) for cell in cells)
    ]
    over_numbers = any(top.get(column, "").isalpha() for column in numeric)
    named = any(len(cell) > 2 and role_of(cell) in (Role.AGE, Role.BIRTH) for cell in top.values())
    return wide[0] if over_numbers or named else None


def _name_columns(columns: dict[int, list[str]]) -> list[int]:
    fullest = max(map(len, columns.values()), default=0)

    def holds_names(cells: list[str]) -> bool:
        names = [name for cell in cells if (name := name_in(cell)) and not ages.stated_age(cell)]
        names = [n for n in names if not (re.search(r"\d", n) or _CATEGORY.fullmatch(fold(n)))]
        return 2 * len(names) > len(cells) and 3 * len(cells) > fullest

    return [column for column, cells in columns.items() if holds_names(cells)]


def _is_plain_list(columns: dict[int, list[str]], candidates: list[int]) -> bool:
    """As in "Ana, Ben, Chloé", on one line or several."""
    if len(candidates) < 2 or 3 * len(candidates) <= 2 * len(columns):
        return False
    if all(len(cells) == 1 for cells in columns.values()):
        one, two = (columns[column][0] for column in candidates[:2])
        alike = one.isupper() == two.isupper() and is_first_name(one) == is_first_name(two)
        return len(candidates) > 2 or alike
    return all(_is_given(columns[column]) for column in candidates)


def _is_given(cells: list[str]) -> bool:
    return fmean(is_first_name(name_in(cell)) for cell in cells) > 0.5 > _capitals(cells)


def _holds_whole_names(cells: list[str]) -> bool:
    names = [name_in(cell) for cell in cells]
    return fmean(" " in name for name in names) > 0.7 and _capitals(names) < 1


def _holds_ages(cells: list[str]) -> bool:
    counting = cells == [str(number) for number in range(1, len(cells) + 1)]
    known = [cell for cell in cells if ages.stated_age(cell) or ages.is_date(cell)]
    return not counting and 2 * len(known) > len(cells)


def _capitals(cells: list[str]) -> float:
    return fmean(cell.isupper() for cell in cells)


def _given_score(cells: list[str]) -> float:
    return fmean(likelihood(name_in(cell)) for cell in cells) - _capitals(cells)


def _tell_apart(
    left: int, right: int, columns: dict[int, list[str]], hint: Order | None
) -> tuple[int, int, bool]:
    """The first names' column, the family names', and whether that is sure."""
    lead = _given_score(columns[left]) - _given_score(columns[right])
    sure = abs(lead) >= 0.25
    given_first = lead > 0 if sure or (lead and not hint) else hint is not Order.FAMILY_FIRST
    return (left, right, sure) if given_first else (right, left, sure)
