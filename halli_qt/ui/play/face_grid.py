"""The faces of a roomful of people, as large as they fit. Each pops up as its owner arrives."""

from collections.abc import Iterator, Sequence
from math import ceil
from typing import NamedTuple

from PySide6.QtCore import (
    QEasingCurve,
    QPointF,
    QRectF,
    QSize,
    QSizeF,
    QTimer,
    QVariantAnimation,
    Signal,
)
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QAbstractButton, QSizePolicy, QWidget

from halli_qt.flow.joining import PersonView
from halli_qt.ui.common import painting, theme
from halli_qt.ui.common.bell_looks import BellLook, draw_bell
from halli_qt.ui.common.faces import face_colour

_CHEER_MS, _POP_MS = 400, 420
_LARGEST_CELL = 230


class GridFace(NamedTuple):
    person: PersonView
    sign: str | BellLook = ""  # a picture on its lower corner, or their bell
    note: str = ""  # a few letters on its upper corner, such as their points
    is_called: bool = False


def draw_face(painter: QPainter, face: GridFace, rect: QRectF, is_lit: bool = False) -> None:
    """Someone who is away, or has not pressed yet, is dimmed."""
    person, side = face.person, rect.height()
    if is_lit or face.is_called:
        painting.draw_box(painter, rect, side / 2, theme.CREAM if is_lit else theme.SUN)
    opacity, avatar = painter.opacity(), person.player.avatar
    is_dim = person.away or not (person.ready or face.is_called)
    painter.setOpacity(opacity * (0.4 if is_dim else 1))
    painting.draw_avatar(painter, avatar, face_colour(avatar), painting.inset(rect, side / 16))
    painter.setOpacity(opacity)
    if sign := "icons/unplugged" if person.away else face.sign:
        draw_sign(painter, sign, rect, theme.CORAL if person.away else theme.CREAM)
    if face.note:
        size, high = side / 5.5, side * 0.28
        tag = QRectF(rect.topLeft(), QSizeF(painting.text_width(face.note, size) + high / 2, high))
        tag.translate(-side / 8, 0)
        painting.draw_box(painter, tag, high / 3, theme.CREAM, theme.INK, side / 50)
        painting.draw_text(painter, face.note, tag, size, theme.INK)


def draw_sign(
    painter: QPainter, sign: str | BellLook, face: QRectF, edge: str = theme.CREAM
) -> None:
    """Draws a small picture on the lower corner of a face."""
    side = face.height()
    spot = painting.square(face.center() + QPointF(0.35, 0.33) * side, side * 0.34)
    if isinstance(sign, BellLook) and sign.icon == "key":
        draw_bell(painter, sign, painting.inset(spot, -side / 30))
        return
    icon = f"icons/{sign.icon}" if isinstance(sign, BellLook) else sign
    painting.draw_box(painter, spot, side, theme.NIGHT, edge, side / 50)
    painting.draw_picture(painter, icon, painting.inset(spot, side / 22))


def cells(count: int, rect: QRectF, largest: float) -> Iterator[QRectF]:
    """Shares out the room among so many faces with names, in rows, as large as they fit."""
    if not count:
        return

    def fit(rows: int) -> float:
        return min(rect.width() / ceil(count / rows), rect.height() / rows, largest)

    rows = max(range(1, count + 1), key=fit)
    high, columns = fit(rows), ceil(count / rows)
    wide = min(rect.width() / columns, high * 1.3)
    top = rect.center().y() - ceil(count / columns) * high / 2
    for number in range(count):
        down, across = divmod(number, columns)
        left = rect.center().x() - min(columns, count - down * columns) * wide / 2
        yield QRectF(left + across * wide, top + down * high, wide, high)


class FaceGrid(QWidget):
    chosen = Signal(str)  # a person's id

    def __init__(self, calm: bool) -> None:
        super().__init__()
        self.buttons: dict[str, FaceButton] = {}
        self._calm = calm
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def show_faces(self, faces: Sequence[GridFace]) -> None:
        before, self.buttons = self.buttons, {}
        for face in faces:
            person_id = face.person.id
            if not (button := before.pop(person_id, None)):
                button = FaceButton(self, pops=self.isVisible() and not self._calm)
                button.clicked.connect(lambda _=False, one=person_id: self.chosen.emit(one))
            button.show_face(face)
            self.buttons[person_id] = button
        for button in before.values():
            button.hide()
            button.deleteLater()
        self._place()

    def cheer(self, person_id: str) -> bool:
        """Shows someone which face is theirs. Hammering keeps it lit, and returns False."""
        return person_id in self.buttons and self.buttons[person_id].cheer()

    def resizeEvent(self, _event: QResizeEvent) -> None:
        self._place()

    def paintEvent(self, _event: QPaintEvent) -> None:
        if not self.buttons:
            with QPainter(self) as painter:
                side = min(self.height() / 2, theme.px(_LARGEST_CELL))
                spot = painting.square(QRectF(self.rect()).center(), side)
                painting.draw_picture(painter, "icons/hand", spot)

    def _place(self) -> None:
        self.update()
        spots = cells(len(self.buttons), QRectF(self.rect()), theme.px(_LARGEST_CELL))
        for button, spot in zip(self.buttons.values(), spots, strict=True):
            button.setGeometry(spot.toRect())


class FaceButton(QAbstractButton):
    def __init__(self, parent: QWidget, pops: bool) -> None:
        super().__init__(parent)
        self._cheering = QTimer(self, singleShot=True, interval=_CHEER_MS)
        self._cheering.timeout.connect(self.update)
        self._pop = QVariantAnimation(self, startValue=0.3, endValue=1.0, duration=_POP_MS)
        self._pop.setEasingCurve(QEasingCurve.Type.OutBack)
        self._pop.valueChanged.connect(lambda _size: self.update())
        if pops:
            self._pop.start()
        else:
            self._pop.setCurrentTime(_POP_MS)

    def show_face(self, face: GridFace) -> None:
        self.face = face
        self.setAccessibleName(face.person.name)
        self.setAccessibleDescription(self.tr("Their phone is away") if face.person.away else "")
        self.show()
        self.update()

    def cheer(self) -> bool:
        fresh = not self._cheering.isActive()
        self._cheering.start()
        self.update()
        return fresh

    def minimumSizeHint(self) -> QSize:
        return QSize(1, 1)

    def paintEvent(self, _event: QPaintEvent) -> None:
        rect, high = QRectF(self.rect()), self.height()
        side = high * 0.7 * self._pop.currentValue()
        disc = painting.square(QPointF(rect.center().x(), high * 0.39), side)
        name = QRectF(high / 40, high * 0.75, rect.width() - high / 20, high * 0.22)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if self.hasFocus():
                painting.draw_box(painter, name, high / 16, theme.NIGHT, theme.SUN, theme.px(2))
            draw_face(painter, self.face, disc, self._cheering.isActive())
            ink = theme.MIST if self.face.person.away else theme.CREAM
            painting.draw_text(painter, self.face.person.name, name, high * 0.17, ink)
