"""Finds out whether the keyboard can report all players' keys at once."""

from collections.abc import Sequence

from PySide6.QtCore import QCoreApplication, Qt
from PySide6.QtGui import QFocusEvent, QKeyEvent

from halli_qt.bells.messages import Press
from halli_qt.flow.input.bindings import Binding, Control
from halli_qt.ui.bell_check.check import Check, Rollover
from halli_qt.ui.bell_check.guided_step import GuidedStep
from halli_qt.ui.common.keys import Keyboard

translate = QCoreApplication.translate

_PATIENCE_MS = 3000  # with keys down and no new one, the rest are taken to be blocked


def rollover_warning(rollover: Rollover) -> str:
    return translate(
        "RolloverGuide",
        "This keyboard reported only {0} of {1} keys at once, so a player's press can be lost. "
        "Choose keys that are further apart, or plug in a second keyboard.",
    ).format(rollover.reported, rollover.wanted)


class RolloverGuide(GuidedStep):
    """Asks for the players' own keys, or with none given, for any `count` keys."""

    def __init__(self, check: Check, keys: Sequence[Binding], count: int) -> None:
        super().__init__(translate("RolloverGuide", "All keys at once"))
        self._check, self._keys, self._count = check, keys, len(keys) or count
        self._keyboard = Keyboard()
        self._down: dict[str, Press] = {}
        self._passed = False
        self._most = 0
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setAccessibleName(self.tr("Hold the keys down here"))
        self.ticker.setSingleShot(True)
        self.ticker.setInterval(_PATIENCE_MS)
        self.ticker.timeout.connect(self._give_up)
        self._show()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if (press := self._keyboard.press_of(event)) is None:
            event.ignore()
        elif not event.isAutoRepeat():
            if not self._down:  # a new attempt
                self._passed, self._most = False, 0
            self._down[press.control] = press
            self._judge()

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        if not event.isAutoRepeat() and (press := self._keyboard.press_of(event)):
            self._down.pop(press.control, None)
            self._show()

    def focusOutEvent(self, _event: QFocusEvent) -> None:
        self._down.clear()  # their releases will go elsewhere

    def _beads(self) -> list[tuple[str, bool]]:
        if self._keys:
            down = {Control(press.device, press.control) for press in self._down.values()}
            return [(key.label, not down.isdisjoint(key.controls)) for key in self._keys]
        held = [(press.label, True) for press in self._down.values()]
        return (held + [("", False)] * self._count)[: self._count]

    def _judge(self) -> None:
        if (held := sum(lit for _, lit in self._beads())) > self._most:
            self._most = held
            self.ticker.start()
        self._passed = self._most == self._count
        if self._passed:
            self._check.rollover = Rollover(self._count, self._count)
        self._show()

    def _give_up(self) -> None:
        if self._down and self._most and not self._passed:
            self._check.rollover = Rollover(self._count, self._most)
            self._show()

    def _show(self) -> None:
        found, remark = self._check.rollover, self.tr("Keep them down until every circle is lit.")
        if self._passed:
            remark = self.tr("Good: the keyboard reports all these keys at once.")
        elif found and found.reported < found.wanted:
            remark = rollover_warning(found)
        self.say(self.tr("Everyone holds their key down, all together."), remark, self._beads())
