"""The names that will be saved, and all that was left out. Each can be ticked or corrected."""

import html
from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QLocale, Qt, Signal
from PySide6.QtWidgets import QHeaderView, QTableWidget, QTableWidgetItem

from halli_qt.classroom.levels import usual_age
from halli_qt.classroom.members import match, updated
from halli_qt.classroom.roster.cells import clean
from halli_qt.classroom.roster.details import stated_age
from halli_qt.classroom.roster.left_out import LeftOut, Omission
from halli_qt.classroom.roster.names import Listed, Name, shown_names
from halli_qt.classroom.roster.reading import Roster
from halli_qt.storage.pupil import LONGEST_CLASS, Pupil
from halli_qt.ui.common import theme

_NAME, _AGE, _CLASS, _REMARK = range(4)
_LONGEST_TEXT = 2000
_LONGEST_IN_REMARK = 14
_NARROWEST_NAMES = 150


class Namesake(NamedTuple):
    """Someone in the list who may or may not be one of these members."""

    row: int
    person: Listed
    members: list[Pupil]


class _Line(NamedTuple):
    name: str
    person: Listed
    remark: str = ""  # why it is not ticked
    can_be_ticked: bool = True


class Preview(QTableWidget):
    changed = Signal()

    def __init__(self, members: Sequence[Pupil]) -> None:
        super().__init__(0, 4)
        self._members = members
        self._taken = [member.name for member in members]
        self._namesakes: dict[int, Namesake] = {}
        self._known: dict[int, Pupil] = {}  # by row, those who are in the group already
        self._lines: list[_Line] = []
        self.setAccessibleName(self.tr("Names found"))
        self.setHorizontalHeaderLabels([self.tr("Name"), self.tr("Age"), self.tr("Class"), ""])
        self.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        self.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        self.verticalHeader().hide()
        self.setSelectionMode(QTableWidget.SelectionMode.SingleSelection)
        self.setAlternatingRowColors(True)
        self.setTabKeyNavigation(False)
        self.setWordWrap(False)
        self.setStyleSheet("QLineEdit { border: none; border-radius: 0; padding: 0; }")
        self.itemChanged.connect(self.changed)

    def sizeHintForColumn(self, place: int) -> int:
        """The names get the room that is left, and long remarks make the table scroll instead."""
        if place != _NAME:
            return super().sizeHintForColumn(place)
        sizes = self.horizontalHeader().sectionSizeHint, super().sizeHintForColumn
        others = [one for one in (_AGE, _CLASS, _REMARK) if not self.isColumnHidden(one)]
        taken = sum(max(size(one) for size in sizes) for one in others)
        return max(theme.px(_NARROWEST_NAMES), self.viewport().width() - taken)

    def show_roster(self, roster: Roster | None) -> None:
        self._namesakes, self._known = {}, {}
        lines = self._lines = self._lines_of(roster) if roster else []
        self.blockSignals(True)
        self.setRowCount(0)
        self.setRowCount(len(lines))
        self.model().blockSignals(True)  # else every cell makes the table measure all rows again
        for number, line in enumerate(lines):
            for place, cell in enumerate(_cells(line)):
                self.setItem(number, place, cell)
        self.model().blockSignals(False)
        self.blockSignals(False)
        self.setColumnHidden(_REMARK, not any(line.remark for line in lines))
        self.changed.emit()

    def people(self) -> list[Listed]:
        """Returns those who are ticked, under names that differ even after corrections."""
        ticked = [row for row in range(self.rowCount()) if self._is_ticked(row)]
        ticked = [row for row in ticked if self._text(row, _NAME)]
        names = shown_names([Name(self._text(row, _NAME)) for row in ticked], self._taken)
        named = zip(map(self._person, ticked), map(Name, names), strict=True)
        return [self._with_usual_age(one)._replace(name=name) for one, name in named]

    def updates(self) -> list[Pupil]:
        """Returns the members of whom the list gives another age or class."""
        known = {row: one for row, one in self._known.items() if not self._is_ticked(row)}
        return [new for row, one in known.items() if (new := updated(one, self._person(row)))]

    def _person(self, row: int) -> Listed:
        listed, age = self._lines[row].person, stated_age(self._text(row, _AGE))
        school_class = self._text(row, _CLASS)[:LONGEST_CLASS]
        return Listed(listed.name, age, school_class, listed.born if age == listed.age else None)

    def _with_usual_age(self, person: Listed) -> Listed:
        """Only the app's language tells how old a class 3A is, so that age is stored."""
        if person.age is not None or usual_age(person.school_class) is not None:
            return person
        return person._replace(age=usual_age(person.school_class, QLocale().name()[:2]))

    def namesakes(self) -> list[Namesake]:
        """Returns those still to be asked about. A tick is an answer too."""
        return [one for row, one in self._namesakes.items() if not self._is_ticked(row)]

    def settle(self, namesake: Namesake, member: Pupil | None) -> None:
        """Whoever else could only have been this member is then new."""
        del self._namesakes[namesake.row]
        if member is None:
            self._cell(namesake.row, _NAME).setCheckState(Qt.CheckState.Checked)
        remark = self._note_member(namesake.row, member, namesake.person) if member else ""
        self._cell(namesake.row, _REMARK).setText(remark)
        for other in list(self._namesakes.values()):
            if member and member in other.members:
                other.members.remove(member)
                if not other.members:
                    self.settle(other, None)

    def _lines_of(self, roster: Roster) -> list[_Line]:
        """Opening this term's list again adds those who are new, and updates the others."""
        names = shown_names([one.name for one in roster.people], self._taken)
        matches = match(roster.people, self._members)
        lines = []
        for row, (person, (members, sure)) in enumerate(zip(roster.people, matches, strict=True)):
            if not sure:
                self._namesakes[row] = Namesake(row, person, members)
                remark = self.tr("In the class?")
            else:
                remark = self._note_member(row, members[0], person) if members else ""
            lines.append(_Line(names[row], person, remark))
        others = [one.person.name for one in roster.left_out if one.person]
        spare = iter(shown_names(others, [*self._taken, *names]))
        return lines + [
            self._left_out(one, next(spare) if one.person else one.text) for one in roster.left_out
        ]

    def _note_member(self, row: int, member: Pupil, person: Listed) -> str:
        """Remembers who is in this row, and returns its remark."""
        self._known[row] = member
        same, other = self.tr("{0} is in the class"), self.tr("{0} will be updated")
        return (other if updated(member, person) else same).format(member.name[:_LONGEST_IN_REMARK])

    def _left_out(self, left_out: LeftOut, text: str) -> _Line:
        remark = {
            Omission.ADULT: self.tr("Adult"),
            Omission.GONE: self.tr("Not enrolled"),
            Omission.LINE: self.tr("Left out"),
            Omission.BESIDE: self.tr("Rest of line {0}").format(left_out.line),
            Omission.REPEAT: self.tr("Listed twice"),
            Omission.COLUMN: self.tr("Column not used"),
        }[left_out.reason]
        person = left_out.person or Listed(Name(""))
        return _Line(text[:_LONGEST_TEXT], person, remark, left_out.reason is not Omission.COLUMN)

    def _cell(self, row: int, place: int) -> QTableWidgetItem:
        return self.item(row, place) or QTableWidgetItem()

    def _text(self, row: int, place: int) -> str:
        return clean(self._cell(row, place).text())

    def _is_ticked(self, row: int) -> bool:
        return self._cell(row, _NAME).checkState() is Qt.CheckState.Checked


def _cells(line: _Line) -> list[QTableWidgetItem]:
    texts = (line.name, str(line.person.age or ""), line.person.school_class, line.remark)
    cells = [QTableWidgetItem(text) for text in texts]
    cells[_AGE].setTextAlignment(Qt.AlignmentFlag.AlignCenter)
    cells[_CLASS].setTextAlignment(Qt.AlignmentFlag.AlignCenter)
    if line.remark:
        cells[_NAME].setToolTip(f"<p>{html.escape(line.name)}</p>")
    if line.can_be_ticked:
        ticks = Qt.CheckState
        cells[_NAME].setCheckState(ticks.Unchecked if line.remark else ticks.Checked)
    for cell in cells[_REMARK:] if line.can_be_ticked else cells:
        cell.setFlags(Qt.ItemFlag.ItemIsEnabled)
    return cells
