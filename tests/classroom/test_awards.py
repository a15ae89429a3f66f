from dataclasses import replace

import pytest

from halli_qt.classroom.awards import Feat, awards
from halli_qt.classroom.standings import Result
from halli_qt.rules.bots import Level
from halli_qt.rules.events import Act, Event
from halli_qt.rules.games import EXTREME, JUNIOR
from halli_qt.rules.modes.together import Together
from halli_qt.rules.placings import times_out
from halli_qt.rules.referee import judge
from halli_qt.storage.record import Header, Pacing, Player, Record
from tests.support.records import bot_game, position

FAST, CLOSE = Feat.FASTEST_HAND, Feat.CLOSEST_FINISH


def race(*events, resolution_ms=1, ranked=True, bot=None):
    """A pair shows at 4000 ms."""
    setup = position(JUNIOR, *["happy-red" + " sad-blue" * 9] * 2)
    players = (Player("Ana", bot=bot, resolution_ms=resolution_ms), Player("Ben"))
    flips = [Event(2000, Act.FLIP, 0), Event(4000, Act.FLIP, 1)]
    header = Header(setup, players, Pacing(2000), ranked=ranked)
    return Record(header, [*flips, *events, Event(9000, Act.STOP)])


def rings(*times):
    return [Event(4000 + t, Act.RING, seat) for seat, t in enumerate(times)]


def given(record):
    return {one.feat: (one.player.name, one.value) for one in awards([record])}


def test_the_fastest_hand_and_the_closest_finish():
    assert given(race(*rings(500, 530))) == {FAST: ("Ana", 500), CLOSE: ("Ana", 30)}
    assert given(race(*rings(900, 500))) == {FAST: ("Ben", 500)}


@pytest.mark.parametrize(
    "record",
    [
        race(*rings(150, 170)),
        race(*rings(500, 500)),
        race(*rings(500, 505), resolution_ms=10),
        race(*rings(500, 530), Event(6000, Act.UNDO)),
        race(*rings(500, 530), Event(6000, Act.GIVE, 1)),
        race(*rings(500, 530), Event(9500, Act.GIVE, 1)),
        race(*rings(500, 530), Event(6000, Act.VOID)),
        race(*rings(500, 530), ranked=False),
        race(*rings(500, 530), bot=Level.ADULT),
    ],
)
def test_none_for_a_guess_a_ruling_or_what_cannot_be_measured(record):
    assert given(record) == {}


def test_whoever_hammers_gets_none():
    hammering = [Event(t, Act.RING, 0) for t in range(50, 4400, 300)]
    assert "Ana" not in [name for name, _ in given(race(*hammering, *rings(250, 300))).values()]


def test_nor_does_whoever_rings_on_the_off_chance():
    setup = position(JUNIOR, "happy-blue" + " happy-red" * 9, "happy-yellow" + " happy-red" * 9)
    flips = [Event(3000 * (n + 1), Act.FLIP, n % 2) for n in range(4)]
    record = Record(replace(race().header, setup=setup), [*flips, Event(12_450, Act.RING, 0)])
    assert given(record) == {FAST: ("Ana", 450)}
    record.events.append(Event(3450, Act.RING, 0))
    assert given(record) == {}


@pytest.mark.parametrize("bens_ring", [900, 3000])
def test_nor_whoever_was_slower_on_the_same_cards_than_one_who_guessed(bens_ring):
    assert given(race(*rings(150, bens_ring))) == {}


def test_a_comeback_is_a_winner_who_was_far_behind():
    comebacks = 0
    for seed in range(12):
        record = bot_game(EXTREME, seed=seed, limit=240_000)
        record.header = replace(record.header, players=tuple(map(Player, "ABCD")))
        referee = judge(record.header.setup, record.events)
        for award in (one for one in awards([record]) if one.feat is Feat.COMEBACK):
            comebacks += 1
            tables = [one.table for one in referee.outcomes]
            gaps = [max(map(t.cards_of, t.seats)) - t.cards_of(award.seat) for t in tables]
            assert (referee.table.winners, award.value) == ([award.seat], max(gaps))
    assert 0 < comebacks < 12


def room(*rounds):
    """Five play All together. Each round is a pig or a plum, and the seats that ring, in order."""
    cards = ["plum1" if wrong else "pig" for wrong, _ in rounds]
    piles = [" ".join([*cards[pile::4], "lemon1"]) for pile in range(4)]
    events = []
    for number, (_, seats) in enumerate(rounds):
        events.append(Event(5000 * number + 1000, Act.FLIP, number % 4))
        for place, seat in enumerate(seats):
            events.append(Event(5000 * number + 1500 + 30 * place, Act.RING, seat))
    setup = position(EXTREME, *piles, mode=Together(5))
    header = Header(setup, tuple(map(Player, "ABCDE")), Pacing(2000))
    return Record(header, [*events, Event(5000 * len(rounds) + 1000, Act.STOP)])


def test_a_crowd_gets_awards_for_a_climb_a_streak_and_no_mistake():
    first_half = [(False, seats) for seats in ([0], [1], [2], [3], [0], [1])]
    assert given(room(*first_half, *[(False, [4])] * 6)) == {
        Feat.CLIMB: ("E", 4),
        Feat.STREAK: ("E", 6),
        Feat.NEVER_WRONG: ("E", 6),
    }


def test_a_feat_that_two_share_or_that_a_mistake_spoils_is_no_award():
    both = [(False, [n % 2, 1 - n % 2]) for n in range(6)]
    assert set(given(room(*both))) == {CLOSE}
    assert given(room(*both, (True, [0])))[Feat.NEVER_WRONG] == ("B", 6)


def test_the_closest_finish_goes_to_the_winner_and_not_to_a_marked_hand_before_them():
    found = given(room(*[(False, [0])] * 5, (True, [0]), (False, [0, 1, 2])))
    assert found[CLOSE] == ("B", 30)


def test_those_who_are_out_finish_by_how_long_they_lasted():
    record = bot_game(JUNIOR, [Level.AGE_4, Level.EXPERT, Level.AGE_6], limit=120_000_000)
    outcomes, result = judge(record.header.setup, record.events).outcomes, Result.of(record)
    first_out = next(one for one in outcomes if one.table.out)
    (last,) = first_out.table.out
    assert times_out(outcomes)[last] == first_out.t
    assert min(range(3), key=result.finish) == last
    assert len(set(map(result.finish, range(3)))) == 3
