"""The choices that a game is played with."""

from dataclasses import dataclass, replace
from enum import StrEnum

PRINTED_TOTAL = 5
TOTALS = range(3, 11)


class Ending(StrEnum):
    FIRST_OUT = "first-out"
    LAST_TWO = "last-two"
    LAST_STANDING = "last-standing"


class SadClown(StrEnum):
    NEVER_PAIRS = "never-pairs"
    BLOCKS_COLOUR = "blocks-colour"
    BLOCKS = "blocks"


class Severity(StrEnum):
    """What a wrong ring costs. All but the first are house rules."""

    PRINTED = "printed"
    MILD = "mild"
    NONE = "none"
    SLEEP = "sleep"


@dataclass(frozen=True, slots=True)
class Options:
    """The field names are the keys of a record's `options`."""

    ending: Ending
    sad_clown: SadClown = SadClown.NEVER_PAIRS
    last_chance: bool = False
    floor_ms: float = 100
    grace_ms: float = 300
    pause_ms: float = 1000
    handicap_ms: tuple[float, ...] = ()  # one for each seat; `Setup` fills an empty one with 0
    penalty: Severity = Severity.PRINTED
    nobody_out: bool = False
    one_round: bool = False  # a turn of a relay, which the first won round ends
    total: int = PRINTED_TOTAL  # the sum that classic rings for
    one_fruit: bool = False  # classic is dealt with a single kind of fruit
    any_fruit: bool = False  # in classic, all fruits count towards one sum

    @property
    def has_printed_sum(self) -> bool:
        return self.total == PRINTED_TOTAL and not (self.one_fruit or self.any_fruit)

    @property
    def most_piles(self) -> int | None:
        """How many piles may show at once. More than two in one sum would nearly always be over."""
        return 2 if self.one_fruit or self.any_fruit else None

    def with_sum_of(self, other: "Options") -> "Options":
        return replace(
            self, total=other.total, one_fruit=other.one_fruit, any_fruit=other.any_fruit
        )
