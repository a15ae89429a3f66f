"""A workshop, with no window and on a clock that the test moves."""

from dataclasses import replace

import pytest

from halli_qt.avatars import AVATARS
from halli_qt.bells.messages import Kind
from halli_qt.classroom.handicaps import MORE_TIME_MS, MORE_TIME_PACE_MS
from halli_qt.classroom.statistics import progress_of
from halli_qt.flow import durations
from halli_qt.flow.pauses import PauseReason
from halli_qt.flow.phases import Command, Phase
from halli_qt.flow.programmes.workshop import Workshop
from halli_qt.rules.activities import ACTIVITIES
from halli_qt.storage.record import FlipMode
from tests.support.guests import connect, view_of
from tests.support.headless import KIT
from tests.support.phone_tour import touch


def start(room, activity="make-5", minutes=15, **first_child):
    store = room.session.open_classes()
    group = store.add_group("GS").id
    pupils = store.add_pupils(group, [(f"P{n}", AVATARS[n], 5) for n in range(6)])
    store.update(replace(pupils[0], **first_child))
    room.workshop = Workshop.start(
        room.session, store, group, pupils, ACTIVITIES[activity], minutes
    )
    room.practised = []
    room.workshop.practice_wanted.connect(room.practised.append)
    room.workshop.go_on()
    room.let_pass(durations.STILL)
    return pupils


def tap(room, *numbers):
    for number in numbers:
        room.session.tap(room.clock.ns, number)


def picked(room):
    return [n for n, one in enumerate(room.session.programme.pictures()) if one.is_picked]


def turns(room):
    return [one.turns for one in room.session.programme.pictures()]


def play(room, ringing):
    """`ringing()` lists the seats that are still there, which ring for every call."""
    room.until_phase(Phase.WATCHING)
    setup = room.match.header.setup
    while room.session.is_in(Phase.RUNNING):
        calls = setup.game.read(room.table.visible, setup.options).calls
        room.let_pass(700)
        if calls and room.session.phase is Phase.WATCHING:
            tap(room, *ringing())


def test_one_switch_walks_round_the_pictures_and_keeping_still_starts_practice(headless):
    room = headless()
    pupils = start(room)
    for press in range(9):
        room.press(room.hit(60))
        assert picked(room) == [press % 6]
        room.let_pass(durations.KEEPING_STILL - 100)
    assert not room.practised
    room.let_pass(200)
    assert room.practised == [pupils[2]]


def test_bells_pass_over_each_other_and_each_child_plays_on_their_own(headless):
    room = headless()
    pupils = start(room)
    tap(room, 5)
    room.press(room.buzz(1))  # on the touched picture
    for _ in range(2):
        room.press(room.key(0), touch(1, room.clock.ns))
    room.press(room.key(0))
    tap(room, 3, 4)  # the fifth finds no seat
    room.until_phase(Phase.GAME)
    players = room.match.header.players
    assert {
        pupils[n].id: kind for n, kind in {5: "hid", 2: "key", 1: "phone", 3: "pointer"}.items()
    } == {one.ids[0]: one.bell for one in players}


def test_a_child_who_touches_a_picture_and_presses_twice_brings_in_nobody_else(headless):
    room = headless()
    start(room)
    tap(room, 4)
    for _ in range(2):
        room.press(room.key(0))
        room.let_pass(500)
    assert picked(room) == [4]


def test_a_tablet_shows_the_picture_that_it_has_come_to(headless):
    room = headless()
    pupils = start(room)
    room.session.phones.turn_on()
    connect(room, 1, 2)
    for pupil in pupils[:3]:
        room.press(touch(1, room.clock.ns))
        assert (view_of(room, 1).avatar, view_of(room, 2).avatar) == (pupil.avatar, "")


def test_a_double_tap_picks_and_a_later_tap_lets_go(headless):
    room = headless()
    start(room)
    tap(room, 2, 2)
    assert picked(room) == [2]
    room.let_pass(2000)
    tap(room, 2)
    room.let_pass(60_000)
    assert (picked(room), room.practised) == ([], [])


@pytest.mark.parametrize("activity", ["junior", "extreme", "make-10"])
@pytest.mark.slow(sample_every=2)
def test_a_game_is_short_counts_and_leads_back_to_the_pictures(headless, activity):
    room = headless()
    room.session.random.seed(1)
    pupils = start(room, activity)
    game = ACTIVITIES[activity].game
    usual = room.session.settings.choices(game)
    by_host = replace(usual, pacing=replace(usual.pacing, flip_mode=FlipMode.HOST))
    room.session.settings.choose(game, by_host)
    tap(room, 1, 4)
    play(room, lambda: (0, 1))
    header = room.match.header
    assert room.session.phase is Phase.OVER
    assert room.match.clock.now() < 4 * 60_000
    assert header.for_little_ones
    assert not header.ranked
    assert header.setup.options.total == ACTIVITIES[activity].options.total
    assert not any(room.session.can(one) for one in (Command.QUARREL, Command.START))
    room.until_phase(Phase.NOBODY_PICKED, seconds=11)
    assert turns(room) == [0, 1, 0, 0, 1, 0]
    for progress in progress_of([pupils[1].id, pupils[4].id]).values():
        assert progress.total.games == 1
        assert progress.total.seen.total() >= 5


def test_a_child_with_more_time_gets_it_at_the_pictures_and_at_the_table(headless):
    room = headless()
    start(room, more_time=True)
    tap(room, 0, 1)
    room.let_pass(1.9 * durations.KEEPING_STILL)
    assert room.session.phase is Phase.PICKED
    room.until_phase(Phase.GAME)
    assert room.match.header.pacing.pace_ms >= MORE_TIME_PACE_MS
    assert room.match.header.setup.options.handicap_ms == (0, MORE_TIME_MS)


def test_a_game_that_nobody_plays_ends_early_and_counts_for_nobody(headless):
    room = headless()
    room.session.random.seed(1)
    pupils = start(room)
    tap(room, 0, 1)
    play(room, tuple)
    assert room.session.phase is Phase.NOBODY_PICKED
    assert not any(turns(room))
    assert not any(one.outings for one in progress_of(one.id for one in pupils).values())


def test_a_child_who_walks_away_keeps_their_rings_and_misses_nothing(headless):
    room = headless()
    room.session.random.seed(1)
    pupils = start(room)
    tap(room, 0, 1)
    play(room, lambda: (0, 1) if room.match.clock.now() < 50_000 else (0,))
    stayed, left = (progress_of([one.id])[one.id].total for one in pupils[:2])
    assert 0 < left.seen.total() == left.calls.total() < stayed.calls.total()


@pytest.mark.parametrize("mishap", ["sleep", "unplugged"])
def test_a_pause_that_only_a_host_could_end_leads_back_to_the_pictures(headless, mishap):
    room = headless()
    start(room)
    room.press(room.buzz(1))
    tap(room, 3)
    room.until_phase(Phase.WATCHING)
    if mishap == "sleep":
        room.session.note(PauseReason.SLEEP)
    else:
        room.bells.plug(KIT)
    assert room.session.phase is Phase.PAUSED
    room.until_phase(Phase.NOBODY_PICKED)
    room.let_pass(durations.STILL)
    tap(room, 1, 2)
    room.until_phase(Phase.WATCHING)
    assert [one.bell for one in room.match.header.players] == [Kind.POINTER] * 2


def test_when_the_time_is_up_the_game_is_finished_and_no_other_begins(headless):
    room = headless()
    start(room, minutes=1)
    tap(room, 0, 1)
    play(room, lambda: (0,))
    assert room.session.phase is Phase.OVER
    room.until_phase(Phase.TIME_IS_UP)
    tap(room, 2, 3)
    room.press(room.buzz(1))
    room.let_pass(3_600_000)
    assert (room.session.phase, room.session.hosted) == (Phase.TIME_IS_UP, False)


def test_a_restart_keeps_the_lock_the_turns_and_the_time(headless):
    room = headless()
    start(room, minutes=10)
    tap(room, 0, 1)
    play(room, lambda: (0,))
    room = headless()
    room.clock.ns += 8 * 60 * 10**9
    Workshop.carry_on(room.session).go_on()
    assert not room.session.hosted
    assert turns(room) == [1, 1, 0, 0, 0, 0]
    room.until_phase(Phase.TIME_IS_UP, seconds=121)
    room = headless()
    room.clock.ns += 11 * 60 * 10**9
    assert Workshop.carry_on(room.session) is None
    assert not room.session.settings.section("workshop")
