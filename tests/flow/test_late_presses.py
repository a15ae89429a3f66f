"""What the room has seen stands, however late a press arrives."""

from dataclasses import replace

import pytest

from halli_qt.flow.phases import Command, Phase
from halli_qt.rules.games import EXTREME, JUNIOR
from halli_qt.rules.modes.together import Together
from halli_qt.rules.placings import standing_decisions
from tests.support.playing import BY_HOST
from tests.support.records import position

REDS = position(JUNIOR, *["happy-red happy-red happy-red happy-red sad-pink"] * 3)
# The second card makes a pair, and the fourth covers it.
BRIEF_PAIR = position(
    JUNIOR, "happy-red sad-pink sad-red", "happy-red sad-blue sad-red", "happy-blue sad-green"
)
# The monkey would call, but for the lemon of seat 1.
VETO = position(EXTREME, "monkey plum1 plum2", "lemon1 plum3 plum4", "banana1 banana2")


def start(host, setup, flips, pacing=BY_HOST):
    """Returns the seats that were told of a press too late, and those that overturned a verdict."""
    host.start(setup, pacing)
    told, overturned = [], []
    host.session.game.came_too_late.connect(told.append)
    host.session.game.overturned.connect(overturned.append)
    for _ in range(flips):
        host.flip()
    return told, overturned


def stalled(host, seat):
    """A press that is made now, and that the test delivers later."""
    press = host.key(seat)
    host.let_pass(50)
    return press


def standing(host):
    return [(one.seat, one.verdict) for one in standing_decisions(host.replayed().outcomes)]


def test_before_the_next_card_it_changes_the_verdict_and_the_table_says_so(headless):
    host = headless()
    told, overturned = start(host, REDS, 2)
    press = stalled(host, 2)
    assert host.ring(1) == "won"
    host.let_pass(4000)
    host.press(press)
    host.until_phase(Phase.EXPLAINING)
    assert (standing(host), told, overturned) == ([(2, "won")], [], [2])


@pytest.mark.parametrize("ago_ms", [0, 110], ids=["slower", "early"])
def test_one_that_changes_nothing_is_not_announced(headless, ago_ms):
    host = headless()
    told, overturned = start(host, REDS, 2)
    assert host.ring(1) == "won"
    press = host.key(2, ago_ms)
    host.until_phase(Phase.WATCHING)
    host.press(press)
    host.let_pass(3000)
    assert (standing(host), told, overturned) == ([(1, "won")], [], [])
    assert host.phases.count(Phase.EXPLAINING) == 1


def test_a_wrong_tap_from_before_the_last_card_is_only_noted(headless):
    host = headless()
    told, _ = start(host, position(EXTREME, "plum1 plum2", "lemon1 lemon2", "plum1 pig"), 1)
    tap = stalled(host, 0)
    host.flip()
    host.flip()
    assert host.ring(2) == "won"
    table = host.table
    host.press(tap)
    host.until_phase(Phase.WATCHING)
    assert (host.table, standing(host), told) == (table, [(2, "won")], [0])
    assert [one.seat for one in host.recorded().late_presses] == [0]
    assert host.match.dispute.late == {}


def test_the_results_stand_until_the_host_gives_the_ring(headless):
    host = headless()
    told, _ = start(host, REDS, 2, replace(BY_HOST, time_limit_ms=1000))
    press = stalled(host, 2)
    assert host.ring(1) == "won"
    host.until_phase(Phase.OVER)
    host.press(press)
    host.let_pass(5000)
    assert (host.session.phase, host.table.winners, told) == (Phase.OVER, [1], [2])
    host.session.do(Command.QUARREL)
    assert list(host.match.dispute.late) == [2]
    host.session.do(Command.GIVE, 2)
    host.until_phase(Phase.OVER)
    assert host.table.winners == host.replayed().table.winners == [2]


@pytest.mark.parametrize("arrives", ["never", "just before", "in the quarrel"])
@pytest.mark.parametrize(
    ("answer", "second"), [((Command.GIVE, 0), [(0, "won")]), ((Command.VOID,), [])]
)
def test_a_ruling_touches_only_the_last_round(headless, arrives, answer, second):
    host = headless()
    start(host, REDS, 2)
    assert host.ring(0) == "won"
    host.flip()
    host.flip()
    press = stalled(host, 2)
    assert host.ring(1) == "won"
    host.let_pass(1500)
    if arrives == "just before":
        host.bells.holding = True
        host.press(press)
    host.session.do(Command.QUARREL)
    if arrives == "in the quarrel":
        host.press(press)
    host.bells.mark()
    host.let_pass(500)
    assert host.match.dispute.ring.seat == (2 if arrives == "just before" else 1)
    host.session.do(*answer)
    host.until_phase(Phase.WATCHING)
    assert standing(host) == [(0, "won"), *second]


@pytest.mark.parametrize("restart", [False, True])
def test_a_ring_that_nobody_else_made_can_be_given_after_its_cards_were_covered(headless, restart):
    host = headless()
    start(host, BRIEF_PAIR, 2)
    press = stalled(host, 1)
    host.flip()
    host.flip()
    assert not host.session.can(Command.QUARREL)
    host.press(press)
    if restart:
        record, path, host = host.recorded(), host.match.path, headless()
        host.session.play(record, path)
    host.session.do(Command.QUARREL)
    assert not (host.match.dispute.counted or host.session.can(Command.VOID))
    assert [seat for seat in range(3) if host.session.can(Command.GIVE, seat)] == [1]
    host.session.do(Command.GIVE, 1)
    host.until_phase(Phase.WATCHING)
    assert [host.table.cards_of(seat) for seat in range(3)] == [2, 4, 2]
    assert (standing(host), host.replayed().table) == ([(1, "won")], host.table)


def test_a_missed_ring_that_the_host_refuses_is_not_offered_again(headless):
    host = headless()
    start(host, BRIEF_PAIR, 2)
    press = stalled(host, 1)
    host.flip()
    host.press(press)
    host.session.do(Command.QUARREL)
    host.session.do(Command.LET_STAND)
    assert not host.session.can(Command.QUARREL)


def test_in_all_together_a_given_ring_takes_its_place_among_the_others(headless):
    host = headless()
    start(host, position(EXTREME, "pig", "plum1", "plum2", "plum3", mode=Together(4)), 1)
    presses = stalled(host, 3), stalled(host, 2)
    host.press(stalled(host, 0), host.key(1))
    host.until_phase(Phase.EXPLAINING)
    host.flip()
    host.press(*presses)
    assert host.table.scores == (10, 8, 0, 0)
    for seat, takers, scores in ((2, [2, 3], (8, 6, 10, 0)), (3, [3], (6, 6, 8, 10))):
        host.session.do(Command.QUARREL)
        assert [one for one in range(4) if host.session.can(Command.GIVE, one)] == takers
        host.session.do(Command.GIVE, seat)
        host.until_phase(Phase.WATCHING)
        assert host.table.scores == host.replayed().table.scores == scores


def test_a_late_penalty_cannot_turn_anothers_mistake_into_a_win(headless):
    host = headless()
    told, _ = start(host, VETO, 2)
    host.let_pass(400)
    tap = stalled(host, 1)
    host.let_pass(1500)
    assert host.ring(2) == "wrong"
    host.press(tap)
    host.until_phase(Phase.WATCHING)
    assert (standing(host), told) == ([(2, "wrong")], [1])


def test_nobody_wins_cards_that_a_hidden_penalty_has_uncovered(headless):
    host = headless()
    start(host, replace(VETO, options=replace(VETO.options, handicap_ms=(0, 2000, 0))), 2)
    host.let_pass(400)
    host.press(host.key(1))
    for _ in range(22):
        host.let_pass(100)
        host.press(host.key(2))
    assert standing(host) == [(1, "wrong")]
    host.let_pass(500)
    assert host.ring(0) == "won"


def test_a_handicapped_win_that_was_shown_cannot_be_snatched_after_a_crash(headless):
    host = headless()
    start(host, replace(REDS, options=replace(REDS.options, handicap_ms=(900, 0, 0))), 2)
    host.press(host.key(0))
    assert host.winner() == 0
    host.session.play(host.recorded(), host.match.path)
    host.session.do(Command.CARRY_ON)
    for _ in range(100):
        host.press(host.key(1))
        host.let_pass(50)
    assert standing(host) == [(0, "won")]
