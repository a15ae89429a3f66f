"""Where everything lies on a table of any size, for any number of seats."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace
from math import ceil
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSizeF

from halli_qt.rules.table import Area, PileSpot
from halli_qt.ui.common.art import CARD_ASPECT
from halli_qt.ui.common.painting import card_rect, square

# In units: the table's sides are at least this long, and longer as the window's are.
_LONG_SIDE, _SHORT_SIDE = 1200, 840
_GAP, _STRIP = 14, 124
_AISLE, _WIDEST_AISLE, _BAND = 210, 400, 140  # for the bell: between columns, or between rows
_FACE_SHARE = 0.58  # of a seat's width
_WIDEST_SEAT = 1.6  # times its height
_UPRIGHT_FACE, _UPRIGHT_WIDTHS = 0.68, (0.6, 0.8)  # of the height of a seat with its face on top


@dataclass(frozen=True, slots=True)
class SeatLayout:
    area: QRectF
    face: QRectF
    draw: QRectF
    avatar: QRectF
    name: QRectF
    bell: QRectF  # which buzzer, pad or key is theirs, or a bell to touch
    sign: QRectF  # for what the table says about this player


@dataclass(frozen=True, slots=True)
class Layout:
    unit: float
    seats: tuple[SeatLayout, ...]
    faces: tuple[QRectF, ...]
    draws: tuple[QRectF, ...]
    bell: QRectF
    under_bell: QRectF
    pot: QRectF  # how many cards are at stake
    strip: QRectF

    def of(self, place: PileSpot) -> QRectF:
        if place.area is Area.BELL:
            return self.under_bell
        return (self.draws if place.area is Area.DRAW else self.faces)[place.seat]


class _Grid(NamedTuple):
    """Rows of seats, split for the bell by an aisle from top to bottom or by a band across."""

    columns: int
    rows: int
    aisle: bool
    seat: QSizeF


def unit_for(size: QSizeF) -> float:
    short, long = sorted((size.width(), size.height()))
    return min(long / _LONG_SIDE, short / _SHORT_SIDE)


def lay_out(size: QSizeF, players: int, touching: Collection[int] = ()) -> Layout:
    """The seats of those who are `touching` the screen get a large bell of their own."""
    size = size.expandedTo(QSizeF(60, 42))  # a view has no size until it is shown
    unit = unit_for(size)
    gap, lines = _GAP * unit, 2 if size.height() > size.width() else 1
    strip = QRectF(gap, 0, size.width() - 2 * gap, _STRIP * unit * lines)
    strip.moveBottom(size.height() - gap)
    field = QRectF(gap, gap, strip.width(), strip.top() - 2 * gap)

    grid = max(_grids(field, max(2, players), unit), key=_merit)
    rows, middle = (_round_aisle if grid.aisle else _round_band)(grid, field, max(2, players), unit)
    padding = min(gap, grid.seat.height() / 16)
    arrange = _upright_seat if _is_upright(grid.seat) else _seat
    seats = []
    for number, area in enumerate(_clockwise(rows)[:players]):
        seat = arrange(area, padding, area.center().x() < field.center().x() + 1)
        seats.append(_with_own_bell(seat) if number in touching else seat)
    faces, draws = tuple(seat.face for seat in seats), tuple(seat.draw for seat in seats)
    return Layout(unit, tuple(seats), faces, draws, *_middle(middle), strip)


def _with_own_bell(seat: SeatLayout) -> SeatLayout:
    """The bell and the draw pile change places."""
    beside_name = seat.name.bottom() > seat.draw.center().y()
    side = min(seat.draw.height(), seat.draw.width() * 1.02 if beside_name else seat.name.width())
    draw = card_rect(seat.bell.center(), seat.bell.height() * 0.9)
    return replace(seat, draw=draw, bell=square(seat.draw.center(), side))


def _grids(field: QRectF, players: int, unit: float) -> Iterator[_Grid]:
    gap = _GAP * unit
    for columns in range(1, players + 1):
        rows = ceil(players / columns)
        width = field.width() - gap * (columns - 1)
        height = field.height() - gap * (rows - 1)
        if columns % 2 == 0 and rows * columns - players < 2:
            seat = _seat_size((width - _AISLE * unit) / columns, height / rows, gap)
            yield _Grid(columns, rows, True, seat)
        if rows > 1:
            seat = _seat_size(width / columns, (height - _BAND * unit) / rows, gap)
            yield _Grid(columns, rows, False, seat)


def _merit(grid: _Grid) -> float:
    """Large faces are best, but a band leaves a small bell and a long line is hard to take in."""
    long_line = grid.rows == 1 and grid.columns > 2
    return _face_height(grid.seat) * (0.64 if long_line else 1 if grid.aisle else 0.92)


def _seat_size(width: float, height: float, gap: float) -> QSizeF:
    """Puts the face beside the player or above them, whichever makes it larger."""
    narrowest, widest = _UPRIGHT_WIDTHS
    low = min(height, (width - gap) * _FACE_SHARE / CARD_ASPECT)
    tall = min(height, width / narrowest)
    beside = QSizeF(min(width, low * _WIDEST_SEAT), low)
    return max(beside, QSizeF(min(width, tall * widest), tall), key=_face_height)


def _is_upright(seat: QSizeF) -> bool:
    return seat.height() > seat.width()


def _face_height(seat: QSizeF) -> float:
    return seat.height() * (_UPRIGHT_FACE if _is_upright(seat) else 0.94)


def _round_aisle(
    grid: _Grid, field: QRectF, players: int, unit: float
) -> tuple[list[list[QRectF]], QRectF]:
    """Returns the rows of seats, and the room that they leave for the bell."""
    gap = _GAP * unit
    step = grid.seat.height() + gap
    spare = field.width() - grid.columns * (grid.seat.width() + gap) + gap
    aisle = min(spare, _WIDEST_AISLE * unit)
    top = field.center().y() - (grid.rows * step - gap) / 2
    rows, open_rows = [], 0
    for number in range(grid.rows):
        seats = min(grid.columns, players - number * grid.columns)
        split = seats % 2 == 0  # else the middle seat closes the aisle
        open_rows += split
        rows.append(_row(grid.seat, seats, field, top + number * step, gap, aisle * split))
    middle = QRectF(field.center().x() - aisle / 2, top, aisle, open_rows * step - gap)
    return rows, middle


def _round_band(
    grid: _Grid, field: QRectF, players: int, unit: float
) -> tuple[list[list[QRectF]], QRectF]:
    gap = _GAP * unit
    step, above = grid.seat.height() + gap, ceil(grid.rows / 2)
    band = min(field.height() - grid.rows * step + gap, field.width() / 2.4)
    top = field.center().y() - (grid.rows * step - gap + band) / 2
    rows = []
    for number in range(grid.rows):
        seats = players // grid.rows + (number < players % grid.rows)
        spare = (field.width() - seats * grid.seat.width()) / max(1, seats - 1)
        y = top + number * step + band * (number >= above)
        rows.append(_row(grid.seat, seats, field, y, min(spare, 4 * gap), 0))
    return rows, QRectF(field.left(), top + above * step - gap / 2, field.width(), band)


def _row(
    seat: QSizeF, seats: int, field: QRectF, top: float, gap: float, aisle: float
) -> list[QRectF]:
    step = seat.width() + gap
    left = field.center().x() - (seats * step - gap + aisle) / 2
    return [
        QRectF(QPointF(left + number * step + aisle * (number >= seats / 2), top), seat)
        for number in range(seats)
    ]


def _clockwise(rows: list[list[QRectF]]) -> list[QRectF]:
    """Orders the seats along the top, down the right, back along the bottom and up the left."""
    if len(rows) == 1:
        return rows[0]
    down = [area for row in rows[1:-1] for area in row[len(row) // 2 :]]
    up = [area for row in reversed(rows[1:-1]) for area in row[: len(row) // 2]]
    return [*rows[0], *down, *reversed(rows[-1]), *up]


def _middle(room: QRectF) -> tuple[QRectF, QRectF, QRectF]:
    """Places the bell, the cards under it and the pot in a line, or the bell above the two."""
    centre, width, height = room.center(), room.width(), room.height()
    if width > 2 * height:
        side = min(height * 0.96, width / 3.4)
        pot = QRectF(0, 0, side * 1.1, side * 0.62)
        pot.moveCenter(centre - QPointF(side * 1.12, 0))
        return square(centre, side), card_rect(centre + QPointF(side * 0.9, 0), side * 0.7), pot
    if height > 1.5 * width:
        side = min(width * 0.96, height / 2.2)
        pot = QRectF(0, 0, min(width * 0.98, side * 1.15), side * 0.56)
        pot.moveCenter(centre - QPointF(0, side * 0.79))
        return square(centre, side), card_rect(centre + QPointF(0, side * 0.66), side * 0.55), pot
    side = min(width * 0.86, height / 1.46)
    bell = square(centre - QPointF(0, side * 0.22), side)
    pot = QRectF(centre.x() - side * 0.56, bell.bottom(), side * 0.74, side * 0.42)
    return bell, card_rect(pot.center() + QPointF(side * 0.58, 0), side * 0.44), pot


def _seat(area: QRectF, gap: float, face_on_right: bool) -> SeatLayout:
    height = area.height() - 2 * gap
    face = card_rect(area.center(), height)
    side = QRectF(0, face.top(), area.width() - face.width() - 3 * gap, height)
    if face_on_right:
        side.moveLeft(area.left() + gap)
        face.moveRight(area.right() - gap)
    else:
        face.moveLeft(area.left() + gap)
        side.moveRight(area.right() - gap)
    middle = side.center().x()
    avatar = square(QPointF(middle - height * 0.11, side.top() + height * 0.16), height * 0.32)
    bell = QRectF(avatar.right(), avatar.top(), height * 0.23, avatar.height())
    name = QRectF(side.left(), avatar.bottom(), side.width(), height * 0.16)
    draw = card_rect(QPointF(middle, side.bottom() - height * 0.26), height * 0.48)
    return SeatLayout(
        area, face, draw, avatar, name, bell, square(draw.center(), draw.width() * 1.15)
    )


def _upright_seat(area: QRectF, gap: float, draw_on_left: bool) -> SeatLayout:
    face = card_rect(area.center(), area.height() * _UPRIGHT_FACE)
    face.moveTop(area.top() + gap)
    below = area.adjusted(gap, face.height() + 2 * gap, -gap, -gap)
    height = below.height()
    draw = card_rect(below.center(), height)
    name = QRectF(0, below.top() + height * 0.68, below.width() - draw.width() - gap, height * 0.32)
    if draw_on_left:
        draw.moveLeft(below.left())
        name.moveRight(below.right())
    else:
        draw.moveRight(below.right())
        name.moveLeft(below.left())
    middle = QPointF(name.center().x() - height * 0.24, below.top() + height * 0.34)
    avatar = square(middle, height * 0.68)
    bell = QRectF(avatar.right(), avatar.top(), height * 0.48, avatar.height())
    return SeatLayout(
        area, face, draw, avatar, name, bell, square(draw.center(), draw.width() * 1.15)
    )
