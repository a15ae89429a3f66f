"""The host freezes the table on the last ring, and lets it stand, gives it away or voids it."""

from dataclasses import replace

import pytest

from halli_qt.flow.phases import Command, Phase
from halli_qt.rules.games import EXTREME, JUNIOR
from halli_qt.rules.modes.together import Together
from halli_qt.rules.options import Severity
from tests.support.playing import BY_HOST
from tests.support.records import position

PAIR = position(JUNIOR, *[f"happy-{top} sad-pink sad-red" for top in ("red", "red", "blue")])


def after_a_race(host, setup=PAIR, pacing=BY_HOST):
    host.start(setup, pacing)
    assert not host.session.can(Command.QUARREL)
    host.flip()
    host.flip()
    host.press(host.key(0, ago_ms=5), host.key(1))
    assert host.winner() == 0
    return host


def counts(host, phase=Phase.WATCHING):
    host.until_phase(phase)
    assert host.replayed().table == host.table
    return [host.table.cards_of(seat) for seat in host.table.seats]


@pytest.mark.parametrize("paused_first", [False, True])
@pytest.mark.parametrize(
    ("answer", "result"),
    [((Command.LET_STAND,), [4, 2, 3]), ((Command.GIVE, 1), [2, 4, 3]), ((Command.VOID,), [3] * 3)],
)
@pytest.mark.slow(sample_every=3)
def test_each_answer_is_recorded_and_a_hammering_bystander_gets_nothing(
    headless, paused_first, answer, result
):
    host = after_a_race(headless())
    host.flip()
    if paused_first:
        host.session.do(Command.PAUSE)
    host.session.do(Command.QUARREL)
    frozen_at = host.match.clock.now()
    host.let_pass(60_000)
    assert (host.session.phase, host.match.clock.now()) == (Phase.QUARREL, frozen_at)
    assert [seat for seat in range(4) if host.session.can(Command.GIVE, seat)] == [1, 2]
    host.session.do(*answer)
    if answer[0] is not Command.LET_STAND:
        for _ in range(80):
            host.press(host.key(2))
            host.let_pass(100)
    assert counts(host) == result
    assert "quarrel" in [one.cause for one in host.recorded().suspensions]


@pytest.mark.parametrize(
    ("answer", "winners"),
    [((Command.LET_STAND,), [0]), ((Command.GIVE, 2), [2]), ((Command.VOID,), [0, 1, 2])],
)
def test_after_a_heat_whose_time_is_up_only_the_count_changes(headless, answer, winners):
    host = after_a_race(headless(), pacing=replace(BY_HOST, time_limit_ms=5000))
    host.until_phase(Phase.OVER)
    host.session.do(Command.QUARREL)
    host.session.do(*answer)
    counts(host, Phase.OVER)
    assert host.table.winners == winners
    assert Phase.COUNTDOWN not in host.phases


def test_a_ring_that_a_handicap_still_hides_is_not_the_one_that_is_ruled_on(headless):
    options = replace(PAIR.options, handicap_ms=(0, 0, 2000))
    host = after_a_race(headless(), replace(PAIR, options=options))
    host.flip()
    host.press(host.key(2))
    host.let_pass(100)
    host.session.do(Command.QUARREL)
    host.session.do(Command.GIVE, 1)
    assert counts(host) == [2, 4, 3]


def test_a_ring_cannot_be_given_to_a_bell_that_was_asleep(headless):
    host = headless()
    host.start(replace(PAIR, options=replace(PAIR.options, penalty=Severity.SLEEP)))
    host.flip()
    assert host.ring(2) == "wrong"
    host.flip()
    assert host.ring(0) == "won"
    host.session.do(Command.QUARREL)
    assert [seat for seat in range(3) if host.session.can(Command.GIVE, seat)] == [1]


@pytest.mark.parametrize("mode", [{}, {"mode": Together(4)}], ids=["table", "together"])
@pytest.mark.parametrize("top", ["pig", "plum1"], ids=["won", "wrong"])
@pytest.mark.slow(sample_every=2)
def test_a_void_never_brings_back_cards_that_the_room_has_seen(headless, mode, top):
    host = headless()
    piles = [f"{first} lemon2 plum2" for first in (top, "pig", "lemon1", "lemon3")]
    host.start(position(EXTREME, *piles, **mode))
    host.flip()
    host.ring(2)
    host.until_phase(Phase.EXPLAINING)
    host.flip()
    seen = [card for card in host.table.visible if card][-1]
    host.session.do(Command.QUARREL)
    host.session.do(Command.VOID)
    for _ in range(100):
        host.press(host.key(3))
        host.let_pass(50)
    assert {ring.verdict for ring in host.replayed().rings} == {"undone", "ignored"}
    assert seen not in [pile[0] for pile in host.table.draw]


def test_a_second_quarrel_in_the_countdown_is_not_about_the_voided_ring(headless):
    host = after_a_race(headless())
    host.session.do(Command.QUARREL)
    host.session.do(Command.VOID)
    assert not host.session.can(Command.QUARREL)


@pytest.mark.parametrize("handicap_ms", [0, 700])
@pytest.mark.parametrize(
    ("answer", "phase", "result"),
    [
        ((Command.LET_STAND,), Phase.OVER, [4, 2, 3]),
        ((Command.GIVE, 1), Phase.OVER, [2, 4, 3]),
        ((Command.VOID,), Phase.PAUSED, [3, 3, 3]),
    ],
)
def test_a_finished_record_can_be_opened_for_a_quarrel(
    headless, handicap_ms, answer, phase, result
):
    """A relay does so between turns. After a void, it waits for the players to come back."""
    host = headless()
    options = replace(PAIR.options, one_round=True, handicap_ms=(handicap_ms, 0, 0))
    host.start(replace(PAIR, options=options))
    host.flip()
    host.flip()
    host.press(host.key(0))
    host.until_phase(Phase.OVER)
    host.session.play(host.recorded(), host.match.path)
    host.session.do(Command.QUARREL)
    assert host.match.dispute.ring.seat == 0
    host.session.do(*answer)
    host.let_pass(10_000)
    table = host.replayed().table
    assert (host.session.phase, [table.cards_of(seat) for seat in table.seats]) == (phase, result)
