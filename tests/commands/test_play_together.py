import json

import pytest

from halli_qt import cli
from tests.commands.test_play import halli_qt


@pytest.mark.slow
def test_a_room_of_bots_replays_to_the_result_that_was_shown(tmp_path):
    record = tmp_path / "room.jsonl"
    play = "play --game junior --together --bots 32 --little-ones --speed 100 --quit"
    shown = halli_qt([*play.split(), "-platform", "offscreen", "--record", str(record)])
    assert "Traceback" not in shown.stderr
    assert len(json.loads(shown.stdout)["scores"]) == 32
    assert json.loads(record.read_text().splitlines()[0])["together"]["hold_ms"] == 3000
    assert halli_qt(["replay", str(record), "--json"]).stdout == shown.stdout


@pytest.mark.parametrize("count", [1, 33])
def test_too_few_or_too_many_are_refused(count, capsys):
    assert cli.main(["play", "--game", "junior", "--together", "--bots", str(count)]) == 2
    assert f"2 to 32 players, not {count}" in capsys.readouterr().err
