"""Makes a roster of a sheet: the names to show, ages, classes, and what is in doubt."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from datetime import date
from statistics import median_low

from halli_qt.classroom.levels import usual_age
from halli_qt.classroom.roster import details, enrolment, names
from halli_qt.classroom.roster.cells import is_first_name, name_in
from halli_qt.classroom.roster.columns import ListLayout, find_layout
from halli_qt.classroom.roster.doubts import Cause, Doubt, check
from halli_qt.classroom.roster.entries import Mention, find_entries
from halli_qt.classroom.roster.headings import Role, role_of
from halli_qt.classroom.roster.left_out import LeftOut, Omission, unread
from halli_qt.classroom.roster.limits import MOST_NAMES, Refusal, RosterError
from halli_qt.classroom.roster.names import Listed, Name, Order, order_of, shown_names
from halli_qt.classroom.roster.sheet import Sheet, Spot, one_child_a_row
from halli_qt.storage.pupil import LONGEST_CLASS, age_on

_WIDEST_AGE_GAP = 12  # whoever is older than most by more may be an adult
_ORDERS = {Role.GIVEN_FAMILY: Order.GIVEN_FIRST, Role.FAMILY_GIVEN: Order.FAMILY_FIRST}


@dataclass(frozen=True, slots=True)
class Roster:
    sheet: Sheet
    layout: ListLayout
    people: list[Listed]
    places: set[Spot]  # the cells that they were read from
    order: Order | None  # None where no cell holds a whole name
    sections: list[str]
    left_out: list[LeftOut]  # likely people first
    doubts: list[Doubt]  # the first of each cause

    @property
    def names(self) -> list[str]:
        return shown_names([person.name for person in self.people])


def read_sheets(sheets: list[Sheet]) -> list[Roster]:
    """Returns those that name someone, the likeliest first. If none does, the teacher may know
    better, so those that hold any words are returned."""
    rosters = [read_sheet(sheet) for sheet in sheets]
    named = [one for one in rosters if one.people] or [one for one in rosters if one.left_out]
    if not named:
        raise RosterError(Refusal.NO_NAMES)
    return sorted(named, key=lambda roster: roster.layout.header is None)


def point_at(sheet: Sheet, first: Spot, second: Spot | None = None) -> tuple[Sheet, ListLayout]:
    """Reads the names from the first child's cell on, in steps that the second child's gives."""
    rows = one_child_a_row(sheet.rows, first, second) if second else sheet.rows
    cells = ((row, n) for row in rows for n in range(len(row.raw)) if row.place(n) == first)
    row, column = next(cells)
    return sheet._replace(rows=rows), find_layout(rows, column, row.line)


def read_sheet(
    sheet: Sheet,
    layout: ListLayout | None = None,
    order: Order | None = None,
    section: str | None = None,
    today: date | None = None,
) -> Roster:
    """Guesses whatever the caller has not settled."""
    layout, today = layout or find_layout(sheet.rows), today or date.today()
    entries = find_entries(sheet, layout)
    doubts = list(check(sheet.rows, layout, entries))
    found = list(enrolment.not_pupils(entries, layout, today)) if entries else []
    doubts += [Doubt(Cause.STATUS, entries[n].row.line, cell) for n, why, cell in found if not why]
    reasons = {number: why for number, why, _ in found if why}
    reasons = reasons if len(reasons) < len(entries) else {}  # a list of adults is meant as it is
    pupils = {n: one for n, one in enumerate(entries) if n not in reasons}
    chosen = {n: one for n, one in pupils.items() if section in (None, one.section)}
    reasons |= dict.fromkeys(enrolment.repeats(chosen), Omission.REPEAT)
    split, order = _names(entries, order, doubts)
    month_first = details.month_comes_first([entry.age for entry in entries])

    ages = [_age(entry, month_first, today) for entry in entries]
    oldest = median_low([age for age, _ in ages if age] or [0]) + _WIDEST_AGE_GAP
    people, places, left_out, seen = [], set(), [], set()
    read: dict[int, list[str]] = defaultdict(list)
    details_of_each = zip(entries, split, _classes(entries), ages, strict=True)
    for n, (entry, name, level, (age, born)) in enumerate(details_of_each):
        person, line, text = Listed(name, age, level, born), entry.row.line, " ".join(name).strip()
        read[line] += [*name, entry.section, entry.level, "" if age is None else entry.age]
        read[line] += [entry.row.cell(entry.column)] if entry.row.cell(entry.layout.called) else []
        if n in reasons and section in (None, entry.section):
            left_out.append(LeftOut(line, text, reasons[n], person))
        elif n in chosen:
            doubts += [Doubt(Cause.TWICE, line, text)] if name in seen else []
            doubts += [Doubt(Cause.STATUS, line, entry.age)] if (age or 0) > oldest else []
            seen.add(name)
            people.append(person)
            places.add(entry.row.place(entry.column))
        if len(people) > MOST_NAMES:
            raise RosterError(Refusal.TOO_MANY, line)
    left_out += [one for one in unread(sheet.rows, layout, read) if any(map(str.isalpha, one.text))]
    once = {(one.text, one.reason): one for one in reversed(left_out)}.values()
    left_out = sorted(once, key=lambda one: (one.reason.value, one.line))
    sections = list(dict.fromkeys(one.section for one in pupils.values() if one.section))
    doubts = sorted({one.cause: one for one in reversed(doubts)}.values(), key=lambda d: d.line)
    return Roster(sheet, layout, people, places, order, sections, left_out, doubts)


def _names(
    entries: list[Mention], order: Order | None, doubts: list[Doubt]
) -> tuple[list[Name], Order | None]:
    def is_whole(one: Mention) -> bool:
        return not (one.layout.first_names_only or name_in(one.row.cell(one.layout.called)))

    whole = list(filter(is_whole, entries))
    spaced = [one for one in whole if " " in one.name or "," in one.name]
    doubles = len(spaced) < len(whole) and all(names.is_double(one.name) for one in spaced)
    mostly_first_names = doubles or 2 * len(spaced) < len(whole)
    starts = Counter(one.name.partition(" ")[0] for one in spaced)
    votes = Counter(order_of(one.name) for one in spaced)
    headed = _ORDERS.get(whole[0].layout.roles.get(whole[0].column) or Role.NAME) if whole else None
    ahead = votes[Order.FAMILY_FIRST] > votes[Order.GIVEN_FIRST] and not mostly_first_names
    usual = order or headed or (Order.FAMILY_FIRST if ahead else Order.GIVEN_FIRST)
    if not order and not doubles:
        proven = headed or mostly_first_names or 3 * votes[usual] >= 2 * len(spaced)
        for one in spaced:
            shown = order_of(one.name)
            if names.needs_order(one.name) and shown is not usual and (shown or not proven):
                doubts.append(Doubt(Cause.ORDER, one.row.line, one.name))

    def name_of(entry: Mention) -> Name:
        if not is_whole(entry):
            return Name(entry.name.partition(",")[0].strip(), entry.family)  # "Léa, Marie"
        # Two Léas with a second word each have it to be told apart; Marie Lou and Marie Ange don't.
        first, _, rest = entry.name.partition(" ")
        alone = mostly_first_names and (starts[first] < 2 or is_first_name(rest))
        return names.split_name(entry.name, order or order_of(entry.name) or usual, alone)

    return list(map(name_of, entries)), usual if spaced else None


def _classes(entries: list[Mention]) -> list[str]:
    """Takes the levels instead, where the classes' names do not give them away."""
    pairs = {(entry.section, entry.level) for entry in entries if entry.level}
    by_level = any(usual_age(level) not in (None, usual_age(section)) for section, level in pairs)
    return [((by_level and one.level) or one.section)[:LONGEST_CLASS] for one in entries]


def _age(entry: Mention, month_first: bool, today: date) -> tuple[int | None, date | None]:
    if born := details.date_in(entry.age, month_first):
        born = born if born < today else date(born.year - 100, born.month, 1)  # two digits
        age = age_on(today, born) or 0
        # A spreadsheet adds the current year to a birthday that was typed without one.
        return (age, born) if 1 < age < 95 else (None, None)
    heading = entry.layout.heading(entry.layout.age)
    return None if role_of(heading) is Role.BIRTH else details.stated_age(entry.age, heading), None
