"""Reads ages, dates and classes, in cells of their own or typed beside a name."""

import re
from datetime import date, datetime, timedelta
from statistics import fmean
from typing import NamedTuple

from dateutil import parser

from halli_qt.classroom.roster.cells import fold, likelihood, name_in
from halli_qt.storage.pupil import OLDEST

_MONTHS = re.compile(r"(?<![a-z])(?:mois|mo?n?ths?|mos?|monat(?:en?)?|mon|m)\b", re.I)
_UNITS = r"(?:ans?|years?(?: old)?|yrs?|y/?o|jahre(?: alt)?|j\.|mois|months?|monate)"
# 21.04 is a birthday, and 6.5 an age.
_STATED_AGE = re.compile(r"(?!\d\d[.,]\d\d$)(\d{1,3})(?:[.,]\d+)?(?:[eE]\+?0+)? ?(\D.*)?")
_EXCEL_DAY_ZERO = date(1899, 12, 30)
_NO_YEAR = datetime(4, 7, 1)  # a leap year. A year alone stands for its middle.
_MONTH_NAMES = (
    "jan january janv janvier januar janner,feb february fev fevr fevrier februar,"
    "mar march mars marz mrz maerz,apr april avr avril,may mai,jun june juin juni,"
    "jul july juil juillet juli,aug august aout,sep sept september septembre,"
    "oct october octobre okt oktober,nov november novembre,dec december decembre dez dezember"
)
_FRENCH = r"(?:TPS|[PMG]S|C[EM] ?[12]|CP)(?:[ -]?[A-E]|[ -]?\d(?! ?an))?"
_LEVEL = (
    rf"(?<!\w)(?:{_FRENCH}(?: ?[-/] ?{_FRENCH})*|(?:petite|moyenne|grande) section(?: [A-E\d])?"
    r"|[3-6] ?(?:i?[eè]me|e|°)(?: ?[A-H\d])?|(?:\d/)?(?:0?[1-9]|1[0-3])[a-h]|[PLKY]\d[A-H]?"
    r"|(?:klasse|kl\.|year|grade|groep) \d\d?[a-h]?|\d\d?\. ?klasse|\d(?:st|nd|rd|th) grade"
    r"|reception|vorschule)(?![\w'’])"
)
_ANY_LEVEL = re.compile(_LEVEL, re.IGNORECASE)
_LEADING_LEVEL = re.compile(rf"(?!Ms )({_LEVEL})[ :–-]+(?=[^\W\d_])", re.IGNORECASE)
_DATE = (
    r"\d\d?[./-]\d\d?[./-]\d{2,4}|\d{4}-\d\d-\d\d|\d\d?(?:er|\.)? [^\W\d_]{3,9}\.? \d{4}"
    r"|\d\d?[./]\d\d(?!\d)|\d\d?\.\d\."
)
_AGE = re.compile(
    rf"(?<!\w)\d{{1,3}}(?:[.,]5)? ?{_UNITS}(?!\w)"
    r"|(?<=[ ,:(–-])(?!0)\d\d?(?=$|[,)]| +(?!\d))",
    re.IGNORECASE,
)
_PHONE = re.compile(r" \+?\d[\d .]{8,}")
_TAIL = re.compile(
    rf"(?i:[ ,:–-]+(?:(?:n[ée]e?(?:\(e\))? le|geb\.(?: am)?|geboren am|born(?: on)?) |\* ?)?"
    rf"(?:{_DATE})|[ ,:–-]+\d{{1,3}}(?:[.,]5)? ?{_UNITS}(?!\w)"
    rf"|[ ,:–-]+(?:\d\d?[ ,]+|en |in )?{_LEVEL}| ?[,:–-] ?\d\d?$)"
    r"| ?\(\d| [(\[]| [–—-]+>? (?=[a-zà-ÿ])"
    rf"|{_PHONE.pattern}"
)


class _ThreeLanguages(parser.parserinfo):
    MONTHS = tuple(tuple(one.split()) for one in _MONTH_NAMES.split(","))  # type: ignore[assignment]


_PARSER = parser.parser(_ThreeLanguages())


class Details(NamedTuple):
    name: str
    age: str = ""  # as written; it may be a date of birth
    level: str = ""


def is_level(text: str) -> bool:
    """A bare number is no level, since it is more likely an age."""
    return bool(_ANY_LEVEL.fullmatch(text))


def level_in(text: str) -> str:
    found = _ANY_LEVEL.search(text)
    return found[0] if found and not found[0].startswith("Ms") else ""


def part(text: str) -> Details:
    level = ""
    if (leading := _LEADING_LEVEL.match(text)) and not is_level(text):
        level, text = leading[1], text[leading.end() :]
    found = _TAIL.search(text)
    if not found or not found.start():
        return Details(text, level=level)
    tail = text[found.start() :]
    rest = _ANY_LEVEL.sub("", tail)
    age = re.search(_DATE, rest) or _AGE.search(_PHONE.sub("", rest))
    name = text[: found.start()].strip(" ,")
    return Details(name, age[0] if age else "", level or level_in(tail))


def first_name_share(cells: list[str]) -> float:
    """Returns how many of the cells begin or end with a known first name, from 0 to 1."""
    names = [part(name_in(cell)).name for cell in cells]
    return fmean(max(likelihood(one), likelihood(one.rpartition(" ")[2])) for one in names)


def stated_age(cell: str, heading: str = "") -> int | None:
    if not (found := _STATED_AGE.fullmatch(cell)):
        return None
    age, unit = int(found[1]), found[2] or ""
    in_months = _MONTHS.search(heading) and not re.search(r"(?i)\b(?:year|an|jahr)", heading)
    if _MONTHS.match(unit) or (in_months and not unit):
        age //= 12
    elif not re.match(rf"$|½|{_UNITS}|[ayj]\b", unit, re.IGNORECASE):
        return None
    return age if 1 <= age <= OLDEST else None


def month_comes_first(cells: list[str]) -> bool:
    """Days come first unless a date proves otherwise. A wrong guess moves an age by one at most."""
    return any(re.match(r"(?:0?\d|1[0-2])[./ -](?:1[3-9]|[23]\d)[./ -]\d", cell) for cell in cells)


def date_in(cell: str, month_first: bool = False) -> date | None:
    """Returns None for a day without a year."""
    if serial := re.fullmatch(r"(\d{5})(?:[.,]\d+)?", cell):
        return _EXCEL_DAY_ZERO + timedelta(int(serial[1]))
    if len(re.findall(r"\d+", cell)) < 3 and not re.search(r"\d{4}|\d\W*[^\W\d]{3,}\W*\d", cell):
        return None
    text = fold(cell) if re.search(r"[^\W\d]{3}", cell) else cell
    day_first = not (month_first or re.match(r"\d{4}", cell))
    try:
        found = _PARSER.parse(text, _NO_YEAR, ignoretz=True, dayfirst=day_first, fuzzy=True)
    except (ValueError, ArithmeticError):
        return None
    return found.date() if found.year > 1900 else None
