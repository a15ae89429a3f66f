"""Tells the hits that players meant from those that a kit makes up."""

from collections import deque
from dataclasses import dataclass

from halli_qt.bells.messages import Press

_HARDEST = 127


@dataclass(frozen=True, slots=True)
class Thresholds:
    velocity_floor: int = 10
    mask_ns: int = 100_000_000
    crosstalk_ns: int = 15_000_000
    crosstalk_ratio: float = 0.4


class HitFilter:
    """Filters one kit's hits, which must come in order. No stamp is ever changed."""

    def __init__(self, thresholds: Thresholds) -> None:
        self._thresholds = thresholds
        self._held: deque[Press] = deque()
        self._recent: deque[Press] = deque()
        self._masked_until_ns: dict[str, int] = {}

    def add(self, *hits: Press) -> None:
        audible = [hit for hit in hits if _velocity(hit) > self._thresholds.velocity_floor]
        self._held += audible
        self._recent += audible

    def release(self, heard_until_ns: int) -> tuple[list[Press], int]:
        """The hits now known to be real, and the time before which none is still held."""
        passed = []
        while self._held and self._is_decided(self._held[0], heard_until_ns):
            hit = self._held.popleft()
            # Crosstalk starts no mask, or it could swallow that pad's real hit.
            if hit.t_ns >= self._masked_until_ns.get(hit.control, 0) and not self._is_echo(hit):
                self._masked_until_ns[hit.control] = hit.t_ns + self._thresholds.mask_ns
                passed.append(hit)
        until_ns = min(heard_until_ns, self._held[0].t_ns) if self._held else heard_until_ns
        while self._recent and self._recent[0].t_ns < until_ns - self._thresholds.crosstalk_ns:
            self._recent.popleft()
        return passed, until_ns

    def _is_decided(self, hit: Press, heard_until_ns: int) -> bool:
        """Only a hit soft enough to be crosstalk waits to see whether a harder one follows."""
        return (
            _velocity(hit) >= _HARDEST * self._thresholds.crosstalk_ratio
            or hit.t_ns + self._thresholds.crosstalk_ns < heard_until_ns
        )

    def _is_echo(self, hit: Press) -> bool:
        return any(
            other.control != hit.control
            and abs(other.t_ns - hit.t_ns) <= self._thresholds.crosstalk_ns
            and _velocity(hit) < _velocity(other) * self._thresholds.crosstalk_ratio
            for other in self._recent
        )


def _velocity(hit: Press) -> int:
    return _HARDEST if hit.velocity is None else hit.velocity
