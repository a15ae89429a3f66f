"""Times `halli-qt replay` on 1,000 whole games between four adult bots."""

import subprocess
import sys
import tempfile
import time
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[2]))

from halli_qt.rules.games import GAMES
from halli_qt.storage.record_writer import record_bytes
from tests.support.records import bot_game


def main():
    games = list(GAMES.values())
    with tempfile.TemporaryDirectory() as folder:
        records = [bot_game(games[seed % len(games)], seed=seed) for seed in range(1000)]
        files = [Path(folder, f"{number}.jsonl") for number in range(len(records))]
        for file, record in zip(files, records, strict=True):
            file.write_bytes(record_bytes(record))
        start = time.perf_counter()
        command = [sys.executable, "-m", "halli_qt", "replay", *files, "--json"]
        subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
        seconds = time.perf_counter() - start
    events = sum(len(record.events) for record in records)
    print(f"{len(records)} games, {events} events: {seconds:.2f} s")


if __name__ == "__main__":
    main()
