"""Keeps the input process running, and passes its messages on."""

from collections.abc import Sequence

from halli_qt.bells.messages import Devices
from halli_qt.processes.kinds import INPUT
from halli_qt.processes.supervisor import Supervisor


class InputProcess(Supervisor):
    """Its marks are its heartbeats."""

    loaded_report = Devices  # until then it loads drivers, which can hold its marks up

    def __init__(self, command: Sequence[str] | None = None) -> None:
        super().__init__(INPUT, command)
