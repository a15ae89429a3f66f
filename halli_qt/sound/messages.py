"""What the app and its sound and speech processes tell each other.

Every time is `time.perf_counter`, which is one clock for all processes.
"""

from typing import NamedTuple


class PlayEffect(NamedTuple):
    name: str
    gain: float
    asked_at: float
    ducks: bool = False  # whether the music is turned down for it


class FadeLoop(NamedTuple):
    """Fades a layer of music, such as "game-2", to this gain."""

    name: str
    gain: float
    fade_s: float


class SayPhrase(NamedTuple):
    text: str
    locale: str
    volume: float
    asked_at: float


class AudioOutput(NamedTuple):
    back_end: str  # empty while there is no output, and the process keeps looking for one


class SpeechPlugins(NamedTuple):
    names: tuple[str, ...]


class PhraseFinished(NamedTuple):
    pass


class Voices(NamedTuple):
    languages: tuple[str, ...]
