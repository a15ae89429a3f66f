"""The standings as a table."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QHeaderView, QTableWidget, QTableWidgetItem

from halli_qt.classroom.standings import Measure
from halli_qt.flow.programmes.tournament import TournamentRunner
from halli_qt.ui.common import art
from halli_qt.ui.common.faces import face_icon
from halli_qt.ui.common.theme import seat_colour
from halli_qt.ui.tournament.board import figure

_NAME_COLUMN = 1


class StandingsTable(QTableWidget):
    def __init__(self, runner: TournamentRunner) -> None:
        super().__init__()
        self._runner = runner
        runner.scored.connect(self.refresh)
        self.setAccessibleName(self.tr("Standings"))
        titles = [self.tr("Place")]
        form = runner.view().format
        if form.in_lines:
            titles += [self.tr("Team"), self.tr("Turns"), self.tr("Wins"), self.tr("Cards")]
        else:
            titles += [self.tr("Name"), self.tr("Heats"), self.tr("Wins"), self.tr("Points")]
            titles += [self.tr("Lead"), self.tr("Wrong")]
        if form.puts_out:  # only how far each came counts
            del titles[4:]
        self.setColumnCount(len(titles))
        self.setHorizontalHeaderLabels(titles)
        self.setEditTriggers(QTableWidget.EditTrigger.NoEditTriggers)
        self.setSelectionBehavior(QTableWidget.SelectionBehavior.SelectRows)
        self.setTabKeyNavigation(False)
        self.setAlternatingRowColors(True)
        self.setWordWrap(False)
        self.verticalHeader().hide()
        for header in (self.horizontalHeader(), self.verticalHeader()):
            header.setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        self.horizontalHeader().setSectionResizeMode(_NAME_COLUMN, QHeaderView.ResizeMode.Stretch)
        if heading := self.horizontalHeaderItem(_NAME_COLUMN):
            heading.setTextAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter)
        self.refresh()

    def refresh(self) -> None:
        view = self._runner.view()
        standings = view.standings
        self.setRowCount(len(standings))
        for number, one in enumerate(standings):
            side = view.sides[one.team]
            cells = [QTableWidgetItem(str(n)) for n in (one.place, one.heats, one.wins, one.points)]
            ties = figure(Measure.LEAD, one.lead), figure(Measure.WRONG_RINGS, one.wrong_rings)
            cells = [*cells, *map(QTableWidgetItem, ties)][: self.columnCount() - 1]
            for cell in cells:
                cell.setTextAlignment(Qt.AlignmentFlag.AlignCenter)
            if one.finalist:
                cells[0].setIcon(art.icon("trophy" if one.place == 1 else "medal"))
            name = QTableWidgetItem(face_icon(side.avatar), side.names)
            if view.format.in_lines:
                name = QTableWidgetItem(side.name)
                name.setData(Qt.ItemDataRole.DecorationRole, QColor(seat_colour(one.team)))
            cells.insert(_NAME_COLUMN, name)
            for place, cell in enumerate(cells):
                self.setItem(number, place, cell)
