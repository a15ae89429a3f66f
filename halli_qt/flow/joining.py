"""The step in which people take seats, with what its screens may see and ask for."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from halli_qt import avatars
from halli_qt.bells.messages import Press
from halli_qt.flow import durations
from halli_qt.flow.clock import Clock
from halli_qt.flow.input.bindings import Binding
from halli_qt.flow.input.lineup import Lineup, Seating
from halli_qt.flow.people import Person, Place, Seat
from halli_qt.flow.phases import Fact
from halli_qt.flow.readiness import Readiness
from halli_qt.flow.steps import Step
from halli_qt.storage.record import Player


class Starts(Enum):
    """This says what ends the joining, besides the host's Start."""

    BY_BELLS = auto()  # once most players have pressed, and nobody new has come for a while
    WHEN_FULL = auto()
    BY_HOST = auto()
    BY_CHOICE = auto()  # no game is dealt yet, so those whose phone is away stay as well


class PersonView(NamedTuple):
    id: str
    player: Player  # as typed, so the name may be empty
    name: str  # as shown
    bells: tuple[Binding, ...] = ()
    ready: bool = True
    away: bool = False
    wins: int = 0
    points: int = 0


@dataclass(frozen=True, slots=True)
class JoiningView:
    seating: Seating
    seats: tuple[PersonView, ...]
    waiting: tuple[PersonView, ...]
    expected: tuple[PersonView, ...]
    shared_bell: Binding | None
    awaiting_flipper: int | None
    complete: bool
    full: bool
    bells_start: bool


class Joining(Step):
    changed = Signal()  # the view is another now
    greeted = Signal(int)  # this seat's player joined, or pressed again

    def __init__(
        self,
        lineup: Lineup,
        clock: Clock,
        done: Callable[[], object],
        starts: Starts = Starts.BY_BELLS,
    ) -> None:
        super().__init__()
        self._lineup, self._done, self._starts = lineup, done, starts
        self._room = room = lineup.room
        self._readiness = Readiness(lineup, clock, self)
        self._readiness.open_after(durations.STILL)
        self._waiting = len(lineup.waiting)
        self._newcomers: dict[Press, Person] = {}
        self._followed = [
            lineup.joined.connect(self._greet),
            lineup.changed.connect(self._note_change),
            room.restyled.connect(self._note_restyling),
        ]
        self._following_room = room.changed.connect(lineup.follow_room)
        lineup.zones_changed.connect(self.changed)
        self._readiness.changed.connect(self.changed)
        # The host's changes go straight to the line-up, which screens may not otherwise reach.
        self.rename, self.next_avatar = lineup.rename, lineup.next_avatar
        self.add_bot, self.set_level = lineup.add_bot, lineup.set_level
        self.remove, self.toggle_zone = lineup.remove, lineup.toggle_zone
        self.use_keys_for_the_rest = lineup.use_keys_for_the_rest

    def close(self) -> None:
        for connection in (*self._followed, self._following_room):
            QObject.disconnect(connection)
        super().close()

    # For the screen

    def view(self) -> JoiningView:
        lineup, silent, away = self._lineup, self._readiness.silent, self._readiness.away
        unseated = [Seat(one, one.place or Place()) for one in (*lineup.waiting, *lineup.expected)]
        everyone = [*lineup.seats, *unseated]
        names = avatars.names_of([seat.player for seat in everyone])
        views = {
            seat.person: PersonView(
                seat.person.id,
                seat.player,
                name,
                tuple(seat.bindings()),
                seat.person not in silent,
                seat.person in away,
                *self._room.score(seat.person),
            )
            for seat, name in zip(everyone, names, strict=True)
        }
        return JoiningView(
            lineup.seating,
            tuple(views[one] for one in lineup.people),
            tuple(views[one] for one in sorted(lineup.waiting, key=self._room.games_of)),
            tuple(views[one] for one in lineup.expected),
            lineup.shared_bell,
            lineup.awaiting_flipper,
            lineup.complete,
            lineup.full,
            self._starts is Starts.BY_BELLS and self.can_start(),
        )

    def has_others(self, person_id: str, of_classes: bool) -> bool:
        return bool(self._other_guests(person_id)) or (of_classes and self._room.has_saved_players)

    def others(self, person_id: str, of_classes: bool) -> dict[str, list[PersonView]]:
        """Lists who else could have this person's seat: the guests untitled, then each class."""
        classes = self._room.saved_players() if of_classes else {}
        groups = {"": self._other_guests(person_id), **classes}
        return {title: [*map(_view_of, people)] for title, people in groups.items() if people}

    def _other_guests(self, person_id: str) -> list[Person]:
        """Leaves out whoever is no more than a bell that someone once pressed."""
        room = self._room
        known = (one for one in room.people if one.name or one.phone or room.games_of(one))
        return [one for one in known if one.id != person_id and not one.bot]

    def put(self, person_id: str, instead_of: str) -> None:
        saved = (one for group in self._room.saved_players().values() for one in group)
        person = self._room.person(person_id) or next(one for one in saved if one.id == person_id)
        for seat, before in enumerate(self._lineup.people):
            if before.id == instead_of != person_id:
                self._readiness.note_ready(person)
                self._lineup.put(person, seat)

    def call_next(self, person_id: str) -> None:
        lineup = self._lineup
        lineup.call_next(next(one for one in lineup.expected if one.id == person_id))

    def take_back(self, presses: Iterable[Press]) -> None:
        for press in presses:
            if person := self._newcomers.pop(press, None):
                self._lineup.pass_over([person])
                self._room.remove(person)

    # For the chart

    def lit_seats(self) -> Iterable[int | None]:
        return [None, *range(len(self._lineup.seats))]

    def is_ready(self, person: Person) -> bool:
        return self._readiness.is_ready(person)

    def can_start(self) -> bool:
        return self._lineup.complete and not self.covered

    def starts_by_itself(self) -> bool:
        if self._starts is Starts.WHEN_FULL:
            return self.can_start() and self._lineup.full
        has_answers = self._readiness.most_are_ready or not self._readiness.replies
        return self._starts is Starts.BY_BELLS and self.can_start() and has_answers

    def must_wait(self) -> bool:
        return not self.starts_by_itself()

    def all_ready(self) -> bool:
        return self.starts_by_itself() and self._readiness.all_ready

    def seat(self, press: Press) -> None:
        action = self._lineup.action_of(press)
        if action is None or self._lineup.insists(press):
            known = {*self._room.people, *self._lineup.people}
            self._lineup.join(press)
            for person in {*self._room.people, *self._lineup.people} - known:
                self._newcomers[press] = person
            return
        if self._readiness.hear(press):
            self.machine.report(Fact.READY)
        if action.seat is not None:
            self.greeted.emit(action.seat)

    def wait_for_more(self) -> float:
        if self._starts is Starts.WHEN_FULL:
            return durations.ALL_THERE
        all_there = set(self._readiness.silent) <= set(self._readiness.away)
        return durations.AUTO_START if all_there else durations.WAIT_FOR_THE_REST

    def wait_for_host(self) -> None:
        """Once the host is arranging things, only the host starts the game."""
        if self._starts is Starts.BY_BELLS:
            self._starts = Starts.BY_HOST
            self.changed.emit()

    def start(self) -> None:
        away = [] if self._starts is Starts.BY_CHOICE else self._readiness.away
        self.machine.afterwards(lambda: self._start_without(away))

    def start_without_the_silent(self) -> None:
        silent = [] if self._starts is Starts.WHEN_FULL else self._readiness.silent
        self.machine.afterwards(lambda: self._start_without(silent))

    def _start_without(self, people: list[Person]) -> None:
        QObject.disconnect(self._following_room)  # a guest who has not been asked takes no seat now
        self._lineup.pass_over(people)
        self._done()

    def _greet(self, seat: int) -> None:
        self._readiness.note_ready(self._lineup.people[seat])
        self.greeted.emit(seat)
        self.machine.report(Fact.JOINED)

    def _note_change(self) -> None:
        waiting, self._waiting = self._waiting, len(self._lineup.waiting)
        if self._waiting > waiting == 0 and not self._lineup.seating.lends_bells:
            self.wait_for_host()  # who is now offered All together, and needs a moment
        self.changed.emit()
        self.machine.report(Fact.JOINED if self._starts is Starts.WHEN_FULL else Fact.CHANGED)

    def _note_restyling(self) -> None:
        lineup = self._lineup
        if not lineup.full and any(not self._room.away_ms(one) for one in lineup.waiting):
            lineup.follow_room()
        self.machine.report(Fact.CHANGED)


def _view_of(person: Person) -> PersonView:
    return PersonView(person.id, person.player, avatars.names_of([person.player])[0])
