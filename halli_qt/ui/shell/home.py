"""The first screen: one click picks a game, or opens the door for a party or a class."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QPointF, QRectF, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from halli_qt.flow.session import Session
from halli_qt.ui.bell_check.problems import trouble
from halli_qt.ui.board.stage import BUNTING_HEIGHT, Stage
from halli_qt.ui.common import painting, theme
from halli_qt.ui.common.faces import face_colour
from halli_qt.ui.common.screen import Screen
from halli_qt.ui.common.widgets import (
    Drawing,
    Link,
    Tile,
    button,
    clear,
    column,
    label,
    offer,
    picture,
    row,
)
from halli_qt.ui.play.game_tiles import game_tiles

_MOST_NAMED, _LONGEST, _HEIGHT = 3, 22, 60


class HomeScreen(Screen):
    chosen = Signal(object)  # Game
    party_wanted = Signal()
    class_wanted = Signal()

    def __init__(
        self,
        session: Session,
        links: Sequence[Link],
        corner: Sequence[Link],
        unfinished: Sequence[Link],
    ) -> None:
        super().__init__()
        title = row(None, picture("table/bell", 76), label("Halli Galli", "huge"), None)
        doors = row(gap=16)
        for name, about, pictures, signal in (
            (
                self.tr("Party"),
                self.tr("Guests join with their phones, and everyone plays"),
                ("avatars/octopus", "icons/phone", "avatars/lion"),
                self.party_wanted,
            ),
            (
                self.tr("Class"),
                self.tr("Lessons, workshops and progress"),
                ("avatars/ladybird", "icons/book", "avatars/owl"),
                self.class_wanted,
            ),
        ):
            words = column(None, label(name, "title"), label(about, wrap=True), None, gap=0)
            content = row(Drawing(partial(_draw_trio, pictures), 84, 2.2), words, margin=14)
            content.setStretch(1, 1)
            doors.addWidget(Tile(name, content, signal.emit), 1)
        small = (button(one.text, one.follow, one.icon, "quiet", bare=True) for one in corner)
        layout = column(
            None,
            title,
            row(None, *(offer(one, "primary") for one in unfinished), None),
            label(self.tr("Pick a game"), "heading", centred=True),
            game_tiles(session.settings, self.chosen.emit),
            doors,
            None,
            PluggedIn(session),
            row(*(offer(one, "quiet") for one in links), None, *small, gap=4),
            gap=10,
            margin=18,
        )
        layout.insertSpacing(0, theme.px(BUNTING_HEIGHT / 2))
        stage = Stage()
        stage.setLayout(layout)
        self.setLayout(column(stage))


def _draw_trio(pictures: Sequence[str], painter: QPainter, rect: QRectF) -> None:
    side = rect.height()
    for name, shift in zip(pictures[::2], (-1, 1), strict=True):
        avatar = name.removeprefix("avatars/")
        spot = painting.square(rect.center() + QPointF(shift * side * 0.68, 0), side * 0.82)
        painting.draw_avatar(painter, avatar, face_colour(avatar), spot)
    middle = painting.square(rect.center(), side)
    painting.draw_box(painter, middle, side / 2, theme.NIGHT, theme.SUN, side / 20)
    painting.draw_picture(painter, pictures[1], painting.inset(middle, side / 6))


class PluggedIn(QWidget):
    """The line about what is plugged in."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._row = row(gap=8)
        self.setLayout(row(None, self._row, None))
        session.devices_changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        found, line = self._session.devices, self._row
        ready = sorted((one for one in found.devices if not one.problem), key=lambda one: one.name)
        clear(line)
        for device in ready[:_MOST_NAMED]:
            from halli_qt.ui.common.bell_looks import icon_of_device  # not for the first paint

            name = device.name if len(device.name) <= _LONGEST else device.name[:_LONGEST] + "…"
            line.addWidget(picture(f"icons/{icon_of_device(device)}", _HEIGHT))
            line.addWidget(label(name))
            line.addSpacing(theme.px(12))
        if len(ready) > _MOST_NAMED:
            line.addWidget(label(f"+{len(ready) - _MOST_NAMED}", "heading"))
        if problem := trouble(found):
            line.addWidget(picture("icons/warning", _HEIGHT))
            line.addWidget(label(problem, "problem", wrap=True), 1)
        elif not ready:
            line.addWidget(picture("icons/key", _HEIGHT))
            line.addWidget(label(self.tr("No buzzer or drum pad yet. Keys ring too."), "hint"))
        self.setAccessibleDescription(", ".join(one.name for one in ready))
