"""A device whose descriptor calls all 24 bits buttons, read by the real reader on a set clock."""

from random import Random

import pytest

from halli_qt.bells.hid import reader
from halli_qt.bells.hid.descriptor import button_layout
from halli_qt.bells.hid.generic import DeclaredProfile
from tests.bells.descriptors import ALL_BUTTONS

MS = 1_000_000
START_MS = 1_000_000


class Playback:
    """A handle that moves the clock, and collects between its reports as the input thread does."""

    def __init__(self, trace, monkeypatch):
        self.trace, self.ms, self.end_ms = list(trace)[::-1], 0, trace[-1][0] + 3000
        self.rings = []  # stamp, control, and when it was let through
        self.longest_silence_ms = 0
        self.marked_ns = 0
        monkeypatch.setattr(reader, "perf_counter_ns", lambda: (START_MS + self.ms) * MS)
        profile = DeclaredProfile(button_layout(ALL_BUTTONS))
        self.reader = reader.HidReader(self, profile, "pad", lambda: None)
        self.reader._read()

    def read(self, timeout_ms):
        presses, until_ns = self.reader.collect()
        self.rings += [(one.t_ns // MS - START_MS, one.control, self.ms) for one in presses]
        if self.ms:
            lag_ms = START_MS + self.ms - until_ns // MS
            self.longest_silence_ms = max(self.longest_silence_ms, lag_ms)
        if self.ms > self.end_ms:
            raise OSError
        if self.trace and self.trace[-1][0] <= self.ms + timeout_ms:
            self.ms, bits = self.trace.pop()
            return bits.to_bytes(3, "little")
        self.ms += timeout_ms
        return b""


@pytest.fixture
def play(monkeypatch):
    def play(trace):
        playback = Playback(trace, monkeypatch)
        assert playback.longest_silence_ms < 1200
        return playback.rings

    return play


def stamps(rings):
    return sorted(ring[:2] for ring in rings)


def taps(times, bits=1, length_ms=100):
    return [change for ms in times for change in ((ms, bits), (ms + length_ms, 0))]


@pytest.mark.parametrize("period_ms", [1, 15, 100, 300, 1000])
@pytest.mark.parametrize("step", [1, 2, 3, 16, -1])
@pytest.mark.parametrize("first", [0, 1, 0x20, 0xFE])
@pytest.mark.slow(sample_every=4)
def test_a_counter_never_rings(play, period_ms, step, first):
    ticks = 300 if period_ms < 100 else 40
    assert play([(n * period_ms, (first + n * step) % 256) for n in range(ticks)]) == []


@pytest.mark.parametrize("period_ms", [8, 250])
@pytest.mark.parametrize(
    "bits",
    [
        lambda n: n % 4,
        lambda n: n % 8 << 2,
        lambda n: n % 16 << 4,
        lambda n: 200 + n,
        lambda n: int.from_bytes((200 + n).to_bytes(2, "big"), "little"),
        lambda n: n % 2,
        lambda n: Random(n).randrange(256),
        lambda n: (3 * n + Random(n).randrange(2)) % 256 | (0x91 - n // 100 * 0x20) << 8,
    ],
    ids=["2-bit", "3-bit", "nibble", "16-bit", "big-endian", "blink", "noise", "timer-and-battery"],
)
def test_nor_does_anything_else_that_moves_by_itself(play, bits, period_ms):
    assert play([(n * period_ms, bits(n)) for n in range(400)]) == []


def test_nor_does_a_very_slow_counter_in_a_stream(play):
    assert play([(ms, ms // 2000) for ms in range(0, 30_000, 50)]) == []


@pytest.mark.parametrize("half_ms", [50, 100, 500])
def test_nor_does_a_bit_that_blinks_in_a_stream(play, half_ms):
    assert play([(ms, ms // half_ms % 2) for ms in range(0, 5000, 8)]) == []


def test_a_child_may_hammer_from_the_first_report_on(play):
    assert len(play(taps(range(0, 3000, 120), 1, 60))) == 25


def test_a_button_beside_a_counter_rings_once(play):
    def bits(ms):
        return ms // 10 % 64 << 2 | (2000 <= ms < 2100) | (3000 <= ms < 3100) << 16

    rings = play([(ms, bits(ms)) for ms in range(0, 4000, 10)])
    assert stamps(rings) == [(2000, "button1"), (3000, "button17")]


def test_only_the_first_press_waits_and_it_keeps_its_stamp(play):
    (stamp, _, first_ms), second = play([(0, 0), *taps([500, 900])])
    assert (stamp, second) == (500, (900, "button1", 900))
    assert first_ms < 660


@pytest.mark.parametrize("length_ms", [1, 100, 600, 5000])
@pytest.mark.parametrize("before", [[], [(0, 0)]])
def test_a_press_of_any_length_rings_even_in_the_first_report(play, before, length_ms):
    assert stamps(play(before + taps([200], 4, length_ms))) == [(200, "button3")]


@pytest.mark.parametrize("period_ms", [80, 120, 200])
@pytest.mark.parametrize("stuck", [0, 0x80])
def test_a_hammering_child_rings_every_time(play, period_ms, stuck):
    times = range(3000, 7000, period_ms)
    trace = [(ms, 0) for ms in range(0, 3000, 100)] + taps(times, 1, period_ms // 2)
    rings = play([(ms, bits | stuck) for ms, bits in trace])
    assert stamps(rings) == [(ms, "button1") for ms in times]


@pytest.mark.parametrize("seed", range(10))
def test_four_children_who_hammer_on_one_byte_all_ring(play, seed):
    random, changes = Random(seed), []
    for bit in range(4):
        ms = random.randrange(300)
        for _ in range(30):
            ms += random.randrange(45, 130)
            changes.append((ms, bit))
    trace, bits = [(0, 0)], 0
    for ms, bit in sorted(changes):
        bits ^= 1 << bit
        trace.append((ms, bits))
    assert len(play(trace)) == 60


@pytest.mark.parametrize("values", [(1, 3, 2, 0), (1, 3, 0), (1, 2, 0), (3, 0)])
def test_two_first_presses_may_overlap(play, values):
    rings = play([(40 * n, bits) for n, bits in enumerate(values)])
    assert [control for _, control in stamps(rings)] == ["button1", "button2"]


def test_a_button_that_was_taken_for_a_counter_rings_after_a_pause(play):
    trace = [(100 * n, n % 4) for n in range(9)] + taps([3000])
    assert stamps(play(trace)) == [(3000, "button1")]
