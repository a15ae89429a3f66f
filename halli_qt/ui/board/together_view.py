"""The table of All together: the cards, the bell and the strip, above the tiles."""

from collections.abc import Callable, Sequence
from functools import partial
from time import perf_counter_ns
from typing import NamedTuple

from PySide6.QtCore import QCoreApplication, QEvent, QPointF, QRect, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import (
    QColor,
    QEventPoint,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPixmap,
    QRegion,
    QTouchEvent,
)
from PySide6.QtWidgets import QSizePolicy

from halli_qt.flow.session import EventClock
from halli_qt.rules.cards import Card
from halli_qt.rules.game import Game
from halli_qt.rules.modes.together import PILES
from halli_qt.rules.reading import Reading, Visible
from halli_qt.ui import games
from halli_qt.ui.board.scoreboard import Scoreboard
from halli_qt.ui.board.sprite import draw_kept
from halli_qt.ui.board.tiles import Tile
from halli_qt.ui.common import art, painting, pictograms, theme

Painting = Callable[[QPainter, QRectF], None]
_TOUCHES = (QEvent.Type.TouchBegin, QEvent.Type.TouchUpdate, QEvent.Type.TouchEnd)
# Shares of the height. The tiles take what the cards leave, down to a row of them or up to half.
_GAP, _STRIP = 0.011, 0.085
_CARDS_BY_MOST_PLAYERS = {6: 0.6, 18: 0.5, 32: 0.42}
_BELL = 0.5  # its side, as a share of a card's height
_COUNT = 0.75  # its letters, as a share of their room's height
_STRIPS_KEPT = 3
_PREPARE_AFTER_MS = 20  # the lift has its frame to itself


class Face(NamedTuple):
    card: Card | None = None
    frame: str = ""
    dimmed: bool = False


def faces_of(visible: Visible, reading: Reading | None = None) -> list[Face]:
    """With a reading, the cards that it is about stand out."""
    if reading is None:
        return list(map(Face, visible))
    about = {*reading.seats, *reading.spoilers, *reading.also}
    frame = theme.GREEN if reading.calls else theme.CORAL
    return [
        Face(card, frame) if pile in about else Face(card, dimmed=bool(about))
        for pile, card in enumerate(visible)
    ]


def explanation(game: Game, reading: Reading, visible: Visible) -> Painting:
    sign = pictograms.RIGHT if reading.calls else pictograms.WRONG
    pieces = [sign, pictograms.SPACE, *games.explanation(game, reading, visible)]
    return lambda painter, rect: pictograms.draw(painter, pieces, rect)


class TogetherView(Scoreboard):
    seat_tapped = Signal(object, int, bool)  # time and seat. Nobody has a draw pile.
    bell_tapped = Signal(object)

    def __init__(self, shown: Sequence[Tile]) -> None:
        super().__init__(shown)
        self.faces = [Face()] * PILES
        self._strip: Painting | None = None
        self._kept_strips: dict[Painting | None, tuple[QRect, QPixmap]] = {}
        self._held: float | None = None
        self._count = ("", False)
        self._mouse_clock, self._touch_clock = EventClock(), EventClock()
        self._painted = False
        self._coming: Card | None = None
        self._after_lift = QTimer(self, singleShot=True, interval=_PREPARE_AFTER_MS)
        self._after_lift.timeout.connect(self._draw_coming_card)
        self.setAccessibleName(QCoreApplication.translate("TableView", "The table"))
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setAttribute(Qt.WidgetAttribute.WA_AcceptTouchEvents)
        self._lay_out()

    def show_faces(self, faces: Sequence[Face]) -> None:
        for old, new, spot in zip(self.faces, faces, self.card_spots, strict=True):
            if new == old:
                continue
            changed = QRegion(spot.toAlignedRect())
            if new._replace(frame=old.frame) == old:  # only its frame
                changed -= QRegion(painting.inset(spot, self._edge + spot.width() * 0.05).toRect())
            self.update(changed)
        self.faces = list(faces)

    def show_in_strip(self, paint: Painting | None) -> None:
        """In the next frame, since whatever changes the strip also fills this one."""
        if paint is not self._strip:
            self._strip, self._before_tiles = paint, self._change_strip
            self._next_frame.start()

    def _change_strip(self) -> None:
        """The last few are kept, since the reminder comes back after every verdict."""
        if kept := self._kept_strips.pop(self._strip, None):
            self._parts["strip"] = self._strip, *kept
            self.update(kept[0])
        else:
            self._set("strip", self._strip, self._strip_spot, self._draw_strip)
        self._kept_strips[self._strip] = self._parts["strip"][1:]
        if len(self._kept_strips) > _STRIPS_KEPT:
            del self._kept_strips[next(iter(self._kept_strips))]

    def show_hold(self, left: float | None) -> None:
        """The share of the hold that is left, as a ring round the bell."""
        self._held = left
        self._set("bell", left, self._bell_spot, self._draw_bell)

    def show_count(self, text: str, large: bool) -> None:
        """Large, across the piles while they are empty. Else above the bell, clear of the cards."""
        self._count = text, large
        if old := self._parts.pop("count", None):
            self.update(old[1])
        bell, first, last = self._bell_spot, self.card_spots[0], self.card_spots[-1]
        above = QRectF(bell.left(), last.top(), bell.width(), bell.top() - last.top())
        if text:
            spot = first.united(last) if large else above
            needed = painting.text_width(text, spot.height() * _COUNT) * 1.2
            spare = max(0, int((spot.width() - needed) / 2))  # which would only cost time
            self._set("count", text, spot.adjusted(spare, 0, -spare, 0), self._draw_count)

    def prepare(self, card: Card) -> None:
        """Draws a face ahead, so that a new picture takes no longer to show than a known one."""
        self._coming = card
        self._after_lift.start()

    def _draw_coming_card(self) -> None:
        height = self.card_spots[0].toAlignedRect().height() - 2 * self._edge
        art.card_pixmap(self._coming, round(height * self.devicePixelRatioF()))

    def paint_now(self, pile: int) -> int | None:
        """Returns when this pile was painted, or None if the table is hidden."""
        self._painted = False
        self.repaint(self.card_spots[pile].toAlignedRect())
        return perf_counter_ns() if self._painted else None

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        self._painted = True

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._tap(event.position(), self._mouse_clock.stamp(event.timestamp(), perf_counter_ns()))

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QTouchEvent) and event.type() in _TOUCHES:
            t_ns = self._touch_clock.stamp(event.timestamp(), perf_counter_ns())
            for point in event.points():
                if point.state() is QEventPoint.State.Pressed:
                    self._tap(point.position(), t_ns)
            event.accept()
            return True
        return super().event(event)

    def _tap(self, point: QPointF, t_ns: int) -> None:
        if self._bell_spot.contains(point):
            self.bell_tapped.emit(t_ns)
        for seat, spot in enumerate(self.tile_spots):
            if spot.contains(point):
                self.seat_tapped.emit(t_ns, seat, False)

    def _lay_out(self) -> None:
        whole, count = QRectF(self.rect()), len(self.tiles)
        self._edge = gap = max(2, round(whole.height() * _GAP))
        room = painting.inset(whole, gap)
        share = next(one for most, one in _CARDS_BY_MOST_PLAYERS.items() if count <= most)
        across = PILES * art.CARD_ASPECT + _BELL
        height = max(4 * gap, min(whole.height() * share, (room.width() - 6 * gap) / across))
        width = (height - 2 * gap) * art.CARD_ASPECT + 2 * gap
        left = room.center().x() - (PILES * (width + gap) + height * _BELL) / 2
        self.card_spots = [
            QRectF(round(left + pile * (width + gap)), gap, round(width), round(height))
            for pile in range(PILES)
        ]
        last, side = self.card_spots[-1], height * _BELL
        self._bell_spot = QRectF(last.right() + gap, last.center().y() - side / 2, side, side)
        self._strip_spot = QRectF(gap, last.bottom() + gap, room.width(), whole.height() * _STRIP)
        room.setTop(self._strip_spot.bottom() + gap)
        self._place_tiles(room, gap * 0.75)
        self._kept_strips.clear()
        self._change_strip()
        self.show_hold(self._held)
        self.show_count(*self._count)

    def _paint_under_parts(self, painter: QPainter, region: QRegion) -> None:
        """A card and its frame are each kept already, so they are copied straight to the window."""
        for face, spot in zip(self.faces, self.card_spots, strict=True):
            if region.intersects(spot.toAlignedRect()):
                self._paint_face(painter, face, spot)

    def _paint_face(self, painter: QPainter, face: Face, rect: QRectF) -> None:
        edge, radius, centred = self._edge, rect.width() * 0.11, rect.translated(-rect.center())
        if face.frame:
            frame = partial(
                painting.draw_box,
                rect=centred,
                radius=radius,
                fill=None,
                outline=face.frame,
                width=edge * 0.8,
            )
            draw_kept(painter, f"frame:{face.frame}:{edge}", rect, frame)
        if face.card is None:
            inside = painting.inset(centred, edge)
            empty = partial(painting.draw_box, rect=inside, radius=radius * 0.7, fill=theme.DARK)
            draw_kept(painter, f"no-card:{edge}", rect, empty)
        else:
            painter.setOpacity(0.35 if face.dimmed else 1)
            painting.draw_card(painter, face.card, painting.inset(rect, edge))
            painter.setOpacity(1)

    def _draw_strip(self, painter: QPainter, paint: Painting | None, rect: QRectF) -> None:
        if paint:
            painting.draw_box(painter, rect, rect.height() / 5, theme.NIGHT)
            paint(painter, painting.inset(rect, rect.height() / 16))

    def _draw_count(self, painter: QPainter, text: str, rect: QRectF) -> None:
        painting.draw_text(painter, text, rect, rect.height() * _COUNT, theme.SUN)

    def _draw_bell(self, painter: QPainter, left: float | None, rect: QRectF) -> None:
        if left is not None:
            painting.draw_box(painter, rect, rect.height() / 2, theme.NIGHT)
            painter.setBrush(QColor(theme.SUN))
            painter.drawPie(rect, 90 * 16, round(left * 360 * 16))
            inner = painting.inset(rect, rect.height() / 12)
            painting.draw_box(painter, inner, inner.height() / 2, theme.NIGHT)
        painting.draw_picture(painter, "table/bell", painting.inset(rect, rect.height() / 7))
