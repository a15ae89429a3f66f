import json
import subprocess
import sys

import pytest

from halli_qt import cli
from halli_qt.rules.games import GAMES


def halli_qt(arguments):
    command = [sys.executable, "-m", "halli_qt", *arguments]
    return subprocess.run(command, capture_output=True, text=True, check=True)


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.slow
def test_a_bot_game_replays_to_the_result_that_was_shown(game, tmp_path):
    record = str(tmp_path / "a game.jsonl")
    play = f"play --game {game} --bots 4 --seed 5 --speed 100 --quit -platform offscreen"
    shown = halli_qt([*play.split(), "--record", record])
    assert "Traceback" not in shown.stderr
    assert json.loads(shown.stdout)["over"]
    assert halli_qt(["replay", record, "--json"]).stdout == shown.stdout


@pytest.mark.slow
def test_little_ones_play_with_a_sleeping_bell(tmp_path):
    record = tmp_path / "little.jsonl"
    play = "play --game junior --bots 4 --little-ones --speed 200 --quit -platform offscreen"
    shown = halli_qt([*play.split(), "--record", str(record)])
    header = json.loads(record.read_text().splitlines()[0])
    assert (header["format"], header["options"]["penalty"], header["pace_ms"]) == (3, "sleep", 4000)
    assert halli_qt(["replay", str(record), "--json"]).stdout == shown.stdout


@pytest.mark.parametrize(
    "more", ["--bots 2", "--bots 4 --one-fruit", "--bots 3 --any-fruit --together"]
)
@pytest.mark.slow
def test_a_total_is_played_and_replayed(tmp_path, more):
    record = tmp_path / "ten.jsonl"
    play = f"play --total 10 {more} --little-ones --seed 1 --speed 300 --quit -platform offscreen"
    shown = halli_qt([*play.split(), "--record", str(record)])
    header = json.loads(record.read_text().splitlines()[0])
    assert (header["game"], header["options"]["total"], shown.stderr) == ("classic", 10, "")
    assert "banana9" in record.read_text()
    assert halli_qt(["replay", str(record), "--json"]).stdout == shown.stdout


@pytest.mark.parametrize(
    ("given", "cause"),
    [("--game junior --total 7", "not for junior"), ("--bots 2", "needs --game or --total")],
)
def test_a_total_needs_a_game_of_sums(given, cause, capsys):
    assert cli.main(["play", *given.split()]) == 2
    assert cause in capsys.readouterr().err
