"""Calls the players of a heat to their bells. When all have pressed, it starts."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QSizePolicy

from halli_qt.bells.messages import Press
from halli_qt.flow.bindings import Binding
from halli_qt.storage.pupil import Pupil
from halli_qt.ui import painting, theme, words
from halli_qt.ui.context import Context
from halli_qt.ui.screen import Screen
from halli_qt.ui.sound import Sound
from halli_qt.ui.tournament import pictures
from halli_qt.ui.tournament.pictures import Canvas, band
from halli_qt.ui.tournament.sides import Side
from halli_qt.ui.widgets import Link, button, column, label, picture, row

_DEAF_MS = 2000  # the last heat's players are still hammering on the same bells
_ALL_READY_MS = 1200


class Call(NamedTuple):
    title: str
    final: bool
    sides: Sequence[Side]
    handicaps_ms: Sequence[int]
    after: Sequence[Pupil]  # who should get ready for the heat after this one


class NextUpScreen(Screen):
    start = Signal()
    hears_keys = True

    def __init__(self, context: Context, call: Call, actions: Sequence[Link]) -> None:
        """The line-up must hold the heat. With no `actions`, the host has another screen."""
        super().__init__()
        self._room, self._sounds, self._after = context.room, context.sounds, call.after
        lineup = context.room.lineup
        self.cards = [
            SeatCard(number, side, lineup.shared_bell or seat.bell or seat.spare_key, handicap)
            for number, (side, seat, handicap) in enumerate(
                zip(call.sides, lineup.seats, call.handicaps_ms, strict=True)
            )
        ]
        self._deaf = self._timer(_DEAF_MS)
        self._deaf.timeout.connect(self._light)
        self._all_ready = self._timer(_ALL_READY_MS)
        self._all_ready.timeout.connect(self.confirm)
        for card in self.cards:
            card.toggled.connect(self._on_ready)

        sign = "icons/trophy" if call.final else "icons/next"
        title = label(call.title if call.final else self.tr("Next up"), "huge")
        number = label("" if call.final else call.title, "heading")
        top = row(None, picture(sign, 64), title, number, None, gap=18)
        layout = column(top, gap=8, margin=16)
        layout.insertSpacing(0, theme.px(34))
        layout.addLayout(row(*self.cards, gap=14), 9)
        layout.addWidget(label(self._prompt(), "heading", centred=True, wrap=True))
        if call.after:
            names = ", ".join(pupil.name for pupil in call.after)
            layout.addWidget(Canvas(self._draw_after, self.tr("After that: {0}").format(names)), 2)
        if actions:
            first, *others = actions
            small = (button(one.text, one.follow, one.icon, "quiet") for one in others)
            start = button(first.text, first.follow, first.icon, "primary")
            layout.addLayout(row(*small, None, start, gap=2))
        self.setLayout(layout)

        context.room.bridge.pressed.connect(self._on_press)
        self._deaf.start()
        names = ", ".join(side.names for side in call.sides)
        context.sounds.say(self.tr("Next up: {0}").format(names))

    @property
    def listening(self) -> bool:
        return self.isVisible() and not self._deaf.isActive() and self.cover is None

    def confirm(self) -> None:
        if self.isVisible() and self.cover is None:
            self.start.emit()

    def paintEvent(self, _event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            pictures.draw_bunting(painter, QRectF(self.rect()))

    def _timer(self, ms: float) -> QTimer:
        return QTimer(self, singleShot=True, interval=round(ms / self._room.speed))

    def _prompt(self) -> str:
        if self._room.lineup.shared_bell:
            return self.tr("Ring the bell once each, when you are ready")
        if all(card.bell.is_handset for card in self.cards if card.bell):
            return self.tr("Press your lit buzzer when you are ready")
        return self.tr("Ring your bell when you are ready")

    def _waiting(self) -> list[int]:
        return [seat for seat, card in enumerate(self.cards) if not card.isChecked()]

    def _on_press(self, press: Press) -> None:
        action = self._room.lineup.action_of(press) if self.listening else None
        if action is None:
            return
        for seat in self._waiting()[:1] if action.seat is None else [action.seat]:
            self._sounds.play(Sound.of_seat(seat))
            self.cards[seat].setChecked(True)

    def _on_ready(self) -> None:
        self._light()
        if self._waiting():
            self._all_ready.stop()
        else:
            self._all_ready.start()

    def _light(self) -> None:
        if self.isVisible():
            waiting = self._waiting()
            self._room.light([None, *waiting] if waiting else [])

    def _draw_after(self, painter: QPainter, rect: QRectF) -> None:
        painting.draw_box(painter, rect, theme.px(18), theme.DARK)
        inner = painting.inset(rect, theme.px(6))
        caption = QRectF(inner.x(), inner.y(), inner.width() / 6, inner.height())
        clock = pictures.largest_square(band(caption, 0.05, 0.65))
        painting.draw_picture(painter, "icons/hourglass", clock)
        painting.draw_text(painter, self.tr("After that"), band(caption, 0.65, 1), theme.px(17))
        room = inner.adjusted(caption.width(), 0, -caption.width(), 0)
        pictures.draw_crowd(painter, self._after, room, rect.height(), fill=theme.MIST)


class SeatCard(QAbstractButton):
    """Lights up in the seat's colour once its player is ready. A click does that too."""

    def __init__(self, seat: int, side: Side, bell: Binding | None, handicap_ms: int) -> None:
        super().__init__()
        self.side, self.bell, self.handicap_ms = side, bell, handicap_ms
        self._colour = pictures.colour(seat)
        self.setAccessibleName(side.names)
        self.setAccessibleDescription(words.bell_name(bell.kind, bell.label) if bell else "")
        self.setCheckable(True)
        self.setChecked(not side.members)  # a robot is always ready
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # the keyboard has Start
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def paintEvent(self, _event: QPaintEvent) -> None:
        ready, side, rect = self.isChecked(), self.side, QRectF(self.rect())
        ink = theme.INK if ready else theme.CREAM
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            fill = self._colour if ready else theme.DARK
            painting.draw_box(painter, rect, theme.px(26), fill, self._colour, theme.px(6))
            inner = painting.inset(rect, theme.px(14))
            is_team = bool(side.members) and side.name != side.members[0].name
            split = 0.27 if is_team else 0.58
            face = pictures.largest_square(band(inner, 0, split))
            painting.draw_avatar(painter, side.avatar, theme.CREAM if ready else self._colour, face)
            name = band(inner, split, split + (0.1 if is_team else 0.18))
            to_fit = 95 * inner.width() / max(1, painting.text_width(side.name, 100))
            size = min(name.height() * 0.7, inner.width() / 5, max(to_fit, theme.px(22)))
            painting.draw_text(painter, side.name, name, size, ink)
            if is_team:
                crowd = band(inner, split + 0.11, 0.8)
                pictures.draw_crowd(painter, side.members, crowd, crowd.height(), ink, theme.CREAM)
            self._draw_bell(painter, band(inner, 0.81, 1))
            if self.handicap_ms:
                self._draw_handicap(painter, inner)

    def _draw_bell(self, painter: QPainter, rect: QRectF) -> None:
        height = min(rect.height(), rect.width() / 2.2)
        spot = painting.square(rect.center(), height)
        if self.isChecked():
            painting.draw_box(painter, spot, height / 2, theme.INK)
            painting.draw_picture(painter, "icons/check", painting.inset(spot, height / 7))
        elif self.bell:
            pictures.draw_bell(painter, self.bell, spot)

    def _draw_handicap(self, painter: QPainter, rect: QRectF) -> None:
        height, text = theme.px(26), words.handicap(self.handicap_ms)
        tag = QRectF(0, 0, height * 1.5 + painting.text_width(text, height * 0.6), height)
        tag.moveTopRight(rect.topRight())
        painting.draw_box(painter, tag, height / 2, theme.SUN, theme.INK, theme.px(2))
        clock = painting.square(tag.topLeft() + QPointF(height * 0.6, height / 2), height * 0.7)
        painting.draw_picture(painter, "icons/hourglass", clock)
        painting.draw_text(
            painter, text, tag.adjusted(height * 0.8, 0, 0, 0), height * 0.6, theme.INK
        )
