"""A class from week to week: small groups, lasting relay teams and shared tablets."""

from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from halli_qt.avatars import AVATARS
from halli_qt.classroom import relay_teams
from halli_qt.classroom.set_up import SetUp, players_to_choose
from halli_qt.flow.phases import Command, Phase
from halli_qt.flow.programme import link_purpose
from halli_qt.flow.programmes.quick_game import GamePlan, QuickGame
from halli_qt.flow.programmes.tournament_plan import TournamentPlan
from halli_qt.rules.activities import ACTIVITIES
from halli_qt.storage.erasing import erase
from halli_qt.storage.pupil import NewPupil, Pupil
from halli_qt.storage.tournament import Format
from tests.support.guests import connect, seated, touch, view_of
from tests.support.lesson import play_out, say_ready


class Class:
    """P00 to P07 are in MS, and P08 to P15 in GS."""

    def __init__(self, headless):
        self._headless, self.host = headless, headless()
        self.id = self.store.add_group("MS-GS").id
        levels = ["MS"] * 8 + ["GS"] * 8
        new = [NewPupil(f"P{n:02}", AVATARS[n], None, one) for n, one in enumerate(levels)]
        self.pupils = self.store.add_pupils(self.id, new)

    @property
    def store(self):
        return self.host.session.open_classes()

    @property
    def plan(self):
        return TournamentPlan(self.host.session, self.store)

    def start(self, bell=None, **set_up):
        self.runner = self.plan.start(self.id, SetUp(**set_up))
        self.runner.go_on()
        if self.host.session.is_in(Phase.JOINING):
            self.host.press(*map(bell or self.host.buzz, range(1, 5)))
        self.host.until_phase(Phase.CALLING)

    def restart(self):
        self.host = self._headless()

    def carry_on(self):
        self.runner = self.plan.carry_on()
        self.runner.go_on()

    def mark_absent(self, *pupils, absent=True):
        self.store.update(*(replace(one, absent=absent) for one in pupils))

    def teams(self):
        """Gives the team of each child who plays, by name."""
        view = self.runner.view()
        return {one.name: view.team_of(one) for one in view.pupils if one.id in view.pupils_here}

    def use_tablets(self):
        self.host.session.phones.turn_on(link_purpose(self.id))
        connect(self.host, 1, 2, 3, 4)

    def on_tablets(self):
        return [view_of(self.host, number) for number in range(1, 5)]


@pytest.fixture
def room(headless):
    return Class(headless)


def names(pupils):
    return {one.name for one in pupils}


@pytest.mark.parametrize("form", Format)
def test_a_level_keeps_to_itself_across_a_restart_and_ticks_and_nobody_is_marked_absent(room, form):
    level, late, other = room.pupils[:8], room.pupils[0], room.pupils[9]
    room.mark_absent(late, other)
    room.start(who="MS", format=form)
    say_ready(room.host)
    play_out(room.host)
    assert names(one for one in room.store.pupils(room.id) if one.absent) == {"P00", "P09"}
    assert set(room.teams()) == names(level[1:])
    room.restart()
    room.mark_absent(late, other, absent=False)
    room.carry_on()
    assert set(room.teams()) == names(level)
    room.runner.mark(other, here=True)
    room.restart()
    room.carry_on()
    assert set(room.teams()) == names([*level, other])


def test_erasing_reaches_a_child_who_was_invited_but_never_came(room, home):
    room.mark_absent(gone := room.pupils[0])
    room.start(who="MS")
    room.runner.leave()
    erase(room.store, [gone])
    assert gone.id not in (home / "tournament.json").read_text()


def test_levels_and_small_groups_follow_one_another_and_a_deleted_one_means_everyone(room):
    store, ids = room.store, [one.id for one in room.pupils]
    red, alone, blue = (
        store.add_small_group(room.id, name, members)
        for name, members in (("Red", ids[:3]), ("Alone", ids[3:4]), ("Blue", ids[4:9]))
    )
    offered = [(one.name, len(one.here)) for one in players_to_choose(store, room.id)]
    assert offered == [("", 16), ("MS", 8), ("GS", 8), ("Red", 3), ("Alone", 1), ("Blue", 5)]
    for who, following in (("MS", "GS"), ("GS", "MS"), (red.id, blue.id), (blue.id, red.id)):
        assert SetUp(who=who).for_next_players(store, room.id).who == following
    assert SetUp().for_next_players(store, room.id) is None
    store.delete_small_group(alone)
    assert len(SetUp(who=alone.id).players(store, room.id).here) == 16


def test_relay_teams_last_through_absences_newcomers_and_a_day_with_fewer_bells(room):
    room.start()
    first, away = room.teams(), room.pupils[3]
    room.restart()
    room.mark_absent(away)
    room.store.add_pupil(room.id, "New", "tree")
    room.start()
    second = room.teams()
    assert second == {one: team for one, team in first.items() if one != away.name} | {"New": 0}
    room.runner.mark(away, here=True)
    assert room.teams() == first | second
    room.runner.ask_for_bells()
    room.host.press(*map(room.host.buzz, range(1, 4)))
    room.host.session.do(Command.START)
    assert all(team == first[one] for one, team in room.teams().items() if first.get(one, 3) < 3)
    room.runner.ask_for_bells()
    room.host.press(*map(room.host.buzz, range(1, 5)))
    room.host.session.do(Command.START)
    assert room.teams() == first | second


def test_a_move_lasts_until_the_teams_are_made_anew(room):
    room.start()
    moved = room.pupils[0]
    room.runner.move(moved, (room.teams()[moved.name] + 1) % 4)
    kept = room.teams()
    room.restart()
    room.start()
    assert room.teams() == kept
    room.plan.make_new_teams(room.id)
    room.start()
    assert room.teams() != kept
    assert sorted(room.teams().values()) == sorted([0, 1, 2, 3] * 4)


@given(st.lists(st.tuples(st.integers(0, 4), st.booleans()), max_size=30), st.integers(2, 6))
def test_everyone_who_plays_is_in_one_line_and_no_line_is_under_half_of_another(children, bells):
    pupils = [Pupil(str(n), "", "", 4 + n % 3) for n in range(len(children))]
    kept = [[str(n) for n, one in enumerate(children) if one[0] == team] for team in range(4)]
    here = [pupil for pupil, (_, plays) in zip(pupils, children, strict=True) if plays]
    lines = relay_teams.lines(relay_teams.fitted(kept, pupils, bells), here)
    sizes = list(map(len, lines))
    assert sorted(one for line in lines for one in line) == sorted(one.id for one in here)
    assert len(lines) == bells and max(sizes) <= max(1, 2 * min(sizes))


@pytest.mark.parametrize("in_the_turn", [False, True])
@pytest.mark.parametrize("turns_before", [0, 1, 3])
def test_when_the_front_child_leaves_the_one_shown_as_next_plays(room, turns_before, in_the_turn):
    room.start()
    calls = []
    room.runner.called.connect(lambda call, _: calls.append(call))
    room.runner.go_on()
    for _ in range(turns_before):
        say_ready(room.host)
        play_out(room.host)
        room.host.until_phase(Phase.CALLING)
    shown = calls[-1]
    if in_the_turn:
        say_ready(room.host)
        room.host.until_phase(Phase.WATCHING)
    room.runner.mark(shown.sides[1].members[0], here=False)
    expected = [side.name for side in shown.sides]
    expected[1] = shown.lines[1][0].name
    say_ready(room.host)
    room.host.until_phase(Phase.GAME)
    assert [player.name for player in room.host.match.header.players] == expected


def test_tablets_show_each_team_and_pass_to_the_next_group_with_no_press(room):
    room.use_tablets()
    for level, pupils in (("MS", room.pupils[:8]), ("GS", room.pupils[8:])):
        room.start(pytest.fail, who=level)
        views, avatars = room.on_tablets(), {one.name: one.avatar for one in pupils}
        assert [view.name[0] for view in views] == list("●▲◆★")
        assert [view.avatar for view in views] == [avatars[view.name[2:]] for view in views]
    small = room.pupils[2:7]
    plan = GamePlan.for_class(room.id, small, ACTIVITIES["make-10"], 10)
    QuickGame(room.host.session, plan).call_to_tablets()
    assert [view.name for view in room.on_tablets()] == [one.name for one in small[:4]]
    room.host.session.do(Command.START)
    header = room.host.match.header
    assert (header.setup.options.total, header.pacing.time_limit_ms) == (10, 600_000)


def test_only_the_tablet_that_has_dropped_out_is_asked_for_again(room):
    room.use_tablets()
    room.start(who="MS")
    connect(room.host, 1, 2, 3, 4, away=[2])
    room.plan.start(room.id, SetUp(who="GS")).go_on()
    assert room.host.session.is_in(Phase.JOINING) and len(seated(room.host)) == 3
    connect(room.host, 1, 2, 3, 4, 5, away=[2])
    room.host.press(touch(room.host, 5))
    room.host.until_phase(Phase.CALLING)


def test_connected_tablets_come_before_last_weeks_buzzers_that_are_not_plugged_in(room):
    room.start()
    room.restart()
    room.host.bells.plug()
    room.use_tablets()
    room.start(pytest.fail)
    assert all(view.avatar for view in room.on_tablets())


def test_keys_are_always_asked_for_again(room):
    room.start(lambda number: room.host.key(number - 1), who="MS")
    room.plan.start(room.id, SetUp(who="GS")).go_on()
    assert room.host.session.is_in(Phase.JOINING) and not seated(room.host)


def test_a_press_from_the_turn_before_is_nobodys_ready(room):
    room.use_tablets()
    room.start()
    say_ready(room.host)
    play_out(room.host)
    room.host.until_phase(Phase.AWAITING_PLAYERS)
    room.host.press(touch(room.host, 1, ago_ms=4000), touch(room.host, 2, ago_ms=1000))
    room.host.press(touch(room.host, 3))
    assert [view.headline == "Ready!" for view in room.on_tablets()] == [False, False, True, False]


@pytest.mark.parametrize("form", [*Format, None])
def test_a_child_with_more_time_has_it_in_every_way_to_play(room, form):
    pupils, host = room.pupils[:4], room.host
    room.store.update(replace(pupils[1], more_time=True))
    who = room.store.add_small_group(room.id, "Four", [one.id for one in pupils]).id
    if form:
        room.start(who=who, format=form, speed=150)
        say_ready(host)
    else:
        plan = GamePlan.for_class(room.id, pupils, ACTIVITIES["junior"], 5)
        QuickGame(host.session, plan).call_to_tablets()
        host.press(*map(host.buzz, range(1, 5)))
        host.session.do(Command.START)
    host.until_phase(Phase.GAME)
    header = host.match.header
    waits = dict(
        zip((p.name for p in header.players), header.setup.options.handicap_ms, strict=True)
    )
    assert header.pacing.pace_ms >= 6000
    assert waits.pop("P01") == 0 and min(waits.values()) >= 1000
