"""A tournament under way: who is here, what has been played, and what comes next."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple, TypeVar

from halli_qt.classroom import heats
from halli_qt.classroom.dealing import kept_piles
from halli_qt.classroom.formats import FORMATS
from halli_qt.classroom.noted_results import as_it_stood, note_of, noted_result
from halli_qt.classroom.relay_teams import Teams
from halli_qt.classroom.standings import Result, Standing
from halli_qt.classroom.tournament_state import TournamentState
from halli_qt.classroom.tournament_terms import suited_choices
from halli_qt.rules.game import FEWEST_PLAYERS
from halli_qt.rules.pile import Pile
from halli_qt.storage.pupil import Pupil
from halli_qt.storage.record import Record
from halli_qt.storage.record_error import RecordError
from halli_qt.storage.record_reader import read_record
from halli_qt.storage.record_writer import records_folder
from halli_qt.storage.settings import Choices
from halli_qt.storage.tournament import MOST_ROUNDS, Heat, Tournament, Turn, with_time_limit

_LONGEST_CHANGEOVER_MS = 3 * heats.MINUTE_MS  # more than this was a break, which is not counted
_Who = TypeVar("_Who")


class Pinned(NamedTuple):
    """A next heat that the host has settled, whatever the format would call."""

    heat: Heat
    limit_ms: float | None = None
    piles: tuple[Pile, ...] | None = None
    counts: bool = True  # else it only fills the time of a heat that has its result


class Contest(TournamentState):
    def __init__(
        self,
        tournament: Tournament,
        pupils: Iterable[Pupil],
        read: Callable[[Path], Record] = read_record,
        kept: Teams = (),
    ) -> None:
        super().__init__(tournament, pupils, kept)
        self._read_record = read
        self.format = FORMATS[tournament.terms.format]
        self.unreadable: list[Path] = []
        self.cut_short: list[Path] = []  # records of heats that count all the same
        self.interrupted: Record | None = None  # the last heat, if it is still to be finished
        self.pinned: Pinned | None = None
        tournament.forget(tournament.pupil_ids - self.pupils.keys())
        self._read_records()
        if not tournament.finished:  # the group's ticks may have changed since it was last open
            for pupil in sorted(self.pupils.values(), key=lambda one: one.absent):
                if tournament.invited is None or pupil.id in tournament.invited:
                    (self.leave if pupil.absent else self.arrive)(pupil)
            self.format.regroup(self)
            self.pinned = None

    @property
    def lacks_players(self) -> bool:
        """Whether it could only end now for want of those who are away."""
        tournament = self.tournament
        if tournament.finished or len(self.here) >= FEWEST_PLAYERS:
            return False
        if self.interrupted:
            return not self.here
        return not (any(heat.final for heat in tournament.heats) or self.upcoming())

    def arrive(self, pupil: Pupil) -> None:
        self.pupils[pupil.id] = pupil
        self.tournament.away.discard(pupil.id)
        if self.tournament.invited is not None:
            self.tournament.invited.add(pupil.id)
        if self.team_of(pupil) is None:
            self.format.admit(self, pupil)

    def leave(self, pupil: Pupil) -> None:
        played = len(self.tournament.heats)
        if self.is_here(pupil):
            is_between_heats = not played or played - 1 in self.results
            called = self.upcoming()[:1] if is_between_heats and self.format.in_lines else []
            self.tournament.away.add(pupil.id)
            if called and pupil.id in called[0].holders:
                self._move_up(called[0])
            before = [list(team) for team in self.tournament.teams]
            self.format.regroup(self)
            self.pinned = self.pinned if self.tournament.teams == before else None
        if self.pinned and self._deserted(self.pinned.heat):
            self.pinned = None

    def move(self, pupil: Pupil, team: int) -> None:
        self.format.move(self, pupil, team)
        self.pinned = None

    def use_bells(self, number: int) -> None:
        """Before the first heat the timetable is made anew. After it, the rounds stay."""
        tournament = self.tournament
        if number == tournament.terms.bells:
            return
        tournament.terms, self.pinned = replace(tournament.terms, bells=number), None
        self.format.regroup(self, other_bells=True)
        if not tournament.heats:
            plan = self.format.timetable(tournament.terms, len(self.here))
            tournament.rounds = min(plan.rounds, MOST_ROUNDS)
            tournament.choices = with_time_limit(tournament.choices, plan.heat_ms)

    def upcoming(self, assumed_winner: int | None = None) -> list[Heat]:
        tournament, pinned = self.tournament, self.pinned
        if tournament.finished:
            return []
        winner = self.holder() if assumed_winner is None else assumed_winner
        if not (pinned and pinned.counts):
            return ([pinned.heat] if pinned else []) + self.format.upcoming(self, winner)
        tournament.heats.append(pinned.heat)  # for a moment, to see what would follow it
        try:
            return [pinned.heat, *self.format.upcoming(self, pinned.heat.teams[0])]
        finally:
            tournament.heats.pop()

    def swap(self, seat: int, pupil: Pupil) -> None:
        """They take that seat in the next heat. Whoever gives way keeps their turn for later."""
        heat = self.upcoming()[0]
        if heat.holders:
            heat = replace(heat, holders=_swapped(heat.holders, seat, pupil.id))
        else:
            teams = _swapped([turn.team for turn in heat.turns], seat, self.team_of(pupil))
            rounds = dict(heat.turns)
            number = heat.turns[seat].round
            heat = replace(heat, turns=tuple(Turn(one, rounds.get(one, number)) for one in teams))
        self.pinned = self.pinned._replace(heat=heat) if self.pinned else Pinned(heat)

    def play_again(self, record: Record) -> None:
        """The last heat's result is dropped, and its players are called again."""
        self._pin(Pinned(self._withdraw(record), record.header.pacing.time_limit_ms))

    def fill_the_time(self, limit_ms: float) -> None:
        """The last heat keeps its result, and its players get a new deal."""
        self._pin(Pinned(self.tournament.heats[-1], limit_ms, counts=False))

    def take_out_leavers(self, record: Record) -> bool:
        """Whether anyone has left the heat that is being played, so that it must be called anew.

        The others keep their cards and the time that is left. In a relay the turn starts again.
        """
        if not (gone := self._deserted(self.tournament.heats[-1])):
            return False
        heat, (table, played_ms, *_) = self._withdraw(record), Result.of(record)
        seats = [seat for seat in table.seats if seat not in gone]
        if heat.holders:
            self._move_up(heat)
        if heat.holders or all(heat.turns[seat].team is None for seat in seats):
            return True
        if len(seats) < FEWEST_PLAYERS:  # a robot takes over a leaver's cards
            seats = sorted(seats + gone[:1])
        turns = [
            Turn(None if n in gone else heat.turns[n].team, heat.turns[n].round) for n in seats
        ]
        heat = replace(heat, turns=tuple(turns), bells=tuple(map(heat.bell_of, seats)))
        left_ms = max(heats.SHORTEST_DEAL_MS, (record.header.pacing.time_limit_ms or 0) - played_ms)
        self.pinned = Pinned(heat, round(left_ms, -3), kept_piles(table, seats))
        return True

    def reopen(self) -> Record | None:
        """The last heat's record, for an undo. None if it cannot be read."""
        if record := self._read(self.tournament.heats[-1]):
            self.results.pop(len(self.tournament.heats) - 1, None)
            self.pinned = None
        return record

    def choices(self, heat: Heat, heats_left: int) -> Choices:
        tournament, seats = self.tournament, range(len(heat.turns))
        players = [one for seat in seats for one in self.at_the_bell(heat, seat)]
        suited = suited_choices(tournament.terms, tournament.choices, players)
        if self.pinned and self.pinned.limit_ms:
            return with_time_limit(suited, self.pinned.limit_ms)
        return self.format.choices(self, suited, heats_left)

    def piles(self, heat: Heat) -> tuple[Pile, ...] | None:
        return (self.pinned and self.pinned.piles) or self.format.piles(self, heat)

    def holder(self) -> int | None:
        """The last heat's winner. Of several, the one who has played least."""
        played = self.tournament.heats
        result = self.results.get(len(played) - 1)
        if result is None:
            return None
        winners = [played[-1].turns[seat].team for seat in result.table.winners]
        return min(
            (team for team in winners if team is not None and self.members_here(team)),
            key=lambda team: sum(team in heat.teams for heat in played),
            default=None,
        )

    def begin(self, heat: Heat, record: Path, changeover_ms: float) -> bool:
        """Returns whether it counts as a heat."""
        counted = min(changeover_ms, _LONGEST_CHANGEOVER_MS)
        counts, self.pinned = not self.pinned or self.pinned.counts, None
        if counts:
            self.tournament.heats.append(replace(heat, record=record.name, changeover_ms=counted))
        else:
            self.tournament.other_play_ms += counted
        return counts

    def score(self, record: Record) -> None:
        """Takes the last heat's result. An undo may reopen it, so this can be called again."""
        self._count(len(self.tournament.heats) - 1, Result.of(record), record)

    def standings(self) -> list[Standing]:
        return self.format.ranking(self)

    def records(self) -> list[Record]:
        """Of the heats that have a result, as far as they can still be read."""
        found = []
        for number in self.results:
            with suppress(RecordError):
                name = self.tournament.heats[number].record
                found.append(self._read_record(records_folder() / name))
        return found

    def _deserted(self, heat: Heat) -> list[int]:
        humans = (seat for seat, turn in enumerate(heat.turns) if turn.team is not None)
        return [seat for seat in humans if not self.at_the_bell(heat, seat)]

    def _move_up(self, turn: Heat) -> None:
        """Calls the same turn of a relay, with the next in line for whoever has left."""
        holders = list(turn.holders)
        for seat in self._deserted(turn):
            holders[seat] = next((one.id for one in self.line_behind(turn, seat)), "")
        self._pin(Pinned(replace(turn, holders=tuple(holders))))

    def _pin(self, pinned: Pinned) -> None:
        self.pinned = None if self._deserted(pinned.heat) else pinned

    def _withdraw(self, record: Record) -> Heat:
        """The last heat counts as not played. Its record stays, and so its rings in progress."""
        heat = self.tournament.heats.pop()
        self.results.pop(len(self.tournament.heats), None)
        self.tournament.other_play_ms += heat.changeover_ms + Result.of(record).duration_ms
        return heat

    def _count(self, number: int, result: Result, record: Record) -> None:
        self.results[number] = result
        self.tournament.results[self.tournament.heats[number].record] = note_of(result, record)

    def _read_records(self) -> None:
        """A heat with neither record nor note has no result. The last is played again."""
        played = self.tournament.heats
        for number, heat in enumerate(list(played)):
            resumable = number == len(played) - 1 and not self.tournament.finished
            record, path = self._read(heat), records_folder() / heat.record
            note = self.tournament.results.get(heat.record)
            if noted := noted_result(note, len(heat.turns), record):
                self.results[number] = noted
                self.unreadable = [one for one in self.unreadable if one != path]
                self.cut_short.append(path)
            elif record and (result := Result.of(record)).table.over:
                self._count(number, result, record)
            elif resumable and record and record.events:
                self.interrupted = record
            elif resumable:
                played.pop()
            elif record and record.events:
                self.results[number] = as_it_stood(record)
                self.cut_short.append(path)
            elif record:
                self.unreadable.append(path)

    def _read(self, heat: Heat) -> Record | None:
        path = records_folder() / heat.record
        with suppress(RecordError):
            record = self._read_record(path)
            if len(record.header.players) == len(heat.turns):
                return record
        self.unreadable.append(path)
        return None


def _swapped(seated: Sequence[_Who], seat: int, who: _Who) -> tuple[_Who, ...]:
    """If they have another seat already, the two change places."""
    places = {who: seated[seat], seated[seat]: who}
    return tuple(places.get(one, one) for one in seated)
