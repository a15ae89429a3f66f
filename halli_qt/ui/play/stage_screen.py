"""A screen on the purple stage, for a step that the session has begun already."""

from PySide6.QtWidgets import QLayout

from halli_qt.flow.session import Session
from halli_qt.ui.board.stage import BUNTING_HEIGHT, Stage
from halli_qt.ui.common import theme
from halli_qt.ui.common.screen import Screen
from halli_qt.ui.common.widgets import column


def on_stage(layout: QLayout) -> Stage:
    stage, inside = Stage(), column(layout, gap=0, margin=16)
    inside.insertSpacing(0, theme.px(BUNTING_HEIGHT))
    stage.setLayout(inside)
    return stage


class StageScreen(Screen):
    def set_stage(self, layout: QLayout) -> None:
        self.setLayout(column(on_stage(layout)))

    def take_over(self, _session: Session) -> None:
        """The programme has begun this step, so showing it must not end it."""
