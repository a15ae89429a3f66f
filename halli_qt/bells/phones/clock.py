"""Works out a phone's clock from round trips, and how far off that can be."""

from collections import deque
from typing import NamedTuple

_DRIFT = 2e-4  # twice what a poor crystal does
_GRAIN_NS = 1_000_000  # Safari and Firefox round their clocks to this
_KEPT = 128


class Estimate(NamedTuple):
    t_ns: int
    doubt_ns: int  # the truth is no further away, however the delay was split between the ways


class _Trip(NamedTuple):
    """Our clock less the phone's lay between `least` and `most` when the phone's said `at`."""

    at: int
    least: int
    most: int


class PhoneClock:
    """Bounds a phone's clock by the quickest way there and the quickest way back, of any trips."""

    def __init__(self) -> None:
        self._trips: deque[_Trip] = deque(maxlen=_KEPT)

    @property
    def is_known(self) -> bool:
        return bool(self._trips)

    def add(self, sent_ns: int, phone_ns: int, back_ns: int) -> None:
        """Notes that the phone's clock read `phone_ns` between these two times of ours."""
        least, most = sent_ns - phone_ns - _GRAIN_NS, back_ns - phone_ns + _GRAIN_NS
        self._trips.append(_Trip(phone_ns, least, most))

    def place(self, phone_ns: int) -> Estimate:
        """Converts a phone's time to ours.

        It looks back only as far as the trips agree, since a phone's clock stops while it sleeps.
        """
        bounds: tuple[float, float] = (-float("inf"), float("inf"))
        for at, least, most in reversed(self._trips):
            drift = abs(phone_ns - at) * _DRIFT
            narrower = max(bounds[0], least - drift), min(bounds[1], most + drift)
            if narrower[0] > narrower[1]:
                break
            bounds = narrower
        return Estimate(phone_ns + round(sum(bounds) / 2), round((bounds[1] - bounds[0]) / 2))
