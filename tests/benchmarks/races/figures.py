"""What races come to. Every race that was started counts."""

from math import ceil, inf
from typing import NamedTuple

NS_PER_MS = 1_000_000


class Race(NamedTuple):
    """Each pair is for the press that was sent first, then the other. None is a lost press."""

    sent_ns: tuple[int, int]
    stamps_ns: tuple[int | None, int | None]
    baseline_ns: tuple[int | None, int | None]
    floor_errors_ns: tuple[int, int]  # of two presses sent to the bare process
    first_won: bool
    missed_freeze: bool


class Row(NamedTuple):
    kind: str
    granted: bool  # as read back, not as asked for
    load: str
    gap_ms: float
    races: list[Race]

    @property
    def wrong_winners(self):
        return sum(not race.first_won for race in self.races)

    @property
    def baseline_wrong_winners(self):
        pairs = (race.baseline_ns for race in self.races)
        return sum(first is None or (second or inf) < first for first, second in pairs)

    @property
    def lost(self):
        return sum(race.stamps_ns.count(None) for race in self.races)

    @property
    def baseline_lost(self):
        return sum(race.baseline_ns.count(None) for race in self.races)

    @property
    def missed_freeze(self):
        return sum(race.missed_freeze for race in self.races)

    def sent_gap_ms(self, percent):
        gaps = [(race.sent_ns[1] - race.sent_ns[0]) / NS_PER_MS for race in self.races]
        return _percentile(gaps, percent)

    def error_ms(self, percent):
        return _percentile([e for r in self.races for e in _errors(r, r.stamps_ns)], percent)

    def floor_error_ms(self, percent):
        return _percentile([e / NS_PER_MS for r in self.races for e in r.floor_errors_ns], percent)

    def baseline_error_ms(self, percent):
        return _percentile([e for r in self.races for e in _errors(r, r.baseline_ns)], percent)


def _errors(race, stamps_ns):
    pairs = zip(race.sent_ns, stamps_ns, strict=True)
    return [inf if stamp is None else abs(stamp - sent) / NS_PER_MS for sent, stamp in pairs]


def _percentile(values, percent):
    """By nearest rank, so it is always a value that was measured."""
    return sorted(values)[ceil(len(values) * percent / 100) - 1]
