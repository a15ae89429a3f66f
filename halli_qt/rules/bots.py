"""Computer players. They are shown the visible cards and nothing else."""

from dataclasses import dataclass
from enum import StrEnum
from random import Random

from halli_qt.rules.game import Game
from halli_qt.rules.options import Options
from halli_qt.rules.reading import Reading, Visible


class Level(StrEnum):
    AGE_4 = "age-4"
    AGE_6 = "age-6"
    AGE_8 = "age-8"
    ADULT = "adult"
    EXPERT = "expert"


@dataclass(frozen=True, slots=True)
class Skill:
    median_ms: float
    misses: float  # the share of calls that it overlooks
    falls_for: float  # the share of sad clowns, vetoes and near sums that it rings for


# Guesses, not measurements of children.
SKILLS = {
    Level.AGE_4: Skill(1800, misses=0.15, falls_for=0.20),
    Level.AGE_6: Skill(1200, misses=0.10, falls_for=0.13),
    Level.AGE_8: Skill(900, misses=0.07, falls_for=0.08),
    Level.ADULT: Skill(650, misses=0.04, falls_for=0.04),
    Level.EXPERT: Skill(450, misses=0.02, falls_for=0.015),
}
_SPREAD = 0.22  # of the logarithm of the reaction time
_FASTEST_MS = 230
_CANNOT_STOP_MS = 150  # a hand this close to the bell lands whatever the new card shows


def usual_level(game: Game) -> Level:
    """Return a fair opponent for the youngest who play this game."""
    return Level.AGE_6 if game.from_age < 6 else Level.AGE_8


class Bot:
    def __init__(self, level: Level, game: Game, options: Options, seed: int, seat: int) -> None:
        self._skill = SKILLS[level]
        self._game, self._options = game, options
        self._random = Random(f"{seed}/{seat}")
        self._last_seen: Reading | None = None
        self.rings_at: float | None = None

    def see(self, visible: Visible, t: float) -> None:
        """Looks at the cards that have been on screen since `t`, and makes up its mind."""
        self.react_to(self._game.read(visible, self._options), t)

    def react_to(self, reading: Reading, t: float) -> None:
        """Does what `see` does, for cards that have been read already."""
        # A trap that has been seen through stays seen through.
        stale_trap = not reading.calls and reading == self._last_seen
        self._last_seen = reading
        if self.rings_at is not None and (reading.calls or self.rings_at - t < _CANNOT_STOP_MS):
            return
        self.rings_at = None
        if not stale_trap and self._random.random() < self._chance_of_ringing(reading):
            reaction = self._skill.median_ms * self._random.lognormvariate(0, _SPREAD)
            self.rings_at = round(t + max(_FASTEST_MS, reaction), 3)

    def take_ring(self, until: float) -> float | None:
        """Returns the time of its press, once, if that came before `until`."""
        t = self.rings_at
        if t is None or t >= until:
            return None
        self.rings_at = None
        return t

    def hold_back(self, after: float) -> None:
        """Gives up a press that would land after the round has been cleared away."""
        if self.rings_at is not None and self.rings_at >= after:
            self.rings_at = None

    def _chance_of_ringing(self, reading: Reading) -> float:
        if reading.calls:
            return 1 - self._skill.misses
        return self._skill.falls_for * reading.reason.tempts if reading.is_trap else 0
