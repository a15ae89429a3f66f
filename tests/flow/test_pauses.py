"""No way into a game misses a reason to pause, and nothing happens during one."""

from dataclasses import replace

import pytest

from halli_qt.flow.pauses import PauseReason
from halli_qt.flow.phases import Command, Phase
from halli_qt.rules.games import EXTREME
from tests.support.headless import BUZZ_SET, KIT
from tests.support.playing import BY_HOST, begin
from tests.support.records import position

PIG = position(EXTREME, "pig plum2 plum3", "lemon1 lemon2 lemon3")
TROUBLES = {
    PauseReason.UNPLUGGED: lambda host: host.bells.plug(KIT),
    PauseReason.BELLS: lambda host: host.bells.lost.emit(),
    PauseReason.HIDDEN: lambda host: host.session.note(PauseReason.HIDDEN),
    PauseReason.FOCUS: lambda host: host.session.note(PauseReason.FOCUS),
    PauseReason.TYPING: lambda host: host.session.note(PauseReason.TYPING),
}


@pytest.fixture
def host(headless):
    """A buzzer has won the first round against a key."""
    host = headless()
    host.join(EXTREME, host.buzz(1))
    host.start(PIG)
    host.flip()
    assert host.ring(0) == "won"
    return host


def stands_still(host):
    t = host.match.clock.now()
    host.let_pass(10_000)
    return host.session.phase is Phase.PAUSED and host.match.clock.now() == t


@pytest.mark.parametrize("reason", TROUBLES)
def test_trouble_on_the_results_screen_pauses_the_game_that_a_void_reopens(headless, reason):
    host = headless()
    host.join(EXTREME, host.buzz(1))
    host.start(position(EXTREME, "pig plum1", "lemon1 lemon2"))
    host.flip()
    assert host.ring(1) == "won"
    host.flip()
    host.flip()
    host.until_phase(Phase.OVER)
    TROUBLES[reason](host)
    assert host.session.phase is Phase.OVER
    host.session.do(Command.QUARREL)
    host.session.do(Command.VOID if host.session.can(Command.VOID) else Command.LET_STAND)
    assert reason in host.session.pause_reasons
    assert stands_still(host)


@pytest.mark.parametrize("reason", TROUBLES)
def test_trouble_from_before_a_game_pauses_it_before_the_deal(host, reason):
    host.session.leave()
    TROUBLES[reason](host)
    begin(host.session, PIG, BY_HOST)
    assert stands_still(host)
    assert host.recorded().suspensions == []


def test_a_bell_that_the_host_did_without_is_missed_again_in_the_next_game(host):
    host.bells.plug(KIT)
    host.session.do(Command.CARRY_ON)
    host.until_phase(Phase.WATCHING)
    host.quick_game.play_again()
    assert stands_still(host)
    host.bells.plug(BUZZ_SET, KIT)
    host.until_phase(Phase.DEALING)


def test_the_host_cannot_overrule_dead_bells(host):
    host.bells.lost.emit()
    assert not any(map(host.session.can, (Command.CARRY_ON, Command.STOP)))
    assert stands_still(host)


def test_a_handicapped_ring_is_silent_during_a_pause_and_sounds_after_it(headless):
    host, heard = headless(), []
    host.start(replace(PIG, options=replace(PIG.options, handicap_ms=(900, 0))))
    host.flip()
    host.session.game.rang.connect(lambda: heard.append(host.match.clock.now()))
    pressed = host.match.clock.now()
    host.press(host.key(0))
    host.let_pass(300)
    host.session.do(Command.PAUSE)
    assert stands_still(host)
    host.session.do(Command.CARRY_ON)
    assert host.winner() == 0
    assert heard == [pytest.approx(pressed + 900, abs=1)]


def test_the_keyboard_matters_only_where_a_key_is_a_bell(headless):
    host = headless()
    host.join(EXTREME, host.buzz(1), host.hit(38))
    host.start(PIG)
    host.session.note(PauseReason.FOCUS)
    host.session.note(PauseReason.TYPING)
    assert host.session.phase is Phase.WATCHING


def test_sleep_is_no_game_time(host):
    t = host.match.clock.now()
    host.clock.ns += 3600 * 10**9
    host.let_pass(1)
    assert host.session.pause_reasons == [PauseReason.SLEEP]
    assert host.match.clock.now() <= t + 500
    assert [one.cause for one in host.recorded().suspensions] == ["sleep"]


@pytest.mark.slow
def test_only_a_person_who_is_still_in_can_be_named_at_the_shared_bell(headless):
    host = headless()
    host.session.settings.prefer(one_bell=True)
    host.join(EXTREME, host.hit(38))
    host.start(position(EXTREME, "pig", "lemon1 lemon2", "plum1 plum2", "plum3 plum4"))
    host.flip()
    host.press(host.hit(38))
    assert [seat for seat in range(5) if host.session.can(Command.NAME_HAND, seat)] == [1, 2, 3]
    host.session.note(PauseReason.HIDDEN)
    host.session.do(Command.NAME_HAND, 2)
    assert stands_still(host)
    host.session.note(PauseReason.HIDDEN, False)
    assert host.winner() == 2
