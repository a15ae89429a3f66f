"""The bell check's sentences about presses and timing."""

from PySide6.QtCore import QCoreApplication

from halli_qt.bells.messages import FilterReason, Priority
from halli_qt.ui.bell_check.check import Sighting

translate = QCoreApplication.translate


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


def timing(priority: Priority) -> str:
    if not priority.granted:
        return translate(
            "BellWords",
            "This computer gives the bells only normal priority. Close other programs, so that "
            "very close races are judged well.",
        )
    # The system's own name for it, which is in no language.
    name = priority.detail.replace(",", ";").partition(";")[0]
    if "RealtimeKit" in priority.detail:
        name += ", RealtimeKit"
    return translate("BellWords", "This computer gives the bells top priority ({0}).").format(name)
