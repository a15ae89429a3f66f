"""Dead heats: one Buzz! report with several handsets pressed, in a new game each time."""

from dataclasses import dataclass
from itertools import cycle
from math import sqrt
from random import Random
from time import perf_counter_ns

from halli_qt.paths import data_folder
from tests.bells.support import COLOURS
from tests.benchmarks.races import buzz_pipes
from tests.benchmarks.races.bench import bench
from tests.benchmarks.races.game import StackedGame, show_fives
from tests.benchmarks.races.sender import Stroke
from tests.benchmarks.races.waiting import happens

_HANDSETS = [range(n * len(COLOURS), (n + 1) * len(COLOURS)) for n in range(4)]
_ROOMS = 4  # a game mostly waits for marks, so several run side by side
_HEAT_NS = 30_000_000  # with five buttons in turn, each rests for longer than its mask
_LOST_AFTER_S = 3


@dataclass(slots=True)
class Share:
    """One seat's dead heats."""

    entered: int = 0
    won: int = 0
    expected: float = 0
    variance: float = 0

    @property
    def deviations(self):
        return (self.won - self.expected) / sqrt(self.variance)


def dead_heats(count):
    """Each seat's share, and the number of heats that were not settled by lot among all tied."""
    random, shares, unsettled = Random(0), [Share() for _ in _HANDSETS], 0
    with bench(buzz_pipes, 1, _ROOMS) as parts:
        games = [StackedGame(app.session) for app in parts.apps]
        for device, game in enumerate(games):
            game.session.game_prepared.connect(game.follow)
            game.seat(parts.sender, [(device, handset) for handset in _HANDSETS])
        colours, sent_ns = cycle(range(len(COLOURS))), perf_counter_ns() + 5 * _HEAT_NS
        for _ in range(count // _ROOMS):
            ties = [_new_game(number, game, random) for number, game in enumerate(games)]
            show_fives(games)
            colour = next(colours)
            buttons = [[_HANDSETS[seat][colour] for seat in tied] for tied in ties]
            parts.sender.order([Stroke(*one, sent_ns + _HEAT_NS) for one in enumerate(buttons)])
            happens(lambda: all(game.decisions for game in games), _LOST_AFTER_S)
            sent_ns = parts.sender.answer()[0]
            for game, tied in zip(games, ties, strict=True):
                unsettled += game.winner is None or game.decisions[0].dead_heat != (tied, True)
                _count(shares, tied, game.winner)
    return shares, unsettled


def _new_game(number, game, random):
    """Starts a game with no table to paint, and chooses the seats that will tie in it."""
    seats = range(len(_HANDSETS))
    record = game.new_record(seed=random.randrange(2**31), first=random.choice(seats))
    game.session.play(record, data_folder() / f"tie{number}.jsonl")
    game.session.game.turned.connect(lambda: game.session.game.face_painted(perf_counter_ns()))
    return tuple(sorted(random.sample(seats, random.randint(2, len(seats)))))


def _count(shares, tied, winner):
    chance = 1 / len(tied)
    for seat in tied:
        shares[seat].entered += 1
        shares[seat].won += seat == winner
        shares[seat].expected += chance
        shares[seat].variance += chance * (1 - chance)
