"""Measures a kit's crosstalk and double triggers from hard hits on each pad."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from math import ceil
from typing import NamedTuple

from halli_qt.bells.filters import SHAKING_LEAD_MS
from halli_qt.bells.messages import Raw
from halli_qt.bells.midi.drums import DrumMap
from halli_qt.bells.midi.signals import Signal, signal_of
from halli_qt.bells.tuning import LIMITS, NS_PER_MS, Tuning

HITS = 3
_HARD = 60
_STRIKE_MS = 150  # all that comes this soon after a hit is its doing
_CROSSTALK_MS = 45
# Three hits show less than an evening will, so each threshold clears what was seen by a margin.
_MARGIN_PERCENT, _MARGIN_MS, _MASK_MARGIN_MS = 10, 5, 30
_LEAST_PERCENT, _LEAST_MS, _LEAST_MASK_MS = 20, 10, 60


class _Hit(NamedTuple):
    ms: float
    signal: Signal


class Measurement(NamedTuple):
    """Holds the worst that was seen. All are 0 for a clean kit."""

    crosstalk_percent: int
    crosstalk_ms: int
    double_ms: int

    @property
    def is_hopeless(self) -> bool:
        """Says whether a shaken pad is as loud as a struck one."""
        return self.crosstalk_percent >= LIMITS["crosstalk_percent"][1]

    def applied_to(self, tuning: Tuning) -> Tuning:
        wanted = {
            "crosstalk_percent": max(_LEAST_PERCENT, self.crosstalk_percent + _MARGIN_PERCENT),
            "crosstalk_ms": max(_LEAST_MS, self.crosstalk_ms + _MARGIN_MS),
            "mask_ms": max(_LEAST_MASK_MS, self.double_ms + _MASK_MARGIN_MS),
        }
        percent, window_ms, mask_ms = (min(n, LIMITS[name][1]) for name, n in wanted.items())
        return replace(tuning, crosstalk_percent=percent, crosstalk_ms=window_ms, mask_ms=mask_ms)


class KitLesson:
    def __init__(self, drums: DrumMap) -> None:
        self._drums = drums
        self._strikes: list[list[_Hit]] = []

    def feed(self, raw: Raw) -> None:
        signal = signal_of(raw.data)
        if signal is None or not signal.is_hit:
            return
        hit = _Hit(raw.t_ns / NS_PER_MS, signal)
        if self._strikes and hit.ms - self._strikes[-1][0].ms < _STRIKE_MS:
            self._strikes[-1].append(hit)
        else:
            self._strikes.append([hit])

    @property
    def last_was_soft(self) -> bool:
        return bool(self._strikes) and _hardest(self._strikes[-1]).signal.value < _HARD

    def hard_hits(self) -> dict[str, int]:
        """Counts each pad's hard hits, under the label of the zone that was struck first."""
        counts: Counter[str] = Counter()
        labels: dict[str, str] = {}
        for main, _ in self._hard_strikes():
            for control in self._zones(main):
                labels.setdefault(control, main.signal.label)
            counts[labels[main.signal.control]] += 1
        return dict(counts)

    def measurement(self) -> Measurement:
        percent = window_ms = double_ms = 0.0
        for main, strike in self._hard_strikes():
            for hit in strike:
                apart_ms = abs(hit.ms - main.ms)
                shaken = -SHAKING_LEAD_MS <= hit.ms - main.ms <= _CROSSTALK_MS
                if hit.signal.control == main.signal.control:
                    double_ms = max(double_ms, apart_ms)
                # A pad's own zones are one player's, so they may sound together.
                elif hit.signal.control not in self._zones(main) and shaken:
                    percent = max(percent, 100 * hit.signal.value / main.signal.value)
                    window_ms = max(window_ms, apart_ms)
        return Measurement(ceil(percent), ceil(window_ms), ceil(double_ms))

    def _zones(self, hit: _Hit) -> tuple[str, ...]:
        return (hit.signal.control, *self._drums.other_zones(hit.signal.control))

    def _hard_strikes(self) -> Iterator[tuple[_Hit, list[_Hit]]]:
        for strike in self._strikes:
            if (main := _hardest(strike)).signal.value >= _HARD:
                yield main, strike


def _hardest(strike: list[_Hit]) -> _Hit:
    return max(strike, key=lambda hit: hit.signal.value)
