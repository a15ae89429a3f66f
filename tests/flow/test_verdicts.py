"""Verdicts in a session follow stamps, whatever the queues and timers do."""

from dataclasses import replace

import pytest

from halli_qt.flow.phases import Command, Phase
from halli_qt.rules.bots import Level
from halli_qt.rules.games import EXTREME
from tests.support.records import position

PILES = ("pig plum2 plum3", "lemon1 lemon2 lemon3")
PIG = position(EXTREME, *PILES)


def handicapped(ms, *piles):
    return position(EXTREME, *piles, options=replace(EXTREME.defaults, handicap_ms=(ms, 0)))


@pytest.fixture
def host(headless):
    """A buzzer and a key, with a pig on the table."""
    host = headless()
    host.join(EXTREME, host.buzz(1))
    host.start(PIG)
    host.flip()
    return host


def test_a_verdict_waits_for_the_mark_and_the_earlier_press_wins(host):
    host.bells.holding, held_up = True, host.buzz(1)
    host.let_pass(100)
    host.press(host.key(1))
    host.let_pass(800)
    assert host.session.phase is Phase.COLLECTING
    host.press(held_up)
    host.bells.mark()
    assert host.winner() == 0


def test_a_flip_waits_for_the_mark(host):
    host.bells.holding, held_up = True, host.buzz(1)
    host.session.do(Command.NEXT_CARD)
    host.let_pass(800)
    assert host.session.phase is Phase.AWAITING_MARK
    host.press(held_up)
    host.bells.mark()
    assert host.winner() == 0
    assert [event.act.name for event in host.match.record.events] == ["FLIP", "RING"]


def test_a_key_that_lags_is_waited_for(host):
    shown = []
    host.session.game.decided.connect(lambda decision: shown.append(decision.seat))
    lagging = host.key(1, ago_ms=0.5)
    host.press(host.buzz(1))
    host.let_pass(2)
    host.press(lagging)
    host.let_pass(3000)
    assert shown == [1]


def test_a_press_that_comes_after_its_mark_corrects_the_table(host):
    overdue = host.buzz(1)
    host.let_pass(40)
    assert host.ring(1) == "won"
    host.press(overdue)
    host.until_phase(Phase.WATCHING)
    assert len(host.table.draw[0]) == 3
    assert host.screen == host.replayed().table


def test_nothing_shows_of_a_handicapped_press_until_its_time(headless):
    host, shown = headless(), []
    host.start(handicapped(900, "plum1 plum2", "lemon1 lemon2"))
    host.flip()
    for signal in (host.session.game.rang, host.session.game.decided):
        signal.connect(lambda *_: shown.append(host.match.clock.now()))
    host.press(host.key(0))
    host.let_pass(899)
    assert (shown, host.session.can(Command.QUARREL)) == ([], False)
    host.let_pass(10)
    assert (len(shown), host.session.can(Command.QUARREL)) == (2, True)


def test_a_waiting_ring_wins_when_its_handicap_has_passed(headless):
    host = headless()
    host.start(handicapped(900, *PILES))
    host.flip()
    host.press(host.key(0))
    host.session.do(Command.NEXT_CARD)
    assert host.winner() == 0
    assert len(host.match.shown_decision.before.face_up[1]) == 0


@pytest.mark.parametrize("top", ["pig", "plum1"])
def test_a_face_that_was_painted_after_a_hidden_press_is_taken_back(headless, top):
    host = headless()
    host.start(handicapped(3000, f"{top} plum2", "lemon1 lemon2"))
    host.flip()
    before = host.table
    host.session.do(Command.NEXT_CARD)
    host.until(lambda: host.screen == "a new face")
    host.press(host.key(0, ago_ms=1))
    host.let_pass(20)
    assert (host.screen, host.match.shown_decision) == (before, None)


def test_a_bot_whose_timer_is_late_is_heard_before_the_verdict(headless, monkeypatch):
    monkeypatch.setattr("halli_qt.flow.game_timers.BotHands._on_time", lambda _: None)
    host = headless()
    host.join(EXTREME)
    host.session.lineup.add_bot(Level.EXPERT)
    host.start(PIG)
    host.flip()
    host.let_pass(2000)
    host.press(host.key(1))
    assert host.winner() == 0
