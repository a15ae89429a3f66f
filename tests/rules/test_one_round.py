from dataclasses import replace

from halli_qt.rules.events import Act, Event
from halli_qt.rules.games import EXTREME, parse_card
from halli_qt.rules.referee import judge
from halli_qt.rules.setup import Setup


def test_the_first_won_round_ends_a_turn_and_an_undo_reopens_it():
    pile = (parse_card("pig"),) * 3
    setup = Setup(EXTREME, (pile, pile), replace(EXTREME.defaults, one_round=True))
    won = [Event(0, Act.FLIP, 0), Event(500, Act.RING, 1)]
    assert judge(setup, won).table.winners == [1]
    assert not judge(setup, [*won, Event(2000, Act.UNDO)]).table.over
