"""The sound process: one output stream, open for as long as the process lives."""

import contextlib
import functools
import importlib
import sys
import time
from array import array
from collections import deque
from collections.abc import Generator, Iterator, Sequence
from types import ModuleType
from typing import Any

from halli_qt.paths import resource
from halli_qt.processes.child import BEAT_S, ParentLink, end
from halli_qt.processes.kinds import SOUND
from halli_qt.sound.messages import AudioOutput, FadeLoop, PlayEffect
from halli_qt.sound.mixer import RATE, Mixer, ReadLoop, read_wav

_PERIOD_MS, _PERIODS = 20, 2
_STALE_S = 0.25
_STALLED_S = 3.0  # a sleeping output, such as a Bluetooth one, can take two seconds to wake
_RETRY_S = 2.0
_BACK_ENDS = {"win32": ["WASAPI", "DSOUND", "WINMM"], "darwin": ["COREAUDIO"]}
# PipeWire serves this too. ALSA would seize the card while the server restarts, and lock it out.
_LINUX_BACK_ENDS = ["PULSEAUDIO"]


@functools.cache
def _samples(name: str) -> Sequence[int]:
    return read_wav(resource(f"sounds/{name}.wav"))


@functools.cache
def _piece(name: str) -> dict[str, ReadLoop]:
    files = resource("music").glob(f"{name}-*.ogg")
    return {path.stem: _MusicFile(path.read_bytes()).read for path in files}


def _piece_of(layer: str) -> dict[str, ReadLoop]:
    return _piece(layer.partition("-")[0])


class _MusicFile:
    """Decodes a loop as it plays. Whole, each would take 4 MB, and hold up a bell as it loads."""

    def __init__(self, data: bytes) -> None:
        self._blocks = _decoded_for_ever(data)
        self._unread = next(self._blocks)

    def read(self, count: int) -> Sequence[int]:
        while len(self._unread) < count:
            self._unread += next(self._blocks)
        samples, self._unread = self._unread[:count], self._unread[count:]
        return samples


def _decoded_for_ever(data: bytes) -> Iterator["array[int]"]:
    import miniaudio

    while True:
        try:
            blocks = miniaudio.stream_memory(data, nchannels=1, sample_rate=RATE)
            yield next(blocks)
        except (miniaudio.MiniaudioError, StopIteration):
            raise ValueError("the music is damaged") from None
        yield from blocks


class SoundStream:
    """Commands wait here for the stream's thread, the only one that touches the mixer."""

    def __init__(self) -> None:
        self._mixer = Mixer()
        self._effects: deque[PlayEffect] = deque(maxlen=64)
        self._layers: dict[str, FadeLoop] = {}
        self.rendered_at = 0.0

    def obey(self, command: PlayEffect | FadeLoop) -> None:
        # Files are read here, so that the stream never waits for the disk.
        with contextlib.suppress(ValueError, OSError):  # a damaged file silences only itself
            if isinstance(command, PlayEffect):
                _samples(command.name)
                self._effects.append(command)
            elif command.name in _piece_of(command.name):
                self._layers[command.name] = command

    def stream(self) -> Generator[Sequence[int], int, None]:
        count = yield b""
        while True:
            self.rendered_at = now = time.perf_counter()
            while self._effects:
                effect = self._effects.popleft()
                if now - effect.asked_at < _STALE_S:
                    self._mixer.play(effect.name, _samples(effect.name), effect.gain, effect.ducks)
            while self._layers:
                name, fade = self._layers.popitem()
                self._mixer.loop(name, _piece_of(name), fade.gain, fade.fade_s)
            count = yield self._mixer.render(count)


def main() -> int:
    link, player = ParentLink(SOUND), SoundStream()
    sys.modules["numpy"] = None  # type: ignore[assignment]  # miniaudio would load it for nothing
    # Its internet radio, which is never used, would load 7 MB of HTTP and OpenSSL.
    sys.modules.setdefault("urllib.request", ModuleType("urllib.request"))
    try:
        importlib.import_module("miniaudio")
    except ImportError as error:
        link.give_up(f"miniaudio does not load: {error}")
    link.listen(player.obey)
    device = _open_output(link)
    stream = player.stream()
    next(stream)
    player.rendered_at = time.perf_counter()
    device.start(stream)
    link.send(AudioOutput(device.backend))
    # When the default output changes, PulseAudio and Core Audio move the stream, but on WASAPI
    # miniaudio stops it. One whose server has gone just stops asking for samples. In both cases
    # this process ends, and the app starts another.
    while device.running and time.perf_counter() - player.rendered_at < _STALLED_S:
        link.beat()
        time.sleep(BEAT_S)
    end(1)


def _open_output(link: ParentLink) -> Any:
    """Waits for as long as there is none."""
    import miniaudio

    names = _BACK_ENDS.get(sys.platform, _LINUX_BACK_ENDS)
    while True:
        link.beat()
        with contextlib.suppress(miniaudio.MiniaudioError):
            return miniaudio.PlaybackDevice(
                nchannels=1,
                sample_rate=RATE,
                buffersize_msec=_PERIOD_MS,
                callback_periods=_PERIODS,
                backends=[miniaudio.Backend[name] for name in names],
                app_name="halli-qt",
            )
        link.send(AudioOutput(""))
        time.sleep(_RETRY_S)
