"""The real processes against a private PulseAudio server. CI runs this on two versions of Qt."""

import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest
from PySide6.QtCore import QLocale, QObject

from halli_qt.commands.self_test_qt import PARTS
from halli_qt.sound.messages import AudioOutput, Voices
from halli_qt.storage.folder import DataFolder
from halli_qt.storage.settings import Settings
from halli_qt.ui.common.sound import Music, Sound, Sounds
from tests.sound.server import AVAILABLE, CAN_SPEAK, RATE, AudioServer, bell_level

REQUIRED = os.environ.get("HALLI_QT_AUDIO_SERVER") == "required"
PATIENCE_MS = 60_000

pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(not (AVAILABLE or REQUIRED), reason="needs pulseaudio and its tools"),
]


@pytest.fixture
def server(tmp_path_factory, monkeypatch):
    """Not yet started."""
    with AudioServer(tmp_path_factory.mktemp("pa")) as server:
        monkeypatch.delenv("HALLI_QT_SOUND")
        for name, value in server.variables.items():
            monkeypatch.setenv(name, value)
        yield server


@pytest.fixture
def settings():
    return Settings(DataFolder(print))


@pytest.fixture
def sounds(qtbot, server, settings):
    owner = QObject()
    sounds = Sounds(settings, owner)
    sounds.load()
    yield sounds
    sounds.close()


@pytest.fixture
def hear(qtbot):
    def until_heard(listener, make_sound=lambda: None, every_ms=100):
        since = time.perf_counter()
        while not listener.first_heard(since):
            assert time.perf_counter() - since < PATIENCE_MS / 1000, "nothing is heard"
            make_sound()
            qtbot.wait(every_ms)

    return until_heard


def test_the_bell_is_heard_at_the_chosen_volume(server, sounds, settings, hear, qtbot):
    server.start()
    listener = server.listen()
    qtbot.waitUntil(lambda: "halli-qt" in server.control("list", "clients"), timeout=PATIENCE_MS)
    settings.prefer(muted=True)
    for _ in range(5):
        sounds.play(Sound.BELL)
        qtbot.wait(100)
    assert not any(listener.samples())
    settings.prefer(muted=False, volume=50)
    hear(listener, lambda: sounds.play(Sound.BELL))
    assert 3000 < max(listener.samples()) < 7000
    settings.prefer(volume=100)
    while max(listener.samples()[-RATE:]) < 11_000:
        hear(listener, lambda: sounds.play(Sound.BELL))
    qtbot.wait(200)
    samples = listener.samples()
    stroke = samples[samples.index(max(samples)) :][:2000]
    assert bell_level(stroke) > 5 * bell_level(stroke, hertz=1500)


def test_sound_finds_a_late_server_and_follows_the_default_output(server, sounds, hear, qtbot):
    with qtbot.waitSignal(
        sounds.effects.reported, timeout=PATIENCE_MS, check_params_cb=AudioOutput("").__eq__
    ):
        pass
    server.start()
    hear(server.listen("speakers"), lambda: sounds.play(Sound.TICK))
    server.control("set-default-sink", "projector")
    hear(server.listen("projector"), lambda: sounds.play(Sound.TICK))


def test_music_comes_back_when_the_sound_process_has_been_killed(server, sounds, hear, qtbot):
    server.start()
    sounds.play_music({Music.GAME: 1, Music.GAME_BEAT: 1})
    hear(server.listen())
    with qtbot.waitSignal(sounds.effects.lost, timeout=PATIENCE_MS):
        os.kill(sounds.effects.pid, signal.SIGKILL)
    qtbot.waitUntil(lambda: sounds.effects.ready, timeout=PATIENCE_MS)
    hear(server.listen())


def children(pid):
    lists = Path(f"/proc/{pid}/task").glob("*/children")
    return [int(child) for one in lists for child in one.read_text().split()]


def runs(pid):
    try:
        return "zombie" not in Path(f"/proc/{pid}/status").read_text()
    except OSError:
        return False


def test_a_game_is_heard_across_a_restart_of_the_server(server, hear, qtbot, tmp_path):
    server.start()
    record, errors = tmp_path / "game.jsonl", tmp_path / "errors"
    play = "play --game classic --bots 6 --bot-level expert --seed 5 --speed 4 --record"
    with errors.open("wb") as file:
        app = subprocess.Popen(
            [sys.executable, "-m", "halli_qt", *play.split(), record], stderr=file
        )
    try:
        hear(server.listen())
        server.stop()
        size = record.stat().st_size
        qtbot.waitUntil(lambda: record.stat().st_size > size + 100, timeout=PATIENCE_MS)
        server.start()
        hear(server.listen())
        assert app.poll() is None
        loaded = Path(f"/proc/{app.pid}/maps").read_text()
        assert not [name for name in ("Multimedia", "TextToSpeech", "miniaudio") if name in loaded]
        helpers = children(app.pid)
    finally:
        app.kill()
        app.wait()
    assert len(helpers) == 2
    qtbot.waitUntil(lambda: not any(map(runs, helpers)), timeout=PATIENCE_MS)
    assert errors.stat().st_size < 2000


@pytest.fixture
def engine(server):
    """With the app in French."""
    if not (CAN_SPEAK or REQUIRED):
        pytest.skip("needs speech-dispatcher and its eSpeak NG module")
    server.start()
    server.start_speech()
    before = QLocale()
    QLocale.setDefault(QLocale("fr"))
    yield
    QLocale.setDefault(before)


def test_the_self_test_has_a_real_engine_finish_two_phrases_in_silence(server, engine, qtbot):
    listener = server.listen()
    assert "two silent phrases" in PARTS["speech"]()
    assert not listener.first_heard()


def test_speech_comes_back_after_a_restart_of_the_server_and_the_engine(
    server, engine, sounds, settings, hear, qtbot
):
    """speech-dispatcher can abort with the audio server, and a desktop then starts another."""
    settings.prefer(spoken=True)
    hear(server.listen(), lambda: sounds.say("Zoé"), every_ms=1000)
    server.stop_speech()
    reports = []
    sounds.speech.reported.connect(reports.append)
    server.stop()
    server.start()
    qtbot.waitUntil(lambda: Voices(()) in reports, timeout=PATIENCE_MS)
    server.start_speech()
    hear(server.listen(), lambda: sounds.say("Zoé"), every_ms=1000)


def test_a_real_engine_speaks_and_its_hang_leaves_the_effects_alone(
    server, engine, sounds, settings, hear, qtbot
):
    settings.prefer(spoken=True)
    hear(server.listen(), lambda: sounds.say("Zoé"), every_ms=1000)
    assert sounds.can_speak()
    server.freeze_speech()
    sounds.say("Dernier tour !")
    listener = server.listen()
    while listener.first_heard(time.perf_counter() - 0.5) or len(listener.blocks) < 30:
        qtbot.wait(100)  # what the engine had already sent
    hear(listener, lambda: sounds.play(Sound.BELL))
