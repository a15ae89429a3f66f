"""What an adult does at the gate that keeps children out."""

from PySide6.QtCore import QCoreApplication, Qt
from PySide6.QtTest import QTest

from halli_qt.ui.common.adult_gate import AdultGate

WORDS = "zero one two three four five six seven eight nine"


def digits_asked(gate):
    names = QCoreApplication.translate("AdultGate", WORDS).split()
    return "".join(str(names.index(word)) for word in gate.words.text().split(" · "))


def pass_gate(screen):
    gate = screen.cover.findChild(AdultGate)
    gate.field.clear()  # of what children have typed
    QTest.keyClicks(gate.field, digits_asked(gate))
    QTest.mouseClick(gate.go_on, Qt.MouseButton.LeftButton)
