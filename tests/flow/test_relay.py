"""The relay, and what the host can do about one child in it or in a heat. With no window."""

import os
import shutil
from collections import Counter
from random import Random

import pytest

from halli_qt.classroom.statistics import progress_of
from halli_qt.flow.phases import Command, Phase
from halli_qt.flow.programmes.tournament_plan import TournamentPlan
from halli_qt.rules.options import Severity
from halli_qt.storage.classes import ClassStore
from halli_qt.storage.erasing import erase
from halli_qt.storage.folder import DataFolder
from halli_qt.storage.tournament import Format
from tests.support.lesson import open_lesson, play_as_children, play_out, say_ready

TEN = [4, 4, 4, 4, 8, 8, 8, 8, 8, 8]


@pytest.fixture
def headless(headless):
    """With the same deals in every run."""

    def seeded():
        host = headless()
        host.session.random = Random(0)
        return host

    return seeded


def seated(host):
    return [seat.player.name for seat in host.session.lineup.seats]


def at_seat(host, runner, seat):
    return runner.contest.pupils[host.session.lineup.seats[seat].player.ids[0]]


def start(host):
    say_ready(host)
    host.until_phase(Phase.WATCHING)


def play_turn(host, quickest=0):
    start(host)
    match = host.match
    play_out(host, quickest)
    if host.session.game and host.session.game.next_hands:
        host.until_phase(Phase.CHANGING_HANDS)
    return match


def restart(headless):
    """As after a kill: whatever closing writes is lost."""
    home = os.environ["HALLI_QT_HOME"]
    shutil.copytree(home, f"{home}-killed", dirs_exist_ok=True)
    host = headless()
    shutil.copytree(f"{home}-killed", home, dirs_exist_ok=True)
    runner = TournamentPlan(host.session, ClassStore(DataFolder(pytest.fail))).carry_on()
    runner.go_on()
    return host, runner


def test_the_teams_keep_their_cards_and_each_ring_is_its_childs(headless):
    host = headless()
    runner = open_lesson(host, [8] * 8)
    winner = at_seat(host, runner, 2)
    first = play_turn(host, quickest=2)
    second = play_turn(host, quickest=0)
    counts = list(map(first.shown_table.cards_of, range(4)))
    assert list(map(len, second.header.setup.piles)) == counts != [18] * 4
    assert {one.ids for one in first.header.players}.isdisjoint(
        one.ids for one in second.header.players
    )
    cards = {one.team: one.points for one in runner.contest.standings()}
    assert cards == {seat: second.shown_table.cards_of(seat) for seat in range(4)}
    totals = {key: one.total for key, one in progress_of(runner.contest.pupils).items()}
    assert {key for key, one in totals.items() if one.wins} == {
        winner.id,
        second.header.players[0].ids[0],
    }


def test_the_winning_team_starts_the_next_turn_and_after_no_winner_they_take_turns(headless):
    host = headless()
    open_lesson(host, [4] * 8)
    starters = [play_turn(host, quickest).header.setup.first for quickest in (2, 3, 1)]
    for _ in range(3):
        start(host)
        starters.append(host.match.header.setup.first)
        host.until_phase(Phase.CHANGING_HANDS)
    assert starters == [0, 2, 3, 1, 0, 1]


def test_at_a_shared_bell_the_ring_goes_to_the_child_whom_the_host_names(headless):
    host = headless()
    runner, named = open_lesson(host, [8] * 8, one_bell=True), set()
    for seat in (2, 0):
        host.until_phase(Phase.AWAITING_PLAYERS)
        named.add(at_seat(host, runner, seat).id)
        host.press(*[host.buzz(1)] * 4)  # each child says that they are ready
        host.until_phase(Phase.WATCHING)
        setup = host.match.header.setup
        host.until(lambda setup=setup: setup.game.read(host.table.visible, setup.options).calls)
        host.let_pass(600)
        host.press(host.buzz(1))
        host.session.do(Command.NAME_HAND, seat)
        host.until_phase(Phase.CHANGING_HANDS)
    progress = progress_of(runner.contest.pupils)
    assert {key for key, one in progress.items() if one.total.wins} == named


def test_pace_and_delays_follow_those_at_the_bells_turn_by_turn(headless):
    host = headless()
    runner = open_lesson(host, [4] * 4 + [8] * 8, speed=80)
    little, older = play_turn(host).header, play_turn(host).header
    assert (little.pacing.pace_ms, older.pacing.pace_ms) == (5000, 3750)
    assert little.setup.options.grace_ms > older.setup.options.grace_ms
    assert not any(little.setup.options.handicap_ms + older.setup.options.handicap_ms)
    runner.swap(1, runner.add("Late", 4))
    mixed = play_turn(host).header
    assert (mixed.pacing.pace_ms, mixed.setup.options.handicap_ms) == (5000, (1050, 0, 1050, 1050))


def test_it_ends_in_time_on_a_whole_lap_and_a_hammering_child_wins_nothing(headless):
    host, turns, won = headless(), Counter(), Counter()
    runner = open_lesson(host, TEN, minutes=5)
    hammerer, began = list(runner.contest.pupils)[-1], host.clock.ns
    while host.session.is_in(Phase.CALLING):
        start(host)
        ids = [player.ids[0] for player in host.match.header.players]
        play_as_children(host, runner.contest.pupils, hammerer)
        turns.update(ids)
        won.update(ids[one.seat] for one in host.match.referee.rings if one.verdict == "won")
        host.let_pass(1000)
    assert not host.match.header.ranked
    runner.go_on()
    assert runner.contest.tournament.finished
    assert 3 < (host.clock.ns - began) / 60e9 < 5.5
    assert len(turns) == len(TEN)
    assert min(turns.values()) == 1 + runner.contest.tournament.heats[-1].turns[0].round
    assert (won[hammerer], won.total() > 0, host.mishaps) == (0, True, [])


def test_a_turn_in_which_nobody_rings_has_its_chance_and_ends_by_itself(headless):
    host = headless()
    runner = open_lesson(host, [4] * 8)
    first = seated(host)
    start(host)
    host.until_phase(Phase.CHANGING_HANDS, seconds=48)
    assert set(first).isdisjoint(seated(host))
    assert not host.session.can(Command.QUARREL)
    totals = [one.total for one in progress_of(runner.contest.pupils).values() if one.total.games]
    assert [one.calls.total() > 0 for one in totals] == [True] * 4


def test_a_press_counts_as_ready_only_once_the_last_hands_have_let_go(headless):
    host = headless()
    open_lesson(host, TEN)
    play_turn(host)
    host.press(*map(host.buzz, range(1, 5)))
    host.let_pass(60_000)
    assert host.session.phase is Phase.AWAITING_PLAYERS


def test_a_quarrel_at_the_change_of_hands_brings_the_last_turn_back(headless):
    host = headless()
    runner = open_lesson(host, TEN)
    first = seated(host)
    play_turn(host, quickest=1)
    second = seated(host)
    host.session.do(Command.QUARREL)
    assert seated(host) == first
    host.session.do(Command.GIVE, 3)
    host.until_phase(Phase.OVER)
    assert host.replayed().table == host.table
    host.until_phase(Phase.CHANGING_HANDS)
    assert seated(host) == second
    assert [one.team for one in runner.contest.standings() if one.wins] == [3]


def test_a_kill_between_turns_or_in_one_loses_nothing(headless):
    host = headless()
    runner = open_lesson(host, TEN)
    play_turn(host)
    called, standings = seated(host), runner.contest.standings()
    host, runner = restart(headless)
    assert (seated(host), runner.contest.standings()) == (called, standings)
    start(host)
    host.until(lambda: any(host.table.visible))
    table = host.table
    host, runner = restart(headless)
    assert (host.session.phase, seated(host), host.table) == (Phase.PAUSED, called, table)


def test_a_leaver_in_mid_turn_costs_the_other_three_nothing(headless):
    host = headless()
    runner = open_lesson(host, TEN)
    start(host)
    before = seated(host)
    runner.mark(at_seat(host, runner, 2), here=False)
    assert host.session.phase is Phase.CHANGING_HANDS
    assert [old == new for old, new in zip(before, seated(host), strict=True)] == [1, 1, 0, 1]


def test_an_erased_child_leaves_no_trace_and_the_relay_goes_on(headless, home):
    host = headless()
    runner = open_lesson(host, TEN)
    gone = [at_seat(host, runner, 0)]
    play_turn(host)
    gone.append(at_seat(host, runner, 1))
    start(host)
    host.until(lambda: any(host.table.visible))
    runner.leave()
    assert erase(ClassStore(host.session.folder), gone).obstacle is None
    stored = b"".join(path.read_bytes() for path in home.rglob("*.json*"))
    assert not [text for one in gone for text in (one.id, one.name) if text.encode() in stored]
    host, runner = restart(headless)
    play_turn(host)
    assert len(runner.contest.results) == 2


def test_a_muted_bell_rings_nothing_and_misses_nothing_even_after_a_restart(headless):
    host = headless()
    runner = open_lesson(host, [4] * 8)
    muted = at_seat(host, runner, 0)
    start(host)
    host.session.do(Command.MUTE, 0, True)
    host.until(lambda: any(host.table.visible))
    host, runner = restart(headless)
    host.session.do(Command.CARRY_ON)
    match = host.match
    play_out(host, quickest=0)
    assert match.referee.rings == []
    assert progress_of([muted.id])[muted.id].total.calls.total() == 0
    host.until_phase(Phase.CHANGING_HANDS)
    assert [ring.seat for ring in play_turn(host, quickest=0).referee.rings][:1] == [0]


def test_a_heat_is_gentle_only_where_a_little_one_plays(headless):
    host = headless()
    runner = open_lesson(host, [8] * 7, format=Format.ROTATION)
    start(host)
    assert host.match.header.setup.options.penalty is Severity.PRINTED
    host.session.do(Command.STOP)
    host.until_phase(Phase.OVER)
    runner.add("Late", 4)
    runner.go_on()
    start(host)
    header = host.match.header
    assert (header.pacing.pace_ms, header.setup.options.nobody_out) == (4000, True)
    assert header.setup.options.handicap_ms == (1050, 1050, 1050, 0)


@pytest.mark.parametrize("players", [2, 4])
@pytest.mark.slow(sample_every=2)
def test_a_heat_lasts_its_time_though_a_child_hammers_himself_out(headless, players):
    host = headless()
    runner = open_lesson(host, [8] * players, format=Format.ROTATION, minutes=3)
    start(host)
    limit_ms, played_ms = host.match.time_left, 0
    hammerer = at_seat(host, runner, 0).id
    while True:
        play_as_children(host, runner.contest.pupils, hammerer)
        played_ms += host.match.clock.now()
        if not runner.spare_ms:
            break
        result = runner.contest.standings()
        runner.fill_the_time()
        start(host)
        assert runner.contest.standings() == result
    assert played_ms > limit_ms - 45_000
    assert len(runner.contest.tournament.heats) == 1


def test_a_first_heat_that_the_rules_ended_early_can_be_played_again(headless):
    host, offers = headless(), []
    runner = open_lesson(host, [8] * 2, format=Format.ROTATION)
    runner.scored.connect(lambda: offers.append(runner.spare_ms))
    start(host)
    play_as_children(host, runner.contest.pupils, at_seat(host, runner, 0).id)
    runner.play_again()
    assert offers[0] > 0
    assert (host.session.is_in(Phase.CALLING), runner.contest.tournament.heats) == (True, [])


def test_a_heat_that_is_played_again_counts_once(headless):
    host = headless()
    runner = open_lesson(host, [8] * 8, format=Format.ROTATION, minutes=5)
    first = seated(host)
    start(host)
    play_out(host, quickest=0)
    runner.play_again()
    assert (seated(host), runner.contest.standings()) == (first, [])
    start(host)
    play_out(host, quickest=1)
    (best,) = runner.contest.members(runner.contest.standings()[0].team)
    assert (best.name, len(runner.contest.tournament.heats)) == (first[1], 1)


def test_the_others_keep_bells_cards_and_time_when_a_child_leaves_a_heat(headless):
    host = headless()
    runner = open_lesson(host, [8] * 8, format=Format.ROTATION)
    start(host)
    host.let_pass(20_000)
    names, table, left_ms = seated(host), host.table, host.match.time_left
    runner.mark(at_seat(host, runner, 1), here=False)
    start(host)
    assert seated(host) == [names[0], *names[2:]]
    assert [seat.bell.label for seat in host.session.lineup.seats] == [*"134"]
    piles = host.match.header.setup.piles
    assert (sum(map(len, piles)), piles[1][:5]) == (72, table.draw[2][:5])
    assert host.match.time_left == pytest.approx(left_ms, abs=3000)
    runner.mark(at_seat(host, runner, 0), here=False)
    start(host)
    runner.mark(at_seat(host, runner, 0), here=False)
    start(host)
    assert [bool(one.bot) for one in host.match.header.players] == [True, False]
    host.until(lambda: any(host.table.visible))
    host, _ = restart(headless)
    assert host.session.lineup.seats[1].bell.label == "4"


def test_the_winner_keeps_the_fourth_bell_in_a_heat_of_three(headless):
    host = headless()
    runner = open_lesson(host, [8] * 6, format=Format.WINNER_STAYS, minutes=5)
    winner = seated(host)[3]
    start(host)
    play_out(host, quickest=3)
    runner.go_on()
    assert [seat.bell.label for seat in host.session.lineup.seats] == [*"124"]
    assert seated(host)[2] == winner


@pytest.mark.parametrize("form", [Format.ROTATION, Format.RELAY])
def test_whoever_gives_way_in_a_swap_plays_next(headless, form):
    host = headless()
    runner = open_lesson(host, [8] * 8, format=form, minutes=10)
    first = seated(host)
    other = next(
        one for one in runner.contest.members(runner.contest.here[-1]) if one.name not in first
    )
    runner.swap(3, other)
    assert seated(host) == [*first[:3], other.name]
    start(host)
    host.session.do(Command.STOP)
    host.until_phase(Phase.OVER)
    runner.go_on()
    assert first[3] in seated(host)
    assert other.name not in seated(host)
