"""The look of a great moment: purple and gold, under spotlights and bunting. None of it moves."""

from math import cos, pi, sin

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QFrame

from halli_qt.ui.common import theme

CLOTH = "#4A2370"
BUNTING_HEIGHT = 34
_RAY_COLOUR, _RAYS = "#623869", 22


class Stage(QFrame):
    """A frame with the stage behind its layout."""

    def __init__(self) -> None:
        super().__init__()
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            draw_stage(painter, QRectF(self.rect()))
            if event.rect().top() < theme.px(2 * BUNTING_HEIGHT):
                draw_bunting(painter, QRectF(self.rect()))


def draw_stage(painter: QPainter, rect: QRectF) -> None:
    painter.fillRect(rect, QColor(CLOTH))
    lamp, reach = QPointF(rect.center().x(), rect.height() / 9), rect.width() + rect.height()
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(_RAY_COLOUR))
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)  # slow, and unseen on faint rays
    for ray in range(_RAYS):
        angles = (2 * pi * (ray + side) / _RAYS for side in (0.25, 0.75))
        painter.drawPolygon([lamp, *(lamp + QPointF(sin(a), cos(a)) * reach for a in angles)])
    painter.restore()


def draw_bunting(painter: QPainter, rect: QRectF) -> None:
    """Draws a string of flags along the top of `rect`, in three swags."""
    height, flags = theme.px(BUNTING_HEIGHT), 21
    points = [
        QPointF(rect.width() * n / flags, 2 + height * 0.5 * abs(sin(3 * pi * n / flags)))
        for n in range(flags + 1)
    ]
    painter.setPen(Qt.PenStyle.NoPen)
    for number in range(flags):
        left, right = points[number : number + 2]
        gap = (right - left) / 7
        painter.setBrush(QColor(theme.seat_colour(number)))
        painter.drawPolygon([left + gap, right - gap, (left + right) / 2 + QPointF(0, height)])
    painter.setPen(QPen(QColor(theme.CREAM), theme.px(2)))
    painter.drawPolyline(points)
