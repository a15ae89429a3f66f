"""Plays the real app as people do: keys and clicks, sent to its native window."""

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QLabel, QWidget

from halli_qt.flow.machine import Phase
from halli_qt.rules.referee import judge
from halli_qt.storage.record import FlipMode, Pacing
from halli_qt.storage.record_reader import read_record
from halli_qt.ui import playing
from halli_qt.ui.keys import spare_key

SPARE_KEYS = "slncei"
BY_HOST = Pacing(2000, FlipMode.HOST)


class Host:
    def __init__(self, app, qtbot):
        self.app, self.qtbot = app, qtbot
        self.room, self.window, self.navigator = app.room, app.window, app.navigator
        self.context = app.navigator.context
        self.phases = []
        self.room.machine.entering.connect(self.phases.append)

    @property
    def screen(self):
        return self.window.current

    @property
    def director(self):
        return self.room.director

    @property
    def match(self):
        return self.director.match

    @property
    def table(self):
        return self.match.shown_table

    @property
    def scene(self):
        return self.screen.view.table_scene

    def key(self, key, modifier=Qt.KeyboardModifier.NoModifier):
        key = Qt.Key(ord(key.upper())) if isinstance(key, str) else key
        QTest.keyClick(self.window.windowHandle(), key, modifier)

    def find(self, name, kind=QWidget):
        area = self.screen.cover or self.screen
        self.until(lambda: any(w.isVisible() for w in self._named(area, name, kind)))
        return next(w for w in self._named(area, name, kind) if w.isVisible())

    def click(self, name):
        QTest.mouseClick(self.find(name, QAbstractButton), Qt.MouseButton.LeftButton)

    def texts(self):
        return [one.text() for one in self.window.findChildren(QLabel) if one.isVisible()]

    def until(self, condition, seconds=30):
        self.qtbot.waitUntil(lambda: bool(condition()), timeout=seconds * 1000)

    def until_phase(self, *phases, seconds=30):
        self.until(lambda: self.room.phase in phases, seconds)

    def start(self, setup, pacing=BY_HOST):
        """Seats players on the spare keys, or on what they joined with, at a set position."""
        lineup = self.room.lineup
        lineup.reseat(playing.seating(setup.game, pacing, lineup.seating.one_bell))
        for seat in range(len(lineup.seats), len(setup.piles)):
            lineup.add_player("", spare_key(seat))
        self.navigator.play(self.room.new_record(setup, pacing, "ABCDEF"))
        self.until_phase(Phase.WATCHING)

    def flip(self, key=Qt.Key.Key_Return):
        """Turns a card, and waits until a ring would no longer be early."""
        self.until_phase(Phase.WATCHING)
        before = self.table
        self.key(key)
        self.until(lambda: self.table != before)
        self.let_pass(self.match.header.setup.options.floor_ms + 20)

    def let_pass(self, game_ms):
        end = self.match.clock.now() + game_ms
        self.until(lambda: self.match.clock.now() > end or not self.match.clock.running)

    def ring(self, seat):
        """Presses the seat's spare key, and returns the verdict."""
        before = len(self.match.referee.rings)
        self.key(SPARE_KEYS[seat])
        self.until(lambda: len(self.match.referee.rings) > before and not self.match.unshown)
        return self.match.referee.rings[-1].verdict

    def replayed(self):
        record = read_record(self.match.path)
        return judge(record.header.setup, record.events)

    def assert_screen_shows(self, table):
        piles = self.scene.piles
        sizes = [*map(len, table.draw), *map(len, table.face_up), len(table.under_bell)]
        assert [pile.size for pile in piles.values()] == sizes
        faces = [pile.face for pile in piles.values()][len(table.draw) : -1]
        assert tuple(faces) == table.visible

    @staticmethod
    def _named(area, name, kind):
        return [one for one in area.findChildren(kind) if one.accessibleName() == name]
