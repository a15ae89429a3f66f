"""Which drum a note is, and which notes are zones of one pad.

Makers differ, and on a pad grid each note is a pad of its own. So a device of no known make gets
no zones, since the next note may be another player's. General MIDI may still name its pads.
"""

import re
from enum import StrEnum
from typing import NamedTuple


class Drum(StrEnum):
    KICK = "kick"
    SNARE = "snare"
    HI_HAT = "hi-hat"
    PEDAL = "pedal"
    TOM_1 = "tom1"
    TOM_2 = "tom2"
    TOM_3 = "tom3"
    TOM_4 = "tom4"
    CRASH_1 = "crash1"
    CRASH_2 = "crash2"
    RIDE = "ride"
    # Only in General MIDI
    KICK_2 = "kick2"
    SNARE_2 = "snare2"
    HIGH_TOM = "high-tom"
    MID_TOM = "mid-tom"
    RIDE_2 = "ride2"
    CHINA = "china"
    SPLASH = "splash"
    CLAP = "clap"
    TAMBOURINE = "tambourine"
    COWBELL = "cowbell"


class Zone(StrEnum):
    MAIN = ""
    RIM = "rim"
    STICK = "stick"
    OPEN = "open"
    EDGE = "edge"
    BOW = "bow"
    CUP = "cup"


class DrumZone(NamedTuple):
    drum: Drum
    zone: Zone = Zone.MAIN


class KitMake(NamedTuple):
    name: str  # shown to the host, and stored in `Tuning.make`
    port_names: str  # a regular expression
    notes: dict[int, DrumZone]  # a drum is named after the first of its notes


_ON_THE_DRUM_CHANNEL = "channel10-note"
_KIT = re.compile(r"drum|\bkit\b|percussion", re.IGNORECASE)
# Many of these send on the drum channel too, but their pads are no snare or tom.
_GRID = re.compile(
    r"pad|\b(MP[CDK]|LPD|APC|SPD|DTX[- ]?M)|Maschine|BeatStep|Launch|MiniLab|Key|\bATOM\b|\bPush\b",
    re.IGNORECASE,
)
_COMMON = {
    36: DrumZone(Drum.KICK),
    38: DrumZone(Drum.SNARE),
    37: DrumZone(Drum.SNARE, Zone.STICK),
    42: DrumZone(Drum.HI_HAT),
    46: DrumZone(Drum.HI_HAT, Zone.OPEN),
    44: DrumZone(Drum.PEDAL),
    48: DrumZone(Drum.TOM_1),
    45: DrumZone(Drum.TOM_2),
    43: DrumZone(Drum.TOM_3),
    41: DrumZone(Drum.TOM_4),
    49: DrumZone(Drum.CRASH_1),
    57: DrumZone(Drum.CRASH_2),
    51: DrumZone(Drum.RIDE),
    53: DrumZone(Drum.RIDE, Zone.CUP),
}
_GENERAL_MIDI = _COMMON | {
    35: DrumZone(Drum.KICK_2),
    39: DrumZone(Drum.CLAP),
    40: DrumZone(Drum.SNARE_2),
    47: DrumZone(Drum.MID_TOM),
    50: DrumZone(Drum.HIGH_TOM),
    52: DrumZone(Drum.CHINA),
    54: DrumZone(Drum.TAMBOURINE),
    55: DrumZone(Drum.SPLASH),
    56: DrumZone(Drum.COWBELL),
    59: DrumZone(Drum.RIDE_2),
}
_TOMS = (Drum.TOM_1, Drum.TOM_2, Drum.TOM_3, Drum.TOM_4)
_RIMS = {
    40: DrumZone(Drum.SNARE, Zone.RIM),
    50: DrumZone(Drum.TOM_1, Zone.RIM),
    47: DrumZone(Drum.TOM_2, Zone.RIM),
    58: DrumZone(Drum.TOM_3, Zone.RIM),
    39: DrumZone(Drum.TOM_4, Zone.RIM),
}
_ROLAND = {
    **dict.fromkeys((22, 26), DrumZone(Drum.HI_HAT, Zone.EDGE)),
    55: DrumZone(Drum.CRASH_1, Zone.EDGE),
    52: DrumZone(Drum.CRASH_2, Zone.EDGE),
    59: DrumZone(Drum.RIDE, Zone.EDGE),
}
_ALESIS = {23: DrumZone(Drum.HI_HAT, Zone.OPEN), 21: DrumZone(Drum.PEDAL, Zone.OPEN)}
_DTX = {
    **dict.fromkeys((40, 34), DrumZone(Drum.SNARE, Zone.RIM)),
    **dict.fromkeys((78, 79), DrumZone(Drum.HI_HAT, Zone.EDGE)),
    **dict.fromkeys((85, 86), DrumZone(Drum.HI_HAT, Zone.CUP)),
    83: DrumZone(Drum.PEDAL, Zone.OPEN),
    33: DrumZone(Drum.KICK),
    31: DrumZone(Drum.SNARE),
    27: DrumZone(Drum.SNARE, Zone.STICK),
    47: DrumZone(Drum.TOM_2),
    45: DrumZone(Drum.MID_TOM),
    59: DrumZone(Drum.CRASH_1, Zone.BOW),
    55: DrumZone(Drum.CRASH_1, Zone.CUP),
    17: DrumZone(Drum.CRASH_2, Zone.BOW),
    52: DrumZone(Drum.RIDE, Zone.EDGE),
}
_DTX_PRO = _DTX | {16: DrumZone(Drum.CRASH_2, Zone.CUP)}  # on a DTX502 that is another pad
_DTXPLORER = {
    **{note: _DTX[note] for note in (33, 31, 34, 47)},
    **{note: _COMMON[note] for note in (37, 48, 43, 51, 49, 42, 46, 44)},
    52: DrumZone(Drum.RIDE, Zone.EDGE),
    57: DrumZone(Drum.CRASH_1, Zone.EDGE),
    85: DrumZone(Drum.PEDAL, Zone.OPEN),
}
MAKES = (
    KitMake(
        "Alesis",
        r"\bAlesis.*\b(Nitro|Turbo|Surge|Command|Crimson|Forge|DM ?\d)",
        _GENERAL_MIDI | _RIMS | _ALESIS,
    ),
    KitMake("Roland", r"\bTD-?\d|V-Drums", _GENERAL_MIDI | _RIMS | _ROLAND),
    KitMake("Yamaha DTX", r"\bDTX(?![- ]?(M|PRO|PLORER))", _GENERAL_MIDI | _DTX),
    KitMake("Yamaha DTX-PRO", r"\bDTX[- ]?PRO", _GENERAL_MIDI | _DTX_PRO),
    KitMake("Yamaha DTXPLORER", r"\bDTXPLORER", _DTXPLORER),
)
HI_HAT_PEDAL = f"{_ON_THE_DRUM_CHANNEL}44"
HI_HAT = frozenset(
    f"{_ON_THE_DRUM_CHANNEL}{note}"
    for make in MAKES
    for note, one in make.notes.items()
    if one.drum is Drum.HI_HAT
)


class DrumMap:
    """Reads one device's notes by the make that the host chose or that its name gives away."""

    def __init__(self, device: str, chosen_make: str = "") -> None:
        chosen = [one for one in MAKES if one.name == chosen_make]
        named = [one for one in MAKES if re.search(one.port_names, device, re.IGNORECASE)]
        self.make = next(iter(chosen + named), None)
        self._notes = self.make.notes if self.make else _GENERAL_MIDI
        self._device = device

    def zone_of(self, control: str) -> DrumZone | None:
        """Returns None on a grid or a keyboard, and for a note that the map lacks."""
        found = re.fullmatch(r"channel\d+-note(\d+)", control)
        drums = control.startswith(_ON_THE_DRUM_CHANNEL) or _KIT.search(self._device)
        is_kit = self.make or (drums and not _GRID.search(self._device))
        return self._notes.get(int(found[1])) if found and is_kit else None

    def main_zone(self, control: str) -> str:
        """Returns the control after which this one's drum is named."""
        return next(iter(self._zones_of_drum(control)), control)

    def other_zones(self, control: str) -> tuple[str, ...]:
        """Returns the other controls that are on the same pad on most kits of this make."""
        if not (self.make and control.startswith(_ON_THE_DRUM_CHANNEL)):
            return ()
        return tuple(other for other in self._zones_of_drum(control) if other != control)

    def sure_zones(self, control: str) -> tuple[str, ...]:
        """Returns the control and its other zones. A tom's rim is left out: it can be split off."""
        zone = self.zone_of(control)
        return (control,) if zone and zone.drum in _TOMS else (control, *self.other_zones(control))

    def _zones_of_drum(self, control: str) -> list[str]:
        if (zone := self.zone_of(control)) is None:
            return []
        channel = control.partition("-")[0]
        return [f"{channel}-note{n}" for n, one in self._notes.items() if one.drum is zone.drum]
