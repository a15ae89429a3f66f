"""The ways to run a tournament. Each is one class here, listed in `FORMATS`."""

from abc import ABC, abstractmethod
from bisect import bisect_right
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from math import ceil

from halli_qt.classroom import heats, knock_out, relay, relay_teams
from halli_qt.classroom.dealing import kept_piles, with_a_call
from halli_qt.classroom.heats import Timetable
from halli_qt.classroom.relay_teams import seniority
from halli_qt.classroom.standings import Result, Standing, placed, standings
from halli_qt.classroom.tournament_state import TournamentState
from halli_qt.rules.game import FEWEST_PLAYERS
from halli_qt.rules.options import Severity
from halli_qt.rules.pile import Pile
from halli_qt.rules.setup import Setup
from halli_qt.storage.pupil import Pupil
from halli_qt.storage.record import Pacing
from halli_qt.storage.settings import Choices
from halli_qt.storage.tournament import Format, Heat, Terms, Turn, with_time_limit

_CARDS_TO_SPARE = 2  # after a turn's first call, so that its limit does not cut a slow hand off


class TournamentFormat(ABC):
    """Keeps no state: all follows from the contest's heats, their results and who is here."""

    name: Format
    winners_play_more = False  # so the timetable's rounds are only the least that anyone plays
    allows_swaps = False  # the host may call someone else
    in_lines = False  # a team's members take turns at its bell, and a heat is one such turn
    puts_out = False  # losers play no more, so it needs its final and cannot hide who is ahead

    @abstractmethod
    def timetable(self, terms: Terms, teams: int) -> Timetable: ...

    @abstractmethod
    def upcoming(self, contest: TournamentState, winner: int | None) -> list[Heat]:
        """What is left, if `winner` has won the last heat. Only the first heat need be certain."""

    def standings(
        self, played: Sequence[Heat], results: Mapping[int, Result], left: Collection[int] = ()
    ) -> list[Standing]:
        scored = [(played[number], result) for number, result in results.items()]
        return standings(scored, wins_first=self.winners_play_more)

    def ranking(self, contest: TournamentState) -> list[Standing]:
        """Gives the standings of those who have not been erased, with no gaps in the places."""
        table = self.standings(contest.tournament.heats, contest.results, contest.tournament.left)
        kept = [standing for standing in table if contest.members(standing.team)]
        return placed(kept, lambda one: (-one.place,))

    def move(self, contest: TournamentState, pupil: Pupil, team: int) -> None:
        if (old := contest.team_of(pupil)) is not None:
            contest.tournament.teams[old].remove(pupil.id)
        self.admit(contest, pupil, team)

    def team_count(self, terms: Terms, players: int) -> int:
        """Someone who is left over makes a team larger, rather than be one alone."""
        teams = min(ceil(players / terms.team_size), players // min(terms.team_size, 2))
        return min(players, max(FEWEST_PLAYERS, teams))

    def plan(self, terms: Terms, players: int) -> Timetable:
        return self.timetable(terms, self.team_count(terms, players))

    def teams(self, terms: Terms, by_age: Sequence[str]) -> list[list[str]]:
        return relay_teams.spread(by_age, self.team_count(terms, len(by_age)))

    def admit(self, contest: TournamentState, pupil: Pupil, team: int | None = None) -> None:
        """Someone who is in no team joins this one, or the shortest, or plays alone."""
        tournament = contest.tournament
        if team is None and tournament.terms.team_size > 1:
            team = min(self.open_teams(contest), key=contest.size_of, default=None)
        if team is None:
            tournament.teams.append([pupil.id])
        else:
            tournament.teams[team].append(pupil.id)

    def open_teams(self, contest: TournamentState) -> list[int]:
        """Lists the teams that a late arrival may join."""
        return contest.here

    def regroup(self, contest: TournamentState, other_bells: bool = False) -> None:
        """After someone has left. Until play begins, whoever has lost their team joins another."""
        tournament = contest.tournament
        for team in [] if tournament.heats else contest.here:
            left, others = contest.members_here(team), [n for n in contest.here if n != team]
            if len(left) == 1 < len(tournament.teams[team]) and len(others) >= FEWEST_PLAYERS:
                tournament.away.difference_update(tournament.teams[team])
                tournament.teams[team] = []  # whoever comes back is given a new place
                self.move(contest, left[0], min(others, key=contest.size_of))

    def choices(self, contest: TournamentState, suited: Choices, heats_left: int) -> Choices:
        """For the next heat, given those that suit its players."""
        return with_time_limit(suited, contest.heat_ms(heats_left))

    def piles(self, contest: TournamentState, heat: Heat) -> tuple[Pile, ...] | None:
        """The cards that the next heat's teams bring along. None for a new deal."""
        return None

    def starter(self, contest: TournamentState, heat: Heat) -> int:
        return contest.youngest_seat(heat)

    def shuffled(self, setup: Setup, pacing: Pacing) -> Setup:
        return setup


class InTurn(TournamentFormat):
    """Everyone has one heat in each round. Then the best may play a final."""

    name = Format.ROTATION
    allows_swaps = True

    def timetable(self, terms: Terms, teams: int) -> Timetable:
        return heats.timetable(terms, teams, self.winners_play_more)

    def upcoming(self, contest: TournamentState, winner: int | None) -> list[Heat]:
        """The finalists are those who lead now."""
        tournament, here = contest.tournament, contest.here
        terms, played = tournament.terms, tournament.heats
        if any(heat.final for heat in played):
            return []
        rota = heats.Rota(terms.bells, tournament.rounds, here, played, self.winners_play_more)
        left = list(rota.upcoming(winner))
        took_part = {team for heat in played for team in heat.teams}.union(here)
        if heats.has_final(terms, len(took_part)) and len(here) >= FEWEST_PLAYERS:
            leaders = [one.team for one in self.ranking(contest) if one.team in here]
            finalists = list(dict.fromkeys(leaders + here))[: terms.bells]
            left.append(Heat(tuple(Turn(team, tournament.rounds) for team in finalists), True))
        return left


class WinnerStays(InTurn):
    """The winner keeps their seat, and everyone else still comes to the table once a round."""

    name = Format.WINNER_STAYS
    winners_play_more = True


class KnockOut(TournamentFormat):
    """The best of each heat go on to the next round, until those who are left fit at one table."""

    name = Format.KNOCK_OUT
    puts_out = winners_play_more = True

    def timetable(self, terms: Terms, teams: int) -> Timetable:
        fixtures = knock_out.bracket(terms.bells, range(teams), [], {})
        sizes = [len(one.heat.turns) for one in fixtures if not one.heat.final]
        heat_ms = heats.fitting_heat_ms(terms.minutes * heats.MINUTE_MS, len(fixtures))
        return Timetable(1, sizes, True, heat_ms)

    def bracket(self, contest: TournamentState, *following: Heat) -> list[knock_out.Fixture]:
        """`following` is a next heat that the host has settled."""
        bells, played = contest.tournament.terms.bells, [*contest.tournament.heats, *following]
        return knock_out.bracket(bells, contest.here, played, contest.results)

    def upcoming(self, contest: TournamentState, winner: int | None) -> list[Heat]:
        return [one.heat for one in self.bracket(contest)[len(contest.tournament.heats) :]]

    def standings(
        self, played: Sequence[Heat], results: Mapping[int, Result], left: Collection[int] = ()
    ) -> list[Standing]:
        return knock_out.places(played, results, left)

    def open_teams(self, contest: TournamentState) -> list[int]:
        played = self.bracket(contest)[: len(contest.tournament.heats)]
        return knock_out.still_in(contest.here, played)


class Relay(TournamentFormat):
    """A line at each bell. Those in front play one round for their team, then go to the back."""

    name = Format.RELAY
    allows_swaps = in_lines = True

    def timetable(self, terms: Terms, teams: int) -> Timetable:
        return relay.timetable(terms, teams)

    def plan(self, terms: Terms, players: int) -> Timetable:
        return relay.timetable(terms, players)

    def upcoming(self, contest: TournamentState, winner: int | None) -> list[Heat]:
        """Only whole laps, so that nobody ends a turn short."""
        tournament, here = contest.tournament, contest.here
        if len(here) < FEWEST_PLAYERS:
            return []
        lap = relay.lap_of(tournament)
        turn = relay.next_turn(tournament, here, lap)
        longest = max(map(contest.size_of, here))
        lap_ms = longest * contest.spent_ms / max(1, len(tournament.heats))
        if turn is None and lap_ms <= contest.left_ms:
            turn = relay.next_turn(tournament, here, lap + 1)
        return [turn] if turn else []

    def standings(
        self, played: Sequence[Heat], results: Mapping[int, Result], left: Collection[int] = ()
    ) -> list[Standing]:
        return relay.standings(played, results)

    def team_count(self, terms: Terms, players: int) -> int:
        return min(players, terms.bells)

    def admit(self, contest: TournamentState, pupil: Pupil, team: int | None = None) -> None:
        """They join their own team or the shortest, and stand among those of their age.

        If those have just played, they wait for the next lap.
        """
        tournament = contest.tournament
        tournament.teams += [[] for _ in range(len(tournament.teams), tournament.terms.bells)]
        is_new = team is None
        if team is None:
            is_kept = any(pupil.id in one for one in contest.kept)
            own = [n for n, one in enumerate(contest.usual_teams) if is_kept and pupil.id in one]
            team = min(own or range(tournament.terms.bells), key=contest.size_of)
        line, lap = tournament.teams[team], relay.lap_of(tournament)
        place = bisect_right(contest.members(team), seniority(pupil), key=seniority)
        if is_new and not relay.done_with(tournament, lap).isdisjoint(line[place:]):
            tournament.too_late[pupil.id] = lap
        line.insert(place, pupil.id)

    def regroup(self, contest: TournamentState, other_bells: bool = False) -> None:
        """Lines stay as they are unless one is empty: children remember where they stand."""
        tournament, bells = contest.tournament, contest.tournament.terms.bells
        if other_bells:
            everyone = [one for team in contest.here for one in contest.members_here(team)]
            lines = relay_teams.lines(contest.usual_teams, everyone)
            tournament.teams = lines + [[] for _ in tournament.teams[len(lines) :]]
            tournament.away.clear()  # whoever comes back is given a new place
        for team in range(min(bells, len(tournament.teams))):
            longest = max(map(contest.members_here, contest.here), key=len, default=[])
            if team not in contest.here and len(longest) > 1:
                self.move(contest, longest[len(longest) // 2], team)

    def choices(self, contest: TournamentState, suited: Choices, heats_left: int) -> Choices:
        """One round is over before a penalty in cards has stopped a child who hammers."""
        options = replace(suited.options, one_round=True)
        if contest.tournament.terms.little_ones is not False:
            options = replace(options, penalty=Severity.SLEEP, nobody_out=True)
        limit_ms = relay.turn_limit_ms(suited.pacing.pace_ms)
        return with_time_limit(replace(suited, options=options), limit_ms)

    def piles(self, contest: TournamentState, heat: Heat) -> tuple[Pile, ...] | None:
        played = contest.tournament.heats
        last = contest.results.get(len(played) - 1)
        if last is None or played[-1].teams != heat.teams:
            return None
        return kept_piles(last.table, last.table.seats)

    def starter(self, contest: TournamentState, heat: Heat) -> int:
        """The last round's winner. Starting costs cards, so it must not always be one team."""
        played = contest.tournament.heats
        last = contest.results.get(len(played) - 1)
        if last is None:
            return super().starter(contest, heat)
        if last.last_winner is None or played[-1].teams != heat.teams:
            return len(played) % len(heat.turns)
        return last.last_winner

    def shuffled(self, setup: Setup, pacing: Pacing) -> Setup:
        cards = relay.turn_limit_ms(pacing.pace_ms) // max(1, pacing.pace_ms)
        return with_a_call(setup, int(cards) - _CARDS_TO_SPARE)


FORMATS: dict[Format, TournamentFormat] = {
    one.name: one for one in (InTurn(), WinnerStays(), Relay(), KnockOut())
}
