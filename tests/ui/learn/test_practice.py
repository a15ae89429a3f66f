from dataclasses import replace

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QColor
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton

from halli_qt.flow.phases import Command, Phase
from halli_qt.rules.activities import ACTIVITIES
from halli_qt.storage.practice_file import PracticeFile
from halli_qt.ui.classes import open_classes
from halli_qt.ui.classes.group_screen import GroupScreen
from halli_qt.ui.common import theme
from halli_qt.ui.learn import open_child_practice, open_practice
from tests.support.adult import pass_gate
from tests.support.lessons import answer_rightly, ring_once_heard, skip_to

ENTER, ESCAPE = Qt.Key.Key_Return, Qt.Key.Key_Escape
JUNIOR, TEN = ACTIVITIES["junior"], ACTIVITIES["make-10"]


def start(host, activity=JUNIOR):
    open_practice(host.context, activity, host.context.home)


def colours_round_the_cards(host):
    picture = host.screen.board.grab().toImage()
    middle = {picture.pixelColor(x, picture.height() * 2 // 5).name() for x in range(1024)}
    return {one for one in (theme.GREEN, theme.CORAL) if QColor(one).name() in middle}


@pytest.mark.parametrize("activity", [JUNIOR, TEN], ids=["junior", "make-10"])
@pytest.mark.slow(sample_every=2)
def test_every_right_answer_is_green_whether_it_rang_or_waited(launch, activity):
    host = launch(speed=3)
    start(host, activity)
    for _ in range(12):
        calls = answer_rightly(host, activity)
        assert host.screen.caption.text().startswith("Ring!" if calls else "Do not ring.")
        assert colours_round_the_cards(host) == {theme.GREEN}
    host.key(ENTER)
    assert "12 right out of 12" in host.texts()
    host.click("Another round")
    assert host.screen.board.shown.answers == ()


def test_a_missed_call_is_red(launch):
    host = launch(speed=0.001)
    start(host, TEN)
    while not host.screen.caption.text().startswith("Ring!"):
        host.key(ENTER)
    assert colours_round_the_cards(host) == {theme.CORAL}


def test_a_pause_shows_and_enter_carries_on(launch):
    host = launch(speed=0.001)
    start(host)
    host.click("Pause")
    assert "Paused" in host.texts()
    host.key(ENTER)
    assert "Paused" not in host.texts()


def a_class(host):
    store = host.session.open_classes()
    people = [("Zoé", "whale", 4), ("Ana", "fox", 5), ("Ben", "duck", 5)]
    zoe, ana, ben = store.add_pupils(store.add_group("MS").id, people)
    store.update(replace(ben, absent=True))
    return zoe, ana


def set_up_lesson(host):
    open_classes(host.context)
    for name in ("MS", "Whole class", "Lesson"):
        host.click(name)


@pytest.mark.slow
def test_children_practise_in_turn_and_only_an_adult_leaves(launch):
    host = launch(speed=3)
    zoe, _ = a_class(host)
    set_up_lesson(host)
    who = host.find("Who plays")
    assert [who.itemText(n) for n in range(who.count())] == ["Whole class", "Ana", "Zoé"]
    who.setCurrentText("Zoé")
    host.click("Start")
    assert "Zoé" in host.screen.caption.text()
    for _ in range(12):
        answer_rightly(host, JUNIOR)
    host.key(ENTER)
    assert [one.pupil for one in PracticeFile(host.session.folder).rounds()] == [zoe.id]
    host.click("Next child")
    assert "Ana" in host.screen.caption.text()
    host.key(ESCAPE)
    pass_gate(host.screen)
    assert isinstance(host.screen, GroupScreen)


def test_the_whole_class_works_on_any_activity_and_nothing_is_stored(launch):
    host = launch(speed=0.001)
    a_class(host)
    set_up_lesson(host)
    host.find("What to work on").setCurrentText("Make 9")
    host.find("Variation").setCurrentText("The missing part")
    host.click("Learn it in a minute")
    skip_to(host, Phase.PROMPTED)
    assert host.screen.caption.text() == "5 + 4 = 9. Ring!"
    skip_to(host, Phase.TUTORIAL_OVER)
    host.click("Practise")
    assert [card is None for card in host.screen.board.shown.cards] == [False, True]
    host.key(Qt.Key.Key_PageDown)
    host.click("Show the answer (Enter)")
    host.click("We knew it (Enter)")
    assert [one.right for one in host.screen.board.shown.answers] == [True]
    assert PracticeFile(host.session.folder).rounds() == []


@pytest.mark.slow
def test_a_child_alone_has_nothing_to_read_and_is_led_back(launch):
    host, done = launch(speed=5), []
    open_child_practice(host.context, TEN, a_class(host)[0], lambda: done.append(True))
    board = host.screen.board

    def touch():
        QTest.mouseClick(board, Qt.MouseButton.LeftButton, pos=QPoint(500, 300))

    host.until(lambda: host.session.is_in(Phase.DRILLING) or touch())
    buttons = host.screen.findChildren(QAbstractButton)
    assert not host.texts() and not any(one.isVisible() for one in buttons)
    skip_to(host, Phase.QUESTION)
    host.until(lambda: board.shown.answer or host.key(ENTER))
    host.session.do(Command.NEXT_STEP)
    skip_to(host, Phase.QUESTION)
    ring_once_heard(host)
    skip_to(host, Phase.ROUND_OVER)
    host.until(lambda: done or touch())
    assert len(PracticeFile(host.session.folder).rounds()) == 1
