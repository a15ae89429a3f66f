"""Each ring of a judged game, with what is needed to show why it got its verdict."""

from bisect import bisect_left
from enum import Enum, auto
from typing import NamedTuple

from halli_qt.rules.events import micros
from halli_qt.rules.outcomes import Decided, Excused, Flipped, Given, Outcome, Ring, Undone, Verdict
from halli_qt.rules.referee import Referee
from halli_qt.rules.setup import Setup
from halli_qt.rules.sleeping import sleepers
from halli_qt.rules.table import Table


class Ignored(Enum):
    DEAD_HEAT = auto()
    PAUSE = auto()
    OVER = auto()
    OUT = auto()
    ASLEEP = auto()
    NO_NEW_CARD = auto()
    HANDICAP = auto()


class Excuse(NamedTuple):
    flip: Flipped  # the last one
    before: Table  # that flip


class Moment(NamedTuple):
    ring: Ring
    table: Table  # as the ringer saw it
    why: Decided | Excuse | Ignored


def moments_of(referee: Referee) -> list[Moment]:
    """Return a moment for each verdict and each ignored ring, in the order of the presses."""
    moments = _counted(referee) + _ignored(referee)
    return sorted(moments, key=lambda moment: micros(moment.ring.t))


def _counted(referee: Referee) -> list[Moment]:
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
    return moments


def _ignored(referee: Referee) -> list[Moment]:
    setup = referee.setup
    changes = [one for one in referee.outcomes if not isinstance(one, Excused)]
    times = [_in_force_from(setup, one) for one in changes]
    moments = []
    for ring in referee.rings:
        if ring.verdict is Verdict.IGNORED:
            known = bisect_left(times, micros(ring.t) + 1)
            last = changes[known - 1] if known else None
            table = last.table if last else setup.opening_table
            why = _why_ignored(setup, ring, last, table)
            woken = why is Ignored.ASLEEP and ring.seat not in sleepers(setup.options, table)
            if isinstance(last, Decided) and (woken or why in (Ignored.DEAD_HEAT, Ignored.PAUSE)):
                table = last.before
            moments.append(Moment(ring, table, why))
    return moments


def _in_force_from(setup: Setup, outcome: Outcome) -> int:
    """Return the first microsecond at which a ring is judged on this outcome's table."""
    if isinstance(outcome, Given):
        return micros(outcome.pause_end) - micros(setup.options.pause_ms) + 1
    if not isinstance(outcome, Decided):
        return micros(outcome.t) + 1
    handicap_us = micros(setup.options.handicap_ms[outcome.seat])
    return micros(outcome.t) + setup.mode.wait_us(outcome.verdict, handicap_us)


def _why_ignored(setup: Setup, ring: Ring, last: Outcome | None, table: Table) -> Ignored:
    tied = last.dead_heat.seats if isinstance(last, Decided) and last.dead_heat else ()
    if last and ring.seat in tied and micros(ring.t) == _in_force_from(setup, last):
        return Ignored.DEAD_HEAT
    woken_now = isinstance(last, Decided) and micros(ring.t) == _in_force_from(setup, last)
    if (
        isinstance(last, Decided)
        and woken_now
        and ring.seat in sleepers(setup.options, last.before)
    ):
        return Ignored.ASLEEP
    if isinstance(last, Decided | Undone) and micros(ring.t) < micros(last.pause_end):
        return Ignored.PAUSE
    if table.over:
        return Ignored.OVER
    if ring.seat in table.out:
        return Ignored.OUT
    if ring.seat in sleepers(setup.options, table):
        return Ignored.ASLEEP
    spent = isinstance(last, Decided) and last.verdict is Verdict.WON
    if not spent and setup.game.read(table.visible, setup.options).calls:
        return Ignored.HANDICAP  # nothing else stops a right ring
    return Ignored.NO_NEW_CARD
