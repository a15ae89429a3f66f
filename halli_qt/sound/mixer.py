"""Adds effects and layers of music into one stream of 16-bit mono samples."""

import wave
from array import array
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import zip_longest
from pathlib import Path

RATE = 44_100
_LOUDEST = 31_000  # leaves room for the peaks between samples
_DUCKED, _DUCK_S, _RECOVER_S = 0.25, 0.01, 0.5

# Given a count, returns that many more samples of an endless loop.
ReadLoop = Callable[[int], Sequence[int]]


def read_wav(path: Path) -> Sequence[int]:
    try:
        with wave.open(str(path)) as file:
            shape, data = file.getparams()[:3], file.readframes(file.getnframes())
        samples = array("h", data)
    except (OSError, EOFError, ValueError, wave.Error) as error:
        raise ValueError(f"{path} cannot be read: {error}") from None
    if shape != (1, 2, RATE) or not samples:
        raise ValueError(f"{path} is empty, or not 16-bit mono at {RATE} Hz")
    return samples


@dataclass
class _Effect:
    samples: Sequence[int]
    gain: float
    ducks_until: int  # the position up to which the music is turned down
    position: int = 0

    def take(self, count: int) -> list[float]:
        gain, start = self.gain, self.position
        self.position += count
        return [sample * gain for sample in self.samples[start : start + count]]


@dataclass
class _Fader:
    """Moves a gain evenly to its target, however the stream is cut into blocks."""

    gain: float = 0
    target: float = 0
    left: int = 0  # in samples

    @property
    def is_open(self) -> bool:
        return bool(self.gain or self.target)

    def fade(self, target: float, seconds: float) -> None:
        if target != self.target:
            self.target, self.left = target, round(seconds * RATE)

    def apply(self, samples: Sequence[float]) -> Sequence[float]:
        if not self.left and self.gain == self.target == 1:
            return samples
        fading, gain, target = min(len(samples), self.left), self.gain, self.target
        step = (target - gain) / max(1, self.left)
        self.left -= fading
        self.gain = gain + step * fading if self.left else target
        faded = [sample * (gain + step * n) for n, sample in enumerate(samples[:fading])]
        return faded + [sample * target for sample in samples[fading:]]


class Mixer:
    def __init__(self) -> None:
        self._effects: dict[str, _Effect] = {}
        self._pieces: list[Mapping[str, ReadLoop]] = []
        self._faders: dict[str, _Fader] = {}
        self._ducker, self._limiter = _Fader(1, 1), _Fader(1, 1)

    def play(self, name: str, samples: Sequence[int], gain: float, ducks: bool = False) -> None:
        """An effect that still sounds starts over, as a bell struck again does."""
        self._effects[name] = _Effect(samples, gain, len(samples) // 2 if ducks else 0)

    def loop(self, name: str, piece: Mapping[str, ReadLoop], gain: float, fade_s: float) -> None:
        """Fades one layer of a piece to this gain.

        A piece's layers stay in step. While all are silent it waits, and later goes on from there.
        """
        if name not in self._faders:
            self._pieces.append(piece)
            self._faders |= {layer: _Fader() for layer in piece}
        self._faders[name].fade(gain, fade_s)

    def render(self, count: int) -> Sequence[int]:
        if any(one.position < one.ducks_until for one in self._effects.values()):
            self._ducker.fade(_DUCKED, _DUCK_S)
        else:
            self._ducker.fade(1, _RECOVER_S)
        music = self._ducker.apply(_added(self._layers(count)))
        mixed = _added([music, *(effect.take(count) for effect in self._effects.values())])
        self._effects = {
            name: one for name, one in self._effects.items() if one.position < len(one.samples)
        }
        samples = array("h", map(round, self._limited(mixed)))
        return samples + array("h", bytes(2 * (count - len(samples))))

    def _layers(self, count: int) -> Iterable[Sequence[float]]:
        for piece in self._pieces:
            if any(self._faders[name].is_open for name in piece):
                for name, read in piece.items():
                    samples = read(count)
                    if self._faders[name].is_open:
                        yield self._faders[name].apply(samples)

    def _limited(self, samples: Sequence[float]) -> Sequence[float]:
        """Turns a block down that would clip, and then comes back up slowly."""
        peak = max(max(samples, default=0), -min(samples, default=0))
        if peak <= _LOUDEST:
            self._limiter.fade(1, _RECOVER_S)
        else:
            gain = min(self._limiter.gain, _LOUDEST / peak)
            self._limiter = _Fader(gain, gain)
        return self._limiter.apply(samples)


def _added(parts: Iterable[Sequence[float]]) -> Sequence[float]:
    heard = [part for part in parts if part]
    return heard[0] if len(heard) == 1 else list(map(sum, zip_longest(*heard, fillvalue=0)))
