"""A tile shows one of many players: their picture, name and score."""

from functools import partial
from math import ceil
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from halli_qt.ui.board.seat import SeatLook, draw_own_bell
from halli_qt.ui.board.sprite import draw_kept, draw_kept_avatar, draw_kept_disc
from halli_qt.ui.common import painting, theme, words

_NAME_SHARE = 0.27


class PlayerTile(NamedTuple):
    look: SeatLook
    text: str = ""  # the score, or the reason for a change
    badge: str = ""  # a picture on the corner of their own
    change: str = ""  # of the score
    fill: str = theme.DARK
    place: int = 0  # from 1, where ranks are shown


def draw(painter: QPainter, tile: PlayerTile, rect: QRectF) -> None:
    look, dark = tile.look, tile.fill == theme.DARK
    ink, radius = theme.CREAM if dark else theme.INK, rect.height() / 7
    box = partial(painting.draw_box, rect=rect.translated(-rect.center()), radius=radius)
    draw_kept(painter, f"tile:{tile.fill}", rect, partial(box, fill=tile.fill))
    face, name, figures = parts(rect)
    side = face.height()
    painter.setOpacity(0.45 if look.away else 1)
    painting.draw_text(painter, look.name, name, name.height() * 0.88, ink)
    if look.touches:
        draw_own_bell(painter, look, face)
        own = painting.square(face.bottomLeft() + QPointF(0.2, -0.2) * side, side * 0.44)
        draw_kept_avatar(painter, look.avatar, look.colour, own)
    else:
        draw_kept_avatar(painter, look.avatar, look.colour, face)
    painter.setOpacity(1)
    _draw_figures(painter, tile, figures, ink)
    if tile.place:
        draw_place(painter, tile.place, QRectF(face.left(), face.top(), side * 0.4, side * 0.4))
    if tile.badge:
        spot = painting.square(face.bottomRight() - QPointF(side, side) * 0.2, side * 0.46)
        draw_kept_disc(painter, f"badge:{tile.badge}", spot, partial(_draw_badge, name=tile.badge))


def parts(rect: QRectF) -> tuple[QRectF, QRectF, QRectF]:
    """Where a tile has its picture, its name and its figures."""
    inner = painting.inset(rect, rect.height() / 24)
    band = inner.height() * _NAME_SHARE
    name = QRectF(inner.left(), inner.bottom() - band, inner.width(), band)
    side = min(inner.height() - band, inner.width() * 0.5)
    face = painting.square(QPointF(inner.left() + side / 2, (inner.top() + name.top()) / 2), side)
    return face, name, QRectF(face.right(), face.top(), inner.right() - face.right(), side)


def draw_place(painter: QPainter, place: int, rect: QRectF) -> None:
    def paint(painter: QPainter, rect: QRectF) -> None:
        side = rect.height()
        painting.draw_box(painter, rect, side / 2, theme.place_colour(place), theme.INK, side / 16)
        painting.draw_text(
            painter, str(place), rect, side * (0.76 if place < 10 else 0.6), theme.INK
        )

    draw_kept_disc(painter, f"place:{place}", rect, paint)


def _draw_figures(painter: QPainter, tile: PlayerTile, rect: QRectF, ink: str) -> None:
    side = rect.height()
    if tile.change:
        upper = rect.adjusted(side / 20, 0, 0, -side * 0.38)
        painting.draw_box(painter, upper, side / 6, theme.INK)
        painting.draw_text(painter, tile.change, upper, side * 0.52)
        painting.draw_text(painter, tile.text, rect.adjusted(0, side * 0.62, 0, 0), side * 0.3, ink)
        return
    if wait := tile.look.handicap_ms:
        upper = rect.adjusted(0, 0, 0, -side * 0.72)
        painting.draw_text(painter, words.handicap(wait), upper, side * 0.24, ink)
        rect = rect.adjusted(0, upper.height(), 0, 0)
    # Three digits must fit whole, where text would be cut.
    size = min(side * 0.76, rect.height() * 0.95, rect.width() * 1.56 / max(1, len(tile.text)))
    painting.draw_text(painter, tile.text, rect, size, ink)


def _draw_badge(painter: QPainter, name: str, rect: QRectF) -> None:
    side = rect.height()
    painting.draw_box(painter, rect, side / 2, theme.NIGHT, theme.CREAM, side / 18)
    painting.draw_picture(painter, name, painting.inset(rect, side / 7.4))


def grid(count: int, rect: QRectF, gap: float) -> list[QRectF]:
    """Rows of tiles of one size, as large as fit. They lie on whole pixels."""

    def height(rows: int) -> float:
        return min((rect.height() + gap) / rows, (rect.width() + gap) / ceil(count / rows) / 1.35)

    columns = ceil(count / max(range(1, count + 1), key=height))
    rows = ceil(count / columns)
    down = int(height(rows))
    across, gap = int(min((rect.width() + gap) / columns, down * 2)), round(gap)
    top = int(rect.center().y() - (rows * down - gap) / 2)
    spots = []
    for number in range(count):
        row, column = divmod(number, columns)
        left = int(rect.center().x() - (min(columns, count - row * columns) * across - gap) / 2)
        size = max(1, across - gap), max(1, down - gap)
        spots.append(QRectF(left + column * across, top + row * down, *size))
    return spots
