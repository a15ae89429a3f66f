"""Who is here this evening and what they have won. It outlasts every game, and a restart."""

from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, NamedTuple
from uuid import uuid4

from PySide6.QtCore import QObject, Signal

from halli_qt import avatars
from halli_qt.flow.clock import NS_PER_MS, Clock
from halli_qt.flow.input.bindings import Binding, Control
from halli_qt.flow.people import Person, Place
from halli_qt.storage.disk import Mishap
from halli_qt.storage.documents import Document
from halli_qt.storage.folder import DataFolder

if TYPE_CHECKING:
    from halli_qt.storage.classes import ClassStore

_EVENING_S = 12 * 3600
MOST_GUESTS = len(avatars.AVATARS)
GONE_AFTER_MS = 120_000  # until then a phone may only be locked


@dataclass(slots=True)
class Evening:
    """This is what `room.json` holds. A saved player is in it by id alone."""

    people: list[Person] = field(default_factory=list)
    spare_places: list[Place] = field(default_factory=list)  # nobody goes back to these
    results: dict[str, dict[str, int]] = field(default_factory=dict)  # each game's places, by id
    changed_at: float = 0  # in seconds of the calendar


class Score(NamedTuple):
    wins: int  # a game in which all were level has no winner
    points: int  # one for each player beaten


class Room(QObject):
    changed = Signal()  # someone came or went, or has another bell
    restyled = Signal()  # only a name, a picture, a result or a phone's reach has changed

    def __init__(
        self,
        folder: DataFolder,
        clock: Clock,
        classes: Callable[[], "ClassStore | None"],
        forget_link: Callable[[], object],
        parent: QObject,
    ) -> None:
        super().__init__(parent)
        self._clock, self._classes = clock, classes
        self._forget_link = forget_link
        self._document = Document(folder, "room.json", Evening, version=1)
        self._evening = self._document.load() or Evening()
        # After a restart nobody counts as here until they press, or the host brings them back.
        self._were_here = {one.id for one in self.people if one.here}
        for person in self.people:
            person.here = False
        self._connected: set[str] = set()
        self._lost_at_ns: dict[str, int] = {}
        self.keeps_to_the_table = False  # the host has said no to All together
        self.namesakes: dict[Person, Person] = {}  # who a new guest may be, for the host to say
        self.refresh()

    @property
    def people(self) -> list[Person]:
        return self._evening.people

    @property
    def here(self) -> list[Person]:
        return [one for one in self.people if one.here]

    @property
    def spare_places(self) -> list[Place]:
        return self._evening.spare_places

    def person(self, person_id: str) -> Person | None:
        return next((one for one in self.people if one.id == person_id), None)

    def owner_of(self, control: Control) -> Person | None:
        for person in self.people:
            on_phone = person.phone and control.device == person.phone.device
            if on_phone or (person.place and person.place.has(control)):
                return person
        return None

    def owner_of_phone(self, phone: str) -> Person | None:
        return self.owner_of(Control(phone, ""))

    @property
    def has_saved_players(self) -> bool:
        store = self._classes()
        return bool(store and store.groups())

    def saved_players(self) -> dict[str, list[Person]]:
        """Lists the members of each saved class, under its name."""
        store = self._classes()
        return {
            group.name: [self.person(one.id) or Person.of_pupil(one) for one in pupils]
            for group in (store.groups() if store else ())
            if store and (pupils := store.pupils(group.id))
        }

    # Coming and going

    def refresh(self) -> None:
        """Ends an evening that is long over, and follows changes to the saved players."""
        if self._clock.calendar_ns() / 1e9 - self._evening.changed_at > _EVENING_S:
            self._begin_evening()
        saved = [one for one in self.people if one.pupils]
        store = self._classes() if saved else None
        for person in saved:
            if store and (pupil := store.pupil(person.id)):
                person.name = pupil.name
            else:
                self.remove(person)

    def start_afresh(self) -> None:
        self._begin_evening()
        self.note_change()

    def _begin_evening(self) -> None:
        for person in self.people:
            person.here = False
        self._evening = Evening(changed_at=self._clock.calendar_ns() / 1e9)
        self._were_here, self.namesakes, self.keeps_to_the_table = set(), {}, False
        self._forget_link()

    def arrive(self, person: Person) -> None:
        if person not in self.people:
            self.people.append(person)
        person.here = True
        self.note_change()

    def bring_back(self) -> None:
        """Those who were here before the restart are here again."""
        for person in self.people:
            person.here |= person.id in self._were_here
        self._were_here.clear()
        self.note_change()

    def leave(self, people: Iterable[Person]) -> None:
        """They keep all that is theirs, and are back with one press."""
        for person in people:
            person.here = False
            self._were_here.discard(person.id)
        self.note_change()

    def remove(self, person: Person) -> None:
        """Forgets them, so that whoever presses their bell next is someone new."""
        person.here = False
        self._evening.people = [one for one in self.people if one is not person]
        for places in self._evening.results.values():
            if person.id in places:  # the others keep the points for having beaten them
                places[uuid4().hex] = places.pop(person.id)
        results = self._evening.results.items()
        self._evening.results = {game: one for game, one in results if any(map(self.person, one))}
        self.namesakes = {a: b for a, b in self.namesakes.items() if person not in (a, b)}
        self.note_change()

    def forget_pupils(self, pupil_ids: Collection[str]) -> Mishap | None:
        """Removes saved players who are being erased, and returns any obstacle."""
        for person in [one for one in self.people if any(p in pupil_ids for p in one.pupils)]:
            self.remove(person)
        self.save()  # the file may still hold an evening that is over
        return self._document.folder.save_and_check(self._document.path)

    def remove_robots(self, but: Collection[Person] = ()) -> None:
        """A robot is only here for as long as it has a seat."""
        for robot in [one for one in self.people if one.bot and one not in but]:
            self.remove(robot)

    def merge(self, newcomer: Person, known: Person) -> None:
        """The newcomer turns out to be someone known, who takes over their phone and results."""
        known.phone = newcomer.phone or known.phone
        known.place = newcomer.place or known.place
        if known.phone and known.place:
            self.spare_places.append(known.place)
            known.place = None
        for places in self._evening.results.values():
            if newcomer.id in places and known.id not in places:
                places[known.id] = places.pop(newcomer.id)
        if known not in self.people:
            self.people.append(known)
        known.here = True
        self.remove(newcomer)

    def release(self, control: Control) -> None:
        """Makes sure that no place but the one that is claiming this control still has it."""
        self.spare_places[:] = [one for one in self.spare_places if not one.has(control)]
        for person in self.people:
            if person.place and person.place.has(control):
                person.place = None

    # Phones

    def welcome(self, phone: Binding) -> Person | None:
        """A phone's owner is here, and is a new guest if the phone is new and there is room."""
        person = self.owner_of(phone.controls[0])
        if person and person.here:
            return person
        if len(self.here) >= MOST_GUESTS:
            return None
        avatar = avatars.least_used(one.avatar for one in self.people)
        self.arrive(person := person or Person("", avatar, phone=phone))
        return person

    def introduce(self, person: Person, name: str, avatar: str) -> None:
        """Takes what a guest says of themselves. A saved player's name is the host's to change."""
        if not person.pupils:
            person.name = name
            others = [one for one in self.people if one is not person and self._lacks_a_phone(one)]
            others += [one for group in self.saved_players().values() for one in group]
            wanted = name.casefold()
            known = (one for one in others if name and one.name.casefold() == wanted)
            self.namesakes.pop(person, None)
            if namesake := next((one for one in known if self._lacks_a_phone(one)), None):
                self.namesakes[person] = namesake
        if avatar in avatars.AVATARS and all(one.avatar != avatar for one in self.here):
            person.avatar = avatar
        self.note_restyling()

    def take_phone_away(self, phone: str) -> None:
        """Its owner has left, unless they have another bell. A game keeps their seat."""
        if (person := self.owner_of_phone(phone)) and person.place:
            person.phone = None
            self.note_change()
        elif person:
            self.leave([person])

    def wait_for_phones(self) -> None:
        """Those who have only a phone are not here until it connects again."""
        for person in self.here:
            if person.phone and not person.place:
                person.here = False
                self._were_here.add(person.id)
        self.note_change()

    def note_connected(self, phones: Iterable[str]) -> None:
        before, self._connected = self._connected, set(phones)
        self._lost_at_ns |= dict.fromkeys(before - self._connected, self._clock.now_ns())
        back = (self.owner_of_phone(phone) for phone in self._connected - before)
        for person in back:
            if person and person.id in self._were_here:
                self._were_here.discard(person.id)
                self.arrive(person)
        if before != self._connected:
            self.restyled.emit()

    def away_ms(self, person: Person) -> float:
        """Says how long their phone has been out of reach, and 0 for anyone with another bell."""
        if not person.phone or person.place:
            return 0
        phone = person.phone.device
        if phone in self._connected:
            return 0
        lost_at_ns = self._lost_at_ns.get(phone)
        if lost_at_ns is None:
            return float("inf")
        return max(1, (self._clock.now_ns() - lost_at_ns) / NS_PER_MS)

    def has_gone(self, person: Person) -> bool:
        is_expected = person.here or person.id in self._were_here
        return not is_expected and self._lacks_a_phone(person)

    def _lacks_a_phone(self, person: Person) -> bool:
        return not (person.phone and person.phone.device in self._connected)

    # Results

    def note_result(self, game: str, places: Mapping[str, int]) -> None:
        """A second result for the same game replaces the first, and an empty one drops it."""
        self._evening.results.pop(game, None)
        if any(map(self.person, places)):
            self._evening.results[game] = dict(places)
        self.note_restyling()

    def games_of(self, person: Person) -> int:
        return sum(person.id in places for places in self._evening.results.values())

    def score(self, person: Person) -> Score:
        games = [places for places in self._evening.results.values() if person.id in places]
        beaten = [sum(other > own[person.id] for other in own.values()) for own in games]
        wins = (own[person.id] == 1 and count > 0 for own, count in zip(games, beaten, strict=True))
        return Score(sum(wins), sum(beaten))

    # Saving

    def note_change(self) -> None:
        self.save()
        self.changed.emit()

    def note_restyling(self) -> None:
        self.save()
        self.restyled.emit()

    def save(self) -> None:
        self._evening.changed_at = self._clock.calendar_ns() / 1e9
        people = [
            replace(one, name="" if one.pupils else one.name, here=here)
            for one in self.people
            for here in [one.here or one.id in self._were_here]
        ]
        self._document.save(replace(self._evening, people=people))
