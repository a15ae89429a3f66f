"""Effects, music and spoken prompts. Without a card, a library or a voice there is silence."""

import os
import time
from collections.abc import Mapping
from enum import StrEnum

from PySide6.QtCore import QLocale, QObject, QTimer, Signal

from halli_qt.processes.kinds import SOUND, SPEECH
from halli_qt.processes.supervisor import Supervisor
from halli_qt.processes.wire import CannotWork
from halli_qt.sound.messages import AudioOutput, FadeLoop, PlayEffect, SayPhrase, Voices
from halli_qt.storage.settings import Settings

_SEAT_TUNES = 6
_FADE_S, _HUSH_S = 0.8, 0.15
_UNDER_SPEECH = 0.25  # of the music's gain
_PHRASE_MS, _LETTER_MS = 1000, 80


class Sound(StrEnum):
    BELL = "bell"
    MISTAKE = "mistake"
    EXCUSE = "excuse"
    DEAL = "deal"
    FLIP = "flip"
    SWEEP = "sweep"
    TICK = "tick"
    GO = "go"
    JACKPOT = "jackpot"
    OUT = "out"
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
        return cls(f"seat-{seat % _SEAT_TUNES + 1}")


class Music(StrEnum):
    """Names the layers in resources/music. Those of one piece play in step."""

    LOBBY = "lobby-1"
    GAME = "game-1"
    GAME_BEAT = "game-2"
    GAME_RUN = "game-3"
    RESULTS = "results-1"
    CALM = "calm-1"


# These come with every card or second, so the music is not turned down for them.
_ROUTINE = (Sound.DEAL, Sound.FLIP, Sound.TICK)


class Sounds(QObject):
    voice_missing = Signal()  # `can_speak` said yes before it knew, and was wrong

    def __init__(self, settings: Settings, parent: QObject) -> None:
        super().__init__(parent)
        self._settings = settings
        self._on = os.environ.get("HALLI_QT_SOUND") != "off"
        self.effects = Supervisor(SOUND, parent=self)
        self.effects.reported.connect(self._hear_effects)
        # Runs only while it is needed: it is twice the size, and wakes the system's engine.
        self.speech = Supervisor(SPEECH, parent=self)
        self.speech.reported.connect(self._hear_speech)
        self.speech.lost.connect(self._lose_speech)
        self._languages: tuple[str, ...] | None = None
        self._promised = self._had_voices = False
        self._unsaid: SayPhrase | None = None
        self._music: Mapping[Music, float] = {}
        self._gains_sent: dict[Music, float] = {}
        self._speaking = QTimer(self, singleShot=True)
        self._speaking.timeout.connect(self.follow_settings)

    def load(self) -> None:
        """Takes a core for a moment, so it waits until the first screen has been painted."""
        if self._on:
            self.effects.start()

    def close(self) -> None:
        self._on = False
        self.effects.stop()
        self.speech.stop()

    def play(self, sound: Sound) -> None:
        if volume := self._volume():
            effect = PlayEffect(sound.value, volume, time.perf_counter(), sound not in _ROUTINE)
            self.effects.send(effect, at_once=True)

    def play_music(self, levels: Mapping[Music, float]) -> None:
        """Fades to these levels, from 0 to 1. The other layers fall silent."""
        self._music = levels
        self.follow_settings()

    def follow_settings(self) -> None:
        volume = self._volume() * self._settings.preferences.music
        fade_s = _FADE_S if volume and self._music else _HUSH_S
        if self._speaking.isActive():
            volume, fade_s = volume * _UNDER_SPEECH, _HUSH_S
        for layer in Music:
            gain = volume * self._music.get(layer, 0)
            if gain != self._gains_sent.get(layer, 0):
                self._gains_sent[layer] = gain
                self.effects.send(FadeLoop(layer.value, gain, fade_s))

    def say(self, text: str) -> None:
        if not self._settings.preferences.spoken:
            self.speech.kill()
        elif self._volume() and self._may_speak():
            self.speech.start()
            self._unsaid = SayPhrase(text, QLocale().name(), self._volume(), time.perf_counter())
            self._say_unsaid()

    def can_speak(self) -> bool:
        """Yes until the engine has answered, which takes too long to wait for."""
        if self._on and self._languages is None:
            self._promised = True
            self.speech.start()
        return self._may_speak()

    def _may_speak(self) -> bool:
        language = QLocale.languageToCode(QLocale().language())
        return self._on and (self._languages is None or language in self._languages)

    def _volume(self) -> float:
        preferences = self._settings.preferences
        return 0 if preferences.muted else (preferences.volume / 100) ** 2  # ears are not linear

    def _say_unsaid(self) -> None:
        if self._unsaid and self.speech.ready:
            command, self._unsaid = self._unsaid, None
            self.speech.send(command)
            self._speaking.start(_PHRASE_MS + _LETTER_MS * len(command.text))
            self.follow_settings()

    def _hear_effects(self, report: object) -> None:
        match report:
            case AudioOutput(back_end) if back_end:
                # A new process knows nothing of the music. Naming even the silent layers has it
                # read them now, when that holds up no bell.
                self._gains_sent = dict.fromkeys(Music, -1)
                self.follow_settings()
                # The engine may have lost its output too, or offered no voice for lack of one.
                self._languages = None
                self.speech.kill()
                if self._settings.preferences.spoken or self._promised:
                    self.speech.start()

    def _hear_speech(self, report: object) -> None:
        match report:
            case Voices(languages):
                self._learn_voices(languages)
            case CannotWork():
                self._learn_voices(())

    def _lose_speech(self) -> None:
        if not self._had_voices:  # an engine that crashes as it starts has none
            self._learn_voices(())

    def _learn_voices(self, languages: tuple[str, ...]) -> None:
        if self._had_voices and not languages:
            self._languages = None  # the engine is restarting, so the next prompt asks again
            self.speech.kill()
            return
        self._had_voices = bool(languages)
        promised, self._promised, self._languages = self._promised, False, languages
        if self._settings.preferences.spoken and self._may_speak():
            self._say_unsaid()
        else:
            self.speech.kill()
        if promised and not self._may_speak():
            self.voice_missing.emit()
