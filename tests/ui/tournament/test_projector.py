"""Qt reads its screens at start-up, so these run again in a process that has two."""

import json
import os
import subprocess
import sys

import pytest
from PySide6.QtCore import Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QCheckBox, QLineEdit, QPushButton

from halli_qt.classroom.practice import WholeClass
from halli_qt.flow.phases import Phase
from halli_qt.rules.activities import ACTIVITIES
from halli_qt.ui.common.console import Console
from halli_qt.ui.learn import open_practice, open_tutorial
from halli_qt.ui.tournament.standings import StandingsBoard
from tests.support import tournaments as cup

SCREENS = [
    {"name": "laptop", "x": 0, "y": 0, "width": 1366, "height": 768},
    {"name": "wall", "x": 1366, "y": 0, "width": 1024, "height": 768},
]
HAS_TWO = "configfile" in os.environ["QT_QPA_PLATFORM"]


def console():
    shown = [w for w in QApplication.topLevelWidgets() if isinstance(w, Console) and w.isVisible()]
    return shown[0] if shown else None


def buttons(window):
    return {
        one.accessibleName(): one for one in window.findChildren(QPushButton) if one.isVisible()
    }


def click(host, name):
    host.until(lambda: name in buttons(console()))
    QTest.mouseClick(buttons(console())[name], Qt.MouseButton.LeftButton)


def until_on(host, table, controls):
    host.until(lambda: host.window.screen().name() == table)
    host.until(lambda: (console() and console().screen().name()) == controls)


if not HAS_TWO:

    @pytest.mark.slow
    def test_with_two_screens(tmp_path):
        (tmp_path / "screens.json").write_text(json.dumps({"screens": SCREENS}))
        result = subprocess.run(
            [sys.executable, "-m", "pytest", "-q", "-p", "no:cacheprovider", __file__],
            env=os.environ | {"QT_QPA_PLATFORM": "offscreen:configfile=screens.json"},
            cwd=tmp_path,
            capture_output=True,
            text=True,
        )
        assert result.returncode == 0, result.stdout + result.stderr
        assert "9 passed" in result.stdout

else:

    @pytest.fixture
    def host(launch):
        host = launch(speed=10)
        cup.set_up(host, 8)
        cup.start(host)
        until_on(host, "wall", "laptop")
        return host

    def test_the_host_runs_a_heat_from_the_laptop(host):
        assert host.window.isFullScreen()
        assert not buttons(host.window)
        for key in cup.KEYS:
            QTest.keyClick(console().windowHandle(), key)
        host.until(lambda: host.game)
        assert not buttons(host.window)
        host.until_phase(Phase.WATCHING)
        QTest.keyClick(console().windowHandle(), cup.KEYS[2])
        host.until(lambda: [ring.seat for ring in host.match.referee.rings] == [2])
        click(host, "Leave")
        assert host.session.phase is Phase.ASKING_TO_LEAVE
        click(host, "No, go back")
        click(host, "Carry on")
        click(host, "Pause")
        assert host.session.phase is Phase.PAUSED
        click(host, "End the game and count")
        click(host, "Yes, end it")
        click(host, "Next heat")
        assert len(console().findChild(StandingsBoard).list.rows) == 4
        click(host, "Stop here")
        click(host, "Keep it for later")
        until_on(host, "laptop", None)
        assert not host.window.isFullScreen()

    def test_the_host_runs_a_relay_from_the_laptop(launch):
        host = launch(speed=10)
        cup.set_up(host, 8, ages=[6] * 8)
        cup.start(host)
        until_on(host, "wall", "laptop")
        first = cup.called(host)
        cup.say_ready(host)
        click(host, f"{first[1]} has left")
        assert first[1] not in cup.called(host)
        cup.say_ready(host)
        console().findChildren(QCheckBox)[-1].setChecked(True)
        assert host.game.muted == {3}
        cup.win_a_round(host, 0)
        cup.until_called(host)
        assert not buttons(host.window)
        click(host, "Look at the last ring")
        assert host.session.phase is Phase.QUARREL
        assert host.match.header.players[0].name == first[0]
        click(host, "Void it")
        click(host, "Carry on")
        host.until_phase(Phase.WATCHING)

    def test_the_screens_can_be_swapped_or_left_unused(host):
        click(host, "Swap the screens")
        until_on(host, "laptop", "wall")
        console().close()
        until_on(host, "laptop", None)
        host.click("Two screens")
        until_on(host, "laptop", "wall")
        host.window.close()
        assert console() is None
        assert not host.context.settings.preferences.full_screen

    def test_the_screens_can_be_swapped_where_leaving_full_screen_takes_time(host, monkeypatch):
        """As in qcocoawindow.mm: meanwhile moves are ignored, and so is a wish for full screen."""
        window, leaving = host.window, QTimer(singleShot=True, interval=300)
        set_state = window.setWindowState
        leaving.timeout.connect(lambda: set_state(Qt.WindowState.WindowNoState))

        def ask_for_state(state):
            if not window.isFullScreen():
                set_state(state)
            elif state != Qt.WindowState.WindowFullScreen:
                leaving.start()

        def unless_full_screen(move):
            return lambda where: window.isFullScreen() or move(where)

        monkeypatch.setattr(window, "setWindowState", ask_for_state)
        for name in ("setScreen", "setGeometry"):
            monkeypatch.setattr(window, name, unless_full_screen(getattr(window, name)))
        for table, controls in (("laptop", "wall"), ("wall", "laptop")):
            click(host, "Swap the screens")
            until_on(host, table, controls)
            host.until(window.isFullScreen)

    def test_losing_the_projector_pauses_and_brings_the_table_back(host):
        click(host, "Start")
        QApplication.instance().screenRemoved.emit(host.window.screen())
        until_on(host, "laptop", None)
        assert host.session.phase is Phase.PAUSED
        host.click("Carry on")
        assert "Pause" in buttons(host.window)

    def test_no_heat_starts_behind_the_question_whether_to_stop(host):
        for key in cup.KEYS:
            QTest.keyClick(console().windowHandle(), key)
        buttons(console())["Stop here"].click()
        host.qtbot.wait(400)
        assert host.game is None
        assert "One moment…" in host.texts()
        click(host, "Play on")
        host.until(lambda: host.game)

    def test_keys_are_letters_only_while_a_name_is_asked_for_and_then_the_game_waits(host):
        assert console().findChild(QLineEdit) is None
        cup.say_ready(host)
        host.until_phase(Phase.WATCHING)
        console().activateWindow()
        host.until(console().isActiveWindow)
        click(host, "Add a player…")
        assert host.session.phase is Phase.PAUSED
        for key in "ewq":
            QTest.keyClick(console().windowHandle(), key)
        QTest.keyClick(console().windowHandle(), Qt.Key.Key_Return)
        host.until_phase(Phase.WATCHING)
        assert host.match.referee.rings == []
        assert "ewq" in [one.name for one in host.session.programme.contest.pupils.values()]

    def test_the_host_runs_a_tutorial_from_the_laptop(launch):
        host = launch(speed=0.001)
        open_tutorial(host.context, ACTIVITIES["junior"], host.context.home)
        until_on(host, "wall", "laptop")
        assert not buttons(host.window)
        click(host, "Next (Enter)")
        QTest.keyClick(console().windowHandle(), Qt.Key.Key_Space)
        assert host.session.phase is Phase.BELL_TRIED
        click(host, "Pause")
        assert "Paused" in host.texts()
        click(host, "One step back")
        assert host.screen.progress.value() == 0
        while host.session.phase is not Phase.TUTORIAL_OVER:
            QTest.keyClick(console().windowHandle(), Qt.Key.Key_PageDown)
        assert not buttons(host.window)
        same = console()
        click(host, "Again")
        assert console() is same
        while host.session.phase is not Phase.TUTORIAL_OVER:
            click(host, "Next (Enter)")
        click(host, "Practise")
        until_on(host, "wall", "laptop")
        assert host.session.is_in(Phase.PRACTICE)
        click(host, "Leave")
        until_on(host, "laptop", None)

    def test_practice_waits_for_a_lost_projector_and_goes_on_with_one_screen(launch):
        host = launch(speed=10)
        open_practice(host.context, ACTIVITIES["junior"], host.context.home, (), WholeClass())
        until_on(host, "wall", "laptop")
        click(host, "Show the answer (Enter)")
        click(host, "Bring it back")
        QApplication.instance().screenRemoved.emit(host.window.screen())
        until_on(host, "laptop", None)
        host.click("Carry on")
        host.click("Show the answer (Enter)")
        host.click("Two screens")
        click(host, "We knew it (Enter)")
        assert [one.right for one in host.screen.board.shown.answers] == [False, True]
