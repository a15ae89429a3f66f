"""What tells seated players that their bells start a game, and when."""

from math import ceil

from PySide6.QtCore import QCoreApplication, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from halli_qt.flow.session import Readiness, Session, durations
from halli_qt.ui.board.seat import looks_of
from halli_qt.ui.common import painting, theme
from halli_qt.ui.common.widgets import Drawing, label, picture, row

translate = QCoreApplication.translate
_FACE, _MOST_FACES = 44, 6
_WHOLE_TURN = 360 * 16


class StartCountdown(QWidget):
    """Lies over the top of a screen, so that no seat moves when it appears."""

    def __init__(self, session: Session, screen: QWidget) -> None:
        super().__init__(screen)
        self._session, self._screen = session, screen
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.seconds = 0
        self.hide()

    def refresh(self, down_to: int) -> None:
        self.seconds = max(0, ceil(self._session.real_ms_left / 1000))
        side = down_to - theme.px(6)
        self.setGeometry((self._screen.width() - side) // 2, theme.px(6), side, side)
        self.setAccessibleName(translate("JoinScreen", "Start in {0}").format(self.seconds))
        self.setVisible(self.seconds > 0)
        self.update()

    def paintEvent(self, _event: QPaintEvent) -> None:
        rect, side = QRectF(self.rect()), self.height()
        left = max(0, self._session.real_ms_left) * self._session.speed / durations.AUTO_START
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painting.draw_box(painter, rect, side / 2, theme.NIGHT)
            painter.setPen(QPen(QColor(theme.GREEN), side / 16, c=Qt.PenCapStyle.RoundCap))
            ring = painting.inset(rect, side / 20)
            painter.drawArc(ring, _WHOLE_TURN // 4, round(_WHOLE_TURN * left))
            painting.draw_text(painter, str(self.seconds), rect, side * 0.72, theme.SUN)


class ReadyRow(QWidget):
    """Who has rung for the next game. It stays empty until the bells are heard again."""

    def __init__(self, session: Session, readiness: Readiness) -> None:
        super().__init__()
        self._readiness, players = readiness, [seat.player for seat in session.lineup.seats]
        self._looks = looks_of(players)
        count = len(readiness.asked)
        self._faces = Drawing(self._draw, _FACE, count * 1.15 if count <= _MOST_FACES else 3)
        words = label(self.tr("All ring to play again"), "heading")
        self.setLayout(row(None, picture("table/bell", _FACE), words, self._faces, None))
        policy = self.sizePolicy()
        policy.setRetainSizeWhenHidden(True)
        self.setSizePolicy(policy)
        readiness.changed.connect(self._refresh)
        if not readiness.is_open:
            self.hide()

    def _refresh(self) -> None:
        self.setVisible(self._readiness.is_open)
        self._faces.update()

    def _draw(self, painter: QPainter, rect: QRectF) -> None:
        asked, side = self._readiness.asked, rect.height()
        if len(asked) > _MOST_FACES:
            painting.draw_text(painter, f"{sum(asked.values())} / {len(asked)}", rect, side * 0.7)
            return
        for place, (seat, ready) in enumerate(asked.items()):
            face = QRectF(rect.left() + place * side * 1.15, rect.top(), side, side)
            painter.setOpacity(1 if ready else 0.45)
            painting.draw_avatar(painter, self._looks[seat].avatar, self._looks[seat].colour, face)
            if ready:
                spot = painting.square(face.bottomRight() - QPointF(0.15, 0.28) * side, side * 0.56)
                painting.draw_box(painter, spot, side, theme.INK, theme.CREAM, side / 30)
                painting.draw_picture(painter, "icons/check", painting.inset(spot, side / 14))
