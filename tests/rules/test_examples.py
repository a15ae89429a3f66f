"""Worked examples, and random games with the results that the release of format 2 gave them."""

import json
from pathlib import Path

import pytest

from halli_qt.cli import main
from halli_qt.storage.record_reader import parse_record
from halli_qt.storage.record_writer import record_bytes
from tests.support.records import jsonl

EXAMPLES = [
    json.loads(line)
    for name in ("examples.jsonl", "format_2.jsonl")
    for line in Path(__file__).with_name(name).read_text(encoding="utf-8").splitlines()
]


@pytest.mark.parametrize("example", EXAMPLES, ids=lambda case: case["name"])
@pytest.mark.slow(sample_every=3)
def test_it_replays_to_its_result_also_once_written_in_the_new_format(example, tmp_path, capsys):
    old, new = tmp_path / "old.jsonl", tmp_path / "new.jsonl"
    old.write_bytes(jsonl(*example["record"]))
    new.write_bytes(record_bytes(parse_record(old.read_bytes())))
    assert main(["replay", str(old), str(new), "--json"]) == 0
    assert list(map(json.loads, capsys.readouterr().out.splitlines())) == [example["result"]] * 2
