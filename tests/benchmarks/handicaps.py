"""Plays bots of several ages with the handicaps that the app gives them by default.

Each trial is a few games in a row. Their records are stored, so that measured reactions take over
from the ages as they do in the app. See docs/contributors/classroom.md.
"""

import argparse
import json
import os
import sys
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from statistics import mean
from tempfile import TemporaryDirectory
from unittest.mock import patch

sys.path.insert(0, str(Path(__file__).parents[2]))

from halli_qt.classroom.handicaps import for_heat, has_a_little_one
from halli_qt.classroom.statistics import median_reactions
from halli_qt.classroom.statistics_game import tally_game
from halli_qt.rules.bots import Level
from halli_qt.rules.games import GAMES, JUNIOR
from halli_qt.storage.pupil import Pupil
from halli_qt.storage.record import Player
from halli_qt.storage.record_writer import record_bytes, records_folder
from halli_qt.storage.tournament import Handicaps, Terms
from tests.support import together
from tests.support.records import bot_game

HEAT_MS = 5 * 60_000
GAMES_IN_A_ROW = 3
USUAL = Terms(JUNIOR).handicaps
CHILD_AND_ADULT = (Level.AGE_4, Level.ADULT)


@contextmanager
def new_data_folder():
    with TemporaryDirectory() as folder, patch.dict(os.environ, HALLI_QT_HOME=folder):
        records_folder().mkdir()
        yield


def games_in_a_row(play, ages, kind, trials):
    """Yields each game's record. `play` takes the players, a seed and the handicaps."""
    pupils = [Pupil(str(seat), "", "", age) for seat, age in enumerate(ages)]
    players = tuple(Player(f"P{one.id}", ids=(one.id,)) for one in pupils)
    for trial in range(trials):
        with new_data_folder():
            for number in range(GAMES_IN_A_ROW):
                reactions = median_reactions(one.id for one in pupils)
                waits = for_heat([[one] for one in pupils], kind, reactions)
                record = play(pupils, trial * GAMES_IN_A_ROW + number, waits)
                record.header = replace(record.header, players=players)
                (records_folder() / f"{number}.jsonl").write_bytes(record_bytes(record))
                yield record


def points_ratio(ages, levels, trials):
    """The first player's mean points over the others' in All together."""
    scores = []

    def play(pupils, seed, waits):
        gentle = has_a_little_one(pupils)
        record, referee = together.play(JUNIOR, len(ages), gentle, seed, None, levels, waits)
        scores.append(referee.table.scores)
        return record

    list(games_in_a_row(play, ages, USUAL, trials))
    return mean(one[0] for one in scores) / mean(mean(one[1:]) for one in scores)


def share_won(game, levels, ages, kind, trials):
    """The first seat's share of the rounds at a table, and the second seat's mean handicap."""

    def play(_pupils, seed, waits):
        return bot_game(game, levels, seed, replace(game.defaults, handicap_ms=waits), HEAT_MS)

    records = list(games_in_a_row(play, ages, kind, trials))
    tallies = [tally_game(record) for record in records]
    won = [sum(one[seat].right for one in tallies) for seat in "01"]
    return won[0] / sum(won), mean(one.header.setup.options.handicap_ms[1] for one in records)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--quick", action="store_true", help="fewer games, and only the main cases")
    parser.add_argument("--json", action="store_true", help="end with one line of JSON")
    given = parser.parse_args()
    trials = 15 if given.quick else 60

    younger = points_ratio([5] + [6] * 11, [Level.AGE_6] * 12, trials)
    print(f"All together, one aged 5 among eleven of 6, all as quick: {younger:.2f} of the points")
    ratio = points_ratio((4, 35), CHILD_AND_ADULT, trials)
    print(f"All together, ages 4 and 35: {ratio:.2f} of the adult's points", flush=True)
    cases = {"ages 4 and 35": (CHILD_AND_ADULT, (4, 35), USUAL)}
    if not given.quick:
        cases |= {
            "the same, no handicap": (CHILD_AND_ADULT, (4, 35), Handicaps.NONE),
            "the same, ages unknown": (CHILD_AND_ADULT, (None, None), Handicaps.SUGGESTED),
            "ages 4 and 6": ((Level.AGE_4, Level.AGE_6), (4, 6), USUAL),
            "ages 4 and 8": ((Level.AGE_4, Level.AGE_8), (4, 8), USUAL),
            "ages 6 and 35": ((Level.AGE_6, Level.ADULT), (6, 35), USUAL),
        }
    shares = {}
    for title, case in cases.items():
        figures = {name: share_won(game, *case, trials) for name, game in GAMES.items()}
        shares[title] = mean(share for share, _ in figures.values())
        cells = (f"{name} {share:.0%} ({ms:.0f} ms)" for name, (share, ms) in figures.items())
        print(f"At a table, {title}: {', '.join(cells)}", flush=True)
    if given.json:
        result = {"younger_points_ratio": younger, "age4_against_adult": shares["ages 4 and 35"]}
        print(json.dumps({key: round(value, 3) for key, value in result.items()}))


if __name__ == "__main__":
    main()
