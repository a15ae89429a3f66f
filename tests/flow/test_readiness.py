"""Players start, and play again, from their bells."""

import pytest

from halli_qt.flow import durations
from halli_qt.flow.phases import Command, Phase
from halli_qt.rules.bots import Level
from halli_qt.rules.games import CLASSIC, JUNIOR
from tests.support.guests import connect, open_party, touch


def at_the_results(headless, shared=False):
    host = headless()
    host.join(JUNIOR, host.hit(38), host.buzz(1))
    if shared:
        host.quick_game.share_bell(True)
        host.press(host.hit(38))
    host.session.lineup.add_bot(Level.AGE_4)
    host.session.do(Command.START)
    host.until_phase(Phase.WATCHING)
    host.session.do(Command.STOP)
    host.until_phase(Phase.OVER)
    return host


def rung(host):
    return [one.ready for one in host.session.rematch.replies]


def bells_dealt_in(host):
    assert host.session.is_in(Phase.RUNNING)
    return [seat.bell and seat.bell.label for seat in host.session.lineup.seats]


def hammer(host, ms, *presses):
    for _ in range(ms // 250):
        host.press(*(press() for press in presses))
        host.let_pass(250)


def test_the_next_game_starts_when_each_player_has_rung(headless):
    host = at_the_results(headless)
    first = host.match.path
    host.let_pass(durations.RESULTS)
    host.press(host.hit(38))
    assert rung(host) == [True, False]
    host.let_pass(durations.WAIT_FOR_THE_REST - 100)
    assert host.session.phase is Phase.OVER
    host.press(host.buzz(1))
    assert (host.session.phase, host.match.path != first) == (Phase.DEALING, True)


def test_a_player_who_has_gone_holds_nobody_up_and_is_not_dealt_in(headless):
    host = at_the_results(headless)
    host.let_pass(durations.RESULTS)
    host.press(host.hit(38))
    host.let_pass(durations.WAIT_FOR_THE_REST)
    assert bells_dealt_in(host) == ["38", None]


@pytest.mark.parametrize(("hits", "newcomers"), [(1, []), (2, ["49"])])
def test_a_late_arrival_is_dealt_in_but_one_hit_on_a_cymbal_is_nobody(headless, hits, newcomers):
    host = at_the_results(headless)
    host.let_pass(durations.RESULTS)
    for _ in range(hits):
        host.press(host.hit(49))
        host.let_pass(durations.STILL)
    host.press(host.hit(38), host.buzz(1))
    host.until_phase(Phase.DEALING)
    assert bells_dealt_in(host) == ["38", "1", None, *newcomers]


def test_nobody_waits_for_a_phone_that_is_away(headless):
    host = headless()
    open_party(host, 3)
    host.gather(JUNIOR)
    host.session.do(Command.START)
    host.session.do(Command.STOP)
    host.until_phase(Phase.OVER)
    host.let_pass(durations.RESULTS)
    connect(host, 1, 2, 3, 4, away=[2])
    host.press(touch(host, 4), touch(host, 1))
    assert [(one.ready, one.away) for one in host.session.rematch.replies] == [
        (True, False),
        (False, True),
        (False, False),
        (True, False),
    ]
    host.press(touch(host, 3))
    assert bells_dealt_in(host) == ["1", "3", "4"]


def test_hammering_from_the_last_round_starts_nothing_however_long_it_lasts(headless):
    host = at_the_results(headless)
    hammer(host, 20_000, lambda: host.hit(38), lambda: host.buzz(1))
    assert rung(host) == [False, False]
    hammer(host, 2000, lambda: host.hit(38))
    host.press(host.buzz(1))
    assert rung(host) == [False, True]


def test_no_press_counts_while_the_results_are_new(headless):
    host = at_the_results(headless)
    host.let_pass(durations.RESULTS - 100)
    host.press(host.hit(38), host.buzz(1))
    assert host.session.phase is Phase.OVER


def test_one_ring_of_a_shared_bell_speaks_for_all(headless):
    host = at_the_results(headless, shared=True)
    host.let_pass(durations.RESULTS)
    host.press(host.hit(38))
    assert host.session.phase is Phase.DEALING


def test_a_seated_player_starts_the_countdown_and_cannot_prolong_it(headless):
    host = at_the_results(headless)
    host.gather(CLASSIC)
    hammer(host, 3000, lambda: host.hit(38))
    assert host.session.phase is Phase.GATHERING
    host.let_pass(durations.STILL)
    for _ in range(3):
        host.press(host.hit(38))
        assert host.session.phase is Phase.ABOUT_TO_START
        host.let_pass(durations.WAIT_FOR_THE_REST / 3)
    assert bells_dealt_in(host) == ["38", None]


def test_bells_do_not_overrule_a_host_who_said_wait(headless):
    host = headless()
    host.join(JUNIOR, host.hit(38), host.buzz(1))
    host.let_pass(5000)
    host.press(host.hit(38), host.buzz(1))
    assert host.session.phase is Phase.GATHERING


def test_a_seated_room_starts_once_half_of_it_has_rung_and_sooner_once_all_have(headless):
    host = headless()
    host.join(JUNIOR, *map(host.hit, range(7)))
    host.gather(JUNIOR)
    host.let_pass(durations.STILL)
    host.press(*map(host.hit, range(3)))
    assert host.session.phase is Phase.GATHERING
    host.press(host.hit(3))
    assert host.session.real_ms_left == durations.WAIT_FOR_THE_REST
    assert [one.ready for one in host.joining.view().seats] == [True] * 4 + [False] * 3
    host.press(*map(host.hit, range(4, 7)))
    assert host.session.real_ms_left == durations.AUTO_START
