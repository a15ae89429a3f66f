"""Plays All together with one cheat among honest bots, and prints the best cheat of each kind.

A cheat's score is given as a share of the mean honest score in the same games, and its wins as a
share of the games. See docs/contributors/house-rules.md.
"""

import argparse
import json
import sys
from itertools import product
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[2]))

from halli_qt.rules.games import GAMES
from tests.support.together import BLIND, COPYING, against_honest_bots

KINDS = {"blind": BLIND, "copying": COPYING}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=20, help="for each cheat in each room")
    parser.add_argument("--players", type=int, nargs="+", default=[2, 4, 9, 32])
    parser.add_argument("--kinds", nargs="+", choices=KINDS, default=list(KINDS))
    parser.add_argument("--json", action="store_true", help="end with one line of JSON")
    given = parser.parse_args()
    best = dict.fromkeys(given.kinds, 0)
    for kind, game, little_ones, players in product(
        given.kinds, GAMES.values(), (False, True), given.players
    ):
        figures = {
            name: against_honest_bots(game, players, little_ones, cheat, given.games)
            for name, cheat in KINDS[kind].items()
        }
        name = max(figures, key=lambda one: figures[one].score)
        score, wins = figures[name].score, max(one.wins for one in figures.values())
        best[kind] = max(best[kind], round(score, 2))
        room = f"{game.name}, {players} {'little ones' if little_ones else 'adults'}"
        print(f"{room:26}{kind:8} score {score:4.0%} ({name}), wins at most {wins:.0%}", flush=True)
    if given.json:
        print(json.dumps({f"best_{kind}_score": score for kind, score in best.items()}))


if __name__ == "__main__":
    main()
