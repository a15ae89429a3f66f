"""Remembers the latest quick game, so that it can be carried on or its players seated again."""

from dataclasses import dataclass
from pathlib import Path

from halli_qt.bells.messages import Kind
from halli_qt.flow.input.bindings import Binding
from halli_qt.flow.people import Person, Place, Seat
from halli_qt.flow.session import Session
from halli_qt.rules.referee import judge
from halli_qt.storage.record import Record
from halli_qt.storage.record_error import RecordError

SECTION = "last_game"


@dataclass(frozen=True, slots=True)
class StoredGame:
    """Names stay in the record, so that erasing one there erases it everywhere."""

    record: str = ""
    seats: tuple[tuple[Binding | None, Binding | None, Binding | None], ...] = ()
    people: tuple[str, ...] = ()
    shared_bell: Binding | None = None
    group: str = ""
    pupils: tuple[str, ...] = ()
    in_party: bool = False
    left: bool = False  # on purpose, so the first screen does not offer it


@dataclass(frozen=True, slots=True)
class LastGame:
    path: Path
    record: Record
    stored: StoredGame

    @classmethod
    def recall(cls, session: Session) -> "LastGame | None":
        stored = session.settings.load(SECTION, StoredGame())
        if not stored.record:
            return None
        try:
            record = session.folder.read_record(path := session.folder.path_of(stored.record))
        except (RecordError, ValueError):
            return None
        return (
            cls(path, record, stored) if len(stored.seats) == len(record.header.players) else None
        )

    @property
    def interrupted(self) -> bool:
        record = self.record
        return not (self.stored.left or judge(record.header.setup, record.events).table.over)

    def seats(self, session: Session) -> list[Seat]:
        """Those whom the room still knows come as they are. The others come from the record."""
        room, seats = session.room, []
        room.bring_back()
        for number, player in enumerate(self.record.header.players):
            place = Place(*self.stored.seats[number])
            person = Person.of_player(player)
            if self.stored.pupils:
                seats.append(Seat(person, place))
                continue
            person.id = next(iter(self.stored.people[number:]), person.id)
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
