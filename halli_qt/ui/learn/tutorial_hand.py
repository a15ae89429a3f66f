"""The tutorial's pictures on the table: a hand that shows what to do, its bell, and a poster."""

from PySide6.QtCore import QObject, QPointF, QRectF, QVariantAnimation
from PySide6.QtGui import QPainter

from halli_qt.bells.messages import Kind
from halli_qt.flow.lessons.views import LEARNER
from halli_qt.ui.board import flights
from halli_qt.ui.board.animator import eased
from halli_qt.ui.board.scene import TableScene
from halli_qt.ui.board.sprite import Layer, Sprite
from halli_qt.ui.common import painting, theme
from halli_qt.ui.common.bell_kinds import kind_of

_REACH_MS = 1500
# Each half of the poster: its frame's colour, the middle of the hand in it, and the verdict.
_PLACES = (
    (theme.GREEN, QPointF(0.57, 0.70), "icons/check"),
    (theme.CORAL, QPointF(0.68, 0.36), "icons/cross"),
)
_BELL_ON_POSTER = QPointF(0.60, 0.28)


class TutorialHand(QObject):
    def __init__(self, scene: TableScene, calm: bool) -> None:
        super().__init__(scene)
        self._scene, self._calm = scene, calm
        self._hand, self._poster = Sprite(scene, Layer.FLYING), Sprite(scene, Layer.CUE)
        self._held, self._kind = Sprite(scene, Layer.BELL), Kind.POINTER
        self._shows_hands = False
        self._reaching = QVariantAnimation(self)
        self._reaching.setStartValue(0.0)
        self._reaching.setEndValue(1.0)
        self._reaching.setDuration(_REACH_MS)
        self._reaching.setLoopCount(-1)
        self._reaching.valueChanged.connect(self._reach)

    def hold(self, kind: Kind) -> None:
        """The children's bell stands before the table's, which only a pointer rings itself."""
        self._kind = kind
        if self._shows_hands:
            self.show_where_hands_rest()
        else:
            self._draw_held()

    def show_where_hands_rest(self) -> None:
        self._reaching.stop()
        self._hand.hide()
        self._shows_hands = True
        scene = self._scene
        field = scene.sceneRect()
        side = min(field.height() * 0.72, field.width() * 0.42)

        def paint(painter: QPainter) -> None:
            painter.fillRect(field, theme.TEAL)
            for (colour, hand, verdict), across in zip(_PLACES, (-0.56, 0.56), strict=True):
                spot = painting.square(field.center() + QPointF(across, -0.08) * side, side)
                painting.draw_picture(painter, "learn/place", spot)
                painting.draw_box(painter, spot, side * 0.1, None, colour, side * 0.03)
                bell = painting.square(spot.topLeft() + _BELL_ON_POSTER * side, side * 0.44)
                painting.draw_picture(painter, self.bell_picture, bell)
                resting = painting.square(spot.topLeft() + hand * side, side * 0.34)
                painting.draw_picture(painter, "icons/hand", resting)
                waiting = painting.square(spot.topLeft() + QPointF(0.2, 0.22) * side, side * 0.24)
                painting.draw_picture(painter, "icons/hourglass", waiting)
                sign = painting.square(QPointF(spot.center().x(), spot.bottom()), side * 0.32)
                painting.draw_box(painter, sign, side * 0.16, theme.CREAM, theme.INK, side / 80)
                painting.draw_picture(painter, verdict, painting.inset(sign, side * 0.05))

        self._poster.draw(field, paint)

    def show_trophy(self) -> None:
        self.rest()
        field = self._scene.sceneRect()

        def paint(painter: QPainter) -> None:
            painter.fillRect(field, theme.TEAL)
            spot = painting.square(field.center(), min(field.width(), field.height()) * 0.7)
            painting.draw_picture(painter, "icons/trophy", spot)

        self._poster.draw(field, paint)

    def rest(self) -> None:
        self._shows_hands = False
        self._reaching.stop()
        self._poster.hide()
        self._draw_held()
        draw = self._scene.spots.seats[LEARNER].draw
        spot = painting.square(draw.bottomRight() + QPointF(0, draw.height() / 6), draw.width())
        self._hand.draw(spot, lambda painter: painting.draw_picture(painter, "icons/hand", spot))

    def reach_for_the_bell(self) -> None:
        self.rest()
        if self._calm:
            self._reach(1)
        else:
            self._reaching.start()

    @property
    def bell_picture(self) -> str:
        return "table/bell" if self._kind is Kind.POINTER else f"icons/{kind_of(self._kind).icon}"

    @property
    def _target(self) -> QRectF:
        bell = self._scene.spots.bell
        if self._kind is Kind.POINTER:
            return bell
        return painting.square(bell.center() + QPointF(0, bell.height() * 0.62), bell.width() * 0.7)

    def _draw_held(self) -> None:
        spot = self._target
        self._held.draw(
            spot, lambda painter: painting.draw_picture(painter, self.bell_picture, spot)
        )
        self._held.setVisible(self._kind is not Kind.POINTER)

    def _reach(self, progress: float) -> None:
        rest, bell = self._hand.home, self._target
        over_bell = QRectF(rest)
        over_bell.moveCenter(bell.center() + QPointF(0.25, 0.25) * bell.height())
        self._hand.stretch_to(flights.between(rest, over_bell, eased(min(1, progress * 2))))
