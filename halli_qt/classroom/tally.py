"""What is counted of a player, and when there is enough of it to tell."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, fields
from itertools import product
from statistics import median
from typing import Any

from halli_qt.rules.reading import Topic

FEWEST_REACTIONS = 3
_LEAST_SHARE_SEEN = 0.25  # of the calls, for holding back to be more than sitting still


@dataclass(slots=True)
class Tally:
    """The counts of one game, or of many added up. Each field is a number, a list or a Counter."""

    games: int = 0
    practice_rounds: int = 0
    wins: int = 0
    reactions_ms: list[float] = field(default_factory=list)
    calls: Counter[str] = field(default_factory=Counter)  # chances to ring, by `str(Topic)`
    seen: Counter[str] = field(default_factory=Counter)  # those of them that were rung for
    traps: Counter[str] = field(default_factory=Counter)  # cards that only seemed to call
    held: Counter[str] = field(default_factory=Counter)  # those of them that were not rung for
    guesses: int = 0  # cards that were rung on without looking
    guessed_games: int = 0  # with so many guesses that no ring in them tells anything

    @classmethod
    def from_json(cls, values: dict[str, Any]) -> "Tally":
        counters: dict[str, Any] = {
            key: Counter(one) for key, one in values.items() if isinstance(one, dict)
        }
        return cls(**values | counters)

    def to_json(self) -> dict[str, Any]:
        return {name: value for name in _FIELDS if (value := getattr(self, name))}

    @classmethod
    def sum(cls, tallies: Iterable["Tally"]) -> "Tally":
        whole = cls()
        for tally, name in product(tallies, _FIELDS):
            if more := getattr(tally, name):
                value = getattr(whole, name)
                value += more  # in place, as copying a list each time would be slow
                setattr(whole, name, value)
        return whole

    def by_skill(self) -> dict[str, "Tally"]:
        """Split the chances by skill. Each part keeps `calls`, `seen`, `traps` and `held` alone."""
        return self._split(lambda topic: topic.skill)

    def by_detail(self) -> dict[str, "Tally"]:
        """Split one skill's chances by detail, such as "3+7". The empty detail holds the rest."""
        return self._split(lambda topic: topic.detail)

    def _split(self, key: Callable[[Topic], str]) -> dict[str, "Tally"]:
        parts: defaultdict[str, Tally] = defaultdict(Tally)
        for counter in ("calls", "seen", "traps", "held"):
            for name, count in getattr(self, counter).items():
                getattr(parts[key(Topic.parse(name))], counter)[name] = count
        return dict(parts)

    @property
    def median_ms(self) -> float | None:
        """It is None while there is too little to tell."""
        return median(self.reactions_ms) if len(self.reactions_ms) >= FEWEST_REACTIONS else None

    @property
    def mostly_guesses(self) -> bool:
        return 2 * self.guessed_games > self.games + self.practice_rounds

    @property
    def takes_part(self) -> bool:
        """A child who hardly ever rings falls for no trap, and that is no merit."""
        return self.seen.total() >= max(1, _LEAST_SHARE_SEEN * self.calls.total())


_FIELDS = [one.name for one in fields(Tally)]
