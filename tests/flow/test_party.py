"""The show and the knock-out of a party, and what its guests' phones say meanwhile."""

import pytest

from halli_qt.flow import durations
from halli_qt.flow.phases import Command, Phase
from halli_qt.flow.programmes.party_knock_out import PartyKnockOut
from halli_qt.flow.programmes.show import Show
from halli_qt.rules.games import CLASSIC, EXTREME, JUNIOR
from halli_qt.rules.modes.together import Together
from halli_qt.storage.tournament_file import TournamentFile
from tests.support.guests import (
    NAMES,
    connect,
    introduce,
    open_party,
    seated,
    touch,
    view_of,
    words_on,
)
from tests.support.records import position


def until_a_call(host):
    setup = host.match.header.setup
    host.until(
        lambda: (
            host.session.phase is Phase.WATCHING
            and setup.game.read(host.table.visible, setup.options).calls
        )
    )
    host.let_pass(300)


def win_and_stop(host, phone):
    host.until_phase(Phase.WATCHING)
    until_a_call(host)
    host.press(touch(host, phone))
    host.until_phase(Phase.EXPLAINING)
    host.session.do(Command.STOP)
    host.until_phase(Phase.OVER)


def start_show(host, guests):
    open_party(host, guests)
    show = Show(host.session)
    show.go_on()
    return show


def test_points_carry_into_the_next_round_where_a_wrong_ring_costs_them(headless):
    host = headless()
    show = start_show(host, 3)
    win_and_stop(host, 1)
    host.until_phase(Phase.RULE_SHOWN)
    host.until_phase(Phase.WATCHING)
    assert host.table.scores == (10, 0, 0)
    setup = host.match.header.setup
    host.until(lambda: host.session.phase is Phase.WATCHING and any(host.table.visible))
    while setup.game.read(host.table.visible, setup.options).calls:
        host.let_pass(50)
    host.let_pass(setup.options.grace_ms + 50)
    host.press(touch(host, 1))
    host.until_phase(Phase.EXPLAINING)
    host.session.do(Command.STOP)
    host.until_phase(Phase.STANDINGS)
    assert [(one.points, one.gain) for one in show.standings()] == [(5, -5), (0, 0), (0, 0)]
    assert show.records()[1].header.setup.mode.start == (10, 0, 0)


def test_the_show_runs_by_itself_and_its_last_round_counts_double(headless):
    host, games = headless(), []
    show = start_show(host, 3)
    for phone in (1, 1, 2):
        host.until_phase(Phase.RULE_SHOWN)
        win_and_stop(host, phone)
        games.append(host.match.header.setup.game)
    host.until_phase(Phase.PODIUM)
    assert games == [JUNIOR, CLASSIC, EXTREME]
    assert [(one.name, one.points, one.gain, one.place) for one in show.standings()] == [
        ("Ana", 20, 0, 1),
        ("Ben", 20, 20, 1),
        ("Cem", 0, 0, 3),
    ]
    assert words_on(host, 3)[0] == ""  # the podium is still being revealed
    host.let_pass(durations.PLACES_SHOWN)
    assert words_on(host, 3)[0] == "3rd of 3"
    board = open_party(host, 0).leaderboard()
    assert [(one.name, one.points, one.wins) for one in board] == [
        ("Ana", 1, 1),
        ("Ben", 1, 1),
        ("Cem", 0, 0),
    ]


def test_a_late_guest_is_in_the_next_round_and_one_who_has_gone_is_not(headless):
    host = headless()
    start_show(host, 3)
    host.until_phase(Phase.WATCHING)
    connect(host, 1, 2, 3, 4, away=[2])
    assert view_of(host, 4).asks_name
    introduce(host, 4, "Dora")
    assert words_on(host, 4) == ("", "You're in the next round.")
    assert (host.session.away_seats, host.session.is_in(Phase.RUNNING)) == ({1}, True)
    host.until_phase(Phase.RULE_SHOWN, seconds=300)
    host.until_phase(Phase.GAME)
    assert seated(host) == ["Ana", "Cem", "Dora"]


def test_the_show_waits_for_a_second_guest(headless):
    host = headless()
    start_show(host, 2)
    host.session.phones.remove("phone:2")
    host.until_phase(Phase.SHORT_OF_PLAYERS)
    connect(host, 1, 3)
    introduce(host, 3, "Cem")
    host.until_phase(Phase.GAME)
    assert seated(host) == ["Ana", "Cem"]


def test_the_last_ring_of_a_round_can_be_voided_from_the_standings(headless):
    host = headless()
    show = start_show(host, 2)
    win_and_stop(host, 1)
    host.until_phase(Phase.STANDINGS)
    host.session.do(Command.QUARREL)
    host.session.do(Command.VOID)
    host.until_phase(Phase.STANDINGS)
    assert [one.points for one in show.standings()] == [0, 0]


def test_a_phone_says_what_its_tap_did_only_after_the_big_screen(headless):
    host = headless()
    open_party(host, 3)
    host.start(position(EXTREME, "plum1 pig", "pig", "lemon1", "lemon2", mode=Together(3)))
    host.flip()
    no_call = [view_of(host, phone) for phone in (1, 2, 3)]
    host.flip()
    assert [view_of(host, phone) for phone in (1, 2, 3)] == no_call
    host.press(touch(host, 2))
    host.let_pass(41)
    host.press(touch(host, 1))
    host.until_phase(Phase.EXPLAINING)
    assert [view_of(host, phone) for phone in (1, 2, 3)] == no_call
    host.let_pass(durations.VERDICT_SHOWN)
    assert [words_on(host, phone) for phone in (1, 2, 3)] == [
        ("+8", "41 ms behind the first · 2nd of 3"),
        ("+10", "First by 41 ms · 1st of 3"),
        ("", "3rd of 3"),
    ]
    assert not any(name in repr(view_of(host, 1)) for name in NAMES[1:])
    host.until_phase(Phase.WATCHING)
    host.session.do(Command.NEXT_CARD)
    host.until(lambda: any(host.table.visible))
    host.press(touch(host, 3, ago_ms=-1))
    host.let_pass(100)
    assert words_on(host, 3)[0] == "Too early"


def test_a_phone_offers_no_tap_that_would_do_nothing(headless):
    host = headless()
    open_party(host, 2)
    host.start(position(EXTREME, "pig plum1", "lemon1 plum1"))
    host.flip()
    host.ring(0)
    host.session.do(Command.STOP)
    host.until_phase(Phase.OVER)
    assert not view_of(host, 1).tappable
    host.let_pass(durations.RESULTS)
    assert words_on(host, 1) == ("You win!", "Tap to play again")
    host.session.run(None)
    assert not any(view_of(host, phone).tappable for phone in (1, 7))


def answer_the_call(host, but=()):
    host.until_phase(Phase.AWAITING_PLAYERS)
    called = seated(host)
    host.press(*(touch(host, NAMES.index(name) + 1) for name in called if name not in but))
    return called


# With seed 32, the final's only round wins Ana her own card back, so the piles are level.
@pytest.mark.parametrize(("seed", "champions"), [(1, {"Ana"}), (32, {"Ana", "Ben", "Cem"})])
def test_in_a_knock_out_each_phone_stays_its_owners(headless, seed, champions):
    host, heats = headless(), []
    host.session.random.seed(seed)
    open_party(host, 9)
    knock_out = PartyKnockOut.start(host.session, EXTREME)
    knock_out.go_on()
    while host.session.phase is not Phase.PODIUM:
        host.until_phase(Phase.AWAITING_PLAYERS)
        up = [name for n, name in enumerate(NAMES[:9], 1) if words_on(host, n)[0] == "You're up"]
        heats.append(answer_the_call(host))
        assert up == sorted(heats[-1])
        assert [view_of(host, n).name for n in range(1, 10)] == list(NAMES[:9])
        win_and_stop(host, NAMES.index(min(heats[-1])) + 1)
        knock_out.go_on()
    assert sorted(heats[-1]) == sorted(map(min, heats[:-1]))
    view = knock_out.view()
    assert {view.sides[one.team].name for one in view.standings if one.place == 1} == champions
    assert TournamentFile(host.session.folder).peek() is None  # a class's is left alone


@pytest.mark.parametrize("way", ["phone away, and Start", "silent"])
def test_a_guest_who_has_gone_is_not_dealt_into_a_heat(headless, way):
    host = headless()
    open_party(host, 4)
    PartyKnockOut.start(host.session, EXTREME).go_on()
    answer_the_call(host, but=["Ben"])
    if way == "silent":
        host.let_pass(durations.WAIT_FOR_THE_CALLED)
    else:
        connect(host, 1, 2, 3, 4, away=[2])
        host.session.do(Command.START)
    assert sorted(answer_the_call(host)) == ["Ana", "Cem", "Dora"]
    assert words_on(host, 2)[1] == "Tap to join"


def test_a_finalist_who_has_left_does_not_share_the_title(headless):
    host = headless()
    open_party(host, 4)
    knock_out = PartyKnockOut.start(host.session, EXTREME)
    knock_out.contest.use_bells(2)
    winners = []
    for _ in range(2):
        knock_out.go_on()
        winners.append(min(answer_the_call(host)))
        win_and_stop(host, NAMES.index(winners[-1]) + 1)
    host.session.room.leave([one for one in host.session.room.here if one.name != winners[1]])
    knock_out.go_on()
    knock_out.end_now()
    view = knock_out.view()
    assert [view.sides[one.team].name for one in view.standings if one.place == 1] == winners[1:]


def test_a_tap_that_arrives_after_the_standings_is_noted_and_can_be_given(headless):
    host = headless()
    show = start_show(host, 2)
    host.until_phase(Phase.WATCHING)
    until_a_call(host)
    held_up = touch(host, 2, ago_ms=50)
    win_and_stop(host, 1)
    host.until_phase(Phase.STANDINGS)
    host.press(held_up)
    assert (words_on(host, 2)[0], [one.points for one in show.standings()]) == ("Too late", [10, 0])
    assert [one.seat for one in show.records()[0].late_presses] == [1]
    host.session.do(Command.QUARREL)
    host.session.do(Command.GIVE, 1)
    host.until_phase(Phase.STANDINGS)
    assert show.standings()[0].name == "Ben"


def test_after_a_drawn_heat_each_phone_says_who_goes_through(headless):
    host, limits = headless(), []
    open_party(host, 9)
    knock_out = PartyKnockOut.start(host.session, EXTREME)
    for _ in range(3):
        knock_out.go_on()
        heat = answer_the_call(host)
        host.until_phase(Phase.WATCHING)
        limits.append(host.match.header.pacing.time_limit_ms)
        host.session.do(Command.STOP)
        host.let_pass(durations.PLACES_SHOWN + 1000)
        told = sorted(words_on(host, NAMES.index(name) + 1)[0] for name in heat)
        assert told == ["You're out", "You're out", "You're through!"]
    assert max(limits) <= 4 * 60_000
