"""The base of screens for a step that the session has begun already, and the purple stage."""

from collections.abc import Callable

from PySide6.QtCore import QTimer
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLayout

from halli_qt.flow.session import Session
from halli_qt.ui.board.stage import BUNTING_HEIGHT, Stage
from halli_qt.ui.common import theme
from halli_qt.ui.common.context import Context
from halli_qt.ui.common.screen import Screen
from halli_qt.ui.common.widgets import column

_TICK_MS = 100


def on_stage(layout: QLayout) -> Stage:
    stage, inside = Stage(), column(layout, gap=0, margin=16)
    inside.insertSpacing(0, theme.px(BUNTING_HEIGHT))
    stage.setLayout(inside)
    return stage


class StepScreen(Screen):
    """Enter is the host's Start, and the host's other keys work as they do in a game."""

    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context, self._session = context, context.session

    def set_stage(self, layout: QLayout) -> None:
        self.setLayout(column(on_stage(layout)))

    def tick(self, show_time: Callable[[], object]) -> None:
        ticker = QTimer(self, interval=_TICK_MS)
        self.follow(ticker.timeout, show_time)
        ticker.start()
        show_time()

    def take_over(self, _session: Session) -> None:
        """The programme has begun this step, so showing it must not end it."""

    def confirm(self) -> None:
        self._context.actions.start.trigger()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self.cover or not self._context.actions.take_key(event):
            super().keyPressEvent(event)
