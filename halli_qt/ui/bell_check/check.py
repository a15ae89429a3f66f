"""What a bell check has seen so far, and the tunings that it changes."""

from collections import defaultdict, deque
from time import monotonic
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from halli_qt.bells.messages import Filtered, FilterReason, Press, Raw
from halli_qt.bells.tuning import Tuning, tuning_for
from halli_qt.storage.bell_settings import load_tunings
from halli_qt.ui.common.bell_looks import BellLook, look_of_press
from halli_qt.ui.common.context import Context

_FILTERED_KEPT = 30


class Sighting(NamedTuple):
    press: Press
    reason: FilterReason | None  # why it did not count
    at_s: float
    look: BellLook


class Rollover(NamedTuple):
    wanted: int
    reported: int  # the most keys that were down at once


class Check(QObject):
    seen = Signal(object)  # Sighting
    raw = Signal(object)  # Raw

    def __init__(self, context: Context, parent: QObject) -> None:
        super().__init__(parent)
        self.session = context.session
        self.latest: defaultdict[str, dict[str, Sighting]] = defaultdict(dict)  # device, control
        self.filtered: defaultdict[str, deque[Sighting]] = defaultdict(
            lambda: deque(maxlen=_FILTERED_KEPT)
        )
        self.rollover: Rollover | None = None

    def tuning(self, device: str) -> Tuning:
        return tuning_for(device, load_tunings(self.session.settings))

    def retune(self, tuning: Tuning) -> None:
        self.session.retune(tuning)

    def take(self, report: Press | Filtered | Raw) -> None:
        if isinstance(report, Raw):
            self.raw.emit(report)
            return
        press, reason = (
            (report, None) if isinstance(report, Press) else (report.press, report.reason)
        )
        sighting = Sighting(press, reason, monotonic(), look_of_press(self.session, press))
        latest = self.latest[press.device]
        if reason:
            self.filtered[press.device].append(sighting)
        # A double trigger must not put out the light of the hit that counted.
        if reason is not FilterReason.DOUBLE or press.control not in latest:
            latest[press.control] = sighting
        self.seen.emit(sighting)
