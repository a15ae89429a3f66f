"""Drawing that the tournament's screens share."""

from collections.abc import Callable, Sequence
from math import ceil

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from halli_qt import avatars
from halli_qt.storage.pupil import Pupil
from halli_qt.ui.common import painting, theme
from halli_qt.ui.common.faces import face_colour
from halli_qt.ui.common.widgets import Drawing
from halli_qt.ui.play.face_grid import cells

_NAME_SHARE = 0.3  # of a face's height
_NEXT_SHARE = 1.7  # of the height of the others in a line
_LONGEST_COLUMN = 6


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


def band(rect: QRectF, top: float, bottom: float) -> QRectF:
    """The part between two shares of the height."""
    return QRectF(
        rect.x(), rect.y() + top * rect.height(), rect.width(), (bottom - top) * rect.height()
    )


def largest_square(rect: QRectF) -> QRectF:
    return painting.square(rect.center(), min(rect.width(), rect.height()))


def draw_team(
    painter: QPainter,
    team: int,
    pupils: Sequence[Pupil],
    rect: QRectF,
    score: str = "",
    badge: str = "",
) -> None:
    """Draws a relay team in its frame, under its shape and its name."""
    colour, inner = theme.seat_colour(team), painting.inset(rect, theme.px(10))
    painting.draw_box(painter, rect, theme.px(22), theme.DARK, colour, theme.px(5))
    top = QRectF(inner.x(), inner.y(), inner.width(), min(theme.px(56), inner.height() / 6))
    draw_team_name(painter, team, top)
    if score:
        top.translate(0, top.height())
        painting.draw_text(painter, score, top, top.height() * 0.6)
    inner.setTop(top.bottom())
    draw_crowd(painter, pupils, inner, theme.px(130), badge=badge, colour=colour)


def draw_teams(painter: QPainter, teams: Sequence[Sequence[Pupil]], rect: QRectF) -> None:
    width = rect.width() / len(teams)
    for team, pupils in enumerate(teams):
        lane = QRectF(rect.x() + team * width, rect.y(), width, rect.height())
        draw_team(painter, team, pupils, painting.inset(lane, theme.px(4)))


def draw_team_name(painter: QPainter, team: int, rect: QRectF) -> None:
    side, name = min(rect.height(), rect.width() / 4), avatars.relay_team_name(team)
    size = min(side / 2, rect.width() / 12)
    width = min(rect.width() - side, painting.text_width(name, size) + side / 4)
    sign = painting.square(rect.center() - QPointF(width / 2, 0), side)
    painting.draw_team_sign(painter, team, sign)
    words = QRectF(sign.right(), rect.y(), width, rect.height())
    painting.draw_text(painter, name, words, size, theme.seat_colour(team))


def team_heading(team: int) -> QWidget:
    return Drawing(lambda painter, rect: draw_team_name(painter, team, rect), 52, 4.4)


def draw_line(
    painter: QPainter, rect: QRectF, team: int, pupils: Sequence[Pupil], longest: int
) -> None:
    """A queue from the top down, with the one who is next larger. A long one takes more columns."""
    colour = theme.seat_colour(team)
    painting.draw_box(painter, rect, theme.px(18), theme.DARK, colour, theme.px(3))
    if not pupils:
        return
    inner, rest = painting.inset(rect, theme.px(6)), pupils[1:]
    columns = max(1, ceil((longest - 1) / _LONGEST_COLUMN))
    rows = ceil((longest - 1) / columns)
    step = inner.height() / (rows + _NEXT_SHARE)
    front = QRectF(inner.x(), inner.y(), inner.width(), step * _NEXT_SHARE)
    painting.draw_box(painter, front, theme.px(14), theme.TEAL)
    _draw_in_line(painter, pupils[0], colour, painting.inset(front, theme.px(5)))
    width = inner.width() / columns
    for number, pupil in enumerate(rest):
        across, down = divmod(number, rows)
        cell = QRectF(inner.x() + across * width, front.bottom() + down * step, width, step)
        _draw_in_line(painter, pupil, colour, cell.adjusted(theme.px(8), theme.px(3), 0, 0))


def _draw_in_line(painter: QPainter, pupil: Pupil, colour: str, rect: QRectF) -> None:
    side = min(rect.height(), rect.width() / 2.4)
    face = painting.square(QPointF(rect.x() + side / 2, rect.center().y()), side)
    painting.draw_avatar(painter, pupil.avatar, colour, face)
    name = rect.adjusted(side * 1.15, 0, 0, 0)
    left = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
    painting.draw_text(painter, pupil.name, name, min(side / 2, name.width() / 5), align=left)


def draw_crowd(
    painter: QPainter,
    pupils: Sequence[Pupil],
    rect: QRectF,
    largest: float,
    ink: str = theme.CREAM,
    badge: str = "",
    colour: str = "",
) -> None:
    """Faces with names, in rows, as large as fit."""
    tall = 1 + _NAME_SHARE
    for pupil, cell in zip(pupils, cells(len(pupils), rect, largest * tall), strict=True):
        side = cell.height() / tall
        face = largest_square(band(cell, 0.02, 1 / tall))
        painting.draw_avatar(painter, pupil.avatar, colour or face_colour(pupil.avatar), face)
        name = band(cell, 1 / tall, 1).adjusted(side / 30, 0, -side / 30, 0)
        painting.draw_text(painter, pupil.name, name, side * _NAME_SHARE * 0.7, ink)
        if badge:
            spot = face.bottomRight() - QPointF(side * 0.05, side * 0.2)
            painting.draw_picture(painter, badge, painting.square(spot, side * 0.42))
