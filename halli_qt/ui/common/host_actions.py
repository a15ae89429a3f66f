"""One `QAction` for each of the host's commands, wherever it is offered."""

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QAction, QKeyEvent, QKeySequence

from halli_qt.flow.phases import Command
from halli_qt.flow.session import Session


class HostActions(QObject):
    def __init__(self, session: Session, parent: QObject) -> None:
        super().__init__(parent)
        self._session = session
        self._actions: dict[Command, QAction] = {}
        self.start = self._add(Command.START, "play")
        self.wait = self._add(Command.WAIT, "hand")
        self.pause = self._add(Command.PAUSE, "pause")
        self.carry_on = self._add(Command.CARRY_ON, "play")
        self.next_card = self._add(Command.NEXT_CARD, "next")
        self.ask_to_stop = self._add(Command.ASK_TO_STOP, "trophy")
        self.quarrel = self._add(Command.QUARREL, "undo")
        self.let_stand = self._add(Command.LET_STAND, "check")
        self.void = self._add(Command.VOID, "cross")
        self.stop = self._add(Command.STOP, "trophy")
        self.skip = self._add(Command.SKIP, "next")
        self.ask_to_leave = self._add(Command.ASK_TO_LEAVE, "home")
        self.go_back = self._add(Command.GO_BACK, "back")
        self.nobodys_hand = self._add(Command.NOBODYS_HAND, "close")
        session.changed.connect(self._enable)
        self.retranslate()

    def retranslate(self) -> None:
        self.start.setText(self.tr("Start"))
        self.wait.setText(self.tr("Wait"))
        self.pause.setText(self.tr("Pause"))
        self.carry_on.setText(self.tr("Carry on"))
        self.next_card.setText(self.tr("Next card (Enter)"))
        self.quarrel.setText(self.tr("Look at the last ring"))
        self.quarrel.setIconText(self.tr("Who was it?"))
        self.void.setText(self.tr("Void it"))
        self.ask_to_stop.setText(self.tr("End the game and count"))
        self.stop.setText(self.tr("Yes, end it"))
        self.skip.setText(self.tr("Skip to the end"))
        self.ask_to_leave.setText(self.tr("Leave"))
        self.go_back.setText(self.tr("No, go back"))
        self.nobodys_hand.setText(self.tr("Nobody's"))
        self._enable()

    def take_key(self, event: QKeyEvent) -> bool:
        """The keys of a game, which are the same in every window."""
        if event.matches(QKeySequence.StandardKey.Undo) or event.key() == Qt.Key.Key_Backspace:
            actions = [self.quarrel]
        elif event.key() == Qt.Key.Key_PageDown:  # what a presenter's remote sends
            actions = [self.next_card]
        elif event.key() == Qt.Key.Key_Escape:
            actions = [self.pause, self.carry_on, self.nobodys_hand, self.go_back, self.let_stand]
        else:
            return False
        possible = [one for one in actions if one.isEnabled()]
        if possible and not event.isAutoRepeat():
            possible[0].trigger()
        return bool(possible)

    def _add(self, command: Command, icon: str) -> QAction:
        self._actions[command] = action = QAction(self)
        action.setData(icon)
        action.triggered.connect(lambda: self._do(command))
        return action

    def _do(self, command: Command) -> None:
        if self._session.can(command):  # it may be triggered while the actions are being updated
            self._session.do(command)

    def _enable(self) -> None:
        for command, action in self._actions.items():
            action.setEnabled(self._session.can(command))
        # Of a press that came too late, "It stands" would seem to say that it counts.
        counted = self.void.isEnabled()
        self.let_stand.setText(self.tr("It stands") if counted else self.tr("Change nothing"))
