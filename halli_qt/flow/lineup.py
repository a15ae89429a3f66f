"""Who sits where, and which controls are theirs."""

from dataclasses import dataclass, field, replace
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from halli_qt.bells.messages import Kind, Press
from halli_qt.rules.bots import Level
from halli_qt.rules.game import FEWEST_PLAYERS
from halli_qt.storage.record import Player

BOT_AVATAR = "robot"
_FLIP_SUFFIX = "/flip"


class Control(NamedTuple):
    device: str
    name: str


class Binding(NamedTuple):
    """The controls that do one thing for one player."""

    kind: Kind
    label: str
    controls: tuple[Control, ...]

    @classmethod
    def of(cls, press: Press) -> "Binding":
        names = (press.control, *press.siblings)
        return cls(press.kind, press.label, tuple(Control(press.device, name) for name in names))


@dataclass(slots=True)
class Seat:
    player: Player
    bell: Binding | None = None
    flipper: Binding | None = None
    spare_key: Binding | None = None  # rings for a seat that started without joining

    def bindings(self) -> list[Binding]:
        return [one for one in (self.bell, self.flipper, self.spare_key) if one]


class Action(NamedTuple):
    seat: int
    flips: bool


def pointer_press(t_ns: int, seat: int, flips: bool = False) -> Press:
    """A click or touch on a seat's part of the screen."""
    return Press(t_ns, Kind.POINTER, Kind.POINTER, f"{seat}{_FLIP_SUFFIX if flips else ''}")


@dataclass(slots=True)
class Seating:
    """What the line-up must allow for."""

    most_players: int
    players_flip: bool = False
    avatars: tuple[str, ...] = field(default=())


class Lineup(QObject):
    changed = Signal()
    joined = Signal(int)

    def __init__(self, seating: Seating, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.seating = seating
        self.seats: list[Seat] = []

    @property
    def full(self) -> bool:
        return len(self.seats) >= self.seating.most_players

    @property
    def complete(self) -> bool:
        return len(self.seats) >= FEWEST_PLAYERS and self.awaiting_flipper is None

    @property
    def awaiting_flipper(self) -> int | None:
        """The first seat that still has to choose its second control."""
        for number, seat in enumerate(self.seats):
            bell = seat.bell
            has_own_way = bell is None or bell.kind is Kind.POINTER or self._is_handset(bell)
            if self.seating.players_flip and not (has_own_way or seat.flipper):
                return number
        return None

    def action_of(self, press: Press) -> Action | None:
        if press.kind is Kind.POINTER:
            number = int(press.control.removesuffix(_FLIP_SUFFIX))
            human = number < len(self.seats) and not self.seats[number].player.bot
            return Action(number, press.control.endswith(_FLIP_SUFFIX)) if human else None
        control = Control(press.device, press.control)
        for number, seat in enumerate(self.seats):
            for binding in seat.bindings():
                if control in binding.controls:
                    small_button = self._is_handset(binding) and control != binding.controls[0]
                    flips = binding is seat.flipper or small_button
                    return Action(number, flips and self.seating.players_flip)
        return None

    def join(self, press: Press) -> None:
        """Gives a free control to whoever needs one next, or to a new player."""
        binding = self._unclaimed(Binding.of(press))
        number = self.awaiting_flipper
        if number is not None and press.kind is not Kind.POINTER:
            self.seats[number].flipper = binding
        elif self.full:
            return
        else:
            number = len(self.seats)
            self.seats.append(Seat(Player("", self._free_avatar()), binding))
        self.changed.emit()
        self.joined.emit(number)

    def adopt(self, press: Press) -> None:
        """In a game that began without joining, a free buzzer or pad goes to the next player."""
        seat = next((one for one in self.seats if one.spare_key and not one.bell), None)
        if seat and press.kind in (Kind.HID, Kind.MIDI):
            seat.bell = self._unclaimed(Binding.of(press))
            self.changed.emit()

    def add_player(self, name: str, spare_key: Binding) -> None:
        self._add(Seat(Player(name, self._free_avatar()), spare_key=spare_key))

    def add_bot(self, level: Level) -> None:
        self._add(Seat(Player("", BOT_AVATAR, bot=level)))

    def remove(self, number: int) -> None:
        del self.seats[number]
        self.changed.emit()

    def rename(self, number: int, name: str) -> None:
        self.seats[number].player = replace(self.seats[number].player, name=name)

    def set_level(self, number: int, level: Level) -> None:
        self.seats[number].player = replace(self.seats[number].player, bot=level)

    def next_avatar(self, number: int) -> None:
        seat = self.seats[number]
        seat.player = replace(seat.player, avatar=self._free_avatar(after=seat.player.avatar))

    def reseat(self, seating: Seating) -> None:
        self.seating = seating
        del self.seats[seating.most_players :]
        self.changed.emit()

    def _add(self, seat: Seat) -> None:
        if not self.full:
            self.seats.append(seat)
            self.changed.emit()

    def _unclaimed(self, binding: Binding) -> Binding:
        taken = {c for seat in self.seats for one in seat.bindings() for c in one.controls}
        controls = [control for control in binding.controls if control not in taken]
        # A handset's big button comes first, whichever of its buttons was pressed.
        controls.sort(key=lambda control: not control.name.endswith("red"))
        return binding._replace(controls=tuple(controls))

    def _free_avatar(self, after: str = "") -> str:
        avatars = self.seating.avatars
        start = avatars.index(after) if after in avatars else 0
        taken = {seat.player.avatar for seat in self.seats}
        return next((one for one in avatars[start:] + avatars[:start] if one not in taken), "")

    @staticmethod
    def _is_handset(binding: Binding) -> bool:
        return binding.kind is Kind.HID and len(binding.controls) > 1
