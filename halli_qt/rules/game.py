"""What sets one game apart from the frame that all share."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from enum import Enum, auto

from halli_qt.rules.cards import Card
from halli_qt.rules.options import Options
from halli_qt.rules.reading import Reading, Visible

FEWEST_PLAYERS = 2


class Penalty(Enum):
    PAY_EACH = auto()
    UNDER_THE_BELL = auto()


@dataclass(frozen=True, slots=True)
class Game:
    name: str
    most_players: int
    from_age: int
    deck: tuple[Card, ...]
    # Gives the card of a name, or raises ForeignCardError. It may know more cards than the deck.
    card: Callable[[str, Options], Card]
    read: Callable[[Visible, Options], Reading]
    penalty: Penalty
    defaults: Options
    pace_ms: float = 2000
    # Options that make another activity of it, by that activity's name.
    variants: Mapping[str, Options] = field(default_factory=dict, compare=False)
    sum_deck: Callable[[Options], tuple[Card, ...]] | None = None  # if it rings for a sum

    def deck_for(self, options: Options) -> tuple[Card, ...]:
        if self.sum_deck is None or options.has_printed_sum:
            return self.deck
        return self.sum_deck(options)
