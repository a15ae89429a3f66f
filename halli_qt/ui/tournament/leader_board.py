"""The standings in large type: who moved, who is in the final, and what breaks each tie."""

from itertools import pairwise

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from halli_qt.classroom.standings import Measure, Standing, edge
from halli_qt.flow.programmes.tournament_view import TournamentView
from halli_qt.ui.common import painting, theme
from halli_qt.ui.common.faces import face_colour
from halli_qt.ui.tournament.board import LEFT, Board, figure

_MOST_ROWS, _FEWEST_ROWS = 10, 5
_TIE_BREAKS = (Measure.POINTS, Measure.LEAD, Measure.WRONG_RINGS)


class LeaderBoard(Board):
    """Of many, it shows the leaders, the first to miss the final, and the last heat's players."""

    def __init__(self, view: TournamentView, moving: bool) -> None:
        super().__init__(view, moving)
        played, table, left = view.played, list(view.standings), view.upcoming
        self._wins_first = view.format.winners_play_more
        self._before = {one.team: one for one in view.earlier_standings}
        self._just_played = played[-1].teams if played else []
        self.through = left[-1].teams if left and left[-1].final else []
        inside = [one for one in table if one.team in self.through]
        outside = [one for one in table if one not in inside and one.team in view.teams_here]
        if not outside and len(left) > 1:  # too few have played for it to mean anything
            self.through = []
        self._place_by_lot = None
        if inside and outside:
            cut = edge(inside[-1], outside[0], self._wins_first)
            self.reason = self._explain(cut)
            self._place_by_lot = inside[-1].place if cut.measure is Measure.LOT else None
        wanted = [*inside, *outside[:1], *(one for one in table if one.team in self._just_played)]
        chosen = list(dict.fromkeys(wanted + table))[:_MOST_ROWS]
        self.rows = [one for one in table if one in chosen]
        self.notes = {one.team: self._note(one, table) for one in self.rows}
        self.heading = self.tr("Standings")
        if self.through:
            certain, so_far = self.tr("Through to the final"), self.tr("In the final, so far")
            self.heading = certain if len(left) == 1 else so_far
        self.setAccessibleName(self.heading)
        lines = (f"{n.place}. {view.sides[n.team].names} {self.notes[n.team]}" for n in self.rows)
        self.setAccessibleDescription("\n".join([*lines, self.reason]))

    def _note(self, own: Standing, table: list[Standing]) -> str:
        """Each measure that it took to part them from their neighbours."""
        if own.team not in self._view.teams_here:
            return self.tr("Has left")
        used = {edge(*two, self._wins_first).measure for two in pairwise(table) if own in two}
        order = (*_TIE_BREAKS, Measure.LOT)
        depth = max((order.index(one) + 1 for one in used if one in order), default=0)
        texts = [
            self.tr("%n point(s)", "", own.points),
            self.tr("lead {0}").format(figure(Measure.LEAD, own.lead)),
            self.tr("wrong rings {0}").format(figure(Measure.WRONG_RINGS, own.wrong_rings)),
            *([self.tr("by lot")] if own.place == self._place_by_lot else []),
        ]
        return " · ".join(texts[0 if self._wins_first else 1 : depth])

    def _draw(self, painter: QPainter, rect: QRectF) -> None:
        step = rect.height() / max(_FEWEST_ROWS, len(self.rows))
        top = rect.center().y() - step * len(self.rows) / 2
        places = {team: one.place for team, one in self._before.items()}
        was = sorted(self.rows, key=lambda one: (one.team not in places, places.get(one.team)))
        for one in sorted(self.rows, key=lambda one: one.team in self._just_played):
            down = was.index(one) + (self.rows.index(one) - was.index(one)) * self.moved
            self._draw_row(painter, one, QRectF(rect.x(), top + down * step, rect.width(), step))

    def _draw_row(self, painter: QPainter, one: Standing, rect: QRectF) -> None:
        side, before = self._view.sides[one.team], self._before.get(one.team)
        rect = rect.adjusted(0, rect.height() / 24, 0, -rect.height() / 24)
        high, arrived = rect.height(), self.moved > 1 / 2
        through = one.team in self.through and arrived
        ink, size = theme.INK if through else theme.CREAM, min(high * 0.68, theme.px(42))
        outline = theme.CREAM if one.team in self._just_played else None
        fill = theme.SUN if through else theme.DARK
        painting.draw_box(painter, rect, high / 4, fill, outline, theme.px(3))

        def cell(left: float, right: float) -> QRectF:
            return QRectF(
                rect.x() + left * rect.width(), rect.y(), (right - left) * rect.width(), high
            )

        if shown := one if arrived else before:
            painting.draw_text(painter, str(shown.place), cell(0.005, 0.06), size, ink)
        if before and before.place != one.place and arrived:
            up = 1 if one.place < before.place else -1
            corners = ((0, -up), (-1, up * 0.7), (1, up * 0.7))
            painting.draw_box(painter, QRectF(), 0, QColor(ink))
            middle = cell(0.06, 0.09).center()
            painter.drawPolygon([middle + QPointF(*corner) * size / 3.6 for corner in corners])
        face = painting.square(cell(0.09, 0.17).center(), min(high * 0.94, rect.width() * 0.08))
        painting.draw_avatar(painter, side.avatar, face_colour(side.avatar), face)
        note = self.notes[one.team] if arrived else ""
        painting.draw_text(
            painter, side.names, cell(0.175, 0.44 if note else 0.78), size, ink, LEFT
        )
        painting.draw_text(
            painter, note, cell(0.45, 0.79), min(size * 0.8, theme.px(24)), ink, LEFT
        )
        start, end = ((n.wins if self._wins_first else n.points) if n else 0 for n in (before, one))
        score = round(start + (end - start) * self.moved)
        text = (
            self.tr("%n win(s)", "", score)
            if self._wins_first
            else self.tr("{0} pts").format(score)
        )
        painting.draw_text(painter, text, cell(0.795, 0.935), size, ink)
        if through:
            cup = painting.square(
                cell(0.945, 0.995).center(), min(high * 0.8, rect.width() * 0.045)
            )
            painting.draw_box(painter, painting.inset(cup, -cup.height() / 14), high / 5, theme.INK)
            painting.draw_picture(painter, "icons/trophy", cup)
