"""Times start-up and a class's progress with 300 saved players and 5,000 stored games."""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from dataclasses import replace
from datetime import datetime, timedelta
from pathlib import Path
from random import Random

sys.path.insert(0, str(Path(__file__).parents[2]))
os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")

from halli_qt.paths import data_folder
from halli_qt.rules.bots import Level
from halli_qt.rules.games import GAMES
from halli_qt.storage.classes import ClassStore
from halli_qt.storage.folder import DataFolder
from halli_qt.storage.record import Player
from halli_qt.storage.record_writer import record_bytes, records_folder
from tests.support.records import bot_game

CLASSES, CLASS_SIZE, GAMES_STORED, DIFFERENT_GAMES = 12, 25, 5000, 150
START_UP = """
from halli_qt.app import App, start_qt
qt, app = start_qt(None), App()
app.navigator.home()
app.window.show()
qt.processEvents()
app.close()
"""


def fill():
    """A school year of five-minute heats."""
    store, random, games = ClassStore(DataFolder(print)), Random(1), list(GAMES.values())
    levels = (Level.AGE_4, Level.AGE_6, Level.AGE_6, Level.AGE_8)
    played = [bot_game(games[n % 3], levels, n, limit=300_000) for n in range(DIFFERENT_GAMES)]
    people = [(f"Player {number + 1}", "fox", 6) for number in range(CLASS_SIZE)]
    classes = [store.add_pupils(store.add_group(f"Class {n}").id, people) for n in range(CLASSES)]
    records_folder().mkdir()
    for number in range(GAMES_STORED):
        record, pupils = played[number // CLASSES % len(played)], classes[number % CLASSES]
        players = tuple(Player(one.name, one.avatar, (one.id,)) for one in random.sample(pupils, 4))
        date = datetime(2025, 9, 1, 9) + timedelta(weeks=number // 140, minutes=number % 140)
        header = replace(record.header, players=players, date=date.isoformat())
        path = records_folder() / f"{number:04}.jsonl"
        path.write_bytes(record_bytes(replace(record, header=header)))


@contextmanager
def timed(what):
    """Processor time too, which a busy machine distorts far less."""
    start, processor = time.perf_counter(), time.process_time()
    yield
    seconds, processor = time.perf_counter() - start, time.process_time() - processor
    print(f"{what}: {seconds:.2f} s ({processor:.2f} s of processor time)")


def start_up_seconds(home):
    start = time.perf_counter()
    environment = os.environ | {"HALLI_QT_HOME": str(home)}
    subprocess.run([sys.executable, "-c", START_UP], check=True, env=environment)
    return time.perf_counter() - start


def time_progress():
    from halli_qt.app import App, start_qt
    from halli_qt.storage.erasing import erase
    from halli_qt.ui.progress.screen import ProgressScreen

    qt, app, store = start_qt(None), App(), ClassStore(DataFolder(print))
    app.window.show()

    def open_progress(what, group):
        with timed(f"progress, {what}"):
            screen = ProgressScreen(store, group, print)
            app.window.show_screen(screen)
            while not screen.progress:
                qt.processEvents()
            app.window.grab()

    first, second = store.groups()[:2]
    open_progress("with no index", first)
    open_progress("of another class, never opened", second)
    open_progress("again", first)
    for path in sorted(records_folder().iterdir())[: 14 * CLASSES : CLASSES]:
        path.with_name(f"new-{path.name}").write_bytes(path.read_bytes())
    open_progress("after 14 new games", first)
    with timed("erasing one player"):
        erase(store, store.pupils(first.id)[:1])
    app.close()


def main():
    with tempfile.TemporaryDirectory() as folder:
        os.environ["HALLI_QT_HOME"] = f"{folder}/full"
        fill()
        homes = {"empty": Path(folder, "empty"), "full": data_folder()}
        runs = [{name: start_up_seconds(home) for name, home in homes.items()} for _ in range(7)]
        for name in homes:
            print(f"start-up, {name}: {statistics.median(run[name] for run in runs):.2f} s")
        time_progress()


if __name__ == "__main__":
    main()
