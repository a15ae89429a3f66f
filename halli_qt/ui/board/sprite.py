"""Scene items that are drawn once and then only copied, so that a frame runs no Python."""

from collections.abc import Callable
from enum import IntEnum, auto
from functools import partial
from math import ceil

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QPainter, QPixmap, QTransform
from PySide6.QtWidgets import QGraphicsPixmapItem, QGraphicsScene

from halli_qt.rules.cards import Card
from halli_qt.ui.common import art, painting

NO_SIZE = QSizeF(1, 1)  # of a scene that is not on show


class Layer(IntEnum):
    SEAT = auto()
    FRAME = auto()
    PILE = auto()
    BELL = auto()
    LIGHT = auto()
    FLYING = auto()
    CUE = auto()
    CALLOUT = auto()


def draw_kept(painter: QPainter, key: str, rect: QRectF, paint: Callable[[QPainter], None]) -> None:
    """Paints once for each key and size, round the origin, and from then on copies to `rect`."""
    ratio, size = painter.device().devicePixelRatioF(), rect.size()
    key = f"{key}:{size.width():.0f}:{size.height():.0f}:{ratio}"

    def paint_centred(painter: QPainter, whole: QRectF) -> None:
        painter.translate(whole.center())
        paint(painter)

    pixmap = art.kept(key, lambda: painting.render(size, ratio, paint_centred))
    painter.drawPixmap(rect.topLeft().toPoint(), pixmap)


def draw_kept_disc(painter: QPainter, key: str, rect: QRectF, paint: Callable[..., None]) -> None:
    """A smooth round edge is slow to draw, so it is drawn once."""
    centred = painting.square(QPointF(), int(rect.height()))
    draw_kept(painter, key, centred.translated(rect.center()), partial(paint, rect=centred))


def draw_kept_avatar(painter: QPainter, avatar: str, colour: str, rect: QRectF) -> None:
    paint = partial(painting.draw_avatar, avatar=avatar, colour=colour)
    draw_kept_disc(painter, f"avatar:{avatar}:{colour}", rect, paint)


class Sprite(QGraphicsPixmapItem):
    def __init__(self, scene: QGraphicsScene, layer: Layer) -> None:
        super().__init__()
        self.home = QRectF()
        self.setZValue(layer)
        self.setShapeMode(QGraphicsPixmapItem.ShapeMode.BoundingRectShape)
        scene.addItem(self)

    def draw(self, rect: QRectF, paint: Callable[[QPainter], None], like: str = "") -> None:
        """`paint` works in the scene's coordinates, and what it draws inside `rect` is kept.

        Sprites of one size that are `like` the same thing share one picture, painted once.
        """
        # A size that does not depend on the place lets sprites in other places share the picture.
        self.home = home = QRectF(round(rect.x()), round(rect.y()), *_whole_size(rect))

        def paint_at_home(painter: QPainter, _rect: QRectF) -> None:
            painter.translate(-rect.topLeft())
            paint(painter)

        ratio = self._ratio()
        draw = partial(painting.render, home.size(), ratio, paint_at_home) if ratio else QPixmap
        key = f"sprite:{like}:{home.width()}:{home.height()}:{ratio}"
        self._show_at_home(art.kept(key, draw) if like and ratio else draw())

    def show_card(self, card: Card | None, rect: QRectF) -> None:
        self.home, pixmap = QRectF(rect.toRect()), QPixmap()
        if ratio := self._ratio():
            pixmap = art.card_pixmap(card, round(rect.height() * ratio))
            pixmap.setDevicePixelRatio(ratio)
        self._show_at_home(pixmap)

    def _ratio(self) -> float:
        """The screen's pixel ratio, or 0 while the scene has no size and nothing need be drawn."""
        scene = self.scene()
        return scene.views()[0].devicePixelRatioF() if scene.width() > NO_SIZE.width() else 0

    def _show_at_home(self, pixmap: QPixmap) -> None:
        self.setPixmap(pixmap)
        self.resetTransform()
        self.setPos(self.home.topLeft())
        self.show()

    def stretch_to(self, rect: QRectF) -> None:
        # Not smoothed: nobody sees that in flight, and it would double a frame's cost.
        across, down = rect.width() / self.home.width(), rect.height() / self.home.height()
        self.setTransform(QTransform.fromScale(across, down))
        self.setPos(rect.topLeft())

    def pose(self, centre: QPointF, across: float, down: float, degrees: float = 0) -> None:
        """Scales and turns the sprite about its middle, which goes to `centre`."""
        middle = QPointF(self.home.width(), self.home.height()) / 2
        turned = QTransform().rotate(degrees).scale(across, down)
        self.setTransform(turned)
        self.setPos(centre - turned.map(middle))

    def zoom(self, share: float) -> None:
        self.pose(self.home.center(), share, share)

    def remove(self) -> None:
        self.scene().removeItem(self)


class Outline:
    """A rounded frame in four thin sprites, so that showing it does not repaint what it holds."""

    def __init__(self, scene: QGraphicsScene, layer: Layer) -> None:
        self._sides = [Sprite(scene, layer) for _ in range(4)]

    def draw(self, rect: QRectF, radius: float, colour: str, width: float) -> None:
        whole = QRectF(rect.toRect())
        paint = partial(painting.draw_box, rect=whole, radius=radius, fill=None, outline=colour)
        cap, side = ceil(radius + width), ceil(width)
        across, down = whole.width(), max(1, whole.height() - 2 * cap)
        parts = (
            QRectF(0, 0, across, cap),
            QRectF(0, cap + down, across, cap),
            QRectF(0, cap, side, down),
            QRectF(across - side, cap, side, down),
        )
        for number, (sprite, part) in enumerate(zip(self._sides, parts, strict=True)):
            like = f"outline:{number}:{colour}:{radius:.1f}:{width:.1f}"
            sprite.draw(part.translated(whole.topLeft()), partial(paint, width=width), like)

    def set_visible(self, visible: bool) -> None:
        for sprite in self._sides:
            sprite.setVisible(visible)

    def remove(self) -> None:
        for sprite in self._sides:
            sprite.remove()


def _whole_size(rect: QRectF) -> tuple[int, int]:
    return max(1, ceil(rect.width() - 0.01)), max(1, ceil(rect.height() - 0.01))
