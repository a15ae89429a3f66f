"""The cards at stake: a fan and a number that grow with them."""

from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from halli_qt.ui.board import lettering
from halli_qt.ui.board.sprite import draw_kept
from halli_qt.ui.common import painting, theme

_HUGE = 36  # cards
_CARDS_A_BLADE, _MOST_BLADES = 4, 7
_BACK = "#F0604D"
_WARM, _HOT = 8, 18


def bigness(cards: int) -> float:
    """Returns a value from 0 to 1, which rises fastest over the sizes that are common."""
    return float(min(1, cards / _HUGE) ** 0.7)


def paint(painter: QPainter, rect: QRectF, cards: int) -> None:
    grown = 0.72 + 0.28 * bigness(cards)
    height, width = rect.height() * grown, rect.width() * grown
    left, y = rect.center().x() - width / 2, rect.center().y()
    blades = min(cards, 2 + cards // _CARDS_A_BLADE, _MOST_BLADES)
    blade = min(rect.height() * 0.66, rect.width() * 0.33) * (0.72 + 0.28 * blades / _MOST_BLADES)
    fan = painting.square(QPointF(left + width * 0.25, y), blade * 1.7)
    draw_kept(painter, f"fan:{blades}", fan, partial(_paint_fan, height=blade, blades=blades))
    colour = theme.CORAL if cards >= _HOT else theme.SUN if cards >= _WARM else theme.CREAM
    number = QRectF(left + width * 0.44, y - height * 0.42, width * 0.56, height * 0.84)
    lettering.draw_outlined(painter, str(cards), number, colour)


def _paint_fan(painter: QPainter, height: float, blades: int) -> None:
    card = painting.card_rect(QPointF(0, -height * 0.5), height)
    for blade in range(blades):
        painter.save()
        painter.translate(0, height * 0.48)
        painter.rotate((blade - (blades - 1) / 2) * min(20, 54 / blades))
        painting.draw_box(painter, card, height / 9, theme.CREAM, theme.INK, height / 24)
        back = painting.inset(card, height / 9)
        painting.draw_box(painter, back, height / 20, _BACK)
        painter.restore()
