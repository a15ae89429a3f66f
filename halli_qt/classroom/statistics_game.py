"""What one record says of each saved player in it."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import inf

from halli_qt.classroom.chances import Position, Watch, Win, tally_chances
from halli_qt.classroom.tally import Tally
from halli_qt.rules.events import Act
from halli_qt.rules.outcomes import (
    Decided,
    Excused,
    Flipped,
    Given,
    Outcome,
    Stopped,
    Undone,
    Verdict,
)
from halli_qt.rules.referee import Referee, judge
from halli_qt.rules.sleeping import barred
from halli_qt.storage.record import Record

_CARDS_UNTIL_GONE = 25  # without a ring, in a game that no adult watches; a few calls come in them


def tally_game(record: Record) -> dict[str, Tally]:
    """Returns a tally for each pupil id. A ring counts for whoever held the bell."""
    setup = record.header.setup
    referee = judge(setup, record.events)
    positions, watches = positions_of(record, referee), watches_of(record)
    if not positions:
        return {}
    undone = {(t, seat) for t, seat, verdict in referee.rings if verdict is Verdict.UNDONE}
    events = [event for event in record.events if (event.t, event.seat) not in undone]
    tallies = tally_chances(positions, watches, events, setup.options)
    winners = referee.table.winners
    if setup.options.one_round:  # in a relay the cards are the team's
        last = [one for one in referee.outcomes if isinstance(one, Decided | Undone)][-1:]
        winners = [
            one.seat for one in last if isinstance(one, Decided) and one.verdict is Verdict.WON
        ]
    for seat, player in enumerate(record.header.players):
        for pupil in player.ids if record.header.hosted else tallies.keys() & player.ids:
            tally = tallies.setdefault(pupil, Tally())
            tally.games, tally.wins = 1, int(seat in winners)
    return tallies


def watches_of(record: Record) -> list[Watch]:
    """Returns who held which bell, and when. A team that shares one is left out."""
    players = record.header.players
    watches = []
    for seat, player in enumerate(players):
        if not record.header.hosted:
            watches += [
                Watch(one, seat, *stay) for stay in _stays(record, seat) for one in player.ids
            ]
            continue
        since: float | None = 0  # None while the host has muted the bell
        for muting in (one for one in record.mutings if one.seat == seat):
            if not muting.muted:
                since = muting.t if since is None else since
            elif since is not None:
                watches += [Watch(pupil, seat, since, muting.t) for pupil in player.ids]
                since = None
        if since is not None:
            watches += [Watch(pupil, seat, since) for pupil in player.ids]
    return [one for one in watches if len(players[one.seat].ids) == 1]


def _stays(record: Record, seat: int) -> list[tuple[float, float]]:
    """Returns from when to when a player's rings show that they were there."""
    rings = sorted(one.t for one in record.events if one.act is Act.RING and one.seat == seat)
    stays = [(0.0, 0.0)]
    for before, t in pairwise([0.0, *rings]):
        if t - before > _CARDS_UNTIL_GONE * record.header.pacing.pace_ms:
            stays.append((t, t))
        stays[-1] = (stays[-1][0], t + 1)
    return [(start, end) for start, end in stays if end > start]


def positions_of(record: Record, referee: Referee) -> list[Position]:
    """Returns what lay on the table, from the first flip to the end of the game."""
    setup, options = referee.setup, referee.setup.options
    positions: list[Position] = []
    last: Outcome | None = None
    for outcome in referee.outcomes:
        if isinstance(outcome, Excused):
            continue
        table, start = outcome.table, None
        if isinstance(outcome, Flipped | Stopped):
            start = outcome.t
        elif isinstance(outcome, Undone):
            _forget_since(positions, outcome.decision.t)
            start = outcome.pause_end
        elif isinstance(outcome, Given):  # nobody saw what its undo put back
            del positions[-1]
            start = None if outcome.verdict is Verdict.WON else outcome.pause_end
        elif isinstance(outcome, Decided) and outcome.verdict is Verdict.WON:
            positions[-1] = positions[-1]._replace(win=Win(outcome.t, outcome.seat))
        elif isinstance(outcome, Decided) and table.visible != outcome.before.visible:
            start = outcome.pause_end  # a penalty took cards away
        if start is not None and positions and positions[-1].end == inf:
            positions[-1] = positions[-1]._replace(end=start)
        if start is not None and not table.over:
            reading = setup.game.read(table.visible, options)
            # A marked winner leaves cards behind, which players have had time to study.
            left_over = isinstance(last, Decided) and setup.game.read(last.table.visible, options)
            timed = isinstance(outcome, Flipped) and not (left_over and left_over.calls)
            positions.append(Position(start, inf, reading, barred(options, table), None, timed))
        last = outcome
    if positions and positions[-1].end == inf and positions[-1].win is None:
        positions[-1] = positions[-1]._replace(disturbed=True)  # the record ends in mid-round
    return list(
        _with_suspensions(positions, [one.t for one in record.suspensions], options.pause_ms)
    )


def _forget_since(positions: list[Position], t: float) -> None:
    """A ring that was taken back says nothing of anyone's speed or attention."""
    number = len(positions)
    while (number := number - 1) >= 0 and positions[number].end > t:
        positions[number] = positions[number]._replace(win=None, timed=False, disturbed=True)


def _with_suspensions(
    positions: Sequence[Position], times: Sequence[float], pause_ms: float
) -> Iterator[Position]:
    """A suspended round gives no reaction. With one shared bell, every ring suspends the game."""
    round_start = 0.0
    for position in positions:
        end = position.win.t + pause_ms if position.win else position.end
        if met := [t for t in times if round_start <= t < end]:
            yield position._replace(
                timed=False, disturbed=position.disturbed or max(met) >= position.start
            )
        else:
            yield position
        if position.win:
            round_start = end
