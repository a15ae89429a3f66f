"""Plays the real app as people do: keys and clicks, sent to its native window."""

from dataclasses import replace
from string import ascii_lowercase, ascii_uppercase

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QLabel, QWidget

from halli_qt.avatars import AVATARS
from halli_qt.flow.input.keys import spare_keys
from halli_qt.flow.input.process import InputProcess
from halli_qt.flow.machine import Machine
from halli_qt.flow.people import Person, Place, Seat
from halli_qt.flow.phases import Phase
from halli_qt.flow.programmes.last_game import LastGame
from halli_qt.flow.programmes.quick_game import GamePlan, QuickGame
from halli_qt.rules.modes.table import TABLE
from halli_qt.rules.referee import judge
from halli_qt.rules.setup import MODES
from halli_qt.storage.record import FlipMode, Pacing
from halli_qt.storage.record_reader import read_record
from halli_qt.storage.settings import Choices

SPARE_KEYS = "slncei"
BY_HOST = Pacing(2000, FlipMode.HOST)


def begin(session, setup, pacing, names=ascii_uppercase + ascii_lowercase):
    """Plays this very position, with those who are seated and others on the spare keys."""
    lineup, programme = session.lineup, session.programme
    plan = programme.plan if isinstance(programme, QuickGame) else GamePlan(setup.game)
    choices = Choices(pacing, replace(setup.options, handicap_ms=()))
    plan = replace(plan, game=setup.game, mode=MODES[setup.mode.name], choices=choices)
    programme = QuickGame(session, plan)
    programme.seat(lineup.seats)
    while len(lineup.seats) < setup.players:
        place = Place(spare_key=next(iter(spare_keys()[len(lineup.seats) :]), None))
        person = Person("", AVATARS[len(lineup.seats)], place=place)
        lineup.seats.append(Seat(person, place))
        session.room.arrive(person)
    programme.play(session.new_record(setup, pacing, names))


class Driver:
    """What tests with and without a window ask of a session in the same way."""

    @property
    def quick_game(self):
        assert isinstance(self.session.programme, QuickGame)
        return self.session.programme

    def gather(self, game, **plan):
        """Opens a quick game's joining, as a click on the first screen does."""
        QuickGame(self.session, GamePlan(game, **plan)).go_on()
        return self.quick_game

    def start_at_once(self, game, names=(), bots=(), seed=None, **plan):
        programme = QuickGame(self.session, GamePlan(game, **{"mode": TABLE, "seed": seed} | plan))
        programme.start_at_once(names, bots)

    def carry_on(self):
        QuickGame.carry_on(self.session, LastGame.recall(self.session))

    @property
    def joining(self):
        return self.session.findChild(Machine).activity


class Host(Driver):
    def __init__(self, app, qtbot):
        self.app, self.qtbot = app, qtbot
        self.session, self.window, self.navigator = app.session, app.window, app.navigator
        self.context = app.navigator.context
        self.phases = []
        self.session.entering.connect(self.phases.append)

    @property
    def screen(self):
        return self.window.current

    @property
    def process(self):
        return self.session.findChild(InputProcess)

    @property
    def game(self):
        return self.session.game

    @property
    def match(self):
        return self.game.match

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
        self.until(lambda: self.session.phase in phases, seconds)

    def start(self, setup, pacing=BY_HOST):
        """Seats players on the spare keys, or on what they joined with, at a set position."""
        begin(self.session, setup, pacing)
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

    def recorded(self):
        self.app.folder.save(30)
        return read_record(self.match.path)

    def replayed(self):
        record = self.recorded()
        return judge(record.header.setup, record.events)

    def assert_screen_shows(self, table):
        piles = self.scene.piles
        if board := self.scene.scoreboard:
            assert [tile.text for tile in board.tiles] == [str(n) for n in table.scores]
            assert tuple(pile.face for pile in piles.values()) == table.visible
            return
        sizes = [*map(len, table.draw), *map(len, table.face_up), len(table.under_bell)]
        assert [pile.size for pile in piles.values()] == sizes
        faces = [pile.face for pile in piles.values()][len(table.draw) : -1]
        assert tuple(faces) == table.visible

    @staticmethod
    def _named(area, name, kind):
        return [one for one in area.findChildren(kind) if one.accessibleName() == name]
