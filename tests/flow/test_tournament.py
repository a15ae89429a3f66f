"""Whole tournaments, with no window."""

import pytest

from halli_qt.flow.phases import Command, Phase
from halli_qt.rules.games import JUNIOR
from halli_qt.storage.tournament import Format
from tests.support.lesson import open_lesson, play_out, say_ready

HEATS = {"format": Format.ROTATION}


@pytest.mark.slow
def test_a_lesson_of_26_runs_to_its_final(headless):
    host, played = headless(), []
    runner = open_lesson(host, [4 + n % 5 for n in range(26)], **HEATS)
    while not runner.contest.tournament.finished:
        say_ready(host)
        play_out(host)
        assert host.replayed().table == host.table
        played.append([player.name for player in host.match.header.players])
        runner.go_on()
    *heats, final = played
    assert {name for heat in heats for name in heat} == {f"P{n:02}" for n in range(26)}
    (champion,) = runner.contest.members(runner.contest.standings()[0].team)
    assert champion.name == final[0]
    assert host.mishaps == []


@pytest.mark.parametrize("ranked", [True, False])
def test_the_winners_lamp_lights_only_where_the_ranking_is_shown(headless, ranked):
    host = headless()
    open_lesson(host, [8] * 8, ranked=ranked, **HEATS)
    say_ready(host)
    play_out(host, quickest=2)
    assert host.bells.lamps[-1] == (["handset3-red"] if ranked else [])
    assert host.recorded().header.ranked is ranked


def test_no_heat_starts_and_no_press_is_heard_behind_a_question(headless):
    host = headless()
    open_lesson(host, [8] * 8, **HEATS)
    host.session.cover("console")
    say_ready(host)
    host.session.uncover("console")
    host.let_pass(10_000)
    assert host.session.phase is Phase.AWAITING_PLAYERS
    say_ready(host)
    host.session.cover("console")
    host.let_pass(10_000)
    assert host.session.is_in(Phase.CALLING)
    assert not host.session.can(Command.START)
    host.session.uncover("console")
    host.until_phase(Phase.DEALING)


@pytest.mark.slow
def test_a_quick_games_shared_bell_stays_out_of_a_tournament(headless):
    host = headless()
    host.join(JUNIOR)
    host.quick_game.share_bell(True)
    host.press(host.hit(38))
    open_lesson(host, [8] * 8, **HEATS)
    lineup = host.session.lineup
    assert (lineup.shared_bell, [seat.bell.label for seat in lineup.seats]) == (None, [*"1234"])
