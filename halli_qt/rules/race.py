"""The photo finish: whose hands went for the bell in one round, and how far apart."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from halli_qt.rules.events import Act, Event
from halli_qt.rules.outcomes import Decided, Given, Verdict
from halli_qt.rules.setup import Setup


class Hand(NamedTuple):
    seat: int
    t: float  # the press
    behind: float  # how long after the deciding ring it counted, handicaps included


def hands(setup: Setup, decision: Decided, events: Iterable[Event]) -> list[Hand]:
    """Return each player's first press on the deciding card, with the decider's first."""
    won = decision.verdict is Verdict.WON
    waits = [ms if won or setup.mode.scores_every_hand else 0 for ms in setup.options.handicap_ms]
    decided_at = decision.t + waits[decision.seat]
    first = {decision.seat: Hand(decision.seat, decision.t, 0)}
    if isinstance(decision, Given):  # the host has overruled the stamps
        return list(first.values())
    if setup.mode.scores_every_hand:  # where a marked hand is in no race
        rivals = [one for one in decision.answers if one.seat not in decision.before.marked]
        times = [(one.seat, one.t, one.t + waits[one.seat]) for one in rivals or decision.answers]
        return [Hand(seat, t, round(counts_at - times[0][2], 3)) for seat, t, counts_at in times]
    rings = [e for e in events if e.act is Act.RING and decision.flip_t < e.t < decision.pause_end]
    for t, _, seat, *_ in sorted(rings):
        behind = round(t + waits[seat] - decided_at, 3)
        too_early = t < min(decision.t, decision.flip_t + setup.options.floor_ms)
        if (
            behind >= 0
            and not too_early
            and seat not in setup.mode.barred(setup.options, decision.before)
        ):
            first.setdefault(seat, Hand(seat, t, behind))
    return sorted(first.values(), key=lambda hand: (hand.seat != decision.seat, hand.behind))


def too_close_to_measure(race: Sequence[Hand], resolutions_ms: Sequence[float]) -> bool:
    """Return whether the margin is finer than the two bells can tell."""
    first, second = race[:2]
    return second.behind < max(resolutions_ms[first.seat], resolutions_ms[second.seat])
