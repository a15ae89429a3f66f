"""The QR code that phones scan, wherever players join."""

from functools import lru_cache

from PySide6.QtCore import QCoreApplication, QRect, QRectF, QSize
from PySide6.QtGui import QColor, QImage, QPainter
from PySide6.QtWidgets import QFrame, QSizePolicy, QWidget

from halli_qt.flow.input.phones import PhoneBells
from halli_qt.ui.bell_check.phone_controls import PhoneControls, firewall_warning, phone_problem
from halli_qt.ui.common import art, painting, theme
from halli_qt.ui.common.screen import Screen
from halli_qt.ui.common.widgets import (
    Drawing,
    Link,
    button,
    column,
    label,
    offer,
    picture,
    row,
    scrolling,
)

translate = QCoreApplication.translate
_SIDE = 250
_QUIET_MODULES = 4


@lru_cache(maxsize=1)
def _code(link: str) -> QImage:
    """Draws the code with one pixel for each module."""
    import segno  # slow to load, and seldom needed

    lines = [list(line) for line in segno.make_qr(link).matrix_iter(border=_QUIET_MODULES)]
    image = QImage(len(lines), len(lines), QImage.Format.Format_RGB32)
    for y, line in enumerate(lines):
        for x, dark in enumerate(line):
            image.setPixelColor(x, y, QColor("black" if dark else "white"))
    return image


class PhoneCode(QWidget):
    """Shows the code, at most `side` wide, or the way to get one."""

    def __init__(self, phones: PhoneBells, side: int = _SIDE) -> None:
        super().__init__()
        self._phones = phones
        self._picture = picture("icons/phone", 110)
        self._drawing = Drawing(self._paint, side)
        self._drawing.setAccessibleName(self.tr("QR code"))
        self._text = label(centred=True, wrap=True)
        self._use = button(self.tr("Use phones"), phones.turn_on)
        self._retry = button(self.tr("Try again"), phones.turn_on, "again")
        parts = (row(None, self._picture, None), self._drawing, self._text, self._use, self._retry)
        self.setLayout(column(*parts, gap=8))
        phones.changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        phones = self._phones
        has_code = bool(phones.link) and not phones.problem
        if phones.problem:
            text = phone_problem(phones.problem)
        elif not phones.on:
            text = self.tr("A phone or tablet on this computer's Wi-Fi can be a bell.")
        elif not has_code:
            text = self.tr("One moment…")
        elif phones.has_moved:
            text = self.tr("This computer's address has changed. Scan again to keep your place.")
        elif phones.closed:
            text = self.tr("No more phones are let in.")
        else:
            text = self.tr("Join this computer's Wi-Fi, scan the code, and tap.")
        if not (phones.problem or phones.known):
            text = f"{text} {firewall_warning()}".strip()
        self._text.setText(text)
        self._picture.setVisible(not has_code)
        self._drawing.setVisible(has_code)
        self._drawing.setAccessibleDescription(phones.link)
        self._drawing.update()
        self._use.setVisible(not phones.on)
        self._retry.setVisible(bool(phones.problem))

    def _paint(self, painter: QPainter, rect: QRectF) -> None:
        if not self._phones.link:
            return
        image = _code(self._phones.link)
        painting.draw_box(painter, rect, rect.width() / 24, "white")
        # Whole pixels for each module, where that leaves the code nearly as large.
        side = int(rect.width() * 0.96)
        even = side // image.width() * image.width()
        spot = QRect(0, 0, *[even if even > side * 0.94 else side] * 2)
        spot.moveCenter(rect.center().toPoint())
        painter.drawImage(spot, image)


class PhoneCorner(QFrame):
    """Shows the code in a column of its own, which turns round to show the host's controls.

    It covers nothing, so that guests can go on joining. A lobby gives it a larger `side`.
    """

    def __init__(self, phones: PhoneBells, side: int = _SIDE) -> None:
        super().__init__()
        self._phones, self._side = phones, side
        self._turned = False
        self.setProperty("role", "panel")
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Preferred)
        self._count = label(role="hint", centred=True, wrap=True)
        self._front = QWidget()
        self._front.setLayout(column(None, PhoneCode(phones, side), self._count, None, gap=6))
        self._back = scrolling(column(PhoneControls(phones), margin=3), self.tr("Phones"))
        self._more = button(self.tr("Phones…"), self._turn, "gear")
        self._done = button(self.tr("Show the code"), self._turn, "back")
        parts = (self._front, self._back, self._more, self._done)
        self.setLayout(column(*parts, gap=8, margin=10))
        phones.changed.connect(self._refresh)
        self._refresh()

    def sizeHint(self) -> QSize:
        return QSize(theme.px(self._side + 24), theme.px(self._side + 150))

    def minimumSizeHint(self) -> QSize:
        return QSize(theme.px(self._side + 24), theme.px(_SIDE))

    def _turn(self) -> None:
        self._turned = not self._turned
        self._refresh()
        (self._done if self._turned else self._more).setFocus()

    def _refresh(self) -> None:
        phones = self._phones
        self._turned &= phones.on
        connected = sum(phone.connected for phone in phones.known)
        self._count.setText(self.tr("%n phone(s) connected", "", connected) if phones.link else "")
        more = self.tr("No phone gets in?") if phones.none_got_through else self.tr("Phones…")
        self._more.setText(f" {more}")
        self._more.setAccessibleName(more)
        self._more.setIcon(art.icon("warning" if phones.none_got_through else "gear"))
        self._front.setVisible(not self._turned)
        self._back.setVisible(self._turned)
        self._more.setVisible(phones.on and not self._turned)
        self._done.setVisible(self._turned)


class PhonesOnDemand:
    """Holds a "Use phones" button, and the corner that takes its place."""

    def __init__(self, phones: PhoneBells, screen: Screen) -> None:
        self._phones, self._screen = phones, screen
        self.link = Link(translate("PhoneCode", "Use phones"), "phone", self._use)
        self.button = offer(self.link)
        self.corner = PhoneCorner(phones)
        self.button.setParent(screen)
        self.corner.setParent(screen)
        screen.follow(phones.changed, self._refresh)
        self._refresh()

    def _use(self) -> None:
        self._screen.setFocus()  # else it passes to the next button, and Enter would press that
        if not self._phones.on:
            self._phones.turn_on()

    def _refresh(self) -> None:
        self.button.setVisible(not self._phones.on)
        self.corner.setVisible(self._phones.on)
