"""Leads a tournament from heat to heat, and saves it at every step. It needs no window."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtCore import Signal

from halli_qt import avatars
from halli_qt.bells.messages import Kind
from halli_qt.classroom import handicaps
from halli_qt.classroom.heats import SHORTEST_DEAL_MS
from halli_qt.classroom.levels import age_of
from halli_qt.classroom.relay_teams import Teams
from halli_qt.classroom.standings import Result
from halli_qt.classroom.tournament import Contest
from halli_qt.classroom.tournament_terms import with_handicaps
from halli_qt.flow.clock import NS_PER_MS
from halli_qt.flow.game import GameController
from halli_qt.flow.game_view import GameHandle
from halli_qt.flow.input.bindings import Binding
from halli_qt.flow.input.lineup import Seating
from halli_qt.flow.joining import Starts
from halli_qt.flow.people import Person, Place, Seat
from halli_qt.flow.phases import Command, Phase
from halli_qt.flow.programme import Programme, link_purpose
from halli_qt.flow.programmes.tournament_view import Call, Side, TournamentView, side_of
from halli_qt.flow.session import Session
from halli_qt.flow.steps import Interlude, RollCall
from halli_qt.rules.bots import usual_level
from halli_qt.storage.classes import ClassStore
from halli_qt.storage.convert import from_json, to_json
from halli_qt.storage.pupil import Pupil
from halli_qt.storage.record import FlipMode, Player, Record
from halli_qt.storage.record_writer import new_record_path, records_folder
from halli_qt.storage.settings import Choices
from halli_qt.storage.tournament import Heat, Tournament
from halli_qt.storage.tournament_file import TournamentFile

_StoredPlace = tuple[Binding | None, Binding | None, Binding | None]


def places_from_json(saved: object) -> list[Place]:
    """Returns none if they make no sense, so that the bells are asked for again."""
    try:
        return [Place(*one) for one in from_json(to_json(saved), list[_StoredPlace])]
    except ValueError:
        return []


def places_to_json(places: Sequence[Place]) -> list[object]:
    return [to_json((one.bell, one.flipper, one.spare_key)) for one in places]


class TournamentRunner(Programme):
    """Runs heats, a knock-out or a relay, as the tournament's format says."""

    bells_wanted = Signal(object)  # Joining
    called = Signal(object, object)  # Call, RollCall
    began = Signal(object, object)  # Call, GameHandle
    scored = Signal(object)  # TournamentView
    attendance_changed = Signal()
    players_wanted = Signal()  # too many are away to go on
    ended = Signal()

    def __init__(
        self,
        session: Session,
        file: TournamentFile,
        tournament: Tournament,
        pupils: Sequence[Pupil],
        store: ClassStore | None = None,
        kept: Teams = (),
    ) -> None:
        """A party has no `store`, and so adds and moves nobody."""
        super().__init__()
        self._session, self._store, self._file = session, store, file
        self._tournament, self._lineup = tournament, session.lineup
        self.contest = Contest(tournament, pupils, session.folder.read_record, kept)
        self._closed = tournament.finished  # else a late arrival can still reopen it
        self._changeover_began_ns = session.clock.now_ns()
        self._counts = True  # else the game only fills the time of a heat that has its result
        self._uncounted_ms = 0.0
        self._places = places_from_json(tournament.bells)
        self._bells_at_the_call: dict[int, Binding | None] = {}
        self.link_purpose = link_purpose(tournament.group)
        session.run(self)

    @property
    def for_little_ones(self) -> bool:
        chosen = self._tournament.terms.little_ones
        here = filter(self.contest.is_here, self.contest.pupils.values())
        return handicaps.has_a_little_one(here) if chosen is None else chosen

    @property
    def uses_tablets(self) -> bool:
        return any(one.bell and one.bell.kind is Kind.PHONE for one in self._places)

    def view(self) -> TournamentView:
        return TournamentView.of(self.contest)

    def leave(self) -> None:
        """It can be carried on later."""
        self._session.run(None)

    def records(self) -> list[Record]:
        return self.contest.records()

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
        contest, tournament = self.contest, self._tournament
        if contest.lacks_players:
            self._session.begin(Phase.SHORT_OF_PLAYERS, Interlude(self.go_on))
            self.players_wanted.emit()
            return
        record, contest.interrupted = contest.interrupted, None
        tournament.other_play_ms += self._uncounted_ms
        self._counts, self._uncounted_ms = True, 0
        if record and not contest.take_out_leavers(record):
            self._resume(record)
        elif not (upcoming := contest.upcoming()):
            self._session.begin(Phase.PODIUM, Interlude())
            tournament.finished = True
            self.ended.emit()
        elif not self._bells_are_known():
            self.ask_for_bells(tournament.terms.bells, self._places)
            return  # unsaved, so that going back from here leaves the last tournament in place
        else:
            self._call(upcoming)
        self._save()

    def ask_for_bells(self, most: int | None = None, known: Sequence[Place] = ()) -> None:
        """Each is pressed once, and then serves its seat in every heat."""
        seating, self._lineup.shared_bell = self._seating(), None
        seats = 0 if seating.one_bell else most or seating.most_players
        self._session.seat(
            replace(seating, most_players=seats), [Seat(Person("", ""), one) for one in known]
        )
        self.bells_wanted.emit(self._session.gather(self._take_bells, Starts.WHEN_FULL))

    def play_again(self) -> None:
        if game := self._session.game:
            self.contest.play_again(game.match.record)
            self.scored.emit(self.view())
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

    def mark(self, pupil: Pupil, here: bool) -> None:
        (self.contest.arrive if here else self.contest.leave)(pupil)
        self._store_attendance(pupil, here)
        self._tournament.finished = self._closed
        game = self._session.game
        playing = game and not (here or self._session.is_in(Phase.OVER))
        if game and playing and self._has_lost_a_seat(game.match.record):
            self._changeover_began_ns = self._session.clock.now_ns()
            self.go_on()
        elif self._session.is_in(Phase.CALLING) or self._session.is_in(Phase.PODIUM):
            self.go_on()
        self._save()
        self.attendance_changed.emit()

    def move(self, pupil: Pupil, team: int) -> None:
        if team != self.contest.team_of(pupil):
            self.contest.move(pupil, team)
            self._keep_in_team(pupil)
            self.mark(pupil, here=True)

    def add(self, name: str, age: int | None = None) -> Pupil | None:
        """None if someone of that name is here already."""
        assert self._store
        pupils = self.contest.pupils.values()
        pupil = next((one for one in pupils if one.name.casefold() == name.casefold()), None)
        if pupil and self.contest.is_here(pupil):
            return None
        avatar = avatars.least_used(one.avatar for one in pupils)
        pupil = pupil or self._store.add_pupil(self._tournament.group, name, avatar, age)
        self.mark(pupil, here=True)
        if not any(pupil.id in team for team in self.contest.kept):
            self._keep_in_team(pupil)
        return pupil

    def _keep_in_team(self, pupil: Pupil) -> None:
        """The team that they are in today is theirs from now on."""
        contest = self.contest
        if self._store and contest.kept and (own := contest.team_of(pupil)) is not None:
            contest.kept = teams = [
                [one for one in team if one != pupil.id] for team in contest.usual_teams
            ]
            teams[own].append(pupil.id)
            self._store.keep_relay_teams(self._tournament.group, teams)

    def _save(self) -> None:
        self._file.save(self._tournament)

    def _has_lost_a_seat(self, record: Record) -> bool:
        if self._counts:
            return self.contest.take_out_leavers(record)
        self._uncounted_ms = Result.of(record).duration_ms
        away = self._tournament.away
        return any(one.ids and away.issuperset(one.ids) for one in record.header.players)

    def _store_attendance(self, pupil: Pupil, here: bool) -> None:
        assert self._store
        self._store.update(replace(pupil, absent=not here))

    def _seating(self) -> Seating:
        terms = self._tournament.terms
        players_flip = self._tournament.choices.pacing.flip_mode is FlipMode.PLAYERS
        return Seating(terms.game.most_players, players_flip, terms.one_bell)

    def _bells_are_known(self) -> bool:
        terms = self._tournament.terms
        return bool(self._shared_bell()) if terms.one_bell else len(self._places) >= terms.bells

    def _shared_bell(self) -> Binding | None:
        places = places_from_json([(self._tournament.shared_bell, None, None)])
        return places[0].bell if places else None

    def _take_bells(self) -> None:
        if not self._tournament.terms.one_bell:
            self._places = [seat.place for seat in self._lineup.seats]
            self.contest.use_bells(len(self._places))
        self._note_bells()
        self.go_on()

    def _note_bells(self) -> None:
        self._tournament.shared_bell = to_json(self._lineup.shared_bell)
        self._tournament.bells = places_to_json(self._places)

    def keep_bells(self) -> None:
        """If the new bell is that of a seat which is empty this time, the two change places."""
        in_use = [seat.place for seat in self._lineup.seats]
        for place in self._places:
            if any(one.bell == place.bell and one is not place for one in in_use):
                place.bell = self._bells_at_the_call.get(
                    next(n for n, one in enumerate(in_use) if one.bell == place.bell)
                )
        self._note_bells()
        self._save()

    def _seats(self, heat: Heat, players: Sequence[Player]) -> list[Seat]:
        seats, places = [], {} if self._tournament.terms.one_bell else dict(enumerate(self._places))
        for number, player in enumerate(players):
            person = Person.of_player(player)
            person.team = heat.turns[number].team if heat.holders else None
            place = None if player.bot else places.get(heat.bell_of(number))
            seats.append(Seat(person, place or Place()))
        return seats

    def _seat(self, heat: Heat, players: Sequence[Player]) -> None:
        self._session.leave()
        self._lineup.shared_bell = self._shared_bell()
        self._session.seat(self._seating(), self._seats(heat, players))
        self._bells_at_the_call = dict(enumerate(seat.place.bell for seat in self._lineup.seats))

    def _resume(self, record: Record) -> None:
        heat = self._tournament.heats[-1]
        self._seat(heat, record.header.players)
        self._session.play(record, records_folder() / heat.record)

    def _dispute_last_turn(self) -> None:
        if record := self.contest.reopen():
            self._resume(record)
            if self._session.can(Command.QUARREL):
                self._session.do(Command.QUARREL)
            self.scored.emit(self.view())

    def _side_at(self, heat: Heat, seat: int) -> Side:
        if heat.holders and (holder := self.contest.at_the_bell(heat, seat)):
            return Side(holder[0].name, holder[0].avatar, holder, heat.turns[seat].team)
        return side_of(self.contest, heat.turns[seat].team, only_here=True)

    def _describe(self, heat: Heat, number: int, later: Sequence[Heat]) -> Call:
        seats = range(len(heat.turns))
        total = number + sum(not one.final for one in later)
        lines = [self.contest.line_behind(heat, seat) for seat in seats if heat.holders]
        sides = [self._side_at(heat, seat) for seat in seats]
        return Call(number, total, heat.final, not later, sides, lines=lines)

    def _call(self, upcoming: list[Heat]) -> None:
        contest, terms, heat = self.contest, self._tournament.terms, upcoming[0]
        played = self._tournament.heats
        number = len(played) + (not contest.pinned or contest.pinned.counts)
        call = self._describe(heat, number, upcoming[1:])
        teams = [side.members for side in call.sides]
        following = [team for one in upcoming[1:2] if not one.final for team in one.teams]
        waiting = [team for team in following if team not in heat.teams]
        choices = contest.choices(heat, len(upcoming))
        choices = with_handicaps(choices, teams, self._session.folder, terms.handicaps)
        call = call._replace(
            handicaps_ms=choices.options.handicap_ms,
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
                for name, avatar, members, _ in call.sides
            ],
        )
        last = contest.results.get(len(played) - 1)
        won = call.lines and last and last.last_winner is not None
        dispute = self._dispute_last_turn if won else None
        call_again = self.go_on if self.for_guests else None  # else the teacher says who is away
        start = partial(self._start, heat, choices)
        roll_call = RollCall(self._lineup, self._session.clock, start, dispute, call_again)
        self.called.emit(call, self._session.begin(Phase.CALLING, roll_call))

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

    def follow(self, game: GameController, handle: GameHandle) -> None:
        played = self._tournament.heats
        winner = played[-1].teams[0] if self._counts else None
        later = self.contest.upcoming(assumed_winner=winner)
        self.began.emit(self._describe(played[-1], len(played), later), handle)

    def note_result(self, game: GameController) -> None:
        if self._counts:
            self.contest.score(game.match.record)
            self._save()
        else:
            self._uncounted_ms = game.match.clock.now()
        if self.contest.format.in_lines:
            game.next_hands = self.go_on if self.contest.upcoming() else None
        self._changeover_began_ns = self._session.clock.now_ns()
        self.scored.emit(self.view())
