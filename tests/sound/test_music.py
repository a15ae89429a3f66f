"""Measures what the sound process really gives out, with the shipped files."""

import math
import runpy
import shutil
from pathlib import Path

import pytest

from halli_qt.paths import resource
from halli_qt.sound import sound_process
from halli_qt.sound.messages import FadeLoop, PlayEffect
from halli_qt.sound.mixer import RATE
from halli_qt.storage.settings import Preferences
from halli_qt.ui.common.sound import Music, Sound

miniaudio = pytest.importorskip("miniaudio")
np, pyloudnorm = (pytest.importorskip(name) for name in ("numpy", "pyloudnorm"))

USUAL_GAIN = (Preferences().volume / 100) ** 2
WHOLE_GAME = (Music.GAME, Music.GAME_BEAT, Music.GAME_RUN)
PIECES = [(Music.LOBBY,), (Music.GAME,), WHOLE_GAME, (Music.RESULTS,), (Music.CALM,)]
BLOCK = RATE // 50


@pytest.fixture(autouse=True)
def close_decoders():
    yield
    sound_process._piece.cache_clear()


def heard(seconds, layers, gain, effects=(), effects_from_s=2):
    sound_process._piece.cache_clear()
    player = sound_process.SoundStream()
    next(stream := player.stream())
    for layer in layers:
        player.obey(FadeLoop(layer, gain, 0))
    samples = []
    for block in range(seconds * 50):
        for effect in effects if block == effects_from_s * 50 else ():
            player.obey(PlayEffect(effect, gain, math.inf, ducks=True))
        samples.append(stream.send(BLOCK))
    return np.concatenate(samples) / 32_768


def loudness(samples):
    return pyloudnorm.Meter(RATE).integrated_loudness(samples)


def decoded(path):
    return np.array(miniaudio.decode(path.read_bytes(), nchannels=1).samples) / 32_768


@pytest.mark.parametrize("layers", PIECES)
@pytest.mark.slow(sample_every=4)
def test_each_piece_is_near_the_wanted_loudness_and_the_bell_is_far_above_it(layers):
    assert loudness(heard(8, layers, USUAL_GAIN)) == pytest.approx(-20.5, abs=2)
    rung, bell = (heard(3, one, 1, [Sound.BELL])[2 * RATE :][: RATE // 2] for one in (layers, ()))
    assert loudness(bell) > loudness(rung - bell) + 12


def test_every_effect_at_once_over_the_loudest_music_does_not_clip():
    assert 0.9 < abs(heard(3, WHOLE_GAME, 1, Sound)).max() < 0.95


@pytest.mark.parametrize("layer", Music)
def test_a_layer_takes_over_half_a_minute_to_repeat(layer):
    samples = decoded(resource(f"music/{layer}.ogg"))
    assert len(samples) > 30 * RATE
    if layer in WHOLE_GAME:
        assert len(samples) == len(decoded(resource(f"music/{Music.GAME}.ogg")))


def test_a_loop_starts_again_with_no_gap():
    whole = decoded(resource(f"music/{Music.LOBBY}.ogg"))
    assert np.array_equal(heard(35, [Music.LOBBY], 1), np.resize(whole, 35 * RATE))
    assert abs(whole[0] - whole[-1]) < 0.05


def test_a_damaged_piece_silences_only_itself(tmp_path, monkeypatch):
    shutil.copytree(resource("music"), tmp_path / "music")
    (tmp_path / f"music/{Music.LOBBY}.ogg").write_bytes(b"OggS and no more")
    monkeypatch.setattr(sound_process, "resource", tmp_path.joinpath)
    assert not heard(1, [Music.LOBBY], 1).any()
    assert heard(1, [Music.LOBBY, Music.CALM], 1).any()


@pytest.mark.slow
def test_the_shipped_music_is_what_the_script_composes():
    made = runpy.run_path(str(Path(__file__).parents[2] / "packaging/music.py"))["pieces"]()
    assert set(made) == set(Music) == {path.stem for path in resource("music").iterdir()}
    for name, samples in made.items():
        assert np.corrcoef(samples, decoded(resource(f"music/{name}.ogg")))[0, 1] > 0.9
