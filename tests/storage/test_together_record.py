import json

import pytest

from halli_qt import cli
from halli_qt.rules.games import JUNIOR
from halli_qt.storage.record_error import RecordError
from halli_qt.storage.record_reader import parse_record
from halli_qt.storage.record_writer import record_bytes
from tests.support.records import jsonl
from tests.support.together import play

HEADER = {
    "format": 2,
    "game": "extreme",
    "players": ["Ana", "Ben"],
    "piles": [["plum1"], ["lemon1"], ["banana1"], ["pig"]],
    "together": {},
}


def test_it_is_written_and_read_back():
    record, _ = play(JUNIOR, 32, True, seed=1)
    data = record_bytes(record)
    assert parse_record(data) == record


def test_replay_gives_the_scores_by_the_records_own_points(tmp_path, capsys):
    flips = [{"t": 1000 * pile, "flip": pile} for pile in range(4)]
    lines = [*flips, {"t": 3600, "ring": 0}, {"t": 3500, "ring": 1}, {"t": 9000, "stop": True}]
    path = tmp_path / "game.jsonl"
    path.write_bytes(jsonl(HEADER | {"together": {"points": [7, 2]}}, *lines))
    assert cli.main(["replay", "--json", str(path)]) == cli.main(["replay", str(path)]) == 0
    line, *text = capsys.readouterr().out.splitlines()
    result = json.loads(line)
    assert (result["scores"], result["winners"], result["out"]) == ([2, 7], [1], [False] * 2)
    assert text[0].endswith("extreme, all together, won by Ben")
    assert text[1] == "  Ana: points 2; rings: 1 won"


@pytest.mark.parametrize(
    ("change", "event", "cause"),
    [
        ({"players": ["A"] * 33}, {}, "2 to 32 players, not 33"),
        ({"piles": [["pig"]] * 2}, {}, "4 piles, not 2"),
        ({"together": True}, {}, "must be a JSON object"),
        ({"together": {"points": []}}, {}, "at least one number"),
        ({"together": {"cost": -1}}, {}, "from 0 to 1000"),
        ({"together": {"start": [5]}}, {}, "for each of the 2 seats"),
        ({"together": {"start": [5, -1]}}, {}, "0 or more points"),
        ({"together": {"hold": 1}}, {}, "unknown key"),
        ({"options": {"handicap_ms": [0] * 4}}, {}, "each of the 2 seats"),
        ({"format": 1}, {}, "2 players but 4 piles"),
        ({}, {"t": 1, "ring": 2}, "from 0 to 1"),
        ({}, {"t": 1, "flip": 4}, "from 0 to 3"),
    ],
)
def test_a_bad_record_is_refused_with_its_cause(change, event, cause):
    with pytest.raises(RecordError, match=cause):
        parse_record(jsonl(HEADER | change, event))
