"""Lets bots play the rest of a game, with no waiting."""

from collections.abc import Mapping, Sequence

from halli_qt.rules.bots import Bot, Level
from halli_qt.rules.dealer import next_flip
from halli_qt.rules.events import Act, Event
from halli_qt.rules.outcomes import Decided, Flipped, Verdict
from halli_qt.rules.referee import Referee
from halli_qt.rules.setup import Setup
from halli_qt.rules.sleeping import barred

_TICK = 0.001
_LONGEST_MS = 3_600_000  # of a game without a time limit, which like bots might never end
_QUICKEST_PACE_MS = 300


def play_out(
    setup: Setup,
    events: Sequence[Event],
    levels: Mapping[int, Level],
    t: float,
    pace_ms: float,
    limits: tuple[float, float],
) -> list[Event]:
    """Return the events from `t` to the end of the game.

    After the first of `limits` a won round ends the game. The second ends it in any case.
    """
    referee, added = Referee(setup, events), list[Event]()
    bots = {
        seat: Bot(one, setup.game, setup.options, setup.seed, seat) for seat, one in levels.items()
    }
    pace_ms, latest = max(pace_ms, _QUICKEST_PACE_MS), min(limits[1], t + _LONGEST_MS)

    def happen(event: Event) -> None:
        added.append(event)
        referee.add(event)

    referee.advance(t)
    seen, flip_at = len(referee.outcomes), max(t, referee.pause_end) + pace_ms
    _look(bots, referee, max(t, referee.pause_end))
    while not referee.table.over:
        plans = [bot.rings_at for bot in bots.values()] + [referee.next_to_judge, flip_at, latest]
        t = round(max(t + _TICK, min(one for one in plans if one is not None)), 3)
        for seat, bot in bots.items():
            if bot.take_ring(t + _TICK) is not None:
                happen(Event(t, Act.RING, seat))
        if t >= latest:
            happen(Event(t, Act.STOP))
        elif t + _TICK > flip_at:
            flip_at = t + pace_ms
            happen(next_flip(setup, referee.outcomes, t))
        referee.advance(t + _TICK)
        for outcome in referee.outcomes[seen:]:
            if isinstance(outcome, Flipped):
                _look(bots, referee, t)
            elif isinstance(outcome, Decided):
                flip_at = outcome.pause_end + pace_ms
                _take_in(bots, referee, outcome)
                if outcome.verdict is Verdict.WON and outcome.t >= limits[0]:
                    latest = min(latest, outcome.pause_end)
        seen = len(referee.outcomes)
    return added


def _look(bots: Mapping[int, Bot], referee: Referee, t: float) -> None:
    for seat in bots.keys() - barred(referee.setup.options, referee.table):
        bots[seat].see(referee.table.visible, t)


def _take_in(bots: Mapping[int, Bot], referee: Referee, decision: Decided) -> None:
    for bot in bots.values():
        bot.hold_back(decision.pause_end)
    if decision.verdict is not Verdict.WON:
        _look(bots, referee, decision.pause_end)
