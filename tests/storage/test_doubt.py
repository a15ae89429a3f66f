import json

import pytest

from halli_qt.rules.race import Hand, too_close_to_measure
from halli_qt.storage.record import resolutions
from halli_qt.storage.record_reader import parse_record
from halli_qt.storage.record_writer import record_bytes

HEADER = {"format": 1, "game": "classic", "players": list("ABC"), "piles": [["plum5"]] * 3}


def record_of(*doubts):
    rings = [{"t": 500 + 9 * seat, "ring": seat, "doubt_ms": ms} for seat, ms in enumerate(doubts)]
    return parse_record("\n".join(map(json.dumps, [HEADER, *rings])).encode())


@pytest.mark.parametrize(
    ("doubts", "too_close"), [((4, 4, 90), False), ((5, 5, 0), True), ((0, 12, 0), True)]
)
def test_the_doubts_of_the_first_two_hands_add_up_also_when_read_back(doubts, too_close):
    written = record_bytes(record_of(*doubts))
    record, race = (
        parse_record(written),
        [Hand(seat, 500 + 9 * seat, 9 * seat) for seat in range(3)],
    )
    assert too_close_to_measure(race, resolutions(record.header, race, record.events)) is too_close


def test_a_doubt_that_makes_no_sense_is_passed_over():
    assert [ring.doubt_ms for ring in record_of(-1, "much", 2.5).events] == [0, 0, 2.5]
