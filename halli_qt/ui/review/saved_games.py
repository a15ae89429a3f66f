"""Picks a game to look at: a saved one, or any file."""

from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import QModelIndex, Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QAbstractItemView, QHeaderView, QTableView

from halli_qt.storage.folder import DataFolder
from halli_qt.storage.record_error import RecordError
from halli_qt.ui.common import theme
from halli_qt.ui.common.file_dialogs import ask_to_open
from halli_qt.ui.common.screen import Screen
from halli_qt.ui.common.widgets import button, column, label, picture, row
from halli_qt.ui.review.refusal import refusal
from halli_qt.ui.review.saved_games_model import SavedGamesModel

_COLUMN_SHARES = (0.16, 0.28, 0.32)  # the last has the rest


class SavedGamesScreen(Screen):
    opened = Signal(object, object)  # Record, Path

    def __init__(self, folder: DataFolder, selected: Path | None) -> None:
        super().__init__()
        self._folder, self._model = folder, SavedGamesModel(folder, self)
        self.games = self._list()
        any_file = button(self.tr("Open a file…"), self._browse, "book")
        self._review = button(self.tr("Ring by ring"), self.confirm, "play", "primary")
        self._unfold = button(self.tr("Its games"), self.confirm, "down", "primary")
        page = column(self.heading(self.tr("Past games")), self.games, margin=20)
        actions = row(any_file, None)
        if self._model.rowCount():
            actions.addWidget(self._review)
            actions.addWidget(self._unfold)
        else:
            self.games.hide()
            nothing = self.tr("No games yet. Every game is saved here as it is played.")
            empty = (row(None, picture("table/bell", 140), None), label(nothing, "heading", True))
            page.addLayout(column(None, *empty, None), 1)
        page.addLayout(actions)
        self.setLayout(page)
        self.games.selectionModel().currentRowChanged.connect(self._offer_for)
        self.games.selectRow(self._model.reveal(selected))
        (self.games if self._model.rowCount() else any_file).setFocus()

    def confirm(self) -> None:
        self._open_row(self.games.currentIndex())

    def open_file(self, path: Path) -> None:
        try:
            record = self._folder.read_record(path)
        except RecordError as error:
            title = label(self.tr("This file cannot be opened"), "title")
            name, why = label(path.name, "hint"), label(refusal(error), "problem", wrap=True)
            close = button(self.tr("Close"), self.uncover, "check", "primary")
            self.ask(column(title, name, why, row(None, close)))
        else:
            if self._model.hides_ranking_of(path):  # a record of the first release does not say
                record.header = replace(record.header, ranked=False)
            self.opened.emit(record, path)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.games.verticalHeader().setDefaultSectionSize(theme.px(40))
        for number, share in enumerate(_COLUMN_SHARES):
            self.games.setColumnWidth(number, round(self.width() * share))
        self.games.scrollTo(self.games.currentIndex())

    def _list(self) -> QTableView:
        games = QTableView(showGrid=False, wordWrap=False)
        games.setAccessibleName(self.tr("Past games"))
        games.setModel(self._model)
        games.setTabKeyNavigation(False)
        games.setAlternatingRowColors(True)
        games.setSelectionBehavior(QAbstractItemView.SelectionBehavior.SelectRows)
        games.setSelectionMode(QAbstractItemView.SelectionMode.SingleSelection)
        games.verticalHeader().hide()
        header = games.horizontalHeader()
        header.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        header.setStretchLastSection(True)
        header.setHighlightSections(False)
        header.setDefaultAlignment(Qt.AlignmentFlag.AlignLeft)
        games.doubleClicked.connect(self._open_row)
        return games

    def _open_row(self, index: QModelIndex) -> None:
        if index.isValid() and self._model.is_tournament(index.row()):
            self._model.fold_or_unfold(index.row())
            self.games.setFocus()
        elif index.isValid():
            self.open_file(self._model.path(index.row()))

    def _offer_for(self, index: QModelIndex) -> None:
        is_tournament = index.isValid() and self._model.is_tournament(index.row())
        self._review.setVisible(not is_tournament)
        self._unfold.setVisible(is_tournament)

    def _browse(self) -> None:
        kinds = ";;".join([self.tr("Game records (*.jsonl)"), self.tr("All files (*)")])
        if path := ask_to_open(self, self.tr("Open a game record"), kinds):
            self.open_file(path)
