"""Who sits where, and what a press means."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from halli_qt.avatars import AVATARS, ROBOT, least_used
from halli_qt.bells.messages import Kind, Press, SetLamps
from halli_qt.flow.input.bindings import Binding, Control, Seat, binding_from_json
from halli_qt.flow.input.keys import spare_keys
from halli_qt.rules.bots import Level
from halli_qt.rules.game import FEWEST_PLAYERS, Game
from halli_qt.rules.modes.together import MOST_PLAYERS
from halli_qt.storage.record import FlipMode, Pacing, Player
from halli_qt.storage.settings import Settings

_ZONES = "zones"
_FLIP_SUFFIX = "/flip"
_STRIKES_TO_INSIST = 3


class Action(NamedTuple):
    seat: int | None  # None for the shared bell, where the host says whose hand it was
    flips: bool = False


def pointer_press(t_ns: int, seat: int, flips: bool = False) -> Press:
    """A click or touch on a seat's part of the screen."""
    return Press(t_ns, Kind.POINTER, Kind.POINTER, f"{seat}{_FLIP_SUFFIX if flips else ''}")


@dataclass(frozen=True, slots=True)
class Seating:
    """What the line-up must allow for."""

    most_players: int
    players_flip: bool = False
    one_bell: bool = False
    may_grow: bool = False  # into All together, when more want to join than there are seats
    together: bool = False
    invited: tuple[Player, ...] = ()  # each takes the next bell that is pressed, in this order

    @classmethod
    def of(
        cls, game: Game, pacing: Pacing, one_bell: bool = False, may_grow: bool = False
    ) -> "Seating":
        return cls(game.most_players, pacing.flip_mode is FlipMode.PLAYERS, one_bell, may_grow)

    @classmethod
    def all_together(cls, invited: Iterable[Player] = ()) -> "Seating":
        return cls(MOST_PLAYERS, together=True, invited=tuple(invited))

    def for_so_many(self, players: int) -> "Seating":
        grows = self.may_grow and not self.one_bell and players > self.most_players
        return self.all_together() if grows else self


class Lineup(QObject):
    changed = Signal()
    joined = Signal(int)
    restyled = Signal()  # only a name or a picture
    zones_changed = Signal()

    def __init__(self, settings: Settings, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._settings, self.seating = settings, Seating(0)
        self.seats: list[Seat] = []
        self.waiting: list[Seat] = []  # guests who had a seat, and take the next that is free
        self.shared_bell: Binding | None = None
        saved = settings.section(_ZONES).get("pads")
        pads = map(binding_from_json, saved if isinstance(saved, list) else [])
        self.known_zones = [pad for pad in pads if pad]  # as players have set them by striking
        self._strikes_on_guess: Counter[Control] = Counter()

    @property
    def full(self) -> bool:
        return len(self.seats) >= self.seating.most_players

    @property
    def has_room(self) -> bool:
        count = len(self.seats) + 1
        return count <= self.seating.for_so_many(count).most_players

    @property
    def expected(self) -> list[Player]:
        """Those who are invited and have no bell yet."""
        seated = {seat.player.ids for seat in self.seats}
        return [player for player in self.seating.invited if player.ids not in seated]

    @property
    def complete(self) -> bool:
        waiting = self.awaiting_shared_bell or self.awaiting_flipper is not None
        return len(self.seats) >= min(FEWEST_PLAYERS, self.seating.most_players) and not waiting

    @property
    def awaiting_shared_bell(self) -> bool:
        return self.seating.one_bell and self.shared_bell is None

    @property
    def awaiting_flipper(self) -> int | None:
        """The first seat that still has to choose its second control."""
        for number, seat in enumerate(self.seats):
            bell = seat.bell
            has_own_way = bell is None or bell.kind is Kind.POINTER or bell.is_handset
            if self.seating.players_flip and not (has_own_way or seat.flipper):
                return number
        return None

    @property
    def only_pointer(self) -> int | None:
        """The seat whose hand is on the mouse, where that is clear."""
        seats = list(enumerate(self.seats))
        humans = [number for number, seat in seats if not seat.player.bot]
        mice = [number for number, seat in seats if seat.bell and seat.bell.kind is Kind.POINTER]
        return (mice or humans)[0] if len(mice or humans) == 1 else None

    def bindings(self) -> list[tuple[int | None, Binding]]:
        """Each with its seat, or None for the shared bell."""
        shared: list[tuple[int | None, Binding]] = []
        if self.shared_bell:
            shared.append((None, self.shared_bell))
        return shared + [(n, one) for n, seat in enumerate(self.seats) for one in seat.bindings()]

    def lamps(self, seats: Iterable[int | None]) -> SetLamps:
        if not (lit := set(seats)):
            return SetLamps(())
        bells = (one for seat, one in self.bindings() if seat in lit and one.on_a_device)
        return SetLamps(tuple((one.controls[0].device, one.controls[0].name) for one in bells))

    def action_of(self, press: Press) -> Action | None:
        if press.kind is Kind.POINTER:
            seat = int(press.control.removesuffix(_FLIP_SUFFIX))
            human = seat < len(self.seats) and not self.seats[seat].player.bot
            flips = self.seating.players_flip and press.control.endswith(_FLIP_SUFFIX)
            return Action(seat, flips) if human else None
        control = Control(press.device, press.control)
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
        """Counts a joining press on a control that is taken, and says if it should `join` anyway.

        Whoever keeps striking a zone that is only guessed to be a neighbour's has a pad of their
        own. A strike on the neighbour's own pad starts the count again.
        """
        control, strikes = Control(press.device, press.control), self._strikes_on_guess
        for _, binding in self.bindings():
            if control in self._guessed(binding):
                strikes[control] += 1
                if strikes[control] >= _STRIKES_TO_INSIST:
                    del strikes[control]
                    return True
            elif control in binding.controls:
                for zone in binding.controls:
                    del strikes[zone]
        return False

    def join(self, press: Press) -> None:
        """Gives a free control to whoever needs one next, or to a new player."""
        number, on_screen = self.awaiting_flipper, press.kind is Kind.POINTER
        if self.awaiting_shared_bell and not on_screen:
            self.shared_bell = self._claim(press)
            self.changed.emit()
            return
        if not on_screen and Control(press.device, press.control) in self._reserved():
            return
        if number is not None and not on_screen:
            self.seats[number].flipper = self._claim(press)
        elif not self.has_room:
            return
        else:
            binding, number = self._claim(press), len(self.seats)
            player = next(iter(self.expected), Player("", self._free_avatar()))
            self.seats.append(Seat(player, binding))
            self.seating = self.seating.for_so_many(len(self.seats))
            self._fill_seats()
        self.changed.emit()
        self.joined.emit(number)

    def call_next(self, player: Player) -> None:
        """Of the invited. Those who were before them come last."""
        invited = self.seating.invited
        at = invited.index(player)
        self.reseat(replace(self.seating, invited=invited[at:] + invited[:at]))

    def adopt(self, press: Press) -> None:
        """During a game, a free control goes to the first player who is short of a bell."""
        if self.seating.one_bell:
            return
        for seat in self.seats:
            has_key = seat.spare_key and press.kind is Kind.KEY
            if not (seat.bell or seat.player.bot or has_key or press.kind is Kind.POINTER):
                seat.bell = self._claim(press)
                self.changed.emit()
                return

    def hand_over(self, lost: Binding, press: Press) -> None:
        """Puts a free control in the place of one that was unplugged."""
        self._replace(lost, self._claim(press))
        self.changed.emit()

    def toggle_zone(self, number: int, press: Press) -> None:
        """Adds the struck zone to a bell, even from a neighbour's, or takes it away."""
        control, seat = Control(press.device, press.control), self.seats[number]
        owner = next((one for _, one in self.bindings() if control in one.controls), None)
        if seat.bell is None or press.kind is not seat.bell.kind:
            return
        had_it = owner is seat.bell
        if owner:
            holder = next((one for one in self.seats if one.bell is owner), None)
            if holder is None or len(owner.controls) == 1:
                return  # nobody is left without a bell
            self._set_zones(holder, (one for one in owner.controls if one != control))
        if not had_it:
            self._set_zones(seat, (*seat.bell.controls, control))

    def add_player(self, name: str) -> None:
        """On a spare key, as long as there are any."""
        self._add(Seat(Player(name, self._free_avatar()), spare_key=self._free_key()))

    def use_keys_for_the_rest(self) -> None:
        if self.awaiting_shared_bell:
            self.shared_bell = self._free_key()
            self.changed.emit()
        while not self.full and self._free_key():
            self.add_player("")

    def add_bot(self, level: Level) -> None:
        self._add(Seat(Player("", ROBOT, bot=level)))

    def remove(self, number: int) -> None:
        del self.seats[number]
        self._fill_seats()
        self.changed.emit()

    def rename(self, number: int, name: str) -> None:
        self.seats[number].player = replace(self.seats[number].player, name=name)
        self.restyled.emit()

    def set_level(self, number: int, level: Level) -> None:
        self.seats[number].player = replace(self.seats[number].player, bot=level)

    def next_avatar(self, number: int) -> None:
        seat = self.seats[number]
        seat.player = replace(seat.player, avatar=self._free_avatar(after=seat.player.avatar))
        self.restyled.emit()

    def reseat(self, seating: Seating, seats: Iterable[Seat] | None = None) -> None:
        """Without `seats`, those who have joined stay. Whoever finds no room waits."""
        staying = list(self.seats if seats is None else seats)
        self.seating = seating = seating.for_so_many(len(staying))
        self._strikes_on_guess.clear()
        self.seats = staying[: seating.most_players]
        guests = [seat for seat in staying[seating.most_players :] if not seat.player.bot]
        self.waiting = guests + self.waiting
        if not seating.one_bell:
            self.shared_bell = None
        self._fill_seats()
        self.changed.emit()

    def put_bells_aside(self) -> None:
        """Any of them may become the shared one. Their players keep their seats."""
        for number, seat in enumerate([*self.seats, *self.waiting]):
            if seat.bell and seat.bell.on_a_device:
                seat.put_aside = seat.bell, seat.flipper
                seat.bell, seat.flipper = Binding.of(pointer_press(0, number)), None

    def _fill_seats(self) -> None:
        while self.waiting and not self.full:
            seat = self.waiting.pop(0)
            if not all(map(self._is_free, seat.bindings())):  # handed out during a game
                seat.bell, seat.flipper, seat.spare_key = None, None, self._free_key()
            self.seats.append(seat)
        for seat in self.seats:
            if seat.put_aside and not self.seating.one_bell:
                (seat.bell, seat.flipper), seat.put_aside = seat.put_aside, None

    def _is_free(self, binding: Binding) -> bool:
        taken = {control for _, one in self.bindings() for control in one.controls}
        return binding.kind is Kind.POINTER or binding.controls[0] not in taken

    def _reserved(self) -> set[Control]:
        """The controls of those who wait, and the bells that are put aside."""
        kept = [one for seat in self.waiting for one in seat.bindings()]
        kept += [one for s in (*self.seats, *self.waiting) for one in s.put_aside or () if one]
        return {control for one in kept for control in one.controls}

    def _add(self, seat: Seat) -> None:
        if not self.full:
            self.seats.append(seat)
            self.changed.emit()

    def _set_zones(self, seat: Seat, controls: Iterable[Control]) -> None:
        if before := seat.bell:
            seat.bell = after = before._replace(controls=tuple(controls))
            mentioned = {*before.controls, *after.controls}
            self.known_zones = [k for k in self.known_zones if mentioned.isdisjoint(k.controls)]
            self.known_zones.append(after)
            self._settings.store(_ZONES, {"pads": self.known_zones})
            self.zones_changed.emit()

    def _replace(self, old: Binding, new: Binding) -> None:
        if self.shared_bell == old:
            self.shared_bell = new
        for seat in self.seats:
            seat.bell = new if seat.bell == old else seat.bell
            seat.flipper = new if seat.flipper == old else seat.flipper

    def _guessed(self, binding: Binding) -> set[Control]:
        """Zones that nobody chose, and that need not be on the pad that was struck first."""
        if binding.kind is not Kind.MIDI:
            return set()
        chosen = {control for one in self.known_zones for control in one.controls}
        return set(binding.controls) - binding.controls[0].same_pad(self._settings) - chosen

    def _claim(self, press: Press) -> Binding:
        """The pressed control with those of its zones that are free, or another's by a guess."""
        pressed = Control(press.device, press.control)
        for _, other in self.bindings():
            if wrong := self._guessed(other) & pressed.same_pad(self._settings):
                kept = tuple(control for control in other.controls if control not in wrong)
                self._replace(other, other._replace(controls=kept))
        known = next((one for one in self.known_zones if pressed in one.controls), None)
        spoken_for = [one for one in self.known_zones if one is not known]
        spoken_for += [one for _, one in self.bindings()]
        taken = {control for one in spoken_for for control in one.controls} - {pressed}
        binding = known or Binding.of(press)
        return binding._replace(controls=tuple(c for c in binding.controls if c not in taken))

    def _free_key(self) -> Binding | None:
        taken = {control for _, binding in self.bindings() for control in binding.controls}
        taken |= self._reserved()
        return next((key for key in spare_keys() if taken.isdisjoint(key.controls)), None)

    def _free_avatar(self, after: str = "") -> str:
        start = AVATARS.index(after) if after in AVATARS else 0
        players = [*(seat.player for seat in (*self.seats, *self.waiting)), *self.expected]
        return least_used((player.avatar for player in players), start)
