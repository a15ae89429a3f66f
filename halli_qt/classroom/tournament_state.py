"""What follows from a tournament's teams and past heats, whatever its format."""

from collections.abc import Iterable
from statistics import median

from halli_qt.classroom import heats, relay, relay_teams
from halli_qt.classroom.levels import age_of
from halli_qt.classroom.standings import Result
from halli_qt.storage.pupil import Pupil
from halli_qt.storage.tournament import Heat, Tournament

_OFF_THE_CLOCK_MS = 6000  # the deal and the last verdict, which a record's times leave out
_USUAL_CHANGEOVERS = 2  # counted with those measured, so that one odd one does not set the plan


class TournamentState:
    def __init__(
        self, tournament: Tournament, pupils: Iterable[Pupil], kept: relay_teams.Teams = ()
    ) -> None:
        """`kept` are the class's lasting teams, for a relay."""
        self.tournament, self.kept = tournament, kept
        self.pupils = {pupil.id: pupil for pupil in pupils}
        self.results: dict[int, Result] = {}  # by the number of the heat

    @property
    def here(self) -> list[int]:
        return [team for team in range(len(self.tournament.teams)) if self.members_here(team)]

    @property
    def spent_ms(self) -> float:
        between = sum(heat.changeover_ms + _OFF_THE_CLOCK_MS for heat in self.tournament.heats)
        in_heats = sum(result.duration_ms for result in self.results.values())
        return between + in_heats + self.tournament.other_play_ms

    @property
    def left_ms(self) -> float:
        return self.tournament.terms.minutes * heats.MINUTE_MS - self.spent_ms

    @property
    def usual_teams(self) -> list[list[str]]:
        """Fits the class's lasting teams to today's bells."""
        return relay_teams.fitted(self.kept, [*self.pupils.values()], self.tournament.terms.bells)

    def members(self, team: int | None) -> list[Pupil]:
        return [] if team is None else [self.pupils[one] for one in self.tournament.teams[team]]

    def members_here(self, team: int | None) -> list[Pupil]:
        return [pupil for pupil in self.members(team) if pupil.id not in self.tournament.away]

    def size_of(self, team: int) -> int:
        return len(self.members_here(team))

    def at_the_bell(self, heat: Heat, seat: int) -> list[Pupil]:
        """Nobody for a robot, or where they have left."""
        if not heat.holders:
            return self.members_here(heat.turns[seat].team)
        holder = self.pupils.get(heat.holders[seat])
        return [holder] if holder and self.is_here(holder) else []

    def line_behind(self, heat: Heat, seat: int) -> list[Pupil]:
        """In a relay, in the order in which they stand."""
        team, lap = heat.turns[seat]
        line = [] if team is None else relay.standing_order(self.tournament, team, lap)
        return [self.pupils[one] for one in line if one not in heat.holders]

    def team_of(self, pupil: Pupil) -> int | None:
        teams = enumerate(self.tournament.teams)
        return next((number for number, team in teams if pupil.id in team), None)

    def is_here(self, pupil: Pupil) -> bool:
        return pupil.id not in self.tournament.away and self.team_of(pupil) is not None

    def heat_ms(self, heats_left: int) -> float:
        """The time that is left, shared out. When running late, at least half of that planned."""
        tournament = self.tournament
        planned = tournament.choices.pacing.time_limit_ms or heats.SHORTEST_HEAT_MS
        changeovers = [heat.changeover_ms for heat in tournament.heats]
        changeover_ms = median(changeovers + [heats.CHANGEOVER_MS] * _USUAL_CHANGEOVERS)
        return max(planned / 2, heats.fitting_heat_ms(self.left_ms, heats_left, changeover_ms))

    def youngest_seat(self, heat: Heat) -> int:
        """Where no age is known, the seats take it in turns to start."""
        ages = [
            (age, seat)
            for seat in range(len(heat.turns))
            for pupil in self.at_the_bell(heat, seat)
            if (age := age_of(pupil)) is not None
        ]
        return min(ages)[1] if ages else len(self.tournament.heats) % len(heat.turns)
