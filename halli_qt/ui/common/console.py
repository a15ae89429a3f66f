"""The host's own window on the laptop, while the table is on the projector."""

from collections.abc import Callable, Mapping, Sequence

from PySide6.QtCore import QCoreApplication, QEvent, QObject, Qt, Signal
from PySide6.QtGui import QAction, QCloseEvent, QKeyEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QGridLayout, QWidget

from halli_qt.flow.phases import Phase
from halli_qt.ui.common import theme
from halli_qt.ui.common.context import Context
from halli_qt.ui.common.screen import Screen
from halli_qt.ui.common.widgets import (
    Link,
    clear,
    column,
    label,
    offer,
    panel,
    row,
    spaced,
    without_double_click,
)

translate = QCoreApplication.translate

_BASE_WIDTH, _BASE_HEIGHT = 1100, 700
_BUTTONS_ACROSS = 4


class Console(Screen):
    closed = Signal()

    def __init__(
        self,
        context: Context,
        panels: Mapping[str, QWidget],
        screens: Sequence[Link],
    ) -> None:
        """`panels` stand side by side under the buttons, each under its title."""
        super().__init__()
        self._context = context
        self._offered: list[str] = []
        self._first: Callable[[], object] = lambda: None
        self._scale = 0.0
        self.setWindowTitle(translate("Console", "halli-qt: the host's controls"))
        self.setWindowIcon(context.window.windowIcon())
        self.setPalette(theme.palette())
        self.setAttribute(Qt.WidgetAttribute.WA_QuitOnClose, False)
        self._title, self._lines = label(role="title"), label(wrap=True)
        self._buttons = spaced(QGridLayout(), 6)
        moves = (offer(one, "quiet") for one in screens)
        lists = row(gap=8)
        for title, content in panels.items():
            lists.addWidget(panel(column(label(title, "heading"), content, gap=4, margin=8)), 1)
        self._seats = column()
        layout = column(
            row(self._title, None, *moves),
            self._lines,
            self._buttons,
            self._seats,
            gap=6,
            margin=10,
        )
        layout.addLayout(lists, 1)
        self.setLayout(layout)
        self.setMinimumSize(640, 450)  # else the layout, which grows with the window, holds it open
        context.window.report_covers(self)

    def offer(self, title: str, lines: Sequence[str], ways: Sequence[Link | QAction]) -> None:
        """The first of `ways` is what Enter does."""
        self._title.setText(title)
        self._lines.setText("\n".join(lines))
        texts = [one.text if isinstance(one, Link) else one.text() for one in ways]
        if texts == self._offered:  # a button that is rebuilt under the mouse loses its click
            return
        self._offered = texts
        if self.cover is None:
            self.setFocus()
        clear(self._buttons)
        for number, way in enumerate(ways):
            one = offer(way, "" if number else "primary")
            if self._context.session.is_in(Phase.ASKING):
                without_double_click(one)
            self._buttons.addWidget(one, *divmod(number, _BUTTONS_ACROSS))
            if number == 0:
                self._first = one.click

    def show_seats(self, seats: QWidget | None) -> None:
        clear(self._seats)
        if seats:
            self._seats.addWidget(seats)

    def confirm(self) -> None:
        self._first()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self.cover or not self._context.actions.take_key(event):
            super().keyPressEvent(event)

    def showEvent(self, _event: QShowEvent) -> None:
        self.windowHandle().installEventFilter(self)

    def eventFilter(self, _watched: QObject, event: QEvent) -> bool:
        """Keys ring, whichever of the two windows has the keyboard."""
        return self._context.window.keys.take(event, self)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        scale = round(min(self.width() / _BASE_WIDTH, self.height() / _BASE_HEIGHT), 1)
        if scale != self._scale:
            self._scale = scale
            self.setStyleSheet(theme.style_sheet(lambda size: max(1, round(size * scale))))

    def closeEvent(self, _event: QCloseEvent) -> None:
        self.closed.emit()
