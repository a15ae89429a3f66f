"""An age from a cell that holds one, or a date of birth."""

import re
from collections.abc import Iterable
from datetime import date, timedelta

from halli_qt.classroom.roster.cells import fold
from halli_qt.storage.pupil import OLDEST

UNIT = r"(?:ans?|years?(?: old)?|yrs?|y/?o|jahre(?: alt)?|j\.)"
_AGE = re.compile(rf"(\d{{1,3}})(?:[.,]\d+)? ?(?:(?:{UNIT}|[ayj]\b).*)?", re.IGNORECASE)
_DATE = re.compile(r"(\d{1,4})[./ -] ?(\d{1,2})[./ -] ?(\d{1,4})(?!\d)|(\d{4})(\d\d)(\d\d)$")
_MONTHS = (
    *("jan", "fe[bv]", "ma[er]", "a[pv]r", "ma[iy]", "jun|juin"),
    *("jul|juil", "aug|aou", "sep", "o[ck]t", "nov", "de[cz]"),
)
_EXCEL_DAY_ZERO = date(1899, 12, 30)


def stated_age(cell: str) -> int | None:
    found = _AGE.fullmatch(cell)
    return _plausible(int(found[1])) if found else None


def is_date(cell: str) -> bool:
    return bool(_DATE.match(cell))


def month_comes_first(cells: Iterable[str]) -> bool:
    """Only where a date proves it. A wrong guess moves an age by a year at most."""
    dates = (found for cell in cells if (found := _DATE.match(cell)) and found[1])
    return any(len(found[1]) <= 2 and int(found[2]) > 12 for found in dates)


def birth_date(cell: str, month_first: bool, today: date) -> date | None:
    try:
        if found := _DATE.match(cell):
            one, two, three = (int(part) for part in found.groups() if part)
            if one > 31:
                return date(one, two, three)
            month, day = (one, two) if month_first else (two, one)
            return date(_full_year(three, today), month, day)
        if serial := re.fullmatch(r"(\d{5})(?:[.,]\d+)?", cell):
            return _EXCEL_DAY_ZERO + timedelta(int(serial[1]))
        return _date_in_words(fold(cell), today)
    except ValueError:
        return None


def age_on(today: date, born: date) -> int | None:
    return _plausible(today.year - born.year - ((today.month, today.day) < (born.month, born.day)))


def _date_in_words(words: str, today: date) -> date | None:
    numbers = [int(number) for number in re.findall(r"\d+", words)]
    month = next((n for n, name in enumerate(_MONTHS, 1) if re.search(rf"\b(?:{name})", words)), 0)
    if month and len(numbers) == 2:
        return date(_full_year(numbers[1], today), month, numbers[0])
    return date(numbers[0], 7, 1) if re.fullmatch(r"\d{4}", words) else None  # a year alone


def _full_year(year: int, today: date) -> int:
    return min(year, date.max.year) if year >= 100 else today.year - (today.year - year) % 100


def _plausible(age: int) -> int | None:
    return age if 1 <= age <= OLDEST else None
