"""The 3-2-1, the lively pace and the time limit's last round."""

from dataclasses import replace
from itertools import pairwise
from statistics import mean

import pytest

from halli_qt.flow import durations
from halli_qt.flow.phases import Command, Phase
from halli_qt.rules.events import Act
from halli_qt.rules.games import CLASSIC, EXTREME, JUNIOR
from halli_qt.storage.record import FlipMode, Pacing
from halli_qt.storage.settings import Choices
from tests.support.lesson import open_lesson, say_ready
from tests.support.playing import begin
from tests.support.records import position

LIVELY = Pacing(2000, lively=True)
PIGS = position(EXTREME, "pig " * 30, "pig " * 30)
DULL = position(EXTREME, "plum1 " * 30, "lemon1 " * 30)
LIMITED = Pacing(2000, FlipMode.HOST, 20_000)


def looks(host, setup, pacing, cards=30):
    """How long each card was the newest."""
    host.start(setup, pacing)
    host.until(lambda: len(host.match.record.events) > cards, seconds=200)
    return [round(b.t - a.t) for a, b in pairwise(host.match.record.events)]


def test_the_deal_costs_no_game_time_and_takes_no_ring(headless):
    host = headless()
    begin(host.session, PIGS, Pacing(2000))
    host.until_phase(Phase.DEALING)
    host.press(host.key(0))
    host.let_pass(durations.DEAL - 1)
    assert (host.session.phase, host.match.clock.now()) == (Phase.DEALING, 0)
    host.until(lambda: host.match.record.events)
    assert [event.act for event in host.match.record.events] == [Act.FLIP]


def test_a_lively_pace_varies_and_quickens_and_a_steady_one_does_neither(headless):
    steady, lively = looks(headless(), DULL, Pacing(2000)), looks(headless(), DULL, LIVELY)
    assert max(steady) - min(steady) < 5
    assert mean(lively[-10:]) < 0.7 * mean(lively[:5])
    assert max(lively[-10:]) - min(lively[-10:]) > 200
    assert min(lively) > 750


def test_the_seed_decides_a_lively_pace_and_the_faces_do_not(headless):
    dull = looks(headless(), DULL, LIVELY)
    assert looks(headless(), PIGS, LIVELY) == dull
    assert looks(headless(), replace(DULL, seed=1), LIVELY) != dull


def test_a_lively_game_carries_on_lively(headless):
    host = headless()
    looks(host, DULL, LIVELY, cards=1)
    assert host.recorded().header.pacing == LIVELY


@pytest.mark.parametrize(("game", "lively"), [(JUNIOR, False), (EXTREME, True), (CLASSIC, True)])
def test_parties_are_lively_and_little_ones_and_the_play_command_are_not(headless, game, lively):
    host = headless()
    session = host.session
    assert session.settings.choices(game).pacing.lively is lively
    assert not Choices.little_ones(game).pacing.lively
    host.start_at_once(game, ["A", "B"], [])
    assert not session.game.match.header.pacing.lively


@pytest.mark.parametrize(("age", "lively"), [(8, False), (30, True)])
def test_a_group_of_children_plays_steadily(headless, age, lively):
    host = headless()
    open_lesson(host, [age] * 4)
    say_ready(host)
    host.until_phase(Phase.GAME)
    header = host.match.header
    assert (header.setup.game, header.pacing.lively) == (EXTREME, lively)


def test_a_speed_that_was_chosen_before_there_was_a_lively_one_stays_steady(headless):
    settings = headless().session.settings
    settings.store("extreme", {"pace_ms": 4000})
    assert settings.choices(EXTREME).pacing == Pacing(4000)


@pytest.fixture
def overtime(headless):
    """A round is won before the limit, and the limit passes with a dull card showing."""
    host = headless()
    host.start(position(EXTREME, "pig plum1 plum2 plum3", "lemon1 pig lemon2 lemon3"), LIMITED)
    host.flip()
    assert host.ring(1) == "won"
    host.flip()
    host.until_phase(Phase.LAST_ROUND)
    assert host.match.clock.now() == pytest.approx(20_000, abs=10)
    return host


def test_after_the_limit_a_wrong_ring_plays_on_and_the_next_won_round_ends_the_game(overtime):
    assert overtime.ring(1) == "wrong"
    overtime.flip()
    overtime.flip()
    assert overtime.ring(0) == "won"
    overtime.until_phase(Phase.OVER, seconds=4)
    assert overtime.phases.count(Phase.LAST_ROUND) == 1
    assert overtime.recorded().events[-1].act is Act.STOP
    assert overtime.replayed().table == overtime.table


def test_the_last_win_can_be_voided_while_it_is_shown(overtime):
    overtime.flip()
    overtime.flip()
    assert overtime.ring(0) == "won"
    overtime.let_pass(1100)
    overtime.session.do(Command.QUARREL)
    overtime.session.do(Command.VOID)
    overtime.until_phase(Phase.WATCHING)
    assert not (overtime.table.over or any(overtime.table.visible))


def test_a_restart_during_the_last_win_does_not_add_a_round(overtime, headless):
    overtime.flip()
    overtime.flip()
    assert overtime.ring(0) == "won"
    host = headless()
    host.carry_on()
    host.session.do(Command.CARRY_ON)
    host.until_phase(Phase.OVER, seconds=4)


@pytest.mark.parametrize(("limit", "end"), [(20_000, 30_000), (300_000, 360_000)])
def test_a_last_round_that_nobody_wins_ends_all_the_same(headless, limit, end):
    host = headless()
    host.start(DULL, replace(LIMITED, time_limit_ms=limit))
    host.until_phase(Phase.OVER, seconds=400)
    assert host.replayed().outcomes[-1].t == end
