"""The host's own window on the laptop, while the table is on the projector."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QCloseEvent, QKeyEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QGridLayout, QLineEdit

from halli_qt.flow.machine import IN_PLAY
from halli_qt.ui import theme
from halli_qt.ui.context import Context
from halli_qt.ui.keys import WORK_CONTROLS, Keyboard
from halli_qt.ui.screen import Screen
from halli_qt.ui.tournament.register import Register
from halli_qt.ui.tournament.standings import StandingsTable
from halli_qt.ui.widgets import Link, button, clear, column, label, panel, row, spaced

_BASE_WIDTH, _BASE_HEIGHT = 1100, 700
_BUTTONS_ACROSS = 4


class Console(Screen):
    closed = Signal()

    def __init__(
        self,
        context: Context,
        register: Register,
        standings: StandingsTable,
        screens: Sequence[Link],
    ) -> None:
        super().__init__()
        self._context, self._keyboard, self.standings = context, Keyboard(), standings
        self._links: Sequence[Link] = ()
        self._scale = 0.0
        self.setWindowTitle(self.tr("halli-qt: the host's controls"))
        self.setWindowIcon(context.window.windowIcon())
        self.setPalette(theme.palette())
        self.setAttribute(Qt.WidgetAttribute.WA_QuitOnClose, False)
        self._title, self._lines = label(role="title"), label(wrap=True)
        self._buttons = spaced(QGridLayout(), 6)
        moves = (button(one.text, one.follow, one.icon, "quiet") for one in screens)
        lists = row(gap=8)
        for title, content in ((self.tr("Players"), register), (self.tr("Standings"), standings)):
            lists.addWidget(panel(column(label(title, "heading"), content, gap=4, margin=8)), 1)
        layout = column(
            row(self._title, None, *moves), self._lines, self._buttons, gap=6, margin=10
        )
        layout.addLayout(lists, 1)
        self.setLayout(layout)
        self.setMinimumSize(640, 450)  # else the layout, which grows with the window, holds it open

    def offer(self, title: str, lines: Sequence[str], links: Sequence[Link]) -> None:
        """The first link is what Enter does."""
        self._title.setText(title)
        self._lines.setText("\n".join(lines))
        same = [one.text for one in links] == [one.text for one in self._links]
        self._links = links
        if same:  # a button that is rebuilt under the mouse loses its click
            return
        if not isinstance(self.focusWidget(), QLineEdit) and self.cover is None:
            self.setFocus()
        clear(self._buttons)
        for number, link in enumerate(links):
            role = "" if number else "primary"
            one = button(link.text, partial(self._follow, number), link.icon, role)
            self._buttons.addWidget(one, *divmod(number, _BUTTONS_ACROSS))

    def confirm(self) -> None:
        self._follow(0)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Pause, undo and the next card have the keys here that they have at the table."""
        table = self._context.window.current
        enter = event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)
        if self.cover is None and table and self._context.room.director and not enter:
            table.keyPressEvent(event)
        else:
            super().keyPressEvent(event)

    def showEvent(self, _event: QShowEvent) -> None:
        self.windowHandle().installEventFilter(self)

    def eventFilter(self, _watched: QObject, event: QEvent) -> bool:
        """Keys ring, whichever of the two windows has the keyboard."""
        if not isinstance(event, QKeyEvent) or event.type() is QEvent.Type.ShortcutOverride:
            return False
        room, press = self._context.room, self._keyboard.press_of(event)
        is_bell = press and room.lineup.action_of(press)
        if isinstance(self.focusWidget(), QLineEdit) and not (is_bell and room.phase in IN_PLAY):
            return False
        operating = event.key() in WORK_CONTROLS and self.focusWidget() is not self and not is_bell
        return not operating and self._context.window.take_key(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        scale = round(min(self.width() / _BASE_WIDTH, self.height() / _BASE_HEIGHT), 1)
        if scale != self._scale:
            self._scale = scale
            self.setStyleSheet(theme.style_sheet(lambda size: max(1, round(size * scale))))

    def closeEvent(self, _event: QCloseEvent) -> None:
        self.closed.emit()

    def _follow(self, number: int) -> None:
        self._links[number].follow()
