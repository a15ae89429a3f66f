"""The host gives a ring to another player, or voids it."""

import json
from dataclasses import replace

import pytest

from halli_qt.classroom.statistics_game import tally_game
from halli_qt.rules.events import Act, Event
from halli_qt.rules.games import EXTREME, JUNIOR
from halli_qt.rules.moments import moments_of
from halli_qt.rules.referee import judge
from halli_qt.storage.record import Header, Pacing, Player, Record
from halli_qt.storage.record_reader import parse_record
from halli_qt.storage.record_writer import record_bytes
from tests.support.records import position

PAIR = position(JUNIOR, *[f"happy-{top} happy-pink sad-red" for top in ("red", "red", "blue")])
RACE = [Event(0, Act.FLIP, 0), Event(1000, Act.FLIP, 1), Event(1500, Act.RING, 0)]
RACE.append(Event(1510, Act.RING, 1))
PLAYERS = tuple(Player(name, ids=(name,)) for name in "abc")


def counts(*events, setup=PAIR):
    table = judge(setup, [*RACE, *events]).table
    return [table.cards_of(seat) for seat in table.seats]


def test_a_given_ring_wins_for_the_other_player_and_can_be_given_again():
    assert counts() == [4, 2, 3]
    assert counts(Event(3000, Act.GIVE, 1)) == [2, 4, 3]
    assert counts(Event(3000, Act.GIVE, 1), Event(3100, Act.GIVE, 2)) == [2, 2, 5]
    assert counts(Event(3000, Act.GIVE, 1), Event(3100, Act.UNDO)) == [3, 3, 3]


def test_a_given_wrong_ring_costs_the_other_player():
    setup = position(JUNIOR, *[f"happy-{top} happy-pink sad-red" for top in ("red", "blue")])
    assert counts(setup=setup) == [2, 4]
    assert counts(Event(3000, Act.GIVE, 1), setup=setup) == [4, 2]


def test_nobody_can_snatch_the_cards_of_a_voided_ring():
    snatches = [Event(4100, Act.RING, 2), Event(4200, Act.FLIP, 2), Event(4201, Act.RING, 2)]
    assert counts(Event(3000, Act.UNDO), *snatches) == [2, 2, 5]
    referee = judge(PAIR, [*RACE, Event(3000, Act.VOID), *snatches])
    assert [ring.verdict for ring in referee.rings] == ["undone", "ignored", "ignored", "early"]
    assert counts(Event(3000, Act.VOID), *snatches) == [3, 3, 3]


@pytest.mark.parametrize(("ruling", "winners"), [((Act.GIVE, 1), [1]), ((Act.VOID,), [0, 1, 2])])
def test_a_ruling_after_the_time_limit_changes_the_count_and_reopens_nothing(ruling, winners):
    table = judge(PAIR, [*RACE, Event(4000, Act.STOP), Event(4001, *ruling)]).table
    assert (table.over, table.winners) == (True, winners)


def test_a_ruling_for_a_player_who_was_out_or_with_no_ring_does_nothing():
    setup = position(EXTREME, "plum1", "pig plum2", "lemon1 lemon2", "plum3 plum4")
    events = [*RACE[:2], Event(1500, Act.RING, 1)]
    assert judge(setup, [*events, Event(3000, Act.GIVE, 0)]).rings[0].verdict == "won"
    assert judge(setup, [Event(0, Act.VOID), Event(1, Act.GIVE, 1)]).outcomes == []


@pytest.mark.parametrize("ruling", [Event(3000, Act.GIVE, 1), Event(3000, Act.VOID)])
def test_the_record_holds_it_and_it_is_nobodys_reaction_time(ruling):
    record = Record(Header(PAIR, PLAYERS, Pacing(1000)), RACE)
    assert tally_game(record)["a"].reactions_ms == [500]
    ruled = replace(record, events=[*RACE, Event(2900, Act.FLIP, 0), ruling])
    first, rest = record_bytes(ruled).split(b"\n", 1)
    assert (json.loads(first)["format"], parse_record(first + b"\n" + rest).events) == (
        3,
        ruled.events,
    )
    assert [one.reactions_ms for one in tally_game(ruled).values()] == [[]] * 3
    assert moments_of(judge(PAIR, ruled.events))[0].ring.verdict == "undone"

    as_format_1 = json.dumps(json.loads(first) | {"format": 1}).encode() + b"\n" + rest
    assert ruling not in parse_record(as_format_1).events
