"""A light and a strength meter for each control of a device."""

from collections.abc import Iterable
from math import ceil
from time import monotonic

from PySide6.QtCore import QRectF, QSize, QTimer
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from halli_qt.bells.hid.gamepads import cap_of
from halli_qt.ui.bell_check.check import Check, Sighting, describe
from halli_qt.ui.common import painting, theme
from halli_qt.ui.common.bell_kinds import kind_of
from halli_qt.ui.common.bell_looks import draw_bell, look_of_press

LIT_MS = 450
_COLUMNS, _PAD_COLUMNS = 10, 6
_CELL_SHAPE = 1.08
_HARDEST = 127


class Lights(QWidget):
    """Controls that are not known beforehand get their light at their first press."""

    def __init__(self, check: Check, device: str, known: Iterable[tuple[str, str]] = ()) -> None:
        super().__init__()
        self._device, self._latest = device, check.latest[device]
        devices = check.session.devices.devices
        self._colours = dict(next((one.colours for one in devices if one.id == device), ()))
        self._session = check.session
        self._pads = any(one.id == device and kind_of(one.kind).pads for one in devices)
        self._columns = _PAD_COLUMNS if self._pads else _COLUMNS
        self._known = dict(known)
        self.setAccessibleName(self.tr("Lights"))
        policy = QSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)
        self._dimmer = QTimer(self, interval=LIT_MS // 4)
        self._dimmer.timeout.connect(self._dim)
        check.seen.connect(self._show)
        check.session.bell_names.changed.connect(self.update)

    @property
    def labels(self) -> dict[str, str]:
        labels = self._known | {name: one.press.label for name, one in self._latest.items()}
        for control in labels:
            if self._pads and control in self._latest:
                labels[control] = look_of_press(self._session, self._latest[control].press).name
            elif cap := cap_of(self._device, control):
                labels[control] = cap.text
        return labels

    def is_lit(self, control: str) -> bool:
        last = self._latest.get(control)
        return last is not None and monotonic() - last.at_s < LIT_MS / 1000

    def heightForWidth(self, width: int) -> int:
        rows = ceil(max(1, len(self.labels)) / self._columns)
        return ceil(rows * width / self._columns * _CELL_SHAPE)

    def sizeHint(self) -> QSize:
        return QSize(self.width(), self.heightForWidth(self.width()))

    def minimumSizeHint(self) -> QSize:
        return QSize(0, 0)

    def paintEvent(self, _event: QPaintEvent) -> None:
        side = self.width() / self._columns
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for number, (control, label) in enumerate((self.labels or {"": "?"}).items()):
                line, place = divmod(number, self._columns)
                cell = QRectF(place * side, line * side * _CELL_SHAPE, side, side)
                self._paint_light(painter, painting.inset(cell, side * 0.1), control, label)

    def _paint_light(self, painter: QPainter, lamp: QRectF, control: str, label: str) -> None:
        last, lit, side = self._latest.get(control), self.is_lit(control), lamp.width()
        own = self._colours.get(control)
        colour = theme.MIST if last and last.reason else own or theme.GREEN
        fill = colour if lit else theme.NIGHT
        ink = theme.INK if lit else theme.CREAM
        if self._pads and last:
            painting.draw_box(painter, lamp, side / 7, fill)
            look = look_of_press(self._session, last.press)
            draw_bell(painter, look, painting.inset(lamp, side / 30), ink)
        else:
            painting.draw_box(painter, lamp, side / 2, fill, own or theme.MIST, side / 14)
            painting.draw_text(painter, label, painting.inset(lamp, side / 9), side * 0.38, ink)
        meter = QRectF(lamp.left(), lamp.bottom() + side * 0.08, side, side * 0.14)
        painting.draw_box(painter, meter, side * 0.07, theme.NIGHT)
        if last:  # it stays, which also shows which buttons have been tried
            meter.setWidth(side * (last.press.velocity or _HARDEST) / _HARDEST)
            painting.draw_box(
                painter, meter, side * 0.07, theme.MIST if last.reason else theme.GREEN
            )

    def _show(self, sighting: Sighting) -> None:
        if sighting.press.device != self._device:
            return
        self.updateGeometry()
        self.setAccessibleDescription(describe(sighting))
        if not self._dimmer.isActive():
            self._dimmer.start()
        self.update()

    def _dim(self) -> None:
        if not any(map(self.is_lit, self._latest)):
            self._dimmer.stop()
        self.update()
