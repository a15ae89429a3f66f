"""The names that will be saved. Each can be unticked or corrected."""

from collections.abc import Collection

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QHeaderView, QTableWidget, QTableWidgetItem

from halli_qt.classroom.roster.ages import stated_age
from halli_qt.classroom.roster.cells import clean
from halli_qt.classroom.roster.names import Name, shown_names
from halli_qt.classroom.roster.reading import Roster
from halli_qt.storage.pupil import LONGEST_NAME

_NAME, _AGE, _REMARK = range(3)
_MOST_LEFT_OUT = 20


class Preview(QTableWidget):
    changed = Signal()

    def __init__(self, members: Collection[str]) -> None:
        super().__init__(0, 3)
        self._members = members
        self.setAccessibleName(self.tr("Names found"))
        self.setHorizontalHeaderLabels([self.tr("Name"), self.tr("Age"), ""])
        self.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        self.horizontalHeader().setSectionResizeMode(_NAME, QHeaderView.ResizeMode.Stretch)
        self.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        self.verticalHeader().hide()
        self.setSelectionMode(QTableWidget.SelectionMode.SingleSelection)
        self.setAlternatingRowColors(True)
        self.setTabKeyNavigation(False)
        self.setWordWrap(False)
        self.setStyleSheet("QLineEdit { border: none; border-radius: 0; padding: 0; }")
        self.itemChanged.connect(self.changed)

    def show_roster(self, roster: Roster | None) -> None:
        lines = self._lines(roster) if roster else []
        self.blockSignals(True)
        self.setRowCount(0)
        self.setRowCount(len(lines))
        self.model().blockSignals(True)  # else every cell makes the table measure all rows again
        for number, (name, age, remark) in enumerate(lines):
            cells = [QTableWidgetItem(text) for text in (name, str(age or ""), remark)]
            cells[_NAME].setCheckState(Qt.CheckState.Unchecked if remark else Qt.CheckState.Checked)
            cells[_AGE].setTextAlignment(Qt.AlignmentFlag.AlignCenter)
            cells[_REMARK].setFlags(Qt.ItemFlag.ItemIsEnabled)
            for place, cell in enumerate(cells):
                self.setItem(number, place, cell)
        self.model().blockSignals(False)
        self.blockSignals(False)
        self.setColumnHidden(_REMARK, not any(remark for *_, remark in lines))
        self.changed.emit()

    def people(self) -> list[tuple[str, int | None]]:
        """The ticked names with their ages, all different even after corrections."""
        names, ages = [], []
        for number in range(self.rowCount()):
            name, age = self.item(number, _NAME), self.item(number, _AGE)
            if name and age and name.checkState() is Qt.CheckState.Checked and clean(name.text()):
                names.append(Name(clean(name.text())))
                ages.append(stated_age(clean(age.text())))
        return list(zip(shown_names(names, self._members), ages, strict=True))

    def _lines(self, roster: Roster) -> list[tuple[str, int | None, str]]:
        """Opening this term's list again adds only those who are new."""
        known = {name.casefold() for name in self._members}
        beside_members = shown_names([one.name for one in roster.people], self._members)
        lines = []
        for person, name, other in zip(roster.people, roster.names, beside_members, strict=True):
            # The Léa in the group is "Léa M." in a list that has a second one.
            member = next((n for n in (name, person.name.given) if n.casefold() in known), None)
            if member:
                known.remove(member.casefold())
                # If it is a namesake after all, ticking them adds what tells the two apart.
                lines.append(
                    (other, person.age, self.tr("{0} is in the group").format(member[:20]))
                )
            else:
                lines.append((name, person.age, ""))
        left_out = roster.left_out[:_MOST_LEFT_OUT]
        return lines + [(text[:LONGEST_NAME], None, self.tr("Left out")) for text in left_out]
