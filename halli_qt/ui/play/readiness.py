"""What tells seated players that their bells start a game, and when."""

from math import ceil

from PySide6.QtCore import QCoreApplication, QRectF, Qt, QTimer
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from halli_qt.flow import durations
from halli_qt.flow.joining import PersonView
from halli_qt.flow.readiness import Rematch
from halli_qt.flow.session import Session
from halli_qt.ui.common import painting, theme
from halli_qt.ui.common.widgets import Drawing, label, picture, row
from halli_qt.ui.play.face_grid import GridFace, draw_face

translate = QCoreApplication.translate
_FACE, _MOST_FACES = 44, 10
_TICK_MS = 250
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
            painter.drawArc(ring, _WHOLE_TURN // 4, round(_WHOLE_TURN * min(1, left)))
            painting.draw_text(painter, str(self.seconds), rect, side * 0.72, theme.SUN)


class ReadyRow(QWidget):
    """Shows who has rung for the next game. It stays empty until the bells are heard again."""

    def __init__(self, rematch: Rematch) -> None:
        super().__init__()
        self._rematch = rematch
        self._faces = Drawing(self._draw, _FACE, _MOST_FACES * 1.1)
        self._words = label(role="heading")
        self.setLayout(row(None, picture("table/bell", _FACE), self._words, self._faces, None))
        policy = self.sizePolicy()
        policy.setRetainSizeWhenHidden(True)
        self.setSizePolicy(policy)
        self._ticker = QTimer(self, singleShot=True, interval=_TICK_MS)
        self._ticker.timeout.connect(self._refresh)
        rematch.changed.connect(self._refresh)
        rematch.destroyed.connect(self._ticker.stop)
        self._show_replies()
        if not rematch.is_open:
            self.hide()

    def _refresh(self) -> None:
        self._show_replies()
        self.setVisible(self._rematch.is_open and bool(self._replies))

    def _show_replies(self) -> None:
        self._replies = replies = self._rematch.replies
        text, ready = self.tr("All ring to play again"), sum(one.ready for one in replies)
        if (ms := self._rematch.real_ms_left) > 0:
            text = self.tr("Ring to play again: {0} s").format(ceil(ms / 1000))
            self._ticker.start()
        self._words.setText(
            text if len(replies) <= _MOST_FACES else f"{text} ({ready}/{len(replies)})"
        )
        self._faces.update()

    def _draw(self, painter: QPainter, rect: QRectF) -> None:
        """Of a crowd, it shows those who are still missing."""
        shown, side = self._replies, rect.height()
        if len(shown) > _MOST_FACES:
            shown = [one for one in shown if not one.ready][:_MOST_FACES]
        for place, (player, ready, away) in enumerate(shown):
            face = GridFace(PersonView("", player, "", (), ready, away), "icons/check" * ready)
            draw_face(
                painter, face, QRectF(rect.left() + place * side * 1.1, rect.top(), side, side)
            )
