"""Plays many games in one process and watches what grows. Linux only."""

import argparse
import gc
import os
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

sys.path.insert(0, str(Path(__file__).parents[2]))

from PySide6.QtCore import QEventLoop, QTimer

from halli_qt.app import App, start_qt
from halli_qt.flow.clock import Clock
from halli_qt.flow.input.process import InputProcess
from halli_qt.flow.match import Match
from halli_qt.flow.phases import Phase
from halli_qt.flow.programmes.quick_game import GamePlan, QuickGame
from halli_qt.rules.bots import Level
from halli_qt.rules.events import Act, Event
from halli_qt.rules.games import EXTREME, GAMES
from halli_qt.rules.referee import judge
from halli_qt.storage.folder import DataFolder
from halli_qt.storage.record import Header, Pacing, Player, Record
from halli_qt.storage.record_reader import parse_record
from halli_qt.storage.record_writer import record_bytes
from tests.support.records import position


def footprint(pids):
    gc.collect()
    megabytes = threads = handles = 0
    for pid in pids:
        megabytes += int(Path(f"/proc/{pid}/statm").read_text().split()[1]) * 4096 / 1e6
        threads += len(list(Path(f"/proc/{pid}/task").iterdir()))
        handles += len(list(Path(f"/proc/{pid}/fd").iterdir()))
    return f"{megabytes:.1f} MB, {threads} threads, {handles} handles"


def soak(games):
    app, loop = App(speed=500), QEventLoop()
    app.window.resize(1024, 768)
    app.window.show()
    app.session.entering.connect(
        lambda phase: phase is Phase.OVER and QTimer.singleShot(60, loop.quit)
    )
    for number in range(1, games + 1):
        game = list(GAMES.values())[number % len(GAMES)]
        app.navigator.home()
        programme = QuickGame(app.session, GamePlan(game, seed=number))
        programme.go_on()
        programme.start_at_once([], [Level.ADULT] * 4)
        loop.exec()
        if number in (10, games) or number % 50 == 0:
            children = (app.session.findChild(InputProcess), app.navigator.context.sounds.effects)
            pids = ["self", *(child.pid for child in children if child.pid)]
            print(f"after {number}: {footprint(pids)}", flush=True)
    app.close()


def seconds(action):
    start = time.thread_time()
    action()
    return time.thread_time() - start


def replay(data):
    record = parse_record(data)
    judge(record.header.setup, record.events)


def steady_game(rounds):
    """Each player in turn wins the card before, so that the game is alike at every length."""
    setup = position(EXTREME, *["pig " * 18] * 4)
    record = Record(Header(setup, (Player("A"),) * 4, Pacing(2000, time_limit_ms=None)))
    for n in range(rounds):
        record.events += [
            Event(n * 2000, Act.FLIP, n % 4),
            Event(n * 2000 + 500, Act.RING, (n + 1) % 4),
        ]
    return record


def scaling(folder):
    for rounds in (450, 4500):  # 15 minutes, and ten times that
        record = steady_game(rounds)
        data = record_bytes(record)
        cost = median(seconds(lambda data=data: replay(data)) for _ in range(21))
        events = list(record.events)
        match = Match(
            Record(record.header, events), folder / "live.jsonl", Clock(), DataFolder(print)
        )
        match.save()
        count, start = len(events), events[-1].t + 1

        def press(t, match=match):
            match.ring(0, t)
            match.judge(t + 0.001)

        live = median(seconds(lambda t=start + n / 100: press(t)) for n in range(201))
        print(f"{count} events: replay {cost * 1e3:.1f} ms, a live press {live * 1e6:.0f} µs")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=200)
    games = parser.parse_args().games
    with tempfile.TemporaryDirectory() as home:
        os.environ["HALLI_QT_HOME"] = home
        start_qt("offscreen")
        scaling(Path(home))
        soak(games)


if __name__ == "__main__":
    main()
