"""Plays bots of several ages with the handicaps that the app gives them by default.

The real session deals each game. A trial is a few in a row, whose records are stored, so that
measured reactions take over from the ages. See docs/contributors/classroom.md.
"""

import argparse
import json
import os
import sys
from contextlib import closing, contextmanager
from dataclasses import replace
from pathlib import Path
from statistics import mean
from tempfile import TemporaryDirectory
from unittest.mock import patch

sys.path.insert(0, str(Path(__file__).parents[2]))

from PySide6.QtCore import QCoreApplication

from halli_qt.classroom.handicaps import for_heat
from halli_qt.classroom.statistics import median_reactions
from halli_qt.flow.phases import Command
from halli_qt.flow.programmes.quick_game import GamePlan, QuickGame
from halli_qt.rules.activities import ACTIVITIES
from halli_qt.rules.bots import Level
from halli_qt.rules.games import GAMES, JUNIOR
from halli_qt.rules.modes.table import TABLE
from halli_qt.rules.modes.together import ALL_TOGETHER
from halli_qt.rules.referee import judge
from halli_qt.storage.record_writer import record_bytes, records_folder
from halli_qt.storage.tournament import Handicaps, Terms
from tests.support import together
from tests.support.headless import Headless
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


def dealt_by_the_app(host, group, mode):
    """Calls the class to a game with the real session, and returns the header of its record."""
    session = host.session
    pupils = session.open_classes().pupils(group)
    plan = GamePlan.for_class(group, pupils, ACTIVITIES["junior"], HEAT_MS // 60_000)
    QuickGame(session, replace(plan, mode=mode)).go_on()
    host.press(*(host.hit(36 + seat) for seat in range(len(session.lineup.expected))))
    session.do(Command.START)
    header = host.match.header
    session.leave()
    return header


def games_in_a_row(play, ages, trials, mode, kind=USUAL):
    """Yields each game's record. `play` takes the setup and pacing that the app deals."""
    for trial in range(trials):
        with new_data_folder(), closing(Headless()) as host:
            store = host.session.open_classes()
            group = store.add_group("Class").id
            pupils = store.add_pupils(group, [(f"P{n}", "fox", age) for n, age in enumerate(ages)])
            host.session.random.seed(trial)
            for number in range(GAMES_IN_A_ROW):
                header = dealt_by_the_app(host, group, mode)
                assert [one.ids for one in header.players] == [(one.id,) for one in pupils]
                setup = header.setup
                if kind is not USUAL:  # as a tournament offers
                    waits = for_heat([[one] for one in pupils], kind, median_reactions(pupils))
                    setup = replace(setup, options=replace(setup.options, handicap_ms=waits))
                record = play(setup, header.pacing)
                record.header = replace(record.header, players=header.players)
                (records_folder() / f"{number}.jsonl").write_bytes(record_bytes(record))
                yield record


def points_ratio(ages, levels, trials):
    """The first player's mean points over the others' in All together."""
    scores = []

    def play(setup, pacing):
        record, referee = together.play_dealt(setup, pacing, levels)
        scores.append(referee.table.scores)
        return record

    list(games_in_a_row(play, ages, trials, ALL_TOGETHER))
    return mean(one[0] for one in scores) / mean(mean(one[1:]) for one in scores)


def share_won(game, levels, ages, kind, trials):
    """The first seat's share of the rounds at a table, and the second seat's mean handicap."""

    def play(setup, _pacing):
        options = replace(game.defaults, handicap_ms=setup.options.handicap_ms)
        return bot_game(game, levels, setup.seed, options, HEAT_MS)

    records, won = list(games_in_a_row(play, ages, trials, TABLE, kind)), [0, 0]
    for record in records:
        for ring in judge(record.header.setup, record.events).rings:
            won[ring.seat] += ring.verdict == "won"
    return won[0] / sum(won), mean(one.header.setup.options.handicap_ms[1] for one in records)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--quick", action="store_true", help="fewer games, and only the main cases")
    parser.add_argument("--json", action="store_true", help="end with one line of JSON")
    given = parser.parse_args()
    _qt = QCoreApplication([])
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
