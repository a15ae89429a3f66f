import runpy
import sys
import wave
from array import array
from itertools import groupby, pairwise
from pathlib import Path

import pytest

from halli_qt.flow.phases import Command, Phase
from halli_qt.paths import resource
from halli_qt.processes.kinds import SPEECH, ProcessKind
from halli_qt.rules.games import EXTREME
from halli_qt.ui.common.sound import Music, Sound
from tests.support.records import position

SPEAKS_GERMAN = """
from halli_qt.sound.speech_process import SPEECH, ParentLink, Voices
link = ParentLink(SPEECH)
link.send(Voices(("de",)))
list(link.commands)
"""


@pytest.mark.slow
def test_the_shipped_sounds_are_those_that_the_script_makes(tmp_path):
    runpy.run_path(str(Path(__file__).parents[2] / "packaging/sounds.py"))["main"](tmp_path)
    assert {file.stem for file in tmp_path.glob("*.wav")} == {*Sound}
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
@pytest.mark.slow(sample_every=2)
def test_nothing_sounds_different_until_the_verdict(launch, card, verdict):
    host, played = launch(), []
    host.context.sounds.play = played.append
    host.start(position(EXTREME, f"{card} plum2", "lemon1 lemon2"))
    host.flip()
    host.ring(1)
    host.until(lambda: len(played) > 3)
    assert played[:4] == [Sound.DEAL, Sound.FLIP, Sound.BELL, verdict]


@pytest.mark.slow
def test_joining_the_game_and_the_results_each_have_their_music(launch):
    host, playing = launch(), []
    host.context.sounds.play_music = lambda levels: playing.append(set(levels))
    host.click("Extreme")
    host.until(lambda: playing)
    host.start(position(EXTREME, "pig plum2", "lemon1 lemon2"))
    host.flip()
    host.session.do(Command.STOP)
    host.until_phase(Phase.OVER)
    host.navigator.home()
    pieces = [piece for piece, _ in groupby(playing) if piece]
    assert pieces == [{Music.LOBBY}, {Music.GAME}, {Music.RESULTS}]
    assert playing[-1] == set()


def test_every_seat_has_a_tune_and_neighbours_differ():
    tunes = [Sound.of_seat(seat) for seat in range(32)]
    assert len(set(tunes[:6])) == 6
    assert all(left is not right for left, right in pairwise(tunes))


@pytest.mark.parametrize(
    "script",
    [SPEAKS_GERMAN, "raise SystemExit(1)"],
    ids=["another language", "a crash"],
)
@pytest.mark.slow(sample_every=2)
def test_settings_open_at_once_and_then_say_that_there_is_no_voice(launch, monkeypatch, script):
    def command(kind, real=ProcessKind.command):
        return [sys.executable, "-c", script] if kind is SPEECH else real(kind)

    monkeypatch.delenv("HALLI_QT_SOUND")
    monkeypatch.setattr(ProcessKind, "command", command)
    host = launch()
    host.context.settings.prefer(spoken=True)
    host.click("Settings")
    host.until(lambda: "This computer has no voice for this language." in host.texts())
    assert not host.find("Spoken prompts (this computer has no voice for them)").isEnabled()
    assert not host.context.sounds.speech.pid
