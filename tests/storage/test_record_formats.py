"""What format 3 adds, and how the older ones are read."""

import json

import pytest

from halli_qt.rules.referee import judge
from halli_qt.storage.folder import DataFolder
from halli_qt.storage.record import LatePress, Shown
from halli_qt.storage.record_error import RecordError
from halli_qt.storage.record_reader import parse_record
from halli_qt.storage.record_writer import record_bytes
from halli_qt.storage.settings import Settings
from tests.support.records import jsonl

HEADER = {"format": 3, "game": "extreme", "players": ["A", "B"], "piles": [["plum1", "pig"]] * 2}


def verdicts(*lines):
    record = parse_record(jsonl(*lines))
    assert parse_record(record_bytes(record)) == record
    return [ring.verdict for ring in judge(record.header.setup, record.events).rings]


@pytest.mark.parametrize(
    ("version", "card", "verdict"),
    [(3, "pig", "won"), (3, "plum1", "wrong"), (3, "monkey", "ignored"), (2, "pig", "wrong")],
)
def test_a_flip_turns_the_card_that_it_names_if_that_is_in_the_pile(version, card, verdict):
    lines = {"t": 0, "flip": 0, "card": card}, {"t": 500, "ring": 1}
    assert verdicts(HEADER | {"format": version}, *lines) == [verdict]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ({"flip": 0, "card": "happy-red"}, "another game"),
        ({"flip": 0, "card": 3}, "must be text"),
        ({"void": True, "about": "then"}, '"about" must be'),
    ],
)
def test_a_card_or_time_that_makes_no_sense_is_refused(line, cause):
    with pytest.raises(RecordError, match=f"line 2: .*{cause}"):
        parse_record(jsonl(HEADER, {"t": 1} | line))


def test_a_shown_verdict_is_noted_and_changes_none():
    lines = [HEADER, {"t": 0, "flip": 0}, {"t": 500, "shown": True}, {"t": 600, "shown": False}]
    assert parse_record(jsonl(*lines)).shown == [Shown(500)]
    assert verdicts(*lines) == []


def test_a_late_press_is_kept_and_has_no_verdict():
    lines = [HEADER, {"t": 0, "flip": 0}, {"t": 500, "late": 1}, {"t": 600, "late": 2}]
    assert parse_record(jsonl(*lines)).late_presses == [LatePress(500, 1)]
    assert verdicts(*lines) == []


@pytest.mark.parametrize(
    ("change", "little_ones"),
    [
        ({"format": 2, "options": {"grace_ms": 1000}}, True),
        ({"format": 1, "options": {"grace_ms": 700}}, False),
        ({"options": {"grace_ms": 1000}}, False),
        ({"little_ones": True}, True),
    ],
)
def test_little_ones_are_stored_and_only_old_records_tell_them_by_their_grace(change, little_ones):
    record = parse_record(record_bytes(parse_record(jsonl(HEADER | change))))
    assert record.header.pacing.little_ones is little_ones


def test_old_settings_for_little_ones_stay_so(home):
    home.mkdir(exist_ok=True)
    stored = {"format": 1, "junior": {"grace_ms": 1000}, "classic": {"grace_ms": 300}}
    (home / "settings.json").write_text(json.dumps(stored))
    settings = Settings(DataFolder(pytest.fail))
    assert [settings.section(game).get("little_ones") for game in ("junior", "classic")] == [
        True,
        None,
    ]
