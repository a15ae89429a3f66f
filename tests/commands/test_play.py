import json
import subprocess
import sys

import pytest

from halli_qt.rules.games import GAMES


def halli_qt(arguments):
    command = [sys.executable, "-m", "halli_qt", *arguments]
    return subprocess.run(command, capture_output=True, text=True, check=True)


@pytest.mark.parametrize("game", GAMES)
def test_a_bot_game_replays_to_the_result_that_was_shown(game, tmp_path):
    record = str(tmp_path / "a game.jsonl")
    play = f"play --game {game} --bots 4 --seed 5 --speed 100 --quit -platform offscreen"
    shown = halli_qt([*play.split(), "--record", record])
    assert "Traceback" not in shown.stderr
    assert json.loads(shown.stdout)["over"]
    assert halli_qt(["replay", record, "--json"]).stdout == shown.stdout
