"""Splits whole names, and finds the shortest that tell everyone apart."""

import re
from collections import defaultdict
from collections.abc import Collection, Sequence
from datetime import date
from enum import Enum, auto
from itertools import count, pairwise, takewhile
from typing import NamedTuple

from halli_qt.classroom.roster.cells import fold, is_first_name, likelihood
from halli_qt.storage.pupil import LONGEST_NAME

_PARTICLE = re.compile(r"de[snr]?|du|l[ae]|v[ao]n|zu|d[ai]|dos|[ae]l", re.IGNORECASE)
_OFTEN_DOUBLED = re.compile(r"jean|mari[ae]|mary|ann[ae]?|pierre|hans|karl|mohamed")
_COURTESY = re.compile(r"(?:m\.|mr\.?|mrs\.?|ms\.?|miss|mme|mlle|herr|frau|dr\.?) ", re.I)


class Order(Enum):
    GIVEN_FIRST = auto()
    FAMILY_FIRST = auto()
    WHOLE = auto()  # nothing is cut off: "Uncle Bob"


class Name(NamedTuple):
    given: str
    family: str = ""


class Listed(NamedTuple):
    name: Name
    age: int | None = None
    school_class: str = ""
    born: date | None = None


def order_of(cell: str) -> Order | None:
    """Returns the order that a whole name shows by itself, if it does."""
    words = cell.split()
    if "," in cell or not _has_family(words):
        return Order.FAMILY_FIRST if "," in cell else None
    if _by_capitals(words):
        return Order.FAMILY_FIRST if _shouts(words[0]) else Order.GIVEN_FIRST
    lead = likelihood(words[0]) - likelihood(words[-1])
    return None if abs(lead) < 0.5 else Order.GIVEN_FIRST if lead > 0 else Order.FAMILY_FIRST


def needs_order(cell: str) -> bool:
    """Returns whether neither a comma nor capitals tell the family name in this cell."""
    return "," not in cell and _has_family(words := cell.split()) and not _by_capitals(words)


def split_name(cell: str, order: Order, mostly_first_names: bool) -> Name:
    if order is Order.WHOLE:
        return Name(cell)
    family, comma, given = (part.strip() for part in cell.partition(","))
    if comma and family and given:
        return Name(given.partition(",")[0].strip(), family)
    courtesy = _COURTESY.match(cell)
    if courtesy and cell.count(" ") == 1:
        return Name(cell)  # the teacher plays too
    words = cell[courtesy.end() if courtesy else 0 :].split()
    if marked := _by_capitals(words):
        return marked
    double = mostly_first_names and len(words) == 2
    double = double and (is_first_name(words[1]) or is_double(cell))
    if double or not _has_family(words):
        return Name(cell)  # "Léa", "Léa 2", "Marie Claire"
    if order is Order.FAMILY_FIRST and words[-1][0].isalpha():
        cut = len(words) - 1
        while cut > 1 and likelihood(words[cut - 1]) and not _PARTICLE.fullmatch(words[cut - 2]):
            cut -= 1
        return Name(" ".join(words[cut:]), " ".join(words[:cut]))
    cut = 1
    while cut < len(words) - 1 and likelihood(words[cut]) and fold(words[cut]) != "ben":
        cut += 1
    return Name(" ".join(words[:cut]), " ".join(words[cut:]))


def is_double(cell: str) -> bool:
    """Returns whether two words may be one first name, as "Marie Lou" and "Jean Noël" are."""
    first, *more = cell.split()
    known = _OFTEN_DOUBLED.fullmatch(fold(first)) or all(map(is_first_name, cell.split()))
    return bool(known) and len(more) == 1 and not _shouts(more[0])


def shown_names(names: Sequence[Name], taken: Collection[str] = ()) -> list[str]:
    """Returns names that differ from each other and from `taken`, by a number if need be."""
    names = [Name(_calm(name.given), _calm(name.family, shortest=2)) for name in names]
    families = defaultdict(set)
    for given, family in [*names, *(one for name in taken for one in _readings(name))]:
        families[given.casefold()].add(family.casefold())
    needed = {given: _letters_needed(sorted(all_)) for given, all_ in families.items()}
    used, shown = {name.casefold() for name in taken}, []
    numbers: dict[str, count[int]] = defaultdict(lambda: count(2))
    for given, family in names:
        part = _abridged(family, needed[given.casefold()][family.casefold()])
        name = base = f"{given} {part}"[:LONGEST_NAME].strip()
        while name.casefold() in used:
            name = f"{base[: LONGEST_NAME - 5]} {next(numbers[base.casefold()])}"
        used.add(name.casefold())
        shown.append(name)
    return shown


def _readings(shown: str) -> list[Name]:
    """ "Léa M." is a Léa, whom a new one must be told from."""
    given, _, rest = shown.rpartition(" ")
    return [Name(shown), Name(given, "" if rest.isdigit() else rest.rstrip("."))]


def _letters_needed(families: list[str]) -> dict[str, int]:
    """In sorted order, the likest name is a neighbour."""
    needed = dict.fromkeys(families, 0)
    for pair in pairwise(families):
        shared = list(takewhile(lambda two: two[0] == two[1], zip(*pair, strict=False)))
        for family in pair:
            needed[family] = max(needed[family], len(shared) + 1)
    return needed


def _abridged(family: str, folded_letters: int) -> str:
    if not folded_letters:
        return ""
    for end in range(1, len(family)):
        if len(family[:end].casefold()) >= folded_letters and family[end - 1].isalnum():
            return f"{family[0].upper()}{family[1:end]}."
    return family


def _has_family(words: list[str]) -> bool:
    return len(words) > 1 and all(word[0].isalpha() for word in words[:2])


def _shouts(word: str) -> bool:
    """Returns whether a word is in capitals and more than an initial. Lists have no capital ß."""
    letters = word.replace("ß", "SS").removeprefix("Mc").removeprefix("d'")
    return letters.isupper() and len(re.findall(r"[^\W\d_](?![.])", letters)) > 1


def _by_capitals(words: list[str]) -> Name | None:
    """Splits a name that is written the French way: "MARTIN Léa" or "Léa de LA TOUR"."""
    if not any(map(_shouts, words)):
        return None
    given = [word for word in words if not _shouts(word) and not _PARTICLE.fullmatch(word)]
    given = [word for word in given if len(word) > 1]  # the F of "MARTIN Léa F"
    if not given or not given[0][0].isalpha():
        return None
    if len(words[0]) == len(words) == 2 and _shouts(words[0]) and not likelihood(words[1]):
        return None  # "AJ Smith"
    return Name(" ".join(given), " ".join(word for word in words if word not in given))


def _calm(name: str, shortest: int = 3) -> str:
    """LÉA is shown as Léa, but JJ stays."""
    is_word = re.fullmatch(r"[^\W\d_]+(?:[ '’-][^\W\d_]+)*", name)
    return name.title() if is_word and _shouts(name) and len(name) >= shortest else name
