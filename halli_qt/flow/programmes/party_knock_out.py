"""A knock-out among the guests of a party, each on their own bell."""

from collections.abc import Sequence
from dataclasses import replace

from halli_qt import avatars
from halli_qt.classroom.formats import FORMATS
from halli_qt.classroom.heats import MINUTE_MS
from halli_qt.classroom.tournament_terms import draw_up
from halli_qt.flow.game import GameController
from halli_qt.flow.input.lineup import Seating
from halli_qt.flow.people import Person, Seat
from halli_qt.flow.phases import Phase
from halli_qt.flow.programme import Rank
from halli_qt.flow.programmes.party import count_towards_evening
from halli_qt.flow.programmes.tournament import TournamentRunner
from halli_qt.flow.room import Room
from halli_qt.flow.session import Session
from halli_qt.rules.game import Game
from halli_qt.storage.pupil import Pupil
from halli_qt.storage.record import Player
from halli_qt.storage.settings import Choices
from halli_qt.storage.tournament import (
    MOST_MINUTES,
    USUAL_BELLS,
    Format,
    Handicaps,
    Heat,
    Terms,
    Tournament,
)
from halli_qt.storage.tournament_file import PARTY_FILE, TournamentFile

_MINUTES_A_HEAT = 4  # with one for calling its players


def _guests(room: Room) -> list[Pupil]:
    """Presents the people in the room to a tournament, as if they were a class."""
    people = [one for one in room.people if not one.bot]
    names = avatars.names_of([one.player for one in people])
    return [
        Pupil(one.id, name, one.avatar, absent=not one.here)
        for one, name in zip(people, names, strict=True)
    ]


class PartyKnockOut(TournamentRunner):
    for_guests = asks_names = True

    def __init__(self, session: Session, tournament: Tournament) -> None:
        self._room, file = session.room, TournamentFile(session.folder, PARTY_FILE)
        super().__init__(session, file, tournament, _guests(self._room))
        self._room.changed.connect(self._note_arrival)

    @classmethod
    def start(cls, session: Session, game: Game) -> "PartyKnockOut":
        guests = _guests(session.room)
        seats = min(USUAL_BELLS, game.most_players)
        terms = Terms(game, seats, format=Format.KNOCK_OUT, handicaps=Handicaps.NONE)
        plan = FORMATS[terms.format].plan(terms, sum(not one.absent for one in guests))
        terms = replace(terms, minutes=_MINUTES_A_HEAT * (len(plan.sizes) + 1))
        return cls(session, draw_up("", guests, terms, Choices.usual(game), session.random))

    @staticmethod
    def unfinished(session: Session) -> Tournament | None:
        """Finds a knock-out of this evening's guests that can be carried on."""
        stored = TournamentFile(session.folder, PARTY_FILE).peek()
        if not stored or stored.finished or not stored.heats:
            return None
        is_theirs = any(session.room.person(one) for team in stored.teams for one in team)
        return stored if is_theirs else None

    @property
    def spare_ms(self) -> float:
        return 0  # the others are waiting for their heat

    def go_on(self) -> None:
        """Late arrivals come in, and those who have gone drop out, between two heats."""
        contest, tournament = self.contest, self._tournament
        if not tournament.finished:
            for guest in _guests(self._room):
                contest.pupils[guest.id] = guest
                (contest.leave if guest.absent else contest.arrive)(guest)
            # The evening has no end to meet, so a short heat does not make the next one longer.
            minutes = round(
                contest.spent_ms / MINUTE_MS + _MINUTES_A_HEAT * len(contest.upcoming())
            )
            tournament.terms = replace(tournament.terms, minutes=min(MOST_MINUTES, max(1, minutes)))
        super().go_on()

    def note_result(self, game: GameController) -> None:
        super().note_result(game)
        count_towards_evening(game)

    def play_again(self) -> None:
        if game := self._session.game:
            self._room.note_result(game.match.path.name, {})
        super().play_again()

    def goes_through(self, person_id: str) -> bool | None:
        view = self.view()
        last = view.bracket[len(view.played) - 1]
        teams = [n for n in last.heat.teams if person_id in self._tournament.teams[n]]
        return teams[0] in last.through if teams and not last.heat.final else None

    def standing_of(self, person_id: str) -> Rank | None:
        table = self.contest.standings() if self._tournament.finished else []
        own = (one for one in table if person_id in self._tournament.teams[one.team])
        return next((Rank(one.place, len(table)) for one in own), None)

    def keep_bells(self) -> None:
        """The room keeps each guest's bell."""

    def _bells_are_known(self) -> bool:
        return True

    def _seating(self) -> Seating:
        return replace(super()._seating(), for_guests=True, lends_bells=True)

    def _seats(self, heat: Heat, players: Sequence[Player]) -> list[Seat]:
        people = []
        for turn, player in zip(heat.turns, players, strict=True):
            guests = (self._room.person(one.id) for one in self.contest.members(turn.team))
            people.append(next(guests, None) or Person.of_player(replace(player, ids=())))
        return self._lineup.seats_for(people, self._seating())

    def _store_attendance(self, pupil: Pupil, here: bool) -> None:
        if (person := self._room.person(pupil.id)) and here:
            self._room.arrive(person)
        elif person:
            self._room.leave([person])

    def _note_arrival(self) -> None:
        if self._session.is_in(Phase.SHORT_OF_PLAYERS) and self._session.programme is self:
            self.go_on()
