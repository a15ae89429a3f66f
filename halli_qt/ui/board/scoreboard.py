"""Everyone's tile. Each part is drawn when it changes, and then only copied."""

from collections.abc import Callable, Sequence
from time import perf_counter_ns

from PySide6.QtCore import QEvent, QRect, QRectF, QSize, Qt, QTimer
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPixmap, QRegion, QResizeEvent
from PySide6.QtWidgets import QWidget

from halli_qt.ui.board import tiles
from halli_qt.ui.board.tiles import Tile
from halli_qt.ui.common import painting, theme

_FRAME_MS, _DRAWING_NS = 12, 1_200_000  # once a frame has drawn for so long, the rest waits
_WIDTH, _HEIGHT = 930, 380


class Scoreboard(QWidget):
    def __init__(self, shown: Sequence[Tile]) -> None:
        super().__init__()
        self.tiles = list(shown)
        self.tile_spots: list[QRectF] = []
        self._parts: dict[object, tuple[object, QRect, QPixmap]] = {}
        self._undrawn: list[int] = []
        self._before_tiles: Callable[[], None] | None = None  # drawing that waits for its turn
        self._spent_ns = 0  # on drawing, since the last paint
        self._next_frame = QTimer(self, singleShot=True, interval=_FRAME_MS)
        self._next_frame.timeout.connect(self._begin_frame)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)

    @property
    def is_drawn(self) -> bool:
        return not (self._undrawn or self._before_tiles)

    def show_tiles(self, shown: Sequence[Tile]) -> None:
        """A few at a time, the latest change first: all 32 would take longer than a frame."""
        changed = [seat for seat, tile in enumerate(shown) if tile != self.tiles[seat]]
        self.tiles = list(shown)
        if changed:
            self._undrawn = list(dict.fromkeys([*changed, *self._undrawn]))
            self._draw_some()

    def _begin_frame(self) -> None:
        self._spent_ns = 0
        self._draw_some()

    def _draw_some(self) -> None:
        while not self.is_drawn and self._spent_ns < _DRAWING_NS:
            if draw := self._before_tiles:
                self._before_tiles = None
                draw()
            else:
                seat = self._undrawn.pop(0)
                self._set(seat, self.tiles[seat], self.tile_spots[seat], tiles.draw)
        if not (self.is_drawn or self._next_frame.isActive()):
            self._next_frame.start()

    def sizeHint(self) -> QSize:
        return QSize(theme.px(_WIDTH), theme.px(_HEIGHT))

    def paintEvent(self, event: QPaintEvent) -> None:
        region, self._spent_ns = event.region(), 0
        with QPainter(self) as painter:
            painter.fillRect(event.rect(), QColor(theme.TEAL))
            self._paint_under_parts(painter, region)
            for _, rect, pixmap in self._parts.values():
                if region.intersects(rect):
                    painter.drawPixmap(rect.topLeft(), pixmap)

    def _paint_under_parts(self, painter: QPainter, region: QRegion) -> None:
        """The tiles alone have nothing under them."""

    def resizeEvent(self, _event: QResizeEvent) -> None:
        self._lay_out()

    def event(self, event: QEvent) -> bool:
        if event.type() is QEvent.Type.DevicePixelRatioChange:
            self._lay_out()
        return super().event(event)

    def _lay_out(self) -> None:
        self._place_tiles(QRectF(self.rect()), self.height() / 60)

    def _place_tiles(self, room: QRectF, gap: float) -> None:
        self.tile_spots = tiles.grid(len(self.tiles), room, gap)
        self._parts.clear()
        self._undrawn = list(range(len(self.tiles)))
        self._next_frame.start()
        self.update()

    def _set(self, key: object, state: object, spot: QRectF, draw: Callable[..., None]) -> None:
        if key in self._parts and self._parts[key][0] == state:
            return
        rect, start = spot.toAlignedRect(), perf_counter_ns()

        def paint(painter: QPainter, inside: QRectF) -> None:
            draw(painter, state, inside)

        pixmap = painting.render(rect.size().toSizeF(), self.devicePixelRatioF(), paint)
        self._parts[key] = state, rect, pixmap
        self._spent_ns += perf_counter_ns() - start
        self.update(rect)
