"""Sound effects and spoken prompts. Without a sound card, a library or a voice there is silence."""

from enum import StrEnum
from typing import TYPE_CHECKING

from PySide6.QtCore import QCoreApplication, QLocale, QObject, QUrl, qInstallMessageHandler

from halli_qt.paths import resource
from halli_qt.storage.settings import Settings

if TYPE_CHECKING:
    from PySide6.QtMultimedia import QMediaDevices, QSoundEffect
    from PySide6.QtTextToSpeech import QTextToSpeech


class Sound(StrEnum):
    BELL = "bell"
    MISTAKE = "mistake"
    EXCUSE = "excuse"
    DEAL = "deal"
    FLIP = "flip"
    SWEEP = "sweep"
    TICK = "tick"
    LAST_ROUND = "last-round"
    FANFARE = "fanfare"
    SEAT_1 = "seat-1"
    SEAT_2 = "seat-2"
    SEAT_3 = "seat-3"
    SEAT_4 = "seat-4"
    SEAT_5 = "seat-5"
    SEAT_6 = "seat-6"

    @classmethod
    def of_seat(cls, seat: int) -> "Sound":
        return cls(f"seat-{seat + 1}")


class Sounds(QObject):
    def __init__(self, settings: Settings, parent: QObject) -> None:
        super().__init__(parent)
        self._settings = settings
        self._devices: QMediaDevices | None = None
        self._effects: dict[Sound, QSoundEffect] = {}
        self._speech: QTextToSpeech | None = None
        self._tried = False

    def load(self) -> None:
        """Slow, so it waits until the first screen has been painted."""
        if self._tried:
            return
        self._tried = True
        try:
            from PySide6.QtMultimedia import QMediaDevices
        except ImportError:
            return
        # Effects need no media plugin, but Qt would load FFmpeg's if it found it: 14 MB. Its
        # remarks on that, and on a missing sound card, mean nothing to a player.
        plugin_folders = QCoreApplication.libraryPaths()
        handler = qInstallMessageHandler(lambda *_: None)
        QCoreApplication.setLibraryPaths([])
        try:
            self._devices = QMediaDevices(self)
            self._devices.audioOutputsChanged.connect(self._open_output)
            self._open_output()
        finally:
            QCoreApplication.setLibraryPaths(plugin_folders)
            qInstallMessageHandler(handler)

    def play(self, sound: Sound) -> None:
        if (volume := self._volume()) and (effect := self._effects.get(sound)):
            effect.setVolume(volume)
            effect.play()

    def say(self, text: str) -> None:
        if self._settings.preferences.spoken and self._volume() and (speech := self._voice()):
            speech.setVolume(self._volume())
            speech.say(text)

    def can_speak(self) -> bool:
        return self._voice() is not None

    def _volume(self) -> float:
        preferences = self._settings.preferences
        return 0 if preferences.muted else (preferences.volume / 100) ** 2  # ears are not linear

    def _open_output(self) -> None:
        """Again whenever an output comes or goes, as a projector's does."""
        from PySide6.QtMultimedia import QMediaDevices, QSoundEffect

        while self._effects:
            self._effects.popitem()[1].deleteLater()
        output = QMediaDevices.defaultAudioOutput()
        if not output.isNull():
            for sound in Sound:
                self._effects[sound] = effect = QSoundEffect(output, self)
                effect.setSource(QUrl.fromLocalFile(resource(f"sounds/{sound}.wav")))

    def _voice(self) -> "QTextToSpeech | None":
        """Only one that speaks the app's language: another would garble it."""
        try:
            from PySide6.QtTextToSpeech import QTextToSpeech
        except ImportError:
            return None
        if self._speech is None:
            if not set(QTextToSpeech.availableEngines()) - {"mock"}:
                return None
            self._speech = QTextToSpeech(self)
        language = QLocale().language()
        if self._speech.state() is QTextToSpeech.State.Error:
            return None
        if self._speech.locale().language() is not language:
            spoken = [one for one in self._speech.availableLocales() if one.language() is language]
            if not spoken:
                return None
            self._speech.setLocale(spoken[0])
        return self._speech
