"""The show's dealer with nine adult bots: the time between calls, and the best cheats.

The times are from rounds played through the real session. A cheat's points are given as a share of
the mean honest score in the same shows.
"""

import argparse
import json
import os
import sys
import tempfile
from pathlib import Path
from statistics import median

sys.path.insert(0, str(Path(__file__).parents[2]))

from PySide6.QtCore import QCoreApplication

from halli_qt.flow.show_rounds import ROUNDS
from tests.support.headless import Headless
from tests.support.show_rounds import CHEATS, cheats_share, gaps_s, played


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--shows", type=int, default=10)
    shows, all_gaps = parser.parse_args().shows, []
    with tempfile.TemporaryDirectory() as home:
        os.environ["HALLI_QT_HOME"] = home
        _app, host = QCoreApplication([]), Headless()
        for number, game in enumerate(ROUNDS):
            referees = [played(host, number, 1000 + seed).referee for seed in range(shows)]
            gaps = [gap for one in referees for gap in gaps_s(one.setup, one.outcomes)]
            print(f"{game.name}: median {median(gaps):.1f} s, longest {max(gaps):.1f} s")
            all_gaps += gaps
        host.close()
    shares = {name: cheats_share(cheat, shows) for name, cheat in CHEATS.items()}
    for name in sorted(shares, key=shares.get, reverse=True)[:5]:
        print(f"{shares[name]:4.0%} {name}")
    figures = {
        "median_gap_s": median(all_gaps),
        "longest_gap_s": max(all_gaps),
        "best_cheat_share": max(shares.values()),
    }
    print(json.dumps({key: round(value, 2) for key, value in figures.items()}))


if __name__ == "__main__":
    main()
