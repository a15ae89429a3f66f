import os
import signal
import sys
import time

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QPushButton

from halli_qt.flow.phases import Phase
from halli_qt.rules.games import EXTREME
from halli_qt.storage.record_reader import read_record
from tests.support.records import position

PIG = position(EXTREME, "pig plum2 plum3", "lemon1 lemon2 lemon3")


def causes(host):
    return [one.cause for one in read_record(host.match.path).suspensions]


@pytest.mark.slow
def test_a_pause_stops_time_covers_the_cards_and_ends_with_a_countdown(launch):
    host = launch()
    host.start(PIG)
    host.flip()
    host.key(Qt.Key.Key_Escape)
    paused_at = host.match.clock.now()
    host.key("s")
    host.qtbot.wait(100)
    assert (host.session.phase, host.match.clock.now()) == (Phase.PAUSED, paused_at)
    assert all(pile.face is None for pile in host.scene.piles.values())

    host.click("Carry on")
    host.key("s")
    assert (host.session.phase, host.match.clock.now()) == (Phase.COUNTDOWN, paused_at)
    host.until_phase(Phase.WATCHING)
    host.assert_screen_shows(host.table)
    assert host.ring(1) == "won"
    assert causes(host) == ["host"]


@pytest.mark.slow
def test_a_hidden_table_pauses(launch):
    host = launch()
    host.start(PIG)
    host.window.hide()
    host.until_phase(Phase.PAUSED)
    host.window.show()
    host.until_phase(Phase.WATCHING)
    assert causes(host) == ["hidden"]


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")
@pytest.mark.parametrize("blow", ["SIGKILL", "SIGSTOP"])
@pytest.mark.slow
def test_a_dead_or_silent_input_process_pauses_the_game_and_is_replaced(launch, blow):
    host = launch()
    host.start(PIG)
    host.flip()
    first = host.process.pid
    os.kill(first, getattr(signal, blow))
    host.until(lambda: Phase.COUNTDOWN in host.phases and host.session.phase is Phase.WATCHING)
    assert host.process.pid not in (0, first)
    assert causes(host) == ["bells"]
    assert host.ring(0) == "won"


@pytest.mark.parametrize("command", [["no-such-program"], [sys.executable, "-c", "1/0"]])
@pytest.mark.slow
def test_keys_still_play_when_the_input_process_cannot_run(launch, command):
    host = launch(input_command=command)
    host.start(PIG)
    host.flip()
    assert host.ring(1) == "won"
    assert "Keys still work" in host.window.notice.text()


def test_losing_the_keyboard_pauses_a_game_played_with_keys(launch, qapp):
    host = launch()
    host.start(PIG)
    qapp.applicationStateChanged.emit(Qt.ApplicationState.ApplicationInactive)
    assert host.session.phase is Phase.PAUSED
    qapp.applicationStateChanged.emit(Qt.ApplicationState.ApplicationActive)
    assert host.session.phase is Phase.COUNTDOWN


def test_sleep_pauses_the_game(launch, monkeypatch):
    host = launch()
    host.start(PIG)
    monkeypatch.setattr("halli_qt.flow.clock.time_ns", lambda: time.time_ns() + 3600 * 10**9)
    host.until(lambda: "The computer was asleep." in host.texts())
    assert causes(host) == ["sleep"]


@pytest.mark.slow
def test_a_game_cut_short_is_offered_and_carries_on_where_it_stood(launch):
    host = launch()
    host.start(PIG)
    host.flip()
    table, path = host.table, host.match.path
    host = launch()
    path.write_bytes(path.read_bytes() + b'{"t": 99')
    host.navigator.home()
    host.click("Carry on the game")
    assert (host.session.phase, host.table) == (Phase.PAUSED, table)
    host.click("Carry on")
    host.until_phase(Phase.WATCHING)
    host.let_pass(100)
    assert host.ring(1) == "won"
    assert (host.match.path, host.replayed().table) == (path, host.table)

    host.key(Qt.Key.Key_Escape)
    host.click("Leave")
    host.click("Leave for good")
    assert not any("Carry on" in one.text() for one in host.screen.findChildren(QPushButton))
