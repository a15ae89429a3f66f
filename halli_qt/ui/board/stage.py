"""The look of a great moment: purple and gold, under spotlights and bunting. None of it moves."""

from math import cos, pi, sin

from PySide6.QtCore import QCoreApplication, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QFrame, QSizePolicy, QWidget

from halli_qt.ui.common import painting, theme

CLOTH = "#4A2370"
BUNTING_HEIGHT = 34
_RAY_COLOUR, _RAYS = "#623869", 22
_BANNER_HEIGHT = 50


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


class FinalBanner(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(QCoreApplication.translate("Tournament", "The final"))
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return QSize(0, theme.px(_BANNER_HEIGHT))

    def paintEvent(self, _event: QPaintEvent) -> None:
        rect, text = QRectF(self.rect()), self.accessibleName().upper()
        high, middle = rect.height(), rect.center()
        start = painting.text_width(text, high * 0.7) / 2 + high * 0.8
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.fillRect(rect, QColor(theme.INK))
            painter.fillRect(rect.adjusted(0, high * 0.92, 0, 0), QColor(theme.SUN))
            painting.draw_text(painter, text, rect, high * 0.7, theme.SUN)
            for number in range(int((middle.x() - start) / high + 1)):
                for side in (-1, 1):
                    spot = middle + QPointF(side * (start + number * high), -high / 20)
                    if number:
                        dot = painting.square(spot, high / 4)
                        painting.draw_box(painter, dot, high / 8, theme.SUN)
                    else:
                        cup = painting.square(spot, high * 0.8)
                        painting.draw_picture(painter, "icons/trophy", cup)
