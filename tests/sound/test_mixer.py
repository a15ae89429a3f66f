import sys
import time
import wave
from array import array
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from halli_qt.paths import data_folder, resource
from halli_qt.processes.kinds import SOUND
from halli_qt.processes.supervisor import Supervisor
from halli_qt.sound.messages import FadeLoop, PlayEffect
from halli_qt.sound.mixer import RATE, Mixer, read_wav
from halli_qt.sound.sound_process import SoundStream
from halli_qt.ui.common.sound import Music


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


def test_too_loud_a_sum_is_held_at_the_limit():
    mixer = Mixer()
    for name in "ab":
        mixer.play(name, [30_000, -30_000], 1)
    assert list(mixer.render(2)) == [32_767, -32_767]


def test_layers_loop_under_effects_and_a_late_one_is_in_step():
    mixer = Mixer()
    mixer.loop("bass", [1, 2, 3], 1, 0)
    assert list(mixer.render(7)) == [1, 2, 3, 1, 2, 3, 1]
    mixer.loop("tune", [10, 20, 30], 1, 0)
    mixer.play("bell", [500], 1)
    assert list(mixer.render(3)) == [522, 33, 11]


@given(st.lists(st.integers(0, 300), max_size=12))
def test_a_fade_is_even_however_the_stream_is_cut(counts):
    mixer = Mixer()
    mixer.loop("drone", [1000] * 7, 1, 1000 / RATE)
    heard = [sample for count in counts for sample in mixer.render(count)]
    assert heard == [min(n, 1000) for n in range(sum(counts))]


def test_a_fade_turns_back_with_no_jump_and_a_silent_layer_ends():
    mixer, ramp = Mixer(), [1000, 1001, 1002]
    mixer.loop("drone", ramp, 1, 100 / RATE)
    heard = list(mixer.render(50))
    mixer.loop("drone", ramp, 0, 50 / RATE)
    heard += mixer.render(60)
    assert max(abs(a - b) for a, b in pairwise(heard)) <= 12
    assert (max(heard), heard[-10:]) == (501, [0] * 10)
    mixer.loop("drone", ramp, 1, 0)
    assert list(mixer.render(3)) == ramp


@pytest.mark.parametrize(
    ("command", "heard"),
    [
        (lambda now: PlayEffect("bell", 1, now + 60), True),
        (lambda now: PlayEffect("bell", 1, now - 1), False),
        (lambda now: PlayEffect("no-such-file", 1, now + 60), False),
        (lambda now: FadeLoop("bell", 1, 0.01), True),
    ],
    ids=["fresh", "stale", "missing", "loop"],
)
def test_what_the_stream_plays(command, heard):
    player = SoundStream()
    stream = player.stream()
    next(stream)
    player.obey(command(time.perf_counter()))
    assert any(stream.send(441)) is heard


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


def test_a_file_at_a_quarter_of_the_rate_keeps_its_length_and_pitch(tmp_path):
    with wave.open(str(tmp_path / "loop.wav"), "wb") as file:
        file.setparams((1, 2, RATE // 4, 0, "NONE", ""))
        file.writeframes(array("h", [0, 400]))
    assert list(read_wav(tmp_path / "loop.wav")) == [0, 100, 200, 300, 400, 300, 200, 100]


def test_the_musics_layers_stay_in_step_have_no_seam_and_leave_room_for_the_bell():
    layers = [read_wav(resource(f"sounds/{name}.wav")) for name in Music if name is not Music.CALM]
    assert all(max(map(len, layers)) % len(layer) == 0 for layer in layers)
    assert all(abs(layer[0] - layer[-1]) < 200 for layer in layers)
    bell = max(read_wav(resource("sounds/bell.wav")))
    assert sum(max(map(abs, layer)) for layer in layers) < bell < 32_767 / 2
