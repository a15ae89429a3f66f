"""Shows a hold in All together: whose hands are down, and the time that the others have left."""

from functools import partial
from math import ceil

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from halli_qt.flow.clock import Clock
from halli_qt.flow.game_view import GameHandle
from halli_qt.ui.board.sprite import Layer
from halli_qt.ui.board.view import TableView
from halli_qt.ui.common import painting, theme

_STEPS, _CALM_STEPS = 24, 4  # of the ring round the bell


class Hold:
    """Until a hold ends, a right ring and a wrong one look the same."""

    def __init__(self, game: GameHandle, view: TableView, clock: Clock, hold_ms: float) -> None:
        self._game, self._scene, self._cues = game, view.table_scene, view.animations.cues
        self._clock, self._hold_ms = clock, max(1, hold_ms)
        self._steps = _CALM_STEPS if self._cues.animator.calm else _STEPS
        self._timer = clock.timer(view, self.draw)
        self._hands: set[int] = set()
        self._since = 0.0

    def add_hand(self, seat: int) -> bool:
        """Returns whether this hand begins the hold."""
        first = not self._hands
        self._hands.add(seat)
        self._scene.show_hands(self._hands)
        if first:
            self._since = self._game.view.now
            self.draw()
        return first

    def drop_hands(self, *seats: int) -> None:
        if self._hands.intersection(seats):
            self._hands.difference_update(seats)
            self._scene.show_hands(self._hands)
            self.draw()

    def draw(self) -> None:
        view, step_ms = self._game.view, self._hold_ms / self._steps
        left_ms = self._since + self._hold_ms - view.now
        if not self._hands or left_ms <= 0 or self._scene.covered:
            self._cues.remove("hold")
            return
        rect = painting.inset(self._scene.spots.bell, -self._scene.spots.bell.height() / 16)
        paint = partial(_paint, rect=rect, left=ceil(left_ms / step_ms) / self._steps)
        self._cues.show("hold", rect, paint, layer=Layer.PILE)
        self._timer.start(self._clock.real_ms(left_ms % step_ms or step_ms))


def _paint(painter: QPainter, rect: QRectF, left: float) -> None:
    width = rect.height() / 14
    painter.setPen(QPen(QColor(theme.SUN), width, c=Qt.PenCapStyle.RoundCap))
    painter.drawArc(painting.inset(rect, width / 2), 90 * 16, round(left * 360 * 16))
