"""A group's players as cards. One list, not a widget each, so that 2,000 are no burden."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import replace

from PySide6.QtCore import (
    QCoreApplication,
    QModelIndex,
    QPersistentModelIndex,
    QPointF,
    QRectF,
    QSize,
    Qt,
    Signal,
)
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QResizeEvent
from PySide6.QtWidgets import (
    QListWidget,
    QListWidgetItem,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
)

from halli_qt.storage.pupil import Pupil
from halli_qt.ui.common import painting, theme, words
from halli_qt.ui.common.faces import face_colour

translate = QCoreApplication.translate
_Index = QModelIndex | QPersistentModelIndex
_DETAIL = Qt.ItemDataRole.AccessibleDescriptionRole
_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
_NARROWEST, _NARROWEST_WITHOUT_PENCIL, _HEIGHT = 228, 196, 74
_EDIT_KEYS = (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_F2)


class PupilCards(QListWidget):
    ticked = Signal(object)  # Pupil, with the new absence
    edit_wanted = Signal(object)  # Pupil
    has_pencils = True

    def __init__(self) -> None:
        super().__init__()
        self.pupils: list[Pupil] = []
        self.setAccessibleName(translate("PupilCards", "Players"))
        self.setAccessibleDescription(
            translate("PupilCards", "Space: here or away. Enter: change the player.")
        )
        self.setStyleSheet("QListWidget { background: transparent; border: none; }")
        self.setFlow(QListWidget.Flow.LeftToRight)
        self.setWrapping(True)
        self.setResizeMode(QListWidget.ResizeMode.Adjust)
        self.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor)
        self.setItemDelegate(_CardPainter(self))
        self.itemChanged.connect(self._on_tick)

    def show_pupils(self, pupils: Sequence[Pupil], current: str = "") -> None:
        self.pupils = list(pupils)
        self.clear()
        for pupil in pupils:
            item = QListWidgetItem(pupil.name)
            item.setCheckState(Qt.CheckState.Unchecked if pupil.absent else Qt.CheckState.Checked)
            item.setData(_DETAIL, self._detail(pupil))
            self.addItem(item)
        self.setCurrentRow(next((n for n, one in enumerate(pupils) if one.id == current), 0))

    def resizeEvent(self, event: QResizeEvent) -> None:
        narrowest = _NARROWEST if self.has_pencils else _NARROWEST_WITHOUT_PENCIL
        room = self.width() - theme.px(20)  # for a scroll bar
        self.setGridSize(QSize(room // max(1, room // theme.px(narrowest)), theme.px(_HEIGHT)))
        super().resizeEvent(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        item = self.itemAt(event.position().toPoint())
        if item and item is self.currentItem() and event.button() is Qt.MouseButton.LeftButton:
            pencil = _pencil_area(QRectF(self.visualItemRect(item)))
            if self.has_pencils and pencil.contains(event.position()):
                self.edit_wanted.emit(self.pupils[self.row(item)])
            else:
                self._toggle(item)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        item = self.currentItem()
        if item and self.has_pencils and event.key() in _EDIT_KEYS:
            self.edit_wanted.emit(self.pupils[self.row(item)])
        elif item and event.key() == Qt.Key.Key_Space:
            self._toggle(item)
        else:
            super().keyPressEvent(event)

    def _toggle(self, item: QListWidgetItem) -> None:
        here = item.checkState() is Qt.CheckState.Checked
        item.setCheckState(Qt.CheckState.Unchecked if here else Qt.CheckState.Checked)

    def _on_tick(self, item: QListWidgetItem) -> None:
        number, absent = self.row(item), item.checkState() is not Qt.CheckState.Checked
        if absent != self.pupils[number].absent:
            self.pupils[number] = pupil = replace(self.pupils[number], absent=absent)
            item.setData(_DETAIL, self._detail(pupil))
            self.ticked.emit(pupil)

    def _detail(self, pupil: Pupil) -> str:
        if pupil.absent:
            return translate("PupilCards", "Away today")
        age = "" if pupil.age is None else translate("PupilCards", "Age {0}").format(pupil.age)
        handicap = words.handicap(pupil.handicap_ms) if pupil.handicap_ms else ""
        more_time = translate("PupilCards", "More time") if pupil.more_time else ""
        return " · ".join(filter(None, (pupil.school_class, age, handicap, more_time)))


class PupilPicker(PupilCards):
    """The same cards, for ticking a few children. Whoever is not ticked is drawn as if away."""

    has_pencils = False

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleDescription("")
        self._describe: Callable[[Pupil], str] = lambda _pupil: ""

    @property
    def chosen(self) -> tuple[str, ...]:
        return tuple(one.id for one in self.pupils if not one.absent)

    def offer(
        self, pupils: Sequence[Pupil], chosen: Collection[str], describe: Callable[[Pupil], str]
    ) -> None:
        self._describe = describe
        self.show_pupils([replace(one, absent=one.id not in chosen) for one in pupils])

    def _detail(self, pupil: Pupil) -> str:
        return self._describe(pupil)


class _CardPainter(QStyledItemDelegate):
    def __init__(self, cards: PupilCards) -> None:
        super().__init__(cards)
        self._cards = cards

    def sizeHint(self, _option: QStyleOptionViewItem, _index: _Index) -> QSize:
        return self._cards.gridSize()

    def editorEvent(self, *_arguments: object) -> bool:
        return False  # else Qt keeps a click on the tick to itself, and the card never gets it

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: _Index) -> None:
        pupil, px = self._cards.pupils[index.row()], theme.px
        card = painting.inset(QRectF(option.rect), px(4))
        focused = option.state & QStyle.StateFlag.State_HasFocus
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        fill, ink = (theme.DARK, theme.MIST) if pupil.absent else (theme.CREAM, theme.INK)
        painting.draw_box(painter, card, px(14), fill, theme.SUN if focused else None, px(5))

        middle = card.center().y()
        tick = painting.square(QPointF(card.left() + px(21), middle), px(24))
        painting.draw_box(painter, tick, px(6), theme.CREAM, theme.INK, px(2))
        if not pupil.absent:
            painting.draw_picture(painter, "icons/check", painting.inset(tick, px(2)))
        pencil = _pencil_area(QRectF(option.rect))
        if self._cards.has_pencils:
            painting.draw_picture(painter, "icons/pencil", painting.square(pencil.center(), px(22)))

        face = painting.square(QPointF(card.left() + px(61), middle), px(46))
        text = QRectF(face.right() + px(6), middle - px(13), 0, px(26))
        text.setRight(pencil.left() + px(6) if self._cards.has_pencils else card.right() - px(8))
        if detail := index.data(_DETAIL):
            painting.draw_text(painter, detail, text.translated(0, px(12)), px(13), ink, _LEFT)
            text.translate(0, -px(9))
        painting.draw_text(painter, pupil.name, text, px(18), ink, _LEFT)
        painter.setOpacity(0.4 if pupil.absent else 1)
        painting.draw_avatar(painter, pupil.avatar, face_colour(pupil.avatar), face)
        painter.restore()


def _pencil_area(cell: QRectF) -> QRectF:
    return cell.adjusted(cell.width() - theme.px(46), 0, 0, 0)
