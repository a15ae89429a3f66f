"""Plays shows of nine scripted phones, from the app's launch to the podium.

The first show runs in the real window, and counts the host's clicks and keys. The others run in the
real session without one, each with one cheat among the nine. The clock is the benchmark's own, and
the phones' messages enter where the phone server's would.
"""

import json
import os
import sys
import tempfile
from argparse import ArgumentParser
from contextlib import closing
from pathlib import Path
from random import Random
from statistics import mean, median

sys.path.insert(0, str(Path(__file__).parents[2]))
os.environ.update(HALLI_QT_SOUND="off", HALLI_QT_PHONES="127.0.0.1:0")

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton

from halli_qt.app import start_qt
from halli_qt.flow.phases import Phase
from halli_qt.flow.programmes.show import Show
from tests.support.film import Film
from tests.support.guests import NAMES, connect, introduce, open_party
from tests.support.headless import Headless
from tests.support.party_guests import PhoneGuests
from tests.support.show_rounds import CHEATS, gaps_s

GUESTS, SHOWS_FOR_A_CHEAT, LONGEST_SHOW_S = 9, 3, 900
# The best blind way and the best following way in show_rounds.py, which tries them all.
STRONGEST = ("from card 2 of a round", "looks after the bell")


def in_the_window(seed):
    """Returns the host's actions, and the rounds that were played."""
    with closing(Film(640, 450, reduced_motion=True)) as host:
        host.session.random, clicked = Random(seed), []

        def click(name):
            buttons = host.window.current.findChildren(QAbstractButton)
            clicked.append(next(one for one in buttons if one.accessibleName() == name))
            QTest.mouseClick(clicked[-1], Qt.MouseButton.LeftButton)

        click("Party")
        connect(host, *range(1, GUESTS + 1))
        for number, name in enumerate(NAMES[:GUESTS], 1):
            introduce(host, number, name)
        guests = PhoneGuests(host)
        click("Start the show")
        for _ in range(LONGEST_SHOW_S):
            if host.session.phase is Phase.PODIUM:
                return len(clicked), guests.matches
            host.let_pass(1000)
            host.settle()
        raise AssertionError(f"the show is still in {host.session.phase}")


def without_a_window(seed, cheat):
    with closing(Headless()) as host:
        host.session.random = Random(seed)
        host.session.room.start_afresh()
        open_party(host, GUESTS)
        guests = PhoneGuests(host, cheat)
        Show(host.session).go_on()
        host.until_phase(Phase.PODIUM, seconds=LONGEST_SHOW_S)
        return guests.matches


def main():
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--quick", action="store_true", help="try only the two strongest cheats")
    parser.add_argument("--json", action="store_true")
    parser.add_argument("--seed", type=int, default=0)
    given = parser.parse_args()
    _qt = start_qt("offscreen")
    actions, honest = in_the_window(given.seed)
    gaps = [gap for one in honest for gap in gaps_s(one.header.setup, one.referee.outcomes)]
    shares, longest = {}, max(gaps)
    for name in STRONGEST if given.quick else CHEATS:
        seeds = range(given.seed + 1, given.seed + 1 + SHOWS_FOR_A_CHEAT)
        rounds = [one for seed in seeds for one in without_a_window(seed, CHEATS[name])]
        scores = [one.shown_table.scores for one in rounds]
        shares[name] = sum(one[0] for one in scores) / sum(mean(one[1:]) for one in scores)
        with_it = [gap for one in rounds for gap in gaps_s(one.header.setup, one.referee.outcomes)]
        longest = max(longest, *with_it)
        print(f"{name}: {shares[name]:.2f} of the honest mean; median gap {median(with_it):.1f} s")
    figures = {
        "host_actions": actions,
        "median_gap_s": round(median(gaps), 1),
        "longest_gap_s": round(longest, 1),
        "best_cheat_share": round(max(shares.values()), 2),
    }
    print(json.dumps(figures) if given.json else "\n".join(f"{k}: {v}" for k, v in figures.items()))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        os.environ["HALLI_QT_HOME"] = scratch
        main()
