"""Corners of the rules that the worked examples leave out."""

from dataclasses import replace

from halli_qt.rules.events import Act, Event
from halli_qt.rules.games import CLASSIC, EXTREME
from halli_qt.rules.options import Ending, Severity
from halli_qt.rules.outcomes import DeadHeat
from halli_qt.rules.referee import judge
from tests.support.records import position

PIGS = ("pig pig plum2 plum3", "pig lemon2 lemon3 lemon4")


def play(script, *piles, game=EXTREME, seed=0, **options):
    """The script reads like "1000 flip 0, 1400 ring 1, 3000 undo"."""
    events = [
        Event(float(t), Act[act.upper()], *map(int, seat))
        for t, act, *seat in map(str.split, script.split(","))
    ]
    setup = position(game, *piles, options=replace(game.defaults, **options), seed=seed)
    return judge(setup, events)


def verdicts(referee):
    return " ".join(ring.verdict for ring in sorted(referee.rings))


def names(pile):
    return " ".join(map(str, pile))


def test_won_cards_go_under_own_first_then_clockwise_then_the_bell():
    referee = play(
        "1 flip 0, 500 ring 0, 2000 flip 1, 2001 flip 2, 2002 flip 0, 2003 flip 1, 3000 ring 1",
        *("plum1 plum2 plum3", "lemon1 pig lemon3", "banana1 banana2"),
    )
    assert names(referee.table.draw[1]) == "lemon3 lemon1 pig banana1 plum2 plum1"
    assert (referee.table.turn, referee.table.marked) == (1, frozenset())


def test_a_short_pile_pays_clockwise_and_the_turn_passes():
    referee = play(
        "1 flip 0, 500 ring 1", "plum1 plum1", "lemon1 lemon2", "plum2", "plum3", game=CLASSIC
    )
    assert list(map(names, referee.table.draw)) == ["plum1", "", "plum2 lemon1", "plum3 lemon2"]
    assert (referee.table.out, referee.table.turn) == ({1}, 2)


def test_the_floor_and_the_pause_end_on_the_microsecond():
    referee = play(
        "1000 flip 0, 1099.999 ring 1, 1099.9996 ring 0, 2099.999 flip 0, 2100 flip 0", *PIGS
    )
    assert verdicts(referee) == "early won"
    assert referee.outcomes[-1].t == 2100


def test_a_ring_is_taken_before_a_flip_of_the_same_time():
    referee = play("1 flip 0, 1000 flip 1, 1000 ring 0", "plum1 plum1", "pig pig")
    assert verdicts(referee) == "wrong"


def test_flips_of_one_time_turn_one_card():
    referee = play("5 flip 0, 5 flip 1, 5 flip 0", *PIGS)
    assert [len(pile) for pile in referee.table.face_up] == [1, 0]


def test_in_a_wrong_dead_heat_the_richest_pays():
    referee = play("1 flip 0, 500 ring 0, 500 ring 1", "plum1 plum2", "lemon1 lemon2 lemon3")
    assert verdicts(referee) == "ignored wrong"
    assert referee.outcomes[-1].dead_heat == DeadHeat((0, 1), by_lot=False)


def test_a_lot_stays_drawn_after_an_undo():
    referee = play("1 flip 0, 500 ring 0, 500 ring 1, 600 undo, 1600 ring 0, 1600 ring 1", *PIGS)
    assert verdicts(referee) == "undone ignored ignored won"


def test_undo_goes_back_one_ring_at_a_time_and_equal_undos_count_once():
    script = "1 flip 0, 500 ring 0, 2000 flip 0, 2500 ring 1, 4000 undo, 4000 undo"
    assert verdicts(play(script, *PIGS)) == "won undone"
    assert verdicts(play(script + ", 4001 undo, 4002 undo", *PIGS)) == "undone undone"


def test_undo_reopens_an_ended_game_but_not_a_stopped_one():
    piles, script = ("plum1", "pig plum2", "lemon1 lemon2"), "1 flip 0, 2 flip 1, 500 ring 2"
    assert play(script, *piles).table.over
    assert not play(script + ", 900 undo", *piles).table.over
    assert play(script + ", 800 stop, 900 undo", *piles).table.over


def test_two_starters_play_on_after_a_ring():
    assert not play("1 flip 0, 500 ring 0", *PIGS, ending=Ending.LAST_TWO).table.over


def test_a_waiting_ring_ties_with_a_later_press():
    referee = play("1 flip 0, 500 ring 0, 600 ring 0, 900 ring 1", *PIGS, handicap_ms=(400, 0))
    assert verdicts(referee) == "won ignored ignored"
    assert referee.outcomes[-1].dead_heat == DeadHeat((0, 1), by_lot=True)
    assert referee.pause_end == 1900


def test_a_stop_drops_a_waiting_ring():
    assert (
        verdicts(play("1 flip 0, 500 ring 0, 899 stop", *PIGS, handicap_ms=(400, 0))) == "ignored"
    )
    assert verdicts(play("1 flip 0, 500 ring 0, 900 stop", *PIGS, handicap_ms=(400, 0))) == "won"


def test_a_last_chance_lasts_until_the_turn_comes():
    piles = ("plum1", "lemon1 lemon2", "banana1 banana2")
    assert play("1 flip 0, 2 flip 1", *piles, last_chance=True).table.out == set()
    table = play("1 flip 0, 2 flip 1, 3 flip 2", *piles, last_chance=True).table
    assert (table.out, table.turn) == ({0}, 1)


def test_a_mild_penalty_is_one_card_under_the_bell_and_none_is_nothing():
    piles, script = ("plum1 plum2 plum3", "lemon1 lemon2"), "1 flip 0, 500 ring 0"
    mild = play(script, *piles, penalty=Severity.MILD).table
    assert (names(mild.under_bell), names(mild.face_up[0]), mild.marked) == (
        "plum2",
        "plum1",
        set(),
    )
    free = play(script, *piles, penalty=Severity.NONE)
    assert (verdicts(free), free.table) == ("wrong", play("1 flip 0", *piles).table)


def test_with_nobody_out_an_empty_pile_is_skipped_and_can_win_its_way_back():
    piles, script = ("plum1", "lemon1 pig lemon3"), "1 flip 0, 2 flip 1, 3 flip 1"
    assert len(play(script + ", 500 ring 0", *piles, nobody_out=True).table.draw[0]) == 3
    table = play(script + ", 4 flip 1", *piles, nobody_out=True).table
    assert (names(table.draw[1]), names(table.face_up[1]), table.over) == (
        "lemon1 pig",
        "lemon3",
        False,
    )


def test_the_largest_times_are_judged():
    assert verdicts(play("1e308 flip 0, 1.7e308 ring 1", *PIGS, pause_ms=1.7e308)) == "won"
