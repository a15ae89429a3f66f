"""Who is ahead, and why. All of it derives from the heats' records."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from enum import Enum, auto
from fractions import Fraction
from random import Random
from statistics import mean
from typing import NamedTuple

from halli_qt.rules.outcomes import Verdict
from halli_qt.rules.placings import finish, standing_decisions, times_out
from halli_qt.rules.referee import judge
from halli_qt.rules.table import Table
from halli_qt.storage.record import Record
from halli_qt.storage.tournament import Heat


class Conduct(NamedTuple):
    """Of one seat in one game."""

    rounds_won: int = 0
    wrong_rings: int = 0
    out_at: float = 0


class Result(NamedTuple):
    table: Table
    duration_ms: float
    last_winner: int | None = None  # of a round
    seats: tuple[Conduct, ...] = ()
    seed: int = 0

    @classmethod
    def of(cls, record: Record) -> "Result":
        referee = judge(record.header.setup, record.events)
        decisions, out_at = standing_decisions(referee.outcomes), times_out(referee.outcomes)
        winners = (one.seat for one in reversed(decisions) if one.verdict is Verdict.WON)
        rings = Counter((one.seat, one.verdict) for one in decisions)
        seats = tuple(
            Conduct(rings[seat, Verdict.WON], rings[seat, Verdict.WRONG], out_at.get(seat, 0))
            for seat in range(len(record.header.players))
        )
        duration_ms = max((event.t for event in record.events), default=0)
        return cls(referee.table, duration_ms, next(winners, None), seats, record.header.setup.seed)

    def conduct(self, seat: int) -> Conduct:
        return self.seats[seat] if self.seats else Conduct()

    @property
    def places(self) -> list[int]:
        """Gives each seat's place from 1. Equals share one."""
        finishes = [self.finish(seat) for seat in self.table.seats]
        return [1 + sum(other > own for other in finishes) for own in finishes]

    def finish(self, seat: int) -> tuple[bool, float]:
        return finish(self.table, {seat: self.conduct(seat).out_at}, seat)


class Standing(NamedTuple):
    team: int
    place: int  # from 1; equals share one
    heats: int  # the final included
    wins: int
    points: int  # the share of opponents beaten before the final, in percent; or a relay's cards
    finalist: bool
    lead: int = 0  # in percent: 0 with an even share of the cards, 100 with all of them
    wrong_rings: float = 0  # in a heat


class Measure(Enum):
    """What can put one team before another."""

    WINS = auto()
    POINTS = auto()
    LEAD = auto()
    CARDS = auto()
    LASTED = auto()
    ROUNDS_WON = auto()
    WRONG_RINGS = auto()
    LOT = auto()


class Edge(NamedTuple):
    """Why one team is before another, with the two values."""

    ahead: int
    behind: int
    measure: Measure
    values: tuple[float, float] = (0, 0)


class _Showing(NamedTuple):
    """How one seat did, in measures that are the same for a heat of three as for one of four."""

    won: bool
    beaten: Fraction  # the share of opponents; a draw counts half
    lead: Fraction
    wrong_rings: int


def standings(played: Iterable[tuple[Heat, Result]], wins_first: bool = False) -> list[Standing]:
    """Finalists first. Averages, so that whoever missed a round is not behind for it.

    They are compared as they are shown, rounded. Those who share a place are listed by lot.
    """
    played = list(played)
    heats: dict[int, list[_Showing]] = defaultdict(list)
    final: dict[int, _Showing] = {}
    for heat, result in played:
        for seat, (team, _) in enumerate(heat.turns):
            if team is not None and heat.final:
                final[team] = _showing(result, seat)
            elif team is not None:
                heats[team].append(_showing(result, seat))

    def standing(team: int) -> Standing:
        games = heats[team] + ([final[team]] if team in final else [])
        own, wins = heats[team] or games, sum(one.won for one in games)
        points = round(100 * mean(one.beaten for one in own))
        lead = round(100 * mean(one.lead for one in own))
        wrong_rings = round(mean(one.wrong_rings for one in own), 1)
        return Standing(team, 0, len(games), wins, points, team in final, lead, wrong_rings)

    def merit(one: Standing) -> tuple[float, ...]:
        if one.finalist:
            return 1, float(final[one.team].beaten)
        return 0, one.wins * wins_first, one.points, one.lead, -one.wrong_rings

    teams = sorted(heats.keys() | final.keys(), key=lambda team: lot(played[0][1], team))
    return placed(map(standing, teams), merit)


def placed(
    table: Iterable[Standing], merit: Callable[[Standing], tuple[float, ...]]
) -> list[Standing]:
    """Sorts the standings by merit, the best first, and gives equals the same place."""
    table = sorted(table, key=merit, reverse=True)
    merits = list(map(merit, table))
    return [one._replace(place=merits.index(merit(one)) + 1) for one in table]


def edge(ahead: Standing, behind: Standing, wins_first: bool = False) -> Edge:
    """Before the final."""
    measures: dict[Measure, tuple[float, float]] = {
        Measure.WINS: (ahead.wins * wins_first, behind.wins * wins_first),
        Measure.POINTS: (ahead.points, behind.points),
        Measure.LEAD: (ahead.lead, behind.lead),
        Measure.WRONG_RINGS: (ahead.wrong_rings, behind.wrong_rings),
    }
    return first_difference(ahead.team, behind.team, measures)


def first_difference(ahead: int, behind: int, measures: dict[Measure, tuple[float, float]]) -> Edge:
    edges = (Edge(ahead, behind, name, two) for name, two in measures.items() if two[0] != two[1])
    return next(edges, Edge(ahead, behind, Measure.LOT))


def lot(result: Result, team: int) -> float:
    """From the seed of the deal, so the draw is fair, and the same after a restart."""
    return Random(f"lot {result.seed}/{team}").random()


def _showing(result: Result, seat: int) -> _Showing:
    table = result.table
    cards = [0 if one in table.out else table.cards_of(one) for one in table.seats]
    own, opponents = result.finish(seat), len(cards) - 1
    halves = sum(2 * (own > one) + (own == one) for one in map(result.finish, table.seats)) - 1
    lead = (Fraction(cards[seat], max(1, sum(cards))) * len(cards) - 1) / opponents
    beaten = Fraction(halves, 2 * opponents)
    return _Showing(seat in table.winners, beaten, lead, result.conduct(seat).wrong_rings)
