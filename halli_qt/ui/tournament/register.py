"""Who is here: the host ticks late arrivals and early leavers, and moves players between teams."""

from collections import Counter
from dataclasses import replace

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import (
    QComboBox,
    QLineEdit,
    QListWidget,
    QListWidgetItem,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QWidget,
)

from halli_qt.classroom.tournament import Contest
from halli_qt.storage.classes import ClassStore
from halli_qt.storage.pupil import LONGEST_NAME, Pupil
from halli_qt.ui import art
from halli_qt.ui.faces import by_name, face_icon
from halli_qt.ui.tournament.sides import side_of
from halli_qt.ui.widgets import button, column, label, row

_COLUMN_LETTERS = 14  # in line heights: the tick, the face and a long name


class _Columns(QListWidget):
    """As many columns of one width as there is room for, so that a class fits without scrolling."""

    def __init__(self) -> None:
        super().__init__()
        self.setFlow(QListWidget.Flow.LeftToRight)
        self.setWrapping(True)
        self.setResizeMode(QListWidget.ResizeMode.Adjust)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setItemDelegate(_Cell(self))


class _Cell(QStyledItemDelegate):
    def __init__(self, view: QListWidget) -> None:
        super().__init__(view)
        self._view = view

    def sizeHint(
        self, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex
    ) -> QSize:
        view, letter = self._view, self._view.fontMetrics().height()
        room = view.width() - 2 * letter  # less the frame and a scroll bar
        columns = max(1, room // (_COLUMN_LETTERS * letter))
        return QSize(room // columns, super().sizeHint(option, index).height())


class Register(QWidget):
    changed = Signal()

    def __init__(self, contest: Contest, store: ClassStore) -> None:
        super().__init__()
        self._contest, self._store = contest, store
        self._pupils: list[Pupil] = []
        self._has_teams = contest.tournament.terms.team_size > 1
        self._list = _Columns()
        self._list.setAccessibleName(self.tr("Who is here"))
        self._list.itemChanged.connect(self._on_tick)
        self._list.currentRowChanged.connect(self._offer_teams)
        self._team = QComboBox()
        self._team.setAccessibleName(self.tr("Team of the selected player"))
        self._team.activated.connect(self._move)
        self._name = QLineEdit(maxLength=LONGEST_NAME)
        self._name.setAccessibleName(self.tr("Name of a new player"))
        self._name.setPlaceholderText(self._name.accessibleName())
        self._name.returnPressed.connect(self._add)
        self._problem = label(role="problem", wrap=True)

        hint = label(
            self.tr("Tick who is here. The heats follow by themselves."), "hint", wrap=True
        )
        layout = column(hint, self._list, gap=8)
        if self._has_teams:
            layout.addLayout(row(label(self._team.accessibleName(), wrap=True), self._team))
        layout.addLayout(row(self._name, button(self.tr("Add"), self._add, "plus")))
        layout.addWidget(self._problem)
        self.setLayout(layout)
        self._problem.hide()
        self._list_everyone()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Enter in these fields must not also start a heat."""
        event.setAccepted(event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter))

    def _list_everyone(self) -> None:
        self._pupils = by_name(self._contest.pupils.values())
        self._list.clear()
        for pupil in self._pupils:
            self._list.addItem(QListWidgetItem(face_icon(pupil.avatar), pupil.name))
        self._show_states()
        self._list.setCurrentRow(0)

    def _show_states(self) -> None:
        contest = self._contest
        self._list.blockSignals(True)
        for number, pupil in enumerate(self._pupils):
            item, here = self._list.item(number), contest.is_here(pupil)
            item.setCheckState(Qt.CheckState.Checked if here else Qt.CheckState.Unchecked)
            if self._has_teams and (team := contest.team_of(pupil)) is not None:
                item.setText(f"{pupil.name} · {side_of(contest, team).name}")
        self._list.blockSignals(False)
        self._offer_teams(self._list.currentRow())

    def _offer_teams(self, number: int) -> None:
        contest = self._contest
        if self._has_teams and number >= 0:
            self._team.clear()
            for team, members in enumerate(contest.tournament.teams):
                if members:
                    self._team.addItem(side_of(contest, team).name, team)
            self._team.setCurrentIndex(self._team.findData(contest.team_of(self._pupils[number])))

    def _move(self) -> None:
        pupil, team = self._pupils[self._list.currentRow()], self._team.currentData()
        if team != self._contest.team_of(pupil):
            self._contest.move(pupil, team)
            self._mark(pupil, here=True)

    def _on_tick(self, item: QListWidgetItem) -> None:
        self._mark(self._pupils[self._list.row(item)], item.checkState() is Qt.CheckState.Checked)

    def _mark(self, pupil: Pupil, here: bool) -> None:
        (self._contest.arrive if here else self._contest.leave)(pupil)
        self._store.update(replace(pupil, absent=not here))
        self._show_states()
        self.changed.emit()

    def _add(self) -> None:
        contest, name = self._contest, " ".join(self._name.text().split())
        known = next((one for one in self._pupils if one.name.casefold() == name.casefold()), None)
        twice = known is not None and contest.is_here(known)
        text = self.tr("{0} is already here. For a namesake, add a letter of the family name.")
        self._problem.setText(text.format(name))
        self._problem.setVisible(twice)
        if twice or not name:
            return
        used = Counter(one.avatar for one in self._pupils)
        avatar = min(art.AVATARS, key=lambda one: used[one])
        pupil = known or self._store.add_pupil(contest.tournament.group, name, avatar)
        contest.arrive(pupil)
        self._name.clear()
        self._list_everyone()
        self._list.setCurrentRow(self._pupils.index(pupil))
        self._list.setFocus()  # so that keys are bells again
        self._mark(pupil, here=True)
