"""The ring that a quarrel is about, and the players to whom the host may give it."""

from collections.abc import Mapping, Sequence
from itertools import islice
from typing import NamedTuple

from halli_qt.rules.outcomes import Answer, Decided, Flipped, Outcome, Undone, Verdict
from halli_qt.rules.placings import standing_from_last
from halli_qt.rules.setup import Setup


class Dispute(NamedTuple):
    ring: Decided
    counted: bool  # else its press arrived too late, and nobody has this ring yet
    late: Mapping[int, float]  # by seat: a right press for this ring that arrived too late

    def takers(self, setup: Setup) -> list[int]:
        """Return the seats to which the ring can be given."""
        ring, mode = self.ring, setup.mode
        if mode.scores_every_hand or not self.counted:  # all whose press arrived are judged
            return sorted(self.late)
        return sorted(
            set(ring.before.seats) - mode.barred(setup.options, ring.before) - {ring.seat}
        )

    def time_for(self, seat: int) -> float:
        """Return the time at which the ring counts if it is given to this seat."""
        t = self.late.get(seat, self.ring.t)
        return t if t > self.ring.flip_t else self.ring.t


def missed_ring(setup: Setup, shown: Sequence[Outcome], seat: int, t: float) -> Decided | None:
    """Return the right ring that a press would have been had it arrived in time, if any."""
    options, mode = setup.options, setup.mode
    for outcome in reversed(shown):
        if isinstance(outcome, Flipped) and outcome.t < t:
            flip_t, open_from = outcome.t, outcome.t + options.floor_ms
            break
        if isinstance(outcome, Decided | Undone) and outcome.pause_end - options.pause_ms < t:
            if not (isinstance(outcome, Decided) and mode.open_after_mistake):
                return None
            if outcome.verdict is Verdict.WON:
                return None
            flip_t, open_from = outcome.flip_t, outcome.pause_end
            break
    else:
        return None
    table = outcome.table
    reading = setup.game.read(table.visible, options)
    if t < open_from or table.over or not reading.calls or seat in mode.barred(options, table):
        return None
    answers = (Answer(t, seat, Verdict.WON, 0, 0),)
    return Decided(t, seat, Verdict.WON, reading, None, flip_t, t, table, table, (), answers)


def dispute_of(shown: Sequence[Outcome], missed: Sequence[Decided]) -> Dispute | None:
    """Return the latest ring. A missed one is that only if no other has come since."""
    pauses = (one.pause_end for one in reversed(shown) if isinstance(one, Decided | Undone))
    last_pause_end = next(pauses, 0)
    if unanswered := [one for one in missed if one.t >= last_pause_end]:
        first = min(unanswered, key=lambda one: one.t)
        return Dispute(first, False, _times([m for m in unanswered if m.flip_t == first.flip_t]))
    if not (standing := list(islice(standing_from_last(shown), 2))):
        return None
    ring, since = standing[0], standing[1].pause_end if standing[1:] else 0
    judged = {answer.seat for answer in ring.answers}
    rivals = [
        m for m in missed if m.t >= since and m.flip_t <= ring.flip_t and m.seat not in judged
    ]
    return Dispute(ring, True, _times(rivals) if ring.verdict is Verdict.WON else {})


def _times(rings: Sequence[Decided]) -> dict[int, float]:
    """Return the earliest press of each seat."""
    return {one.seat: one.t for one in sorted(rings, key=lambda one: -one.t)}
