import os
import runpy
import shutil
import subprocess
import sys
import time
import wave
from array import array
from cmath import exp, pi
from pathlib import Path

import pytest

from halli_qt.paths import resource
from halli_qt.rules.games import EXTREME
from halli_qt.ui.sound import Sound
from tests.support.records import position

RATE, BELL_HZ = 44_100, 1976
RING_THE_BELL = """
import sys
from PySide6.QtCore import QTimer
from halli_qt.app import start_qt
from halli_qt.storage.settings import Settings
from halli_qt.ui.sound import Sound, Sounds

qt, settings = start_qt("offscreen"), Settings(print)
settings.prefer(volume=int(sys.argv[1]), muted=sys.argv[2] == "True")
sounds = Sounds(settings, qt)
sounds.load()
QTimer.singleShot(500, lambda: sounds.play(Sound.BELL))
QTimer.singleShot(1700, qt.quit)
qt.exec()
"""


def test_the_shipped_sounds_are_those_that_the_script_makes(tmp_path):
    runpy.run_path(str(Path(__file__).parents[2] / "packaging/sounds.py"))["main"](tmp_path)
    assert {file.stem for file in tmp_path.glob("*.wav")} == set(Sound)
    for sound in Sound:
        made, shipped = (
            samples_of(tmp_path / f"{sound}.wav"),
            samples_of(resource(f"sounds/{sound}.wav")),
        )
        assert max(abs(a - b) for a, b in zip(made, shipped, strict=True)) <= 1


def samples_of(path):
    with wave.open(str(path)) as file:
        return array("h", file.readframes(file.getnframes()))


@pytest.mark.parametrize(("card", "verdict"), [("pig", Sound.SEAT_2), ("plum1", Sound.MISTAKE)])
def test_nothing_sounds_different_until_the_verdict(launch, card, verdict):
    host, played = launch(), []
    host.context.sounds.play = played.append
    host.start(position(EXTREME, f"{card} plum2", "lemon1 lemon2"))
    host.flip()
    host.ring(1)
    assert played[:4] == [Sound.DEAL, Sound.FLIP, Sound.BELL, verdict]


@pytest.fixture
def audio_server(tmp_path_factory):
    """A private PulseAudio server, and the environment that leads to it."""
    if not (shutil.which("pulseaudio") and shutil.which("parec")):
        pytest.skip("needs pulseaudio and parec")
    folder = tmp_path_factory.mktemp("pa")
    socket = folder / "socket"
    environment = os.environ | {"PULSE_SERVER": f"unix:{socket}", "HOME": str(folder)}
    environment |= {"XDG_RUNTIME_DIR": str(folder), "XDG_CONFIG_HOME": str(folder)}
    modules = [
        "module-null-sink norewinds=1",
        f"module-native-protocol-unix socket={socket} auth-anonymous=1",
    ]
    command = ["pulseaudio", "-n", "--exit-idle-time=-1", "--use-pid-file=no", "--realtime=no"]
    server = subprocess.Popen([*command, *(f"--load={one}" for one in modules)], env=environment)
    while not socket.exists():
        assert server.poll() is None
        time.sleep(0.05)
    yield server, environment
    server.terminate()
    server.wait()


@pytest.fixture
def listen(tmp_path, audio_server):
    """Rings the bell, and returns what the server would play."""
    _, environment = audio_server

    def ring(volume, muted=False):
        recording = tmp_path / "heard"
        record = (
            f"parec -d null.monitor --channels=1 --rate={RATE} --format=s16le --latency-msec=30"
        )
        with recording.open("wb") as file:
            recorder = subprocess.Popen(record.split(), env=environment, stdout=file)
            player = [sys.executable, "-c", RING_THE_BELL, str(volume), str(muted)]
            subprocess.run(player, env=environment, check=True)
            recorder.terminate()
            recorder.wait()
        return array("h", recording.read_bytes())

    return ring


def strength(samples, hertz):
    start = samples.index(max(samples))
    part = samples[start : start + 2000]
    return abs(sum(sample * exp(2j * pi * hertz * n / RATE) for n, sample in enumerate(part)))


def test_the_bell_reaches_a_real_audio_server_at_the_chosen_volume(listen):
    loud, soft, muted = listen(100), listen(50), listen(100, muted=True)
    assert strength(loud, BELL_HZ) > 10 * strength(loud, 1500)
    assert max(loud) > 2 * max(soft) > 2000
    assert set(muted) == {0}


def test_a_game_goes_on_when_its_sound_device_is_lost(audio_server, tmp_path):
    (server, environment), record = audio_server, tmp_path / "game.jsonl"
    play = f"play --game junior --bots 4 --seed 5 --speed 40 --quit --record={record}"
    command = [sys.executable, "-m", "halli_qt", *play.split()]
    with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE) as app:
        try:
            while not (record.exists() and record.read_bytes().count(b'"flip"') > 5):
                assert app.poll() is None
                time.sleep(0.05)
            server.kill()
            assert b'"over": true' in app.communicate(timeout=60)[0]
        finally:
            app.kill()
    assert app.returncode == 0
