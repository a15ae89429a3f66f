"""A sleeping bell in pictures: on its seat for as long as it sleeps, and what will wake it."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from halli_qt.ui.board.layout import SeatLayout
from halli_qt.ui.common import painting, pictograms, theme

ASLEEP, AWAKE = "icons/bell-asleep", "icons/bell-awake"
NIGHT_SKY = "#2A2466"
WAKE_MS = 1600
_THEN = pictograms.Picture("learn/arrow")


def until(wakers: Sequence[pictograms.Face]) -> list[pictograms.Piece]:
    """Says in pictures that the bell sleeps until one of the `wakers`, if any, rings rightly."""
    cause: list[pictograms.Piece] = [*wakers, pictograms.RIGHT, _THEN] if wakers else []
    return [pictograms.Picture(ASLEEP), _THEN, *cause, pictograms.Picture(AWAKE)]


def badge_rect(spots: SeatLayout) -> QRectF:
    """The badge lies inside its seat, and clear of the face-up card, which still counts."""
    side, area = min(spots.sign.height() * 1.27, spots.name.width()), spots.area
    rect = painting.square(spots.sign.center(), side)
    rect.moveLeft(min(max(rect.left(), area.left()), area.right() - side))
    rect.moveBottom(min(rect.bottom(), area.bottom()))
    return rect


def paint_badge(painter: QPainter, rect: QRectF) -> None:
    side = rect.height()
    painting.draw_box(painter, rect, side * 0.14, NIGHT_SKY, theme.MIST, side / 40)
    bell = QRectF(rect.left(), rect.top() + side * 0.05, side, side * 0.62)
    painting.draw_picture(painter, ASLEEP, bell)
    below = QRectF(rect.left(), bell.bottom() + side * 0.02, side, side * 0.28)
    pieces = [pictograms.RIGHT, _THEN, pictograms.Picture(AWAKE)]
    pictograms.draw(painter, pieces, below.adjusted(side * 0.07, 0, -side * 0.07, 0))
