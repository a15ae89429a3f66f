"""The order in which a game's players finish, and the decisions that it rests on."""

from collections.abc import Iterator, Mapping, Sequence

from halli_qt.rules.outcomes import Decided, Outcome, Undone
from halli_qt.rules.table import Table


def times_out(outcomes: Sequence[Outcome]) -> dict[int, float]:
    """Return when each seat that is out at the end went out for the last time."""
    times: dict[int, float] = {}
    for outcome in outcomes:
        if outcome.table.out != times.keys():
            times = {seat: times.get(seat, outcome.t) for seat in outcome.table.out}
    return times


def finish(table: Table, out_at: Mapping[int, float], seat: int) -> tuple[bool, float]:
    """Return a key that is greater for a better place: by count, or by how long a seat lasted."""
    return (False, out_at.get(seat, 0)) if seat in table.out else (True, table.cards_of(seat))


def standing_from_last(outcomes: Sequence[Outcome]) -> Iterator[Decided]:
    """Yield the won and wrong rings that were not taken back, the latest first."""
    undone = set()
    for outcome in reversed(outcomes):
        if isinstance(outcome, Undone):
            undone.add(id(outcome.decision))
        elif isinstance(outcome, Decided) and id(outcome) not in undone:
            yield outcome


def standing_decisions(outcomes: Sequence[Outcome]) -> list[Decided]:
    return list(standing_from_last(outcomes))[::-1]
