"""Small screens and questions for the host."""

from collections.abc import Callable

from PySide6.QtCore import QCoreApplication
from PySide6.QtWidgets import QWidget

from halli_qt.ui.screen import Screen
from halli_qt.ui.widgets import button, column, label, row

translate = QCoreApplication.translate


class ListScreen(Screen):
    """The players or the standings, where there is no console to hold them."""

    def __init__(self, title: str, content: QWidget) -> None:
        super().__init__()
        done = button(self.tr("Done"), self.back.emit, "check", "primary")
        self.setLayout(column(self.heading(title), content, row(None, done), margin=20))

    def confirm(self) -> None:
        self.back.emit()


def ask_to_stop(screen: Screen, later: Callable[[], object], end: Callable[[], object]) -> None:
    def end_now() -> None:
        screen.uncover()
        end()

    screen.ask(
        column(
            label(translate("Tournament", "Stop here?"), "title", centred=True),
            button(translate("Tournament", "Play on"), screen.uncover, "play", "primary"),
            button(translate("Tournament", "Keep it for later"), later, "clock"),
            button(translate("Tournament", "End the tournament now"), end_now, "trophy", "danger"),
        )
    )
