import sys
import time
import wave
from itertools import cycle, islice, pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from halli_qt.paths import data_folder
from halli_qt.processes.kinds import SOUND
from halli_qt.processes.supervisor import Supervisor
from halli_qt.sound import sound_process
from halli_qt.sound.messages import FadeLoop, PlayEffect
from halli_qt.sound.mixer import RATE, Mixer, read_wav
from halli_qt.sound.sound_process import SoundStream


def test_effects_add_up_at_their_gains_and_end():
    mixer = Mixer()
    mixer.play("long", [100, 200, 300], 1)
    mixer.play("short", [10, -10], 0.5)
    assert [*mixer.render(2), *mixer.render(3), *mixer.render(1)] == [105, 195, 300, 0, 0, 0]


def test_an_effect_played_again_starts_over():
    mixer = Mixer()
    mixer.play("bell", [30, 20, 10], 1)
    mixer.render(1)
    mixer.play("bell", [30, 20, 10], 1)
    assert list(mixer.render(4)) == [30, 20, 10, 0]


def looping(**layers):
    def reader(endless):
        return lambda count: list(islice(endless, count))

    return {name: reader(cycle(samples)) for name, samples in layers.items()}


def test_too_loud_a_sum_is_turned_down_and_keeps_its_shape():
    mixer = Mixer()
    for name in "ab":
        mixer.play(name, [30_000, -30_000, 15_000], 1)
    assert list(mixer.render(3)) == [31_000, -31_000, 15_500]
    mixer.render(RATE // 50)
    mixer.loop("drone", looping(drone=[1000]), 1, 0)
    assert mixer.render(RATE)[-1] == 1000


def test_layers_loop_under_effects_and_a_late_one_is_in_step():
    mixer, piece = Mixer(), looping(bass=[1, 2, 3], tune=[10, 20, 30])
    mixer.loop("bass", piece, 1, 0)
    assert list(mixer.render(7)) == [1, 2, 3, 1, 2, 3, 1]
    mixer.loop("tune", piece, 1, 0)
    mixer.play("flip", [500], 1)
    assert list(mixer.render(3)) == [522, 33, 11]


@given(st.lists(st.integers(0, 300), max_size=12))
@pytest.mark.slow
def test_a_fade_is_even_however_the_stream_is_cut(counts):
    mixer = Mixer()
    mixer.loop("drone", looping(drone=[1000]), 1, 1000 / RATE)
    heard = [sample for count in counts for sample in mixer.render(count)]
    assert heard == [min(n, 1000) for n in range(sum(counts))]


def test_a_fade_turns_back_with_no_jump_and_the_piece_later_goes_on_from_there():
    mixer, piece = Mixer(), looping(ramp=range(1000, 1200))
    mixer.loop("ramp", piece, 1, 100 / RATE)
    heard = list(mixer.render(50))
    mixer.loop("ramp", piece, 0, 50 / RATE)
    heard += mixer.render(60)
    assert max(abs(a - b) for a, b in pairwise(heard)) <= 12
    assert heard[-10:] == [0] * 10 == list(mixer.render(10))
    mixer.loop("ramp", piece, 1, 0)
    assert list(mixer.render(2)) == [1110, 1111]


def test_the_music_is_turned_down_for_a_bell_and_comes_back():
    mixer = Mixer()
    mixer.loop("drone", looping(drone=[1000]), 1, 0)
    mixer.play("bell", [0] * RATE, 1, ducks=True)
    ends = [mixer.render(RATE // 4)[-1] for _ in range(4)]
    assert ends == [250, 250, 625, 1000]


@pytest.mark.parametrize(
    ("command", "heard"),
    [
        (lambda now: PlayEffect("bell", 1, now + 60), True),
        (lambda now: PlayEffect("bell", 1, now - 1), False),
        (lambda now: PlayEffect("no-such-file", 1, now + 60), False),
        (lambda now: FadeLoop("lobby-1", 1, 0.01), True),
        (lambda now: FadeLoop("no-such-piece", 1, 0.01), False),
    ],
    ids=["fresh", "stale", "missing", "music", "missing music"],
)
def test_what_the_stream_plays(command, heard):
    pytest.importorskip("miniaudio")
    player = SoundStream()
    stream = player.stream()
    next(stream)
    player.obey(command(time.perf_counter()))
    assert any(stream.send(441)) is heard
    sound_process._piece.cache_clear()  # its decoders must not outlive their library


@pytest.mark.slow
def test_sound_comes_back_when_the_device_is_stopped_to_be_rerouted_as_on_wasapi(qtbot):
    pytest.importorskip("miniaudio")
    script = """if True:
        import miniaudio
        from halli_qt.sound import sound_process
        sound_process._BACK_ENDS, sound_process._LINUX_BACK_ENDS = {}, ["NULL"]
        start = miniaudio.PlaybackDevice.start

        def start_and_reroute(device, stream):
            start(device, stream)
            miniaudio.lib.ma_device_stop(device._device)
            miniaudio.lib.ma_device_start(device._device)

        miniaudio.PlaybackDevice.start = start_and_reroute
        sound_process.main()"""
    process, starts = Supervisor(SOUND, [sys.executable, "-c", script]), []
    process.lost.connect(lambda: starts.append(True))
    process.start()
    try:
        qtbot.waitUntil(lambda: len(starts) > 1, timeout=60_000)
    finally:
        process.stop()
    assert not (data_folder() / "errors.log").exists()


def test_a_file_in_another_format_is_named(tmp_path):
    with wave.open(str(path := tmp_path / "stereo.wav"), "wb") as file:
        file.setparams((2, 2, RATE, 0, "NONE", ""))
        file.writeframes(bytes(8))
    with pytest.raises(ValueError, match=r"stereo\.wav is empty, or not 16-bit mono"):
        read_wav(path)
