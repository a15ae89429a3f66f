"""Judges each of a child's skills from their latest games and practice.

The thresholds are set by tests/benchmarks/term.py.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from datetime import date
from enum import IntEnum
from itertools import groupby
from math import sqrt
from typing import NamedTuple

from halli_qt.classroom.statistics import Progress
from halli_qt.classroom.tally import Tally

_GOOD_SHARE = 0.7  # a child who is surely under it needs help, and one surely over it can do it
_SURE_OF_NEED, _SURE_OF_SKILL, _SURE_OF_CHANGE = 1.0, 1.0, 2.6  # in standard errors
_FEWEST_CHANCES = 8
_FEWEST_OF_A_DETAIL = 4
_RECENT_CHANCES = 90  # or the later half of them, after a clear change


class Mastery(IntEnum):
    """The most urgent comes first."""

    NEEDS_HELP = 0
    LEARNING = 1
    TOO_LITTLE = 2
    CAN = 3


class Share(NamedTuple):
    right: int
    chances: int

    @property
    def value(self) -> float:
        return self.right / self.chances

    def above(self, share: float) -> float:
        """Returns by how many standard errors this lies above a true share."""
        return (self.value - share) / sqrt(share * (1 - share) / self.chances)


class Assessment(NamedTuple):
    mastery: Mastery
    seen: Share  # of the calls
    held: Share  # of the traps
    share: float | None  # the weaker of the two, if there is enough to tell
    trend: int | None  # 1 is better, 0 is steady, -1 is worse, and None is too little to tell
    missed: dict[str, Share]  # the details, such as "3+7", that go wrong at least half the time
    by_day: list[float]


def assess(progress: Progress) -> dict[str, Assessment]:
    """Returns an assessment of each skill that the child has met."""
    history: defaultdict[str, list[tuple[date, Tally]]] = defaultdict(list)
    for outing in progress.outings:
        for skill, tally in outing.tally.by_skill().items():
            if not progress.total.takes_part:
                tally.traps.clear()
                tally.held.clear()
            history[skill].append((outing.date.date(), tally))
    return {skill: _assessment(days) for skill, days in history.items()}


def urgency(progress: Progress, skills: Iterable[Assessment]) -> tuple[bool, Mastery, float]:
    """Sorts first whoever needs the teacher most. A child who only guesses needs her too."""
    judged = [(one.mastery, one.share) for one in skills if one.share is not None]
    judged += [(Mastery.LEARNING, 0)] if progress.total.mostly_guesses else []
    mastery, share = min(judged, default=(Mastery.TOO_LITTLE, 0))
    return not progress.outings, mastery, share


def _assessment(history: Sequence[tuple[date, Tally]]) -> Assessment:
    tallies = [tally for _, tally in history]
    latest = _latest(tallies, _RECENT_CHANCES)
    trend, later = _trend(latest)
    recent = Tally.sum(later if trend else latest)
    seen, held = sides(recent)
    enough = [one for one in (seen, held) if one.chances >= _FEWEST_CHANCES]
    missed = {
        detail: share
        for detail, own in recent.by_detail().items()
        if detail and (share := _all(own)).chances >= _FEWEST_OF_A_DETAIL and share.value <= 0.5
    }
    if not enough:
        mastery = Mastery.TOO_LITTLE
    elif min(one.above(_GOOD_SHARE) for one in enough) < -_SURE_OF_NEED:
        mastery = Mastery.NEEDS_HELP
    elif missed or any(one.chances and one.value < _GOOD_SHARE for one in (seen, held)):
        mastery = Mastery.LEARNING
    else:
        sure = _all(recent).above(_GOOD_SHARE) > _SURE_OF_SKILL
        mastery = Mastery.CAN if sure else Mastery.LEARNING
    days = [
        _all(Tally.sum(one for _, one in own)) for _, own in groupby(history, lambda one: one[0])
    ]
    return Assessment(
        mastery,
        seen,
        held,
        min((one.value for one in enough), default=None),
        trend,
        missed,
        [day.value for day in days if day.chances >= _FEWEST_OF_A_DETAIL],
    )


def _trend(tallies: Sequence[Tally]) -> tuple[int | None, Sequence[Tally]]:
    """Compares the later half of the chances with the earlier one, and returns that half too."""
    whole = _all(Tally.sum(tallies))
    half = _latest(tallies, whole.chances / 2)
    later = _all(Tally.sum(half))
    earlier = Share(whole.right - later.right, whole.chances - later.chances)
    if min(earlier.chances, later.chances) < _FEWEST_CHANCES:
        return None, half
    error = sqrt(whole.value * (1 - whole.value) * (1 / earlier.chances + 1 / later.chances))
    change = later.value - earlier.value
    return 0 if abs(change) <= _SURE_OF_CHANGE * error else 1 if change > 0 else -1, half


def _latest(tallies: Sequence[Tally], chances: float) -> Sequence[Tally]:
    """Returns the fewest whole games and rounds from the end that hold this many chances."""
    start = len(tallies)
    while start and chances > 0:
        start -= 1
        chances -= _all(tallies[start]).chances
    return tallies[start:]


def sides(tally: Tally) -> tuple[Share, Share]:
    """Returns the share of calls that were seen, and of traps that were held back on."""
    seen = Share(tally.seen.total(), tally.calls.total())
    return seen, Share(tally.held.total(), tally.traps.total())


def _all(tally: Tally) -> Share:
    seen, held = sides(tally)
    return Share(seen.right + held.right, seen.chances + held.chances)
