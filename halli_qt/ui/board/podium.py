"""A podium that is revealed from the lowest step up, with everyone else listed beside it."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QCoreApplication, QPointF, QRectF, Signal
from PySide6.QtGui import QPainter

from halli_qt.ui.board import tiles
from halli_qt.ui.board.animator import springy
from halli_qt.ui.board.sprite import Sprite
from halli_qt.ui.board.standings import Placing, PlacingsView, draw_row, draw_wins, row_spot
from halli_qt.ui.common import painting, theme
from halli_qt.ui.common.context import Context

translate = QCoreApplication.translate
_MOST_STEPS, _MOST_WITHOUT_A_LIST = 5, 4
_STEP_HEIGHTS = {1: 0.36, 2: 0.3, 3: 0.25}  # as shares of the whole height
_LOWEST_STEP = 0.21
_LIST_MS, _STEP_MS, _SUSPENSE_MS, _POP_MS = 500, 450, 400, 380


class Podium(PlacingsView):
    """Where nobody is ranked, it shows everyone with a medal, in the order given."""

    revealed = Signal()

    def __init__(self, context: Context, rows: Sequence[Placing]) -> None:
        super().__init__(context, rows)
        self.on_steps = _on_steps(self.rows)
        self.others = self.rows[len(self.on_steps) :]

    def begin(self) -> None:
        """Everything is drawn now and only shown in its turn, so that no later frame is slow."""
        ranked, count = any(row.place for row in self.rows), len(self.others)
        for number in range(count):
            draw = partial(self._draw_other if ranked else self._draw_medallist, number)
            turn = count - 1 - number if ranked else number
            self.animator.after(_LIST_MS * turn / count, self._hidden(number, draw).show)
        at = _LIST_MS if count else 0
        for place in sorted({row.place for row in self.on_steps}, reverse=True):
            at += _STEP_MS + _SUSPENSE_MS * (place == 1)
            for lane in (n for n, row in enumerate(self.on_steps) if row.place == place):
                self.show_part(("step", lane), partial(self._draw_step, lane))
                points = self._hidden(("points", lane), partial(self._draw_points, lane))
                player = self._hidden(("player", lane), partial(self._draw_player, lane))
                self.animator.after(at, points.show)
                self.animator.after(at, partial(self._spring_up, player))
        self.animator.after(at, self.revealed.emit)

    def _hidden(self, key: object, draw: Callable[[Sprite], None]) -> Sprite:
        sprite = self.show_part(key, draw)
        sprite.hide()
        return sprite

    def _spring_up(self, sprite: Sprite) -> None:
        def grow(done: float) -> None:
            share, home = 0.3 + 0.7 * springy(done), sprite.home
            sprite.pose(home.center() + QPointF(0, home.height() * (1 - share) / 2), share, share)

        sprite.show()
        self.animator.flourish(_POP_MS, grow)

    def _rooms(self) -> tuple[QRectF, QRectF]:
        """The room for the steps, and that for the list."""
        whole, listed = self.sceneRect(), len(self.others)
        share = 0 if not self.on_steps else 1 if not listed else 0.56 if listed <= 9 else 0.42
        steps = QRectF(0, 0, whole.width() * share, whole.height())
        return steps, whole.adjusted(steps.width() + theme.px(14) * bool(share), 0, 0, 0)

    def _lane(self, lane: int) -> tuple[QRectF, QRectF]:
        """A step, and the room above it. The second stands to the left of the first."""
        room, count = self._rooms()[0], len(self.on_steps)
        width = min(room.width() / count, room.height() * 0.62)
        position = 1 - lane if lane < 2 < count else lane
        left = room.center().x() + (position - count / 2) * width
        high = room.height() * _STEP_HEIGHTS.get(self.on_steps[lane].place, _LOWEST_STEP)
        step = QRectF(left, room.bottom() - high, width, high)
        return step, QRectF(left, room.top(), width, room.height() - high)

    def _draw_step(self, lane: int, sprite: Sprite) -> None:
        place, step = self.on_steps[lane].place, self._lane(lane)[0]
        number = painting.inset(step, theme.px(6))
        number.setBottom(self._points_spot(lane).top())

        def paint(painter: QPainter) -> None:
            colour, size = theme.place_colour(place), min(number.height(), number.width() * 0.7)
            painting.draw_box(painter, step, theme.px(14), colour, theme.INK, theme.px(4))
            painting.draw_text(painter, str(place), number, size, theme.INK)

        sprite.draw(step, paint)

    def _points_spot(self, lane: int) -> QRectF:
        spot = painting.inset(self._lane(lane)[0], theme.px(6))
        spot.setTop(spot.bottom() - min(self.sceneRect().height() * 0.085, spot.width() / 3.4))
        return spot

    def _draw_points(self, lane: int, sprite: Sprite) -> None:
        row, spot = self.on_steps[lane], self._points_spot(lane)
        text = row.text or translate("Podium", "{0} pts").format(row.points)
        sprite.draw(
            spot, lambda p: painting.draw_text(p, text, spot, spot.height() * 0.86, theme.INK)
        )

    def _draw_player(self, lane: int, sprite: Sprite) -> None:
        row, room = self.on_steps[lane], self._lane(lane)[1]
        line = min(self.sceneRect().height() * 0.11, room.width() / 3.6)
        half = (len(row.members) + 1) // 2
        members = [", ".join(names) for names in (row.members[:half], row.members[half:]) if names]
        name = QRectF(
            room.left(), room.bottom() - line * (1 + len(members) / 2), room.width(), line
        )
        side = min(room.width() * 0.9, (name.top() - room.top()) / 1.3)
        side = side if row.place == 1 else min(side * 0.85, self.sceneRect().height() * 0.33)
        face = painting.square(QPointF(room.center().x(), name.top() - side / 2), side)
        crown = painting.square(QPointF(face.center().x(), face.top() - side * 0.08), side * 0.44)

        def paint(painter: QPainter) -> None:
            row.draw_face(painter, face)
            if row.place == 1:
                painting.draw_picture(painter, "icons/crown", crown)
            painting.draw_text(painter, row.name, painting.inset(name, 2), line * 0.86)
            for number, names in enumerate(members):
                below = QRectF(
                    name.left(), name.bottom() + number * line / 2, name.width(), line / 2
                )
                painting.draw_text(painter, names, below, line * 0.44)
            if row.wins is not None:
                cup = QRectF(0, face.bottom() - line * 0.7, line * 1.5, line * 0.7)
                cup.moveRight(min(room.right(), face.right() + line / 2))
                draw_wins(painter, row.wins, cup)

        sprite.draw(room.adjusted(0, crown.top() - room.top(), 0, 0), paint)

    def _draw_other(self, number: int, sprite: Sprite) -> None:
        rect = row_spot(number, self.others, self._rooms()[1])
        sprite.draw(rect, partial(draw_row, row=self.others[number], rect=rect))

    def _draw_medallist(self, number: int, sprite: Sprite) -> None:
        row, cell = self.others[number], tiles.grid(len(self.others), self.sceneRect(), 0)[number]
        side = cell.height() * 0.74
        face = painting.square(QPointF(cell.center().x(), cell.top() + side / 2), side)
        medal = painting.square(face.bottomRight() - QPointF(0.05, 0.22) * side, side * 0.46)

        def paint(painter: QPainter) -> None:
            row.draw_face(painter, face)
            painting.draw_picture(painter, "icons/medal", medal)
            name = cell.adjusted(2, side, -2, 0)
            painting.draw_text(painter, row.name, name, name.height() * 0.76)

        sprite.draw(cell, paint)


def _on_steps(rows: Sequence[Placing]) -> list[Placing]:
    """The first three places, as far as they fit. Equals are all on steps, or none of them is."""
    for last in (_MOST_WITHOUT_A_LIST if len(rows) <= _MOST_WITHOUT_A_LIST else 3, 2, 1):
        top = [row for row in rows if 0 < row.place <= last]
        if len(top) <= _MOST_STEPS:
            return top
    return []
