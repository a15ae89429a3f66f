"""Language, sound and comfort."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QCheckBox, QSlider, QWidget

from halli_qt.ui.common.context import Context
from halli_qt.ui.common.screen import Screen
from halli_qt.ui.common.sound import Sound
from halli_qt.ui.common.widgets import (
    Link,
    chooser,
    column,
    form,
    label,
    offer,
    panel,
    row,
    switch,
)
from halli_qt.ui.shell.language import LANGUAGES


class PreferencesScreen(Screen):
    language_chosen = Signal(str)

    def __init__(self, context: Context, about: Link) -> None:
        super().__init__()
        self._context = context
        now = context.settings.preferences
        languages = {"": self.tr("As the computer"), **LANGUAGES}
        language = chooser(self.tr("Language"), languages, now.language, self.language_chosen.emit)
        self._spoken = self._switch(self.tr("Spoken prompts"), "spoken")
        context.sounds.voice_missing.connect(self._show_no_voice)
        if not context.sounds.can_speak():
            self._show_no_voice()
        music = self._switch(self.tr("Music"), "music")
        sound = [self._volume(), self._switch(self.tr("No sound"), "muted"), music, self._spoken]
        table = [
            self._switch(self.tr("Show when to ring, in pictures below the cards"), "reminder"),
            self._switch(self.tr("Less motion"), "reduced_motion"),
        ]
        self.setLayout(
            column(
                self.heading(self.tr("Settings")),
                panel(column(form(language), margin=16)),
                panel(column(label(self.tr("Sound"), "heading"), form(*sound), margin=16)),
                panel(column(label(self.tr("Table"), "heading"), form(*table), margin=16)),
                None,
                row(offer(about), None),
                margin=20,
            )
        )
        language.setFocus()

    def _switch(self, text: str, key: str) -> QCheckBox:
        settings = self._context.settings
        return switch(
            text, getattr(settings.preferences, key), lambda on: settings.prefer(**{key: on})
        )

    def _show_no_voice(self) -> None:
        text = self.tr("Spoken prompts (this computer has no voice for them)")
        self._spoken.setText(text)
        self._spoken.setAccessibleName(text)
        self._spoken.setEnabled(False)

    def _volume(self) -> QWidget:
        slider = QSlider(Qt.Orientation.Horizontal)
        slider.setRange(0, 100)
        slider.setSingleStep(5)
        slider.setTracking(False)
        slider.setAccessibleName(self.tr("Volume"))
        slider.setValue(self._context.settings.preferences.volume)
        slider.valueChanged.connect(self._set_volume)
        return slider

    def _set_volume(self, volume: int) -> None:
        self._context.settings.prefer(volume=volume)
        self._context.sounds.play(Sound.BELL)
