"""Leads a tournament from heat to heat, and saves it at every step. It needs no window."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import QCoreApplication, QLocale, QObject, Signal

from halli_qt import avatars
from halli_qt.classroom import handicaps
from halli_qt.classroom.heats import SHORTEST_DEAL_MS
from halli_qt.classroom.levels import age_of
from halli_qt.classroom.standings import Result
from halli_qt.classroom.statistics import median_reactions
from halli_qt.classroom.tournament import Contest
from halli_qt.flow.clock import NS_PER_MS
from halli_qt.flow.game import GameController
from halli_qt.flow.input.bindings import binding_from_json, controls_to_json, seat_from_json
from halli_qt.flow.input.lineup import Seating
from halli_qt.flow.phases import Command, Phase
from halli_qt.rules.bots import usual_level
from halli_qt.storage.classes import ClassStore
from halli_qt.storage.pupil import Pupil
from halli_qt.storage.record import Player, Record
from halli_qt.storage.record_writer import new_record_path, records_folder
from halli_qt.storage.settings import Choices
from halli_qt.storage.tournament import Handicaps, Heat, Tournament
from halli_qt.storage.tournament_file import TournamentFile

if TYPE_CHECKING:
    from halli_qt.flow.session import Session


class Side(NamedTuple):
    """A player, a team, or with no members a robot."""

    name: str
    avatar: str
    members: Sequence[Pupil]

    @property
    def names(self) -> str:
        return QLocale().createSeparatedList([one.name for one in self.members]) or self.name


class Call(NamedTuple):
    number: int
    of: int  # heats, without the final
    final: bool
    last: bool
    sides: Sequence[Side]
    handicaps_ms: Sequence[int] = ()
    limit_ms: float = 0
    after: Sequence[Pupil] = ()  # who should get ready for the heat after this one
    lines: Sequence[Sequence[Pupil]] = ()  # in a relay, who stands behind each side
    staying: Sequence[int] = ()  # and the seats whose child plays a second turn
    teams: Sequence[str] = ()  # and what each line is called


class TournamentRunner(QObject):
    """Is the session's `tournament` until it is closed. Nothing happens before `go_on`."""

    bells_wanted = Signal(object)  # Joining
    called = Signal(object, object)  # Call, RollCall
    began = Signal(object, object)  # Call, GameController
    scored = Signal()
    attendance_changed = Signal()
    players_wanted = Signal()  # too many are away to go on
    ended = Signal()
    closed = Signal()

    def __init__(
        self, session: "Session", store: ClassStore, file: TournamentFile, tournament: Tournament
    ) -> None:
        super().__init__(session)
        self._session, self._store, self._file = session, store, file
        self._tournament, self._lineup = tournament, session.lineup
        self.contest = Contest(
            tournament, store.pupils(tournament.group), session.folder.read_record
        )
        self._closed = tournament.finished  # else a late arrival can still reopen it
        self._changeover_began_ns = session.clock.now_ns()
        self._counts = True  # else the game only fills the time of a heat that has its result
        self._uncounted_ms = 0.0
        if session.tournament:
            session.tournament.close()
        session.tournament = self
        self._lineup.changed.connect(self._keep_bells)
        session.game_prepared.connect(self._follow)

    @property
    def spare_ms(self) -> float:
        """What is left of a heat that the rules have ended early, if that is worth a new deal."""
        game = self._session.game
        if not game or game.match.referee.stopped or self.contest.format.in_lines:
            return 0
        left_ms = round(game.match.time_left or 0, -3)
        final = any(heat.final for heat in self._tournament.heats[-1:])
        return left_ms if left_ms >= SHORTEST_DEAL_MS and not final else 0

    @property
    def can_play_again(self) -> bool:
        return self._counts and not self.contest.format.in_lines

    def go_on(self) -> None:
        """Begins whatever is due."""
        contest, tournament = self.contest, self._tournament
        if contest.lacks_players:
            self._session.leave()
            self.players_wanted.emit()
            return
        record, contest.interrupted = contest.interrupted, None
        tournament.other_play_ms += self._uncounted_ms
        self._counts, self._uncounted_ms = True, 0
        if record and not contest.take_out_leavers(record):
            self._resume(record)
        elif not (upcoming := contest.upcoming()):
            self._session.leave()
            tournament.finished = True
            self.ended.emit()
        elif not self._bells_are_known():
            self.ask_for_bells(tournament.terms.bells)
            return  # unsaved, so that going back from here leaves the last tournament in place
        else:
            self._call(upcoming)
        self._save()

    def ask_for_bells(self, most: int | None = None) -> None:
        """Each is pressed once, and then serves its seat in every heat."""
        seating, self._lineup.shared_bell = self._seating(), None
        seats = 0 if seating.one_bell else most or seating.most_players
        seating = replace(seating, most_players=seats)
        self.bells_wanted.emit(self._session.gather(seating, [], self._take_bells, all_seats=True))

    def play_again(self) -> None:
        if game := self._session.game:
            self.contest.play_again(game.match.record)
            self.scored.emit()
            self.go_on()

    def fill_the_time(self) -> None:
        self.contest.fill_the_time(self.spare_ms)
        self.go_on()

    def swap(self, seat: int, pupil: Pupil) -> None:
        self.contest.swap(seat, pupil)
        self.go_on()

    def end_now(self) -> None:
        self._closed = self._tournament.finished = True
        self.go_on()

    def close(self) -> None:
        self._lineup.changed.disconnect(self._keep_bells)
        self._session.game_prepared.disconnect(self._follow)
        self._session.tournament = None
        self._session.leave()
        self.closed.emit()
        self.deleteLater()

    def side_of(self, team: int | None, only_here: bool = False) -> Side:
        """A team is called after a picture, so that no child's name gets into another's record."""
        members = self.contest.members(team)
        if not members:
            return Side(avatars.name_of(avatars.ROBOT), avatars.ROBOT, ())
        name, avatar = members[0].name, members[0].avatar
        if team is not None and self.contest.format.in_lines:
            name = QCoreApplication.translate("Tournament", "Team {0}").format(team + 1)
        elif self._tournament.terms.team_size > 1:
            name = avatars.team_name(avatar)
        return Side(name, avatar, self.contest.members_here(team) if only_here else members)

    def mark(self, pupil: Pupil, here: bool) -> None:
        (self.contest.arrive if here else self.contest.leave)(pupil)
        self._store.update(replace(pupil, absent=not here))
        self._tournament.finished = self._closed
        game = self._session.game
        playing = game and not (here or self._session.is_in(Phase.OVER))
        if game and playing and self._has_lost_a_seat(game.match.record):
            self._changeover_began_ns = self._session.clock.now_ns()
            self.go_on()
        self._save()
        self.attendance_changed.emit()

    def move(self, pupil: Pupil, team: int) -> None:
        if team != self.contest.team_of(pupil):
            self.contest.move(pupil, team)
            self.mark(pupil, here=True)

    def add(self, name: str, age: int | None = None) -> Pupil | None:
        """None if someone of that name is here already."""
        pupils = self.contest.pupils.values()
        pupil = next((one for one in pupils if one.name.casefold() == name.casefold()), None)
        if pupil and self.contest.is_here(pupil):
            return None
        avatar = avatars.least_used(one.avatar for one in pupils)
        pupil = pupil or self._store.add_pupil(self._tournament.group, name, avatar, age)
        self.mark(pupil, here=True)
        return pupil

    def _save(self) -> None:
        self._file.save(self._tournament)

    def _has_lost_a_seat(self, record: Record) -> bool:
        if self._counts:
            return self.contest.take_out_leavers(record)
        self._uncounted_ms = Result.of(record).duration_ms
        away = self._tournament.away
        return any(one.ids and away.issuperset(one.ids) for one in record.header.players)

    def _seating(self) -> Seating:
        terms = self._tournament.terms
        return Seating.of(terms.game, self._tournament.choices.pacing, terms.one_bell)

    def _bells_are_known(self) -> bool:
        tournament = self._tournament
        if tournament.terms.one_bell:
            return binding_from_json(tournament.shared_bell) is not None
        return len(tournament.bells) >= tournament.terms.bells

    def _take_bells(self) -> None:
        self._tournament.shared_bell = self._lineup.shared_bell
        if not self._tournament.terms.one_bell:
            self._tournament.bells = [controls_to_json(seat) for seat in self._lineup.seats]
            self.contest.use_bells(len(self._lineup.seats))
        self.go_on()

    def _keep_bells(self) -> None:
        """Keeps a bell that was replaced during a heat."""
        if not self._session.game:
            return
        tournament = self._tournament
        tournament.shared_bell = self._lineup.shared_bell
        if not tournament.terms.one_bell:
            kept = [seat_from_json(Player(""), saved) for saved in tournament.bells]
            for seat, now in enumerate(self._lineup.seats):
                if not now.player.bot and (number := tournament.heats[-1].bell_of(seat)) < len(
                    kept
                ):
                    for other in kept:  # it may be that of a seat which is empty this time
                        if now.bell and other.bell == now.bell:
                            other.bell = kept[number].bell
                    kept[number] = replace(now)
            tournament.bells = [controls_to_json(one) for one in kept]
        self._save()

    def _seat(self, heat: Heat, players: Sequence[Player]) -> None:
        tournament = self._tournament
        saved = {} if tournament.terms.one_bell else dict(enumerate(tournament.bells))
        seats = [
            seat_from_json(player, None if player.bot else saved.get(heat.bell_of(number)))
            for number, player in enumerate(players)
        ]
        self._lineup.shared_bell = binding_from_json(tournament.shared_bell)
        self._session.seat(self._seating(), seats)

    def _resume(self, record: Record) -> None:
        heat = self._tournament.heats[-1]
        self._seat(heat, record.header.players)
        self._session.play(record, records_folder() / heat.record)

    def _dispute_last_turn(self) -> None:
        if record := self.contest.reopen():
            self._resume(record)
            self._session.do(Command.QUARREL)
            self.scored.emit()

    def _side_at(self, heat: Heat, seat: int) -> Side:
        if heat.holders and (holder := self.contest.at_the_bell(heat, seat)):
            return Side(holder[0].name, holder[0].avatar, holder)
        return self.side_of(heat.turns[seat].team, only_here=True)

    def _describe(self, heat: Heat, number: int, later: Sequence[Heat]) -> Call:
        seats = range(len(heat.turns))
        total = number + sum(not one.final for one in later)
        lines = [self.contest.line_behind(heat, seat) for seat in seats if heat.holders]
        sides = [self._side_at(heat, seat) for seat in seats]
        teams = [self.side_of(turn.team).name for turn in heat.turns if lines]
        return Call(number, total, heat.final, not later, sides, lines=lines, teams=teams)

    def _call(self, upcoming: list[Heat]) -> None:
        contest, terms, heat = self.contest, self._tournament.terms, upcoming[0]
        played = self._tournament.heats
        number = len(played) + (not contest.pinned or contest.pinned.counts)
        call = self._describe(heat, number, upcoming[1:])
        teams = [side.members for side in call.sides]
        ids = [one.id for team in teams for one in team]
        unsaved = self._session.folder.unsaved_records()
        medians = {} if terms.handicaps is Handicaps.NONE else median_reactions(ids, unsaved)
        following = [team for one in upcoming[1:2] if not one.final for team in one.teams]
        waiting = [team for team in following if team not in heat.teams]
        choices = contest.choices(heat, len(upcoming))
        call = call._replace(
            handicaps_ms=handicaps.for_heat(teams, terms.handicaps, medians),
            limit_ms=choices.pacing.time_limit_ms or 0,
            staying=[
                n for n, one in enumerate(heat.holders) if played and one in played[-1].holders
            ],
            after=[one for team in waiting for one in contest.members_here(team)],
        )
        ages = [age for team in teams for one in team if (age := age_of(one)) is not None]
        level = handicaps.level_for(min(ages)) if ages else usual_level(terms.game)
        self._seat(
            heat,
            [
                Player(name, avatar, tuple(one.id for one in members), None if members else level)
                for name, avatar, members in call.sides
            ],
        )
        choices = replace(
            choices, options=replace(choices.options, handicap_ms=tuple(call.handicaps_ms))
        )
        last = contest.results.get(len(played) - 1)
        won = call.lines and last and last.last_winner is not None
        dispute = self._dispute_last_turn if won else None
        roll_call = self._session.call(
            lambda: self._start(heat, choices), bool(call.lines), dispute
        )
        self.called.emit(call, roll_call)

    def _start(self, heat: Heat, choices: Choices) -> None:
        session, contest, terms = self._session, self.contest, self._tournament.terms
        first = contest.format.starter(contest, heat)
        header = session.deal(terms.game, choices, first=first).header
        piles = contest.piles(heat)
        setup = contest.format.shuffled(
            replace(header.setup, piles=piles or header.setup.piles), choices.pacing
        )
        path = new_record_path(terms.game.name)
        changeover_ms = (session.clock.now_ns() - self._changeover_began_ns) / NS_PER_MS
        self._counts = contest.begin(replace(heat, carried=bool(piles)), path, changeover_ms)
        # A turn ends with its team's cards, which make no child a winner.
        ranked = terms.ranked and self._counts and not heat.holders
        session.play(Record(replace(header, setup=setup, ranked=ranked)), path)
        self._save()

    def _follow(self, game: GameController) -> None:
        game.finished.connect(self._score)
        played = self._tournament.heats
        winner = played[-1].teams[0] if self._counts else None
        later = self.contest.upcoming(assumed_winner=winner)
        self.began.emit(self._describe(played[-1], len(played), later), game)

    def _score(self) -> None:
        if not (game := self._session.game):
            return
        if self._counts:
            self.contest.score(game.match.record)
            self._save()
        else:
            self._uncounted_ms = game.match.clock.now()
        if self.contest.format.in_lines:
            game.next_hands = self.go_on if self.contest.upcoming() else None
        self._changeover_began_ns = self._session.clock.now_ns()
        self.scored.emit()
