"""The parts that screens are made of. Roles are styled in resources/theme.qss."""

from collections.abc import Callable, Mapping
from typing import NamedTuple, TypeVar

from PySide6.QtCore import QEvent, QObject, QRectF, QSize, Qt
from PySide6.QtGui import QAction, QPainter, QPaintEvent
from PySide6.QtGui import Qt as GuiQt
from PySide6.QtWidgets import (
    QBoxLayout,
    QCheckBox,
    QComboBox,
    QFormLayout,
    QFrame,
    QHBoxLayout,
    QLabel,
    QLayout,
    QPushButton,
    QScrollArea,
    QSizePolicy,
    QVBoxLayout,
    QWidget,
)

from halli_qt.ui.common import art, painting, theme

_Value = TypeVar("_Value")
_Layout = TypeVar("_Layout", bound=QLayout)
Part = QWidget | QLayout | None  # None is a stretch


class Link(NamedTuple):
    """A way on, for a screen to offer as a button."""

    text: str
    icon: str
    follow: Callable[[], object]


def label(text: str = "", role: str = "", centred: bool = False, wrap: bool = False) -> QLabel:
    """Always plain text: a name may look like markup."""
    result = QLabel()
    result.setTextFormat(Qt.TextFormat.PlainText)
    result.setText(text)
    result.setProperty("role", role)
    result.setWordWrap(wrap)
    if centred:
        result.setAlignment(Qt.AlignmentFlag.AlignCenter)
    return result


def button(
    text: str, on_click: Callable[[], object], icon: str = "", role: str = "", bare: bool = False
) -> QPushButton:
    """A bare button shows only its icon, and keeps the text as its name."""
    result = QPushButton("" if bare else (" " if icon else "") + text.replace("&", "&&"))
    result.setAccessibleName(text)
    result.setProperty("role", role)
    result.setAutoDefault(True)  # Enter presses it, as Space may be someone's bell
    result.setCursor(Qt.CursorShape.PointingHandCursor)
    if icon:
        result.setIcon(art.icon(icon))
    if bare:
        result.setToolTip(GuiQt.convertFromPlainText(text))
    result.clicked.connect(lambda: on_click())
    return result


def offer(way: Link | QAction, role: str = "", short: bool = False) -> QPushButton:
    """An action's button is enabled whenever the action is."""
    if isinstance(way, Link):
        return button(way.text, way.follow, way.icon, role)
    result = button(way.iconText() if short else way.text(), way.trigger, way.data(), role)
    result.setEnabled(way.isEnabled())
    way.enabledChanged.connect(result.setEnabled)
    return result


def without_double_click(answer: QPushButton) -> QPushButton:
    """For a button that may appear under the mouse, in the middle of a double click."""
    answer.installEventFilter(_DoubleClickFilter(answer))
    return answer


class _DoubleClickFilter(QObject):
    def eventFilter(self, _button: QObject, event: QEvent) -> bool:
        return event.type() is QEvent.Type.MouseButtonDblClick


def chooser(
    name: str, choices: Mapping[_Value, str], chosen: _Value, on_choice: Callable[[_Value], object]
) -> QComboBox:
    result = QComboBox()
    result.setAccessibleName(name)
    values = list(choices)
    result.addItems(list(choices.values()))
    result.setCurrentIndex(values.index(chosen) if chosen in values else -1)
    result.currentIndexChanged.connect(lambda index: on_choice(values[index]))
    return result


def switch(text: str, on: bool, on_toggle: Callable[[bool], object]) -> QCheckBox:
    result = QCheckBox(text.replace("&", "&&"))
    result.setAccessibleName(text)
    result.setChecked(on)
    result.toggled.connect(on_toggle)
    return result


def row(*parts: Part, gap: int = 12, margin: int = 0) -> QHBoxLayout:
    return _filled(QHBoxLayout(), parts, gap, margin)


def column(*parts: Part, gap: int = 12, margin: int = 0) -> QVBoxLayout:
    return _filled(QVBoxLayout(), parts, gap, margin)


def form(*fields: QWidget) -> QFormLayout:
    """Each field beside its accessible name."""
    result = spaced(QFormLayout(), 8)
    result.setLabelAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter)
    for field in fields:
        if isinstance(field, QCheckBox):
            result.addRow(field)
        else:
            name = label(field.accessibleName())
            name.setProperty("names_a_field", True)
            result.addRow(name, field)
    return result


def panel(layout: QLayout, role: str = "panel") -> QFrame:
    result = QFrame()
    result.setProperty("role", role)
    result.setLayout(layout)
    return result


def scrolling(layout: QLayout, name: str) -> QScrollArea:
    result = QScrollArea()
    result.setAccessibleName(name)
    result.setWidgetResizable(True)
    result.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    result.setWidget(panel(layout, role=""))
    return result


def clear(layout: QLayout) -> None:
    while item := layout.takeAt(0):
        if widget := item.widget():
            widget.hide()
            widget.deleteLater()
        elif inner := item.layout():
            clear(inner)
            inner.deleteLater()


def spaced(layout: _Layout, gap: int, margin: int = 0) -> _Layout:
    """Gives a layout spacing that follows the window's size."""
    layout.setProperty("gap", gap)
    layout.setProperty("margin", margin)
    rescale(layout)
    return layout


def rescale(layout: QLayout) -> None:
    if (gap := layout.property("gap")) is not None:
        margin = layout.property("margin") and theme.px(layout.property("margin"))
        layout.setSpacing(gap and theme.px(gap))
        layout.setContentsMargins(margin, margin, margin, margin)


_Box = TypeVar("_Box", bound=QBoxLayout)


def _filled(layout: _Box, parts: tuple[Part, ...], gap: int, margin: int) -> _Box:
    for part in parts:
        if part is None:
            layout.addStretch(1)
        elif isinstance(part, QLayout):
            layout.addLayout(part)
        else:
            layout.addWidget(part)
    return spaced(layout, gap, margin)


class Drawing(QWidget):
    """Whatever `paint` draws, as large as fits up to its own size, and in its own shape."""

    def __init__(
        self, paint: Callable[[QPainter, QRectF], None], height: float, aspect: float = 1
    ) -> None:
        super().__init__()
        self._paint, self._height, self._aspect = paint, height, aspect
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Maximum)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)

    def sizeHint(self) -> QSize:
        return QSize(theme.px(self._height * self._aspect), theme.px(self._height))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint() / 3

    def paintEvent(self, _event: QPaintEvent) -> None:
        height = min(self.height(), self.width() / self._aspect)
        rect = QRectF(0, 0, height * self._aspect, height)
        rect.moveCenter(QRectF(self.rect()).center())
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self._paint(painter, rect)


def picture(name: str, height: float) -> Drawing:
    result = Drawing(lambda painter, rect: painting.draw_picture(painter, name, rect), height)
    result.setSizePolicy(QSizePolicy.Policy.Maximum, QSizePolicy.Policy.Maximum)
    return result


def avatar(name: str, colour: str, height: float) -> Drawing:
    return Drawing(lambda painter, rect: painting.draw_avatar(painter, name, colour, rect), height)


class Tile(QPushButton):
    """A button that holds a layout."""

    def __init__(self, name: str, layout: QLayout, on_click: Callable[[], object]) -> None:
        super().__init__()
        self._content = layout
        self.setLayout(layout)
        self.setAccessibleName(name)
        self.setProperty("role", "tile")
        self.setAutoDefault(True)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
        self.clicked.connect(lambda: on_click())

    def sizeHint(self) -> QSize:
        return self._content.sizeHint()

    def minimumSizeHint(self) -> QSize:
        return self._content.minimumSize()


class LinkTile(Tile):
    """A way on with its picture, its name and a sentence that explains it."""

    def __init__(self, link: Link, hint: str) -> None:
        self._title, self._hint = label(role="heading", wrap=True), label(role="hint", wrap=True)
        words = column(None, self._title, self._hint, None, gap=2)
        content = row(picture(f"icons/{link.icon}", 44), words, gap=16, margin=14)
        content.setStretch(1, 1)
        super().__init__(link.text, content, link.follow)
        self.set_words(link.text, hint)

    def set_words(self, title: str, hint: str) -> None:
        self.setAccessibleName(title)
        self._title.setText(title)
        self._hint.setText(hint)


def name_label(name: str, size: float, width: float) -> Drawing:
    """A name that shrinks to its room, where a label would push the screen apart."""
    height = size * 1.5
    result = Drawing(
        lambda painter, rect: painting.draw_text(painter, name, rect, rect.height() / 1.5),
        height,
        width / height,
    )
    result.setAccessibleName(name)
    return result
