"""The widget that shows the table, stamps a face's first paint, and takes clicks and touches."""

from collections.abc import Sequence
from functools import partial
from time import perf_counter_ns

from PySide6.QtCore import QCoreApplication, QEvent, QPointF, QSize, QSizeF, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QEventPoint,
    QImage,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QRegion,
    QResizeEvent,
    QTouchEvent,
)
from PySide6.QtWidgets import QFrame, QGraphicsView

from halli_qt.flow.clock import Clock, EventClock
from halli_qt.rules.cards import Card
from halli_qt.rules.table import Area, PileSpot, Table
from halli_qt.ui.board import turn_prompt
from halli_qt.ui.board.animations import TableAnimations
from halli_qt.ui.board.scene import TableScene
from halli_qt.ui.board.seat import SeatLook
from halli_qt.ui.board.sprite import NO_SIZE
from halli_qt.ui.common import art, painting

_CLOTH_TILE = 120  # units
_DYE_OPACITY = 0.85  # the weave still shows
_PREPARE_AFTER_MS = (30, 80)  # for the table and for the strip, each in a frame of its own
_PREPARE_PILE_AFTER_MS = 115
_TOUCHES = (QEvent.Type.TouchBegin, QEvent.Type.TouchUpdate, QEvent.Type.TouchEnd)


class TableView(QGraphicsView):
    seat_tapped = Signal(object, int, bool)  # time, seat, and whether on its draw pile
    bell_tapped = Signal(object)

    def __init__(
        self, looks: Sequence[SeatLook], table: Table, clock: Clock, calm: bool = False
    ) -> None:
        super().__init__()
        self.table_scene = TableScene(looks, table, clock, self)
        self.animations = TableAnimations(self.table_scene, clock, calm)
        self._mouse_clock, self._touch_clock = EventClock(), EventClock()
        self._clock, self._painted = clock, False
        self._dye: QColor | None = None
        self._is_away = False
        self.setScene(self.table_scene)
        self.setAccessibleName(QCoreApplication.translate("TableView", "The table"))
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop)
        self.setInteractive(False)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_AcceptTouchEvents)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self._fit(NO_SIZE)

    def dye_cloth(self, colour: str) -> None:
        """This must be called before the table is shown."""
        self._dye = QColor(colour)

    def put_away(self, away: bool) -> None:
        """Frees the pictures of a table that is out of sight, or draws them again."""
        if away != self._is_away:
            self._is_away = away
            art.forget_pictures()
            self._fit(self.viewport().size())

    def prepare(self, seat: int, card: Card) -> None:
        """Draws a face ahead, so that a new picture takes no longer to show than a known one."""
        scene = self.table_scene
        heights = (scene.spots.faces[0].height(), scene.strip_room.height())
        for ms, height in zip(_PREPARE_AFTER_MS, heights, strict=True):
            pixels = round(height * self.devicePixelRatioF())
            self.animations.later(ms, partial(art.card_pixmap, card, pixels))
        pile, face = scene.piles[PileSpot(Area.FACE_UP, seat)], scene.spots.faces[seat]
        under = partial(pile.prepare, face, scene.spots.unit)
        self.animations.later(_PREPARE_PILE_AFTER_MS, under)

    def show_face(self, seat: int, card: Card, leaving: Sequence[int] = ()) -> int | None:
        """Returns when the frame that shows it was painted, or None if the table is hidden.

        The `leaving` piles vanish in that same frame, since they no longer count.
        """
        self.animations.turn(seat, card)
        self._painted = False
        for pile in leaving:
            self.table_scene.lay(PileSpot(Area.FACE_UP, pile), 0)
        changed = QRegion()
        for face in (self.table_scene.spots.faces[pile] for pile in (seat, *leaving)):
            changed += painting.inset(face, -face.height() * 0.1).toAlignedRect()
        self.viewport().repaint(changed)
        return self._clock.now_ns() if self._painted else None

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        self._painted = True

    def resizeEvent(self, _event: QResizeEvent) -> None:
        self._fit(self.viewport().size())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._tap(event.position(), self._mouse_clock.stamp(event.timestamp(), perf_counter_ns()))

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def viewportEvent(self, event: QEvent) -> bool:
        if isinstance(event, QTouchEvent) and event.type() in _TOUCHES:
            t_ns = self._touch_clock.stamp(event.timestamp(), perf_counter_ns())
            for point in event.points():
                if point.state() is QEventPoint.State.Pressed:
                    self._tap(point.position(), t_ns)
            event.accept()
            return True
        return super().viewportEvent(event)

    def _tap(self, point: QPointF, t_ns: int) -> None:
        spots = self.table_scene.spots
        if spots.bell.contains(point) and self.table_scene.bell.isVisible():
            self.bell_tapped.emit(t_ns)
        for seat, one in enumerate(spots.seats):
            if one.area.contains(point):
                self.seat_tapped.emit(t_ns, seat, turn_prompt.rect_at(one).contains(point))

    def _fit(self, size: QSize | QSizeF) -> None:
        self.animations.finish(cues_too=True)
        self.table_scene.fit(NO_SIZE if self._is_away else QSizeF(size))
        ratio = self.devicePixelRatioF()
        tile = art.picture("table/table", round(_CLOTH_TILE * self.table_scene.spots.unit * ratio))
        cloth = tile.toImage().convertedTo(QImage.Format.Format_RGB32)  # copied, not blended
        if self._dye is not None:
            with QPainter(cloth) as painter:
                painter.setOpacity(_DYE_OPACITY)
                painter.fillRect(cloth.rect(), self._dye)
        cloth.setDevicePixelRatio(ratio)
        self.table_scene.setBackgroundBrush(cloth)
