from itertools import pairwise

from halli_qt.classroom.formats import FORMATS
from halli_qt.classroom.standings import Conduct, Measure, Result, edge, standings
from halli_qt.rules.games import parse_card
from halli_qt.rules.table import Table
from halli_qt.storage.tournament import Format, Heat, Turn


def heat(cards, final=False, out=()):
    """`cards` gives each team's count at the end."""
    piles = tuple((parse_card("pig"),) * count for count in cards.values())
    table = Table(piles, ((),) * len(piles), 0, out=frozenset(out), over=True)
    return Heat(tuple(Turn(team, 0) for team in cards), final), Result(table, 0)


def places(*played, form=Format.ROTATION):
    heats, results = zip(*played, strict=True)
    return {one.team: one.place for one in FORMATS[form].standings(heats, dict(enumerate(results)))}


def test_points_are_the_share_of_opponents_beaten_in_heats_of_any_size():
    played = [heat({0: 20, 1: 14, 2: 14, 3: 8}), heat({4: 40, 5: 10, 6: 6})]
    table = standings(played)
    assert {one.team: one.points for one in table} == {
        0: 100,
        1: 50,
        2: 50,
        3: 0,
        4: 100,
        5: 50,
        6: 0,
    }
    assert places(*played) == {4: 1, 0: 2, 1: 3, 2: 3, 5: 5, 3: 6, 6: 7}


def test_a_missed_round_is_not_held_against_anyone():
    assert places(heat({0: 30, 1: 26}), heat({0: 26, 1: 30}), heat({2: 30, None: 26}))[2] == 1


def test_the_final_decides_the_top_places():
    played = [heat({0: 50, 1: 6}), heat({2: 29, 3: 27}), heat({0: 20, 2: 36}, final=True)]
    assert places(*played) == {2: 1, 0: 2, 3: 3, 1: 4}
    assert standings(played)[0][:6] == (2, 1, 2, 2, 100, True)


def test_whoever_is_out_is_last_whatever_they_hold():
    assert places(heat({0: 30, 1: 20, 2: 6}, out={0})) == {1: 1, 2: 2, 0: 3}


def test_a_long_stay_beats_one_win_where_the_winner_stays_on():
    played = [heat({0: 30, 1: 26}), heat({0: 30, 2: 26}), heat({0: 26, 3: 30})]
    assert places(*played, form=Format.WINNER_STAYS)[0] == 1


def test_five_on_a_hundred_points_are_told_apart_and_each_step_has_its_reason():
    played = [
        heat({2 * n: cards, 2 * n + 1: 56 - cards}) for n, cards in enumerate((56,) * 4 + (40,))
    ]
    played[0] = played[0][0], played[0][1]._replace(seats=(Conduct(9, 2), Conduct()))
    best = standings(played)[:5]
    assert [(one.place, one.points) for one in best] == [(n, 100) for n in (1, 1, 1, 4, 5)]
    reasons = [edge(*pair).measure for pair in pairwise(best)]
    assert reasons == [Measure.LOT, Measure.LOT, Measure.WRONG_RINGS, Measure.LEAD]
