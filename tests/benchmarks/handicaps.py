"""How many races a slow bot wins against a quick one, without and with suggested handicaps.

The handicaps come as they do in the app: from the reaction times in earlier games' records.
"""

import sys
from dataclasses import replace
from pathlib import Path
from statistics import mean, median

sys.path.insert(0, str(Path(__file__).parents[2]))

from halli_qt.classroom.handicaps import for_heat
from halli_qt.classroom.statistics import _RECENT_REACTIONS, FEWEST_REACTIONS
from halli_qt.classroom.statistics_game import tally_game
from halli_qt.rules.bots import Level
from halli_qt.rules.games import GAMES
from halli_qt.storage.pupil import Pupil
from halli_qt.storage.record import Player
from halli_qt.storage.tournament import Handicaps
from tests.support.records import bot_game

CHILD_AND_ADULT = (Level.AGE_4, Level.ADULT)
AGES = (4, 35)
HEAT_MS = 5 * 60_000
TRIALS = 200


def play(game, levels, seed, waits=()):
    """Each seat's tally."""
    record = bot_game(game, levels, seed, replace(game.defaults, handicap_ms=waits), HEAT_MS)
    players = tuple(Player("", ids=(str(seat),)) for seat in range(len(levels)))
    record.header = replace(record.header, players=players)
    return list(tally_game(record).values())


def suggested(reactions, ages=(None, None)):
    measured = {
        str(seat): median(times[-_RECENT_REACTIONS:])
        for seat, times in enumerate(reactions)
        if len(times) >= FEWEST_REACTIONS
    }
    seats = [[Pupil(str(seat), "", "", age)] for seat, age in enumerate(ages)]
    return for_heat(seats, Handicaps.SUGGESTED, measured)


def no_handicaps(_game, _levels, _seed):
    return 0, 0


def from_ages(_game, _levels, _seed):
    return suggested([[], []], AGES)


def measured_apart(game, levels, seed):
    """Each has played two heats against their own age."""
    return suggested(
        [
            [ms for n in (1, 2) for ms in play(game, (level, level), seed + n)[0].reactions_ms]
            for level in levels
        ]
    )


def measured_together(game, levels, seed, heats, ages=(None, None)):
    """They have played only each other, each heat with the handicaps suggested so far."""
    reactions = [[], []]
    for number in range(1, heats + 1):
        for seat, tally in enumerate(play(game, levels, seed + number, suggested(reactions, ages))):
            reactions[seat] += tally.reactions_ms
    return suggested(reactions, ages)


def share_won(game, levels, handicaps, trials):
    """The first seat's share of all won rounds, and the second seat's mean handicap."""
    won, waits = [0, 0], []
    for seed in range(0, 100 * trials, 100):
        waits.append(handicaps(game, levels, seed))
        for seat, tally in enumerate(play(game, levels, seed, waits[-1])):
            won[seat] += tally.right
    return won[0] / sum(won), mean(wait[1] for wait in waits)


def main():
    cases = [
        ("no handicap", CHILD_AND_ADULT, no_handicaps),
        ("from their ages", CHILD_AND_ADULT, from_ages),
        ("measured apart", CHILD_AND_ADULT, measured_apart),
        (
            "ages, 1 heat together",
            CHILD_AND_ADULT,
            lambda *given: measured_together(*given, 1, AGES),
        ),
        ("1 heat together", CHILD_AND_ADULT, lambda *given: measured_together(*given, 1)),
        ("5 heats together", CHILD_AND_ADULT, lambda *given: measured_together(*given, 5)),
        ("measured apart", (Level.AGE_4, Level.AGE_8), measured_apart),
        ("measured apart", (Level.AGE_6, Level.ADULT), measured_apart),
    ]
    for title, levels, handicaps in cases:
        figures = {name: share_won(game, levels, handicaps, TRIALS) for name, game in GAMES.items()}
        cells = (f"{name} {share:.0%} ({ms:.0f} ms)" for name, (share, ms) in figures.items())
        print(f"{levels[0]} against {levels[1]}, {title}: {', '.join(cells)}", flush=True)


if __name__ == "__main__":
    main()
