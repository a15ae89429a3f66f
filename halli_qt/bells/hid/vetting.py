"""Tells fingers from the counters, timers and sensors that some descriptors call buttons.

The first tick of a counter looks just like a press. So a button's first press is held back, with
its stamp, until its byte has come back to rest as no counter does. From then on it rings at once.
"""

from collections import deque
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from itertools import pairwise

from halli_qt.bells.hid.profile import Button
from halli_qt.bells.messages import Press
from halli_qt.bells.tuning import NS_PER_MS

_AT_REST_NS = 35 * NS_PER_MS  # longer than a bounce, shorter than a hammering child's pause
_AT_REST_IN_DOUBT_NS = 150 * NS_PER_MS
# How long a first press may stay down before it is judged. Marks wait no longer than the first,
# as the app takes 1.5 s without any for a dead input process.
_PATIENCE_NS = 1100 * NS_PER_MS
_PATIENCE_IF_STREAMING_NS = 2500 * NS_PER_MS
_MARKS_WAIT_IN_DOUBT_NS = 400 * NS_PER_MS
_BOUNCE_NS = 10 * NS_PER_MS
_FASTEST_HAND_NS = 70 * NS_PER_MS
_SLOW_BLINK_NS = 240 * NS_PER_MS
_STEADIER_THAN_A_HAND_NS = 10_000 * NS_PER_MS
_CALM_NS = 1000 * NS_PER_MS
_HAMMERING_CHANGES = 6
_MOST_HANDS = 3  # that begin on one byte together, and stay down
_MOST_CHANGES = 256


@dataclass(slots=True)
class _Trial:
    """Records how one byte's unproven bits have changed since they last were at rest."""

    rest: int
    doubtful: bool
    changes: list[tuple[int, int]] = field(default_factory=list)  # time and value
    presses: list[tuple[int, Press]] = field(default_factory=list)  # each with its bits
    moved: int = 0
    swaps: int = 0  # changes in which one bit rose as another fell, as in a carry

    @property
    def start_ns(self) -> int:
        return self.changes[0][0]

    @property
    def down(self) -> int:
        return self.changes[-1][1] & self.moved & ~self.rest

    @property
    def gaps(self) -> list[int]:
        return [end - start for (start, _), (end, _) in pairwise(self.changes)]

    def is_noise(self) -> bool:
        if self.swaps >= 3 and self.swaps * 4 > len(self.changes):
            return True
        rises = [self.start_ns]
        for (_, before), (t_ns, value) in pairwise(self.changes):
            if value & ~before == self.moved and t_ns > rises[-1] + _BOUNCE_NS:
                rises.append(t_ns)
        return len(rises) > 6 and rises[-1] - rises[0] < (len(rises) - 1) * _FASTEST_HAND_NS


class _Byte:
    def __init__(self, t_ns: int) -> None:
        self.value = self.proven = self.restless = 0
        self.trial: _Trial | None = None
        self.failed = False  # whether any of its bits was ever judged to be no button
        self.streams = False  # whether its report also comes when no button has changed
        self._first_heard_ns = self._changed_ns = self._steady_since_ns = t_ns
        self._gap_ns = self._restless_until_ns = 0
        self._values: deque[int] = deque(maxlen=7)

    def change(self, t_ns: int, value: int, carried: int) -> None:
        before, self.value = self.value, value
        gap_ns, self._changed_ns = t_ns - self._changed_ns, t_ns
        if abs(gap_ns - self._gap_ns) > gap_ns // 20:
            self._steady_since_ns = t_ns - gap_ns
        self._gap_ns = gap_ns
        if not self._values and t_ns > self._first_heard_ns:
            self._values.append(before)
        self._values.append(value)
        if (before ^ value) & self.restless:
            self._restless_until_ns = max(self._restless_until_ns, self._calm_at_ns())
        if moved := (before ^ value) & ~(self.proven | self.restless | carried):
            self._try(t_ns, before, moved)
        elif self.trial and (before ^ value) & self.trial.moved:
            self._condemn(self.trial.moved)
        if counting := self._counting():
            self._condemn(counting)
        elif t_ns - self._steady_since_ns > max(_STEADIER_THAN_A_HAND_NS, 8 * gap_ns):
            self._condemn(before ^ value)

    def calm_down(self, t_ns: int) -> None:
        """A button that was taken for a counter gets another trial."""
        if t_ns > self._restless_until_ns:
            self.restless = 0

    def verdict(self, now_ns: int, heard_ns: int, trusting: bool) -> int | None:
        """Returns the bits that were really pressed, or None while it is too early to say."""
        trial = self.trial
        assert trial
        if not trial.moved & ~self.restless:
            return 0
        if not trial.down and now_ns > trial.changes[-1][0] + self._rest_needed_ns(trial):
            if trial.is_noise() or (self.value ^ trial.rest) & trial.moved:
                return 0
            self.proven |= trial.moved
            return trial.moved
        return self._verdict_without_rest(trial, now_ns, heard_ns, trusting)

    def _verdict_without_rest(
        self, trial: _Trial, now_ns: int, heard_ns: int, trusting: bool
    ) -> int | None:
        """Judges a button that is held down or hammered, and so never comes to rest."""
        streaming = heard_ns > self._changed_ns
        patience_ns = _PATIENCE_IF_STREAMING_NS if streaming else _PATIENCE_NS
        overdue = now_ns > trial.start_ns + patience_ns
        if not overdue or not (trial.down or trial.changes[-1][0] > trial.start_ns + patience_ns):
            return None
        if trial.is_noise() or (len(trial.changes) > 2 and self._may_blink(trial)):
            self._condemn(trial.moved)
            return 0
        if trial.swaps * 4 > len(trial.changes) or trial.rest & trial.moved:
            return 0
        if len(trial.changes) > _HAMMERING_CHANGES:
            self.proven |= trial.moved
            return trial.moved
        changed_again = len(trial.changes) > 1
        if trial.start_ns == self._first_heard_ns and (streaming or changed_again):
            return 0  # it was down before anyone listened: stuck, a switch, or a counter's start
        if changed_again and trial.moved.bit_count() > _MOST_HANDS:
            return 0
        return trial.moved if trusting and not trial.rest else 0

    def _try(self, t_ns: int, before: int, moved: int) -> None:
        if self.trial is None:
            rest = before & ~(self.proven | self.restless)
            first = t_ns == self._first_heard_ns
            if not moved & self.value:  # a stuck button comes free, or a level sinks
                return
            self.trial = _Trial(rest, doubtful=bool(rest) or first or self.failed)
        trial = self.trial
        if moved.bit_count() == 1 and moved & before & trial.rest & ~trial.moved:
            trial.rest &= ~moved  # a neighbour lets go
            return
        trial.changes.append((t_ns, self.value & ~(self.proven | self.restless)))
        trial.moved |= moved
        if moved & before and moved & self.value:
            trial.swaps += 1
            trial.doubtful = True
        if len(trial.changes) > _MOST_CHANGES:
            self._condemn(trial.moved)

    def _rest_needed_ns(self, trial: _Trial) -> int:
        gaps = trial.gaps or [0]
        if self._may_blink(trial) or (trial.doubtful and len(gaps) > 1):
            return max(_AT_REST_IN_DOUBT_NS, gaps[-1] * 4 // 3)  # until the next tick is overdue
        brief = max(gaps) < _AT_REST_NS
        return _AT_REST_IN_DOUBT_NS if trial.doubtful or brief else _AT_REST_NS

    def _may_blink(self, trial: _Trial) -> bool:
        """Says whether the byte has gone on and off evenly ever since it was first heard.

        A device that reports only on change is first heard when a child begins to hammer.
        """
        gaps = trial.gaps
        longest_ns = min(gaps, default=0) * (125 if self.streams else 110) // 100
        lead_ns = trial.start_ns - self._first_heard_ns
        shortest_ns = _AT_REST_NS if self.streams else _SLOW_BLINK_NS
        return longest_ns > shortest_ns and max(lead_ns, *gaps) <= longest_ns

    def _counting(self) -> int:
        """Returns the bits that move in equal steps. For proven bits it takes more steps."""
        for length, spared in ((7, 0), (4, self.proven)):
            values = list(self._values)[-length:]
            steps = {(after - before) % 256 for before, after in pairwise(values)}
            if len(set(values)) == length and len(steps) == 1:
                moved = 0
                for value in values:
                    moved |= value ^ values[0]
                return moved & ~spared
        return 0

    def _condemn(self, bits: int) -> None:
        self.restless |= bits
        self.proven &= ~bits
        self.failed = True
        self._restless_until_ns = self._calm_at_ns()

    def _calm_at_ns(self) -> int:
        return self._changed_ns + max(_CALM_NS, 3 * self._gap_ns)


class Vetting:
    """Follows one device. Reports must come in order, each before the presses that it holds."""

    def __init__(self, buttons: Iterable[Button], on_refused: Callable[[Press], None]) -> None:
        self._on_refused = on_refused
        self._places: dict[int | None, set[int]] = {}
        for button in buttons:
            self._places.setdefault(button.report_id, set()).add(_bits_of(button)[0])
        self._reports: dict[int | None, dict[int, _Byte]] = {}
        self._on_trial: dict[_Byte, int | None] = {}  # with its report id
        self._passed: list[Press] = []
        self.streaming: set[int | None] = set()  # the ids of reports that come with no change

    @property
    def is_undecided(self) -> bool:
        return bool(self._on_trial)

    def hear(self, t_ns: int, report_id: int | None, held: Iterable[Button]) -> None:
        if report_id not in self._reports:
            places = sorted(self._places.get(report_id, ()))
            self._reports[report_id] = {place: _Byte(t_ns) for place in places}
        report = self._reports[report_id]
        values = dict.fromkeys(report, 0)
        for button in held:
            if button.report_id == report_id:
                place, bits = _bits_of(button)
                values[place] |= bits
        wrapped = set()  # the bytes whose top bit has moved by itself
        for place, byte in report.items():
            byte.calm_down(t_ns)
            if (values[place] ^ byte.value) & byte.restless & 0x80:
                wrapped.add(place)
        for place, byte in report.items():
            if moved := values[place] ^ byte.value:
                # A counter's higher bits move only with the bit below, which in a counter of
                # two bytes may be in the byte on either side.
                carried = moved & (byte.restless | bool(wrapped & {place - 1, place + 1}))
                for _ in range(7):
                    carried |= carried << 1 & moved & ~byte.proven
                if carried & 0x80:
                    wrapped.add(place)
                byte.change(t_ns, values[place], carried)
                if byte.trial:
                    self._on_trial[byte] = report_id

    def add(self, press: Press, button: Button) -> None:
        place, bits = _bits_of(button)
        byte = self._reports[button.report_id][place]
        if not bits & ~byte.proven:
            self._passed.append(press)
        elif byte.trial and bits & byte.trial.moved:
            byte.trial.presses.append((bits, press))
        else:
            self._on_refused(press)

    def judge(self, now_ns: int, heard_ns: dict[int | None, int]) -> None:
        """`heard_ns` has the time of the last report of each id, changed or not."""
        for byte, report_id in list(self._on_trial.items()):
            trusting = not any(other.failed for other in self._reports[report_id].values())
            byte.streams = report_id in self.streaming
            real = byte.verdict(now_ns, heard_ns.get(report_id, 0), trusting)
            if real is None or byte.trial is None:
                continue
            for bits, press in byte.trial.presses:
                (self._passed.append if bits & real & ~byte.restless else self._on_refused)(press)
            byte.trial = None
            byte.failed |= not real
            del self._on_trial[byte]

    def judge_ended(self, now_ns: int, heard_ns: dict[int | None, int]) -> None:
        """The device has gone. A press that was over by then still counts."""
        self.judge(now_ns + _AT_REST_IN_DOUBT_NS, heard_ns)

    def forget_presses(self) -> None:
        """Drops the presses in reports from before listening began, which have no true time."""
        for byte in self._on_trial:
            byte.trial = None
        self._on_trial.clear()

    def release(self, now_ns: int) -> tuple[list[Press], int]:
        """Returns the presses now known to be real, and the time up to which marks may be given."""
        passed, self._passed = self._passed, []
        waiting = [
            trial.start_ns
            for byte in self._on_trial
            if (trial := byte.trial)
            and now_ns - trial.start_ns
            <= (_MARKS_WAIT_IN_DOUBT_NS if byte.failed else _PATIENCE_NS)
        ]
        return passed, min([now_ns, *waiting])


def _bits_of(button: Button) -> tuple[int, int]:
    """Returns the byte in which a button begins, and the bits that it sets there."""
    bits = button.down or button.mask & -button.mask
    place = ((bits & -bits).bit_length() - 1) // 8
    return place, bits >> 8 * place & 0xFF
