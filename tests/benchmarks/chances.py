"""What Progress says of bots whose true rates are known, and of those who ring blind.

python tests/benchmarks/chances.py [GAMES]
"""

import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[2]))

from halli_qt.classroom.statistics_game import tally_game
from halli_qt.classroom.tally import Tally
from halli_qt.rules.bots import _NEAR_SUM_SHARE, SKILLS, Level
from halli_qt.rules.games import CLASSIC, GAMES, JUNIOR
from halli_qt.rules.options import Severity
from tests.support.blind_play import BLIND, little_ones, play

TABLES = (
    (Level.AGE_4, Level.AGE_4),
    (Level.AGE_4, Level.AGE_8),
    (Level.AGE_6, Level.AGE_6),
    (Level.AGE_8, Level.AGE_8),
)


def first_seat(game, choices, seats, games, hands_stop=False):
    records = (play(game, choices, seats, seed, hands_stop)[0] for seed in range(games))
    return Tally.sum(tally_game(record)["0"] for record in records)


def main(games=300):
    for name, game in GAMES.items():
        for level, others in TABLES:
            skill = SKILLS[level]
            falls_for = skill.falls_for * (_NEAR_SUM_SHARE if game is CLASSIC else 1)
            for hands_stop in (False, True):
                seats = (level, *[others] * 3)
                total = first_seat(game, little_ones(game), seats, games, hands_stop)
                calls = total.calls.total()
                print(
                    f"{name}, {level} among {others}{', hands stop' if hands_stop else ''}: "
                    f"missed {1 - total.seen.total() / calls:.1%} "
                    f"(true {skill.misses:.0%})"
                    f", fell for {1 - total.held.total() / total.traps.total():.1%} "
                    f"({falls_for:.1%}), {total.median_ms:.0f} ms ({skill.median_ms:.0f}), "
                    f"{total.guessed_games} games taken for guessing",
                    flush=True,
                )
    for penalty in (Severity.NONE, Severity.SLEEP):
        for name, way in BLIND.items():
            seats, few = (way, *[Level.AGE_4] * 3), max(1, games // 15)
            total = first_seat(JUNIOR, little_ones(JUNIOR, penalty), seats, few)
            print(
                f"junior, penalty {penalty}, {name}: {total.guessed_games} of {few} games taken "
                f"for guessing; {len(total.reactions_ms)} reactions kept",
                flush=True,
            )


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
