"""A class's progress by skill, with those who need help first."""

from collections.abc import Callable
from dataclasses import replace
from textwrap import fill

from PySide6.QtGui import QColor
from PySide6.QtWidgets import (
    QHeaderView,
    QListWidget,
    QPlainTextEdit,
    QProgressBar,
    QTableWidget,
    QTableWidgetItem,
)

from halli_qt.classroom.report import csv_bytes
from halli_qt.classroom.skills import Assessment, Mastery, sides
from halli_qt.classroom.statistics import NO_DATE, Outing, Progress, add_practice
from halli_qt.rules.activities import Activity
from halli_qt.safe_files import replace_whole
from halli_qt.storage.classes import ClassStore
from halli_qt.storage.practice_file import PracticeFile
from halli_qt.storage.pupil import LONGEST_COMMENT, Group, Pupil
from halli_qt.ui.common import art, paper, theme
from halli_qt.ui.common.faces import by_name, face_icon
from halli_qt.ui.common.file_dialogs import ask_to_save, file_name
from halli_qt.ui.common.screen import Screen
from halli_qt.ui.common.widgets import Part, button, column, label, picture, row, scrolling
from halli_qt.ui.games.activities import activity_title
from halli_qt.ui.progress import findings
from halli_qt.ui.progress.details import DetailsPanel
from halli_qt.ui.progress.findings import ChildReport
from halli_qt.ui.progress.gathering import Gathering
from halli_qt.ui.progress.pages import child_page, group_pages
from halli_qt.ui.progress.printing import paper_buttons

_SLICE_S = 0.1  # of reading records, between two looks at the keyboard
_NAMES_WIDTH, _NARROWEST_SKILL = 170, 112
_TITLE_WIDTH = 10  # characters


class ProgressScreen(Screen):
    def __init__(self, store: ClassStore, group: Group, notify: Callable[[str], object]) -> None:
        super().__init__()
        self._store, self._group, self._notify = store, group, notify
        self.progress: dict[str, Progress] = {}
        self._children: list[ChildReport] = []
        self.table, self._details = self._new_table(), DetailsPanel()
        self._busy = QProgressBar(textVisible=False)
        self._busy.setAccessibleName(self.tr("Reading the games"))
        self._scope = label(role="hint", wrap=True)
        self._for_one = [
            button(self.tr("Comment…"), self._ask_comment, "pencil"),
            button(self.tr("History…"), self._show_history, "clock"),
        ]
        self._exports = [
            button(self.tr("Save as PDF…"), self._export_pdf, "page"),
            button(self.tr("Save for Excel…"), self._export_csv, "page"),
            *paper_buttons(self, self._title, self._pages, notify),
        ]
        self._lay_out()
        for one in (*self._exports, *self._for_one):
            one.setEnabled(False)
        ids = [pupil.id for pupil in store.pupils(group.id)]
        gathering = Gathering(ids, self, _SLICE_S, store.folder.unsaved_records())
        gathering.advanced.connect(self._busy.setValue)
        gathering.finished.connect(self._take_progress)

    def _lay_out(self) -> None:
        details = scrolling(column(self._details), self.tr("Details"))
        right = column(details, row(*self._for_one), self._scope, row(*self._exports[2:]), gap=6)
        halves = row(gap=16)
        halves.addWidget(self.table, 3)
        halves.addLayout(right, 2)
        legend: list[Part] = []
        for mastery in Mastery:
            sign = findings.SIGNS.get(mastery)
            legend += [picture(f"icons/{sign}", 22) if sign else label("?", "heading")]
            legend += [label(findings.mastery_words(mastery), "hint"), None]
        legend += [label(self.tr("– Nothing counted"), "hint"), None]
        legend.append(label(self.tr("↑ ↓ Trend"), "hint"))
        heading = self.heading(self.tr("Progress"), *self._exports[:2])
        self.setLayout(column(heading, self._busy, halves, row(*legend, gap=6), margin=20))

    def _new_table(self) -> QTableWidget:
        table = QTableWidget()
        table.setAccessibleName(self.tr("Each player's progress"))
        table.verticalHeader().hide()
        table.setEditTriggers(QTableWidget.EditTrigger.NoEditTriggers)
        table.setSelectionBehavior(QTableWidget.SelectionBehavior.SelectRows)
        table.setSelectionMode(QTableWidget.SelectionMode.SingleSelection)
        table.setTabKeyNavigation(False)
        table.setWordWrap(False)
        table.currentCellChanged.connect(self._show_selected)
        return table

    def _take_progress(self, progress: dict[str, Progress]) -> None:
        add_practice(progress, PracticeFile(self._store.folder).rounds())
        self.progress = progress
        self._busy.hide()
        for export in self._exports:
            export.setEnabled(True)
        self._refresh()
        self.table.setFocus()

    def _refresh(self, selected: Pupil | None = None) -> None:
        pupils = by_name([p for p in self._store.pupils(self._group.id) if p.id in self.progress])
        self.progress = {one.id: self.progress[one.id].without(one.discarded) for one in pupils}
        reports = [ChildReport.of(one, self.progress[one.id]) for one in pupils]
        self._children = findings.most_urgent_first(reports)
        self.table.setRowCount(0)
        self._fill_table()
        ids = [None, *(one.pupil.id for one in self._children)]
        self.table.setCurrentCell(ids.index(selected.id) if selected else 0, 0)

    def _fill_table(self) -> None:
        table, skills = self.table, findings.skills_met(self._children)
        titles = [fill(one.title, _TITLE_WIDTH, break_long_words=False) for one in skills.values()]
        table.setColumnCount(1 + len(skills))
        table.setHorizontalHeaderLabels([self.tr("Name"), *titles])
        table.hide()  # a visible table measures its columns again for every cell
        table.setRowCount(1 + len(self._children))
        table.setItem(0, 0, QTableWidgetItem(art.icon("people"), self.tr("Everyone")))
        for number, (pupil, _, own) in enumerate(self._children, 1):
            table.setItem(number, 0, QTableWidgetItem(face_icon(pupil.avatar), pupil.name))
            for place, skill in enumerate(skills, 1):
                table.setItem(number, place, _cell(own.get(skill)))
        header = table.horizontalHeader()
        header.setMinimumSectionSize(theme.px(_NARROWEST_SKILL))
        header.setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        if len(skills) > 2:
            header.setSectionResizeMode(0, QHeaderView.ResizeMode.Fixed)
            header.resizeSection(0, theme.px(_NAMES_WIDTH))
        table.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        table.show()

    def _selected(self) -> ChildReport | None:
        line = self.table.currentRow()
        return self._children[line - 1] if line > 0 else None

    def _show_selected(self) -> None:
        if child := self._selected():
            self._details.show_child(child)
        else:
            self._details.show_class(self._children)
        for_parents = self.tr("The page for this child's parents:")
        self._scope.setText(for_parents if child else self.tr("The table, and a page a child:"))
        for one in self._for_one:
            one.setEnabled(child is not None)

    def _ask_comment(self) -> None:
        if not (child := self._selected()):
            return
        field = QPlainTextEdit(child.pupil.comment, tabChangesFocus=True)
        field.setAccessibleName(self.tr("Comment"))
        room = label(role="hint")

        def count() -> None:
            left = LONGEST_COMMENT - len(field.toPlainText().strip())
            fits, too_long = self.tr("Room for {0} more characters"), self.tr("{0} too many")
            room.setText((fits if left >= 0 else too_long).format(abs(left)))
            save.setEnabled(left >= 0)

        def keep() -> None:
            self.uncover()
            if pupil := self._store.pupil(child.pupil.id):
                self._store.update(replace(pupil, comment=field.toPlainText().strip()))
            self._refresh(pupil)

        save = button(self.tr("Save"), keep, "check", "primary")
        field.textChanged.connect(count)
        count()
        title = label(self.tr("For {0}'s parents").format(child.pupil.name), "heading", wrap=True)
        buttons = row(None, button(self.tr("Cancel"), self.uncover), save)
        self.ask(column(title, field, room, buttons))
        field.setFocus()

    def _show_history(self) -> None:
        if not (child := self._selected()):
            return
        outings, listed = child.progress.outings[::-1], QListWidget()
        listed.setAccessibleName(self.tr("Games and practice"))
        listed.addItems([self._described(one) for one in outings])
        listed.setMinimumSize(theme.px(680), theme.px(320))

        def ask() -> None:
            self._ask_to_discard(child.pupil, outings[listed.currentRow()])

        discard = button(self.tr("Discard…"), ask, "bin")
        discard.setEnabled(False)
        listed.itemSelectionChanged.connect(
            lambda: discard.setEnabled(bool(listed.selectedItems()))
        )
        close = button(self.tr("Close"), self.uncover, role="primary")
        hint = label(self.tr("Discard whatever was not this child's own work."), "hint", wrap=True)
        title = label(child.pupil.name, "heading", wrap=True)
        self.ask(column(title, hint, listed, row(discard, None, close)))

    def _ask_to_discard(self, pupil: Pupil, outing: Outing) -> None:
        def discard() -> None:
            self._store.discard(pupil.id, outing.key)
            self.uncover()
            self._refresh(pupil)
            self._show_history()

        question = self.tr("Take this out of {0}'s progress for good?").format(pupil.name)
        keep = button(self.tr("Keep"), self._show_history, role="primary")
        buttons = row(None, button(self.tr("Discard"), discard, "bin", "danger"), keep)
        lines = label(question, "heading", wrap=True), label(self._described(outing), wrap=True)
        self.ask(column(*lines, buttons), self._show_history)

    def _described(self, outing: Outing) -> str:
        tally, moment = outing.tally, outing.date
        when = "" if moment == NO_DATE else f"{findings.day_words(moment)}, {moment:%H:%M}"
        kind = self.tr("Practice") if tally.practice_rounds else self.tr("Game")
        result = (
            self.tr("Too many guesses") if tally.guessed_games else findings.rings(*sides(tally))
        )
        title = activity_title(Activity.from_key(outing.activity))
        return f"{' · '.join(filter(None, (when, kind, title)))}\n{result}".strip()

    def _title(self) -> str:
        return child.pupil.name if (child := self._selected()) else self._group.name

    def _pages(self) -> list[paper.Page]:
        if child := self._selected():
            return [child_page(self._group, child)]
        return group_pages(self._group, self._children)

    def _pdf(self) -> bytes:
        return paper.pdf_bytes(self._title(), self._pages())

    def _csv(self) -> bytes:
        children = [child] if (child := self._selected()) else self._children
        return csv_bytes(findings.spreadsheet(children))

    def _export_pdf(self) -> None:
        self._export(".pdf", self.tr("PDF document (*.pdf)"), self._pdf)

    def _export_csv(self) -> None:
        self._export(".csv", self.tr("CSV table (*.csv)"), self._csv)

    def _export(self, suffix: str, kind: str, make: Callable[[], bytes]) -> None:
        offer = file_name(self._title(), suffix)
        if (path := ask_to_save(self, self.tr("Save the report"), kind, offer)) is None:
            return
        try:
            replace_whole(path, make())
        except OSError as error:
            text = self.tr("{0} cannot be saved ({1}). Is it open in another program?")
            self._notify(text.format(path, error.strerror))
        else:
            self._notify(self.tr("Saved as {0}").format(path))


def _cell(skill: Assessment | None) -> QTableWidgetItem:
    item = QTableWidgetItem(findings.figure(skill) if skill else findings.NO_FIGURE)
    if skill:
        item.setToolTip(findings.mastery_words(skill.mastery))
    if skill and skill.mastery in findings.SIGNS:
        item.setIcon(art.icon(findings.SIGNS[skill.mastery]))
        item.setBackground(QColor(findings.COLOURS[skill.mastery]))
    return item
