"""Remembers the latest quick game, so that it can be carried on or its players seated again."""

from dataclasses import dataclass, replace
from pathlib import Path

from halli_qt.bells.messages import Kind
from halli_qt.flow.input.bindings import Binding
from halli_qt.flow.people import Person, Place, Seat
from halli_qt.flow.session import Session
from halli_qt.rules.referee import judge
from halli_qt.storage.record import Record
from halli_qt.storage.record_error import RecordError

_SECTION = "last_game"


@dataclass(frozen=True, slots=True)
class _StoredGame:
    """Names stay in the record, so that erasing one there erases it everywhere."""

    record: str = ""
    seats: tuple[tuple[Binding | None, Binding | None, Binding | None], ...] = ()
    people: tuple[str, ...] = ()
    shared_bell: Binding | None = None
    group: str = ""
    pupils: tuple[str, ...] = ()
    in_party: bool = False
    left: bool = False


@dataclass(frozen=True, slots=True)
class LastGame:
    path: Path
    record: Record
    _stored: _StoredGame

    @classmethod
    def recall(cls, session: Session) -> "LastGame | None":
        stored = session.settings.load(_SECTION, _StoredGame())
        if not stored.record:
            return None
        try:
            record = session.folder.read_record(path := session.folder.path_of(stored.record))
        except (RecordError, ValueError):
            return None
        return (
            cls(path, record, stored) if len(stored.seats) == len(record.header.players) else None
        )

    @staticmethod
    def keep(
        session: Session, path: Path, group: str, pupils: tuple[str, ...], in_party: bool
    ) -> None:
        lineup = session.lineup
        seats = tuple((seat.bell, seat.flipper, seat.spare_key) for seat in lineup.seats)
        people, name = tuple(one.id for one in lineup.people), session.folder.name_of(path)
        session.settings.store(
            _SECTION, _StoredGame(name, seats, people, lineup.shared_bell, group, pupils, in_party)
        )

    @staticmethod
    def give_up(session: Session) -> None:
        """The host has left it on purpose, so the first screen does not offer it."""
        stored = session.settings.load(_SECTION, _StoredGame())
        session.settings.store(_SECTION, replace(stored, left=True))

    @property
    def interrupted(self) -> bool:
        record = self.record
        return not (self._stored.left or judge(record.header.setup, record.events).table.over)

    @property
    def shared_bell(self) -> Binding | None:
        return self._stored.shared_bell

    @property
    def group(self) -> str:
        return self._stored.group

    @property
    def pupils(self) -> tuple[str, ...]:
        return self._stored.pupils

    @property
    def in_party(self) -> bool:
        return self._stored.in_party

    def seats(self, session: Session) -> list[Seat]:
        """Those whom the room still knows come as they are. The others come from the record."""
        room, seats = session.room, []
        room.bring_back()
        for number, player in enumerate(self.record.header.players):
            place = Place(*self._stored.seats[number])
            if self.pupils:
                seats.append(Seat(Person.of_player(player), place))
                continue
            person = Person.of_player(player)
            person.id = next(iter(self._stored.people[number:]), person.id)
            if place.bell and place.bell.kind is Kind.PHONE:
                person.phone, place.bell = place.bell, None
            if known := room.person(person.id):
                person = known
            else:
                for binding in [*place.bindings(), *filter(None, [person.phone])]:
                    room.release(binding.controls[0])
                person.place = place if place.bindings() else None
                room.arrive(person)
            places = [*filter(None, [person.place]), *room.spare_places]
            seats.append(Seat(person, next((one for one in places if one == place), place)))
        return seats
