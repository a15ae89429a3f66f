"""Where everything lies in All together: the cards round the bell, the strip, and the tiles."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, QSizeF

from halli_qt.ui.board import tiles
from halli_qt.ui.board.layout import Layout, SeatLayout, unit_for
from halli_qt.ui.common.art import CARD_ASPECT
from halli_qt.ui.common.painting import card_rect, inset, square

# For up to so many players, the shares of the height that the cards and the strip get.
_SHARES = {6: (0.55, 0.13), 18: (0.46, 0.12), 32: (0.4, 0.1)}
_AISLE, _WIDEST_AISLE = 0.48, 0.9  # for the bell, as shares of a card's height


def lay_out_together(size: QSizeF, piles: int, order: Sequence[int]) -> Layout:
    """The tiles stand in the `order` of their seats. New cards come from above the window."""
    size = size.expandedTo(QSizeF(60, 42))  # a view has no size until it is shown
    unit = unit_for(size)
    gap = 14 * unit
    room = inset(QRectF(QPointF(), size), gap)
    cards, strip_share = next(shares for most, shares in _SHARES.items() if len(order) <= most)
    across = room.width() - piles * 1.3 * gap
    height = min(size.height() * cards, across / (piles * CARD_ASPECT + _AISLE))
    step = height * CARD_ASPECT + 1.3 * gap
    aisle = min(room.width() - piles * step, height * _WIDEST_AISLE)
    middle = QPointF(room.center().x(), gap + height / 2)
    faces = []
    for pile in range(piles):
        steps = pile - (piles - 1) / 2
        aside = steps * step + (aisle if steps > 0 else -aisle) / 2
        faces.append(card_rect(middle + QPointF(aside, 0), height))
    draws = [face.translated(0, -height - 2 * gap) for face in faces]
    bell = square(middle + QPointF(0, height * 0.1), aisle * 0.86)
    above_bell = QRectF(bell.left(), gap, bell.width(), bell.top() - gap)
    strip = QRectF(gap, height + 2 * gap, room.width(), size.height() * strip_share)
    room.setTop(strip.bottom() + gap * 0.7)
    areas = dict(zip(order, tiles.grid(len(order), room, gap * 0.55), strict=True))
    seats = tuple(_tile(areas[seat]) for seat in range(len(order)))
    return Layout(unit, seats, tuple(faces), tuple(draws), bell, QRectF(), above_bell, strip)


def _tile(area: QRectF) -> SeatLayout:
    """A tile has no piles, and signs go over its picture."""
    face, name, _ = tiles.parts(area)
    return SeatLayout(area, QRectF(), QRectF(), face, name, QRectF(), face)
