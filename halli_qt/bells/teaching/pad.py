"""Finds what a MIDI pad sends, from a rest and two presses."""

from collections import defaultdict

from halli_qt.bells.messages import Raw
from halli_qt.bells.midi.signals import Family, signal_of
from halli_qt.bells.teaching.button import PRESSES
from halli_qt.bells.tuning import NS_PER_MS, LearnedPad

_BOUNCE_NS = 60 * NS_PER_MS
_QUIET_NS = 900 * NS_PER_MS
# Two messages are a toggle's two presses, or one press and its release. Only waiting tells.
_TOGGLE_QUIET_NS = 3000 * NS_PER_MS
_SHORTEST_TOGGLE_NS = 250 * NS_PER_MS
_MOST_VALUES = 6  # a pedal or a knob sweeps through more
_BANK_SELECT = (0, 32)  # these come with a program change


class PadLesson:
    """Takes every message of the device. Nothing may be touched until `rest_until_ns`."""

    def __init__(self, rest_until_ns: int) -> None:
        self._rest_until_ns = rest_until_ns
        self._restless: set[str] = set()
        self._heard: defaultdict[str, list[tuple[int, int]]] = defaultdict(list)
        self._notes: set[str] = set()

    def feed(self, raw: Raw) -> None:
        signal = signal_of(raw.data)
        if signal is None or (signal.family is Family.CC and signal.number in _BANK_SELECT):
            return
        heard = self._heard[signal.control]
        heard.append((raw.t_ns, signal.value))
        if signal.family is Family.NOTE:
            self._notes.add(signal.control)
        elif raw.t_ns < self._rest_until_ns or len({value for _, value in heard}) > _MOST_VALUES:
            self._restless.add(signal.control)

    @property
    def presses(self) -> int:
        counts = (max(1, _strikes(heard)) for heard in self._candidates().values())
        return min(PRESSES, max(counts, default=0))

    def result(self, now_ns: int) -> LearnedPad | None:
        for control, heard in self._candidates().items():
            (first_ns, first), (last_ns, last) = heard[0], heard[-1]
            if _strikes(heard) >= PRESSES and now_ns > last_ns + _QUIET_NS:
                never_released = all(value for _, value in heard)
                return LearnedPad(control, never_released and control not in self._notes)
            toggled = len(heard) == PRESSES and bool(first) != bool(last)
            slowly = last_ns - first_ns > _SHORTEST_TOGGLE_NS
            if toggled and slowly and now_ns > last_ns + _TOGGLE_QUIET_NS:
                return LearnedPad(control, every_message=True)
        return None

    def is_ordinary(self, pad: LearnedPad) -> bool:
        """Says whether the pad sends a note at each press, and so rings with no teaching."""
        return pad.control in self._notes and not pad.every_message

    def _candidates(self) -> dict[str, list[tuple[int, int]]]:
        """Notes first, since a hi-hat sends its pedal's position with each hit."""
        controls = sorted(self._heard, key=lambda control: control not in self._notes)
        return {one: self._heard[one] for one in controls if one not in self._restless}


def _strikes(heard: list[tuple[int, int]]) -> int:
    count, last_ns = 0, -_BOUNCE_NS
    for t_ns, value in heard:
        if value:
            count += t_ns - last_ns >= _BOUNCE_NS
            last_ns = t_ns
    return count
