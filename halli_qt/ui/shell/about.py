"""What the app is, where it keeps its data, and the licences of what it is built on."""

import json
from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import Qt, QUrl, qVersion
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QListWidget, QPlainTextEdit, QVBoxLayout

from halli_qt import __version__
from halli_qt.paths import data_folder, resource
from halli_qt.ui.common.screen import Screen
from halli_qt.ui.common.widgets import button, column, label, panel, picture, row


class Notice(NamedTuple):
    name: str
    licence: str
    files: list[str]

    def text(self) -> str:
        texts = (resource(f"licences/{file}").read_text(encoding="utf-8") for file in self.files)
        return "\n\n".join([f"{self.name} ({self.licence})", *texts])


def notices() -> list[Notice]:
    index = json.loads(resource("licences/index.json").read_text(encoding="utf-8"))
    return [Notice(one["name"], one["licence"], one["files"]) for one in index["notices"]]


class AboutScreen(Screen):
    def __init__(self, notify: Callable[[str], None]) -> None:
        super().__init__()
        self._notify = notify
        self._notices = notices()
        self._text = QPlainTextEdit(readOnly=True, tabChangesFocus=True)
        self._text.setAccessibleName(self.tr("Licence text"))
        parts = QListWidget()
        parts.setAccessibleName(self.tr("Parts made by others"))
        parts.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        parts.addItems([notice.name for notice in self._notices])
        parts.currentRowChanged.connect(self._show_notice)
        parts.setCurrentRow(0)

        licences = row()
        licences.addWidget(parts, 1)
        licences.addWidget(self._text, 3)
        content = column(
            self.heading(self.tr("About")),
            panel(row(picture("icons/app", 96), self._summary(), gap=20, margin=16)),
            label(parts.accessibleName(), "heading"),
            margin=24,
        )
        content.addLayout(licences, 1)
        self.setLayout(content)
        parts.setFocus()

    def _summary(self) -> QVBoxLayout:
        origin = self.tr(
            "An unofficial way to play Halli Galli, the card game by Haim Shafir that AMIGO "
            "publishes. It is not made or endorsed by them."
        )
        privacy = self.tr(
            "The app never reaches the internet, and uses the room's network only while phones "
            "are on. All that it stores is in {0}"
        )
        return column(
            row(
                label(f"halli-qt {__version__}", "heading"),
                label(f"Qt {qVersion()}", "hint"),
                None,
                button(self.tr("Open the data folder"), self._open_data_folder),
            ),
            label(origin, wrap=True),
            label(privacy.format(data_folder()), "hint", wrap=True),
            gap=8,
        )

    def _show_notice(self, number: int) -> None:
        self._text.setPlainText(self._notices[number].text())

    def _open_data_folder(self) -> None:
        folder = data_folder()
        if not (folder.is_dir() and QDesktopServices.openUrl(QUrl.fromLocalFile(folder))):
            self._notify(self.tr("The folder could not be opened."))
