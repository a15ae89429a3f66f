"""Composes the music in resources/music. It needs `pip install -e '.[sounds]'`.

A score has one word for each quaver: a note, "-" to hold it, or "." for a rest. Every piece is in
C major or A minor like the effects, and its tune stays an octave below the bell.
"""

import sys
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
import pyloudnorm
import soundfile
from numpy.typing import NDArray

RATE = 44_100
BELL_HZ = 1976
LOUDNESS = -16.6  # LUFS at full volume, which is 3.9 dB above the usual one
PEAK = 0.62
Samples = NDArray[np.float64]


class Instrument(NamedTuple):
    partials: tuple[tuple[float, float, float], ...]  # frequency ratio, loudness, seconds to fade
    attack_s: float = 0.004
    release_s: float = 0.08
    vibrato: float = 0


MARIMBA = Instrument(((1, 1, 0.3), (2, 0.1, 0.15), (3.99, 0.22, 0.05)), release_s=0.3)
MUSIC_BOX = Instrument(((1, 1, 0.9), (2, 0.22, 0.5), (3.01, 0.08, 0.2)), release_s=0.7)
PIANO = Instrument(tuple((n, 1 / n**1.4, 0.8 / n**0.8) for n in range(1, 8)), release_s=0.07)
GUITAR = Instrument(tuple((n, 1 / n, 0.25 / n**0.7) for n in range(1, 9)), release_s=0.05)
FLUTE = Instrument(((1, 1, 4), (2, 0.22, 3), (3, 0.08, 2)), 0.04, 0.07, vibrato=0.004)
HORN = Instrument(tuple((n, 0.6**n, 3 / n**0.5) for n in range(1, 9)), 0.035, 0.08, 0.002)
STRINGS = Instrument(tuple((n, 1 / n**1.7, 9) for n in range(1, 7)), 0.25, 0.3, 0.002)
# A laptop's loudspeakers give only the upper partials of a bass note.
BASS = Instrument(tuple((n, 1 / n**1.1, 0.6 / n**0.7) for n in range(1, 8)), 0.008, 0.04)


def semitones(name: str) -> int:
    """Counts from middle C to a note such as "F#5"."""
    return "C.D.EF.G.A.B".index(name[0]) + ("#" in name) + 12 * (int(name[-1]) - 4)


def chord_notes(name: str) -> list[int]:
    """Returns root, third and fifth of a chord such as "Am", with the root from F2 to E3."""
    root = (semitones(f"{name[0]}4") - 5) % 12 - 19
    return [root, root + (3 if name.endswith("m") else 4), root + 7]


@cache
def note(instrument: Instrument, pitch: int, held_s: float) -> Samples:
    t = np.arange(round(RATE * (held_s + 4 * instrument.release_s))) / RATE
    wobble = instrument.vibrato * np.minimum(1, t / 0.4) * np.sin(2 * np.pi * 5.2 * t)
    phase = 2 * np.pi * 261.63 * 2 ** (pitch / 12) * np.cumsum(1 + wobble) / RATE
    sound = sum(
        loud * np.exp(-t / fade) * np.sin(ratio * phase)
        for ratio, loud, fade in instrument.partials
    )
    ending = np.clip((t[-1] - t) / (4 * instrument.release_s), 0, 1) ** 3
    return np.asarray(sound * np.minimum(1, t / instrument.attack_s) * ending)


@cache
def drum(name: str) -> Samples:
    t = np.arange(RATE // 3) / RATE
    noise = np.random.RandomState(0).uniform(-1, 1, len(t) + 1)
    hiss = np.diff(noise) / 2
    thump = np.sin(2 * np.pi * (55 * t + 3 * (1 - np.exp(-t / 0.025))))
    sounds = {
        "kick": thump * np.exp(-t / 0.07),
        "snare": (0.5 * noise[1:] + 0.5 * np.sin(2 * np.pi * 196 * t)) * np.exp(-t / 0.04),
        "shake": 0.5 * hiss * np.minimum(1, t / 0.012) * np.exp(-t / 0.028),
        "block": 0.5 * np.sin(2 * np.pi * 784 * t) * np.exp(-t / 0.018),
    }
    return np.asarray(sounds[name] * np.minimum(1, t / 0.001))


class Track:
    """Gathers one loop. What rings on past its end sounds at its start, so there is no seam."""

    def __init__(self, chords: str, beats_a_minute: float, quavers: int = 8, swing: float = 0):
        self._chords = [chord_notes(name) for name in chords.split()]
        self._quaver_s, self._quavers, self._swing = 30 / beats_a_minute, quavers, swing
        self.samples = np.zeros(round(len(self._chords) * quavers * self._quaver_s * RATE))

    def tune(self, instrument: Instrument, gain: float, score: str, first_bar: int = 0) -> None:
        for at, word, held_s in self._words(score.replace("|", " "), self._quaver_s):
            self._add(first_bar, at, gain * note(instrument, semitones(word), held_s))

    def accompany(self, instrument: Instrument, gain: float, bar: str, octave: int = 0) -> None:
        """In the pattern for a bar, "x" is the chord, and a number counts up through its notes."""
        for number, chord in enumerate(self._chords):
            for at, word, held_s in self._words(bar, self._step_s(bar)):
                if word == "x":  # always in the same octave, so that the voices move little
                    pitches = [(pitch + 5) % 12 - 5 for pitch in chord]
                else:
                    pitches = [chord[int(word) % 3] + 12 * (int(word) // 3)]
                for pitch in pitches:
                    self._add(number, at, gain * note(instrument, pitch + 12 * octave, held_s))

    def beat(self, name: str, gain: float, bar: str) -> None:
        """In the pattern for a bar, each number is a stroke's strength, up to 9."""
        for number in range(len(self._chords)):
            for at, word, _ in self._words(bar, self._step_s(bar)):
                self._add(number, at, gain * int(word) / 9 * drum(name))

    def _step_s(self, bar: str) -> float:
        return self._quaver_s * self._quavers / len(bar.split())

    def _words(self, score: str, step_s: float) -> Iterator[tuple[float, str, float]]:
        words = [*score.split(), "."]
        for step, word in enumerate(words):
            if word not in "-.":
                held = next(n for n, after in enumerate(words[step + 1 :], 1) if after != "-")
                yield (step + self._swing * (step % 2)) * step_s, word, (held - 0.25) * step_s

    def _add(self, bar: int, at_s: float, sound: Samples) -> None:
        first = round((bar * self._quavers * self._quaver_s + at_s) * RATE)
        self.samples[np.arange(first, first + len(sound)) % len(self.samples)] += sound


def lobby() -> list[Samples]:
    track = Track("C Am F G  C Am Dm G  F G Em Am  F G C G", 112, swing=0.2)
    verse = """E5 . G5 . E5 D5 C5 . | A4 . C5 . E5 - - . | F5 . E5 . C5 . A4 C5
        D5 - - . G4 A4 B4 D5 | E5 . G5 . E5 D5 C5 . | A4 . C5 E5 A5 - G5 E5
        F5 . D5 . A4 . D5 F5 | E5 D5 - . B4 . G4 ."""
    chorus = """A4 - C5 - F5 - E5 F5 | G5 - D5 - B4 - D5 . | G5 - E5 - B4 - E5 G5
        A5 - - G5 E5 - C5 . | F5 . A5 . F5 E5 D5 C5 | B4 . D5 . G5 - F5 D5
        E5 - C5 . G4 . C5 E5 | D5 - - . . G4 B4 D5"""
    track.tune(MARIMBA, 0.8, verse)
    track.tune(FLUTE, 0.4, chorus, first_bar=8)
    track.tune(MARIMBA, 0.25, chorus, first_bar=8)
    track.accompany(GUITAR, 0.24, ". . x . . x x .")
    track.accompany(STRINGS, 0.08, "x - - - - - - -")
    track.accompany(BASS, 0.55, "0 - . 0 2 - . 3")
    track.beat("kick", 0.55, "9 . . . 8 . . .")
    track.beat("snare", 0.3, ". . 8 . . . 9 .")
    track.beat("shake", 0.4, "8 4 6 4 8 4 6 5")
    return [track.samples]


def game() -> list[Samples]:
    """Never comes to rest. The second and third layers join as the pot grows."""
    chords = "Am Am F E Am Am Dm E " * 2 + "Dm Am Dm E F C Dm E"
    track, drive, run = (Track(chords, 124) for _ in range(3))
    tiptoe = """A4 . . C5 . . E5 . | D5 C5 . A4 . . . . | A4 . . C5 . . F5 . | E5 . B4 . G#4 . . .
        A4 . . C5 . . E5 . | A5 . G5 E5 . C5 . . | D5 . . F5 . E5 D5 . | B4 . G#4 . E4 . . ."""
    chase = """E5 . E5 . C5 . A4 C5 | E5 . . D5 C5 . B4 C5 | F5 . F5 . C5 . A4 C5
        B4 . . G#4 B4 . E5 . | E5 . E5 . A5 . E5 C5 | A4 . C5 . E5 D5 C5 .
        F5 . D5 . A4 . D5 F5 | E5 . . . G#4 A4 B4 ."""
    bridge = """D5 - - - F5 - A5 - | E5 - - - C5 - A4 - | D5 - - E5 F5 - D5 - | B4 - - - G#4 - - .
        A4 - C5 - F5 - - - | E5 - G5 - E5 - C5 - | D5 - F5 - E5 - D5 - | E5 - - - B4 - G#4 -"""
    track.tune(MARIMBA, 0.7, tiptoe)
    track.tune(PIANO, 0.6, chase, first_bar=8)
    track.tune(FLUTE, 0.33, bridge, first_bar=16)
    track.accompany(STRINGS, 0.14, "x - - - - - - -")
    track.accompany(BASS, 0.55, "0 - 0 3 . 2 3 2")
    track.beat("kick", 0.5, "9 . . . 8 . . .")
    track.beat("shake", 0.35, ". 6 . 6 . 6 . 8")
    drive.accompany(GUITAR, 0.24, ". x . x x . . x")
    drive.beat("kick", 0.4, ". . 8 . . . 8 .")
    drive.beat("snare", 0.35, ". . 8 . . . 9 .")
    run.accompany(MARIMBA, 0.17, "2 0 1 2 3 2 1 2 4 2 3 4 5 4 3 1", octave=1)
    run.beat("block", 0.25, "9 . . 7 . . 8 . . . 7 . 8 . . .")
    run.beat("shake", 0.3, "6 3 . 4 6 3 . 4 6 3 . 4 6 3 . 5")
    return [track.samples, drive.samples, run.samples]


def results() -> list[Samples]:
    track = Track("C F G C  Am F D G  C E Am F  C G F G", 104)
    march = """G4 - C5 - E5 - G5 - | A5 - - G5 F5 - C5 - | D5 - - E5 F5 - D5 - | E5 - - - C5 - . .
        A4 - C5 - E5 - A5 - | A5 - - G5 F5 - A4 - | D5 - - E5 F#5 - A5 - | G5 - - - - - . ."""
    trio = """E5 . E5 F5 G5 - E5 - | E5 - - D5 B4 - G#4 - | A4 . C5 D5 E5 - A5 -
        A5 - F5 - C5 - F5 - | G5 - - F5 E5 - C5 - | D5 - - C5 B4 - D5 -
        C5 - A4 - C5 - F5 - | D5 - B4 - G4 - . ."""
    track.tune(HORN, 0.55, march)
    track.tune(FLUTE, 0.25, trio, first_bar=8)
    track.tune(MUSIC_BOX, 0.3, trio, first_bar=8)
    track.accompany(PIANO, 0.2, "x - . x x - x .")
    track.accompany(STRINGS, 0.1, "x - - - - - - -")
    track.accompany(BASS, 0.55, "0 - - 0 2 - 3 2")
    track.beat("kick", 0.5, "9 . . . 8 . . .")
    track.beat("snare", 0.3, ". . . . 8 . . 3 . . . . 9 . 3 4")
    track.beat("shake", 0.3, "7 4 6 4 7 4 6 4")
    return [track.samples]


def calm() -> list[Samples]:
    """Is a slow waltz with no drums, for little ones."""
    track = Track("C Am F G  C Em F G  F C Dm G  Am F G C", 80, quavers=6)
    lullaby = """E5 - - - G5 - | E5 - - - C5 - | A4 - C5 - F5 - | D5 - - - - - | E5 - - - G5 -
        B4 - - - E5 - | F5 - E5 - C5 - | D5 - - - - . | A5 - - - F5 - | G5 - - - E5 -
        F5 - D5 - A4 - | B4 - - - D5 - | C5 - E5 - A5 - | A4 - C5 - F5 - | D5 - - - B4 -
        C5 - - - - ."""
    track.tune(MUSIC_BOX, 0.55, lullaby)
    track.accompany(MARIMBA, 0.25, "0 2 3 4 3 2", octave=1)
    track.accompany(STRINGS, 0.12, "x - - - - -")
    track.accompany(PIANO, 0.4, "0 - - - - -")
    return [track.samples]


def in_a_room(samples: Samples) -> Samples:
    """Adds an echo, and takes away what would mask the bell or sound harsh."""
    t = np.arange(RATE) / RATE
    echo = np.random.RandomState(1).normal(size=RATE) * np.exp(-t / 0.17) * (t > 0.02)
    hertz = np.fft.rfftfreq(len(samples), 1 / RATE) + 1
    wet = np.fft.rfft(echo / np.linalg.norm(echo), len(samples)) / (1 + (200 / hertz) ** 2)
    around_the_bell = 1 - 0.6 * np.exp(-((3 * np.log2(hertz / BELL_HZ)) ** 2))
    ends = 1 / (1 + (hertz / 9000) ** 4) / (1 + (45 / hertz) ** 4)
    spectrum = np.fft.rfft(samples) * (1 + 0.22 * wet) * around_the_bell * ends
    return np.fft.irfft(spectrum, len(samples))


def pieces() -> dict[str, Samples]:
    """Returns each layer by its file's name."""
    made = {}
    for compose, quieter_db in ((lobby, 0), (game, 0.5), (results, 0), (calm, 1)):
        layers = [in_a_room(layer) for layer in compose()]
        loudness = pyloudnorm.Meter(RATE).integrated_loudness(layers[0])
        gain = 10 ** ((LOUDNESS - quieter_db - loudness) / 20)
        for number, layer in enumerate(layers, 1):
            made[f"{compose.__name__}-{number}"] = PEAK * np.tanh(layer * gain / PEAK)
    return made


def main(folder: Path) -> None:
    for name, samples in pieces().items():
        with soundfile.SoundFile(
            folder / f"{name}.ogg", "w", RATE, 1, compression_level=0.92
        ) as file:
            for part in np.array_split(samples, 100):  # the encoder can crash on a long block
                file.write(part)


if __name__ == "__main__":
    main(Path(sys.argv[1]) if sys.argv[1:] else Path(__file__).parents[1] / "resources/music")
