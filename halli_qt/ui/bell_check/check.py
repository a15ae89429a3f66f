"""What a bell check has seen so far, and the tunings that it changes."""

from collections import defaultdict, deque
from dataclasses import replace
from time import monotonic
from typing import Any, NamedTuple

from PySide6.QtCore import QCoreApplication, QObject, Signal

from halli_qt.bells.messages import Filtered, FilterReason, Press, Raw
from halli_qt.bells.tuning import Tuning, tuning_for
from halli_qt.flow.session import Session
from halli_qt.storage.bell_settings import load_tunings
from halli_qt.ui.common.bell_looks import BellLook, look_of_press

translate = QCoreApplication.translate

_FILTERED_KEPT = 30


class Sighting(NamedTuple):
    press: Press
    reason: FilterReason | None  # why it did not count
    at_s: float
    look: BellLook


def describe(sighting: Sighting) -> str:
    press = sighting.press
    name = sighting.look.name
    if press.velocity is not None:
        name = translate("BellWords", "{0}, strength {1}").format(name, press.velocity)
    return {
        None: translate("BellWords", "{0}: it works!"),
        FilterReason.TOO_SOFT: translate("BellWords", "{0}: too soft"),
        FilterReason.DOUBLE: translate("BellWords", "{0}: too soon after the last one"),
        FilterReason.CROSSTALK: translate(
            "BellWords", "{0}: shaken by a harder hit on another pad"
        ),
        FilterReason.CHATTER: translate("BellWords", "{0}: rattling by itself; check its contact"),
    }[sighting.reason].format(name)


class Rollover(NamedTuple):
    wanted: int
    reported: int  # the most keys that were down at once


class Check(QObject):
    seen = Signal(object)  # Sighting
    raw = Signal(object)  # Raw

    def __init__(self, session: Session, parent: QObject) -> None:
        super().__init__(parent)
        self.session = session
        self.latest: defaultdict[str, dict[str, Sighting]] = defaultdict(dict)  # device, control
        self.filtered: defaultdict[str, deque[Sighting]] = defaultdict(
            lambda: deque(maxlen=_FILTERED_KEPT)
        )
        self.rollover: Rollover | None = None

    def tuning(self, device: str) -> Tuning:
        return tuning_for(device, load_tunings(self.session.settings))

    def retune(self, device: str, **change: Any) -> None:
        self.session.retune(replace(self.tuning(device), **change))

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
