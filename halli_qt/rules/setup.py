"""All that is fixed before the first flip."""

from dataclasses import dataclass, replace
from random import Random

from halli_qt.rules.game import Game
from halli_qt.rules.options import Options
from halli_qt.rules.pile import Pile


@dataclass(frozen=True, slots=True)
class Setup:
    game: Game
    piles: tuple[Pile, ...]  # each seat's draw pile, top card first
    options: Options
    first: int = 0
    seed: int = 0

    def __post_init__(self) -> None:
        if not self.options.handicap_ms:
            level = replace(self.options, handicap_ms=(0,) * len(self.piles))
            object.__setattr__(self, "options", level)


def deal(
    game: Game, players: int, seed: int, options: Options | None = None, first: int = 0
) -> Setup:
    """Shuffles, then deals one card at a time, clockwise from the starter."""
    deck = list(game.deck)
    Random(seed).shuffle(deck)
    piles = tuple(tuple(deck[(seat - first) % players :: players]) for seat in range(players))
    return Setup(game, piles, options or game.defaults, first, seed)
