"""Guesses which column holds what, from the headings or else from the cells."""

import re
from collections import Counter
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import chain
from statistics import fmean

from halli_qt.classroom.levels import names_a_level
from halli_qt.classroom.roster.cells import fold, is_caption, is_footer, likelihood, name_in
from halli_qt.classroom.roster.details import date_in, first_name_share, is_level, part, stated_age
from halli_qt.classroom.roster.headings import GIVES_NAMES, NAME_ROLES, Role, names_child, role_of
from halli_qt.classroom.roster.sheet import Row

Columns = dict[int, list[str]]
_HEADER_WITHIN, _SAMPLE_ROWS = 40, 60
_CATEGORY = re.compile(
    r".*\d.*|[a-z]|mme|mlle|mrs?|ms|oui|non|yes|no|ja|nein|fille|garcon|girl|boy|(?:fe)?male"
    r"|masculin|feminin|junge|madchen|mannlich|weiblich|absente?|presente?|eleve|student|pupil"
)


@dataclass(frozen=True)
class ListLayout:
    names: int | None  # None where every cell is a name
    family: int | None = None  # without it, `names` may hold whole names
    called: int | None = None  # replaces the first name where it is filled
    age: int | None = None  # ages or dates of birth
    section: int | None = None  # the class
    level: int | None = None  # a class may mix levels, or be called "Butterflies"
    header: Row | None = None
    first_line: int = 0  # all above it is titles and headings
    blocks: tuple["ListLayout", ...] = ()  # the same headings again, further right
    pointed: bool = False  # whether the teacher has shown where the names are

    @cached_property
    def roles(self) -> dict[int, Role | None]:
        cells = self.header.filled() if self.header else {}
        return {column: role_of(cell) for column, cell in cells.items()}

    def heading(self, column: int | None) -> str:
        return self.header.cell(column) if self.header else ""

    @cached_property
    def first_names_only(self) -> bool:
        role = role_of(self.heading(self.names))
        return self.family is not None or role in (Role.GIVEN, Role.CALLED)

    @cached_property
    def in_use(self) -> set[int]:
        own = (self.names, self.family, self.called, self.age, self.section, self.level)
        return {n for n in own if n is not None}.union(*(one.in_use for one in self.blocks))

    @cached_property
    def recognised(self) -> set[int]:
        """The headings of these columns say that they hold no further child's name."""
        known = {n for n, role in self.roles.items() if role and role not in NAME_ROLES}
        return set() if self.names is None else known - {self.names}


def find_layout(rows: list[Row], names: int | None = None, first_line: int = 0) -> ListLayout:
    """The teacher may have pointed at the column of `names`, and at their `first_line`."""
    top = [row for row in rows[:_HEADER_WITHIN] if not first_line or row.line < first_line]
    pointed = names is not None
    header = _header(top) or (top[-1] if pointed and top and not top[-1].is_lone else None)
    first_line = first_line or (header.line + 1 if header else 0)
    columns = columns_of([row for row in rows if row.line >= first_line])
    layout = ListLayout(None, header=header, first_line=first_line, pointed=pointed)

    def headed(*roles: Role | None) -> list[int]:
        """The child's own columns come first, and then the roles in the order given."""
        found = [n for role in roles for n in columns if layout.roles.get(n) is role]
        return sorted((n for n in found if n != names), key=lambda n: not names_child(title(n)))

    title, fullest = layout.heading, max(map(len, columns.values()), default=0)
    likely = [n for n in headed(None) if holds_names(columns[n]) and 3 * len(columns[n]) > fullest]
    named = [n for n in headed(*GIVES_NAMES) if any(map(name_in, columns[n]))]
    if names is None:
        if not header and _is_plain_list(columns):
            return layout
        others = likely[:3] or [n for n in columns if any(map(name_in, columns[n]))] or [0]
        names = named[0] if named else max(others, key=lambda n: given_score(columns.get(n, [""])))
        if names + 1 in likely and header and not title(names + 1):  # "Name" over "Martin, Léa"
            names = max(names, names + 1, key=lambda n: given_score(columns.get(n, [""])))
    cells, families = columns.get(names, [""]), []
    if role_of(title(names)) is Role.GIVEN or fmean(" " in part(c).name for c in cells) <= 0.7:
        families = headed(Role.FAMILY, Role.NAME)
        families.sort(key=lambda n: abs(n - names) if pointed else 0)
        families += [n for n in (names - 1, names + 1) if n in likely and names not in named]
    levels = [n for n in headed(Role.LEVEL) if any(map(names_a_level, columns[n]))]  # no marks
    by_cells = [n for n in headed(None) if 2 * sum(map(is_level, columns[n])) > len(columns[n])]
    unheaded = headed(None) if pointed or not header else []
    years = [n for n in unheaded if n > names and _holds_ages(columns[n])]
    layout = replace(
        layout,
        names=names,
        family=next(iter(families), None),
        called=None if pointed else next(iter(headed(Role.CALLED)), None),
        age=next(iter(headed(Role.AGE, Role.BIRTH) + years), None),
        section=next(iter(headed(Role.CLASS, Role.GROUP) + levels + by_cells), None),
        level=next(iter(levels), None),
    )
    return layout if pointed else replace(layout, blocks=_blocks(layout, names))


def columns_of(rows: list[Row]) -> Columns:
    """Returns a sample of each column's filled cells, without titles and footers."""
    columns: Columns = {}
    for cells in (row.filled() for row in rows[:_SAMPLE_ROWS]):
        first = next(iter(cells.values()), "")
        title = ": " in first or (len(cells) == 1 and is_caption(part(first).name))
        title |= is_footer(first) and not holds_names(list(cells.values())[1:2])
        if not (title or all(map(is_level, cells.values()))):
            for column, cell in cells.items():
                columns.setdefault(column, []).append(cell)
    return dict(sorted(columns.items()))


def holds_names(cells: list[str]) -> bool:
    names = [part(name_in(cell)).name for cell in cells if not stated_age(cell)]
    names = [one for one in names if one and not (is_level(one) or _CATEGORY.fullmatch(fold(one)))]
    return 2 * len(names) > len(cells)


def given_score(cells: list[str]) -> float:
    """French lists have the family names in capitals."""
    return first_name_share(cells) - fmean(cell.isupper() for cell in cells)


def _header(rows: list[Row]) -> Row | None:
    """Finds the row with most known headings, above the names."""
    best, most, names = None, 0, 0
    seen = Counter(chain(*{frozenset(row.filled().values()) for row in rows}))
    for row in rows:
        cells = list(row.filled().values())
        # "Pupil" is no heading where it stands beside every name, and nor is "Player 1".
        own = [one for one in cells if role_of(one) is not Role.PERSON or seen[one] == 1]
        roles = {role_of(one) for one in own if len(cells) > 1 or not one[-1].isdigit()}
        score = 2 * len(roles & NAME_ROLES) + len(roles - {None, Role.ADULT, Role.OTHER})
        has_name = any(likelihood(cell) == 1 for cell in cells)
        if score > most and (score > 3 or not (has_name or names > 1)) and len(cells) + score > 2:
            best, most = row, score
        names += has_name
        if best and has_name and most > 3:
            break
    return best


def _blocks(layout: ListLayout, names: int) -> tuple[ListLayout, ...]:
    """Finds a list that is printed in parts side by side, or a block for each of two siblings."""
    keys = {n: re.sub(r"\d+| ", "", fold(layout.heading(n))) for n in layout.roles}
    shifts = [n - names for n in keys if keys[n] == keys.get(names) and n > names]
    texts, parts = list(keys.values()), len(shifts) + 1
    if texts != texts[: len(texts) // parts] * parts and not names_child(layout.heading(names)):
        return ()  # a later "Name" is a parent's

    def moved(by: int) -> ListLayout:
        def to(n: int | None) -> int | None:
            return n + by if n is not None and keys.get(n + by) == keys.get(n) else None

        own = to(layout.family), to(layout.called), to(layout.age), to(layout.section)
        return ListLayout(names + by, *own, to(layout.level), layout.header)

    return tuple(map(moved, shifts))


def _is_plain_list(columns: Columns) -> bool:
    """Returns whether every cell is a name, as in "Ana, Ben, Chloé" on one line or several."""
    scores = [given_score(cells) for cells in columns.values() if holds_names(cells)]
    if len(scores) < 2 or 3 * len(scores) <= 2 * len(columns):
        return False
    one_line = all(len(cells) == 1 for cells in columns.values())
    return min(scores) > 0.5 or (one_line and (len(scores) > 2 or scores[0] == scores[1]))


def _holds_ages(cells: list[str]) -> bool:
    counting = cells == [str(number) for number in range(1, len(cells) + 1)]
    known = [cell for cell in cells if (stated_age(cell) or date_in(cell)) and not is_level(cell)]
    return not counting and 2 * len(known) > len(cells)
