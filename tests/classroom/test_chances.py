from dataclasses import replace

import pytest

from halli_qt.classroom.chances import Position, Watch, Win, tally_chances
from halli_qt.classroom.statistics_game import tally_game
from halli_qt.classroom.tally import Tally
from halli_qt.rules.bots import SKILLS, Level
from halli_qt.rules.events import Act, Event
from halli_qt.rules.games import GAMES, JUNIOR
from halli_qt.rules.options import Severity
from halli_qt.rules.reading import NOTHING
from halli_qt.storage.record import Header, Pacing, Player, Record, Suspension
from tests.support.blind_play import BLIND, little_ones, play
from tests.support.records import position

PAIR = ("happy-red happy-blue happy-pink", "happy-red sad-blue happy-green")
WON = "0 flip 0, 4000 flip 1, 4500 ring 0"


def ben(script, piles=PAIR, suspensions=(), **options):
    """The tally of seat 1."""
    events = [
        Event(float(t), Act[act.upper()], *map(int, seat))
        for t, act, *seat in map(str.split, script.split(","))
    ]
    setup = position(JUNIOR, *piles, options=replace(JUNIOR.defaults, **options))
    players = tuple(Player("", ids=(str(seat),)) for seat in range(len(piles)))
    return tally_game(Record(Header(setup, players, Pacing(0)), events, list(suspensions)))["1"]


def saw(tally):
    return tally.seen.total(), tally.calls.total()


def over_games(game, choices, seats, games, hands_stop=False):
    records = (play(game, choices, seats, seed, hands_stop)[0] for seed in range(games))
    return Tally.sum(tally_game(record)["0"] for record in records)


def test_a_right_ring_counts_until_the_next_card():
    late = ben(f"{WON}, 7900 ring 1, 8000 flip 0")
    assert (saw(late), late.reactions_ms) == ((1, 1), [3900])
    missed = ben(f"{WON}, 8000 flip 0, 8050 ring 1")
    assert (saw(missed), missed.guesses) == ((0, 1), 1)


@pytest.mark.parametrize(
    ("own_ms", "rival_ms", "expected"),
    [
        (2000, 1900, (1, 2)),
        (900, 500, (1, 2)),
        (1400, 500, (1, 1)),
        (2000, 500, (1, 2)),
    ],
    ids=["a slow rival", "a quick child", "no time", "a hand that rings however late"],
)
def test_a_call_is_missed_only_if_there_was_time_for_it(own_ms, rival_ms, expected):
    pair = JUNIOR.read(JUNIOR.deck[:2], JUNIOR.defaults)
    positions = [Position(t, t + 5000, pair, win=Win(t + rival_ms, 1)) for t in (0, 5000)]
    tally = tally_chances(
        positions, [Watch("a", 0)], [Event(own_ms, Act.RING, 0)], JUNIOR.defaults
    )["a"]
    assert saw(tally) == expected


def test_a_pair_or_a_sad_clown_that_outlasts_a_flip_is_one_chance():
    script = "0 flip 0, 4000 flip 1, 8000 flip 2, 12000 stop"
    assert saw(ben(script, (*PAIR, "sad-pink sad-pink"))) == (0, 1)
    tally = ben(script, (PAIR[0], "sad-red sad-red", "happy-pink sad-pink"))
    assert tally.held == tally.traps == {"sad-clowns": 1}


def test_a_hand_that_was_only_second_to_fall_for_a_trap_did_not_hold_back():
    tally = ben(f"{WON}, 4800 ring 1, 9000 stop", (PAIR[0], "sad-red sad-red"))
    assert (tally.traps.total(), tally.held.total()) == (1, 0)


@pytest.mark.parametrize(
    "presses",
    [
        "4050 ring 1, 4400 ring 1",
        "4150 ring 1",
        "3900 ring 1, 4400 ring 1",
        "300 ring 1, 4300 ring 1",
    ],
    ids=["early", "too quick", "hammering", "on every card"],
)
def test_a_guess_is_no_reaction_and_no_pair_seen(presses):
    tally = ben(f"0 flip 0, 4000 flip 1, {presses}", penalty=Severity.NONE, pause_ms=50)
    assert (saw(tally), tally.reactions_ms) == ((0, 0), [])
    assert tally.guesses


def test_a_sleeping_bell_has_no_chances():
    piles = (PAIR[0], "sad-red happy-blue happy-pink")
    script = "0 flip 0, 4000 flip 1, 5000 ring 1, 8000 flip 0, 12000 flip 1, 12900 ring 1"
    tally = ben(f"{script}, 14000 ring 0", piles, penalty=Severity.SLEEP)
    assert (saw(tally), tally.reactions_ms, tally.traps.total()) == ((0, 0), [], 1)


def test_nobody_misses_what_a_stop_or_a_shared_bell_took_away():
    assert saw(ben("0 flip 0, 4000 flip 1, 4600 stop")) == (0, 0)
    assert saw(ben(WON, suspensions=[Suspension(4510, "whose-hand")])) == (0, 0)


def test_a_chance_belongs_to_whoever_held_the_bell():
    pair = JUNIOR.read(JUNIOR.deck[:2], JUNIOR.defaults)
    positions = [Position(0, 4000, pair, win=Win(700, 0)), Position(4000, 8000, NOTHING)]
    positions.append(Position(8000, 12000, pair))
    watches = [Watch("first", 0, end=3000), Watch("second", 0, start=3000)]
    tallies = tally_chances(positions, watches, [Event(700, Act.RING, 0)], JUNIOR.defaults)
    assert (saw(tallies["first"]), saw(tallies["second"])) == ((1, 1), (0, 1))


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
@pytest.mark.parametrize("hands_stop", [False, True])
@pytest.mark.slow(sample_every=6)
def test_a_bots_known_rates_are_found_even_among_quicker_players(game, hands_stop):
    seats = (Level.AGE_4, *[Level.AGE_8] * 3)
    total, skill = over_games(game, little_ones(game), seats, 100, hands_stop), SKILLS[Level.AGE_4]
    falls_for = skill.falls_for * (0.3 if game.name == "classic" else 1)
    assert 1 - total.seen.total() / total.calls.total() == pytest.approx(skill.misses, abs=0.05)
    assert 1 - total.held.total() / total.traps.total() == pytest.approx(falls_for, abs=0.05)
    assert total.median_ms == pytest.approx(skill.median_ms, rel=0.15 if hands_stop else 0.05)
    assert total.guessed_games == 0


@pytest.mark.parametrize("penalty", [Severity.NONE, Severity.SLEEP])
@pytest.mark.parametrize(
    "way", ["hammering every 400 ms", "every card", "every 3 cards", "once a round, on card 3"]
)
def test_ringing_blind_is_not_being_quick(way, penalty):
    total = over_games(JUNIOR, little_ones(JUNIOR, penalty), (BLIND[way], *[Level.AGE_4] * 3), 3)
    assert total.median_ms is None and total.calls.total() < 5
    assert total.guessed_games


def test_never_ringing_is_not_holding_back():
    total = over_games(JUNIOR, little_ones(JUNIOR), (BLIND["never"], *[Level.AGE_4] * 3), 3)
    assert total.held.total() > 5
    assert (total.seen.total(), total.takes_part) == (0, False)
