"""The left-hand side of the bell check: a tile for each device and its state."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QCoreApplication, QRectF, Qt, QTimer
from PySide6.QtGui import QFontMetricsF, QPainter

from halli_qt.bells.messages import Device, Devices, Kind
from halli_qt.bells.problems import Problem
from halli_qt.flow.input.phones import PhoneBells
from halli_qt.ui.bell_check.check import Rollover
from halli_qt.ui.bell_check.lights import LIT_MS
from halli_qt.ui.bell_check.problems import state_of
from halli_qt.ui.common import painting, theme
from halli_qt.ui.common.bell_kinds import kind_of
from halli_qt.ui.common.bell_looks import icon_of_device
from halli_qt.ui.common.widgets import Drawing, Tile, row

translate = QCoreApplication.translate

_HEIGHT, _ASPECT = 52, 5
_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter


class Entry(NamedTuple):
    """A device, the keyboard, all phones, or a driver that does not work."""

    id: str
    kind: Kind
    name: str
    state: str
    colour: str
    device: Device | None = None


def entries(found: Devices, rollover: Rollover | None, phones: PhoneBells) -> list[Entry]:
    """Bells first, and last what is most likely a part of the computer."""
    bells = [_device(one) for one in found.devices if one.problem != Problem.NO_BUTTONS]
    others = [_device(one) for one in found.devices if one.problem == Problem.NO_BUTTONS]
    bells.sort(key=lambda entry: entry.name)  # so that a replug moves nothing
    return [*bells, _keyboard(rollover), _phones(phones), *map(_driver, found.problems), *others]


def _device(device: Device) -> Entry:
    colour = {None: theme.GREEN, Problem.NO_BUTTONS.value: theme.MIST}.get(
        device.problem, theme.SUN
    )
    return Entry(device.id, device.kind, device.name, state_of(device.problem), colour, device)


def _keyboard(rollover: Rollover | None) -> Entry:
    state, colour = state_of(None), theme.GREEN
    if rollover and rollover.reported < rollover.wanted:
        state, colour = translate("BellEntries", "Loses keys"), theme.SUN
    return Entry(Kind.KEY, Kind.KEY, translate("BellEntries", "Keyboard"), state, colour)


def _phones(phones: PhoneBells) -> Entry:
    state, colour = translate("BellEntries", "Off"), theme.MIST
    if phones.link and not phones.problem:
        state, colour = state_of(None), theme.GREEN
    return Entry(Kind.PHONE, Kind.PHONE, translate("BellEntries", "Phones"), state, colour)


def _driver(problem: str) -> Entry:
    kind, name = Kind.HID, translate("BellEntries", "Buzzers")
    if problem in (Problem.NO_RTMIDI, Problem.NO_MIDI_SYSTEM):
        kind, name = Kind.MIDI, translate("BellEntries", "Drum pads")
    return Entry(problem, kind, name, state_of(problem), theme.SUN)


class EntryTile(Tile):
    def __init__(self, entry: Entry, on_click: Callable[[], object]) -> None:
        self._drawing = Drawing(self._paint, _HEIGHT, _ASPECT)
        super().__init__(entry.name, row(self._drawing, None, gap=0, margin=12), on_click)
        self._entry = entry
        self.setAccessibleDescription(entry.state)
        self._flash = QTimer(self, singleShot=True, interval=LIT_MS)
        self._flash.timeout.connect(self._drawing.update)

    def mark(self, chosen: bool) -> None:
        sheet = f"QPushButton:!focus {{ border-color: {theme.CREAM}; }}" if chosen else ""
        if sheet != self.styleSheet():
            self.setStyleSheet(sheet)

    def flash(self) -> None:
        self._flash.start()
        self._drawing.update()

    def _paint(self, painter: QPainter, rect: QRectF) -> None:
        entry, side = self._entry, rect.height()
        icon = QRectF(rect.left(), rect.top(), side, side)
        if self._flash.isActive():
            painting.draw_box(painter, icon, side / 2, theme.GREEN)
        picture = icon_of_device(entry.device) if entry.device else kind_of(entry.kind).icon
        painting.draw_picture(painter, f"icons/{picture}", painting.inset(icon, side / 10))
        line = rect.adjusted(side * 1.15, 0, 0, -side / 2)
        # In the middle, since twins differ only at the end.
        metrics = QFontMetricsF(theme.font(side * 0.3))
        name = metrics.elidedText(entry.name, Qt.TextElideMode.ElideMiddle, line.width())
        painting.draw_text(painter, name, line, side * 0.35, align=_LEFT)
        line.translate(0, side / 2)
        painting.draw_text(painter, entry.state, line, side * 0.3, entry.colour, _LEFT)
