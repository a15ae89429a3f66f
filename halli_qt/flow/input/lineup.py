"""Who sits where for the game at hand, and what a press means there."""

from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from halli_qt.avatars import AVATARS, ROBOT, least_used
from halli_qt.bells.messages import Kind, Press, SetLamps
from halli_qt.flow.input.bindings import Binding, Control
from halli_qt.flow.input.keys import spare_keys
from halli_qt.flow.input.zones import Zones
from halli_qt.flow.people import Person, Place, Seat
from halli_qt.flow.room import MOST_GUESTS, Room
from halli_qt.rules.bots import Level
from halli_qt.rules.game import FEWEST_PLAYERS
from halli_qt.storage.settings import Settings

_FLIP_SUFFIX = "/flip"
Lost = Sequence[tuple[int | None, Binding]]  # the bells that are missing, each with its seat


class Action(NamedTuple):
    seat: int | None  # None for the one bell for everyone, where the host says whose hand it was
    flips: bool = False


def pointer_press(t_ns: int, seat: int, flips: bool = False) -> Press:
    """Makes the press for a click or touch on a seat's part of the screen."""
    return Press(t_ns, Kind.POINTER, Kind.POINTER, f"{seat}{_FLIP_SUFFIX if flips else ''}")


@dataclass(frozen=True, slots=True)
class Seating:
    """This says what seats a programme has, and who may take them."""

    most_players: int
    players_flip: bool = False
    one_bell: bool = False
    for_guests: bool = False  # a newcomer comes into the room, and a phone is its holder's own
    lends_bells: bool = False  # a guest with a phone is also given a spare buzzer or pad
    saves_spare_bells: bool = False  # the table's pads make no new guest when someone drums on them
    invited: tuple[Person, ...] = ()  # each takes the next bell that is pressed, in this order


class Lineup(QObject):
    changed = Signal()
    joined = Signal(int)
    zones_changed = Signal()

    def __init__(self, settings: Settings, room: Room, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.room, self.zones, self.seating = room, Zones(settings), Seating(0)
        self.seats: list[Seat] = []
        self.shared_bell: Binding | None = None

    @property
    def people(self) -> list[Person]:
        return [seat.person for seat in self.seats]

    @property
    def waiting(self) -> list[Person]:
        """Lists the guests who are here and have no seat."""
        seated, here = self.people, self.room.here if self.seating.for_guests else []
        return [one for one in here if one not in seated and not one.bot]

    @property
    def expected(self) -> list[Person]:
        """Lists those who are invited and have no bell yet."""
        seated = {one.id for one in self.people}
        return [one for one in self.seating.invited if one.id not in seated]

    @property
    def away(self) -> frozenset[int]:
        """Finds the seats whose only bell is a phone that is out of reach."""
        seats = enumerate(self.seats if not self.seating.one_bell else ())
        return frozenset(n for n, s in seats if not s.place.bell and self.room.away_ms(s.person))

    @property
    def full(self) -> bool:
        return len(self.seats) >= self.seating.most_players

    @property
    def complete(self) -> bool:
        if self.awaiting_shared_bell or self.awaiting_flipper is not None:
            return False
        return len(self.seats) - len(self.away) >= min(FEWEST_PLAYERS, self.seating.most_players)

    @property
    def awaiting_shared_bell(self) -> bool:
        return self.seating.one_bell and self.shared_bell is None

    @property
    def awaiting_flipper(self) -> int | None:
        """Finds the first seat that still has to choose its second control."""
        for number, seat in enumerate(self.seats if self.seating.players_flip else ()):
            bell = seat.bell
            put_aside = self.seating.one_bell and bell and bell.on_a_device
            has_own_way = bell is None or bell.kind is Kind.POINTER or bell.is_handset
            if not (has_own_way or put_aside or seat.flipper):
                return number
        return None

    @property
    def only_pointer(self) -> int | None:
        """Finds the seat whose hand is on the mouse, where that is clear."""
        seats = list(enumerate(self.seats))
        humans = [number for number, seat in seats if not seat.person.bot]
        mice = [number for number, seat in seats if seat.bell and seat.bell.kind is Kind.POINTER]
        return (mice or humans)[0] if len(mice or humans) == 1 else None

    # What a press means

    def bindings(self) -> list[tuple[int | None, Binding]]:
        """Lists each bell with its seat. While all share one, the other devices are put aside."""
        own: list[tuple[int | None, Binding]] = [
            (number, one)
            for number, seat in enumerate(self.seats)
            for one in seat.bindings()
            if not (self.seating.one_bell and one.on_a_device)
        ]
        return [(None, self.shared_bell), *own] if self.shared_bell else own

    def lamps(self, seats: Iterable[int | None]) -> SetLamps:
        if not (lit := set(seats)):
            return SetLamps(())
        bells = (one for seat, one in self.bindings() if seat in lit and one.on_a_device)
        return SetLamps(tuple((one.device, one.controls[0].name) for one in bells))

    def action_of(self, press: Press) -> Action | None:
        if press.kind is Kind.POINTER:
            seat = int(press.control.removesuffix(_FLIP_SUFFIX))
            human = seat < len(self.seats) and not self.seats[seat].person.bot
            flips = self.seating.players_flip and press.control.endswith(_FLIP_SUFFIX)
            return Action(seat, flips) if human else None
        control = Control.of(press)
        for number, binding in self.bindings():
            if control not in binding.controls:
                continue
            if number is None:
                return Action(None)
            small_button = binding.is_handset and control != binding.controls[0]
            flips = small_button or binding is self.seats[number].flipper
            return Action(number, flips and self.seating.players_flip)
        return None

    def insists(self, press: Press) -> bool:
        return self.zones.insists(press, (one for _, one in self.bindings()))

    # Taking seats

    def reseat(self, seating: Seating, seats: Iterable[Seat] | None = None) -> None:
        """Without `seats`, those who are seated stay as far as there is room."""
        self.seats = list(self.seats if seats is None else seats)[: seating.most_players]
        self.seating = seating
        self.zones.forget_strikes()
        if not seating.one_bell:
            self.shared_bell = None
        self.changed.emit()

    def seats_for(self, people: Iterable[Person], seating: Seating) -> list[Seat]:
        seats: list[Seat] = []
        for person in people:
            seats.append(Seat(person, self._place_for(person, seating, seats)))
        return seats

    def follow_room(self) -> None:
        """Frees the seats of guests who have gone, and gives free seats to those who wait."""
        if not self.seating.for_guests:
            return
        self.seats = [seat for seat in self.seats if seat.person.here]
        for seat in self.seats:
            if not seat.place.bindings():
                seat.place = self._place_for(seat.person, self.seating, self.seats)
        first_new = len(self.seats)
        for person in self.waiting:
            if not (self.full or self.room.away_ms(person)):
                self.seats.append(Seat(person, self._place_for(person, self.seating, self.seats)))
        self.changed.emit()
        for number in range(first_new, len(self.seats)):
            self.joined.emit(number)

    def join(self, press: Press) -> None:
        """Gives a free control to whoever needs one next, or to a new player."""
        on_screen, seating = press.kind is Kind.POINTER, self.seating
        if self.awaiting_shared_bell and not on_screen:
            self._give(None, press)
        elif (number := self.awaiting_flipper) is not None and self._is_nobodys(press):
            self._give(number, press, flips=True)
        elif seating.for_guests:
            self._join_guest(press)
        elif not self.full:
            person = next(iter(self.expected), None) or Person("", self._free_avatar())
            person.here = True
            self.seats.append(Seat(person, Place(self._claim(press))))
            self._note_bell(len(self.seats) - 1)

    def admit(self, press: Press) -> Person | None:
        """Brings whoever made this press into the room. They have no seat yet."""
        room, known = self.room, self.action_of(press) is None and self.owner_of(press)
        if known and not known.here:
            room.arrive(known)
        if known or len(room.here) >= MOST_GUESTS:
            return known or None
        if press.kind is Kind.PHONE:
            return room.welcome(Binding.of(press))
        person = Person("", self._free_avatar(), place=Place(self._claim(press)))
        room.arrive(person)
        return person

    def add_player(self, name: str) -> None:
        """Seats someone on a spare key, as long as there are any."""
        self._add(Person(name, self._free_avatar(), place=Place(spare_key=self._free_key())))

    def add_bot(self, level: Level) -> None:
        self._add(Person("", ROBOT, bot=level))

    def use_keys_for_the_rest(self) -> None:
        if self.awaiting_shared_bell:
            self.shared_bell = self._free_key()
            self.changed.emit()
        while not self.full and self._free_key():
            self.add_player("")

    def call_next(self, person: Person) -> None:
        """Calls one of the invited out of turn. Those who were before them come last."""
        invited = self.seating.invited
        at = invited.index(person)
        self.reseat(replace(self.seating, invited=invited[at:] + invited[:at]))

    def put(self, person: Person, number: int) -> None:
        """Has someone else come to this seat. Its shared bell stays where it is."""
        room, seat = self.room, self.seats[number]
        before, self.seats = seat.person, [s for s in self.seats if s.person is not person]
        seat.person = person
        if not (before.name or room.games_of(before)):  # they were only a bell so far
            self.merge(before, person)
            return
        if person.place or not (person.phone or seat.place.bindings()):
            seat.place = self._place_for(person, self.seating, self.seats)
        elif before.place is seat.place:
            before.place, before.here = None, before.phone is not None
            if person.phone:
                room.spare_places.append(seat.place)
            else:
                person.place = seat.place
        room.arrive(person)

    def merge(self, newcomer: Person, known: Person) -> None:
        """Someone known takes the newcomer's seat, unless they have one of their own."""
        if known in self.people and newcomer in self.people:
            self.seats = [seat for seat in self.seats if seat.person is not newcomer]
        for seat in self.seats:
            if seat.person is newcomer:
                seat.person = known
        self.room.merge(newcomer, known)
        self.changed.emit()

    def remove(self, number: int) -> None:
        person = self.seats.pop(number).person
        if self.seating.for_guests and self.room.games_of(person) and not person.bot:
            person.place = None  # their points stay, but their bell is free for someone else
            self.room.leave([person])
        elif self.seating.for_guests:
            self.room.remove(person)
        self.changed.emit()

    def pass_over(self, people: Collection[Person]) -> None:
        """Takes the seats from those who are not going to play."""
        if people:
            self.seats = [seat for seat in self.seats if seat.person not in people]
            self.room.leave(people)
            self.changed.emit()

    def drop_phone(self, is_gone: Callable[[str], bool]) -> None:
        """Frees what a phone or tablet did as a shared bell, outside a game."""

        def goes(bell: Binding | None) -> bool:
            return bell is not None and bell.kind is Kind.PHONE and is_gone(bell.device)

        self.shared_bell = None if goes(self.shared_bell) else self.shared_bell
        for seat in self.seats:
            seat.place.flipper = None if goes(seat.flipper) else seat.flipper
        self.seats = [seat for seat in self.seats if not goes(seat.place.bell)]
        self.changed.emit()

    def rename(self, number: int, name: str) -> None:
        self.seats[number].person.name = name
        self.room.note_restyling()

    def set_level(self, number: int, level: Level) -> None:
        self.seats[number].person.bot = level
        self.room.note_restyling()

    def next_avatar(self, number: int) -> None:
        person = self.seats[number].person
        person.avatar = self._free_avatar(after=person.avatar)
        self.room.note_restyling()

    # Changing bells

    def hand_out(self, press: Press, lost: Lost) -> None:
        """During a game, a free control replaces a lost one, or goes to someone who has none."""
        if press.kind is Kind.POINTER:
            return
        if press.kind is Kind.PHONE and self.seating.for_guests:
            # A phone that is merely out of reach keeps its seat: it may come back at any time.
            seat = self.seat_short_of_a_phone(lost, self.owner_of(press))
            if seat:
                seat.person.phone = Binding.of(press)
                seat.person.place, seat.place = None, replace(seat.place, bell=None)
                self.room.arrive(seat.person)
                self.changed.emit()
            else:
                self.admit(press)
        elif lost:
            at, bell = lost[0]
            self._give(at, press, flips=at is not None and bell == self.seats[at].flipper)
        elif not (self.seating.one_bell or self.owner_of(press)):
            for number, seat in enumerate(self.seats):
                has_key = seat.spare_key and press.kind is Kind.KEY
                if not (seat.bell or seat.person.bot or has_key):
                    self._give(number, press)
                    return

    def seat_short_of_a_phone(self, lost: Lost, owner: Person | None = None) -> Seat | None:
        """Finds a seat whose device is unplugged, or whose phone the host has removed.

        A phone that has an `owner` can serve only them, in place of a shared bell.
        """
        seats = [(self.seats[number], bell) for number, bell in lost if number is not None]
        if owner:
            return next(
                (s for s, bell in seats if s.person is owner and bell == s.place.bell), None
            )
        return next((s for s, bell in seats if bell != s.person.phone or not s.person.here), None)

    def toggle_zone(self, number: int, press: Press) -> None:
        """Adds the struck zone to a bell, even from a neighbour's, or takes it away."""
        control, place = Control.of(press), self.seats[number].place
        owner = next((one for _, one in self.bindings() if control in one.controls), None)
        if place.bell is None or press.kind is not place.bell.kind:
            return
        had_it = owner is place.bell
        if owner:
            holder = next((one.place for one in self.seats if one.place.bell is owner), None)
            if holder is None or len(owner.controls) == 1:
                return  # nobody is left without a bell
            self._set_zones(holder, owner.without({control}))
        if not had_it:
            self._set_zones(place, place.bell._replace(controls=(*place.bell.controls, control)))

    def _join_guest(self, press: Press) -> None:
        is_spare = any(place.has(Control.of(press)) for place in self.room.spare_places)
        if is_spare and self.seating.saves_spare_bells:
            return
        seats = enumerate(self.seats)
        with_phones_only = [n for n, seat in seats if seat.person.phone and not seat.place.bell]
        if self.seating.lends_bells and press.kind is not Kind.PHONE and self._is_nobodys(press):
            if with_phones_only:
                self.seats[with_phones_only[0]].place = place = Place(self._claim(press))
                self.room.spare_places.append(place)
                self._note_bell(with_phones_only[0])
                return
            if self.full:
                return
        person = self.admit(press)
        if person in self.waiting and self.away:
            self.pass_over([self.seats[min(self.away)].person])

    def _place_for(self, person: Person, seating: Seating, others: Sequence[Seat]) -> Place:
        if person.place:
            return person.place
        has_none = not (person.phone or person.bot)
        if has_none or (seating.lends_bells and not person.bot):
            for place in self.room.spare_places:
                if all(seat.place is not place for seat in others):
                    return place
        if has_none:
            person.place = Place(spare_key=self._free_key())
        return person.place or Place()

    def _add(self, person: Person) -> None:
        if not self.full:
            self.seats.append(Seat(person, person.place or Place()))
            if self.seating.for_guests:
                self.room.arrive(person)
            self.changed.emit()

    def _give(self, number: int | None, press: Press, flips: bool = False) -> None:
        if number is None:
            self.shared_bell = self._claim(press)
            self.changed.emit()
            return
        seat = self.seats[number]
        if flips:
            seat.place.flipper = self._claim(press)
        else:
            seat.place.bell = self._claim(press)
            if self.seating.for_guests and all(seat.place is not p for p in self.room.spare_places):
                seat.person.place, seat.person.here = seat.place, True
        self._note_bell(number)

    def _note_bell(self, number: int) -> None:
        if self.seating.for_guests:
            self.room.save()
        self.changed.emit()
        self.joined.emit(number)

    def _set_zones(self, place: Place, bell: Binding) -> None:
        assert place.bell
        self.zones.choose(place.bell, bell)
        place.bell = bell
        self.room.save()
        self.zones_changed.emit()

    def owner_of(self, press: Press) -> Person | None:
        is_own = self.seating.for_guests and press.kind is not Kind.POINTER
        return self.room.owner_of(Control.of(press)) if is_own else None

    def _is_nobodys(self, press: Press) -> bool:
        owner = self.owner_of(press)
        return press.kind is not Kind.POINTER and not (owner and owner.here)

    def _places(self) -> list[Place]:
        return [seat.place for seat in self.seats] + [p.place for p in self.waiting if p.place]

    def _claim(self, press: Press) -> Binding:
        """Makes a bell for this press, and takes back zones that a guess gave to another pad."""
        if press.kind is Kind.POINTER:
            return Binding.of(press)
        pressed = Control.of(press)
        for place in self._places():
            if place.bell and (
                wrong := self.zones.guessed(place.bell) & self.zones.same_pad(pressed)
            ):
                place.bell = place.bell.without(wrong)
        if self.seating.for_guests and not self.awaiting_shared_bell:
            self.room.release(pressed)
        taken = [one for place in self._places() for one in place.bindings()]
        return self.zones.bell_for(press, [] if self.awaiting_shared_bell else taken)

    def _free_key(self) -> Binding | None:
        bells = [self.shared_bell, *(one for place in self._places() for one in place.bindings())]
        taken = {control for bell in bells if bell for control in bell.controls}
        return next((key for key in spare_keys() if taken.isdisjoint(key.controls)), None)

    def _free_avatar(self, after: str = "") -> str:
        guests = self.room.people if self.seating.for_guests else []
        in_use = {one.id: one.avatar for one in (*self.people, *guests, *self.expected)}
        return least_used(in_use.values(), AVATARS.index(after) if after in AVATARS else 0)
