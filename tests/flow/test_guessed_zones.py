"""Who joins, and whose bell rings, when the zones of a kit's pads are guessed."""

import pytest

from halli_qt.bells.midi.signals import Pads
from halli_qt.flow.input.lineup import Seating
from halli_qt.rules.games import EXTREME


def hit(device, note):
    return Pads(f"midi:{device}").hit([0x99, note, 90], 0)


def lineup_for(headless, seats):
    lineup = headless().session.lineup
    lineup.reseat(Seating(seats))
    return lineup


def strike(lineup, device, notes):
    """The seat that each strike turns out to belong to."""
    seats = []
    for press in (hit(device, note) for note in notes):
        if lineup.action_of(press) is None or lineup.insists(press):
            lineup.join(press)
        seats.append(lineup.action_of(press).seat)
    return seats


@pytest.mark.parametrize(
    ("device", "notes", "seats"),
    [
        ("DTX drums", [51, 49, 59, 52], [0, 1, 1, 0]),
        ("DTX drums", [49, 57, 16, 31, 34], [0, 1, 2, 3, 3]),
        ("DTX drums", [48, 47, 43, 45], [0, 1, 2, 3]),
        ("TD-17", [51, 49, 59, 52, 55, 57], [0, 1, 0, 2, 1, 2]),
        ("Alesis Nitro", [38, 40, 51, 49, 57], [0, 0, 1, 2, 3]),
        ("Code 49", [38, 37, 40], [0, 1, 2]),
        ("MPX8", [42, 46, 36], [0, 1, 2]),
    ],
)
@pytest.mark.slow(sample_every=3)
def test_each_pad_is_one_player(headless, device, notes, seats):
    host = headless()
    host.join(EXTREME)
    presses, lineup = [hit(device, note) for note in notes], host.session.lineup
    for press in presses:
        host.session.press(press)
    assert [lineup.action_of(press).seat for press in presses] == seats
    assert len(lineup.seats) == len(set(seats))


@pytest.mark.parametrize(
    ("device", "notes", "seats"),
    [
        pytest.param("TD-17", [48, 50, 50, 50], [0, 0, 0, 1], id="split input"),
        pytest.param("TD-17", [48, 50, 50, 48, 50, 50], [0] * 6, id="head and rim in turn"),
        pytest.param("TD-17", [55, 49, 49, 49, 49], [0] * 5, id="a sure zone stays"),
    ],
)
def test_a_doubtful_zone_goes_to_whoever_has_that_pad(headless, device, notes, seats):
    assert strike(lineup_for(headless, 6), device, notes) == seats


def test_a_zone_that_a_player_chose_is_no_guess(headless):
    lineup = lineup_for(headless, 6)
    strike(lineup, "New Kit", [38])
    lineup.toggle_zone(0, hit("New Kit", 40))
    assert strike(lineup, "New Kit", [40] * 4) == [0] * 4


def test_nobody_loses_a_zone_to_a_player_for_whom_there_is_no_seat(headless):
    assert strike(lineup_for(headless, 1), "TD-17", [48, 50, 50, 50, 50]) == [0] * 5


def test_whoever_keeps_striking_a_guessed_zone_joins(headless):
    host = headless()
    host.join(EXTREME)
    for note in (48, 50, 50, 50):
        host.session.press(hit("TD-17", note))
    assert len(host.session.lineup.seats) == 2
