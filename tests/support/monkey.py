"""A roomful of children at the real window, from one seed."""

import time
from collections import Counter
from dataclasses import replace
from functools import partial
from itertools import cycle
from random import Random

import pytest
from PySide6.QtCore import QCoreApplication, QEvent, QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QComboBox
from pytestqt.exceptions import TimeoutError as QtTimeout

from halli_qt.avatars import AVATARS
from halli_qt.bells.messages import Devices, Kind, OpenPhones, Phone, Phones, Press
from halli_qt.classroom.set_up import SetUp
from halli_qt.flow.phases import Phase
from halli_qt.flow.programmes.party_knock_out import PartyKnockOut
from halli_qt.flow.programmes.quick_game import GamePlan, QuickGame
from halli_qt.flow.programmes.show import Show
from halli_qt.flow.programmes.tournament import TournamentRunner
from halli_qt.flow.programmes.tournament_plan import TournamentPlan
from halli_qt.rules.activities import ACTIVITIES
from halli_qt.rules.games import GAMES
from halli_qt.rules.modes.table import TABLE
from halli_qt.rules.modes.together import ALL_TOGETHER
from halli_qt.storage.record import FlipMode
from halli_qt.storage.settings import Choices
from halli_qt.storage.tournament import Format
from halli_qt.ui import party
from halli_qt.ui.board.game_screen import GameScreen
from halli_qt.ui.classes import open_classes
from halli_qt.ui.learn import open_practice, open_tutorial
from halli_qt.ui.party.navigator import run_show
from halli_qt.ui.shell.language import LANGUAGES
from halli_qt.ui.tournament.navigator import TournamentNavigator
from tests.support.adult import pass_gate
from tests.support.phone_tour import touch
from tests.support.tour_workshop import start_workshop, touch_together

K = Qt.Key
BELL_KEYS = (K.Key_Q, K.Key_P, K.Key_Z, K.Key_M, K.Key_Space, K.Key_1, K.Key_2, K.Key_Left)
HOST_KEYS = (K.Key_Return, K.Key_Tab, K.Key_Down, K.Key_PageDown, K.Key_Right, K.Key_Backspace)
SIZES = ((640, 450), (1024, 768), (800, 900), (1366, 768))
CHECK_EVERY, LONGEST_STAY, LONGEST_STRAY = 250, 1500, 25


def keep_indoors(monkeypatch):
    """No dialogs, printers, other programs, password prompts or servers on a real network."""
    monkeypatch.setenv("HALLI_QT_PHONES", "127.0.0.1:0")
    for name in ("getOpenFileName", "getSaveFileName"):
        monkeypatch.setattr(f"PySide6.QtWidgets.QFileDialog.{name}", lambda *_, **__: ("", ""))
    monkeypatch.setattr("PySide6.QtGui.QDesktopServices.openUrl", lambda *_: True)
    monkeypatch.setattr("halli_qt.ui.common.paper.print_pages", lambda *_: True)


class Monkey:
    def __init__(self, host, bells, seed):
        self.host, self.bells, self.random = host, bells, Random(seed)
        self.devices = host.session.devices.devices
        self.seen, self.checks = Counter(), 0
        self.habits = {
            self.hit_key: 250,
            self.hit_device: 250,
            self.hold_key: 40,
            self.wait: 260,
            self.host_key: 40,
            self.tap: 40,
            self.press_button: 20,
            self.press_main_button: 20,
            self.choose: 8,
            self.escape: 8,
            self.undo: 8,
            self.hit_phone: 30,
            self.replug: 5,
            self.crowd_in: 3,
            self.resize: 2,
            self.switch_language: 1,
            self.go_home: 1,
        }

    def play(self, actions):
        """It is led to each programme in turn, and back again when it has strayed from it."""
        modes = [
            partial(self.start_table, Choices.printed),
            partial(self.start_table, Choices.little_ones),
            partial(self.start_table, Choices.printed, together=True),
            *(partial(self.start_tournament, form) for form in Format),
            *(partial(self.start_party, way) for way in ("show", "table", "knock-out")),
            *(partial(self.start_learning, way) for way in (open_tutorial, open_practice)),
            partial(start_workshop, self.host),
            self.find_a_game,
        ]
        stay, leads = min(LONGEST_STAY, max(1, actions // len(modes))), cycle(modes)
        for number in range(1, actions + 1):
            if (number - 1) % stay == 0:
                lead, strayed = next(leads), LONGEST_STRAY
            if strayed == LONGEST_STRAY:
                self.go_home()
                lead()
                led_to, strayed = type(self.host.session.programme), 0
                self.seen[type(self.host.screen).__name__] += 1
            programme = type(self.host.session.programme)
            self.seen[programme.__name__] += 1
            strayed += programme is not led_to and lead != self.find_a_game
            self.act()
            self.seen[type(self.host.screen).__name__] += 1
            if (
                isinstance(runner := self.host.session.programme, TournamentRunner)
                and self.host.game
            ):
                self.seen[str(runner.contest.format.name)] += 1
            if number % CHECK_EVERY == 0:
                self.check()

    def act(self):
        self.random.choices(list(self.habits), list(self.habits.values()))[0]()
        QCoreApplication.processEvents()
        QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        if popup := QApplication.activePopupWidget():
            popup.close()

    def check(self):
        """Left in peace, a game must come to rest on what its record replays to."""
        host = self.host
        if host.game is None:
            self.find_a_game()  # else it would spend its day in the menus
            return
        self.bells.send(Devices(self.devices))
        if host.window.lock.isVisible():
            self.escape()

        def at_rest():
            if host.game is None:  # a tournament moves on by itself
                return True
            host.context.actions.go_back.trigger()
            host.context.actions.let_stand.trigger()
            host.context.actions.carry_on.trigger()
            host.context.actions.nobodys_hand.trigger()
            if host.session.phase is Phase.OVER:  # a press that comes after the end is never judged
                return True
            resting = host.session.phase is Phase.WATCHING
            return resting and host.match.referee.next_to_judge is None and not host.match.unshown

        try:
            host.until(at_rest)
        except QtTimeout:
            pytest.fail(f"stuck in {host.session.phase}, paused for {host.session.pause_reasons}")
        if host.game and isinstance(host.screen, GameScreen):
            host.screen.view.animations.finish()
            table = host.replayed().table
            if host.match.referee.next_to_judge is None and not host.match.unshown:
                assert table == host.table
                if host.session.phase in (Phase.WATCHING, Phase.OVER):
                    host.assert_screen_shows(table)
                    self.checks += 1
            if host.scene.scoreboard:  # its cards come round again
                return
            piles = (*table.draw, *table.face_up, table.under_bell)
            assert Counter(sum(piles, ())) == Counter(sum(host.match.header.setup.piles, ()))

    def crowd_in(self):
        """Up to more than any game seats."""
        for number in range(self.random.choice((3, 9, 34))):
            stamp = time.perf_counter_ns()
            self.bells.send(Press(stamp, Kind.MIDI, "kit", f"pad{number}", str(number)))

    def any_game(self):
        return self.random.choice(list(GAMES.values()))

    def start_table(self, choices_for, together=False):
        choices = choices_for(game := self.any_game())
        if not together:
            pacing = replace(choices.pacing, flip_mode=self.random.choice(list(FlipMode)))
            choices = replace(choices, pacing=pacing)
        names = "ABCD"[: self.random.randint(2, 4)]
        mode = ALL_TOGETHER if together else TABLE
        self.host.start_at_once(game, names, choices=choices, mode=mode)

    def start_tournament(self, form):
        context, store = self.host.context, self.host.session.open_classes()
        group = store.add_group(f"Class {len(store.groups())}").id
        store.add_pupils(group, [(f"P{n}", AVATARS[n], 4 + n % 5) for n in range(9)])
        plan = TournamentPlan(self.host.session, store)
        runner = plan.start(group, SetUp(self.any_game().name, minutes=5, format=form))
        TournamentNavigator(context, runner, context.home)
        runner.go_on()

    def start_party(self, way):
        context, session = self.host.context, self.host.session
        party.open_lobby(context)
        for seat in range(5):
            session.press(Press(time.perf_counter_ns(), Kind.MIDI, "kit", f"pad{seat}", str(seat)))
        if way == "show":
            show = Show(session)
            run_show(context, show)
        elif way == "table":
            QuickGame(session, GamePlan.for_party(self.any_game())).call_next_players()
        else:
            knock_out = PartyKnockOut.start(session, self.any_game())
            TournamentNavigator(context, knock_out, partial(party.open_lobby, context))
            knock_out.go_on()

    def start_learning(self, open_lesson):
        context = self.host.context
        open_lesson(context, self.random.choice([*ACTIVITIES.values()]), context.home)

    def find_a_game(self):
        if "tournament" in type(self.host.screen).__module__:
            self.press_main_button()
            return
        self.go_home()
        if self.random.random() < 0.7:
            self.random.choice(self.visible(QAbstractButton, "Tile")).click()
        else:
            open_classes(self.host.context)
            self.press_main_button()

    def visible(self, kind, class_name=None):
        area = self.host.screen.cover or self.host.screen
        found = [one for one in area.findChildren(kind) if one.isVisible() and one.isEnabled()]
        return [one for one in found if class_name in (None, type(one).__name__)]

    def hit_key(self):
        self.host.key(self.random.choice(BELL_KEYS))

    def hold_key(self):
        QTest.keyPress(self.host.window.windowHandle(), self.random.choice(BELL_KEYS))

    def host_key(self):
        self.host.key(self.random.choice(HOST_KEYS))

    def hit_device(self):
        number, now = self.random.randint(1, 4), time.perf_counter_ns()
        stamp = now - self.random.choice((0, 0, 0, 1, 30)) * 1_000_000  # some come after their mark
        red, blue = f"handset{number}-red", f"handset{number}-blue"
        presses = (
            Press(stamp, Kind.HID, "set", red, str(number), (blue,), main=red),
            Press(stamp, Kind.HID, "set", blue, str(number), (red,), main=red),
            Press(stamp, Kind.MIDI, "kit", f"note{number}", str(number), velocity=90),
        )
        self.bells.send(*self.random.sample(presses, self.random.randint(1, 2)))

    def hit_phone(self):
        """It also stands in for their server, once somebody has turned phones on."""
        if not self.host.session.phones.on:
            return
        order = [OpenPhones(), *self.bells.commands(OpenPhones)][-1]
        known = tuple(Phone(f"phone:{n}", n, self.random.random() < 0.8) for n in range(1, 9))
        stamp = time.perf_counter_ns() - self.random.choice((0, 5, 60)) * 1_000_000
        press = touch(self.random.randint(1, 8), stamp, self.random.choice(("bell", "flip")))
        self.bells.send(Phones(order.id, f"http://127.0.0.1:1/{order.secret}", 1, known), press)

    def wait(self):
        time.sleep(self.random.choice((0.001, 0.004, 0.012)))

    def tap(self):
        window = self.host.window.windowHandle()
        spot = QPoint(self.random.randrange(window.width()), self.random.randrange(window.height()))
        QTest.mouseClick(window, Qt.MouseButton.LeftButton, pos=spot)

    def press_button(self):
        if buttons := self.visible(QAbstractButton):
            self.random.choice(buttons).click()

    def press_main_button(self):
        if main := [b for b in self.visible(QAbstractButton) if b.property("role") == "primary"]:
            self.random.choice(main).click()

    def choose(self):
        if boxes := [one for one in self.visible(QComboBox) if one.count()]:
            box = self.random.choice(boxes)
            box.setCurrentIndex(self.random.randrange(box.count()))

    def escape(self):
        self.host.key(K.Key_Escape)

    def undo(self):
        self.host.key(K.Key_Z, Qt.KeyboardModifier.ControlModifier)

    def replug(self):
        self.bells.send(Devices(tuple(one for one in self.devices if self.random.random() < 0.7)))

    def resize(self):
        self.host.window.resize(*self.random.choice(SIZES))

    def switch_language(self):
        if self.host.window.lock.isHidden():  # no user can reach the settings behind the gate
            self.host.app.language.switch(self.random.choice(list(LANGUAGES)))

    def go_home(self):
        if not self.host.session.hosted:
            self.host.window.lock.open()
            pass_gate(self.host.window.lock)
        self.host.navigator.home()


class LoneMonkey(Monkey):
    """It has only what children left in a workshop have, and tries every key and button."""

    def __init__(self, host, bells, seed):
        super().__init__(host, bells, seed)
        self.habits = {
            self.tap: 200,
            self.touch: 150,
            self.hit_key: 100,
            self.hit_any_key: 120,
            self.hit_device: 200,
            self.hit_tablet: 40,
            self.host_key: 100,
            self.hold_key: 20,
            self.undo: 20,
            self.press_button: 10,
            self.escape: 8,
            self.close_window: 4,
        }

    def act(self):
        """It keeps still now and then, or no turn would ever begin."""
        super().act()
        if self.host.session.phase is Phase.PICKED and self.random.random() < 0.3:
            self.host.until(lambda: self.host.session.phase is not Phase.PICKED)
        self.wait()

    def visible(self, kind, class_name=None):
        lock = self.host.window.lock
        area = lock if lock.isVisible() else self.host.window
        return [one for one in area.findChildren(kind) if one.isVisible() and one.isEnabled()]

    def touch(self):
        window, pick = self.host.window, self.random.randrange
        spots = [QPoint(pick(window.width()), pick(window.height())) for _ in range(pick(1, 5))]
        touch_together(self.host, window, spots)

    def hit_any_key(self):
        keys = (*BELL_KEYS, *HOST_KEYS, *map(K, b"0123456789AQW"), K.Key_F4, K.Key_F11, K.Key_Menu)
        held = Qt.KeyboardModifier
        modifiers = (held.NoModifier, held.AltModifier, held.ControlModifier, held.ShiftModifier)
        self.host.key(self.random.choice(keys), self.random.choice(modifiers))

    def hit_tablet(self):
        self.host.session.press(touch(self.random.randint(1, 4)))

    def close_window(self):
        """Alt+F4 comes to the same."""
        self.host.window.windowHandle().close()
