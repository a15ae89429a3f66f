import json
from pathlib import Path

import pytest

from halli_qt.cli import main
from tests.support.records import jsonl

LINES = Path(__file__).with_name("examples.jsonl").read_text(encoding="utf-8").splitlines()


@pytest.mark.parametrize("example", list(map(json.loads, LINES)), ids=lambda case: case["name"])
def test_worked_example(example, tmp_path, capsys):
    path = tmp_path / "game.jsonl"
    path.write_bytes(jsonl(*example["record"]))
    assert main(["replay", str(path), "--json"]) == 0
    assert json.loads(capsys.readouterr().out) == example["result"]
