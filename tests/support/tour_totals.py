"""The tour's walk through classic with another total."""

from PySide6.QtCore import Qt

from halli_qt.rules.games import CLASSIC
from halli_qt.rules.setup import deal

ESC = Qt.Key.Key_Escape


def seven_game(host):
    host.click("Classic")
    host.click("Options")
    host.find("What to work on").setCurrentText("Make 7")
    yield "seven-options"
    host.key(ESC)
    host.join("Alice", "Amir", "Chloé", "Emma")
    options = host.context.settings.choices(CLASSIC).options
    host.start(deal(CLASSIC, 4, 3, options))
    while not CLASSIC.read(host.table.visible, options).calls:
        host.flip()
    yield "seven-reminder"
    host.race(2, 0)
    yield "seven-table"
    host.navigator.home()
    host.click("How to play")
    host.click("Classic")
    yield "seven-rules"
    host.click("Practise")
    yield "seven-practice"
