"""A knock-out's bracket: a column for each round, and lines along which the winners move."""

from itertools import groupby

from PySide6.QtCore import QEasingCurve, QPointF, QRectF, Qt, QVariantAnimation
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen, QShowEvent

from halli_qt.classroom.knock_out import Fixture
from halli_qt.flow.programmes.tournament_view import TournamentView
from halli_qt.ui.common import painting, theme
from halli_qt.ui.common.faces import face_colour
from halli_qt.ui.play.face_grid import draw_sign
from halli_qt.ui.tournament.pictures import Canvas, band, largest_square
from halli_qt.ui.tournament.standings import explain

_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
_MOVE_MS = 1600
_HEADING, _CAPTION = 40, 36
_MOST_COLUMNS = 3
_LOWEST_BOX, _HIGHEST_BOX, _GAP = 70, 190, 36
_SIDE_BY_SIDE = 3.2  # in a seat this many times as wide as high, the name goes beside the face
_FACELESS_SHARE = 0.5  # of the width, for a round in which nobody is known yet


class Bracket(Canvas):
    """Of a large one it shows the part around the heat at hand, so that names stay large."""

    def __init__(self, view: TournamentView, after_a_heat: bool, moving: bool) -> None:
        super().__init__(self._draw)
        self._view, self.heading, self.reason = view, "", ""
        self.moved = 0.0 if moving else 1.0
        self._move = QVariantAnimation(self, startValue=0.0, endValue=1.0, duration=_MOVE_MS)
        self._move.setEasingCurve(QEasingCurve.Type.InOutCubic)
        self._move.valueChanged.connect(self._step)
        self.fixtures = fixtures = view.bracket
        played = len(view.played)
        self._at_hand = min(played - after_a_heat, len(fixtures) - 1)
        last = fixtures[played - 1] if played else None
        if last and after_a_heat:
            names = ", ".join(view.sides[team].name for team in last.through)
            self.heading = self.tr("Through: {0}").format(names) if names else ""
            self.reason = explain(view, last.edge) if last.edge else ""
        for one in (one for one in fixtures[:played] if one.replaced and not self.reason):
            if set(one.through) & set(fixtures[self._at_hand].heat.teams):
                names = ", ".join(view.sides[team].name for team in one.replaced)
                self.reason = self.tr("{0} has left, so the next best goes through").format(names)
        self.setAccessibleName(self.tr("The bracket"))
        self.setAccessibleDescription("\n".join([*map(self._describe, fixtures), self.reason]))

    def showEvent(self, _event: QShowEvent) -> None:
        if not self.moved:
            self._move.start()

    def _step(self, moved: float) -> None:
        self.moved = moved
        self.update()

    def _describe(self, fixture: Fixture) -> str:
        sides, teams = self._view.sides, fixture.heat.teams
        return ", ".join("?" if team in fixture.unknown else sides[team].names for team in teams)

    def _draw(self, painter: QPainter, rect: QRectF) -> None:
        top = theme.px(_HEADING) * bool(self.heading)
        bottom = theme.px(_CAPTION) * bool(self.reason)
        line = QRectF(0, 0, rect.width(), top)
        painting.draw_text(painter, self.heading, line, theme.px(27), theme.SUN)
        line = QRectF(0, rect.height() - bottom, rect.width(), bottom)
        painting.draw_text(painter, self.reason, line, theme.px(24))
        boxes, seats = self._lay_out(painter, rect.adjusted(0, top, 0, -bottom)), {}
        for number, box in boxes.items():
            turns = self.fixtures[number].heat.turns
            inner = painting.inset(box, theme.px(6))
            width = inner.width() / len(turns)
            for seat, (team, _) in enumerate(turns):
                left = inner.x() + seat * width
                seats[number, team] = QRectF(left, inner.y(), width, inner.height())
        sources = {(number, team): self._source(number, team) for number, team in seats}
        for source, number in {(source, number) for (number, _), source in sources.items()}:
            if source in boxes:
                self._draw_line(
                    painter, boxes[source], boxes[number], self.fixtures[source].decided
                )
        for number, box in boxes.items():
            self._draw_box(painter, number, box)
        for (number, team), spot in seats.items():
            source = sources[number, team]
            if source == self._at_hand and self.moved < 1 and (start := seats.get((source, team))):
                way = spot.topLeft() - start.topLeft()
                size = start.size() + (spot.size() - start.size()) * self.moved
                spot = QRectF(start.topLeft() + way * self.moved, size)
            self._draw_seat(painter, self.fixtures[number], team, spot)

    def _source(self, number: int, team: int | None) -> int:
        """The heat that they come from, or -1."""
        earlier = (n for n in range(number) if team in self.fixtures[n].heat.teams)
        return max(earlier, default=-1)

    def _lay_out(self, painter: QPainter, rect: QRectF) -> dict[int, QRectF]:
        fixtures, gap = self.fixtures, theme.px(_GAP)
        rounds = [list(n) for _, n in groupby(range(len(fixtures)), lambda n: fixtures[n].round)]
        first = next(number for number, one in enumerate(rounds) if self._at_hand in one)
        rounds = rounds[max(0, min(first, len(rounds) - 2)) :][:_MOST_COLUMNS]
        shares = [1 if any(map(self._has_a_face, one)) else _FACELESS_SHARE for one in rounds]
        unit = (rect.width() - gap * (len(rounds) - 1)) / max(1.5, sum(shares))
        left = rect.center().x() - (unit * sum(shares) + gap * (len(rounds) - 1)) / 2
        most, focus, boxes = max(2, int(rect.height() / theme.px(_LOWEST_BOX))), self._at_hand, {}
        for numbers, share in zip(rounds, shares, strict=True):
            teams = set(fixtures[focus].through)
            onwards = (n for n in numbers if n > focus and teams & set(fixtures[n].heat.teams))
            focus = focus if focus in numbers else next(onwards, numbers[0])
            start = max(0, min(numbers.index(focus) - (most - 1) // 2, len(numbers) - most))
            shown = numbers[start : start + most]
            lane = QRectF(left, rect.y(), unit * share, rect.height())
            if len(shown) < len(numbers):
                lane = self._draw_more(painter, lane, start, len(numbers) - start - most)
            for row, number in enumerate(shown):
                room = band(lane, row / len(shown), (row + 1) / len(shown))
                spare = max(theme.px(6), room.height() - theme.px(_HIGHEST_BOX))
                boxes[number] = room.adjusted(0, spare / 2, 0, -spare / 2)
            left += lane.width() + gap
        return boxes

    def _has_a_face(self, number: int) -> bool:
        fixture = self.fixtures[number]
        return any(team not in fixture.unknown for team in fixture.heat.teams)

    def _draw_more(self, painter: QPainter, lane: QRectF, above: int, below: int) -> QRectF:
        """Returns what is left of the lane."""
        high = theme.px(22)
        for count, top in ((above, lane.top()), (below, lane.bottom() - high)):
            if count:
                text = self.tr("%n more heat(s)", "", count)
                line = QRectF(lane.x(), top, lane.width(), high)
                painting.draw_text(painter, text, line, high * 0.8, theme.MIST)
        return lane.adjusted(0, high * bool(above), 0, -high * bool(below))

    def _draw_line(self, painter: QPainter, source: QRectF, target: QRectF, decided: bool) -> None:
        start = QPointF(source.right(), source.center().y())
        end = QPointF(target.left(), target.center().y())
        path, bend = QPainterPath(start), end.x() - theme.px(_GAP) / 2
        for point in (QPointF(bend, start.y()), QPointF(bend, end.y()), end):
            path.lineTo(point)
        pen = QPen(QColor(theme.SUN if decided else theme.MIST), theme.px(5 if decided else 2))
        pen.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
        painter.strokePath(path, pen)

    def _draw_box(self, painter: QPainter, number: int, box: QRectF) -> None:
        final = self.fixtures[number].heat.final
        outline = theme.SUN if final else theme.CREAM if number == self._at_hand else None
        fill = theme.NIGHT if final else theme.DARK
        painting.draw_box(painter, box, theme.px(16), fill, outline, theme.px(4))
        side = min(theme.px(90), box.top() - theme.px(4))
        if final and side > theme.px(20):
            cup = painting.square(QPointF(box.center().x(), box.top() - side / 2), side)
            painting.draw_picture(painter, "icons/trophy", cup)

    def _draw_seat(
        self, painter: QPainter, fixture: Fixture, team: int | None, spot: QRectF
    ) -> None:
        high = min(spot.height(), spot.width() * 1.15)
        spot = spot.adjusted(0, (spot.height() - high) / 2, 0, (high - spot.height()) / 2)
        face, name = largest_square(band(spot, 0, 0.68)), band(spot, 0.68, 1)
        size, align = min(high * 0.25, spot.width() / 6), painting.CENTRE
        if spot.width() > _SIDE_BY_SIDE * high:
            face = QRectF(spot.x(), spot.y(), high, high)
            name, size, align = spot.adjusted(high * 1.2, 0, 0, 0), high * 0.42, _LEFT
        if team in fixture.unknown:
            painting.draw_avatar(
                painter, "", theme.MIST, painting.square(spot.center(), face.height())
            )
            return
        side, is_out = self._view.sides[team], fixture.decided and team not in fixture.through
        painter.setOpacity(0.4 if is_out else 1)
        painting.draw_avatar(painter, side.avatar, face_colour(side.avatar), face)
        painter.setOpacity(0.7 if is_out else 1)
        painting.draw_text(painter, side.name, painting.inset(name, theme.px(3)), size, align=align)
        painter.setOpacity(1)
        if fixture.decided:
            icon, edge = ("icons/cross", theme.CORAL) if is_out else ("icons/check", theme.GREEN)
            draw_sign(painter, icon, face, edge)
