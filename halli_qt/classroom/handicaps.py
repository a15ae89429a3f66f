"""How long each player's winning ring should wait, so that all ages can race each other."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from itertools import pairwise
from statistics import fmean

from halli_qt.classroom.levels import age_of
from halli_qt.classroom.statistics import Reaction
from halli_qt.rules.bots import SKILLS, Level
from halli_qt.storage.pupil import Pupil
from halli_qt.storage.settings import Choices
from halli_qt.storage.tournament import Handicaps

OLDEST_LITTLE_ONE = 5
LONGEST_MS = 2000  # beyond this the table seems to hang
STEP_MS = 50
MORE_TIME_MS = 1000  # the least that others wait for a child who has been given more time
MORE_TIME_PACE_MS = 6000
# The bare gap is too little: slow players also overlook more, and their slowest presses come after
# the round is gone and are never measured. Set by tests/benchmarks/handicaps.py.
_MARGIN = 1.15
_REACTIONS_TO_TRUST = 10  # the median of fewer is mostly luck, so age still has a say
_LEVEL_UP_TO_AGE = {OLDEST_LITTLE_ONE: Level.AGE_4, 7: Level.AGE_6, 11: Level.AGE_8}
_LEVEL_AT_AGE = {4: Level.AGE_4, 6: Level.AGE_6, 8: Level.AGE_8, 14: Level.ADULT}


def level_for(age: int) -> Level:
    """Returns the robot that plays like someone of this age."""
    return next((level for most, level in _LEVEL_UP_TO_AGE.items() if age <= most), Level.ADULT)


def has_a_little_one(pupils: Iterable[Pupil]) -> bool:
    return any(age is not None and age <= OLDEST_LITTLE_ONE for age in map(age_of, pupils))


def paced_for(pupils: Iterable[Pupil], choices: Choices) -> Choices:
    """Slows the cards down if one of the players has been given more time."""
    if not any(pupil.more_time for pupil in pupils):
        return choices
    pace_ms = max(choices.pacing.pace_ms, MORE_TIME_PACE_MS)
    return replace(choices, pacing=replace(choices.pacing, pace_ms=pace_ms, lively=False))


def for_heat(
    seats: Sequence[Sequence[Pupil]], kind: Handicaps, reactions: Mapping[str, Reaction]
) -> tuple[int, ...]:
    """Returns each seat's wait in ms. By default, players of about one age get none.

    A team is as fast as its fastest member, since any of them may ring.
    """
    waits = (0,) * len(seats) if kind is Handicaps.NONE else _evening_out(seats, kind, reactions)
    slow = [bool(team) and all(pupil.more_time for pupil in team) for team in seats]
    others = [wait for wait, is_slow in zip(waits, slow, strict=True) if not is_slow]
    if not (any(slow) and others):
        return waits
    more = max(0, MORE_TIME_MS - min(others))
    return tuple(
        0 if is_slow else min(LONGEST_MS, wait + more)
        for wait, is_slow in zip(waits, slow, strict=True)
    )


def _evening_out(
    seats: Sequence[Sequence[Pupil]], kind: Handicaps, reactions: Mapping[str, Reaction]
) -> tuple[int, ...]:
    pupils = [pupil for team in seats for pupil in team]
    by_age = _reactions_by_age(pupils)
    expected = {}
    if kind is Handicaps.SUGGESTED or len(set(by_age.values())) > 1:
        measured = {one.id: reactions[one.id] for one in pupils if one.id in reactions}
        expected = _corrected(by_age, measured)
    known = ([expected[one.id] for one in team if one.id in expected] for team in seats)
    fastest = {seat: min(times) for seat, times in enumerate(known) if times}
    slowest = max(fastest.values(), default=0)
    return tuple(
        max((pupil.handicap_ms for pupil in team), default=0)
        or _wait_for(slowest - fastest.get(seat, slowest))
        for seat, team in enumerate(seats)
    )


def _wait_for(lead_ms: float) -> int:
    return min(LONGEST_MS, round(_MARGIN * lead_ms / STEP_MS) * STEP_MS)


def _reactions_by_age(pupils: Sequence[Pupil]) -> dict[str, float]:
    """Guesses reactions from ages, in such a way that one birthday changes little.

    Each player counts as the mean age of those within a year of them. Their lead on the youngest
    counts for nothing under two years, for half at two, and in full from three.
    """
    ages = {pupil.id: age for pupil in pupils if (age := age_of(pupil)) is not None}
    youngest = min(ages.values(), default=0)
    slowest, guesses = _usual_reaction(youngest), {}
    for pupil, own in ages.items():
        near = fmean(other for other in ages.values() if abs(other - own) < 2)
        share = 0 if own - youngest < 2 else min(1, (near - youngest - 1) / 2)
        guesses[pupil] = slowest - share * (slowest - _usual_reaction(near))
    return guesses


def _usual_reaction(age: float) -> float:
    """Draws a line through the speeds of the robots."""
    points = [(years, SKILLS[level].median_ms) for years, level in _LEVEL_AT_AGE.items()]
    for (younger, slower), (older, quicker) in pairwise(points):
        if age < older:
            return slower + (quicker - slower) * max(0, age - younger) / (older - younger)
    return points[-1][1]


def _corrected(guesses: Mapping[str, float], measured: Mapping[str, Reaction]) -> dict[str, float]:
    """Lets measured reactions take over from the guesses as they grow in number.

    Where the measured players are all quicker than was guessed, the others probably are too.
    """
    errors = [one.median_ms - guesses[pupil] for pupil, one in measured.items() if pupil in guesses]
    expected = {pupil: ms + fmean(errors or [0]) for pupil, ms in guesses.items()}
    for pupil, (median_ms, count) in measured.items():
        guess = expected.get(pupil, median_ms)
        expected[pupil] = guess + min(1, count / _REACTIONS_TO_TRUST) * (median_ms - guess)
    return expected
