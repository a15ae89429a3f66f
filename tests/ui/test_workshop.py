"""Children alone at the real window."""

import json
from collections import Counter
from dataclasses import replace
from random import Random

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QAbstractButton

from halli_qt.flow.pauses import PauseReason
from halli_qt.flow.phases import Command, Phase
from halli_qt.rules.events import Act
from halli_qt.storage.practice_file import PracticeFile
from halli_qt.ui.classes.group_screen import GroupScreen
from halli_qt.ui.shell.home import HomeScreen
from tests.support.adult import pass_gate
from tests.support.monkey import LoneMonkey, keep_indoors
from tests.support.tour_workshop import (
    at_the_pictures,
    start_workshop,
    touch_pictures,
    touch_together,
)

K = Qt.Key


def play(host, *numbers):
    if host.window.lock.isVisible():
        host.key(K.Key_Escape)
    at_the_pictures(host)
    touch_pictures(host, *numbers)
    host.until_phase(Phase.WATCHING)


@pytest.mark.parametrize("players", [2, 3, 4])
@pytest.mark.slow(sample_every=2)
def test_fingers_that_come_down_at_once_each_pick_a_picture_and_ring_a_bell(launch, players):
    host = launch(speed=10)
    pupils = start_workshop(host)
    play(host, *range(players))
    assert {one.ids[0] for one in host.match.header.players} == {p.id for p in pupils[:players]}
    host.until(lambda: any(host.table.visible))
    bells = [seat.bell for seat in host.scene.spots.seats]
    assert min(bell.width() for bell in bells) > 90
    touch_together(host, host.screen.view.viewport(), [one.center().toPoint() for one in bells])
    rings = [one.seat for one in host.match.record.events if one.act is Act.RING]
    assert sorted(rings) == list(range(players))


@pytest.mark.slow
def test_a_switch_that_sends_enter_practises_and_comes_back_with_a_tick(launch):
    host = launch(speed=40)
    pupils = start_workshop(host, minutes=600)
    at_the_pictures(host)
    host.key(K.Key_Return)
    host.key(K.Key_Return)

    def ring_until_back():
        if host.session.is_in(Phase.PRACTICE):
            host.key(K.Key_Return)
        return host.session.phase is Phase.NOBODY_PICKED

    host.until(ring_until_back)
    assert [one.pupil for one in PracticeFile(host.app.folder).rounds()] == [pupils[1].id]
    ticked = [one.face.sign == "icons/check" for one in host.screen.grid.buttons.values()]
    assert ticked == [number == 1 for number in range(len(pupils))]


@pytest.mark.slow
def test_a_game_offers_children_nothing_but_the_lock(launch):
    host = launch(speed=10)
    start_workshop(host)
    play(host, 0, 1)

    def offered():
        buttons = host.window.findChildren(QAbstractButton)
        return [one.accessibleName() for one in buttons if one.isVisible()]

    for key in (K.Key_F11, K.Key_Backspace, K.Key_Tab, K.Key_Return, K.Key_PageDown):
        host.key(key)
    host.key(K.Key_Z, Qt.KeyboardModifier.ControlModifier)
    assert host.session.is_in(Phase.RUNNING)
    assert not host.window.isFullScreen()
    assert offered() == ["End the workshop"]
    host.session.note(PauseReason.SLEEP)
    assert offered() == ["End the workshop"]
    host.session.do(Command.STOP)
    host.until_phase(Phase.OVER)
    assert offered() == ["End the workshop"]


@pytest.mark.parametrize("way", ["escape", "close", "button"])
@pytest.mark.slow
def test_every_way_out_leads_to_the_gate_and_play_waits_behind_it(launch, way):
    host = launch(speed=10)
    start_workshop(host)
    play(host, 0, 1)
    try_to_leave = {
        "escape": lambda: host.key(K.Key_Escape),
        "close": host.window.close,
        "button": lambda: host.click("End the workshop"),
    }[way]
    try_to_leave()
    assert host.window.isVisible()
    assert host.session.phase is Phase.PAUSED
    host.key(K.Key_Escape)
    host.until_phase(Phase.WATCHING)
    try_to_leave()
    pass_gate(host.window.lock)
    assert isinstance(host.screen, HomeScreen)
    assert host.session.hosted
    assert isinstance(launch().screen, HomeScreen)


@pytest.mark.slow
def test_the_gate_stays_in_front_when_the_screen_behind_it_changes(launch):
    host = launch(speed=10)
    start_workshop(host)
    play(host, 0, 1)
    host.key(K.Key_Escape)
    lock = host.window.lock
    host.session.note(PauseReason.SLEEP)  # which draws the pause's panel again
    assert lock.isAncestorOf(host.window.focusWidget())
    host.until_phase(Phase.NOBODY_PICKED)
    assert lock.isAncestorOf(host.window.focusWidget())
    assert lock.isAncestorOf(host.window.childAt(host.window.rect().center()))


def test_the_teacher_starts_it_from_her_class_and_comes_back_there(launch):
    host = launch()
    store = host.session.open_classes()
    ana, ben = store.add_pupils(store.add_group("GS").id, [("Ana", "cat", 5), ("Ben", "fox", 5)])
    store.update(replace(ben, absent=True))
    for name in ("Class", "GS", "Workshop", "Start"):
        host.click(name)
    assert list(host.screen.grid.buttons) == [ana.id]
    host.click("End the workshop")
    pass_gate(host.window.lock)
    assert isinstance(host.screen, GroupScreen)


def test_starting_the_app_again_is_no_way_out(launch):
    start_workshop(launch())
    host = launch()
    assert (host.session.phase, host.session.hosted) == (Phase.NOBODY_PICKED, False)


@pytest.mark.timeout(900)
@pytest.mark.parametrize("actions", [500, pytest.param(10_000, marks=pytest.mark.slow)])
def test_a_monkey_never_gets_out_and_never_changes_the_class(scripted, monkeypatch, actions):
    host, bells = scripted
    host.session.clock.speed, host.session.random = 40, Random(1)
    keep_indoors(monkeypatch)
    pupils = start_workshop(host, minutes=10**5)
    session, store, workshop = host.session, host.session.open_classes(), host.session.programme

    def kept():
        sections = json.loads((session.folder.path / "settings.json").read_text())
        sections |= {"workshop": None, "pad_order": None}  # pads are numbered as they are struck
        classes = (session.folder.path / "classes.sqlite").read_bytes()
        return sections, classes, [store.pupil(one.id) for one in pupils]

    before, monkey, seen = kept(), LoneMonkey(host, bells, 1), Counter()
    for number in range(actions):
        if number in (actions // 2, actions * 3 // 4):  # it may not have come upon a game by itself
            workshop.go_on()
            play(host, 0, 1)
        if number == actions * 3 // 4:  # nor left one alone until its results
            session.do(Command.STOP)
            host.until_phase(Phase.OVER)
        monkey.act()
        assert session.programme is workshop
        assert host.window.isVisible()
        assert not host.window.isFullScreen()
        seen["gate" if host.window.lock.isVisible() else type(host.screen).__name__] += 1
    print(dict(seen), Counter(host.phases)[Phase.OVER], "games finished")
    assert kept() == before
    assert {"gate", "PicturesScreen", "GameScreen"} <= set(seen)
    assert set(seen) <= {"gate", "PicturesScreen", "GameScreen", "ChildPracticeScreen"}
    assert not {Phase.QUARREL, Phase.ASKING_TO_STOP, Phase.ASKING_TO_LEAVE} & set(host.phases)
    if actions > 500:
        assert {Phase.QUESTION, Phase.OVER} <= set(host.phases)
