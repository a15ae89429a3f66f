import pytest
from hypothesis import given
from hypothesis import strategies as st

from halli_qt.bells.filters import Debouncer, HitFilter
from halli_qt.bells.messages import FilterReason, Kind, Press
from halli_qt.bells.tuning import Tuning

MS = 1_000_000


def hit(ms, pad, velocity):
    return Press(ms * MS, Kind.MIDI, "kit", pad, velocity=velocity)


def filtered(hits):
    hit_filter = HitFilter(lambda *_: None)
    hit_filter.add(*hits)
    return hit_filter.release(10**12)[0]


@pytest.mark.parametrize(
    ("hits", "kept"),
    [
        pytest.param([(0, "a", 10), (200, "a", 11), (400, "a", 0)], [1], id="floor"),
        pytest.param([(0, "a", 90), (99, "a", 90), (100, "a", 90)], [0, 2], id="mask"),
        pytest.param([(0, "a", 90), (1, "b", 90)], [0, 1], id="a mask is for one pad"),
        pytest.param([(0, "a", 100), (15, "b", 39)], [0], id="crosstalk after"),
        pytest.param([(0, "b", 39), (4, "a", 100)], [1], id="crosstalk before"),
        pytest.param([(0, "b", 39), (5, "a", 100)], [0, 1], id="too early for crosstalk"),
        pytest.param([(0, "snare", 45), (11, "tom", 127)], [0, 1], id="softer but first"),
        pytest.param([(0, "a", 100), (5, "b", 40)], [0, 1], id="too hard for crosstalk"),
        pytest.param([(0, "a", 100), (16, "b", 20)], [0, 1], id="too late for crosstalk"),
        pytest.param([(0, "a", 100), (2, "b", 20), (30, "b", 90)], [0, 2], id="crosstalk no mask"),
        pytest.param([(0, "a", 20), (3, "a", 100)], [0], id="no crosstalk with itself"),
    ],
)
def test_which_hits_count(hits, kept):
    hits = [hit(*each) for each in hits]
    assert filtered(hits) == [hits[index] for index in kept]


def test_a_hard_hit_passes_at_once_and_a_soft_one_holds_the_mark_back():
    hit_filter = HitFilter(lambda *_: None)
    hard, soft = hit(0, "a", 51), hit(50, "b", 50)
    hit_filter.add(hard)
    assert hit_filter.release(0) == ([hard], 0)
    hit_filter.add(soft)
    assert hit_filter.release(54 * MS) == ([], soft.t_ns)
    assert hit_filter.release(55 * MS) == ([soft], 55 * MS)


@given(st.lists(st.tuples(st.integers(0, 40), st.sampled_from("abc"), st.integers(0, 127))))
def test_polling_changes_nothing_and_no_promise_is_broken(steps):
    hit_filter, hits, passed, now_ms, promised_ns = HitFilter(lambda *_: None), [], [], 0, 0
    for gap_ms, pad, velocity in [*steps, (1000, "a", 0)]:
        now_ms += gap_ms
        released, until_ns = hit_filter.release(now_ms * MS)
        assert all(press.t_ns >= promised_ns for press in released)
        passed, promised_ns = passed + released, until_ns
        hits.append(hit(now_ms, pad, velocity))
        hit_filter.add(hits[-1])
    assert passed == filtered(hits)


def test_each_dropped_hit_is_told_with_its_reason():
    told = []
    hit_filter = HitFilter(lambda press, reason: told.append((press.control, reason)))
    hit_filter.add(hit(0, "a", 100), hit(1, "b", 5), hit(2, "c", 30), hit(20, "a", 80))
    hit_filter.release(10**12)
    assert told == [
        ("b", FilterReason.TOO_SOFT),
        ("c", FilterReason.CROSSTALK),
        ("a", FilterReason.DOUBLE),
    ]


def test_every_filter_can_be_turned_off():
    hits = [hit(0, "a", 100), hit(1, "b", 1), *(hit(ms, "a", 80) for ms in range(2, 30))]
    hit_filter = HitFilter(lambda *_: None)
    hit_filter.tuning = Tuning(velocity_floor=0, mask_ms=0, crosstalk_percent=0)
    hit_filter.add(*hits)
    assert hit_filter.release(10**12)[0] == hits


def test_a_pad_without_velocity_silences_no_soft_neighbour():
    hits = [hit(0, "switch", None), hit(2, "b", 20)]
    assert filtered(hits) == hits


def counted(presses_ms, held_ms):
    debouncer, passed = Debouncer(), []
    for ms in presses_ms:
        if debouncer.refusal("button", ms * MS, Tuning().bounce_ms * MS) is None:
            passed.append(ms)
        debouncer.release("button", (ms + held_ms) * MS)
    return passed


@pytest.mark.parametrize("every_ms", [2, 10, 20, 40, 60])
def test_chatter_is_silenced_and_a_press_after_it_counts(every_ms):
    *during, after = counted([*range(0, 10_000, every_ms), 10_200], held_ms=1)
    assert 1 <= len(during) <= 8
    assert after == 10_200


def test_a_child_who_hammers_is_heard_every_time():
    hammering = list(range(0, 5000, 90))
    assert counted(hammering, held_ms=50) == hammering


def test_a_contact_that_bounces_as_it_opens_rings_once():
    assert counted([0, 502], held_ms=500) == [0]
