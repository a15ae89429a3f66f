"""A pile of cards: its top card, its thickness and, face down, its count."""

from functools import partial

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QGraphicsScene

from halli_qt.rules.cards import Card
from halli_qt.ui.board.sprite import Layer, Sprite, draw_kept, draw_kept_disc
from halli_qt.ui.common import painting, theme

_MOST_EDGES = 3
_EDGE = 3  # units between one card's edge and the next
_ASKEW = (-2.2, 1.6, -1.0, 2.6)  # degrees, of the cards that lie under a face
_CARDS_AN_EDGE = 2


class PileItem(Sprite):
    def __init__(self, scene: QGraphicsScene, counted: bool) -> None:
        super().__init__(scene, Layer.PILE)
        self._counted = counted
        self._drawn: tuple[object, ...] = ()
        self.size = 0
        self.face: Card | None = None

    def lay(self, size: int, face: Card | None, rect: QRectF, unit: float) -> None:
        self.size, self.face = size, face
        if self._drawn == (state := (size, face, rect)):
            return
        self._drawn = state
        if size:
            self.draw(self._room(rect, unit), lambda p: self._paint(p, rect, unit))
        else:
            self.hide()

    def prepare(self, rect: QRectF, unit: float, ratio: float) -> None:
        """Draws ahead what will lie under one more card."""
        size = self.size + 1
        painting.render(QSizeF(), ratio, lambda p, _: self._draw_underside(p, size, rect, unit))

    def _room(self, rect: QRectF, unit: float) -> QRectF:
        return painting.inset(rect, -max(_MOST_EDGES * _EDGE * unit, rect.height() * 0.03))

    def _draw_underside(self, painter: QPainter, size: int, rect: QRectF, unit: float) -> None:
        most = _MOST_EDGES if self._counted else len(_ASKEW)
        edges = min(most, size - 1 if self._counted else size // _CARDS_AN_EDGE)
        card = rect.translated(-rect.center())
        underside = partial(self._paint_underside, card=card, unit=unit, edges=edges)
        draw_kept(painter, f"pile:{self._counted}:{edges}", self._room(rect, unit), underside)

    def _paint(self, painter: QPainter, rect: QRectF, unit: float) -> None:
        self._draw_underside(painter, self.size, rect, unit)
        painting.draw_card(painter, self.face, rect)
        if self._counted:
            side = rect.width() * 0.62
            badge = painting.square(rect.center(), side)
            disc = partial(
                painting.draw_box,
                radius=side / 2,
                fill=theme.CREAM,
                outline=theme.INK,
                width=side / 18,
            )
            draw_kept_disc(painter, "pile:badge", badge, disc)
            painting.draw_text(
                painter, str(self.size), painting.inset(badge, side * 0.1), side * 0.52, theme.INK
            )

    def _paint_underside(self, painter: QPainter, card: QRectF, unit: float, edges: int) -> None:
        """The shadow and the lower cards."""
        radius, shadow = card.width() * 0.09, card.translated(QPointF(4, 6) * unit)
        painting.draw_box(painter, shadow, radius, theme.translucent("black", 0.3))
        for edge in range(edges, 0, -1):
            painter.save()
            if self._counted:
                painter.translate(QPointF(edge, edge) * _EDGE * unit)
            else:
                painter.rotate(_ASKEW[edge - 1])
            painting.draw_box(painter, card, radius, theme.CREAM, theme.INK, unit * 1.5)
            painter.restore()
