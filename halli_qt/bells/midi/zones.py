"""The notes that one pad of a drum kit usually sends. Makers differ, so this only suggests."""

import re

_DRUM_CHANNEL = 10
_PADS = (
    (36, 35),  # kick
    (38, 40, 37),  # snare: head, rim, cross-stick
    (46, 26, 42, 22, 23, 78, 79),  # hi-hat: open and closed, bow and edge, half open
    (48, 50),  # toms: head and rim
    (45, 47),
    (43, 58),
    (41, 39),
    (49, 55),  # crashes: bow and edge
    (57, 52),
    (51, 59, 53),  # ride: bow, edge, bell
)
_PAD_OF = {note: pad for pad in _PADS for note in pad}
# On these, each note is a pad of its own, and the next one may be another player's.
_PAD_GRIDS = re.compile(
    r"\b(MPD|LPD|MPK|MPC|APC|SPD|SMC-PAD)|nanoPAD|padKONTROL|Launch(pad|key)|Maschine|BeatStep"
    r"|MiniLab|\bATOM\b",
    re.IGNORECASE,
)


def other_zones(device: str, channel: int, note: int) -> tuple[int, ...]:
    if channel != _DRUM_CHANNEL or _PAD_GRIDS.search(device):
        return ()
    return tuple(other for other in _PAD_OF.get(note, ()) if other != note)
