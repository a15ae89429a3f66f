from time import perf_counter_ns

import pytest
from PySide6.QtCore import QCoreApplication, QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtTest import QTest

from halli_qt.bells.hid.buzzers import Buzz
from halli_qt.flow.phases import Phase
from halli_qt.rules.games import EXTREME, JUNIOR
from halli_qt.storage.record import FlipMode, Pacing
from halli_qt.storage.record_reader import read_record
from halli_qt.ui import party
from halli_qt.ui.play.join_seats import EmptySeat
from tests.support import tournaments as cup
from tests.support.records import position

PIG = position(EXTREME, "plum1 plum2 plum3", "pig lemon2 lemon3")


def buzz(bit):
    (button,) = Buzz().held(bytes(2) + (1 << bit).to_bytes(3, "little"))
    return button.press(perf_counter_ns(), "set")


def players_flip(host):
    host.click("Extreme")
    host.click("Options")
    host.find("Cards turn").setCurrentIndex(1)
    host.click("Done")


def test_names_bots_and_bells_reach_the_record(launch):
    host = launch()
    host.click("Junior")
    host.key("q")
    host.key("q")
    host.find("Name of player 1").setFocus()
    QTest.keyClicks(host.find("Name of player 1"), "<b>Ana")
    host.key("x")
    host.key(Qt.Key.Key_Return)
    host.click("Add a robot")
    host.find("Level of robot 2").setCurrentIndex(4)
    assert host.session.is_in(Phase.JOINING)
    host.click("Start")
    header = read_record(host.match.path).header
    assert [(p.name, p.bell, p.bot) for p in header.players] == [
        ("<b>Anax", "key", None),
        ("Robot 2", None, "expert"),
    ]
    assert header.pacing == Pacing(3000, FlipMode.AUTO, 15 * 60_000)


def test_a_key_is_known_by_its_place_whatever_its_cap_says(launch):
    host = launch()
    host.click("Junior")
    for cap, place in ((Qt.Key.Key_Q, 24), (Qt.Key.Key_A, 24), (Qt.Key.Key_Q, 38)):
        event = QKeyEvent(
            QEvent.Type.KeyPress, cap, Qt.KeyboardModifier.NoModifier, place, place, 0
        )
        QCoreApplication.sendEvent(host.window.windowHandle(), event)
    places = [seat.bell.controls[0].name for seat in host.session.lineup.seats]
    assert places == ["position-24", "position-38"]


def test_seats_fill_up_and_can_be_freed(launch):
    host = launch(speed=0.1)
    host.click("Junior")
    QTest.mouseClick(host.screen.findChild(EmptySeat), Qt.MouseButton.LeftButton)
    for key in "abc":
        host.key(key)
    assert len(host.session.lineup.seats) == JUNIOR.most_players
    host.click("Remove player 2")
    assert [seat.bell.label for seat in host.session.lineup.seats] == ["", "B", "C"]


@pytest.mark.slow
def test_players_flip_with_a_second_key_in_their_own_turn(launch):
    host = launch()
    players_flip(host)
    for key in "qwpo":
        host.key(key)
    host.start(PIG, Pacing(2000, FlipMode.PLAYERS))
    host.key("o")
    assert host.session.phase is Phase.WATCHING
    host.flip("w")
    host.flip("o")
    host.key("q")
    host.until(lambda: host.match.shown_decision)
    assert host.match.shown_decision.seat == 0


def test_a_handsets_small_buttons_flip_and_its_red_one_rings(scripted):
    host, bells = scripted
    players_flip(host)
    bells.send(buzz(3), buzz(0), buzz(5))
    host.until(lambda: len(host.session.lineup.seats) == 2)
    host.start(PIG, Pacing(2000, FlipMode.PLAYERS))
    bells.send(buzz(3))
    host.until(lambda: host.table.face_up[0])
    host.let_pass(150)
    bells.send(buzz(0))
    host.until(lambda: host.table.marked == {0})


def test_a_free_buzzer_goes_to_a_player_who_started_without_joining(scripted):
    host, bells = scripted
    host.start(PIG)
    bells.send(buzz(10))
    host.until(lambda: host.scene.looks[0].bell_label == "Buzzer 3")
    assert host.match.record.events == []


def test_options_are_kept_for_the_next_start(launch):
    players_flip(launch())
    assert launch().app.settings.choices(EXTREME).pacing.flip_mode is FlipMode.PLAYERS


def test_typing_a_name_goes_on_while_a_guest_joins(launch):
    host = launch(speed=0.1)
    host.click("Junior")
    host.key("q")
    host.find("Name of player 1").setFocus()
    for letter in "camille":
        host.key(letter)
        if letter in "am":
            host.session.press(buzz(5 * "am".index(letter)))
    assert [one.name for one in host.session.lineup.people] == ["camille", "", ""]


def test_the_panel_of_one_of_a_crowd_takes_typing_at_once(launch):
    host = launch()
    host.click("Junior")
    host.click("All together")
    host.key("q")
    host.click("Fox")
    host.key("z")
    host.session.press(buzz(0))
    host.key("o")
    host.key(Qt.Key.Key_Return)
    host.until(lambda: host.screen.cover is None)
    assert [one.name for one in host.session.lineup.people] == ["zo"]


@pytest.mark.parametrize("where", ["quick game", "a class's bells"])
@pytest.mark.slow(sample_every=2)
def test_a_palm_on_the_keyboard_takes_no_seat(launch, monkeypatch, where):
    monkeypatch.setattr("halli_qt.ui.common.keys._PALM_NS", 10**11)  # however slow this computer is
    host = launch(speed=0.1)
    if where == "quick game":
        host.click("Junior")
    else:
        cup.set_up(host, 8)
        host.click("Start")
    host.key("p")
    for act in (QTest.keyPress, QTest.keyRelease):
        for letter in "asdfzx":
            act(host.window.windowHandle(), Qt.Key(ord(letter.upper())))
    host.key("q")
    assert [seat.bell.label for seat in host.session.lineup.seats] == ["P", "Q"]


def test_a_tournament_takes_over_buzzers_but_asks_again_for_keys(launch):
    host = launch(speed=0.1)
    host.click("Junior")
    for key in "qwer":
        host.key(key)
    cup.set_up(host, 8)
    host.click("Start")
    assert (host.session.is_in(Phase.JOINING), host.session.lineup.seats) == (True, [])


def test_a_double_click_on_a_cross_frees_one_seat(launch):
    host = launch(speed=0.1)
    host.click("Junior")
    for key in "abc":
        host.key(key)
    cross = host.find("Remove player 1")
    spot = cross.mapTo(host.window, cross.rect().center())
    QTest.mouseDClick(host.window.windowHandle(), Qt.MouseButton.LeftButton, pos=spot, delay=30)
    assert [seat.bell.label for seat in host.session.lineup.seats] == ["B", "C"]


def test_a_child_of_a_class_is_picked_for_a_seat(launch):
    host = launch()
    store = host.session.open_classes()
    (lea,) = store.add_pupils(store.add_group("MS").id, [("Léa", "owl", 5)])
    host.click("Junior")
    host.key("q")
    host.click("Choose player 1")
    host.click("Léa")
    host.key("p")
    host.click("Start")
    assert host.match.header.players[0].ids == (lea.id,)


def test_the_lobby_calls_points_points(launch):
    host = launch()
    party.open_lobby(host.context)
    for key in "qwe":
        host.key(key)
    room = host.session.room
    room.note_result("a game", {one.id: place for place, one in enumerate(room.here, 1)})
    assert [one.face.note for one in host.screen.crowd.buttons.values()] == ["2 pts", "1 pt", ""]
