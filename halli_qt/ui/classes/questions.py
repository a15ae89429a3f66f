"""Shows a list's own cells, says what is unclear, and lets the teacher point at the names."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent
from PySide6.QtWidgets import (
    QComboBox,
    QGridLayout,
    QHeaderView,
    QTableWidget,
    QTableWidgetItem,
    QWidget,
)

from halli_qt.classroom.roster.columns import ListLayout, columns_of
from halli_qt.classroom.roster.doubts import Cause
from halli_qt.classroom.roster.names import Order
from halli_qt.classroom.roster.reading import Roster, point_at, read_sheet
from halli_qt.classroom.roster.sheet import Sheet, Spot
from halli_qt.ui.common import theme
from halli_qt.ui.common.widgets import button, chooser, clear, column, label, row, spaced

_SHOWN_LINES = 200
_LONGEST_QUOTE = 30
_WIDEST_COLUMN = 170


class ListGrid(QTableWidget):
    """The list as it was written. The cells that names were taken from are marked."""

    pointed = Signal(object)  # a Spot

    def __init__(self) -> None:
        super().__init__()
        self._sheet = Sheet("", [])
        self.setAccessibleName(self.tr("The list's cells"))
        self.setEditTriggers(QTableWidget.EditTrigger.NoEditTriggers)
        self.setSelectionMode(QTableWidget.SelectionMode.NoSelection)
        self.setTabKeyNavigation(False)
        self.setWordWrap(False)
        self.horizontalHeader().hide()
        self.horizontalHeader().setMaximumSectionSize(theme.px(_WIDEST_COLUMN))
        self.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.verticalHeader().setDefaultSectionSize(theme.px(32))
        self.cellClicked.connect(self._point)

    def show_sheet(self, sheet: Sheet, marked: set[Spot]) -> None:
        rows = sheet.rows[:_SHOWN_LINES]
        if sheet is not self._sheet:
            self._sheet, cells = sheet, [row.filled() for row in rows]
            self.setRowCount(0)
            self.setRowCount(len(rows))
            self.setColumnCount(max(max(one, default=0) for one in cells) + 1)
            self.setVerticalHeaderLabels([str(row.line) for row in rows])
            for number, filled in enumerate(cells):
                for place, text in filled.items():
                    self.setItem(number, place, QTableWidgetItem(text))
        for number, line in enumerate(rows):
            for place in line.filled():
                if item := self.item(number, place):
                    font, is_marked = self.font(), (line.line, place) in marked
                    font.setUnderline(is_marked)
                    item.setFont(font)
                    item.setBackground(QColor(theme.GREEN if is_marked else theme.CREAM))
        self.resizeColumnsToContents()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Space, Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._point(self.currentRow(), self.currentColumn())
        else:
            super().keyPressEvent(event)

    def _point(self, number: int, place: int) -> None:
        if self.item(number, place):
            self.pointed.emit((self._sheet.rows[number].line, place))


class Questions(QWidget):
    answered = Signal(object)  # a function that gives the new Roster, or raises RosterError

    def __init__(self) -> None:
        super().__init__()
        self._doubts = label(role="problem", wrap=True)
        self.grid = ListGrid()
        self.grid.pointed.connect(self._point)
        self._prompt = label(wrap=True)
        self._every_cell = button(self.tr("All are names"), self._take_every_cell, role="quiet")
        self._choices = spaced(QGridLayout(), 6)
        for place in (1, 3):
            self._choices.setColumnStretch(place, 1)
        prompt = row(self._prompt, self._every_cell)
        prompt.setStretch(0, 1)
        self.setLayout(column(self._doubts, prompt, self.grid, self._choices, gap=6))
        self._rosters: Sequence[Roster] = ()
        self._chosen = 0
        self._first: Spot | None = None
        self._answers: dict[str, Any] = {}  # the arguments of `read_sheet`

    def start_over(self, rosters: Sequence[Roster], chosen: int = 0) -> None:
        self._rosters, self._chosen, self._first = rosters, chosen, None
        self._answers = {"sheet": self._sheet}

    @property
    def _sheet(self) -> Sheet:
        return self._rosters[self._chosen].sheet

    def show_roster(self, roster: Roster | None, is_typed: bool) -> None:
        """A typed list that raises no question needs no grid, since it is in plain view."""
        focus = self.window().focusWidget()
        focused = focus.accessibleName() if focus and self.isAncestorOf(focus) else None
        clear(self._choices)
        self.setVisible(roster is not None)
        if roster is None:
            return
        self._doubts.setText("\n".join(self._questions(roster)))
        self._doubts.setVisible(bool(self._doubts.text()))
        is_plain = is_typed and not (roster.doubts or roster.layout.pointed or not roster.people)
        is_table = not is_plain or len(roster.layout.in_use) > 1 or len(roster.layout.roles) > 1
        for part in (self.grid, self._prompt):
            part.setVisible(is_table)
        self.grid.show_sheet(self._sheet, roster.places)
        several = self.grid.columnCount() > 1 and roster.layout.names is not None
        self._every_cell.setVisible(is_table and several and not roster.layout.header)
        self._prompt.setText(
            self.tr("Now click the second child's first name.")
            if self._first
            else self.tr("If the green cells are not the names, click the first child's.")
        )
        previous: QWidget = self.grid
        for number, field in enumerate(self._fields(roster)):
            field.setSizeAdjustPolicy(
                QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon
            )
            self._choices.addWidget(label(field.accessibleName()), number // 2, number % 2 * 2)
            self._choices.addWidget(field, number // 2, number % 2 * 2 + 1)
            self.setTabOrder(previous, field)
            previous = field
            if field.accessibleName() == focused:
                field.show()
                field.setFocus()

    def _questions(self, roster: Roster) -> list[str]:
        texts = {
            Cause.OTHER_NAMES: self.tr("Which are the children's names? Line {0} also has “{1}”."),
            Cause.NOT_A_NAME: self.tr("Is “{1}” in line {0} a child's name?"),
            Cause.ORDER: self.tr("Which is the first name in “{1}”? Please check the names."),
            Cause.STATUS: self.tr("Does “{1}” in line {0} mean a pupil? Please check the ticks."),
            Cause.TWICE: self.tr("“{1}” is listed twice. Untick it if it is one person."),
        }
        lines = [texts[cause].format(n, text[:_LONGEST_QUOTE]) for cause, n, text in roster.doubts]
        if not roster.people:
            lines.insert(0, self.tr("No names were found."))
        if len(roster.sections) > 1 and "section" not in self._answers:
            lines.append(self.tr("The list holds several classes or levels. Who is playing?"))
        return lines

    def _point(self, place: Spot) -> None:
        """The first click reads downwards. The second can turn that across, or skip cells."""
        first = self._first
        follows = first and first < place and (first[0] == place[0] or first[1] == place[1])
        self._first = None if follows else place
        places = (first, place) if first and follows else (place,)

        def read() -> Roster:
            sheet, layout = point_at(self._sheet, *places)
            self._answers = {"sheet": sheet, "layout": layout}
            return read_sheet(sheet, layout)

        self.answered.emit(read)

    def _take_every_cell(self) -> None:
        self.start_over(self._rosters, self._chosen)
        self._answer("layout")(ListLayout(None, pointed=True))

    def _fields(self, roster: Roster) -> list[QComboBox]:
        fields = []
        if len(self._rosters) > 1:
            titles = {number: one.sheet.title for number, one in enumerate(self._rosters)}
            fields.append(chooser(self.tr("Sheet"), titles, self._chosen, self._choose_sheet))
        if len(roster.sections) > 1:
            sections: dict[str | None, str] = {None: self.tr("All")}
            sections.update((one, one) for one in roster.sections)
            section, choose = self._answers.get("section"), self._answer("section")
            fields.append(chooser(self.tr("Who plays"), sections, section, choose))
        if roster.order:
            orders = {
                Order.GIVEN_FIRST: self.tr("First name first"),
                Order.FAMILY_FIRST: self.tr("Family name first"),
                Order.WHOLE: self.tr("Keep the whole name"),
            }
            fields.append(chooser(self.tr("Order"), orders, roster.order, self._answer("order")))
        return fields + self._column_fields(roster)

    def _column_fields(self, roster: Roster) -> list[QComboBox]:
        layout = roster.layout
        columns = columns_of([one for one in roster.sheet.rows if one.line >= layout.first_line])
        if len(columns) < 2 or layout.names is None:
            return []
        samples: dict[int | None, str] = {None: self.tr("No column")}
        for place, cells in columns.items():
            if place != layout.names:
                samples[place] = layout.heading(place) or ", ".join(cells[:3])[:60]

        def choose(**change: Any) -> None:
            self._answers.pop("section", None)
            self._answer("layout")(replace(layout, **change))

        return [
            chooser(self.tr("Family names"), samples, layout.family, lambda n: choose(family=n)),
            chooser(self.tr("Ages"), samples, layout.age, lambda n: choose(age=n)),
            chooser(
                self.tr("Classes"), samples, layout.section, lambda n: choose(section=n, level=None)
            ),
        ]

    def _choose_sheet(self, number: int) -> None:
        self.start_over(self._rosters, number)
        self.answered.emit(lambda: self._rosters[number])

    def _answer(self, question: str) -> Callable[[object], None]:
        def take(answer: object) -> None:
            self._answers[question] = answer
            self.answered.emit(lambda: read_sheet(**self._answers))

        return take
