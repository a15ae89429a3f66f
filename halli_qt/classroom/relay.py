"""The relay's lines: one for each bell, from the youngest to the oldest.

In each lap everyone holds a bell once. Who is next follows from the turns that have been played,
so an undo, a restart, a late arrival or a leaver changes only what is still to come.
"""

from collections import Counter
from collections.abc import Mapping, Sequence
from math import ceil

from halli_qt.classroom.heats import MINUTE_MS, Timetable
from halli_qt.classroom.standings import Result, Standing, placed
from halli_qt.storage.tournament import Heat, Terms, Tournament, Turn

# At most. With more, a class of 26 would wait over five minutes. With fewer, the first call comes
# on so few cards that ringing blind on one of them pays.
_CARDS_IN_A_TURN = 11
_SHORTEST_LIMIT_MS = 30_000
_USUAL_TURN_MS = 32_000  # with the change of hands, as tests/benchmarks/lesson.py plays it


def turn_limit_ms(pace_ms: float) -> float:
    return max(_SHORTEST_LIMIT_MS, _CARDS_IN_A_TURN * pace_ms)


def timetable(terms: Terms, players: int) -> Timetable:
    """An estimate: the relay itself goes by the clock."""
    lines = min(terms.bells, players)
    turns = ceil(players / lines)
    laps = max(1, terms.minutes * MINUTE_MS // (turns * _USUAL_TURN_MS))
    return Timetable(laps, [lines] * (turns * laps), False, _USUAL_TURN_MS, changeover_ms=0)


def lap_of(tournament: Tournament) -> int:
    return tournament.heats[-1].turns[0].round if tournament.heats else 0


def done_with(tournament: Tournament, lap: int) -> set[str]:
    turns = (heat for heat in tournament.heats if heat.turns[0].round == lap)
    too_late = {one for one, missed in tournament.too_late.items() if missed == lap}
    return too_late.union(*(heat.holders for heat in turns))


def standing_order(tournament: Tournament, team: int, lap: int) -> list[str]:
    """Those who are here, from the front: whoever has played in this lap has gone to the back."""
    here = [one for one in tournament.teams[team] if one not in tournament.away]
    return sorted(here, key=done_with(tournament, lap).__contains__)


def next_turn(tournament: Tournament, teams: Sequence[int], lap: int) -> Heat | None:
    """None once everyone has had their turn in this lap."""
    done = done_with(tournament, lap)
    lines = [standing_order(tournament, team, lap) for team in teams]
    due = [[one for one in line if one not in done] for line in lines]
    if not (turns_left := max(map(len, due))):
        return None
    played = Counter(one for heat in tournament.heats for one in heat.holders)
    last, before_last = ([heat.holders for heat in tournament.heats[:-3:-1]] + [(), ()])[:2]
    holders = []
    for line, waiting in zip(lines, due, strict=True):
        # A short line keeps step with the others' ages if someone stays on for a second turn.
        # That goes to whoever has played least.
        front = next((one for one in last if one in line), None)
        if front is None or len(waiting) == turns_left:
            holders.append(waiting[0] if waiting else line[-1])
        elif waiting and (
            front in before_last or played[front] > min(map(played.__getitem__, waiting)) + 1
        ):
            holders.append(waiting[0])
        else:
            holders.append(front if front in done else waiting[0])
    return Heat(
        tuple(Turn(team, lap) for team in teams), bells=tuple(teams), holders=tuple(holders)
    )


def standings(heats: Sequence[Heat], results: Mapping[int, Result]) -> list[Standing]:
    """A team's points are its cards: those it holds, and those it held before each new deal."""
    cards: Counter[int] = Counter()
    turns: Counter[int] = Counter()
    won: Counter[int] = Counter()
    for number, result in results.items():
        passed_on = number + 1 in results and heats[number + 1].carried
        for seat, team in enumerate(heats[number].teams):
            cards[team] += 0 if passed_on else result.table.cards_of(seat)
            turns[team] += 1
            won[team] += seat == result.last_winner
    table = (Standing(team, 0, turns[team], won[team], own, False) for team, own in cards.items())
    return placed(table, lambda one: (one.points,))
