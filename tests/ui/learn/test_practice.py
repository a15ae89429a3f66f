from dataclasses import replace
from time import perf_counter_ns

import pytest
from PySide6.QtCore import Qt

from halli_qt.bells.messages import Kind, Press
from halli_qt.classroom.drill import ROUND
from halli_qt.rules.games import EXTREME, GAMES, JUNIOR
from halli_qt.storage.practice_file import PracticeFile
from halli_qt.ui.learn import open_practice

ENTER = Qt.Key.Key_Return


def start(host, game=JUNIOR, **plan):
    host.context.settings.store("practice", {"seconds": None} | plan)
    open_practice(host.context, game, host.context.home)
    host.key(ENTER)
    return host.screen


def look(host):
    """Waits for the next cards, and says whether they call for a ring."""
    host.until(lambda: host.screen.asking)
    host.qtbot.wait(round(100 / host.session.speed) + 5)  # sooner, a ring is no answer
    return host.screen.drill.question.reading.calls


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_a_round_by_hand_with_every_answer_right(launch, game):
    host = launch(speed=100)
    start(host, game)
    for _ in range(ROUND):
        look(host)
        calls = game.read(host.scene.table.visible, game.defaults).calls
        host.key(Qt.Key.Key_Space if calls else ENTER)
        assert host.screen.caption.text().startswith("Ring!" if calls else "Do not ring.")
        host.key(ENTER)
    host.until(lambda: "12 right out of 12" in host.texts())
    host.click("Another round")
    look(host)
    assert host.screen.drill.answers == []


def test_a_round_that_nobody_attends_pauses_and_counts_for_nothing(launch):
    host = launch(speed=400)
    screen = start(host, EXTREME, seconds=2, cards=3)
    host.until(lambda: "Ring when you are ready." in host.texts() and screen.cover)
    assert screen.drill.answers == []


def test_hammering_answers_once_and_never_the_next_position(launch):
    host = launch(speed=0.01)
    screen = start(host)
    host.key("a")
    host.key(ENTER)
    host.key("a")  # sooner than anyone can see
    assert screen.asking
    calls = screen.drill.question.reading.calls
    host.session.press(Press(perf_counter_ns() + 20 * 10**9, Kind.HID, "set", "red"))
    for _ in range(5):
        host.key("a")
    host.key(ENTER)
    assert [answer.right for answer in screen.drill.answers] == [calls]


def test_in_class_a_ring_leaves_the_cards_up_and_the_teacher_judges(launch):
    host = launch(speed=100)
    screen = start(host, whole_class=True)
    calls = look(host)
    host.key("a")
    assert screen.asking
    host.key(Qt.Key.Key_PageDown)
    host.key(Qt.Key.Key_PageDown)
    for verdict in ("Bring it back", "We knew it (Enter)"):
        if look(host):
            host.key("a")
        host.click("Show the answer (Enter)")
        host.click(verdict)
    assert [answer.right for answer in screen.drill.answers] == [calls, False, True]


def test_the_plan_is_remembered_and_nonsense_in_it_is_dropped(launch):
    host = launch()
    start(host, cards=99, seconds=[], whole_class="yes", other=1)
    assert len(host.scene.looks) == 4
    host.key(Qt.Key.Key_Escape)
    host.find("Cards on the table").setCurrentText("2")
    open_practice(host.context, JUNIOR, host.context.home)
    assert host.find("Cards on the table").currentText() == "2"


def test_a_pause_holds_the_cards_and_the_bells(launch):
    host = launch(speed=10)
    screen = start(host, seconds=3)
    if not screen.asking:
        screen.hurry()
    screen.pause(True)
    host.qtbot.wait(400)
    host.key("a")
    assert screen.asking
    assert "Paused" in host.texts()
    host.click("Carry on")
    host.until(lambda: not screen.asking)


def in_class(host):
    store = host.session.open_classes()
    people = [("Zoé", "whale", 4), ("Ana", "fox", 5), ("Ben", "duck", 5)]
    zoe, ana, ben = store.add_pupils(store.add_group("MS").id, people)
    store.update(replace(ben, absent=True))
    host.context.settings.store("practice", {"seconds": None})
    for name in ("Class", "MS", "Practise"):
        host.click(name)
    return ana, zoe


def test_a_chosen_child_practises_under_their_picture_and_it_counts(launch):
    host = launch(speed=10)
    ana, zoe = in_class(host)
    who = host.find("Who")
    assert [who.itemText(n) for n in range(who.count())] == ["Whole class", "Ana", "Zoé"]
    who.setCurrentText("Zoé")
    host.click("Start")
    assert (host.scene.looks[0].name, host.scene.looks[0].avatar) == ("Zoé", "whale")
    assert len({one.avatar for one in host.scene.looks}) == 4
    host.until(lambda: host.key("a") or not host.screen.cover)
    calls = 0
    for _ in range(ROUND):
        rings = look(host)
        host.qtbot.wait(110)  # else it would be a guess, or too brief to count
        host.key("a" if rings else ENTER)
        host.key(ENTER)
        calls += rings
    host.click("Next child")
    assert host.scene.looks[0].name == "Ana"
    for name in ("Back", "Back", "Progress"):
        host.click(name)
    host.until(lambda: host.screen.progress)
    tally = host.screen.progress[zoe.id].total
    assert (tally.practice_rounds, tally.games) == (1, 0)
    assert tally.seen.total() == tally.calls.total() == calls
    assert host.screen.progress[ana.id].total.practice_rounds == 0


def test_the_whole_class_practises_any_game_and_nothing_is_stored(launch):
    host = launch(speed=100)
    in_class(host)
    host.find("Game").setCurrentText("Extreme")
    host.click("Learn it in a minute")
    host.key(Qt.Key.Key_Escape)
    host.click("Start")
    look(host)
    assert set(host.scene.table.visible) <= set(EXTREME.deck)
    host.click("Show the answer (Enter)")
    host.click("We knew it (Enter)")
    assert PracticeFile(host.session.folder).rounds() == []
