"""Words and numbers that can be read from three metres away."""

from functools import lru_cache
from math import cos, pi, sin

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QPainterPath, QPolygonF, QTransform

from halli_qt.ui.common import painting, theme

_EDGE = 0.07  # of the height
_STAMPS = 14


def outlined_rect(text: str, centre: QPointF, height: float) -> QRectF:
    shape = _outline(text).boundingRect()
    inner = height * (1 - 3 * _EDGE)
    rect = QRectF(0, 0, inner * shape.width() / max(1, shape.height()) + 3 * _EDGE * height, height)
    rect.moveCenter(centre)
    return rect


def draw_outlined(painter: QPainter, text: str, rect: QRectF, colour: str) -> None:
    """Draws the text as large as fits, with a dark edge that sets it off from anything."""
    path, edge = _outline(text), rect.height() * _EDGE
    shape, room = path.boundingRect(), painting.inset(rect, 1.5 * edge)
    scale = min(room.width() / max(1, shape.width()), room.height() / max(1, shape.height()))
    edge = min(edge, shape.height() * scale * _EDGE * 1.5)  # a long word has small letters
    path = QTransform.fromScale(scale, scale).map(path)
    path.translate(room.center() - rect.topLeft() - shape.center() * scale)
    # Stamping the letters round a circle takes half as long as stroking their curves.
    ratio = painter.device().devicePixelRatioF()
    ink = painting.render(rect.size(), ratio, lambda own, _: own.fillPath(path, QColor(theme.INK)))
    for step in range(_STAMPS):
        angle = 2 * pi * step / _STAMPS
        painter.drawPixmap(rect.topLeft() + QPointF(sin(angle), cos(angle)) * 1.2 * edge, ink)
    painter.fillPath(path.translated(rect.topLeft()), QColor(colour))


def draw_lines(painter: QPainter, text: str, rect: QRectF, size: float, colour: str) -> None:
    """Draws the text on two lines, if one would be much too long."""
    spaces = [at for at, letter in enumerate(text[:-2]) if letter == " " and text[at + 1] != ":"]
    if not spaces or painting.text_width(text, size) * 0.75 < rect.width():
        painting.draw_text(painter, text, rect, size, colour)
        return
    at, half = min(spaces, key=lambda at: abs(at - len(text) / 2)), rect.height() / 2
    lines = (text[:at], text[at + 1 :])
    size = min(size, half * 0.8)
    size *= min(1, 0.96 * rect.width() / max(painting.text_width(one, size) for one in lines))
    for number, line in enumerate(lines):
        spot = QRectF(rect.left(), rect.center().y() + (number - 1) * size * 1.15, rect.width(), 0)
        painting.draw_text(painter, line, spot.adjusted(0, 0, 0, size * 1.15), size, colour)


def draw_star(painter: QPainter, rect: QRectF, points: int, waist: float, colour: str) -> None:
    """`waist` is how far out the corners between its points lie."""
    corners = [
        rect.center()
        + QPointF(sin(n * pi / points), -cos(n * pi / points))
        * (rect.height() / 2 * (waist if n % 2 else 1))
        for n in range(2 * points)
    ]
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(colour))
    painter.drawPolygon(QPolygonF(corners))


@lru_cache(maxsize=128)
def _outline(text: str) -> QPainterPath:
    path, font = QPainterPath(), theme.font(100)
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)  # it will be scaled
    path.setFillRule(Qt.FillRule.WindingFill)  # the strokes of a letter overlap in this typeface
    path.addText(QPointF(), font, text)
    return path
