"""Paints progress dark on light, so that it suits both screen and paper.

`text` is always the type size, which every other length follows.
"""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QPen

from halli_qt.classroom.skills import Mastery
from halli_qt.ui.common import painting, theme

LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
RULE = "#D9CBAA"
# Schools print in black, so each has a sign as well as a colour.
SIGNS = {Mastery.NEEDS_HELP: "warning", Mastery.LEARNING: "hourglass", Mastery.CAN: "check"}
COLOURS = {Mastery.NEEDS_HELP: "#FFB3A7", Mastery.LEARNING: "#FFEBB0", Mastery.CAN: "#CDEFD3"}
_MOST_DAYS = 12


def draw_paragraph(
    painter: QPainter, words: str, rect: QRectF, text: float, bold: bool = False
) -> float:
    """Writes from the top of `rect`, and returns where the text ends."""
    if not words:
        return rect.top()
    words = words.replace(" + ", "\xa0+\xa0")  # so that no line ends within a sum
    font = theme.font(text)
    font.setWeight(QFont.Weight.ExtraBold if bold else QFont.Weight.Medium)
    painter.setFont(font)
    painter.setPen(QColor(theme.INK))
    flags = Qt.AlignmentFlag.AlignLeft | Qt.TextFlag.TextWordWrap
    painter.drawText(rect, flags, words)
    return painter.boundingRect(rect, flags, words).bottom()


def draw_sign(painter: QPainter, mastery: Mastery, rect: QRectF) -> None:
    if mastery in SIGNS:
        painting.draw_picture(painter, f"icons/{SIGNS[mastery]}", rect)
    else:
        painting.draw_text(painter, "?", rect, rect.height() * 0.8, theme.INK)


def draw_days(painter: QPainter, shares: Sequence[float], rect: QRectF, text: float) -> None:
    """Draws the share of right answers on each of the last days of play."""
    shares = shares[-_MOST_DAYS:]
    if len(shares) < 2:
        return
    painting.draw_box(painter, rect, text * 0.3, "white", RULE, 1)
    plot = painting.inset(rect, text * 0.35)
    step = plot.width() / (len(shares) - 1)
    points = [
        QPointF(plot.left() + number * step, plot.bottom() - share * plot.height())
        for number, share in enumerate(shares)
    ]
    painter.setPen(QPen(QColor(theme.TEAL), text * 0.12))
    painter.drawPolyline(points)
    for point in points:
        painting.draw_box(painter, painting.square(point, text * 0.32), text * 0.16, theme.TEAL)
