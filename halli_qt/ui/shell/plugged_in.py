"""The first screen's line about what is plugged in."""

from PySide6.QtWidgets import QWidget

from halli_qt.flow.session import Session
from halli_qt.ui.bell_check.problems import trouble
from halli_qt.ui.common import theme
from halli_qt.ui.common.widgets import clear, label, picture, row

_MOST_NAMED, _LONGEST, _HEIGHT = 3, 22, 60


class PluggedIn(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._row = row(gap=8)
        self.setLayout(row(None, self._row, None))
        session.devices_changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        found, line = self._session.devices, self._row
        ready = sorted((one for one in found.devices if not one.problem), key=lambda one: one.name)
        clear(line)
        for device in ready[:_MOST_NAMED]:
            from halli_qt.ui.common.bell_looks import icon_of_device  # not for the first paint

            name = device.name if len(device.name) <= _LONGEST else device.name[:_LONGEST] + "…"
            line.addWidget(picture(f"icons/{icon_of_device(device)}", _HEIGHT))
            line.addWidget(label(name))
            line.addSpacing(theme.px(12))
        if len(ready) > _MOST_NAMED:
            line.addWidget(label(f"+{len(ready) - _MOST_NAMED}", "heading"))
        if problem := trouble(found):
            line.addWidget(picture("icons/warning", _HEIGHT))
            line.addWidget(label(problem, "problem", wrap=True), 1)
        elif not ready:
            line.addWidget(picture("icons/key", _HEIGHT))
            line.addWidget(label(self.tr("No buzzer or drum pad yet. Keys ring too."), "hint"))
        self.setAccessibleDescription(", ".join(one.name for one in ready))
