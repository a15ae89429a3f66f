"""Scene items that are drawn once and then only copied, so that a frame runs no Python."""

from collections.abc import Callable
from enum import IntEnum, auto
from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPixmap, QPixmapCache, QTransform
from PySide6.QtWidgets import QGraphicsPixmapItem, QGraphicsScene

from halli_qt.ui.common import painting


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
    key, pixmap = f"{key}:{size.width():.0f}:{size.height():.0f}:{ratio}", QPixmap()

    def paint_centred(painter: QPainter, whole: QRectF) -> None:
        painter.translate(whole.center())
        paint(painter)

    if not QPixmapCache.find(key, pixmap):
        pixmap = painting.render(size, ratio, paint_centred)
        QPixmapCache.insert(key, pixmap)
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
        self.home = home = QRectF(rect.toAlignedRect())

        def paint_at_home(painter: QPainter, _rect: QRectF) -> None:
            painter.translate(-home.topLeft())
            paint(painter)

        ratio = self.scene().views()[0].devicePixelRatioF()
        key, pixmap = f"sprite:{like}:{home.width()}:{home.height()}:{ratio}", QPixmap()
        if not (like and QPixmapCache.find(key, pixmap)):
            pixmap = painting.render(home.size(), ratio, paint_at_home)
            if like:
                QPixmapCache.insert(key, pixmap)
        self.setPixmap(pixmap)
        self.stretch_to(home)
        self.show()

    def stretch_to(self, rect: QRectF) -> None:
        # Not smoothed: nobody sees that in flight, and it would double a frame's cost.
        across, down = rect.width() / self.home.width(), rect.height() / self.home.height()
        self.setTransform(QTransform.fromScale(across, down))
        self.setPos(rect.topLeft())

    def pose(self, centre: QPointF, across: float, down: float, degrees: float = 0) -> None:
        """Scaled and turned about its middle."""
        middle = QPointF(self.home.width(), self.home.height()) / 2
        turned = QTransform().rotate(degrees).scale(across, down)
        self.setTransform(turned)
        self.setPos(centre - turned.map(middle))

    def zoom(self, share: float) -> None:
        self.pose(self.home.center(), share, share)

    def remove(self) -> None:
        self.scene().removeItem(self)
