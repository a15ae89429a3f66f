"""What the room remembers from one start of the app to the next."""

from dataclasses import dataclass
from pathlib import Path

from halli_qt.flow.bindings import (
    Binding,
    Seat,
    binding_from_json,
    controls_to_json,
    seat_from_json,
)
from halli_qt.flow.lineup import Lineup
from halli_qt.rules.referee import judge
from halli_qt.storage.record import Record
from halli_qt.storage.record_reader import RecordError, read_record
from halli_qt.storage.settings import Settings

_LAST_GAME, _ZONES = "last_game", "zones"


@dataclass(frozen=True, slots=True)
class LastGame:
    path: Path
    record: Record
    seats: list[Seat]
    shared_bell: Binding | None
    left: bool  # the host left it on purpose

    @property
    def interrupted(self) -> bool:
        record = self.record
        return not (self.left or judge(record.header.setup, record.events).table.over)


def remember(settings: Settings, lineup: Lineup, path: Path) -> None:
    """Names stay in the record alone, so that erasing one there erases it everywhere."""
    seats = [controls_to_json(seat) for seat in lineup.seats]
    saved = {"record": str(path.absolute()), "seats": seats, "shared_bell": lineup.shared_bell}
    settings.store(_LAST_GAME, dict(saved))


def note_left(settings: Settings) -> None:
    settings.store(_LAST_GAME, settings.section(_LAST_GAME) | {"left": True})


def recall(settings: Settings) -> LastGame | None:
    saved = settings.section(_LAST_GAME)
    path, controls = saved.get("record"), saved.get("seats")
    if not (isinstance(path, str) and isinstance(controls, list)):
        return None
    try:
        record = read_record(Path(path))
        seats = [seat_from_json(*one) for one in zip(record.header.players, controls, strict=True)]
    except (RecordError, ValueError):
        return None
    shared_bell = binding_from_json(saved.get("shared_bell"))
    return LastGame(Path(path), record, seats, shared_bell, "left" in saved)


def keep_zones(settings: Settings, lineup: Lineup) -> None:
    """Loads the zones that players have set, and saves each change."""
    saved = settings.section(_ZONES).get("pads")
    pads = map(binding_from_json, saved if isinstance(saved, list) else [])
    lineup.known_zones = [pad for pad in pads if pad]
    lineup.zones_changed.connect(lambda: settings.store(_ZONES, {"pads": lineup.known_zones}))
