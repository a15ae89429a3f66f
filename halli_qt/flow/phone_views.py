"""Decides what each phone shows. A phone never says anything before the big screen does."""

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtCore import QObject

from halli_qt import avatars
from halli_qt.bells.messages import Kind, PhoneView, Tone
from halli_qt.flow import durations
from halli_qt.flow.clock import Clock
from halli_qt.flow.game import GameController
from halli_qt.flow.input.lineup import Lineup
from halli_qt.flow.input.phones import PhoneBells
from halli_qt.flow.joining import Joining
from halli_qt.flow.machine import Machine
from halli_qt.flow.people import Person
from halli_qt.flow.phases import Phase
from halli_qt.flow.phone_verdicts import PhoneVerdicts, place_in_words, too_late
from halli_qt.flow.programme import Programme
from halli_qt.flow.room import MOST_GUESTS
from halli_qt.flow.steps import RollCall

_REVEALS = (Phase.OVER, Phase.STANDINGS, Phase.PODIUM)


class PhoneViews(QObject):
    def __init__(
        self, phones: PhoneBells, lineup: Lineup, machine: Machine, clock: Clock, parent: QObject
    ) -> None:
        super().__init__(parent)
        self._phones, self._lineup, self._machine, self._clock = phones, lineup, machine, clock
        self._room = room = lineup.room
        self.colour_of: Callable[[int], str] = lambda _number: ""
        self.programme: Programme | None = None
        self._verdicts: PhoneVerdicts | None = None
        self._was_running = False
        # This runs a moment later, since the way to the next step leads through IDLE.
        self._soon = clock.timer(self, self._show)
        self._reveal = clock.timer(self, self._show_soon)
        self._late_phones: set[str] = set()
        self._late_told = clock.timer(self, self._forget_late_phones)
        for signal in (lineup.changed, room.changed, room.restyled, phones.changed):
            signal.connect(self._show_soon)
        machine.entering.connect(self._wait_for_reveal)
        machine.rested.connect(self._follow_phase)

    @property
    def seated(self) -> list[str]:
        bindings = self._lineup.bindings()
        return [one.device for _, one in bindings if one.kind is Kind.PHONE]

    @property
    def awaited(self) -> bool:
        """Says whether a seat's phone has yet to come back, as after a restart of the app."""
        return not {phone.id for phone in self._phones.known}.issuperset(self.seated)

    @property
    def welcomes_guests(self) -> bool:
        """Says whether a new phone would now be a new guest."""
        for_guests = self.programme is not None and self.programme.for_guests
        return for_guests and not self._machine.activity.hears_any_bell

    def follow(self, game: GameController) -> None:
        self._verdicts = PhoneVerdicts(game, self._clock)
        self._verdicts.changed.connect(self._show_soon)
        if game.rematch:
            game.rematch.changed.connect(self._show_soon)

    def tell_too_late(self, phone: str) -> None:
        """For a tap of the game before, which changes nothing now."""
        self._late_phones.add(phone)
        self._late_told.start(self._clock.real_ms(durations.TOO_LATE_TOLD))
        self._show_soon()

    def _forget_late_phones(self) -> None:
        self._late_phones.clear()
        self._show_soon()

    def _wait_for_reveal(self, phase: Phase) -> None:
        if phase in _REVEALS:
            self._reveal.start(self._clock.real_ms(durations.PLACES_SHOWN))

    def _follow_phase(self) -> None:
        was_running, self._was_running = self._was_running, self._machine.is_in(Phase.RUNNING)
        if not (was_running and self._was_running):
            self._show_soon()

    def _show_soon(self) -> None:
        if self._phones.on:
            self._soon.start(0)

    def _show(self) -> None:
        if self._machine.activity.hears_any_bell:
            bell = PhoneView(playing=True)
            bells = {phone.id: bell for phone in self._phones.known}
            holders = self._machine.activity.holders()
            bells |= {one: self._as(holders[one], bell) for one in bells.keys() & holders.keys()}
            self._phones.show(bells, self._watching())
            return
        views = {}
        if not self._machine.is_in(Phase.IDLE) and not self._machine.is_in(Phase.BETWEEN_GAMES):
            views = self._at_the_table()
        for person in self._room.people if self._shows_guests else ():
            if person.phone and person.phone.device not in views:
                views[person.phone.device] = self._as(person, self._without_seat(person))
        views |= {phone: too_late(views[phone]) for phone in self._late_phones & views.keys()}
        self._phones.show(views, self._for_newcomers())

    def _at_the_table(self) -> dict[str, PhoneView]:
        lineup, views = self._lineup, {}
        colours = avatars.colour_numbers([one.avatar for one in lineup.people])
        for number, seat in enumerate(lineup.seats):
            if seat.place.bell and (phone := seat.person.phone):
                view = self._as(seat.person, self._at_seat(number), colours[number])
                views[phone.device] = self._put_aside(view)
        for at, binding in lineup.bindings():
            if binding.kind is Kind.PHONE and at is None:
                views[binding.device] = PhoneView(playing=True)
            elif binding.kind is Kind.PHONE and at is not None:
                flips = lineup.seating.players_flip and binding is not lineup.seats[at].flipper
                view = self._at_seat(at, flips)
                views[binding.device] = self._as(lineup.people[at], view, colours[at])
        return views

    def _put_aside(self, view: PhoneView) -> PhoneView:
        """Turns the view of a guest who is at a shared bell into one that cannot be tapped."""
        if self._machine.is_in(Phase.OVER):
            return view
        if view.tappable and not (view.playing and view.headline):
            view = replace(view, detail=self.tr("Ring with your pad or buzzer"))
        return replace(view, playing=False, tappable=False)

    @property
    def _shows_guests(self) -> bool:
        return self.programme is None or self.programme.for_guests

    @property
    def _game(self) -> GameController | None:
        step = self._machine.activity
        return step if isinstance(step, GameController) else None

    def _as(self, person: Person, view: PhoneView, colour: int | None = None) -> PhoneView:
        if self._room.has_gone(person):
            return view  # with a picture, another phone could claim it at a new address
        colour = avatars.colour_numbers([person.avatar])[0] if colour is None else colour
        may_rename = self.welcomes_guests and not (view.playing or person.pupils)
        name = avatars.names_of([person.player])[0]
        if person.team is not None:
            name, colour = f"{avatars.TEAM_SIGNS[person.team]} {name}", person.team
        return replace(
            view,
            name=name,
            avatar=person.avatar,
            colour=self.colour_of(colour),
            may_rename=may_rename,
            free_avatars=self._free_avatars() if may_rename else (),
        )

    def _free_avatars(self) -> tuple[str, ...]:
        taken = {one.avatar for one in self._room.here}
        return tuple(one for one in avatars.AVATARS if one not in taken)

    def _watching(self) -> PhoneView:
        return PhoneView(detail=self.tr("Connected. Watch the big screen."), tappable=False)

    def _for_newcomers(self) -> PhoneView:
        lineup, game, tap = self._lineup, self._game, PhoneView(detail=self.tr("Tap to join"))
        lost = game.lost_bells if game and not self._machine.is_in(Phase.OVER) else []
        if lost and (not self.welcomes_guests or lineup.seat_short_of_a_phone(lost)):
            return tap
        if not self.welcomes_guests:
            step = self._machine.activity
            has_room = not lineup.full or lineup.awaiting_shared_bell
            is_open = isinstance(step, Joining) and has_room and not step.covered
            return tap if is_open else self._watching()
        if len(self._room.here) >= MOST_GUESTS:
            return PhoneView(detail=self.tr("Every place is taken."), tappable=False)
        asks_name = self.programme is not None and self.programme.asks_names
        return replace(tap, asks_name=asks_name, free_avatars=self._free_avatars())

    def _at_seat(self, seat: int, flips: bool = False) -> PhoneView:
        step, person = self._machine.activity, self._lineup.people[seat]
        if (game := self._game) and self._verdicts:
            if self._machine.is_in(Phase.OVER):
                return self._after(game, person, self._verdicts.at_the_end(seat))
            return replace(self._verdicts.view(seat), flips=flips)
        if self.programme and self.programme.is_lobby:
            return self._standing(person, PhoneView(headline=self.tr("You're in!"), tone=Tone.GOOD))
        is_called = isinstance(step, RollCall) and seat in step.waiting
        if not (is_called or (isinstance(step, Joining) and not step.is_ready(person))):
            return PhoneView(headline=self.tr("Ready!"), tone=Tone.GOOD)
        is_heard = not step.covered and (
            self._machine.is_in(Phase.AWAITING_PLAYERS) or not is_called
        )
        how = self.tr("Tap when you are ready") if is_heard else ""
        return PhoneView(headline=self.tr("You're up"), detail=how, tappable=is_heard)

    def _after(self, game: GameController, person: Person, result: PhoneView) -> PhoneView:
        if self._reveal.remainingTime() > 0 or game.next_hands:
            result = self._watching()
        elif self.programme and (through := self.programme.goes_through(person.id)) is not None:
            words = self.tr("You're through!") if through else self.tr("You're out")
            result = PhoneView(
                headline=words, tone=Tone.GOOD if through else Tone.NEUTRAL, tappable=False
            )
        rematch = game.rematch
        if not (rematch and rematch.is_open and rematch.is_asked(person)):
            return result
        if rematch.is_ready(person):
            return replace(result, detail=self.tr("Ready! Waiting for the others."))
        return replace(result, detail=self.tr("Tap to play again"), tappable=True)

    def _without_seat(self, person: Person) -> PhoneView:
        game = self._game
        if not person.here and self.welcomes_guests and len(self._room.here) < MOST_GUESTS:
            return PhoneView(detail=self.tr("Tap to join"))
        if game and self._machine.is_in(Phase.OVER):
            return self._after(game, person, self._watching())
        if game and person.here and game.match.header.setup.mode.scores_every_hand:
            return PhoneView(detail=self.tr("You're in the next round."), tappable=False)
        if self._machine.is_in(Phase.RULE_SHOWN) and person.here:
            how = self.tr("The rule is on the big screen.")
            return PhoneView(headline=self.tr("Get ready!"), detail=how, tappable=False)
        return self._standing(person, self._watching())

    def _standing(self, person: Person, otherwise: PhoneView) -> PhoneView:
        standing = self.programme and self.programme.standing_of(person.id)
        if not standing or self._reveal.remainingTime() > 0:
            return otherwise
        place, of, points = standing
        detail = "" if points is None else self.tr("%n point(s)", "", points)
        tone = Tone.GOOD if place == 1 else Tone.NEUTRAL
        return replace(otherwise, headline=place_in_words(place, of), detail=detail, tone=tone)
