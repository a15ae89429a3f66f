"""Synthesises the effects in resources/sounds. The same script gives the same files."""

import struct
import sys
import wave
from collections.abc import Iterable, Sequence
from functools import cache
from math import exp, pi, sin
from pathlib import Path
from random import Random

RATE = 44_100
Samples = list[float]
Partials = Sequence[tuple[float, float, float]]  # frequency ratio, loudness, seconds to fade by 1/e

# A steel dome's modes are not harmonics, and each is a close pair, whose beating is the shimmer.
DOME: Partials = (
    *((1, 1, 0.42), (1.0021, 0.55, 0.48), (2.61, 0.55, 0.2), (2.618, 0.35, 0.24)),
    *((4.78, 0.32, 0.09), (4.8, 0.2, 0.1), (7.42, 0.16, 0.04), (0.52, 0.1, 0.05)),
)
MARIMBA: Partials = ((1, 1, 0.13), (3.99, 0.3, 0.035), (9.8, 0.08, 0.012))
CHIME: Partials = ((1, 1, 0.25), (2, 0.3, 0.16), (3.01, 0.18, 0.08), (5.4, 0.08, 0.03))
PLUCK: Partials = tuple((n, 1 / n, 0.2 / n**0.7) for n in range(1, 8))
REED: Partials = tuple((n, 1 / n, 0.14) for n in (1, 3, 5, 7))
BRASS: Partials = tuple((n, 0.75**n, 0.3) for n in range(1, 9))
FLUTE: Partials = ((1, 1, 0.18), (2, 0.12, 0.12))


def pitch(semitones: float) -> float:
    """From middle C."""
    return 261.63 * 2 ** (semitones / 12)


@cache
def tone(hertz: float, partials: Partials, attack: float = 0.004) -> Samples:
    length = round(RATE * 3.6 * max(fade for _, _, fade in partials))
    audible = [
        (2 * pi * hertz * r, loud, fade) for r, loud, fade in partials if hertz * r < RATE / 2
    ]
    return [
        min(1, t / attack)
        * (1 - (n / length) ** 4)
        * sum(loud * exp(-t / fade) * sin(turn * t) for turn, loud, fade in audible)
        for n in range(length)
        for t in [n / RATE]
    ]


def rustle(seconds: float, brightness: float, seed: int = 0) -> Samples:
    """Noise that swells quickly and dies away, as card on cloth does."""
    random, length = Random(seed), round(RATE * seconds)
    samples, low, rumble = [], 0.0, 0.0
    for n in range(length):
        low += brightness * (random.uniform(-1, 1) - low)
        rumble += 0.03 * (low - rumble)
        samples.append((low - rumble) * sin(pi * (n / length) ** 0.5) ** 2)
    return samples


def mix(parts: Iterable[tuple[float, Samples]]) -> Samples:
    """Each part from its own start, in seconds."""
    result: Samples = []
    for start, samples in parts:
        first = round(start * RATE)
        result += [0.0] * (first + len(samples) - len(result))
        for n, sample in enumerate(samples, first):
            result[n] += sample
    return result


def tune(notes: Sequence[float], partials: Partials, beat: float, attack: float = 0.004) -> Samples:
    return mix((n * beat, tone(pitch(note), partials, attack)) for n, note in enumerate(notes))


def fanfare() -> Samples:
    chord = [(0.72, tone(pitch(note), BRASS, 0.03)) for note in (0, 7, 12, 16, 19)]
    sparkle = tune((24, 28, 31, 36), CHIME, 0.09)
    return mix([(0, tune((7, 7, 7, 12, 16), REED, 0.13, 0.015)), *chord, (0.8, sparkle)])


def sounds() -> dict[str, tuple[Samples, float]]:
    """Returns each effect with its peak level. The bell is the loudest, and a mistake is soft."""
    strike = [0.4 * sample for sample in rustle(0.006, 0.9)]
    return {
        "bell": (mix([(0, tone(1976, DOME, 0.0004)), (0, strike)]), 0.76),
        "mistake": (tune((-1, -5), FLUTE, 0.2, 0.03), 0.42),
        "excuse": (tune((7,), MARIMBA, 0), 0.32),
        "deal": (mix((n * 0.085, rustle(0.07, 0.35, n)) for n in range(16)), 0.36),
        "flip": (rustle(0.13, 0.4), 0.3),
        "sweep": (rustle(0.45, 0.16), 0.32),
        "tick": (tune((19,), MARIMBA, 0), 0.42),
        "go": (mix((0, tone(pitch(note), MARIMBA)) for note in (12, 19, 24)), 0.5),
        "jackpot": (tune((19, 24, 28, 31, 36, 40), MARIMBA, 0.06), 0.4),
        "out": (tune((4, 3, 2, -3), REED, 0.17, 0.02), 0.36),
        "last-round": (tune((7, 12, 7, 12, 19), BRASS, 0.15, 0.02), 0.55),
        "fanfare": (fanfare(), 0.75),
        "seat-1": (tune((12, 16, 19), MARIMBA, 0.1), 0.46),
        "seat-2": (tune((-5, 0, 0, 4), REED, 0.09, 0.012), 0.42),
        "seat-3": (tune((19, 24), CHIME, 0.16), 0.44),
        "seat-4": (tune((0, 4, 7, 12), PLUCK, 0.07), 0.5),
        "seat-5": (tune((21, 19, 21, 26), FLUTE, 0.1, 0.025), 0.4),
        "seat-6": (tune((-3, 4, 9), BRASS, 0.13, 0.02), 0.5),
    }


def main(folder: Path) -> None:
    for name, (samples, peak) in sounds().items():
        gain = 32_767 * peak / max(map(abs, samples))
        with wave.open(str(folder / f"{name}.wav"), "wb") as file:
            file.setparams((1, 2, RATE, 0, "NONE", ""))
            file.writeframes(struct.pack(f"<{len(samples)}h", *(round(s * gain) for s in samples)))


if __name__ == "__main__":
    main(Path(sys.argv[1]) if sys.argv[1:] else Path(__file__).parents[1] / "resources/sounds")
