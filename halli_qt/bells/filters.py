"""Tells the presses that players meant from those that a device makes up."""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass

from halli_qt.bells.messages import FilterReason, Press
from halli_qt.bells.midi.drums import HI_HAT, HI_HAT_PEDAL
from halli_qt.bells.tuning import NS_PER_MS, Tuning

_HARDEST = 127
# Shaking follows its cause, but a module that scans its pads in turn can report it first.
SHAKING_LEAD_MS = 4
# A stomped hi-hat rattles for this long. A stick is harder than both of these limits.
_RATTLE_NS = 250 * NS_PER_MS
_RATTLE_VELOCITY, _RATTLE_PERCENT = 70, 70
# No hand keeps this up, and one slower gap ends it.
_CHATTER_GAP_NS = 70 * NS_PER_MS
_CHATTER_RUN = 8
_LONG_AGO_NS = -(2**62)


@dataclass(slots=True)
class _History:
    counted_ns: int = _LONG_AGO_NS
    pressed_ns: int = _LONG_AGO_NS
    released_ns: int = _LONG_AGO_NS
    run: int = 0


class Debouncer:
    """Masks each control after a press, and silences it for as long as it chatters."""

    def __init__(self) -> None:
        self._histories: dict[str, _History] = {}

    def release(self, control: str, t_ns: int) -> None:
        self._histories.setdefault(control, _History()).released_ns = t_ns

    def refusal(self, control: str, t_ns: int, mask_ns: int) -> FilterReason | None:
        """Returns why the press does not count, or None if it does. With no mask, all count."""
        history = self._histories.setdefault(control, _History())
        history.run = history.run + 1 if t_ns - history.pressed_ns < _CHATTER_GAP_NS else 1
        history.pressed_ns = t_ns
        if mask_ns and history.run > _CHATTER_RUN:
            return FilterReason.CHATTER
        # A contact also bounces as it opens, however long it was held.
        if t_ns - history.counted_ns < mask_ns or t_ns - history.released_ns < mask_ns // 3:
            return FilterReason.DOUBLE
        history.counted_ns = t_ns
        return None


class HitFilter:
    """Filters one kit's hits, which must come in order. No stamp is ever changed."""

    def __init__(self, on_filtered: Callable[[Press, FilterReason], None]) -> None:
        self.tuning = Tuning()
        self.has_hi_hat = False  # known by the kit's make, or by its pedal's messages
        self._on_filtered = on_filtered
        self._stomps: deque[Press] = deque()
        self.held: deque[Press] = deque()
        self._recent: deque[Press] = deque()
        self._debouncer = Debouncer()

    @property
    def _crosstalk_ns(self) -> int:
        return self.tuning.crosstalk_ms * NS_PER_MS

    @property
    def _lead_ns(self) -> int:
        return min(self._crosstalk_ns, SHAKING_LEAD_MS * NS_PER_MS)

    def add(self, *hits: Press) -> None:
        for hit in hits:
            # On a pad grid these notes are other players' pads.
            if hit.control == HI_HAT_PEDAL and self.has_hi_hat:
                self._stomps.append(hit)
            if hit.velocity is None:  # a switch, which neither shakes a pad nor is shaken
                self.held.append(hit)
            elif hit.velocity > self.tuning.velocity_floor:
                self.held.append(hit)
                self._recent.append(hit)
            else:
                self._on_filtered(hit, FilterReason.TOO_SOFT)

    def release(self, heard_until_ns: int) -> tuple[list[Press], int]:
        """Returns the hits now known to be real, and the time before which none is still held."""
        passed = []
        while self.held and self._is_decided(self.held[0], heard_until_ns):
            hit = self.held.popleft()
            if reason := self._refusal(hit):
                self._on_filtered(hit, reason)
            else:
                passed.append(hit)
        until_ns = min(heard_until_ns, self.held[0].t_ns) if self.held else heard_until_ns
        while self._recent and self._recent[0].t_ns < until_ns - self._crosstalk_ns:
            self._recent.popleft()
        while self._stomps and self._stomps[0].t_ns < until_ns - _RATTLE_NS:
            self._stomps.popleft()
        return passed, until_ns

    def _refusal(self, hit: Press) -> FilterReason | None:
        # Crosstalk starts no mask, or it could swallow that pad's real hit.
        if any(self._is_echo(hit, other) for other in self._recent) or self._is_rattle(hit):
            return FilterReason.CROSSTALK
        return self._debouncer.refusal(hit.control, hit.t_ns, self.tuning.mask_ms * NS_PER_MS)

    def _is_decided(self, hit: Press, heard_until_ns: int) -> bool:
        """Only a hit soft enough to be crosstalk waits to see whether a harder one follows."""
        doubtful = self._is_faint(hit, _HARDEST) or self._could_rattle(hit, _HARDEST)
        return not doubtful or hit.t_ns + self._lead_ns < heard_until_ns

    def _is_rattle(self, hit: Press) -> bool:
        return any(
            -self._lead_ns <= hit.t_ns - stomp.t_ns <= _RATTLE_NS
            and self._could_rattle(hit, stomp.velocity or 0)
            for stomp in self._stomps
        )

    def _could_rattle(self, hit: Press, stomp: int) -> bool:
        if hit.control not in HI_HAT or hit.velocity is None or not self.tuning.crosstalk_percent:
            return False
        return hit.velocity < max(_RATTLE_VELOCITY, stomp * _RATTLE_PERCENT / 100)

    def _is_echo(self, hit: Press, other: Press) -> bool:
        return (
            other.control != hit.control
            and -self._lead_ns <= hit.t_ns - other.t_ns <= self._crosstalk_ns
            and self._is_faint(hit, other.velocity or 0)
        )

    def _is_faint(self, hit: Press, beside: int) -> bool:
        limit = beside * self.tuning.crosstalk_percent
        return hit.velocity is not None and hit.velocity * 100 < limit
