"""Who plays next, and for how long.

The plan is never stored. It is worked out anew from the heats that have been played and from who
is here now, so that a late arrival or an early leaver changes only what is still to come.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import permutations
from math import ceil
from typing import NamedTuple

from halli_qt.rules.game import FEWEST_PLAYERS
from halli_qt.storage.tournament import MOST_ROUNDS, Heat, Terms, Turn

MINUTE_MS = 60_000
CHANGEOVER_MS = MINUTE_MS  # to call the next players, seat them and deal
SHORTEST_HEAT_MS = MINUTE_MS
SHORTEST_DEAL_MS = 30_000  # for what is left of a heat
_GOOD_HEAT_MS = 3 * MINUTE_MS  # another round is planned only if heats stay this long
_LONGEST_HEAT_MS = 10 * MINUTE_MS
_STEP_MS = 15_000
_CHOSEN_FROM_HEATS = 3  # looking further down the queue for new opponents would make some wait long


class Timetable(NamedTuple):
    rounds: int
    sizes: list[int]  # of each heat before the final
    final: bool
    heat_ms: float
    changeover_ms: float = CHANGEOVER_MS

    @property
    def minutes(self) -> int:
        return ceil(
            (len(self.sizes) + self.final) * (self.heat_ms + self.changeover_ms) / MINUTE_MS
        )


def heat_sizes(players: int, bells: int, winner_stays: bool = False) -> list[int]:
    """As few heats as can be, of sizes that differ by one at most, the larger first."""
    heats = max(1, ceil((players - winner_stays) / (bells - winner_stays)))
    size, larger = divmod(players + winner_stays * (heats - 1), heats)
    return [size + 1] * larger + [size] * (heats - larger)


def has_final(terms: Terms, teams: int) -> bool:
    """Where all fit at one table, a final would only be one more heat."""
    return terms.final and teams > terms.bells


def fitting_heat_ms(time_ms: float, heats: int, changeover_ms: float = CHANGEOVER_MS) -> float:
    length = (time_ms / max(1, heats) - changeover_ms) // _STEP_MS * _STEP_MS
    return min(max(length, SHORTEST_HEAT_MS), _LONGEST_HEAT_MS)


def timetable(terms: Terms, teams: int, winner_stays: bool = False) -> Timetable:
    """As many whole rounds as fit. One round is played even if it takes longer than there is."""
    final, time_ms = has_final(terms, teams), terms.minutes * MINUTE_MS
    in_a_round = heat_sizes(teams, terms.bells, winner_stays)
    slots = time_ms // (_GOOD_HEAT_MS + CHANGEOVER_MS) - final
    rounds = min(max(1, slots // len(in_a_round)), MOST_ROUNDS)
    if 1 in in_a_round:  # an odd number on two bells comes out even over two rounds
        rounds = min(max(1, slots // teams * 2), MOST_ROUNDS)
        sizes = [FEWEST_PLAYERS] * ceil(teams * rounds / FEWEST_PLAYERS)
    else:
        sizes = in_a_round * rounds
    return Timetable(rounds, sizes, final, fitting_heat_ms(time_ms, len(sizes) + final))


class Rota:
    """Gives each team that is here one turn in each round."""

    def __init__(
        self,
        bells: int,
        rounds: int,
        here: Sequence[int],
        played: Sequence[Heat],
        winner_stays: bool = False,
    ) -> None:
        self._bells, self._rounds, self._here = bells, rounds, here
        self._stays = winner_stays
        self._round = 0
        self._taken: set[Turn] = set()
        self._last_heat: dict[int, int] = {}
        self._met: Counter[tuple[int, ...]] = Counter()
        self._heats: list[Heat] = []
        for heat in played:
            self._note(heat)

    def upcoming(self, winner: int | None = None) -> Iterator[Heat]:
        """Where the winner stays on, heats after the first assume that `winner` keeps winning."""
        holder = winner if self._stays and winner in self._here else None
        while self._round < self._rounds:
            due = self._due(self._round)
            if not due:
                self._round += 1
                continue
            heat = self._next(due, holder)
            self._note(heat)
            if self._stays and holder is None:
                holder = heat.teams[0]
            yield heat

    def _due(self, number: int) -> list[int]:
        """Those who have waited longest come first."""
        due = [team for team in self._here if Turn(team, number) not in self._taken]
        return sorted(due, key=lambda team: self._last_heat.get(team, -1))

    def _next(self, due: list[int], holder: int | None) -> Heat:
        queue = [team for team in due if team != holder]
        teams = [] if holder is None else [holder]
        size = heat_sizes(len(teams) + len(queue), self._bells, self._stays)[0]
        queue = queue[: _CHOSEN_FROM_HEATS * self._bells]
        while len(teams) < size:
            teams.append(min(queue, key=lambda team: self._reasons_to_wait(team, teams)))
            queue.remove(teams[-1])
        bells: tuple[int, ...] = ()
        if holder is not None:  # the winner keeps their bell, even the last one of a larger heat
            last = self._heats[-1]
            bell = last.bell_of([turn.team for turn in last.turns].index(holder))
            teams.insert(bell, teams.pop(0))
            if bell >= size:
                bells = (*range(size - 1), bell) if size >= FEWEST_PLAYERS else (bell, 0)
        turns = [Turn(team, self._round) for team in teams]
        if size < FEWEST_PLAYERS:
            turns.append(self._company_for(teams[0]))
        return Heat(tuple(turns), bells=bells)

    def _reasons_to_wait(self, team: int, seated: list[int]) -> tuple[bool, int]:
        just_played = self._last_heat.get(team) == len(self._heats) - 1
        return just_played, sum(self._met[team, other] for other in seated)

    def _company_for(self, lone: int) -> Turn:
        """Someone takes their next turn early. An extra turn would be unfair, so else a robot."""
        following = self._round + 1
        others = [team for team in self._due(following) if team != lone]
        if following < self._rounds and others:
            return Turn(others[0], following)
        return Turn(None, self._round)

    def _note(self, heat: Heat) -> None:
        self._round = min(turn.round for turn in heat.turns)
        self._taken.update(heat.turns)
        self._met.update(permutations(heat.teams, 2))
        self._last_heat.update(dict.fromkeys(heat.teams, len(self._heats)))
        self._heats.append(heat)
