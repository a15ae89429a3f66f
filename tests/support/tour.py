"""Walks the real app through its screens and dialogs, in any language, with sample data.

Each walk is a generator, which yields a name whenever there is something new to look at.
`python -m tests.support.tour FOLDER LANGUAGE WIDTH HEIGHT [WALK...]` saves a picture of each.
"""

import os
import sys
import tempfile
from dataclasses import replace
from functools import cache
from pathlib import Path
from random import Random
from time import perf_counter_ns
from unittest.mock import patch
from xml.etree import ElementTree

from PySide6.QtCore import QEvent, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QFileDialog, QPlainTextEdit

from halli_qt import avatars
from halli_qt.app import App, start_qt
from halli_qt.bells.messages import Device, Devices, Filtered, FilterReason, Kind, Press, Priority
from halli_qt.bells.problems import Problem
from halli_qt.flow.phases import Command, Phase
from halli_qt.paths import data_folder, resource
from halli_qt.rules.games import CLASSIC, EXTREME, JUNIOR
from halli_qt.rules.options import Severity
from halli_qt.rules.setup import deal
from halli_qt.storage.classes import ClassStore
from halli_qt.storage.folder import DataFolder
from halli_qt.storage.practice_file import PracticeFile
from tests.support.adult import pass_gate
from tests.support.lessons import skip_to
from tests.support.phone_tour import phones, serve
from tests.support.playing import BY_HOST, Host, begin
from tests.support.records import position
from tests.support.school_day import Waiter
from tests.support.scripted_bells import ScriptedBells
from tests.support.term import child_of, run_weeks
from tests.support.tour_bells import drummers_game
from tests.support.tour_learning import class_practice
from tests.support.tour_lobby import party_game
from tests.support.tour_party import begin as begin_heat
from tests.support.tour_party import knock_out, league, play_at_once, rematch
from tests.support.tour_together import few_together_game, whole_room
from tests.support.tour_totals import seven_game
from tests.support.tour_workshop import workshop

CHILDREN = (
    *("Adam", "Alice", "Amir", "Chloé", "Éléonore", "Emma", "Gabriel", "Hugo", "Inès", "Jade"),
    *("Jean-Baptiste", "Jules", "Léa D.", "Léa M.", "Léo", "Lina", "Louise", "Maël", "Malo"),
    *("Mila", "Nino", "Noah", "Rose", "Sacha", "Yasmine", "Zoé"),
)
HANDSETS = tuple((f"handset{number}-red", str(number)) for number in range(1, 5))
DEVICES = (
    Device("set", Kind.HID, "Buzz!", 10, controls=HANDSETS),
    Device("kit", Kind.MIDI, "Drum kit", 1),
)
ESC, ENTER = Qt.Key.Key_Escape, Qt.Key.Key_Return


@cache
def _wordings():
    """Each English text, and what it is in any language."""
    found = {}
    for file in resource("translations").glob("*.ts"):
        for message in ElementTree.parse(file).iter("message"):
            found.setdefault(message.findtext("source"), set()).add(message.findtext("translation"))
    return found


class Tourist(Host):
    """Finds controls by their English names, whatever the language."""

    def __init__(self, app, qtbot, bells, language):
        super().__init__(app, qtbot)
        self.bells = bells
        app.settings.prefer(language=language, reduced_motion=True)
        app.language.switch(language)
        self.plug(*DEVICES)
        self.navigator.home()

    def plug(self, *devices):
        self.bells.send(Devices(devices))
        self.until(lambda: self.session.devices.devices == devices)

    def buzz(self, *seats, apart_ms=0):
        now = perf_counter_ns()
        for number, seat in enumerate(seats):
            t_ns = now + round(number * apart_ms * 1_000_000 / self.session.speed)
            self.session.press(Press(t_ns, Kind.HID, "set", *HANDSETS[seat]))

    def join(self, *names):
        for seat, name in enumerate(names):
            self.buzz(seat)
            self.until(lambda seat=seat: len(self.session.lineup.seats) > seat)
            self.session.lineup.rename(seat, name)
        self.session.lineup.changed.emit()

    def deal(self, game, *tops, options=None):
        """Starts a game of a whole deck with these cards on top, and turns them."""
        piles = deal(game, len(tops), 1).piles
        firsts = position(game, *tops).piles
        piles = tuple(first + pile[1:] for first, pile in zip(firsts, piles, strict=True))
        setup = replace(position(game, *tops, options=options), piles=piles)
        begin(self.session, setup, BY_HOST, [*CHILDREN[1:6], "Zoé"])
        for _ in tops:
            self.flip()

    def race(self, *seats):
        """Returns as soon as the verdict is on the table."""
        self.let_pass(800)
        self.buzz(*seats, apart_ms=34)
        self.until(lambda: self.match.shown_decision)
        self.let_pass(100)

    def settle(self):
        for _ in range(3):
            QApplication.processEvents()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    @staticmethod
    def _named(area, name, kind):
        names = {name, *_wordings().get(name, ())}
        return [one for one in area.findChildren(kind) if one.accessibleName() in names]


def hit(note, velocity=100):
    return Press(
        perf_counter_ns(), Kind.MIDI, "kit", f"channel10-note{note}", str(note), (), velocity
    )


def first_screens(host):
    yield "home"
    host.click("Past games")
    yield "no-past-games"
    host.key(ESC)
    host.click("Settings")
    yield "settings"
    host.click("About")
    yield "about"


def learning(host):
    host.click("How to play")
    for chapter in ("Extreme", "The referee", "Options and house rules"):
        host.click(chapter)
        yield "rules-" + chapter.lower().replace(" ", "-")
    host.click("Learn it in a minute")
    yield "tutorial"
    host.key(ESC)
    host.click("Practise")
    skip_to(host, Phase.QUESTION)
    yield "practice-question"
    host.key(ENTER)
    yield "practice-answer"
    skip_to(host, Phase.ROUND_OVER)
    yield "practice-summary"


def junior_game(host):
    host.click("Junior")
    yield "join-empty"
    host.click("Options")
    yield "options"
    host.key(ESC)
    host.join(*CHILDREN[1:4])
    yield "join"
    host.buzz(3)
    host.until(lambda: host.session.lineup.full)
    host.deal(JUNIOR, "happy-red", "sad-blue", "happy-yellow", "happy-red")
    host.race(2, 0)
    yield "table"
    host.until_phase(Phase.WATCHING)
    host.key(Qt.Key.Key_Backspace)
    yield "quarrel"
    host.click("It stands")
    host.key(ESC)
    yield "pause"
    host.plug(DEVICES[1])
    yield "unplugged"
    host.click("Leave")
    yield "leave-game"
    host.key(ESC)
    host.click("End the game and count")
    yield "end-game"
    host.click("Yes, end it")
    host.find("Play again")
    yield "results"
    host.click("See each ring")
    yield "review"
    host.navigator.home()
    host.click("Past games")
    yield "past-games"
    host.screen.open_file(data_folder() / "missing.jsonl")
    yield "refused-record"


def sleeping_game(host):
    host.click("Junior")
    host.join(*CHILDREN[1:5])
    options = replace(JUNIOR.defaults, penalty=Severity.SLEEP)
    host.deal(
        JUNIOR, "happy-red happy-blue", "sad-red", "happy-yellow", "happy-blue", options=options
    )
    host.race(2)
    yield "falling-asleep"
    host.flip()
    yield "asleep"
    host.race(2, 0)
    yield "waking"
    host.until_phase(Phase.WATCHING)
    host.key(ESC)
    host.click("End the game and count")
    host.click("Yes, end it")
    host.click("See each ring")
    yield "review-asleep"


def extreme_game(host):
    host.click("Extreme")
    host.join(*CHILDREN[1:4])
    host.session.press(hit(38))
    host.until(lambda: host.session.lineup.full)
    host.session.do(Command.WAIT)
    host.click("Snare")
    yield "zones"
    host.key(ESC)
    host.deal(EXTREME, "monkey", "lemon1", "plum1", "pig")
    host.race(2)
    yield "wrong-ring"
    setup = position(EXTREME, "plum1", "lemon1 lemon2", "banana1 banana2", "plum2")
    begin(host.session, setup, BY_HOST, CHILDREN[1:5])
    for _ in setup.piles:
        host.flip()
    host.until(lambda: Phase.LAST_ROUND in host.phases)
    yield "last-round"


def shared_bell(host):
    host.click("Classic")
    host.click("One bell for everyone")
    host.buzz(0)
    host.until(lambda: host.session.lineup.shared_bell)
    yield "join-one-bell"
    for _ in range(6):
        host.click("Add a player")
        host.settle()
    host.until(lambda: host.session.lineup.full)
    yield "join-six"
    host.deal(CLASSIC, "plum2", "lemon1", "banana4", "strawberry2", "lemon3", "plum3")
    host.buzz(0)
    host.until(lambda: host.screen.cover)
    yield "whose-hand"


def bell_check(host):
    box = Device("box", Kind.HID, "USB button", 8, Problem.NO_PERMISSION, "1234:5678")
    host.click("Check the bells")
    host.bells.send(Priority(False, "normal scheduling"))
    host.click("Buzz!")
    yield "check-buzzers"
    host.click("Drum kit")
    host.bells.send(
        hit(36, 70), hit(42), hit(38, 118), Filtered(hit(48, 20), FilterReason.CROSSTALK)
    )
    host.until(lambda: any("Tom 1" in text for text in host.texts()))
    yield "bell-check"
    for name, guide in (("measure", "Measure this kit"), ("teach", "Teach a pad")):
        host.click(guide)
        yield name
        host.key(ESC)
    host.click("Keyboard")
    yield "check-keyboard"
    host.click("Try all keys at once")
    yield "rollover"
    host.key(ESC)
    host.plug(*DEVICES, box)
    host.click(box.name)
    yield "check-permission"


def new_group(host):
    host.click("Class")
    yield "names-empty"
    host.find("List of names", QPlainTextEdit).setPlainText("\n".join(f"{n} 5" for n in CHILDREN))
    host.until(host.find("Save").isEnabled)
    yield "names"
    host.key(ESC)
    yield "names-unsaved"
    host.click("Stay")
    file = data_folder() / "school.csv"
    rows = ["Classe;Nom;Prénom", "CP;MARTIN;Léa", "CP;ROY;Tom", "CE1;LI;明明", "CE1;ALI;Юлия"]
    rows = ["École du Bois", f"{rows[0]};Sortie;Cantine", *(f"{one};;oui" for one in rows[1:])]
    rows.append("CP;BLANC;Hugo;18/10/2024;non")
    file.write_text("\n".join(rows), encoding="utf-8")
    host.screen.open_file(file)
    host.until(lambda: not host.screen.is_reading)
    yield "names-file"
    rows = ["Prénom;Léonie;Marius;Inès;Gaspard", "Nom;VASSORT;KERBRAT;DIABY;FALLOT", "Âge;6;6;7;7"]
    file.write_text("\n".join(rows), encoding="cp1252")
    host.screen.open_file(file)
    host.until(lambda: not host.screen.is_reading)
    yield "names-question"
    file.write_text("Prénom\nLéa\nTom", encoding="utf-8")
    host.screen.open_file(file)
    host.until(lambda: not host.screen.is_reading)
    host.click("Save")
    host.click("More")
    host.click("Add names")
    host.find("List of names", QPlainTextEdit).setPlainText(
        "Les nouveaux\nDUBOIS Léa CP\nBA Awa GS"
    )
    host.until(host.find("Save").isEnabled)
    host.click("Save")
    yield "names-namesake"


def _store_class(weeks=0):
    store = ClassStore(DataFolder(print))
    people = [(name, avatars.AVATARS[n], 5 + n % 3) for n, name in enumerate(CHILDREN)]
    pupils = store.add_pupils(store.add_group("GS-CP").id, people)
    if weeks:
        random, weak = Random(1), {1: "make-10", 4: "pairs", 7: "sad-clowns", 9: "make-10"}
        children = [child_of(one, random, weak.get(n, "")) for n, one in enumerate(pupils[:12])]
        rounds, _ = run_weeks(children, ("junior", "make-10"), weeks, 1)
        PracticeFile(store.folder).keep_all({one.key: one for one in rounds})


def saved_group(host):
    _store_class(weeks=3)
    host.click("Class")
    yield "groups"
    host.click("GS-CP")
    cards = host.screen.cards
    cards.setFocus()
    for key in (Qt.Key.Key_Right, Qt.Key.Key_Right, Qt.Key.Key_Space):
        host.key(key)
    yield "class"
    host.key(ENTER)
    yield "pupil"
    host.click("Erase…")
    yield "erase"
    host.key(ESC)
    host.click("More")
    yield "class-more"
    host.click("Rename")
    yield "rename"
    host.key(ESC)
    host.click("Badges")
    yield "badges"
    host.key(ESC)
    host.click("Move children")
    yield "move-children"
    host.key(ESC)
    host.click("Small groups")
    host.click("New small group")
    yield "small-groups"
    host.key(ESC)
    host.click("Workshop")
    yield "workshop-set-up"
    host.key(ESC)
    host.click("Progress")
    host.until(lambda: host.screen.progress)
    yield "progress"
    host.key(Qt.Key.Key_Down)
    yield "progress-child"
    host.click("Comment…")
    yield "progress-comment"
    host.key(ESC)
    host.click("History…")
    yield "progress-history"


def teaching(host):
    _store_class()
    host.click("Class")
    host.click("GS-CP")
    yield from class_practice(host)


def tournament(host):
    _store_class()
    for name in ("Class", "GS-CP", "Whole class"):
        host.click(name)
    host.click("More")
    host.find("Tournament").setCurrentIndex(1)
    yield "set-up-more"
    host.click("Done")
    yield "set-up"
    host.click("Start")
    host.buzz(0, 1)
    host.until(lambda: len(host.session.lineup.seats) == 2)
    yield "bells"
    host.buzz(2, 3)
    host.until(lambda: host.session.phase is Phase.AWAITING_PLAYERS)
    yield "next-up"
    host.buzz(0, 1, 2, 3)
    host.until_phase(Phase.WATCHING)
    host.key(ESC)
    host.click("End the game and count")
    host.click("Yes, end it")
    host.find("Next heat")
    yield "heat-over"
    host.click("Next heat")
    for name in ("Players", "Standings"):
        host.click(name)
        if name == "Players":
            pass_gate(host.screen)
        yield name.lower()
        host.key(ESC)
    host.click("Players")
    pass_gate(host.screen)
    host.click("Add a player…")
    yield "late-arrival"
    host.key(ESC)
    host.key(ESC)
    host.key(ESC)
    host.click("Keep it for later")
    yield "back-to-class"
    pass_gate(host.screen)
    host.click("Whole class")
    yield "set-up-again"
    host.click("Start")
    yield "replace-tournament"
    host.navigator.home()
    yield "home-unfinished"
    host.click("Carry on with the class")
    for pupil in list((runner := host.session.programme).contest.pupils.values()):
        runner.mark(pupil, here=False)
    runner.go_on()
    yield "everyone-away"
    host.click("Stop here")
    yield "stop"
    host.click("End it now")
    yield "podium"


def relay(host):
    _store_class()
    for name in ("Class", "GS-CP", "Whole class"):
        host.click(name)
    yield "relay-set-up"
    host.click("Start")
    host.buzz(0, 1, 2, 3)
    host.until_phase(Phase.AWAITING_PLAYERS)
    host.buzz(1)
    host.until(host.screen.cards[1].isChecked)
    yield "relay-lines"
    host.click("Swap")
    yield "relay-swap"
    host.key(ESC)
    host.buzz(0, 2, 3)
    host.until_phase(Phase.WATCHING)
    host.key(ESC)
    yield "relay-paused"
    host.click("Carry on")
    setup = host.match.header.setup
    host.until(lambda: setup.game.read(host.table.visible, setup.options).calls)
    host.until(lambda: host.buzz(0) or not host.game or host.table.over)
    host.until_phase(Phase.AWAITING_PLAYERS)
    yield "relay-change"
    for name in ("Players", "Standings"):
        host.click(name)
        if name == "Players":
            pass_gate(host.screen)
        yield f"relay-{name.lower()}"
        host.key(ESC)
    host.click("Stop here")
    host.click("End it now")
    yield "relay-end"


def small_groups(host):
    _store_class()
    store = host.session.open_classes()
    (group,), pupils = store.groups(), store.pupils(store.groups()[0].id)
    for name, members in (("Lions", pupils[:18:3]), ("Zèbres", pupils[3::3][:4])):
        store.add_small_group(group.id, name, [one.id for one in members])
    for name in ("Class", "GS-CP", "Whole class", "Tablets…"):
        host.click(name)
    serve(host, 1, 2, 3)
    yield "tablets"
    host.click("Done")
    host.find("What to work on").setCurrentIndex(5)
    host.find("Who plays").setCurrentText("Lions (6)")
    yield "small-set-up"
    host.click("Start")
    host.until_phase(Phase.AWAITING_PLAYERS)
    yield "small-lines"
    host.click("Bells")
    host.buzz(0, 1)
    yield "team-bells"
    host.key(ESC)
    begin_heat(host)
    yield "small-table"
    play_at_once(host)
    host.session.programme.end_now()
    yield "small-end"
    host.key(ESC)
    pass_gate(host.screen)
    for name in ("Whole class", "All together", "Start"):
        host.click(name)
    yield "small-together"
    begin_heat(host)
    play_at_once(host)
    yield "small-together-end"


def together_game(host):
    _store_class()
    host.click("Class")
    host.click("GS-CP")
    yield from whole_room(host)


def quitting(host):
    folder = host.app.folder
    folder.records.write_text("a file where the folder should be")
    host.start_at_once(JUNIOR, ["Ana", "Ben"], [])
    host.window.close()
    yield "unsaved"
    with patch.object(QFileDialog, "getExistingDirectory", lambda *_: str(folder.path.parent)):
        host.click("Save somewhere else…")
    yield "saved-elsewhere"


WALKS = {
    walk.__name__: walk
    for walk in (
        *(first_screens, learning, junior_game, sleeping_game, extreme_game, shared_bell),
        *(drummers_game, teaching),
        *(knock_out, league, rematch, party_game),
        *(bell_check, phones, new_group, saved_group, tournament, relay, small_groups, workshop),
        *(seven_game, few_together_game, together_game, quitting),
    )
}


def main(folder, language, width, height, *walks):
    os.environ["HALLI_QT_PHONES"] = "127.0.0.1:0"
    _qt = start_qt(None)
    for walk in walks or WALKS:
        with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
            os.environ["HALLI_QT_HOME"] = str(Path(scratch, "data"))
            bells = ScriptedBells(Path(scratch))
            # A verdict must stay on the table until its picture is taken.
            app = App(1 if walk.endswith("_game") else 4, bells.command)
            app.window.resize(int(width), int(height))
            app.window.show()
            assert QTest.qWaitForWindowActive(app.window)
            host = Tourist(app, Waiter(), bells, language)
            for name in WALKS[walk](host):
                host.settle()
                assert app.window.grab().save(str(Path(folder, f"{name}.png")))
            app.close()
            host.settle()


if __name__ == "__main__":
    main(*sys.argv[1:])
