"""Finds a HID button that is not declared, or what a MIDI pad sends, from two presses."""

from collections import defaultdict
from itertools import pairwise

from halli_qt.bells.messages import Raw
from halli_qt.bells.midi.signals import Family, signal_of
from halli_qt.bells.tuning import NS_PER_MS, LearnedButton, LearnedPad

PRESSES = 2
_BOUNCE_NS = 60 * NS_PER_MS  # a shorter gap is within one press
_QUIET_NS = 900 * NS_PER_MS  # a sensor that only looked like a button moves on
_MOST_PRESSES = 4  # people press once more to be sure
_MOST_CHANGES = 60

_Place = tuple[int | None, int]  # report id, byte
# Two messages are a toggle's two presses, or one press and its release. Only waiting tells.
_TOGGLE_QUIET_NS = 3000 * NS_PER_MS
_SHORTEST_TOGGLE_NS = 250 * NS_PER_MS
_MOST_VALUES = 6  # a pedal or a knob sweeps through more
_BANK_SELECT = (0, 32)  # these come with a program change


class ButtonLesson:
    """Takes every report of the device. Nothing may be touched until `rest_until_ns`."""

    def __init__(self, rest_until_ns: int) -> None:
        self._rest_until_ns = rest_until_ns
        self._last: dict[int | None, tuple[int, ...]] = {}
        self._changes: defaultdict[_Place, list[tuple[int, int]]] = defaultdict(list)
        self._restless: set[_Place] = set()

    def feed(self, raw: Raw) -> None:
        before, self._last[raw.report_id] = self._last.get(raw.report_id, ()), raw.data
        for byte, value in enumerate(raw.data):
            place = (raw.report_id, byte)
            changes = self._changes[place]
            if place in self._restless or (changes and changes[-1][1] == value):
                continue
            moved_at_rest = bool(changes) and raw.t_ns < self._rest_until_ns
            changes.append((raw.t_ns, value))
            if (
                moved_at_rest
                or self._is_carry(before, raw, byte)
                or len({value for _, value in changes}) > 2
                or len(changes) > _MOST_CHANGES
            ):
                self._restless.add(place)

    @property
    def presses(self) -> int:
        """Counts the presses seen so far, for the screen to show."""
        counts = (self._presses(place) for place in self._changes)
        return min(PRESSES, max((n for n in counts if n <= _MOST_PRESSES), default=0))

    def result(self, now_ns: int) -> LearnedButton | None:
        for place, changes in self._changes.items():
            (last_ns, rest), presses = changes[-1], self._presses(place)
            if PRESSES <= presses <= _MOST_PRESSES and now_ns > last_ns + _QUIET_NS:
                _, pressed = changes[-2]
                return LearnedButton(*place, mask=rest ^ pressed, value=pressed & (rest ^ pressed))
        return None

    def _presses(self, place: _Place) -> int:
        changes = self._changes[place]
        if place in self._restless or len(changes) < 2:
            return 0
        # A device that reports only on change is silent at rest, and begins with a press.
        (first_ns, first), (_, last) = changes[0], changes[-1]
        rest = first if first_ns < self._rest_until_ns else last
        if last != rest:
            changes = changes[:-1]
        gaps = [end - start for (start, value), (end, _) in pairwise(changes[1:]) if value == rest]
        whole = sum(gap_ns > _BOUNCE_NS for gap_ns in gaps) + (len(changes) > 1)
        # While it is held the polarity would come out wrong, so the last press must be over.
        return whole if last == rest else min(whole, PRESSES - 1)

    def _is_carry(self, before: tuple[int, ...], raw: Raw, byte: int) -> bool:
        """The high byte of a counter or a sensor steps by one just as its low byte wraps round."""
        now = raw.data
        if len(before) != len(now) or (step := (now[byte] - before[byte]) % 256) not in (1, 255):
            return False
        return any(
            (before[other] - now[other]) * (1 if step == 1 else -1) > 128
            for other in (byte - 1, byte + 1)
            if other < len(now) and (raw.report_id, other) in self._restless
        )


class PadLesson:
    """Finds a pad in a MIDI device's messages. Nobody may touch it until `rest_until_ns`."""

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
