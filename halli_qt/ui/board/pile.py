"""A pile of cards: its top card, its thickness and, face down, its count."""

from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QGraphicsScene

from halli_qt.rules.cards import Card
from halli_qt.ui.board.sprite import Layer, Sprite, draw_kept_disc
from halli_qt.ui.common import painting, theme

_MOST_EDGES = 3
_EDGE = 3  # units between one card's edge and the next
_ASKEW = (-2.2, 1.6, -1.0, 2.6)  # degrees, of the cards that lie under a face
_CARDS_AN_EDGE = 2
_DIMMED = 0.4


class PileItem(Sprite):
    """The sprite itself is the top card. Its parts are kept pictures, so a flip draws nothing."""

    def __init__(self, scene: QGraphicsScene, face_down: bool) -> None:
        self._underside = Sprite(scene, Layer.PILE)  # each part lies on those made before it
        super().__init__(scene, Layer.PILE)
        self._badge = Sprite(scene, Layer.PILE)
        self._face_down = self.counted = face_down
        self._drawn: tuple[object, ...] = ()
        self.size = 0
        self.face: Card | None = None

    def lay(self, size: int, face: Card | None, rect: QRectF, unit: float) -> None:
        self.size, self.face = size, face
        if self._drawn == (state := (size, face, rect, self.counted)):
            return
        self._drawn = state
        if size:
            self.show_card(face, rect)
            self._draw_underside(self._underside, size, rect, unit)
        if size and self.counted:
            badge = painting.square(rect.center(), rect.width() * 0.62)
            self._badge.draw(badge, partial(_paint_badge, rect=badge, count=size), f"count:{size}")
        self._badge.setVisible(bool(size) and self.counted)
        self.setVisible(bool(size))
        self.dim(self.opacity() < 1)

    def dim(self, dimmed: bool) -> None:
        self.setOpacity(_DIMMED if dimmed else 1)
        self._underside.setVisible(bool(self.size) and not dimmed)  # it would show through

    def prepare(self, rect: QRectF, unit: float) -> None:
        """Draws ahead what will lie under one more card."""
        spare = Sprite(self.scene(), Layer.PILE)
        self._draw_underside(spare, self.size + 1, rect, unit)
        spare.remove()

    def _draw_underside(self, sprite: Sprite, size: int, rect: QRectF, unit: float) -> None:
        """Draws the shadow and the lower cards."""
        most = _MOST_EDGES if self._face_down else len(_ASKEW)
        edges = min(most, size - 1 if self._face_down else size // _CARDS_AN_EDGE)

        def paint(painter: QPainter) -> None:
            painter.translate(rect.center())
            card, radius = rect.translated(-rect.center()), rect.width() * 0.09
            shadow = card.translated(QPointF(4, 6) * unit)
            painting.draw_box(painter, shadow, radius, theme.translucent("black", 0.3))
            for edge in range(edges, 0, -1):
                painter.save()
                if self._face_down:
                    painter.translate(QPointF(edge, edge) * _EDGE * unit)
                else:
                    painter.rotate(_ASKEW[edge - 1])
                painting.draw_box(painter, card, radius, theme.CREAM, theme.INK, unit * 1.5)
                painter.restore()

        room = painting.inset(rect, -max(_MOST_EDGES * _EDGE * unit, rect.height() * 0.03))
        sprite.draw(room, paint, f"pile:{self._face_down}:{edges}")


def _paint_badge(painter: QPainter, rect: QRectF, count: int) -> None:
    side = rect.height()
    disc = partial(painting.draw_box, radius=side / 2, fill=theme.CREAM, outline=theme.INK)
    draw_kept_disc(painter, "pile:badge", rect, partial(disc, width=side / 18))
    painting.draw_text(
        painter, str(count), painting.inset(rect, side * 0.1), side * 0.58, theme.INK
    )
