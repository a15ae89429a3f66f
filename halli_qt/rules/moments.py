"""Each ring that counted in a game, with what is needed to show why it got its verdict."""

from typing import NamedTuple

from halli_qt.rules.outcomes import Decided, Excused, Flipped, Ring, Undone, Verdict
from halli_qt.rules.referee import Referee
from halli_qt.rules.table import Table


class Excuse(NamedTuple):
    flip: Flipped  # the last one
    before: Table  # that flip


class Moment(NamedTuple):
    ring: Ring
    table: Table  # as the ringer saw it
    why: Decided | Excuse


def moments_of(referee: Referee) -> list[Moment]:
    """Return a moment for each verdict, in the order of the presses."""
    undone = {id(one.decision) for one in referee.outcomes if isinstance(one, Undone)}
    moments, table = [], referee.setup.opening_table
    flips: list[Excuse] = []
    flips_before: dict[int, Excuse] = {}  # each decision, for a ruling to go back to
    for outcome in referee.outcomes:
        if isinstance(outcome, Flipped):
            flips.append(Excuse(outcome, table))
        elif isinstance(outcome, Excused):
            moments.append(Moment(Ring(outcome.t, outcome.seat, outcome.verdict), table, flips[-1]))
        elif isinstance(outcome, Decided):
            verdict = Verdict.UNDONE if id(outcome) in undone else outcome.verdict
            moments.append(Moment(Ring(outcome.t, outcome.seat, verdict), table, outcome))
            flips_before[id(outcome)] = flips[-1]
        elif isinstance(outcome, Undone) and id(outcome.decision) in flips_before:
            flips.append(flips_before[id(outcome.decision)])
        table = outcome.table
    return sorted(moments, key=lambda moment: moment.ring.t)
