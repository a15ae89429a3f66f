"""Buzz! lamps show who has joined and who won. They never change with the cards."""

from collections.abc import Iterable

from halli_qt.bells.messages import Kind, SetLamps
from halli_qt.flow.lineup import Lineup
from halli_qt.flow.machine import Phase
from halli_qt.flow.match import Match


def seats_to_light(phase: Phase, lineup: Lineup, match: Match | None) -> Iterable[int | None]:
    if phase is Phase.JOINING:
        return [None, *range(len(lineup.seats))]
    if match and phase is Phase.OVER:
        return match.shown_table.winners
    if match and phase is Phase.AWARDING and match.shown_decision:
        return [match.shown_decision.seat]
    return []


def lamps_of(lineup: Lineup, seats: Iterable[int | None]) -> SetLamps:
    lit = set(seats)
    return SetLamps(
        tuple(
            (binding.controls[0].device, binding.controls[0].name)
            for seat, binding in lineup.bindings()
            if seat in lit and binding.kind is Kind.HID
        )
    )
