"""A teacher's two sittings at the real window. Each runs as a process, so that it can be killed."""

import json
import sys
import time
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QFileDialog

from halli_qt.app import App, start_qt
from halli_qt.flow.phases import Phase
from halli_qt.ui.shell import language
from halli_qt.ui.tournament.podium import PodiumScreen
from tests.support import tournaments as cup
from tests.support.playing import Host

SPEED = 100
FOURTH_HEAT_SPEED = 15  # slow enough that it cannot be over before it is interrupted


class Waiter:
    """The one part of pytest-qt's bot that `Host` uses."""

    def waitUntil(self, condition, timeout):
        deadline = time.monotonic() + timeout / 1000
        while not condition():
            assert time.monotonic() < deadline
            QTest.qWait(2)


def tell(**facts):
    print(json.dumps(facts), flush=True)


def where_it_stands(host):
    return {"record": host.match.path.name, "table": repr(host.table)}


def play_out(host):
    """Until the rules or the time limit end the heat."""
    while host.session.phase is not Phase.OVER:
        seats = host.table.still_in
        cup.win_a_round(host, seats[len(host.match.referee.rings) % len(seats)])
    host.key(Qt.Key.Key_Return)


def before_the_crash(host, folder):
    QFileDialog.getOpenFileName = lambda *_: (str(folder / "classe.csv"), "")
    host.click("Class")
    host.click("Open a file…")
    host.until(lambda: not host.screen.is_reading)
    host.click("Save")
    host.click("Whole class")
    host.find("Minutes").setValue(45)
    host.click("More")
    cup.choose(host, "Tournament", "Everyone in turn")
    host.click("Done")
    cup.start(host)
    for _ in range(3):
        cup.say_ready(host)
        play_out(host)
    host.session.clock.speed = FOURTH_HEAT_SPEED
    cup.say_ready(host)
    cup.win_a_round(host, 0)
    host.until(lambda: host.session.phase is Phase.WATCHING and not host.match.unshown)
    host.app.folder.save()
    tell(**where_it_stands(host))
    sys.stdin.read()  # frozen in mid-game until it is killed


def after_the_crash(host, folder):
    host.click("Carry on with the class")
    host.until_phase(Phase.PAUSED)
    resumed = where_it_stands(host)
    host.click("Carry on")
    play_out(host)
    while not isinstance(host.screen, PodiumScreen):
        cup.say_ready(host)
        play_out(host)
    winners = [one.name for one in cup.podium(host) if one.place == 1]
    for name in ("Done", "Class", "classe", "Progress"):
        host.click(name)
    for name, file in (("Save as PDF…", "report.pdf"), ("Save for Excel…", "report.csv")):
        QFileDialog.getSaveFileName = lambda *_, file=file: (str(folder / file), "")
        host.until(host.find(name).isEnabled)
        host.click(name)
    tell(resumed=resumed, winners=winners)


def main(sitting, folder):
    language.system_language = lambda: "en"
    _qt = start_qt(None)
    app = App(SPEED)
    app.window.resize(1024, 768)
    app.navigator.home()
    app.window.show()
    assert QTest.qWaitForWindowExposed(app.window)
    {"before": before_the_crash, "after": after_the_crash}[sitting](Host(app, Waiter()), folder)
    app.close()


if __name__ == "__main__":
    main(sys.argv[1], Path(sys.argv[2]))
