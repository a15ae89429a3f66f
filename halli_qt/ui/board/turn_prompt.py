"""Where players turn their own cards: whose turn it is, and what they press."""

from PySide6.QtCore import QCoreApplication, QRectF
from PySide6.QtGui import QPainter

from halli_qt.ui.board.layout import SeatLayout
from halli_qt.ui.common import painting, theme
from halli_qt.ui.common.bell_looks import BellLook, draw_bell

SMALL_BUTTONS = "small-buttons"  # in the place of an icon
_BUTTON_COLOURS = ("#3D8BFF", "#FF8A2B", "#3FBF5A", "#FFE14D")


def rect_at(spots: SeatLayout) -> QRectF:
    """The prompt lies over the draw pile, and never over the face."""
    beside_name = spots.name.bottom() > spots.draw.center().y()  # or above it
    width = spots.draw.width() * 1.18 if beside_name else spots.name.width()
    rect = QRectF(0, 0, min(width, spots.draw.height() * 1.4), spots.draw.height() * 1.14)
    rect.moveCenter(spots.draw.center())
    return rect


def paint(painter: QPainter, rect: QRectF, icon: str, label: str) -> None:
    height = rect.height()
    painting.draw_box(painter, rect, height * 0.13, theme.SUN, theme.INK, height / 40)
    edge = height * 0.06
    words = QRectF(rect.left() + edge, rect.top() + edge / 2, rect.width() - 2 * edge, height * 0.3)
    text = QCoreApplication.translate("TurnPrompt", "Flip!")
    painting.draw_text(painter, text, words, height * 0.23, theme.INK)
    well = QRectF(words.left(), words.bottom(), words.width(), height * 0.61)
    painting.draw_box(painter, well, height * 0.09, theme.NIGHT)
    if icon == SMALL_BUTTONS:
        step = (well.height() - edge) / len(_BUTTON_COLOURS)
        for number, colour in enumerate(_BUTTON_COLOURS):
            button = QRectF(0, well.top() + edge * 0.75 + number * step, step * 3.2, step * 0.78)
            button.moveLeft(well.center().x() - button.width() / 2)
            painting.draw_box(painter, button, step / 3, colour)
    else:
        draw_bell(painter, BellLook(icon, label, label), painting.inset(well, edge / 4))
