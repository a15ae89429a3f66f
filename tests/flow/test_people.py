"""A person keeps their name, picture, phone and wins, whatever is played."""

from dataclasses import replace

import pytest

from halli_qt.classroom.statistics import progress_of
from halli_qt.flow.pauses import PauseReason
from halli_qt.flow.phases import Command, Phase
from halli_qt.flow.programmes.party_knock_out import PartyKnockOut
from halli_qt.flow.programmes.quick_game import GamePlan, QuickGame
from halli_qt.flow.programmes.show import Show
from halli_qt.rules.activities import ACTIVITIES
from halli_qt.rules.bots import Level
from halli_qt.rules.games import CLASSIC, EXTREME, JUNIOR
from halli_qt.rules.modes.table import TABLE
from halli_qt.rules.modes.together import ALL_TOGETHER
from halli_qt.storage.erasing import erase
from halli_qt.storage.settings import Choices
from tests.support.guests import NAMES, connect, introduce, open_party, seated, touch, view_of
from tests.support.headless import KIT
from tests.support.records import position

PIG_FIRST = position(EXTREME, "pig plum1 plum1", "lemon1 plum1 plum1")
SIX = ["A", "B", "C", "D", "E", "F"]


def pads(host, count):
    return [replace(host.hit(1), control=f"pad{number}") for number in range(count)]


def six_drummers(headless):
    host = headless()
    host.join(CLASSIC, *pads(host, 6))
    for seat, name in enumerate(SIX):
        host.joining.rename(seat, name)
    return host, host.session.lineup


def waiting(host):
    return [one.name for one in host.session.lineup.waiting]


def win(host, seat):
    host.start(PIG_FIRST)
    host.flip()
    assert host.ring(seat) == "won"
    host.session.do(Command.STOP)
    host.until_phase(Phase.OVER)


def save_class(host, *people):
    store = host.session.open_classes()
    group = store.add_group("Class").id
    return store, group, store.add_pupils(group, people)


def test_guests_keep_their_seats_at_one_bell_and_get_their_own_back(headless):
    host, lineup = six_drummers(headless)
    bells = [seat.bell for seat in lineup.seats]
    host.joining.remove(5)
    host.quick_game.share_bell(True)
    host.press(*pads(host, 4)[2:])
    assert (seated(host), lineup.shared_bell) == (SIX[:5], bells[2])
    assert lineup.action_of(pads(host, 4)[3]) is None
    host.quick_game.share_bell(False)
    assert [seat.bell for seat in lineup.seats] == bells[:5]


def test_nobody_is_dropped_for_a_smaller_game(headless):
    host, lineup = six_drummers(headless)
    assert (host.gather(JUNIOR).mode, seated(host)) == (ALL_TOGETHER, SIX)
    host.quick_game.switch_mode(TABLE)
    assert (seated(host), waiting(host)) == (SIX[:4], SIX[4:])
    host.joining.remove(0)
    assert (seated(host), waiting(host)) == (SIX[1:5], ["F"])
    host.session.do(Command.START)
    assert (host.gather(CLASSIC).mode, seated(host)) == (TABLE, SIX[1:])
    assert lineup.action_of(pads(host, 6)[5]).seat == 4


@pytest.mark.parametrize("host_said_no", [False, True])
def test_a_spectators_tap_changes_no_game(headless, host_said_no):
    host = headless()
    host.join(EXTREME, *pads(host, 4))
    host.session.phones.turn_on()
    connect(host, 1)
    if host_said_no:
        host.quick_game.switch_mode(TABLE)
    host.press(touch(host, 1))
    host.session.do(Command.START)
    assert (host.match.header.setup.mode, len(host.match.header.players)) == (TABLE, 4)
    assert (host.gather(JUNIOR).mode, len(host.session.lineup.seats)) == (TABLE, 4)


def test_nine_phones_go_to_four_drums_with_their_names_and_pictures(headless):
    host = headless()
    open_party(host, 9)
    pictures = {one.name: one.avatar for one in host.session.room.here}
    QuickGame(host.session, GamePlan.for_party(EXTREME)).call_next_players()
    host.press(*pads(host, 5))
    for four in (NAMES[:4], NAMES[4:8]):
        host.session.do(Command.START)
        players = [(one.name, one.avatar, one.bell) for one in host.match.header.players]
        assert players == [(name, pictures[name], "midi") for name in four]
        assert [host.session.lineup.action_of(pad).seat for pad in pads(host, 4)] == [0, 1, 2, 3]
        host.session.do(Command.STOP)
        host.until_phase(Phase.OVER)
        host.quick_game.call_next_players()
    assert (seated(host)[0], len(host.session.room.people)) == (NAMES[8], 9)


def test_wins_outlast_the_first_screen_another_game_and_a_restart(headless):
    host = headless()
    host.join(JUNIOR, host.buzz(1), host.buzz(2))
    host.joining.rename(1, "Ben")
    win(host, 1)
    host.session.run(None)
    host.gather(EXTREME)
    win(host, 1)
    assert host.quick_game.wins == [0, 2]
    host = headless()
    host.join(EXTREME)
    assert seated(host) == []
    host.press(host.buzz(2), host.buzz(1))
    win(host, 1)
    assert (seated(host), host.quick_game.wins) == (["Ben", ""], [2, 1])


def test_the_next_day_is_a_new_evening_with_a_new_link(headless):
    host = headless()
    open_party(host, 2)
    link = host.session.phones.link
    host = headless()
    open_party(host, 0)
    assert (seated(host), host.session.phones.link) == (["Ana", "Ben"], link)
    host.clock.calendar_offset_ns += 13 * 3600 * 10**9
    open_party(host, 0)
    assert seated(host) == []
    assert host.session.phones.link not in ("", link)


def test_a_child_of_the_class_counts_in_a_quick_game_and_can_be_erased(headless, home):
    host = headless()
    store, _, (lea,) = save_class(host, ("Léa", "owl", 5))
    host.join(EXTREME, host.buzz(1), host.buzz(2))
    host.joining.put(lea.id, instead_of=host.joining.view().seats[1].id)
    host.session.do(Command.START)
    assert host.match.header.players[1].ids == (lea.id,)
    win(host, 1)
    assert progress_of([lea.id])[lea.id].total.wins == 1
    assert "Léa" not in (home / "room.json").read_text(encoding="utf-8")
    host.session.run(None)
    assert erase(store, [lea]).obstacle is None
    host.gather(EXTREME)
    assert (seated(host), lea.id in (home / "room.json").read_text()) == ([""], False)


@pytest.mark.parametrize("is_the_same", [True, False])
def test_a_saved_players_name_is_offered_to_the_host(headless, is_the_same):
    host = headless()
    _, _, (ben,) = save_class(host, ("ben", "owl", 9))
    open_party(host, 2)
    assert host.session.namesake == "ben"
    host.session.settle_namesake(is_the_same)
    view = host.joining.view()
    assert (host.session.namesake, view.seats[1].player.ids) == ("", (ben.id,) * is_the_same)
    assert host.session.lineup.action_of(touch(host, 2)).seat == 1


def test_a_guest_with_a_borrowed_phone_gets_their_wins_back(headless):
    host = headless()
    open_party(host, 2)
    win(host, 1)
    open_party(host, 0)
    connect(host, 1, 2, 3, away=[2])
    introduce(host, 3, "Ben")
    host.session.settle_namesake(True)
    assert [(one.name, one.wins, one.away) for one in host.joining.view().seats] == [
        ("Ana", 0, False),
        ("Ben", 1, False),
    ]
    assert host.session.lineup.action_of(touch(host, 3)).seat == 1


def test_two_guests_never_get_one_picture(headless):
    host = headless()
    open_party(host, 2)
    for number in (1, 2):
        introduce(host, number, NAMES[number - 1], "owl")
    assert [one.avatar == "owl" for one in host.session.room.here] == [True, False]


@pytest.mark.parametrize("way", ["same players", "carry on, then change players"])
def test_a_group_of_little_ones_keeps_its_terms_across_a_restart(headless, way):
    def terms():
        header = host.match.header
        options, ids = header.setup.options, [one.ids for one in header.players]
        return header.ranked, header.setup.mode.hold_ms, options.handicap_ms, header.pacing, ids

    host = headless()
    store, group, pupils = save_class(host, *((name, "fox", 4) for name in "ABCDE"))
    store.update(replace(pupils[2], handicap_ms=250))
    QuickGame(
        host.session, GamePlan.for_class(group, store.pupils(group), ACTIVITIES["junior"], 5)
    ).go_on()
    host.press(*pads(host, 5))
    host.session.do(Command.START)
    host.let_pass(8000)
    before = terms()
    assert before[:3] == (False, 3000, (0, 0, 250, 0, 0))
    host = headless()
    if way == "same players":
        host.gather(JUNIOR).seat_earlier_players()
    else:
        host.carry_on()
        host.quick_game.go_on()
    host.session.do(Command.START)
    assert terms() == before


@pytest.mark.parametrize("minutes", [None, 10, 15, 20])
@pytest.mark.parametrize("stored_for", [TABLE, ALL_TOGETHER])
def test_a_game_runs_by_the_choices_that_its_options_show(headless, minutes, stored_for):
    host = headless()
    usual = Choices.usual(EXTREME)
    if minutes:
        pacing = replace(usual.pacing, time_limit_ms=minutes * 60_000)
        host.session.settings.choose(EXTREME, replace(usual, pacing=pacing), stored_for)
    host.join(EXTREME, *pads(host, 6))
    host.quick_game.switch_mode(ALL_TOGETHER)
    shown = host.quick_game.choices
    host.session.do(Command.START)
    assert host.match.header.pacing == shown.pacing
    assert shown.pacing.time_limit_ms == (minutes or 5) * 60_000


def test_two_reasons_that_do_not_pause_do_not_pause_together(headless):
    host = headless()
    host.join(EXTREME, host.buzz(1), *pads(host, 8))
    host.quick_game.switch_mode(ALL_TOGETHER)
    host.session.do(Command.START)
    host.until_phase(Phase.WATCHING)
    host.bells.plug(KIT)
    host.session.note(PauseReason.FOCUS)
    assert host.session.is_in(Phase.RUNNING)


def test_a_bell_that_replaced_another_is_still_theirs_after_a_restart(headless):
    host = headless()
    host.join(EXTREME, host.buzz(1), host.hit(38))
    host.start(PIG_FIRST)
    host.bells.plug(KIT)
    host.press(host.hit(48))
    host = headless()
    host.carry_on()
    lineup = host.session.lineup
    assert (lineup.action_of(host.hit(48)).seat, lineup.action_of(host.buzz(1))) == (0, None)


def test_a_robot_is_no_guest_once_it_has_lost_its_seat(headless):
    host = headless()
    host.start_at_once(CLASSIC, ["Zoé"], [Level.ADULT] * 5)
    open_party(host, 1)
    assert seated(host) == ["Zoé", "Ana"]
    assert host.gather(JUNIOR).mode is TABLE


def test_a_guest_who_is_removed_by_mistake_gets_their_wins_back_with_a_tap(headless):
    host = headless()
    open_party(host, 2)
    win(host, 1)
    open_party(host, 0)
    connect(host, 1, 2)
    host.joining.remove(1)
    assert seated(host) == ["Ana"]
    host.press(touch(host, 2))
    assert [(one.name, one.wins) for one in host.joining.view().seats] == [("Ana", 0), ("Ben", 1)]


def test_in_a_pause_the_host_lets_a_guest_go_on_with_another_phone(headless):
    host = headless()
    open_party(host, 2)
    host.start(PIG_FIRST)
    host.flip()
    host = headless()
    host.carry_on()
    connect(host, 1, 7)
    assert host.session.needs_own_phone
    introduce(host, 7, "Ben")
    host.session.settle_namesake(True)
    assert host.session.pause_reasons == [PauseReason.RESTART]
    assert (host.session.lineup.action_of(touch(host, 7)).seat, waiting(host)) == (1, [])


def test_drumming_on_the_tables_pads_adds_no_guest_to_the_lobby(headless):
    host = headless()
    open_party(host, 2)
    QuickGame(host.session, GamePlan.for_party(EXTREME)).call_next_players()
    host.press(*pads(host, 2))
    open_party(host, 0)
    host.press(*pads(host, 3))
    assert seated(host) == ["Ana", "Ben", ""]


def at_lent_pads(headless):
    host = headless()
    open_party(host, 2)
    QuickGame(host.session, GamePlan.for_party(EXTREME)).call_next_players()
    host.press(*pads(host, 2))
    return host


def test_a_guest_at_a_pad_rings_with_their_phone_only_once_the_pad_is_lost(headless):
    host = at_lent_pads(headless)
    host.start(PIG_FIRST)
    host.flip()
    host.press(touch(host, 1))
    host.let_pass(2000)
    view = view_of(host, 1)
    assert (host.match.referee.rings, view.name, view.tappable) == ([], "Ana", False)
    host.bells.plug()
    host.press(touch(host, 2), touch(host, 1))
    host.until_phase(Phase.WATCHING)
    host.press(touch(host, 2))
    assert host.winner() == 1


def test_the_call_says_whose_phone_is_away_at_a_lent_pad(headless):
    host, calls = at_lent_pads(headless), []
    knock_out = PartyKnockOut.start(host.session, EXTREME)
    knock_out.called.connect(lambda _call, roll_call: calls.append(roll_call))
    knock_out.go_on()
    connect(host, 1, 2, away=[2])
    assert [bell.kind for bell in calls[0].bells] == ["midi", "midi"]
    assert calls[0].away == {seated(host).index("Ben")}


def test_a_drummer_who_then_scans_the_code_plays_on_their_phone(headless):
    host = headless()
    open_party(host, 1)
    host.press(host.hit(38))
    host.joining.rename(1, "Ben")
    connect(host, 1, 2)
    introduce(host, 2, "Ben")
    host.session.settle_namesake(True)
    Show(host.session).go_on()
    host.until_phase(Phase.GAME)
    assert host.session.lineup.action_of(touch(host, 2)).seat == 1
