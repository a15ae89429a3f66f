from hypothesis import given
from hypothesis import strategies as st

from halli_qt.rules.games import CLASSIC
from halli_qt.rules.pile import extended, without_first

CARDS = st.lists(st.sampled_from(CLASSIC.deck[::20]), max_size=3).map(tuple)


@given(st.sampled_from([0, 127, 300]), st.lists(st.tuples(st.integers(0, 50), st.none() | CARDS)))
def test_long_piles_behave_as_tuples_and_earlier_ones_never_change(length, steps):
    start = (CLASSIC.deck * 6)[:length]
    history = [(start, start)]
    for back, more in steps:
        pile, model = history[-1 - back % len(history)]  # going back is what an undo does
        if more is None:
            history.append((without_first(pile), model[1:]))
        else:
            history.append((extended(pile, more), model + more))
    for pile, model in history:
        assert (pile, len(pile), pile[-1:]) == (model, len(model), model[-1:])
