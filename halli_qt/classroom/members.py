"""Finds which people of a list are in the group already, and what the list says anew of them.

The group has kept only "Léa" or "Léa M.", so a match can be unsure.
"""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from halli_qt.classroom.roster.cells import fold
from halli_qt.classroom.roster.names import Listed
from halli_qt.storage.pupil import Pupil


class Candidates(NamedTuple):
    members: list[Pupil]  # who the person may be; none for someone new
    sure: bool


def match(people: Sequence[Listed], members: Sequence[Pupil]) -> list[Candidates]:
    by_first_word = defaultdict(list)
    for member in members:
        by_first_word[_key(member.name).partition(" ")[0]].append((member, _key(member.name)))
    fits = [_fits(one, by_first_word[_key(one.name.given).partition(" ")[0]]) for one in people]
    # Once "Léa M." is Léa Martin, the list's plain "Léa" is someone else.
    told = {member.id for close, _ in fits for member in close}
    found = [close or [one for one in loose if one.id not in told] for close, loose in fits]
    claims = Counter(member.id for some in found for member in some)
    # A first name alone proves nothing, unless this is the group's own list once more.
    same_list = len(claims) > 1 and 2 * len(claims) > len(members)
    return [
        Candidates(
            some,
            len(some) == 1
            and claims[some[0].id] == 1
            and (bool(close) or same_list)
            and not _ages_differ(person, some[0]),
        )
        if some
        else Candidates([], True)
        for person, some, (close, _) in zip(people, found, fits, strict=True)
    ]


def _fits(person: Listed, members: list[tuple[Pupil, str]]) -> tuple[list[Pupil], list[Pupil]]:
    """Returns those whose family name agrees, and those of whom only the first name is known."""
    given, family = _key(person.name.given), fold(person.name.family)
    close, loose = [], []
    for member, name in members:
        if name != given and not name.startswith(f"{given} "):
            continue
        rest = name[len(given) :].strip().rstrip("0123456789 ")
        if not rest or not family:
            loose.append(member)
        elif family.startswith(rest) or rest.startswith(family):
            close.append(member)
    return close, loose


def _ages_differ(person: Listed, member: Pupil) -> bool:
    """A birthday may lie between the list's age and the stored one."""
    return person.age is not None and member.age is not None and abs(person.age - member.age) > 1


def _key(name: str) -> str:
    return fold(name) or name


def updated(member: Pupil, person: Listed) -> Pupil | None:
    """Returns the member with the list's age and class, or None if the list says nothing new."""
    new = replace(member, school_class=person.school_class or member.school_class)
    if person.born:
        new = new.with_birth_date(person.born)
    elif person.age is not None:
        new = replace(new, age=person.age)
    return new if (new, new.born) != (member, member.born) else None
