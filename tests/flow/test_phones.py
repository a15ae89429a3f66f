"""Phones in the session, with the test in the place of their server."""

import pytest

from halli_qt.bells.messages import (
    Kind,
    OpenPhones,
    Phone,
    Phones,
    PhoneView,
    Press,
    SetGuests,
    SetViews,
)
from halli_qt.flow.session import Command, PauseReason, Phase
from halli_qt.rules.games import CLASSIC
from halli_qt.storage.record import FlipMode, Pacing
from halli_qt.storage.tournament import Format
from tests.support.lesson import open_lesson, play_out, say_ready
from tests.support.records import position

FIVE_FIRST = position(CLASSIC, "banana5 plum1 plum1", "lemon1 plum1 plum1")


def last(room, kind):
    room.let_pass(0)
    return next((one for one in reversed(room.bells.commands) if isinstance(one, kind)), kind())


def report(room, *numbers, away=()):
    phones = tuple(Phone(f"phone:{n}", n, n not in away) for n in numbers)
    order = last(room, OpenPhones)
    room.bells.reported.emit(Phones(order.id, f"http://127.0.0.1:9/{order.secret}", 9, phones))


def views(room):
    return last(room, SetViews).views


def touch(room, number, control="bell", ago_ms=0, doubt_ms=2):
    t_ns, other = room.clock.ns - round(ago_ms * 1e6), "flip" if control == "bell" else "bell"
    device = f"phone:{number}"
    return Press(t_ns, Kind.PHONE, device, control, str(number), (other,), None, "bell", doubt_ms)


@pytest.fixture
def room(headless):
    room = headless()
    room.session.quick_game.gather(CLASSIC)
    assert last(room, OpenPhones) == OpenPhones()
    room.session.phones.turn_on()
    report(room, 1, 2, 3)
    room.press(touch(room, 1), touch(room, 2))
    return room


def test_the_game_waits_for_the_host_while_guests_scan(room):
    room.let_pass(30_000)
    assert room.session.phase is Phase.GATHERING
    room.session.quick_game.gather(CLASSIC)
    room.press(touch(room, 3))
    room.let_pass(30_000)
    assert room.session.phase is Phase.GATHERING


def test_each_phone_shows_its_own_player_and_follows_changes(room):
    lineup = room.session.lineup
    lineup.rename(1, "Ben")
    lineup.next_avatar(1)
    ana, ben = (seat.player.avatar for seat in lineup.seats)
    assert [(one.name, one.avatar) for one in views(room).values()] == [("", ana), ("Ben", ben)]
    assert last(room, SetViews).others.detail == "Tap to join"
    room.start(FIVE_FIRST)
    assert not last(room, SetViews).others.tappable
    room.session.listen(lambda _press: None)
    assert views(room) == {f"phone:{n}": PhoneView(playing=True) for n in (1, 2, 3)}


def test_a_phone_turns_its_own_cards(room):
    room.start(FIVE_FIRST, Pacing(2000, FlipMode.PLAYERS))
    assert [view.flips for view in views(room).values()] == [True, True]
    room.press(touch(room, 1, "flip"))
    room.until(lambda: any(room.table.visible), seconds=2)
    assert not room.match.referee.rings


def test_a_locked_phone_pauses_nothing_and_its_late_press_takes_the_round_back(room):
    room.start(FIVE_FIRST)
    report(room, 1, 2, 3, away=(1,))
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
    report(room, 1, 2, 3)  # it crossed the order
    assert [seat.bell.label for seat in room.session.lineup.seats] == ["2"]
    known = (Phone("phone:2", 2, False), Phone("phone:3", 3, False))
    assert last(room, SetGuests) == SetGuests(True, known, ("phone:1",))


def test_turning_off_stops_the_server_and_frees_the_seats(room):
    room.session.phones.turn_off()
    assert (last(room, OpenPhones), room.session.lineup.seats) == (OpenPhones(), [])


def test_a_resumed_game_opens_no_port_and_waits_for_its_phones(room, headless):
    room.start(FIVE_FIRST)
    room.flip()
    room = headless()
    session = room.session
    session.quick_game.resume(session.quick_game.recall())
    assert PauseReason.UNPLUGGED in session.pause_reasons
    assert (session.phone_views.awaited, last(room, OpenPhones)) == (True, OpenPhones())
    session.phones.turn_on()
    report(room, 1, 7)
    room.press(touch(room, 7))  # the second player comes with another phone
    assert session.pause_reasons == [PauseReason.RESTART]
    session.do(Command.CARRY_ON)
    room.until_phase(Phase.WATCHING)
    assert [seat.bell.label for seat in session.lineup.seats] == ["1", "7"]


@pytest.mark.parametrize("form", [Format.ROTATION, Format.RELAY])
def test_in_a_tournament_each_phone_shows_the_child_who_holds_it(headless, monkeypatch, form):
    room = headless()
    room.session.phones.turn_on()
    report(room, 1, 2, 3, 4)
    monkeypatch.setattr(room, "buzz", lambda number: touch(room, number))
    runner, shown = open_lesson(room, [8] * 8, format=form), []
    for _ in range(2):
        before = views(room)
        say_ready(room)
        play_out(room)
        players = enumerate(room.match.header.players, 1)
        assert {phone: (view.name, view.avatar) for phone, view in before.items()} == {
            f"phone:{n}": (one.name, one.avatar) for n, one in players
        }
        shown += [view.name for view in before.values()]
        runner.go_on()
    assert len(set(shown)) == 8
