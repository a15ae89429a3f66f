"""The buttons that send pages to a printer or to the system's PDF viewer."""

from collections.abc import Callable, Sequence
from contextlib import suppress

from PySide6.QtCore import QCoreApplication
from PySide6.QtWidgets import QPushButton, QWidget

from halli_qt.ui.common import paper
from halli_qt.ui.common.file_dialogs import file_name
from halli_qt.ui.common.widgets import button

translate = QCoreApplication.translate


def paper_buttons(
    screen: QWidget,
    title: Callable[[], str],
    pages: Callable[[], Sequence[paper.Page]],
    notify: Callable[[str], object],
) -> list[QPushButton]:
    def print_them() -> None:
        if not paper.print_pages(screen, title(), pages()):
            notify(translate("Page", "Printing failed. Open the pages, and print them from there."))

    def open_them() -> None:
        with suppress(OSError):
            if paper.open_pdf(file_name(title(), ".pdf"), paper.pdf_bytes(title(), pages())):
                return
        notify(translate("Page", "No PDF viewer could be opened."))

    return [
        button(translate("Page", "Print…"), print_them, "printer"),
        button(translate("Page", "Open"), open_them, "page"),
    ]
