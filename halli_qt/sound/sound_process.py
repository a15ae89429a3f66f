"""The sound process: one output stream, open for as long as the process lives."""

import contextlib
import functools
import sys
import time
from collections import deque
from collections.abc import Generator, Sequence
from types import ModuleType
from typing import Any

from halli_qt.paths import resource
from halli_qt.processes.child import BEAT_S, ParentLink, end
from halli_qt.processes.kinds import SOUND
from halli_qt.sound.messages import AudioOutput, FadeLoop, PlayEffect
from halli_qt.sound.mixer import RATE, Mixer, read_wav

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


class SoundStream:
    """Commands wait here for the stream's thread, the only one that touches the mixer."""

    def __init__(self) -> None:
        self._mixer = Mixer()
        self._effects: deque[tuple[str, float, float]] = deque(maxlen=64)
        self._layers: dict[str, tuple[float, float]] = {}
        self.rendered_at = 0.0

    def obey(self, command: PlayEffect | FadeLoop) -> None:
        with contextlib.suppress(ValueError):  # a damaged file silences only itself
            _samples(command.name)  # read now, so that the stream never waits for the disk
            match command:
                case PlayEffect(name, gain, asked_at):
                    self._effects.append((name, gain, asked_at))
                case FadeLoop(name, gain, fade_s):
                    self._layers[name] = (gain, fade_s)

    def stream(self) -> Generator[Sequence[int], int, None]:
        count = yield b""
        while True:
            self.rendered_at = now = time.perf_counter()
            while self._effects:
                name, gain, asked_at = self._effects.popleft()
                if now - asked_at < _STALE_S:
                    self._mixer.play(name, _samples(name), gain)
            while self._layers:
                name, (gain, fade_s) = self._layers.popitem()
                self._mixer.loop(name, _samples(name), gain, fade_s)
            count = yield self._mixer.render(count)


def main() -> int:
    link, player = ParentLink(SOUND), SoundStream()
    link.listen(player.obey)
    try:
        device = _open_output(link)
    except ImportError as error:
        link.give_up(f"miniaudio does not load: {error}")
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
    sys.modules["numpy"] = None  # type: ignore[assignment]  # miniaudio would load it for nothing
    # Its internet radio, which is never used, would load 7 MB of HTTP and OpenSSL.
    sys.modules.setdefault("urllib.request", ModuleType("urllib.request"))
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
