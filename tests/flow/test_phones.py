"""Phones in the session, with the test in the place of their server."""

import pytest

from halli_qt.bells.messages import (
    OpenPhones,
    Phone,
    PhoneView,
    SetGuests,
    SetViews,
)
from halli_qt.flow.pauses import PauseReason
from halli_qt.flow.phases import Phase
from halli_qt.rules.games import CLASSIC
from halli_qt.storage.record import FlipMode, Pacing
from halli_qt.storage.tournament import Format
from tests.support.guests import connect, last_order, seated, touch, words_on
from tests.support.lesson import open_lesson, play_out, say_ready
from tests.support.records import position

FIVE_FIRST = position(CLASSIC, "banana5 plum1 plum1", "lemon1 plum1 plum1")


def views(room):
    return last_order(room, SetViews).views


@pytest.fixture
def room(headless):
    room = headless()
    room.gather(CLASSIC)
    assert last_order(room, OpenPhones) == OpenPhones()
    room.session.phones.turn_on()
    connect(room, 1, 2, 3)
    room.press(touch(room, 1), touch(room, 2))
    return room


def test_the_game_waits_for_the_host_while_guests_scan(room):
    room.let_pass(30_000)
    assert room.session.phase is Phase.GATHERING
    room.gather(CLASSIC)
    room.press(touch(room, 3))
    room.let_pass(30_000)
    assert room.session.phase is Phase.GATHERING


def test_each_phone_shows_its_own_player_and_follows_changes(room):
    room.joining.rename(1, "Ben")
    room.joining.next_avatar(1)
    fox, ben = (one.avatar for one in room.session.lineup.people)
    assert [(one.name, one.avatar) for one in views(room).values()] == [("Fox", fox), ("Ben", ben)]
    assert words_on(room, 3) == ("", "Tap to join")
    room.session.listen(lambda _press: None)
    assert views(room) == {f"phone:{n}": PhoneView(playing=True) for n in (1, 2, 3)}


def test_a_phone_that_is_removed_in_a_game_keeps_its_seat_for_the_next_phone(room, headless):
    room.joining.rename(1, "Ben")
    room.start(FIVE_FIRST)
    room.session.phones.remove("phone:2")
    assert (seated(room), room.session.pause_reasons) == (["", "Ben"], [PauseReason.UNPLUGGED])
    assert words_on(room, 3) == ("", "Tap to join")
    room.press(touch(room, 3))
    assert (room.session.pause_reasons, views(room)["phone:3"].name) == ([], "Ben")
    room = headless()
    room.carry_on()
    assert room.session.lineup.action_of(touch(room, 3)).seat == 1


def test_a_phone_turns_its_own_cards(room):
    room.start(FIVE_FIRST, Pacing(2000, FlipMode.PLAYERS))
    assert [view.flips for view in views(room).values()] == [True, True]
    room.press(touch(room, 1, "flip"))
    room.until(lambda: any(room.table.visible), seconds=2)
    assert not room.match.referee.rings


def test_a_locked_phone_pauses_nothing_and_its_late_press_takes_the_round_back(room):
    room.start(FIVE_FIRST)
    connect(room, 1, 2, 3, away=(1,))
    room.flip()
    room.let_pass(50)
    room.ring(1)
    assert room.winner() == 1
    room.let_pass(600)
    room.press(touch(room, 1, ago_ms=640))
    assert room.winner() == 0
    assert Phase.PAUSED not in room.phases
    record = room.recorded()
    assert record.events[-1].doubt_ms == 2
    assert [(one.bell, one.resolution_ms) for one in record.header.players] == [("phone", 8)] * 2


def test_a_removed_phone_loses_its_seat_and_the_door_can_be_closed(room):
    room.session.phones.remove("phone:1")
    room.session.phones.set_closed(True)
    connect(room, 1, 2, 3)  # it crossed the order
    assert [seat.bell.label for seat in room.session.lineup.seats] == ["2"]
    known = (Phone("phone:2", 2, False), Phone("phone:3", 3, False))
    assert last_order(room, SetGuests) == SetGuests(True, known, ("phone:1",))


def test_turning_off_stops_the_server_and_frees_the_seats(room):
    room.session.phones.turn_off()
    assert (last_order(room, OpenPhones), room.session.lineup.seats) == (OpenPhones(), [])


def test_a_game_carries_on_with_its_link_and_a_strange_phone_takes_no_seat(room, headless):
    room.start(FIVE_FIRST)
    room.flip()
    secret, room = last_order(room, OpenPhones).secret, headless()
    session = room.session
    assert last_order(room, OpenPhones) == OpenPhones()  # nothing listens until the host goes on
    room.carry_on()
    assert PauseReason.UNPLUGGED in session.pause_reasons
    assert (session.phone_views.awaited, last_order(room, OpenPhones).secret) == (True, secret)
    for there in ((7,), (7, 2), (7, 2, 1)):
        connect(room, *there)
        room.press(touch(room, there[-1]))
    assert session.pause_reasons == [PauseReason.RESTART]
    assert [seat.bell.label for seat in session.lineup.seats] == ["1", "2"]
    assert [one.phone.label for one in session.lineup.waiting] == ["7"]


@pytest.mark.parametrize("form", [Format.ROTATION, Format.RELAY])
@pytest.mark.slow(sample_every=2)
def test_in_a_tournament_each_phone_shows_the_child_who_holds_it(headless, monkeypatch, form):
    room = headless()
    room.session.phones.turn_on()
    party_link = last_order(room, OpenPhones).secret

    def scan_and_touch(number):
        connect(room, 1, 2, 3, 4)
        return touch(room, number)

    monkeypatch.setattr(room, "buzz", scan_and_touch)
    runner, shown = open_lesson(room, [8] * 8, format=form), []
    for _ in range(2):
        before = views(room)
        say_ready(room)
        play_out(room)
        players = enumerate(room.match.header.players, 1)
        assert {phone: (view.name[-3:], view.avatar) for phone, view in before.items()} == {
            f"phone:{n}": (one.name, one.avatar) for n, one in players
        }
        shown += [view.name[-3:] for view in before.values()]
        runner.go_on()
    assert len(set(shown)) == 8
    assert last_order(room, OpenPhones).secret not in ("", party_link)
