"""The saved classes, a tile each."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QGridLayout

from halli_qt.storage.classes import ClassStore
from halli_qt.storage.pupil import Group, Pupil
from halli_qt.ui.common import painting
from halli_qt.ui.common.faces import face_colour
from halli_qt.ui.common.screen import Screen
from halli_qt.ui.common.widgets import (
    Drawing,
    Tile,
    button,
    column,
    label,
    name_label,
    row,
    scrolling,
    spaced,
)

_COLUMNS = 3
_FACES = 5


class GroupsScreen(Screen):
    chosen = Signal(object)  # Group
    new_wanted = Signal()
    open_wanted = Signal()
    archive_wanted = Signal()

    def __init__(self, store: ClassStore, archived: bool) -> None:
        super().__init__()
        tiles = [
            self._tile(group, store.pupils(group.id)) for group in reversed(store.groups(archived))
        ]
        area = scrolling(column(tile_grid(tiles, _COLUMNS), None), self.tr("Classes"))
        area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        new = button(self.tr("New class"), self.new_wanted.emit, "plus")
        if archived:
            self.setLayout(column(self.heading(self.tr("Archived classes")), area, margin=20))
        else:
            footer = row(
                button(self.tr("Open a saved class…"), self.open_wanted.emit, "folder", "quiet"),
                None,
            )
            if store.groups(archived=True):
                archive = self.tr("Archived classes")
                footer.addWidget(button(archive, self.archive_wanted.emit, "book", "quiet"))
            heading = self.heading(self.tr("Which class?"), new)
            self.setLayout(column(heading, area, footer, margin=20))
        (tiles[0] if tiles else new).setFocus()

    def _tile(self, group: Group, pupils: Sequence[Pupil]) -> Tile:
        content = column(
            Drawing(lambda painter, rect: _draw_faces(painter, pupils[:_FACES], rect), 64, 4),
            name_label(group.name, 24, 260),
            label(self.tr("%n child(ren)", "", len(pupils)), "hint", centred=True),
            gap=6,
            margin=20,
        )
        return Tile(group.name, content, lambda: self.chosen.emit(group))


def tile_grid(tiles: Sequence[Tile], columns: int) -> QGridLayout:
    grid = spaced(QGridLayout(), 12)
    for number, tile in enumerate(tiles):
        grid.addWidget(tile, *divmod(number, columns))
    for number in range(columns):
        grid.setColumnStretch(number, 1)
    return grid


def _draw_faces(painter: QPainter, pupils: Sequence[Pupil], rect: QRectF) -> None:
    side = rect.height()
    for number, pupil in enumerate(pupils):
        shift = QPointF((number - (len(pupils) - 1) / 2) * side * 0.74, 0)
        place = painting.square(rect.center() + shift, side)
        painting.draw_avatar(painter, pupil.avatar, face_colour(pupil.avatar), place)
