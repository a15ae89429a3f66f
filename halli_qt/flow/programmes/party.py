"""A party's lobby, where guests arrive and come back to between games, and the evening's end."""

from collections.abc import Mapping
from typing import NamedTuple

from PySide6.QtCore import Signal

from halli_qt import avatars
from halli_qt.classroom.standings import Result
from halli_qt.flow.game import GameController
from halli_qt.flow.input.lineup import Seating
from halli_qt.flow.input.phones import PARTY
from halli_qt.flow.joining import Starts
from halli_qt.flow.people import Person
from halli_qt.flow.phases import Phase
from halli_qt.flow.programme import Programme, Rank
from halli_qt.flow.room import MOST_GUESTS
from halli_qt.flow.session import Session
from halli_qt.flow.steps import Interlude

_SEATING = Seating(MOST_GUESTS, for_guests=True, saves_spare_bells=True)


class GuestPlacing(NamedTuple):
    id: str
    name: str
    avatar: str
    points: int
    place: int  # from 1, and equals share one
    gain: int = 0
    wins: int | None = None


def placings(points: Mapping[Person, int]) -> list[GuestPlacing]:
    """Ranks guests by their points, the best first."""
    names = avatars.names_of([one.player for one in points])
    rows = [
        GuestPlacing(one.id, name, one.avatar, own, 1 + sum(p > own for p in points.values()))
        for name, (one, own) in zip(names, points.items(), strict=True)
    ]
    return sorted(rows, key=lambda row: row.place)


def rank_among(rows: list[GuestPlacing], person_id: str) -> Rank | None:
    return next((Rank(r.place, len(rows), r.points) for r in rows if r.id == person_id), None)


def count_towards_evening(game: GameController) -> None:
    record, people = game.match.record, game.lineup.people
    places = dict(zip((one.id for one in people), Result.of(record).places, strict=False))
    game.lineup.room.note_result(game.match.path.name, places if record.header.ranked else {})


class PartyProgramme(Programme):
    """All programmes of a party share its link, and take a new phone for a new guest."""

    for_guests = asks_names = True
    link_purpose = PARTY


class Lobby(PartyProgramme):
    opened = Signal(object)  # Joining
    start_wanted = Signal()
    evening_ended = Signal()
    is_lobby = True

    def __init__(self, session: Session, with_phones: bool) -> None:
        super().__init__()
        self._session, self._room = session, session.room
        self._room.refresh()
        session.run(self)
        self._room.remove_robots()
        self._room.bring_back()
        if with_phones:
            session.phones.turn_on(PARTY)

    def go_on(self) -> None:
        session = self._session
        session.seat(_SEATING, session.lineup.seats_for(self._room.here, _SEATING))
        self.opened.emit(session.gather(self.start_wanted.emit, Starts.BY_CHOICE))

    def leaderboard(self) -> list[GuestPlacing]:
        """Ranks all who have played this evening, even if they have gone since."""
        scores = {one: self._room.score(one) for one in self._room.people}
        played = {one: s.points for one, s in scores.items() if self._room.games_of(one)}
        wins = {one.id: score.wins for one, score in scores.items()}
        return [row._replace(wins=wins[row.id]) for row in placings(played)]

    def standing_of(self, person_id: str) -> Rank | None:
        return rank_among(self.leaderboard(), person_id)

    def end_evening(self) -> None:
        self._session.begin(Phase.PODIUM, Interlude())
        self.evening_ended.emit()

    def start_new_party(self) -> None:
        """Forgets the guests, their points and their link."""
        self._session.leave()
        self._room.start_afresh()
        self.go_on()
