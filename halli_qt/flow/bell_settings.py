"""Keeps the input process in step with what is stored for each device."""

from halli_qt.bells.messages import SetTunings
from halli_qt.flow.bridge import Bridge
from halli_qt.storage.bell_settings import load_tunings
from halli_qt.storage.settings import Settings


def apply_bell_settings(bridge: Bridge, settings: Settings) -> None:
    """Holds across restarts of the input process, and may come before its first start."""
    bridge.order(SetTunings(load_tunings(settings)))
