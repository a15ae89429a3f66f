"""The show: three rounds of All together, each with its rule before it and standings after it."""

from contextlib import suppress
from dataclasses import dataclass, replace
from typing import NamedTuple

from PySide6.QtCore import Signal

from halli_qt.flow import durations
from halli_qt.flow.game import GameController
from halli_qt.flow.game_view import GameHandle
from halli_qt.flow.input.lineup import Seating
from halli_qt.flow.people import Person
from halli_qt.flow.phases import Command, Phase
from halli_qt.flow.programme import Rank
from halli_qt.flow.programmes.party import GuestPlacing, PartyProgramme, placings, rank_among
from halli_qt.flow.room import GONE_AFTER_MS, MOST_GUESTS
from halli_qt.flow.session import Session
from halli_qt.flow.show_rounds import ROUNDS, show_round, worth_of
from halli_qt.flow.steps import Interlude
from halli_qt.rules.game import FEWEST_PLAYERS, Game
from halli_qt.storage.record import Record
from halli_qt.storage.record_error import RecordError
from halli_qt.storage.record_writer import new_record_path

_SECTION = "show"
_SEATING = Seating(MOST_GUESTS, for_guests=True)


class RoundView(NamedTuple):
    number: int  # from 1
    of: int
    game: Game
    worth: int


@dataclass(frozen=True, slots=True)
class _Round:
    record: str
    people: tuple[str, ...]
    scores: tuple[int, ...] = ()  # with those of earlier rounds; empty until it is over


@dataclass(frozen=True, slots=True)
class _StoredShow:
    rounds: tuple[_Round, ...] = ()

    @property
    def rounds_over(self) -> int:
        return sum(bool(one.scores) for one in self.rounds)

    def points_after(self, rounds: int) -> dict[str, int]:
        pairs = (zip(one.people, one.scores, strict=False) for one in self.rounds[:rounds])
        return {person: points for one in pairs for person, points in one}


class Show(PartyProgramme):
    rule_shown = Signal(object)  # RoundView
    standings_shown = Signal(object)  # the RoundView of the round that is over
    players_wanted = Signal()
    ended = Signal()

    def __init__(self, session: Session, carry_on: bool = False) -> None:
        super().__init__()
        self._session, self._room = session, session.room
        self._stored = session.settings.load(_SECTION, _StoredShow()) if carry_on else _StoredShow()
        session.run(self)
        self._room.changed.connect(self._note_arrival)
        self._room.restyled.connect(self._note_arrival)

    @staticmethod
    def is_unfinished(session: Session) -> bool:
        stored = session.settings.load(_SECTION, _StoredShow())
        people = (session.room.person(one) for played in stored.rounds for one in played.people)
        return stored.rounds_over < len(ROUNDS) and any(people)

    def go_on(self) -> None:
        number = self._stored.rounds_over
        if len(self._stored.rounds) > number and self._reopen():
            return
        if number == len(ROUNDS):
            self._session.begin(Phase.PODIUM, Interlude(dispute=self._dispute))
            self.ended.emit()
        else:
            self._session.begin(Phase.RULE_SHOWN, Interlude(self._deal, durations.RULE))
            self.rule_shown.emit(_view_of(number))

    def standings(self) -> list[GuestPlacing]:
        """Ranks all who have played a round, with what they gained in the last."""
        over = self._stored.rounds_over
        before, totals = self._stored.points_after(over - 1), self._stored.points_after(over)
        points = {person: own for one, own in totals.items() if (person := self._room.person(one))}
        return [row._replace(gain=row.points - before.get(row.id, 0)) for row in placings(points)]

    def records(self) -> list[Record]:
        return [record for one in self._stored.rounds if (record := self._read(one))]

    def standing_of(self, person_id: str) -> Rank | None:
        is_shown = self._session.phase in (Phase.STANDINGS, Phase.PODIUM)
        return rank_among(self.standings(), person_id) if is_shown else None

    def follow(self, game: GameController, handle: GameHandle) -> None:
        game.next_hands = self._after_round
        super().follow(game, handle)

    def note_result(self, game: GameController) -> None:
        *earlier, last = self._stored.rounds
        self._keep(*earlier, replace(last, scores=tuple(game.match.shown_table.scores)))
        if self._stored.rounds_over == len(ROUNDS):
            places = {row.id: row.place for row in self.standings()}
            self._room.note_result(self._stored.rounds[0].record, places)

    def _players(self) -> list[Person]:
        room = self._room
        return [one for one in room.here if room.away_ms(one) < GONE_AFTER_MS][:MOST_GUESTS]

    def _deal(self) -> None:
        session, people, number = self._session, self._players(), self._stored.rounds_over
        if len(people) < FEWEST_PLAYERS:
            session.begin(Phase.SHORT_OF_PLAYERS, Interlude())
            self.players_wanted.emit()
            return
        session.seat(_SEATING, session.lineup.seats_for(people, _SEATING))
        so_far = self._stored.points_after(number)
        points = [so_far.get(one.id, 0) for one in people]
        record = session.new_record(*show_round(number, points, session.new_seed()))
        path = new_record_path(ROUNDS[number].name)
        new = _Round(session.folder.name_of(path), tuple(one.id for one in people))
        self._keep(*self._stored.rounds[:number], new)
        session.play(record, path)

    def _after_round(self) -> None:
        number = self._stored.rounds_over
        if number == len(ROUNDS):
            self.go_on()
        else:
            pause = Interlude(self.go_on, durations.STANDINGS, self._dispute)
            self._session.begin(Phase.STANDINGS, pause)
            self.standings_shown.emit(_view_of(number - 1))

    def _reopen(self) -> bool:
        """Takes up the latest round again. Returns False if its record is lost."""
        session, last = self._session, self._stored.rounds[-1]
        record = self._read(last)
        if not record or len(record.header.players) != len(last.people):
            return False
        people = [
            self._room.person(one) or Person.of_player(player)
            for one, player in zip(last.people, record.header.players, strict=True)
        ]
        session.seat(_SEATING, session.lineup.seats_for(people, _SEATING))
        session.play(record, session.folder.path_of(last.record))
        return True

    def _dispute(self) -> None:
        if self._reopen() and self._session.can(Command.QUARREL):
            self._session.do(Command.QUARREL)

    def _read(self, played: _Round) -> Record | None:
        folder = self._session.folder
        with suppress(RecordError, ValueError):
            return folder.read_record(folder.path_of(played.record))
        return None

    def _keep(self, *rounds: _Round) -> None:
        self._stored = _StoredShow(rounds)
        self._session.settings.store(_SECTION, self._stored)

    def _note_arrival(self) -> None:
        is_waiting = self._session.programme is self and self._session.is_in(Phase.SHORT_OF_PLAYERS)
        if is_waiting and len(self._players()) >= FEWEST_PLAYERS:
            self.go_on()


def _view_of(number: int) -> RoundView:
    return RoundView(number + 1, len(ROUNDS), ROUNDS[number], worth_of(number))
