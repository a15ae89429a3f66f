"""Small drawing steps shared by the table and the screens, sharp at any pixel ratio."""

from collections.abc import Callable
from math import ceil, cos, pi, sin

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPen, QPixmap, QPolygonF

from halli_qt import avatars
from halli_qt.rules.cards import Card
from halli_qt.ui.common import art, theme

Colour = str | QColor
CENTRE = Qt.AlignmentFlag.AlignCenter
_SMALLEST_TEXT_SHARE = 0.6
# For each team, how far out each corner of its shape lies: a disc, a triangle, a diamond, a star...
_TEAM_SHAPES = ((0.9,) * 32, (1.1,) * 3, (1,) * 4, (1.05, 0.5) * 5, (1,) * 6, (1.05, 0.42) * 4)
_ONE_LINE = int(Qt.TextFlag.TextSingleLine | Qt.TextFlag.TextDontClip)


def render(size: QSizeF, ratio: float, paint: Callable[[QPainter, QRectF], None]) -> QPixmap:
    pixmap = QPixmap(max(1, ceil(size.width() * ratio)), max(1, ceil(size.height() * ratio)))
    pixmap.setDevicePixelRatio(ratio)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        paint(painter, QRectF(QPointF(), size))
    return pixmap


def square(centre: QPointF, side: float) -> QRectF:
    return QRectF(centre.x() - side / 2, centre.y() - side / 2, side, side)


def card_rect(centre: QPointF, height: float) -> QRectF:
    width = height * art.CARD_ASPECT
    return QRectF(centre.x() - width / 2, centre.y() - height / 2, width, height)


def inset(rect: QRectF, margin: float) -> QRectF:
    return rect.adjusted(margin, margin, -margin, -margin)


def draw_picture(painter: QPainter, name: str, rect: QRectF) -> None:
    _draw_centred(painter, art.picture(name, _device_height(painter, rect)), rect)


def draw_card(painter: QPainter, card: Card | None, rect: QRectF) -> None:
    _draw_centred(painter, art.card_pixmap(card, _device_height(painter, rect)), rect)


def draw_box(
    painter: QPainter,
    rect: QRectF,
    radius: float,
    fill: Colour | None,
    outline: Colour | None = None,
    width: float = 1,
) -> None:
    painter.setBrush(QColor(fill) if fill else Qt.BrushStyle.NoBrush)
    painter.setPen(QPen(QColor(outline), width) if outline else Qt.PenStyle.NoPen)
    painter.drawRoundedRect(inset(rect, width / 2) if outline else rect, radius, radius)


def draw_avatar(painter: QPainter, avatar: str, colour: str, rect: QRectF) -> None:
    draw_box(painter, rect, rect.height() / 2, colour, theme.INK, rect.height() / 30)
    if avatar in (*avatars.AVATARS, "robot"):
        draw_picture(painter, f"avatars/{avatar}", inset(rect, rect.height() * 0.1))
    else:
        draw_text(painter, "?", rect, rect.height() * 0.6, theme.INK)


def draw_team_sign(painter: QPainter, team: int, rect: QRectF) -> None:
    """Draws a team's own shape in its own colour, since colour is never the only sign."""
    reaches = _TEAM_SHAPES[team % len(_TEAM_SHAPES)]
    turn, radius = 2 * pi / len(reaches), rect.height() * 0.44
    shape = QPolygonF(
        [QPointF(sin(n * turn), -cos(n * turn)) * radius * far for n, far in enumerate(reaches)]
    )
    painter.setPen(QPen(QColor(theme.CREAM), rect.height() / 14, j=Qt.PenJoinStyle.RoundJoin))
    painter.setBrush(QColor(theme.seat_colour(team)))
    painter.drawPolygon(shape.translated(rect.center() - shape.boundingRect().center()))


def text_width(text: str, size: float) -> float:
    return QFontMetricsF(theme.font(size)).horizontalAdvance(text)


def draw_text(
    painter: QPainter,
    text: str,
    rect: QRectF,
    size: float,
    colour: Colour = theme.CREAM,
    align: Qt.AlignmentFlag = CENTRE,
) -> None:
    """Draws one line. Text that is too long first shrinks, then is cut."""
    font = theme.font(size)
    if (width := QFontMetricsF(font).horizontalAdvance(text)) > rect.width():
        share = rect.width() * 0.97 / max(1, width)
        font = theme.font(int(size * max(_SMALLEST_TEXT_SHARE, share)))
        text = QFontMetricsF(font).elidedText(text, Qt.TextElideMode.ElideRight, rect.width() + 1)
    painter.setFont(font)
    painter.setPen(QColor(colour))
    painter.drawText(rect, int(align) | _ONE_LINE, text)


def _device_height(painter: QPainter, rect: QRectF) -> int:
    return round(rect.height() * painter.deviceTransform().m22())


def _draw_centred(painter: QPainter, pixmap: QPixmap, rect: QRectF) -> None:
    """Draws at whole device pixels, so that the picture is copied and never resampled."""
    centre = painter.deviceTransform().map(rect.center())
    ratio = painter.device().devicePixelRatioF()
    left, top = round(centre.x() - pixmap.width() / 2), round(centre.y() - pixmap.height() / 2)
    painter.save()
    painter.resetTransform()
    painter.scale(1 / ratio, 1 / ratio)
    origin = painter.deviceTransform().map(QPointF())
    painter.drawPixmap(QPointF(left, top) - origin, pixmap)
    painter.restore()
