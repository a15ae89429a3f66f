"""The host's controls in a tutorial or in practice: beside the table, or on the laptop."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QCoreApplication, Qt
from PySide6.QtGui import QAction, QKeyEvent, QPainter, QResizeEvent
from PySide6.QtWidgets import (
    QAbstractButton,
    QFrame,
    QGraphicsView,
    QWidget,
)

from halli_qt.ui.board.scene import TableScene
from halli_qt.ui.common.console import Console
from halli_qt.ui.common.widgets import Link, button, clear, row

translate = QCoreApplication.translate
# Page Down is what a presenter's remote sends.
_ONWARD_KEYS = (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_PageDown)


def is_onward_key(event: QKeyEvent) -> bool:
    return event.key() in _ONWARD_KEYS and not event.isAutoRepeat()


def keep_off_the_space_bar(area: QWidget) -> None:
    """A button that got the focus from a click would take the space bar, which is a bell here."""
    for control in area.findChildren(QAbstractButton):
        control.setFocusPolicy(Qt.FocusPolicy.TabFocus)


class LinkRow(QWidget):
    def __init__(self, screen: QWidget) -> None:
        super().__init__()
        self._screen, self._row = screen, row(gap=8)
        self.setLayout(self._row)
        self._links: Sequence[Link] = ()

    def offer(self, links: Sequence[Link], bare: bool = False) -> None:
        before, self._links = self._links, links
        if [one.text for one in links] == [one.text for one in before]:
            return  # a button that is rebuilt under the mouse loses its click
        if self.isAncestorOf(self.window().focusWidget() or self.window()):
            self._screen.setFocus()  # else it would pass to Back, and the next Enter would leave
        clear(self._row)
        for number, (text, icon, _) in enumerate(links):
            one = button(text, partial(self._follow, number), icon, "quiet" if bare else "", bare)
            self._row.addWidget(one)
            one.show()
        keep_off_the_space_bar(self)

    def _follow(self, number: int) -> None:
        self._links[number].follow()


class ScenePreview(QGraphicsView):
    """Shows the table to a host who faces the class, and has the wall behind her."""

    def __init__(self, scene: TableScene) -> None:
        super().__init__(scene)
        self.setInteractive(False)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        scene.fitted.connect(self._fit)

    def resizeEvent(self, _event: QResizeEvent) -> None:
        self._fit()

    def _fit(self) -> None:
        self.fitInView(self.sceneRect(), Qt.AspectRatioMode.KeepAspectRatio)


class LessonConsole(Console):
    """The space bar is a bell here too, and Page Down goes on."""

    def offer(self, title: str, lines: Sequence[str], ways: Sequence[Link | QAction]) -> None:
        super().offer(title, lines, ways)
        keep_off_the_space_bar(self)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if is_onward_key(event):
            self.confirm()
        else:
            super().keyPressEvent(event)
