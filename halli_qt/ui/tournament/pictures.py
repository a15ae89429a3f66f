"""Drawing that the tournament's screens share."""

from collections.abc import Callable, Sequence
from math import ceil, pi, sin

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QIcon, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy, QWidget

from halli_qt.storage.pupil import Pupil
from halli_qt.ui import painting, theme

_NAME_SHARE = 0.3  # of a face's height
_CELL_WIDTH = 1.35  # likewise: names are wider than faces
_ICON_PX = 96


class Canvas(QWidget):
    """Takes all the room that is left, and has `paint` fill it."""

    def __init__(self, paint: Callable[[QPainter, QRectF], None], name: str = "") -> None:
        super().__init__()
        self._paint = paint
        self.setAccessibleName(name)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def paintEvent(self, _event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self._paint(painter, QRectF(self.rect()))


def colour(number: int) -> str:
    return theme.SEAT_COLOURS[number % len(theme.SEAT_COLOURS)]


def band(rect: QRectF, top: float, bottom: float) -> QRectF:
    """The part between two shares of the height."""
    return QRectF(
        rect.x(), rect.y() + top * rect.height(), rect.width(), (bottom - top) * rect.height()
    )


def largest_square(rect: QRectF) -> QRectF:
    return painting.square(rect.center(), min(rect.width(), rect.height()))


def face_icon(avatar: str) -> QIcon:
    def paint(painter: QPainter, rect: QRectF) -> None:
        painting.draw_avatar(painter, avatar, theme.MIST, rect)

    return QIcon(painting.render(QSizeF(_ICON_PX, _ICON_PX), 1, paint))


def draw_bunting(painter: QPainter, rect: QRectF) -> None:
    """A string of flags along the top of `rect`, in three swags."""
    height, flags = theme.px(34), 21
    points = [
        QPointF(rect.width() * n / flags, 2 + height * 0.5 * abs(sin(3 * pi * n / flags)))
        for n in range(flags + 1)
    ]
    painter.setPen(Qt.PenStyle.NoPen)
    for number in range(flags):
        left, right = points[number : number + 2]
        gap = (right - left) / 7
        painter.setBrush(QColor(colour(number)))
        painter.drawPolygon([left + gap, right - gap, (left + right) / 2 + QPointF(0, height)])
    painter.setPen(QPen(QColor(theme.CREAM), theme.px(2)))
    painter.drawPolyline(points)


def draw_crowd(
    painter: QPainter,
    pupils: Sequence[Pupil],
    rect: QRectF,
    largest: float,
    ink: str = theme.CREAM,
    fill: str = "",
    badge: str = "",
    standing: bool = False,
) -> QRectF:
    """Faces with names, in rows, as large as fit. Returns the room that they took."""
    count, tall = len(pupils), 1 + _NAME_SHARE
    if not count:
        return rect

    def fit(rows: int) -> float:
        across = rect.width() / ceil(count / rows) / _CELL_WIDTH
        return min(largest, across, rect.height() / rows / tall)

    rows = max(range(1, count + 1), key=fit)
    side, columns = fit(rows), ceil(count / rows)
    width, spare = side * _CELL_WIDTH, rect.height() - rows * side * tall
    top = rect.top() + (spare if standing else spare / 2)
    for number, pupil in enumerate(pupils):
        down, across = divmod(number, columns)
        left = rect.center().x() - min(columns, count - down * columns) * width / 2
        cell = QRectF(left + across * width, top + down * side * tall, width, side * tall)
        face = largest_square(band(cell, 0.02, 1 / tall))
        painting.draw_avatar(painter, pupil.avatar, fill or colour(number + down), face)
        name = band(cell, 1 / tall, 1).adjusted(side / 30, 0, -side / 30, 0)
        painting.draw_text(painter, pupil.name, name, side * _NAME_SHARE * 0.7, ink)
        if badge:
            spot = face.bottomRight() - QPointF(side * 0.05, side * 0.2)
            painting.draw_picture(painter, badge, painting.square(spot, side * 0.42))
    return QRectF(rect.x(), top, rect.width(), rows * side * tall)
