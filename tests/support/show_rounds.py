"""The show's rounds with bots: through the real session for their timing, and against cheats."""

from itertools import pairwise
from statistics import mean

from halli_qt.flow.phases import Phase
from halli_qt.flow.show_rounds import ROUNDS, show_round
from halli_qt.rules.bots import Level
from halli_qt.rules.outcomes import Flipped
from halli_qt.storage.record import Header, Player, Record
from halli_qt.storage.record_writer import new_record_path
from tests.support.together import BLIND, COPYING, play_dealt, quick_if

CHEATS = {
    **BLIND,
    **COPYING,
    **{f"from card {n} of a round": quick_if(lambda c, n=n: c.in_round >= n) for n in (2, 5)},
    **{
        f"{s} s after the last call": quick_if(lambda c, s=s: c.since_call_ms >= 1000 * s)
        for s in (6, 9, 11, 12, 13)
    },
}


def gaps_s(setup, outcomes):
    """The times between the cards that brought a call."""
    times, called = [], False
    for outcome in outcomes:
        before, called = called, setup.game.read(outcome.table.visible, setup.options).calls
        if isinstance(outcome, Flipped) and called and not before:
            times.append(outcome.t)
    return [(later - earlier) / 1000 for earlier, later in pairwise(times)]


def simulated(number, seed, cheat=None, points=(0,) * 9):
    setup, pacing = show_round(number, points, seed)
    return play_dealt(setup, pacing, [Level.ADULT] * len(points), cheat)[1]


def cheats_share(cheat, shows, players=9):
    """Its points over whole shows, as a share of the mean honest score."""
    scores = [(0,) * players] * shows
    for seed in range(shows * len(ROUNDS)):
        show, number = divmod(seed, len(ROUNDS))
        scores[show] = simulated(number, seed, cheat, scores[show]).table.scores
    return sum(one[0] for one in scores) / sum(mean(one[1:]) for one in scores)


def played(host, number, seed, players=9, level=Level.ADULT):
    """Plays a round of bots through the real session, and returns its match."""
    setup, pacing = show_round(number, [0] * players, seed)
    seats = tuple(Player(f"Bot {seat}", bot=level) for seat in range(players))
    host.session.play(Record(Header(setup, seats, pacing)), new_record_path(setup.game.name))
    host.until_phase(Phase.OVER, seconds=300)
    return host.match
