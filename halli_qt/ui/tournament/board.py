"""What the standings and the bracket share: their movement, and the words for a tie-break."""

from PySide6.QtCore import (
    QCoreApplication,
    QEasingCurve,
    QLocale,
    QRectF,
    QSize,
    Qt,
    QVariantAnimation,
)
from PySide6.QtGui import QPainter, QPaintEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from halli_qt.classroom.standings import Edge, Measure
from halli_qt.flow.programmes.tournament_view import TournamentView
from halli_qt.ui.common import painting, theme

translate = QCoreApplication.translate
LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
_MOVE_MS = 1600
_HINT, _LEAST = (1160, 520), (400, 160)
_HEADING, _CAPTION = 40, 36


class Board(QWidget):
    """A heading, a picture that moves once from before the last heat to after it, and a reason."""

    def __init__(self, view: TournamentView, moving: bool) -> None:
        super().__init__()
        self._view = view
        self.heading = self.reason = ""
        self.moved = 0.0 if moving else 1.0
        self._move = QVariantAnimation(self, startValue=0.0, endValue=1.0, duration=_MOVE_MS)
        self._move.setEasingCurve(QEasingCurve.Type.InOutCubic)
        self._move.valueChanged.connect(self._step)

    def sizeHint(self) -> QSize:
        return QSize(*map(theme.px, _HINT))

    def minimumSizeHint(self) -> QSize:
        return QSize(*map(theme.px, _LEAST))

    def showEvent(self, _event: QShowEvent) -> None:
        if not self.moved:
            self._move.start()

    def paintEvent(self, _event: QPaintEvent) -> None:
        rect = QRectF(self.rect())
        top, bottom = (
            theme.px(_HEADING) * bool(self.heading),
            theme.px(_CAPTION) * bool(self.reason),
        )
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            line = QRectF(0, 0, rect.width(), top)
            painting.draw_text(painter, self.heading, line, theme.px(27), theme.SUN)
            line = QRectF(0, rect.height() - bottom, rect.width(), bottom)
            painting.draw_text(painter, self.reason, line, theme.px(24))
            self._draw(painter, rect.adjusted(0, top, 0, -bottom))

    def _draw(self, painter: QPainter, rect: QRectF) -> None:
        raise NotImplementedError

    def _step(self, moved: float) -> None:
        self.moved = moved
        self.update()

    def _explain(self, edge: Edge) -> str:
        ahead, behind = (self._view.sides[team].name for team in edge[:2])
        if edge.measure is Measure.LOT:
            return translate(
                "Board", "{0} before {1}: level on everything, so drawn by lot"
            ).format(ahead, behind)
        text = {
            Measure.WINS: translate("Board", "{0} before {1}: more wins, {2} to {3}"),
            Measure.POINTS: translate("Board", "{0} before {1}: more points, {2} to {3}"),
            Measure.LEAD: translate("Board", "{0} before {1}: a bigger lead in cards, {2} to {3}"),
            Measure.CARDS: translate("Board", "{0} before {1}: more cards, {2} to {3}"),
            Measure.LASTED: translate("Board", "{0} before {1}, who went out first"),
            Measure.ROUNDS_WON: translate(
                "Board", "{0} before {1}: level, but more rounds won, {2} to {3}"
            ),
            Measure.WRONG_RINGS: translate(
                "Board", "{0} before {1}: level, but fewer wrong rings, {2} to {3}"
            ),
        }[edge.measure]
        return text.format(ahead, behind, *(figure(edge.measure, one) for one in edge.values))


def figure(measure: Measure, value: float) -> str:
    return f"{value:+}%" if measure is Measure.LEAD else QLocale().toString(float(value), "g", 4)
