"""The two buttons that turn the music, and all sound, on and off."""

from PySide6.QtCore import QCoreApplication
from PySide6.QtWidgets import QPushButton

from halli_qt.ui.common import art
from halli_qt.ui.common.context import Context
from halli_qt.ui.common.widgets import button

translate = QCoreApplication.translate


def sound_buttons(context: Context) -> list[QPushButton]:
    def choose(**change: bool) -> None:
        context.settings.prefer(**change)
        context.sounds.follow_settings()
        show()

    def show() -> None:
        music.setIcon(art.icon("music" if settings.preferences.music else "music-off"))
        mute.setIcon(art.icon("mute" if settings.preferences.muted else "sound"))

    settings = context.settings
    music = button(
        translate("GameBar", "Music on or off"),
        lambda: choose(music=not settings.preferences.music),
        role="quiet",
        bare=True,
    )
    mute = button(
        translate("GameBar", "Sound on or off"),
        lambda: choose(muted=not settings.preferences.muted),
        role="quiet",
        bare=True,
    )
    show()
    return [music, mute]
