"""What the app and its sound and speech processes tell each other.

Every time is `time.perf_counter`, which is one clock for all processes.
"""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class PlayEffect:
    name: str
    gain: float
    asked_at: float
    ducks: bool = False  # whether the music is turned down for it


@dataclass(frozen=True, slots=True)
class FadeLoop:
    """Fades a layer of music, such as "game-2", to this gain."""

    name: str
    gain: float
    fade_s: float


@dataclass(frozen=True, slots=True)
class SayPhrase:
    text: str
    locale: str
    volume: float
    asked_at: float


@dataclass(frozen=True, slots=True)
class AudioOutput:
    back_end: str  # empty while there is no output, and the process keeps looking for one


@dataclass(frozen=True, slots=True)
class SpeechPlugins:
    names: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class PhraseFinished:
    pass


@dataclass(frozen=True, slots=True)
class Voices:
    languages: tuple[str, ...]
