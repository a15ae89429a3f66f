import pytest
from hypothesis import given
from hypothesis import strategies as st

from halli_qt.bells.filters import HitFilter, Thresholds
from halli_qt.bells.messages import Kind, Press

MS = 1_000_000


def hit(ms, pad, velocity):
    return Press(ms * MS, Kind.MIDI, "kit", pad, velocity=velocity)


def filtered(hits):
    hit_filter = HitFilter(Thresholds())
    hit_filter.add(*hits)
    return hit_filter.release(10**12)[0]


@pytest.mark.parametrize(
    ("hits", "kept"),
    [
        pytest.param([(0, "a", 10), (200, "a", 11), (400, "a", 0)], [1], id="floor"),
        pytest.param([(0, "a", 90), (99, "a", 90), (100, "a", 90)], [0, 2], id="mask"),
        pytest.param([(0, "a", 90), (1, "b", 90)], [0, 1], id="a mask is for one pad"),
        pytest.param([(0, "a", 100), (15, "b", 39)], [0], id="crosstalk after"),
        pytest.param([(0, "b", 39), (15, "a", 100)], [1], id="crosstalk before"),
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
    hit_filter = HitFilter(Thresholds())
    hard, soft = hit(0, "a", 51), hit(50, "b", 50)
    hit_filter.add(hard)
    assert hit_filter.release(0) == ([hard], 0)
    hit_filter.add(soft)
    assert hit_filter.release(65 * MS) == ([], soft.t_ns)
    assert hit_filter.release(66 * MS) == ([soft], 66 * MS)


@given(st.lists(st.tuples(st.integers(0, 40), st.sampled_from("abc"), st.integers(0, 127))))
def test_polling_changes_nothing_and_no_promise_is_broken(steps):
    hit_filter, hits, passed, now_ms, promised_ns = HitFilter(Thresholds()), [], [], 0, 0
    for gap_ms, pad, velocity in [*steps, (1000, "a", 0)]:
        now_ms += gap_ms
        released, until_ns = hit_filter.release(now_ms * MS)
        assert all(press.t_ns >= promised_ns for press in released)
        passed, promised_ns = passed + released, until_ns
        hits.append(hit(now_ms, pad, velocity))
        hit_filter.add(hits[-1])
    assert passed == filtered(hits)
