import json
from contextlib import suppress
from dataclasses import fields, replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from halli_qt.rules.events import Act, Event
from halli_qt.rules.games import JUNIOR
from halli_qt.rules.options import Options
from halli_qt.storage.folder import DataFolder
from halli_qt.storage.record import MOST_BYTES, FlipMode, Pacing, Player, Record, Suspension
from halli_qt.storage.record_error import RecordError
from halli_qt.storage.record_reader import parse_record, read_record
from halli_qt.storage.record_writer import RecordWriter, record_bytes
from tests.support.records import bot_game, jsonl

HEADER = {"format": 1, "game": "extreme", "players": ["A", "B"], "piles": [["pig"], ["plum1"]]}
FLIP = {"t": 1000.0, "flip": 0}


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"format": 4}, "newer"),
        ({"format": "1"}, "whole number"),
        ({"game": "chess"}, "unknown game"),
        ({"game": ["junior"]}, "unknown game"),
        ({"options": {"speed": 1}}, "unknown option"),
        ({"options": {"ending": "never"}}, "first-out"),
        ({"options": {"grace_ms": -1}}, "negative"),
        ({"options": {"pause_ms": float("inf")}}, "finite"),
        ({"options": {"last_chance": 1}}, "true or false"),
        ({"options": {"handicap_ms": [1]}}, "each of the 2 seats"),
        ({"options": {"handicap_ms": []}}, "each of the 2 seats"),
        ({"piles": [["pig"], ["plum6"]]}, "unknown card"),
        ({"piles": [["pig"], ["plum1+plum2"]]}, "twice"),
        ({"piles": [["pig"], ["happy-red"]]}, "another game"),
        ({"game": "classic"}, "another game"),
        ({"piles": [["pig"], []]}, "empty"),
        ({"piles": [["pig"]]}, "2 players but 1 piles"),
        ({"players": ["A"] * 5, "piles": [["pig"]] * 5}, "2 to 4"),
        ({"players": ["A"], "piles": [["pig"]]}, "2 to 4"),
        ({"first": 2}, "seat"),
        ({"seed": 1.5}, "whole number"),
    ],
)
def test_a_bad_header_is_refused(change, cause):
    with pytest.raises(RecordError, match=f"line 1: .*{cause}"):
        parse_record(jsonl(HEADER | change, FLIP))


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        (b'{"t": -1, "ring": 0}', "negative"),
        (b'{"t": NaN, "ring": 0}', "finite"),
        (b'{"t": 1e999, "ring": 0}', "finite"),
        (b'{"t": true, "ring": 0}', "number"),
        (b'{"ring": 0}', "no time"),
        (b'{"t": 1, "ring": 2}', "seat"),
        (b'{"t": 1, "ring": 0.5}', "seat"),
        (b'{"t": 1, "flip": true}', "seat"),
        (b'{"t": 1, "ring": 0, "flip": 0}', "two events"),
        (b'{"t": 1, "undo": 1}', "must be true"),
        (b'{"t": 1, "stop": false}', "must be true"),
        (b'{"t": 1, "ri', "invalid JSON"),
        (b"{} {}", "invalid JSON"),
        (b'{"note": "\xe9"}', "UTF-8"),
        (b"[]", "object"),
        pytest.param(b"[" * 100_000, "nested", id="deep"),
        pytest.param(b'{"t": ' + b"9" * 5000 + b"}", "digits", id="long"),
    ],
)
def test_a_bad_event_is_refused(line, cause):
    with pytest.raises(RecordError, match=f"line 3: .*{cause}"):
        parse_record(jsonl(HEADER, FLIP) + line + b"\n")


def test_the_size_limit_is_exact():
    full = jsonl(HEADER).ljust(MOST_BYTES)
    assert parse_record(full).events == []
    with pytest.raises(RecordError, match="20,000,000 bytes"):
        parse_record(full + b" ")


def test_harmless_differences_are_read():
    header = HEADER | {"format": 1.0, "first": 0.0, "seats": 3, "pace_ms": "slow", "mood": "good"}
    lines = jsonl(header, {"t": "soon", "chat": "hi"}, FLIP | {"by": "hand"})
    record = parse_record(b"\xef\xbb\xbf\r\n" + lines.replace(b"\n", b"\r\n\r\n"))
    assert record.events == [Event(1000.0, Act.FLIP, 0)]


def test_a_last_line_cut_anywhere_is_dropped():
    last = '{"t": 1400, "ring": 1, "by": "Léa"}'.encode()
    for length in range(1, len(last)):
        record = parse_record(jsonl(HEADER, FLIP) + last[:length])
        assert (len(record.events), record.cut_line) == (1, 3)
    assert len(parse_record(jsonl(HEADER, FLIP) + last).events) == 2


def test_all_that_is_written_is_read_back():
    record = bot_game(JUNIOR)
    child = Player("Léa\u2028\ud800", "fox", ("id-1",), bell="hid", resolution_ms=10)
    record.header = replace(
        record.header,
        players=(child, *record.header.players[1:]),
        pacing=Pacing(1500, FlipMode.HOST, None),
        date="2026-12-25T10:00:00+01:00",
    )
    record.events.sort(key=lambda event: event.t)
    record.suspensions.append(Suspension(5.0, "host"))
    data = record_bytes(record)
    assert parse_record(data) == record
    written = json.loads(data.split(b"\n")[0])["options"]
    assert {one.name for one in fields(Options)} == written.keys()


def test_a_failing_disk_is_reported_once_and_loses_nothing_when_it_recovers(tmp_path):
    obstacle, failures = tmp_path / "records", []
    obstacle.touch()
    folder = DataFolder(lambda mishap: mishap.error and failures.append(mishap))
    writer = RecordWriter(obstacle / "game.jsonl", Record(bot_game(JUNIOR).header), folder)
    events = [Event(t, Act.RING, 0) for t in (1, 2, 3)]
    writer.add(events[0])
    writer.add(events[1])
    obstacle.unlink()
    writer.add(events[2])
    assert len(failures) == 1
    assert read_record(writer.path).events == events


JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=4),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=4), inner),
    max_leaves=5,
)


@given(
    st.dictionaries(st.sampled_from([*HEADER, "first", "options", "seats", "date"]), JSON),
    st.dictionaries(st.sampled_from(["t", "ring", "flip", "undo", "suspend"]), JSON),
)
def test_any_values_give_a_record_or_a_refusal(change, event):
    for lines in ([HEADER | change], [HEADER, event]):
        with suppress(RecordError):
            assert len(parse_record(jsonl(*lines)).header.players) == 2
