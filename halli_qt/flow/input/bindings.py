"""Which controls are whose, and that knowledge as JSON."""

from dataclasses import dataclass
from typing import NamedTuple

from halli_qt.bells.messages import Kind, Press
from halli_qt.storage.bell_settings import drum_map
from halli_qt.storage.convert import from_json
from halli_qt.storage.record import Player
from halli_qt.storage.settings import Settings


class Control(NamedTuple):
    device: str
    name: str

    def same_pad(self, settings: Settings) -> set["Control"]:
        """This control, and those that are surely zones of its pad."""
        zones = drum_map(settings, self.device).sure_zones(self.name)
        return {Control(self.device, name) for name in zones}


class Binding(NamedTuple):
    """The controls that do one thing for one player."""

    kind: Kind
    label: str
    controls: tuple[Control, ...]
    is_handset: bool = False  # its first control is a big button, and the others are small

    @classmethod
    def of(cls, press: Press) -> "Binding":
        names = sorted((press.control, *press.siblings), key=lambda name: name != press.main)
        controls = tuple(Control(press.device, name) for name in names)
        return cls(press.kind, press.label, controls, bool(press.main))

    @property
    def on_a_device(self) -> bool:
        return self.kind not in (Kind.KEY, Kind.POINTER)


@dataclass(slots=True)
class Seat:
    player: Player
    bell: Binding | None = None
    flipper: Binding | None = None
    spare_key: Binding | None = None  # rings for a seat that started without joining
    put_aside: tuple[Binding, Binding | None] | None = None  # bell and flipper, while all share one

    def bindings(self) -> list[Binding]:
        return [one for one in (self.bell, self.flipper, self.spare_key) if one]


def controls_to_json(seat: Seat) -> list[object]:
    """The seat's controls only: who sat there is not kept."""
    return [seat.bell, seat.flipper, seat.spare_key]


def seat_from_json(player: Player, saved: object) -> Seat:
    """A seat with no controls if `saved` makes no sense."""
    try:
        bell, flipper, spare_key = map(binding_from_json, from_json(saved, list[object]))
    except ValueError:
        return Seat(player)
    return Seat(player, bell, flipper, spare_key)


def binding_from_json(saved: object) -> Binding | None:
    try:
        binding = from_json(saved, Binding)
    except ValueError:
        return None
    return binding if binding.controls else None
