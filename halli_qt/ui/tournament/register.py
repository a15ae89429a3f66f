"""Who is here: the host ticks late arrivals and early leavers, and moves players between teams."""

from collections.abc import Callable

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QComboBox, QLineEdit, QListWidget, QListWidgetItem, QSpinBox, QWidget

from halli_qt.flow.programmes.tournament import TournamentRunner
from halli_qt.storage.pupil import LONGEST_NAME, OLDEST, Pupil
from halli_qt.ui.common.faces import by_name, face_icon
from halli_qt.ui.common.screen import Screen
from halli_qt.ui.common.widgets import button, column, form, label, row


class RegisterList(QWidget):
    def __init__(self, runner: TournamentRunner, hosts_screen: Callable[[], Screen]) -> None:
        super().__init__()
        self._runner, self._hosts_screen, view = runner, hosts_screen, runner.view()
        self._pupils: list[Pupil] = []
        self._has_teams = view.terms.team_size > 1 or view.format.in_lines
        self._list = QListWidget()
        self._list.setWrapping(True)  # into columns, so that a class fits without scrolling
        self._list.setStyleSheet("::item { min-width: 14em; }")
        self._list.setResizeMode(QListWidget.ResizeMode.Adjust)
        self._list.setAccessibleName(self.tr("Who is here"))
        self._list.itemChanged.connect(self._on_tick)
        self._list.currentRowChanged.connect(self._offer_teams)
        self._team = QComboBox()
        self._team.setAccessibleName(self.tr("Team of the selected player"))
        self._team.activated.connect(self._move)

        hint = label(
            self.tr("Tick who is here. The turns follow by themselves."), "hint", wrap=True
        )
        layout = column(hint, self._list, gap=8)
        if self._has_teams:
            layout.addLayout(row(label(self._team.accessibleName(), wrap=True), self._team))
        if not runner.for_guests:  # who add themselves
            layout.addLayout(row(button(self.tr("Add a player…"), self._ask_name, "plus"), None))
        self.setLayout(layout)
        runner.attendance_changed.connect(self._show_states)
        self._list_everyone()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Enter in these fields must not also start a heat."""
        event.setAccepted(event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter))

    def _list_everyone(self) -> None:
        self._pupils = by_name(self._runner.view().pupils)
        self._list.clear()
        self._list.addItems([pupil.name for pupil in self._pupils])
        self._show_states()
        self._list.setCurrentRow(0)

    def _show_states(self) -> None:
        view = self._runner.view()
        self._list.blockSignals(True)
        for number, pupil in enumerate(self._pupils):
            item, here = self._list.item(number), pupil.id in view.pupils_here
            item.setCheckState(Qt.CheckState.Checked if here else Qt.CheckState.Unchecked)
            side = view.sides[view.team_of(pupil)]
            item.setIcon(face_icon(pupil.avatar, side.team))
            if self._has_teams and side.members:
                item.setText(f"{pupil.name} · {side.name}")
        self._list.blockSignals(False)
        self._offer_teams(self._list.currentRow())

    def _offer_teams(self, number: int) -> None:
        view = self._runner.view()
        if self._has_teams and number >= 0:
            self._team.clear()
            for team, side in view.sides.items():
                if side.members:
                    self._team.addItem(side.name, team)
            self._team.setCurrentIndex(self._team.findData(view.team_of(self._pupils[number])))

    def _move(self) -> None:
        self._runner.move(self._pupils[self._list.currentRow()], self._team.currentData())

    def _on_tick(self, item: QListWidgetItem) -> None:
        here = item.checkState() is Qt.CheckState.Checked
        self._runner.mark(self._pupils[self._list.row(item)], here)

    def _ask_name(self) -> None:
        """In a panel of its own: while it is open keys are letters, and else they are bells."""
        screen = self._hosts_screen()
        field, problem = QLineEdit(maxLength=LONGEST_NAME), label(role="problem", wrap=True)
        field.setAccessibleName(self.tr("Name of a new player"))
        age = QSpinBox(maximum=OLDEST)
        age.setSpecialValueText(self.tr("Not known"))
        age.setAccessibleName(self.tr("Age"))

        def add() -> None:
            name = " ".join(field.text().split())
            if name and (pupil := self._runner.add(name, age.value() or None)):
                screen.uncover()
                self._list_everyone()
                self._list.setCurrentRow(self._pupils.index(pupil))
            elif name:
                text = self.tr(
                    "{0} is already here. For a namesake, add a letter of the family name."
                )
                problem.setText(text.format(name))

        # Later, or the same Enter would go on to the screen below.
        field.returnPressed.connect(lambda: QTimer.singleShot(0, field, add))
        cancel = button(self.tr("Cancel"), screen.uncover, "close")
        buttons = row(None, cancel, button(self.tr("Add"), add, "plus", "primary"))
        screen.ask(
            column(label(field.accessibleName(), "heading"), field, form(age), problem, buttons)
        )
