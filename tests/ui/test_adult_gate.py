import random

import pytest
from PySide6.QtCore import QCoreApplication, QEvent, QPoint, Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QPushButton

from halli_qt.ui.common.adult_gate import AdultGate, ask_adult
from halli_qt.ui.common.screen import Screen
from tests.support.adult import digits_asked, pass_gate

K, LEFT = Qt.Key, Qt.MouseButton.LeftButton


class Guarded(Screen):
    def __init__(self):
        super().__init__()
        self.answers = []
        self.resize(800, 600)
        self.show()

    def open_gate(self):
        answer = self.answers.append
        ask_adult(self, "Leave?", lambda: answer("passed"), on_cancel=lambda: answer("cancelled"))
        return self.cover.findChild(AdultGate)


@pytest.fixture
def screen(qtbot):
    qtbot.addWidget(screen := Guarded())
    return screen


def test_an_adult_passes_with_the_keyboard(screen):
    screen.open_gate()
    pass_gate(screen)
    assert (screen.answers, screen.cover) == (["passed"], None)


def test_an_adult_passes_by_touch_even_after_a_slip(screen):
    gate = screen.open_gate()
    keys = {one.text(): one for one in gate.findChildren(QPushButton)}
    for digit in ("1" if digits_asked(gate)[0] == "0" else "0") + digits_asked(gate)[1:]:
        QTest.mouseClick(keys[digit], LEFT)
    assert (screen.answers, gate.field.text()) == ([], "")
    QTest.mouseClick(keys["7"], LEFT)
    QTest.mouseClick(keys[""], LEFT)  # the arrow that deletes it again
    for digit in digits_asked(gate):
        assert not gate.go_on.isEnabled()
        QTest.mouseClick(keys[digit], LEFT)
    QTest.mouseClick(gate.go_on, LEFT)
    assert screen.answers == ["passed"]


def test_it_closes_after_three_mistakes_or_when_left_alone(screen):
    QTest.keyClicks(screen.open_gate().field, "xxx")
    screen.open_gate().findChild(QTimer).timeout.emit()
    assert (screen.answers, screen.cover) == (["cancelled"] * 2, None)


@pytest.mark.parametrize("moves", [500, pytest.param(10_000, marks=pytest.mark.slow)])
def test_random_taps_and_keys_never_pass(screen, moves, monkeypatch):
    """The gate is opened again whenever it closes, and most moves are aimed at its buttons."""
    monkey = random.Random(1)
    monkeypatch.setattr("halli_qt.ui.common.adult_gate.choices", random.Random(2).choices)
    keys = [K(code) for code in range(K.Key_0, K.Key_9 + 1)]
    keys += [K.Key_Return, K.Key_Space, K.Key_Tab, K.Key_Backspace, K.Key_Left, K.Key_A]
    for _ in range(moves):
        if not screen.cover:
            QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
            buttons = screen.open_gate().findChildren(QPushButton)
        if (move := monkey.random()) < 0.4:
            QTest.mouseClick(monkey.choice(buttons), LEFT)
        elif move < 0.8:
            QTest.keyClick(screen.focusWidget(), monkey.choice(keys))
        else:
            place = QPoint(monkey.randrange(800), monkey.randrange(600))
            QTest.mouseClick(screen.windowHandle(), LEFT, pos=place)
    assert set(screen.answers) == {"cancelled"}
