"""Badges to cut out, so that children know the picture and the colour that will call them."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from halli_qt.storage.pupil import Pupil
from halli_qt.ui.common import painting, paper, theme
from halli_qt.ui.common.faces import by_name, face_colour, print_face

_COLUMNS, _ROWS = 3, 4  # each 60 by 67 mm
_MARGIN, _FRAME, _NAME = 16, 12, 50  # in dots


def badge_pages(pupils: Sequence[Pupil]) -> list[paper.Page]:
    """Whoever is away today gets one too."""
    ordered, each = by_name(pupils), _COLUMNS * _ROWS
    return [partial(_draw_sheet, ordered[n : n + each]) for n in range(0, len(ordered), each)]


def _draw_sheet(pupils: Sequence[Pupil], painter: QPainter, page: QRectF) -> None:
    width, height = page.width() / _COLUMNS, page.height() / _ROWS
    for number, pupil in enumerate(pupils):
        down, across = divmod(number, _COLUMNS)
        cell = QRectF(across * width, down * height, width, height)
        _draw_badge(painter, pupil, painting.inset(cell, _MARGIN))
    painter.setPen(QPen(QColor("grey"), 1.5, Qt.PenStyle.DashLine))
    rows, inner = -(-len(pupils) // _COLUMNS), painting.inset(page, 1)
    bottom = round(min(rows * height, inner.bottom()))
    for across in range(_COLUMNS + 1):
        x = round(inner.left() + across * inner.width() / _COLUMNS)
        painter.drawLine(x, 1, x, bottom)
    for down in range(rows + 1):
        y = max(1, min(bottom, round(down * height)))
        painter.drawLine(1, y, round(inner.right()), y)


def _draw_badge(painter: QPainter, pupil: Pupil, rect: QRectF) -> None:
    colour = face_colour(pupil.avatar)
    painting.draw_box(painter, rect, 30, None, colour, _FRAME)
    inner = painting.inset(rect, 2 * _FRAME)
    name = QRectF(inner.left(), inner.bottom() - _NAME * 1.3, inner.width(), _NAME * 1.3)
    inner.setBottom(name.top())
    print_face(painter, pupil.avatar, painting.square(inner.center(), inner.height()))
    to_fit = 95 * name.width() / max(1, painting.text_width(pupil.name, 100))
    painting.draw_text(painter, pupil.name, name, max(_NAME / 3, min(_NAME, to_fit)), theme.INK)
