"""The sliders for one device's filters and delay."""

from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import QLayout, QSlider, QWidget

from halli_qt.bells.messages import Kind
from halli_qt.bells.tuning import LIMITS, Tuning
from halli_qt.ui.bell_check.check import Check
from halli_qt.ui.common.bell_kinds import kind_of
from halli_qt.ui.common.widgets import button, column, label, row


class _Setting(NamedTuple):
    name: str
    unit: str
    hint: str


class _Slider(QSlider):
    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()  # scrolling the page must change nothing


class Sliders(QWidget):
    """A change is stored, and takes effect, at once."""

    def __init__(self, check: Check, device: str, kind: Kind) -> None:
        super().__init__()
        self._check, self._device = check, device
        self._sliders: dict[str, QSlider] = {}
        lines = [self._line(*one) for one in self._settings(kind).items()]
        usual = button(self.tr("Usual values"), self._reset, "undo")
        self.setLayout(column(row(label(self.tr("Fine-tuning"), "heading"), None, usual), *lines))

    def _settings(self, kind: Kind) -> dict[str, _Setting]:
        ms, double = self.tr("{0} ms"), self.tr("Raise this if one press counts twice.")
        late = self.tr("For a wireless device against wired ones: it gets this much time back.")
        filters = {
            "bounce_ms": _Setting(self.tr("Pause after a press"), ms, double),
            "delay_ms": _Setting(self.tr("This device is late by"), ms, late),
            "velocity_floor": _Setting(
                self.tr("Ignore soft hits up to"),
                "{0}",
                self.tr("Lower this if gentle hits are missed. The hardest hit is 127."),
            ),
            "mask_ms": _Setting(self.tr("Pause after a hit"), ms, double),
            "crosstalk_percent": _Setting(
                self.tr("Ignore shaken pads below"),
                self.tr("{0}%"),
                self.tr("Raise this if hitting one pad sets off another."),
            ),
            "crosstalk_ms": _Setting(
                self.tr("Shaking lasts"), ms, self.tr("How long a hit can set off another pad.")
            ),
        }
        return {field: filters[field] for field in kind_of(kind).filters}

    def _line(self, field: str, setting: _Setting) -> QLayout:
        slider, value = _Slider(Qt.Orientation.Horizontal), label()
        self._sliders[field] = slider
        slider.setAccessibleName(setting.name)
        slider.setAccessibleDescription(setting.hint)
        slider.setRange(*LIMITS[field])
        slider.setValue(getattr(self._check.tuning(self._device), field))
        slider.setTracking(False)  # each change is written to disk
        value.setText(setting.unit.format(slider.value()))
        value.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        for moved in (slider.sliderMoved, slider.valueChanged):
            moved.connect(lambda number: value.setText(setting.unit.format(number)))
        slider.valueChanged.connect(
            lambda number: self._check.retune(self._device, **{field: number})
        )
        line = row(label(setting.name, wrap=True), slider, value)
        for index, share in enumerate((9, 10, 3)):
            line.setStretch(index, share)
        return column(line, label(setting.hint, "hint", wrap=True), gap=0)

    def _reset(self) -> None:
        for field, slider in self._sliders.items():
            slider.setValue(getattr(Tuning(), field))
