"""The table at rest: seats, piles, the bell and the strip below them."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QObject, QRectF, QSizeF, Signal
from PySide6.QtGui import QPainter, QPixmap
from PySide6.QtWidgets import QGraphicsScene

from halli_qt.rules.cards import Card
from halli_qt.rules.options import Options
from halli_qt.rules.sleeping import sleepers
from halli_qt.rules.table import UNDER_BELL, Area, Place, Table
from halli_qt.ui.board.layout import lay_out
from halli_qt.ui.board.pile import PileItem
from halli_qt.ui.board.seat import SeatItem, SeatLook, SeatState
from halli_qt.ui.board.sprite import Layer, Sprite
from halli_qt.ui.common import painting, theme

Painting = Callable[[QPainter, QRectF], None]
_DIMMED = 0.4
_STRIPS_KEPT = 3


class TableScene(QGraphicsScene):
    fitted = Signal()  # everything has a new place, and the cues are gone

    def __init__(self, looks: Sequence[SeatLook], table: Table, parent: QObject) -> None:
        super().__init__(parent)
        self.setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)
        self.looks, self.table = list(looks), table
        self.spots = lay_out(QSizeF(), len(looks))
        self.covered = False
        self.options: Options | None = None  # they say whether a marked seat sleeps
        self._strip_painting: Painting | None = None
        self.seats = [SeatItem(self) for _ in looks]
        places = [Place(area, seat) for area in (Area.DRAW, Area.FACE_UP) for seat in table.seats]
        self.piles = {
            place: PileItem(self, counted=place.area is not Area.FACE_UP)
            for place in (*places, UNDER_BELL)
        }
        self.bell = Sprite(self, Layer.BELL)
        self._strip = Sprite(self, Layer.SEAT)
        self._strip_sprites: dict[Painting, Sprite] = {}  # the one shown longest ago first

    def fit(self, size: QSizeF) -> None:
        self.setSceneRect(0, 0, size.width(), size.height())
        self.spots = spots = lay_out(size, len(self.looks))
        self.bell.draw(spots.bell, lambda p: painting.draw_picture(p, "table/bell", spots.bell))
        self.show_table(self.table)
        self._strip.draw(
            spots.strip, lambda p: painting.draw_box(p, spots.strip, 22 * spots.unit, theme.NIGHT)
        )
        while self._strip_sprites:
            self._strip_sprites.popitem()[1].remove()
        self.show_in_strip(self._strip_painting)
        self.fitted.emit()

    def drop_pictures(self) -> None:
        """The large ones, of a table that will not be shown again."""
        plates = (sprite for seat in self.seats for sprite in (seat.plate, seat.turn_frame))
        for sprite in (*plates, *self.piles.values(), self._strip, *self._strip_sprites.values()):
            sprite.setPixmap(QPixmap())

    @property
    def strip_room(self) -> QRectF:
        return painting.inset(self.spots.strip, 8 * self.spots.unit)

    def show_table(self, table: Table) -> None:
        self.table = table
        self.show_looks(self.looks)
        for seat, item in enumerate(self.seats):
            item.turn_frame.setVisible(seat == table.turn and not table.over)
            self.lay(Place(Area.DRAW, seat), len(table.draw[seat]))
            self.lay(Place(Area.FACE_UP, seat), len(table.face_up[seat]), table.visible[seat])
        self.lay(UNDER_BELL, len(table.under_bell))

    def show_looks(self, looks: Sequence[SeatLook]) -> None:
        self.looks, spots = list(looks), self.spots
        for seat, item in enumerate(self.seats):
            item.update(looks[seat], spots.seats[seat], spots.unit, self._state_of(seat))

    def _state_of(self, seat: int) -> SeatState:
        table = self.table
        if seat in table.out:
            return SeatState.OUT
        if self.options and seat in sleepers(self.options, table):
            return SeatState.PLAYING if table.over else SeatState.ASLEEP
        return SeatState.MARKED if seat in table.marked else SeatState.PLAYING

    def lay(self, place: Place, size: int, face: Card | None = None) -> None:
        shown = None if self.covered else face
        self.piles[place].lay(size, shown, self.spots.of(place), self.spots.unit)

    def dim(self, seats: Sequence[int]) -> None:
        for seat in self.table.seats:
            self.piles[Place(Area.FACE_UP, seat)].setOpacity(_DIMMED if seat in seats else 1)

    def show_in_strip(self, paint: Painting | None) -> None:
        """The last few paintings are kept, since the reminder comes back after every verdict."""
        self._strip_painting = paint
        self._strip.setVisible(paint is not None)
        for one, sprite in self._strip_sprites.items():
            sprite.setVisible(one is paint)
        if paint is None:
            return
        if (kept := self._strip_sprites.pop(paint, None)) is None:
            kept = Sprite(self, Layer.FRAME)
            kept.draw(self.spots.strip, lambda painter: paint(painter, self.strip_room))
        self._strip_sprites[paint] = kept
        while len(self._strip_sprites) > _STRIPS_KEPT:
            self._strip_sprites.pop(next(iter(self._strip_sprites))).remove()
