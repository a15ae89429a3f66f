"""Picks a game to look at: a saved one, or any file."""

from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import Signal

from halli_qt.storage.folder import DataFolder
from halli_qt.storage.record_error import Fault, RecordError
from halli_qt.ui.common.file_dialogs import ask_to_open
from halli_qt.ui.common.screen import Screen
from halli_qt.ui.common.widgets import button, column, label, picture, row
from halli_qt.ui.review.games_list import GamesList, ListedGame


class SavedGamesScreen(Screen):
    opened = Signal(object, object)  # Record, Path

    def __init__(self, folder: DataFolder, selected: Path | None) -> None:
        super().__init__()
        self._folder, self.games = folder, GamesList(folder, selected)
        any_file = button(self.tr("Open a file…"), self._browse, "book")
        self._review = button(self.tr("Ring by ring"), self.confirm, "play", "primary")
        self._unfold = button(self.tr("Its games"), self.confirm, "down", "primary")
        page = column(self.heading(self.tr("Past games")), self.games, margin=20)
        if not self.games.currentItem():
            self.games.hide()
            nothing = self.tr("No games yet. Every game is saved here as it is played.")
            empty = (row(None, picture("table/bell", 140), None), label(nothing, "heading", True))
            page.addLayout(column(None, *empty, None), 1)
        page.addLayout(row(any_file, None, self._review, self._unfold))
        self.setLayout(page)
        self.games.currentItemChanged.connect(self._offer_for_current)
        self.games.itemDoubleClicked.connect(self.confirm)
        self._offer_for_current()
        (self.games if self.games.currentItem() else any_file).setFocus()

    def confirm(self) -> None:
        if not isinstance(entry := self.games.currentItem(), ListedGame):
            return
        if entry.childCount():
            entry.setExpanded(not entry.isExpanded())
            self.games.setFocus()
        else:
            self.open_file(self._folder.records / entry.name)

    def open_file(self, path: Path) -> None:
        try:
            record = self._folder.read_record(path)
        except RecordError as error:
            title = label(self.tr("This file cannot be opened"), "title")
            name, why = label(path.name, "hint"), label(self._refusal(error), "problem", wrap=True)
            close = button(self.tr("Close"), self.uncover, "check", "primary")
            self.ask(column(title, name, why, row(None, close)))
        else:
            tournament = self.games.tournaments.get(path.name)
            if tournament and not tournament.ranked:  # a record of the first release does not say
                record.header = replace(record.header, ranked=False)
            self.opened.emit(record, path)

    def _offer_for_current(self) -> None:
        is_tournament = bool((entry := self.games.currentItem()) and entry.childCount())
        self._review.setVisible(bool(entry) and not is_tournament)
        self._unfold.setVisible(is_tournament)

    def _refusal(self, error: RecordError) -> str:
        cause = {
            Fault.UNREADABLE: self.tr("The file is missing or cannot be read."),
            Fault.TOO_LARGE: self.tr("The file is too large for a record."),
            Fault.NEWER: self.tr("The record is from a newer halli-qt."),
            Fault.DAMAGED: self.tr("The text is damaged, or is not part of a game record."),
        }[error.fault]
        return self.tr("Line {0}: {1}").format(error.line, cause) if error.line else cause

    def _browse(self) -> None:
        kinds = ";;".join([self.tr("Game records (*.jsonl)"), self.tr("All files (*)")])
        if path := ask_to_open(self, self.tr("Open a game record"), kinds):
            self.open_file(path)
