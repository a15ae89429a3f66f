"""A 40-minute relay of 26 children aged 4 to 8 on four bells, through the real session.

Each child is a bot of their age, and each change of hands takes 8 s. A wait runs from the end of a
child's turn to the start of their next, and also from the lesson's start and to its end.
The figures are the worst of all lessons.

python tests/benchmarks/lesson.py [--quick] [--json] [--hammer AGE | --blind-team WAY] [--printed]
"""

import argparse
import json
import os
import sys
import tempfile
from collections import Counter
from pathlib import Path
from random import Random

sys.path.insert(0, str(Path(__file__).parents[2]))

from PySide6.QtCore import QCoreApplication

from halli_qt.flow.machine import Machine
from halli_qt.flow.phases import Phase
from halli_qt.rules.outcomes import Verdict
from halli_qt.storage.tournament import Format
from tests.support.blind_play import BLIND
from tests.support.headless import Headless
from tests.support.lesson import HAMMERING, open_lesson, play_as_children, say_ready

AGES = [4 + number % 5 for number in range(26)]
MINUTES, CHANGE_OF_HANDS_MS = 40, 8000


def lesson(seed, hammering_age, printed, blind_team=None):
    host = Headless()
    host.session.random = Random(seed)
    runner = open_lesson(host, AGES, minutes=MINUTES, little_ones=False if printed else None)
    assert runner.contest.tournament.terms.format is Format.RELAY
    pupils = runner.contest.pupils
    hammerer = next((key for key, one in pupils.items() if one.age == hammering_age), None)
    team = seed % len(runner.contest.tournament.teams)
    cheats = runner.contest.tournament.teams[team] if blind_team else [hammerer]
    began = host.clock.ns
    free_since, waits = dict.fromkeys(pupils, began), []
    turns, won = Counter(), Counter()
    while host.session.is_in(Phase.CALLING):
        host.let_pass(CHANGE_OF_HANDS_MS)
        say_ready(host)
        host.until_phase(Phase.GAME)
        match = host.match
        playing = [player.ids[0] for player in match.header.players]
        waits += [host.clock.ns - free_since[one] for one in playing]
        play_as_children(host, pupils, *cheats, way=BLIND.get(blind_team, HAMMERING))
        free_since |= dict.fromkeys(playing, host.clock.ns)
        turns.update(playing)
        won.update(playing[one.seat] for one in match.referee.rings if one.verdict is Verdict.WON)
        if host.session.game.next_hands:
            host.until_phase(Phase.CALLING)
    waits += [host.clock.ns - since for since in free_since.values()]
    figures = {
        "minutes": round((host.clock.ns - began) / 60e9, 1),
        "longest_wait_s": round(max(waits) / 1e9, 1),
        "fewest_turns": min(turns[one] for one in pupils),
        "most_turns": max(turns.values()),
        "turns_with_a_winner": round(won.total() / len(runner.contest.tournament.heats), 2),
        "children_who_won_none": sum(not won[one] for one in pupils),
    }
    if hammerer:
        figures["hammerer_won"] = f"{won[hammerer]} of {turns[hammerer]}"
    if blind_team:
        standing = next(one for one in runner.contest.standings() if one.team == team)
        figures["blind_team_place"] = standing.place
        figures["blind_team_won"] = f"{standing.wins} of {standing.heats}"
    assert host.mishaps == []
    host.close()
    return figures


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--quick", action="store_true", help="one lesson instead of ten")
    parser.add_argument("--json", action="store_true", help="end with one line of JSON")
    cheat = parser.add_mutually_exclusive_group()
    cheat.add_argument("--hammer", type=int, metavar="AGE", help="a child of this age hammers")
    cheat.add_argument("--blind-team", choices=BLIND, metavar="WAY", help="a whole line rings so")
    parser.add_argument("--printed", action="store_true", help="with no gentle rules")
    given = parser.parse_args()
    _qt, Machine.strict, lessons = QCoreApplication([]), True, []
    for seed in range(1 if given.quick else 10):
        with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home:
            os.environ["HALLI_QT_HOME"] = home
            lessons.append(lesson(seed, given.hammer, given.printed, given.blind_team))
        print(", ".join(f"{key}: {value}" for key, value in lessons[-1].items()), flush=True)
    worst = {
        "longest_wait_s": max(one["longest_wait_s"] for one in lessons),
        "fewest_turns": min(one["fewest_turns"] for one in lessons),
    }
    if given.json:
        print(json.dumps(worst))


if __name__ == "__main__":
    main()
