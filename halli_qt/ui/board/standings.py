"""A list of who stands where, in which the latest gains move the rows."""

from collections.abc import Callable, Sequence
from functools import partial
from math import ceil
from typing import NamedTuple

from PySide6.QtCore import QCoreApplication, QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QGraphicsScene, QGraphicsView, QSizePolicy

from halli_qt.ui.board import tiles
from halli_qt.ui.board.animator import Animator, eased
from halli_qt.ui.board.sprite import Layer, Sprite
from halli_qt.ui.common import painting, theme
from halli_qt.ui.common.context import Context
from halli_qt.ui.common.faces import face_colour

translate = QCoreApplication.translate
_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
_NARROWEST_ROW, _WIDEST_ROW, _HIGHEST_ROW = 5.2, 11, 104  # times its height; and in `theme.px`
_GAINS_AFTER_MS, _GAINS_MS, _SLIDE_AFTER_MS, _SLIDE_MS = 500, 700, 1700, 800


class Placing(NamedTuple):
    """One player or team in a list of standings or on a podium."""

    name: str
    picture: str
    points: int
    gain: int = 0  # the part of the points that is new
    place: int = 0  # from 1, and equals share one; 0 where nobody is ranked
    text: str = ""  # says the points in words, such as "17 cards"
    colour: str = ""  # if not the picture's own
    members: tuple[str, ...] = ()
    wins: int | None = None  # of earlier games too
    team: int | None = None  # a relay team has its shape for a face

    def draw_face(self, painter: QPainter, rect: QRectF) -> None:
        if self.team is not None:
            painting.draw_team_sign(painter, self.team, rect)
            return
        painting.draw_avatar(painter, self.picture, self.colour or face_colour(self.picture), rect)

    def in_words(self) -> str:
        line = f"{self.place}. {self.name}, {self.text or self.points}" if self.place else self.name
        wins = translate("Results", "Games won: {0}").format(self.wins)
        return line if self.wins is None else f"{line}. {wins}"


class PlacingsView(QGraphicsView):
    """Shows placings as sprites on a clear ground. They begin to appear when it is first shown."""

    def __init__(self, context: Context, rows: Sequence[Placing]) -> None:
        super().__init__()
        self.rows = sorted(rows, key=lambda row: row.place)
        self.animator = Animator(
            self, context.session.clock, context.settings.preferences.reduced_motion
        )
        self._parts: dict[object, tuple[Callable[[Sprite], None], Sprite]] = {}
        self._begun = False
        self.setScene(QGraphicsScene(self))
        self.setProperty("role", "clear")
        self.setAccessibleName("\n".join(row.in_words() for row in self.rows))
        self.setInteractive(False)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)

    def begin(self) -> None:
        raise NotImplementedError

    def show_part(self, key: object, draw: Callable[[Sprite], None]) -> Sprite:
        """`draw` is called now, and again whenever the size changes."""
        sprite = self._parts[key][1] if key in self._parts else Sprite(self.scene(), Layer.PILE)
        self._parts[key] = draw, sprite
        draw(sprite)
        return sprite

    def showEvent(self, _event: QShowEvent) -> None:
        if not self._begun:
            self._begun = True
            self.begin()
            if self.animator.calm:
                self.animator.finish()

    def resizeEvent(self, _event: QResizeEvent) -> None:
        self.scene().setSceneRect(QRectF(self.viewport().rect()))
        for draw, sprite in self._parts.values():
            visible = sprite.isVisible()
            draw(sprite)
            sprite.setVisible(visible)


class StandingsList(PlacingsView):
    """It shows the order before the gains, adds them, and slides each row to its new place."""

    def begin(self) -> None:
        before = [row.points - row.gain for row in self.rows]
        ranked = [bool(row.place) for row in self.rows]
        order = sorted(range(len(before)), key=lambda n: -before[n] * ranked[n])
        moved = any(row.gain for row in self.rows)
        for slot, number in enumerate(order):
            row, points = self.rows[number], before[number]
            place = (sum(other > points for other in before) + 1) * ranked[number] * any(before)
            old = row._replace(points=points, gain=0, place=place, text="") if moved else row
            self._show_row(number, old, slot)
            gained = partial(self._show_row, number, row._replace(place=old.place), slot)
            if row.gain:
                self.animator.after(_GAINS_AFTER_MS + _GAINS_MS * slot / len(order), gained)
            self.animator.run(_SLIDE_MS, partial(self._slide, number, slot), _SLIDE_AFTER_MS)

    def _show_row(self, number: int, row: Placing, slot: int) -> None:
        def draw(sprite: Sprite) -> None:
            rect = row_spot(slot, self.rows, self.sceneRect())
            sprite.draw(rect, partial(draw_row, row=row, rect=rect))

        self.show_part(number, draw).setZValue(row.gain)  # whoever overtakes passes in front

    def _slide(self, number: int, slot: int, done: float) -> None:
        if done == 1:
            self._show_row(number, self.rows[number], number)
        elif number != slot:
            start, end = (row_spot(n, self.rows, self.sceneRect()) for n in (slot, number))
            way = (end.topLeft() - start.topLeft()) * eased(done)
            self._parts[number][1].setPos(start.topLeft() + way)


def row_spot(number: int, rows: Sequence[Placing], room: QRectF) -> QRectF:
    """The place of one row, in as many columns as make the rows highest and leave names whole."""
    count, extras = len(rows), any(row.gain for row in rows) + any(row.wins for row in rows)
    narrowest = _NARROWEST_ROW + 1.6 * extras

    def height(columns: int) -> float:
        across = room.width() / columns / narrowest
        return min(room.height() / ceil(count / columns), across, theme.px(_HIGHEST_ROW))

    columns = max(range(1, 5), key=lambda columns: height(columns) * 0.85**columns)
    lines, high = ceil(count / columns), height(columns)
    wide = min(room.width() / columns, high * _WIDEST_ROW)
    column, row = divmod(number, lines)
    corner = room.center() + QPointF((column - columns / 2) * wide, (row - lines / 2) * high)
    return painting.inset(QRectF(corner.x(), corner.y(), wide, high), high / 24)


def draw_row(painter: QPainter, row: Placing, rect: QRectF) -> None:
    high, leads = rect.height(), row.place == 1
    ink, size = theme.INK if leads else theme.CREAM, high * 0.58
    painting.draw_box(painter, rect, high / 4, theme.SUN if leads else theme.INK)
    left = QPointF(rect.left() + high * 0.48, rect.center().y())
    if row.place:
        tiles.draw_place(painter, row.place, painting.square(left, high * 0.72))
    face = painting.square(left + QPointF(high * 0.88, 0), high * 0.92)
    row.draw_face(painter, face)
    rest = QRectF(face.right() + high / 8, rect.top(), rect.right() - face.right() - high / 3, high)
    gain_ink = theme.GREEN if row.gain > 0 else theme.CORAL
    for text, colour, share in (
        (row.text or str(row.points), ink, 0.7 if row.text else 1),
        (f"{row.gain:+}" * bool(row.gain), theme.TEAL if leads else gain_ink, 0.8),
    ):
        width = min(painting.text_width(text, size * share) + 2, rest.width() * 0.45)
        spot = QRectF(rest.right() - width, rest.top(), width, high)
        painting.draw_text(painter, text, spot, size * share, colour)
        rest.setRight(spot.left() - high / 6 * bool(text))
    if row.wins:
        cup = QRectF(rest.right() - high * 1.1, rest.top() + high / 4, high * 1.1, high / 2)
        draw_wins(painter, row.wins, cup)
        rest.setRight(cup.left())
    painting.draw_text(painter, row.name, rest, size, ink, _LEFT)


def draw_wins(painter: QPainter, wins: int, rect: QRectF) -> None:
    side = rect.height()
    painting.draw_box(painter, rect, side / 2, theme.NIGHT)
    cup = QRectF(rect.x() + side * 0.28, rect.y() + side * 0.15, side * 0.7, side * 0.7)
    painting.draw_picture(painter, "icons/trophy", cup)
    painting.draw_text(painter, str(wins), rect.adjusted(side, 0, -side / 5, 0), side * 0.74)
