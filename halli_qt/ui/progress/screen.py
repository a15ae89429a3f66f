"""A group's progress: everyone in a table, and the charts of whoever is selected."""

import re
from collections.abc import Callable, Sequence
from functools import cache

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import (
    QHeaderView,
    QProgressBar,
    QSizePolicy,
    QTableWidget,
    QTableWidgetItem,
    QWidget,
)

from halli_qt.classroom.report import csv_bytes
from halli_qt.classroom.statistics import Progress, add_practice, timeline, together
from halli_qt.safe_files import replace_whole
from halli_qt.storage.practice_file import PracticeRound
from halli_qt.storage.progress_index import Unsaved
from halli_qt.storage.pupil import Group, Pupil
from halli_qt.ui.common import art, painting, paper, theme
from halli_qt.ui.common.faces import by_name, face_icon
from halli_qt.ui.common.file_dialogs import ask_to_save
from halli_qt.ui.common.screen import Screen
from halli_qt.ui.common.widgets import button, column, label, row
from halli_qt.ui.progress import charts, figures
from halli_qt.ui.progress.findings import NO_FIGURE, findings, notes
from halli_qt.ui.progress.gathering import Gathering
from halli_qt.ui.progress.pages import group_pages, pupil_page

_SLICE_S = 0.1  # of reading records, between two looks at the keyboard


class ProgressScreen(Screen):
    notice = Signal(str)

    def __init__(
        self,
        group: Group,
        pupils: Sequence[Pupil],
        unsaved: Unsaved | None = None,
        practice: Sequence[PracticeRound] = (),
    ) -> None:
        super().__init__()
        self._group, self._pupils, self._practice = group, by_name(pupils), practice
        self.progress: dict[str, Progress] | None = None
        self.table, self._charts = self._new_table(), _Charts()
        self._busy = QProgressBar(textVisible=False)
        self._busy.setAccessibleName(self.tr("Reading the games"))
        self._exports = [
            button(self.tr("Save as PDF…"), self._export_pdf, "page"),
            button(self.tr("Save for Excel…"), self._export_csv, "page"),
        ]
        halves = row(gap=16)
        halves.addWidget(self.table, 3)
        self._scope = label(role="hint", wrap=True)
        handouts = [
            button(self.tr("Print…"), self._print, "printer"),
            button(self.tr("Open"), self._open, "page"),
        ]
        halves.addLayout(column(self._charts, self._scope, row(*handouts), gap=6), 2)
        heading = self.heading(self.tr("Progress"), *self._exports)
        legend = label(figures.legend(), "hint", wrap=True)
        self.setLayout(column(heading, self._busy, halves, legend, margin=20))
        self._exports += handouts
        for export in self._exports:
            export.setEnabled(False)

        gathering = Gathering([pupil.id for pupil in pupils], self, _SLICE_S, unsaved)
        gathering.advanced.connect(self._busy.setValue)
        gathering.finished.connect(self._show)

    def _new_table(self) -> QTableWidget:
        headings = figures.short_headings()
        table = QTableWidget(0, len(headings))
        table.setAccessibleName(self.tr("Each player's progress"))
        table.setHorizontalHeaderLabels(headings)
        table.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        table.horizontalHeader().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        table.verticalHeader().hide()
        table.setEditTriggers(QTableWidget.EditTrigger.NoEditTriggers)
        table.setSelectionBehavior(QTableWidget.SelectionBehavior.SelectRows)
        table.setSelectionMode(QTableWidget.SelectionMode.SingleSelection)
        table.setAlternatingRowColors(True)
        table.setTabKeyNavigation(False)
        table.setWordWrap(False)
        table.currentCellChanged.connect(self._select)
        return table

    def _show(self, progress: dict[str, Progress]) -> None:
        add_practice(progress, self._practice)
        self.progress, icon = progress, cache(face_icon)
        self._rows = [(self.tr("Everyone"), together(progress.values()))]
        self._rows += [(pupil.name, progress[pupil.id]) for pupil in self._pupils]
        icons = [art.icon("people"), *(icon(pupil.avatar) for pupil in self._pupils)]
        self.table.hide()  # a visible table measures its columns again for every cell
        self.table.setRowCount(len(self._rows))
        for number, (name, one) in enumerate(self._rows):
            self.table.setItem(number, 0, QTableWidgetItem(icons[number], name))
            texts = figures.short_figures(one.total)
            if number == 0:
                texts[0] = NO_FIGURE  # a sum would count each game once for each seat
            for place, text in enumerate(texts, 1):
                item = QTableWidgetItem(text)
                item.setTextAlignment(Qt.AlignmentFlag.AlignCenter)
                self.table.setItem(number, place, item)
        self.table.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        self.table.show()
        self.table.setCurrentCell(0, 0)
        self.table.setFocus()
        self._busy.hide()
        for export in self._exports:
            export.setEnabled(True)

    def _select(self, number: int) -> None:
        if number >= 0:
            self._charts.show_progress(*self._rows[number])
            one, everyone = self.tr("This child's page:"), self.tr("The table, and a page a child:")
            self._scope.setText(one if number else everyone)

    def _selected(self) -> Pupil | None:
        line = self.table.currentRow()
        return self._pupils[line - 1] if line > 0 else None

    def _title(self) -> str:
        return (self._selected() or self._group).name

    def _pages(self) -> list[paper.Page]:
        progress = self.progress or {}
        if pupil := self._selected():
            return [pupil_page(self._group, pupil, progress[pupil.id])]
        return group_pages(self._group, self._pupils, progress)

    def _pdf(self) -> bytes:
        return paper.pdf_bytes(self._title(), self._pages())

    def _csv(self) -> bytes:
        pupils = [pupil] if (pupil := self._selected()) else self._pupils
        return csv_bytes(figures.full_table(pupils, self.progress or {}))

    def _print(self) -> None:
        if not paper.print_pages(self, self._title(), self._pages()):
            self.notice.emit(self.tr("Printing failed. Open the pages, and print them from there."))

    def _open(self) -> None:
        try:
            opened = paper.open_pdf(_file_name(self._title(), ".pdf"), self._pdf())
        except OSError:
            opened = False
        if not opened:
            self.notice.emit(self.tr("No PDF viewer could be opened. Save the report instead."))

    def _export_pdf(self) -> None:
        self._export(".pdf", self.tr("PDF document (*.pdf)"), self._pdf)

    def _export_csv(self) -> None:
        self._export(".csv", self.tr("CSV table (*.csv)"), self._csv)

    def _export(self, suffix: str, kind: str, make: Callable[[], bytes]) -> None:
        offer = _file_name(self._title(), suffix)
        path = ask_to_save(self, self.tr("Save the report"), kind, offer)
        if path is None:
            return
        try:
            replace_whole(path, make())
        except OSError as error:
            text = self.tr("{0} cannot be saved ({1}). Is it open in another program?")
            self.notice.emit(text.format(path, error.strerror))
        else:
            self.notice.emit(self.tr("Saved as {0}").format(path))


def _file_name(title: str, suffix: str) -> str:
    # The prefix also keeps a group called "CON" from being a name that Windows reserves.
    return re.sub(r"[^\w -]+", "-", f"Halli Galli {title}").strip() + suffix


class _Charts(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._name, self._progress = "", Progress()
        self.setAccessibleName(self.tr("Charts"))
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def show_progress(self, name: str, progress: Progress) -> None:
        self._name, self._progress = name, progress
        counts = [f"{one.text}." for one in findings(progress.total)]
        self.setAccessibleDescription(" ".join((f"{name}:", *counts, *notes(progress.total))))
        self.update()

    def paintEvent(self, _event: QPaintEvent) -> None:
        px, whole = theme.px, QRectF(self.rect())
        inner = painting.inset(whole, px(16))
        title = QRectF(inner.left(), inner.top(), inner.width(), px(34))
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painting.draw_box(painter, whole, px(10), theme.CREAM, theme.INK, px(3))
            painting.draw_text(painter, self._name, title, px(24), theme.INK, charts.LEFT)
            if self._name:
                inner.setTop(title.bottom() + px(6))
                end = charts.draw_findings(painter, self._progress.total, inner, px(15))
                inner.setTop(end + px(14))
                charts.draw_timeline(painter, timeline(self._progress), inner, px(14))
