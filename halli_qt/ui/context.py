"""What every part of the interface is given to work with."""

from collections.abc import Callable
from dataclasses import dataclass

from halli_qt.flow.room import Room
from halli_qt.storage.settings import Settings
from halli_qt.ui.sound import Sounds
from halli_qt.ui.window import Window


@dataclass(frozen=True, slots=True)
class Context:
    window: Window
    room: Room
    settings: Settings
    sounds: Sounds
    home: Callable[[], None]
