"""A class's relay teams last from week to week. Each day's lines are made from them.

Nothing here is left to chance, so the same children and bells always give the same lines.
"""

from collections.abc import Sequence
from math import inf

from halli_qt.classroom.levels import age_of
from halli_qt.storage.pupil import Pupil

Teams = Sequence[Sequence[str]]


def seniority(pupil: Pupil) -> float:
    return inf if (age := age_of(pupil)) is None else age


def spread(by_age: Sequence[str], count: int) -> list[list[str]]:
    """Spreads each team evenly over the ages, so that a smaller team is no younger."""
    sizes = [len(by_age[team::count]) for team in range(count)]
    places = sorted(
        ((place + 0.5) / size, -team if place % 2 else team, team)
        for team, size in enumerate(sizes)
        for place in range(size)
    )
    teams: list[list[str]] = [[] for _ in sizes]
    for pupil, (*_, team) in zip(by_age, places, strict=True):
        teams[team].append(pupil)
    return teams


def fitted(kept: Teams, pupils: Sequence[Pupil], count: int) -> list[list[str]]:
    """Makes `count` teams of a whole class, and moves as few children as it can.

    Newcomers, and the children of teams that have no bell, join the smallest teams.
    """
    teams = [list(team) for team in kept[:count]] + [[] for _ in range(len(kept), count)]
    placed = {one for team in teams for one in team}
    for pupil in sorted(pupils, key=seniority):
        if pupil.id not in placed:
            min(teams, key=len).append(pupil.id)
    return _evened_out(teams, 1) if count > len(kept) else teams


def lines(teams: Teams, here: Sequence[Pupil]) -> list[list[str]]:
    """Lines up those who play today, the youngest in front.

    A team that is under half the size of another borrows children for the day.
    """
    ages = {one.id: seniority(one) for one in here}
    own = [sorted(filter(ages.__contains__, team), key=ages.__getitem__) for team in teams]
    return [sorted(line, key=ages.__getitem__) for line in _evened_out(own, 2)]


def _evened_out(teams: list[list[str]], ratio: int) -> list[list[str]]:
    while True:
        shortest, longest = min(teams, key=len), max(teams, key=len)
        if len(longest) <= max(ratio * len(shortest), len(shortest) + 1):
            return teams
        shortest.append(longest.pop(len(longest) // 2))
