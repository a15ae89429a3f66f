"""The knock-out's bracket. It follows from the heats played and from who is here now."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import NamedTuple

from halli_qt.classroom.heats import heat_sizes
from halli_qt.classroom.standings import (
    Edge,
    Measure,
    Result,
    Standing,
    first_difference,
    lot,
    placed,
    standings,
)
from halli_qt.rules.game import FEWEST_PLAYERS
from halli_qt.storage.tournament import Heat, Turn


class Fixture(NamedTuple):
    """A heat of the bracket."""

    heat: Heat
    decided: bool
    through: Sequence[int]  # while it is not decided, these only stand in for its winners
    unknown: Collection[int] = ()  # its teams that stand in for the winners of other heats
    edge: Edge | None = None  # of the last to go through over the first to go out
    replaced: Sequence[int] = ()  # who would have gone through, but has left

    @property
    def round(self) -> int:
        return self.heat.turns[0].round


def bracket(
    bells: int, here: Sequence[int], played: Sequence[Heat], results: Mapping[int, Result]
) -> list[Fixture]:
    """The heats that were played, and then those that are to come."""
    fixtures = [_played(played, number, results, here) for number in range(len(played))]
    if not any(heat.final for heat in played) and (played or len(here) >= FEWEST_PLAYERS):
        while heats := list(_rest_of_a_round(bells, here, fixtures)):
            unknown = {team for one in fixtures if not one.decided for team in one.through}
            fixtures += [Fixture(one, False, one.teams[: one.through], unknown) for one in heats]
            if heats[-1].final:
                break
    return fixtures


def still_in(here: Sequence[int], fixtures: Sequence[Fixture]) -> list[int]:
    """Those who have waited longest come first, so that nobody has two byes running."""
    last = {team: number for number, one in enumerate(fixtures) for team in one.heat.teams}
    teams = [team for team in here if team not in last or team in fixtures[last[team]].through]
    return sorted(teams, key=lambda team: last.get(team, -1))


def _order(result: Result) -> list[int]:
    """Its seats, the best first."""

    def merit(seat: int) -> tuple[object, ...]:
        won, wrong, _ = result.conduct(seat)
        return result.finish(seat), won, -wrong, lot(result, seat)

    return sorted(result.table.seats, key=merit, reverse=True)


def places(
    played: Sequence[Heat], results: Mapping[int, Result], left: Collection[int] = ()
) -> list[Standing]:
    """Ranks by how far each came, then by their last heat. Only a drawn final is shared.

    Whoever went through and then left has given up, and so is behind those who stayed.
    """
    merits: dict[int, tuple[float, ...]] = {}
    for number, result in sorted(results.items()):
        heat = played[number]
        for rank, seat in enumerate(_order(result)):
            team, reached = heat.turns[seat]
            if team is not None and heat.final:
                merits[team] = (1, *result.finish(seat), team not in left)
            elif team is not None:
                merits[team] = (0, reached + (rank < _quota(heat)) / 2, -rank)
    if not any(played[number].final for number in results):
        rivals = still_in(
            [team for team in merits if team not in left],
            [_played(played, n, results, [*merits.keys() - {*left}]) for n in range(len(played))],
        )
        for team in merits:
            merits[team] = (0, team in rivals, *merits[team][1:])
    table = standings((played[number], result) for number, result in results.items())
    return placed(table, lambda one: merits[one.team])


def _quota(heat: Heat) -> int:
    return max(1, min(heat.through, len(heat.turns) - 1))


def _played(
    played: Sequence[Heat], number: int, results: Mapping[int, Result], here: Sequence[int]
) -> Fixture:
    heat, result = played[number], results.get(number)
    if result is None:  # it is being played; or its record is lost, which puts nobody out
        under_way = number == len(played) - 1
        return Fixture(heat, not under_way, heat.teams[: _quota(heat) if under_way else None])
    teams = [turn.team for turn in heat.turns]
    if heat.final:
        winners = (teams[seat] for seat in result.table.winners)
        return Fixture(heat, True, [team for team in winners if team is not None])
    went_on = {team for later in played[number + 1 :] for team in later.teams}
    order = _order(result)
    able = [seat for seat in order if teams[seat] in {None, *here, *went_on}]
    able.sort(key=lambda seat: teams[seat] not in went_on)  # a place that was used stays used
    cut = max(_quota(heat), len(went_on.intersection(heat.teams)))
    passed = sorted(able[:cut], key=order.index)
    through = [team for seat in passed if (team := teams[seat]) is not None]
    best = (teams[seat] for seat in order[:cut] if seat not in passed)
    replaced = [team for team in best if team is not None]
    edge = _edge(heat, result, *order[cut - 1 : cut + 1]) if cut < len(order) else None
    return Fixture(heat, True, through, (), None if replaced else edge, replaced)


def _edge(heat: Heat, result: Result, ahead: int, behind: int) -> Edge | None:
    first, second = heat.turns[ahead].team, heat.turns[behind].team
    if first is None or second is None:
        return None
    (is_in, own), (other_is_in, others) = result.finish(ahead), result.finish(behind)
    one, other = result.conduct(ahead), result.conduct(behind)
    measures: dict[Measure, tuple[float, float]] = {
        Measure.CARDS if other_is_in else Measure.LASTED: (own, others),
        Measure.ROUNDS_WON: (one.rounds_won, other.rounds_won),
        Measure.WRONG_RINGS: (one.wrong_rings, other.wrong_rings),
    }
    if is_in and not other_is_in:
        return Edge(first, second, Measure.LASTED, (result.duration_ms, others))
    return first_difference(first, second, measures)


def _rest_of_a_round(bells: int, here: Sequence[int], so_far: Sequence[Fixture]) -> Iterator[Heat]:
    """Of the round under way, or else the whole of the next. A late arrival joins the former."""
    alive = still_in(here, so_far)
    number = so_far[-1].round if so_far else 0
    done = [one.heat for one in so_far if one.round == number]
    due = [team for team in alive if not any(team in heat.teams for heat in done)]
    # On two bells an odd number needs a bye. On more, someone who has not played meets a robot.
    has_played = {team for one in so_far for team in one.heat.teams}
    may_pass = set(alive) if bells == FEWEST_PLAYERS else has_played
    if len(due) < FEWEST_PLAYERS and may_pass.issuperset(due):
        number, done, due = number + 1, [], alive
    if not done and len(due) <= bells:
        if len(due) >= FEWEST_PLAYERS:
            yield Heat(tuple(Turn(team, number) for team in due), final=True)
        return
    sizes = heat_sizes(len(due), bells)
    share = bells // (len(done) + len(sizes))  # as many as fill the final, if that is next
    for size in sizes:
        turns, due = [Turn(team, number) for team in due[:size]], due[size:]
        if size < FEWEST_PLAYERS and turns[0].team in may_pass:
            continue
        turns += [Turn(None, number)] * (FEWEST_PLAYERS - size)
        yield Heat(tuple(turns), through=max(1, min(share, size - 1)))
