from time import perf_counter_ns

import pytest
from PySide6.QtCore import QCoreApplication, QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtTest import QTest

from halli_qt.bells.messages import Kind, Press
from halli_qt.flow.phases import Phase
from halli_qt.rules.games import CLASSIC, EXTREME
from halli_qt.storage.record import FlipMode, Pacing
from tests.support.records import position

PIG = position(EXTREME, "pig plum2 plum3", "lemon1 lemon2 lemon3")
CONTROL = Qt.KeyboardModifier.ControlModifier


@pytest.mark.slow
def test_the_undo_key_opens_the_quarrel_and_a_void_gives_the_cards_back(launch):
    host = launch()
    host.start(PIG)
    host.flip()
    assert host.ring(1) == "won"
    host.key("z", CONTROL)
    host.click("Void it")
    host.until_phase(Phase.WATCHING)
    assert [len(pile) for pile in host.table.draw] == [3, 3]
    host.assert_screen_shows(host.table)


@pytest.mark.slow
def test_the_last_round_is_announced_and_its_end_can_be_voided(launch):
    host = launch()
    host.start(position(EXTREME, "plum1", "lemon1 lemon2", "banana1 banana2"))
    host.flip()
    host.until(lambda: Phase.LAST_ROUND in host.phases)
    assert host.ring(1) == "wrong"
    host.until_phase(Phase.OVER)
    host.until(lambda: "C wins!" in host.texts())
    host.key("z", CONTROL)
    host.click("Void it")
    host.until_phase(Phase.WATCHING)
    host.assert_screen_shows(host.replayed().table)
    assert not host.table.over


@pytest.mark.slow
def test_a_marked_winner_leaves_the_other_piles_dimmed(launch):
    host = launch()
    host.start(position(EXTREME, "plum1 plum2 plum3", "pig lemon2"))
    host.flip()
    assert host.ring(0) == "wrong"
    host.flip()
    assert host.ring(0) == "won"
    host.until_phase(Phase.WATCHING)
    host.let_pass(200)
    assert [pile.opacity() < 1 for pile in host.scene.piles.values() if pile.face] == [True]


@pytest.mark.slow
def test_the_time_limit_is_shown_and_a_last_round_that_nobody_wins_ends_on_the_dot(launch):
    host = launch()
    host.start(PIG, Pacing(2000, FlipMode.HOST, 3000))
    assert host.screen.bar.time.text() in ("0:03", "0:02", "0:01")
    host.until_phase(Phase.OVER)
    assert host.replayed().outcomes[-1].t == 4500
    host.until(lambda: any(text.endswith("B share the win!") for text in host.texts()))


def test_the_host_can_end_a_game_from_the_pause(launch):
    host = launch()
    host.start(PIG)
    host.key(Qt.Key.Key_Escape)
    host.click("End the game and count")
    host.click("Yes, end it")
    host.until_phase(Phase.OVER)
    assert host.replayed().stopped


def test_a_held_key_rings_once(launch):
    host = launch()
    host.start(PIG)
    host.key("s")
    repeat = QKeyEvent(
        QEvent.Type.KeyPress, Qt.Key.Key_S, Qt.KeyboardModifier.NoModifier, "s", True
    )
    QCoreApplication.sendEvent(host.window.windowHandle(), repeat)
    assert len(host.match.record.events) == 1


def test_a_click_on_a_seat_rings_for_it(launch):
    host = launch()
    host.start(PIG)
    host.flip()
    spot = host.scene.spots.seats[1].face.center().toPoint()
    QTest.mouseClick(host.screen.view.viewport(), Qt.MouseButton.LeftButton, pos=spot)
    host.until(lambda: host.match.shown_decision)
    assert host.match.shown_decision.seat == 1


def test_two_fingers_at_once_are_a_dead_heat(launch):
    host = launch()
    host.start(PIG)
    host.flip()
    viewport = host.screen.view.viewport()
    touch = QTest.touchEvent(viewport, QTest.createTouchDevice(), False)
    for finger, seat in enumerate(host.scene.spots.seats):
        touch.press(finger, seat.face.center().toPoint(), viewport)
    touch.commit()
    host.until(lambda: host.match.shown_decision)
    assert host.match.shown_decision.dead_heat.seats == (0, 1)


def test_a_record_that_cannot_be_saved_does_not_stop_play(launch, home):
    home.touch()
    host = launch()
    host.start(position(CLASSIC, "plum5 plum1", "lemon1 lemon2"))
    host.flip()
    assert host.ring(0) == "won"
    assert "cannot be saved" in host.window.notice.text()


def test_a_key_that_is_still_queued_beats_a_later_buzzer(scripted):
    host, _ = scripted
    host.click("Extreme")
    host.session.press(Press(perf_counter_ns(), Kind.HID, "set", "button1"))
    host.start(PIG)
    host.flip()

    def key_event(kind, age_ms):
        event = QKeyEvent(kind, Qt.Key.Key_L, Qt.KeyboardModifier.NoModifier)
        event.setTimestamp(perf_counter_ns() // 1_000_000 - age_ms)
        return event

    window = host.window.windowHandle()
    QCoreApplication.sendEvent(window, key_event(QEvent.Type.KeyRelease, 0))
    host.let_pass(400)
    host.session.press(Press(perf_counter_ns(), Kind.HID, "set", "button1"))
    QCoreApplication.postEvent(window, key_event(QEvent.Type.KeyPress, 50))
    host.until(lambda: host.match.shown_decision)
    assert host.match.shown_decision.seat == 1


@pytest.mark.slow
def test_one_key_freezes_the_table_on_the_last_ring_and_the_host_gives_it_away(launch):
    host = launch()
    host.start(PIG)
    host.flip()
    before = host.table
    assert host.ring(0) == "won"
    host.flip()
    host.key(Qt.Key.Key_Backspace)
    assert host.screen.cover.view.table_scene.table == before
    host.click("Give it to B")
    host.until_phase(Phase.WATCHING)
    assert len(host.table.draw[1]) == 4
    host.assert_screen_shows(host.replayed().table)
    host.key(Qt.Key.Key_Escape)
    host.click("Look at the last ring")
    host.key(Qt.Key.Key_Escape)
    host.until_phase(Phase.WATCHING)
    assert len(host.table.draw[1]) == 4
