"""A private PulseAudio server with null sinks, and a listener that times what they play."""

import contextlib
import os
import shutil
import signal
import subprocess
import threading
import time
from array import array
from cmath import exp, pi

RATE = 44_100
AVAILABLE = all(map(shutil.which, ("pulseaudio", "parec", "pactl")))
CAN_SPEAK = bool(shutil.which("speech-dispatcher"))


def bell_level(samples, hertz=1976):
    """The amplitude at the bell's pitch. The window keeps loud music at other pitches out."""
    count = len(samples)
    weighted = (sample * (1 - exp(2j * pi * n / count).real) for n, sample in enumerate(samples))
    return (
        2
        * abs(sum(one * exp(2j * pi * hertz * n / RATE) for n, one in enumerate(weighted)))
        / count
    )


class AudioServer:
    def __init__(self, folder):
        self._socket = folder / "socket"
        self._folder, self._process, self._engine, self._listeners = folder, None, None, []
        self.variables = {
            "PULSE_SERVER": f"unix:{self._socket}",
            "PULSE_COOKIE": str(folder / "cookie"),
            "SPEECHD_ADDRESS": f"unix_socket:{folder}/speech",
            "SPEECHD_CMD": "/bin/false",  # or its library would start a server
            "XDG_CACHE_HOME": str(folder),
            "XDG_RUNTIME_DIR": str(folder),
            "XDG_CONFIG_HOME": str(folder),
        }
        self._environment = os.environ | self.variables | {"HOME": str(folder)}
        self._environment["DBUS_SESSION_BUS_ADDRESS"] = f"unix:path={folder}/no-bus"

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.stop_speech()
        self.stop()

    def start(self):
        modules = [
            "module-null-sink sink_name=speakers norewinds=1",
            "module-null-sink sink_name=projector norewinds=1",
            f"module-native-protocol-unix socket={self._socket} auth-anonymous=1",
        ]
        options = "-n --exit-idle-time=-1 --use-pid-file=no --realtime=no --high-priority=no"
        self._process = subprocess.Popen(
            ["pulseaudio", *options.split(), *(f"--load={one}" for one in modules)],
            env=self._environment,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
        )
        while not self._socket.exists():
            assert self._process.poll() is None, "PulseAudio does not start"
            time.sleep(0.02)
        self.control("set-default-sink", "speakers")

    def stop(self):
        while self._listeners:
            self._listeners.pop().close()
        if self._process:
            self._process.kill()
            self._process.wait()
        self._socket.unlink(missing_ok=True)

    def start_speech(self):
        """A private speech-dispatcher with eSpeak NG."""
        folder = self._folder
        (folder / "speechd.conf").write_text(
            'AudioOutputMethod "pulse"\nAddModule "espeak-ng" "sd_espeak-ng" ""\n'
        )
        options = f"-s -l 0 -t 0 -c unix_socket -S {folder}/speech -C {folder} -L {folder}"
        self._engine = subprocess.Popen(
            ["speech-dispatcher", *options.split(), "-P", folder / "speech.pid"],
            env=self._environment,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            start_new_session=True,
        )
        while not (folder / "speech").exists():
            assert self._engine.poll() is None, "speech-dispatcher does not start"
            time.sleep(0.02)

    def freeze_speech(self):
        os.killpg(self._engine.pid, signal.SIGSTOP)

    def stop_speech(self):
        engine, self._engine = self._engine, None
        if engine:
            with contextlib.suppress(ProcessLookupError):  # it can abort with the server
                os.killpg(engine.pid, signal.SIGKILL)
            engine.wait()
            for name in ("speech", "speech.pid"):
                (self._folder / name).unlink(missing_ok=True)

    def control(self, *arguments):
        return subprocess.check_output(["pactl", *arguments], env=self._environment, text=True)

    def listen(self, sink="speakers", latency_ms=30):
        self._listeners.append(Listener(sink, latency_ms, self._environment))
        return self._listeners[-1]


class Listener:
    def __init__(self, sink, latency_ms, environment):
        options = f"--channels=1 --rate={RATE} --format=s16le --latency-msec={latency_ms}"
        self._recorder = subprocess.Popen(
            ["parec", "-d", f"{sink}.monitor", *options.split()],
            env=environment,
            stdout=subprocess.PIPE,
        )
        self.blocks = []  # when each arrived, and its samples
        self._reader = threading.Thread(target=self._read, daemon=True)
        self._reader.start()

    def close(self):
        self._recorder.kill()
        self._recorder.wait()
        self._reader.join()
        self._recorder.stdout.close()

    def samples(self, since=0):
        return [sample for at, block in self.blocks[:] if at > since for sample in block]

    def first_heard(self, since=0, level=300):
        """When a sample louder than the level first arrived, if one has."""
        loud = (at for at, block in self.blocks[:] if at > since and max(map(abs, block)) > level)
        return next(loud, None)

    def _read(self):
        while data := self._recorder.stdout.read1():
            data += self._recorder.stdout.read(len(data) % 2)
            self.blocks.append((time.perf_counter(), array("h", data[: len(data) // 2 * 2])))
