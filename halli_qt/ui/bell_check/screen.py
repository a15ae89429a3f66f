"""Each device and its state."""

from halli_qt.ui.bell_check.problems import state_of
from halli_qt.ui.context import Context
from halli_qt.ui.screen import Screen
from halli_qt.ui.widgets import column, label


class BellCheckScreen(Screen):
    def __init__(self, context: Context) -> None:
        super().__init__()
        devices = context.room.bridge.devices.devices
        lines = [label(f"{device.name}: {state_of(device.problem)}") for device in devices]
        self.setLayout(column(self.heading(self.tr("Bell check")), *lines, None, margin=20))
