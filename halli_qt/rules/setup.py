"""All that is fixed before the first flip."""

from dataclasses import dataclass, replace
from random import Random

from halli_qt.rules.game import Game
from halli_qt.rules.modes.mode import Mode
from halli_qt.rules.modes.table import TABLE
from halli_qt.rules.modes.together import ALL_TOGETHER
from halli_qt.rules.options import Options
from halli_qt.rules.pile import Pile
from halli_qt.rules.table import Table

MODES: dict[str, Mode] = {mode.name: mode for mode in (TABLE, ALL_TOGETHER)}


@dataclass(frozen=True, slots=True)
class Setup:
    game: Game
    piles: tuple[Pile, ...]  # the draw piles, top card first
    options: Options
    first: int = 0  # the pile that is turned first
    seed: int = 0
    mode: Mode = TABLE
    steered: bool = False  # the game was begun in format 2: see `old_steering`
    calls_often: bool = False  # asks the dealer for frequent calls, and changes no verdict

    def __post_init__(self) -> None:
        if not self.options.handicap_ms:
            level = replace(self.options, handicap_ms=(0,) * self.players)
            object.__setattr__(self, "options", level)

    @property
    def players(self) -> int:
        return self.mode.count_players(len(self.piles))

    @property
    def opening_table(self) -> Table:
        return self.mode.opening_table(self, self.piles, self.first)


def deal(
    game: Game,
    players: int,
    seed: int,
    options: Options | None = None,
    first: int = 0,
    mode: Mode = TABLE,
) -> Setup:
    """Deal a new game. Options that the mode lacks are dropped."""
    mode, options = mode.for_players(players), mode.options_in_force(game, options or game.defaults)
    piles = mode.deal(game, options, players, first, Random(seed))
    return Setup(game, piles, options, first % len(piles), seed, mode)
