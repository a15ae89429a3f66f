"""The rounds of the show: All together in each game, dealt so that calls come often."""

from collections.abc import Sequence
from dataclasses import replace

from halli_qt.rules.games import CLASSIC, EXTREME, JUNIOR
from halli_qt.rules.modes.together import Together
from halli_qt.rules.setup import Setup, deal
from halli_qt.storage.record import Pacing

ROUNDS = (JUNIOR, CLASSIC, EXTREME)
_PACING = Pacing(1400, time_limit_ms=150_000, lively=True)
# With calls this frequent, guessing would pay if one lucky ring made up for all wrong ones.
_COST, _MOST_MARKS = 5, 3


def worth_of(number: int) -> int:
    """Return what the points of this round, counted from 0, are multiplied by."""
    return 2 if number == len(ROUNDS) - 1 else 1


def show_round(number: int, points: Sequence[int], seed: int) -> tuple[Setup, Pacing]:
    """Deal this round, counted from 0, to players who bring these points to it."""
    mode = Together(cost=_COST, most_marks=_MOST_MARKS, worth=worth_of(number), start=tuple(points))
    return replace(deal(ROUNDS[number], len(points), seed, mode=mode), calls_often=True), _PACING
