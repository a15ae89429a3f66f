from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from halli_qt.classroom.statistics_game import tally_game
from halli_qt.rules.events import Act, Event
from halli_qt.rules.games import EXTREME, GAMES
from halli_qt.rules.modes.together import PILES, Together
from halli_qt.rules.options import Severity
from halli_qt.rules.outcomes import Decided, Verdict
from halli_qt.rules.placings import standing_decisions
from halli_qt.rules.referee import Referee, judge
from halli_qt.rules.setup import deal
from halli_qt.storage.record import Header, Pacing, Player, Record
from tests.support.records import position
from tests.support.together import BLIND, COPYING, against_honest_bots

PIG_FIRST = ("pig plum1", "lemon1", "pig", "banana1")


def room(*piles, players=6, handicaps=()):
    options = replace(EXTREME.defaults, handicap_ms=handicaps)
    return position(EXTREME, *piles or PIG_FIRST, options=options, mode=Together(players))


def flip(t, pile):
    return Event(t, Act.FLIP, pile)


def rings(*times):
    """One for each seat in turn, but for None."""
    return [Event(t, Act.RING, seat) for seat, t in enumerate(times) if t is not None]


def verdicts(referee):
    return [ring.verdict for ring in referee.rings]


def test_every_right_ring_in_the_hold_scores_and_the_quick_ones_most():
    referee = judge(room(players=7), [flip(0, 0), *rings(500, 510, 520, 700, 701, 1500, 1501)])
    assert referee.table.scores == (10, 8, 6, 6, 1, 1, 0)
    assert verdicts(referee) == ["won"] * 6 + ["ignored"]
    assert referee.table.visible == (None,) * PILES


def test_equal_times_share_the_better_place_and_a_second_press_does_nothing():
    events = [flip(0, 0), *rings(500, 500, 501), Event(600, Act.RING, 0)]
    assert judge(room(), events).table.scores == (10, 10, 6, 0, 0, 0)


def test_a_flip_in_the_hold_is_taken_back():
    referee = judge(room(), [flip(0, 0), *rings(500, 1400), flip(501, 1)])
    assert (verdicts(referee), referee.table.turn) == (["won", "won"], 1)


def test_a_wrong_ring_costs_down_to_nothing_and_the_next_right_one_is_no_quick_hand():
    events = [flip(0, 0), *rings(500), flip(3000, 1), *rings(3500, 3600)]
    wrong = judge(room(), events).table
    assert (wrong.scores[:3], wrong.marked) == ((7, 0, 0), {0, 1})
    assert wrong.visible[1] is not None
    after = judge(room(), [*events, flip(6000, 2), *rings(6300, None, 6900)]).table
    assert (after.scores[:3], after.marked) == ((8, 0, 10), {1})


def test_early_and_forgiven_rings_hold_nothing():
    setup = room("monkey", "lemon1", "plum1", "pig")
    referee = judge(setup, [flip(0, 0), *rings(99), flip(500, 1), *rings(800), flip(900, 2)])
    assert (verdicts(referee), referee.table.turn) == (["early", "forgiven"], 3)


def test_a_handicap_moves_the_place_and_the_start_of_the_hold():
    setup = room(players=3, handicaps=(900, 0, 0))
    referee = judge(setup, [flip(0, 0), *rings(400, 1200, 2200), flip(600, 1)])
    assert referee.table.scores == (8, 10, 1)
    assert (referee.outcomes[-1].seat, referee.pause_end) == (1, 3200)


def test_an_undo_takes_back_the_whole_hold_and_a_stop_counts():
    events = [flip(0, 0), *rings(500, 600), Event(2000, Act.UNDO)]
    referee = judge(room(), events)
    assert (verdicts(referee), sum(referee.table.scores)) == (["undone"] * 2, 0)
    table = judge(room(), [*events, *rings(None, None, 3000, 3000), Event(5000, Act.STOP)]).table
    assert (table.over, table.winners) == (True, [2, 3])


@st.composite
def games(draw):
    game, players = draw(st.sampled_from(list(GAMES.values()))), draw(st.integers(2, 32))
    handicaps = draw(st.lists(st.sampled_from((0, 0, 300)), min_size=players, max_size=players))
    terms = Together(players, draw(st.sampled_from((0, 1000, 3000))))
    options = replace(game.defaults, handicap_ms=tuple(handicaps))
    setup, events, t = deal(game, players, draw(st.integers(0, 99)), options, mode=terms), [], 0
    for act in draw(st.lists(st.sampled_from("fffrrrrrrru"), min_size=20, max_size=60)):
        t += draw(st.sampled_from((0, 50, 100, 300, 1000)))
        if act == "f":
            events += [flip(t, pile) for pile in range(PILES)]  # only the one that is due counts
        else:
            seat = draw(st.integers(0, players - 1))
            events.append(Event(t, Act.RING, seat) if act == "r" else Event(t, Act.UNDO))
    return setup, events + [Event(t, Act.STOP)] * draw(st.booleans())


@pytest.mark.slow
@settings(max_examples=60)
@given(games(), st.randoms(use_true_random=True))
def test_stamps_alone_decide(game, random):
    setup, events = game
    whole, live = judge(setup, events), Referee(setup)
    for event in random.sample(events * 2, 2 * len(events)):
        live.add(event)
        live.advance(random.uniform(0, event.t))
    live.advance()
    assert (live.rings, live.outcomes, live.table) == (whole.rings, whole.outcomes, whole.table)


@settings(max_examples=60)
@given(games())
def test_scores_follow_the_rings_that_stand_and_no_seat_is_favoured(game):
    setup, events = game
    referee, last = judge(setup, events), setup.players - 1
    for seat, score in enumerate(referee.table.scores):
        own = [ring.verdict for ring in referee.rings if ring.seat == seat]
        right, wrong = own.count(Verdict.WON), own.count(Verdict.WRONG)
        assert max(0, right - 3 * wrong) <= score <= 10 * right
    for decision in (one for one in referee.outcomes if isinstance(one, Decided)):
        calls = setup.game.read(decision.before.visible, setup.options).calls
        assert {one.verdict is Verdict.WON for one in decision.answers} == {calls}
    options = replace(setup.options, handicap_ms=setup.options.handicap_ms[::-1])
    mirrored = [e._replace(seat=last - e.seat) if e.act is Act.RING else e for e in events]
    table = judge(replace(setup, options=options), mirrored).table
    assert (table.scores[::-1], table.out) == (referee.table.scores, set())


@pytest.mark.parametrize("little_ones", [False, True])
@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
@pytest.mark.slow(sample_every=3)
def test_the_best_cheats_lose_to_honest_play(game, little_ones):
    cheats = [BLIND["hammering every 150 ms"], BLIND["from card 4 of a round"], *COPYING.values()]
    for cheat in cheats:
        assert against_honest_bots(game, 9, little_ones, cheat, games=3).score < 0.85


def test_where_marks_add_up_each_right_ring_clears_one_and_worth_multiplies_all():
    setup = position(
        EXTREME, "plum1 pig", "plum2", "plum3", "pig", mode=Together(2, most_marks=2, worth=2)
    )
    events = []
    for number in range(6):  # the fourth and fifth cards are pigs
        events += [flip(5000 * number, number % PILES), *rings(5000 * number + 500)]
    decisions = [one for one in judge(setup, events).outcomes if isinstance(one, Decided)]
    assert [one.table.marks[0] for one in decisions] == [1, 2, 2, 1, 0, 1]
    assert [one.answers[0].points for one in decisions] == [0, 0, 0, 2, 2, -4]


def test_the_one_referee_judges_it_and_its_table_is_a_plain_value():
    referee = Referee(room(), [flip(0, 0), *rings(None, 500)])
    referee.advance()
    assert [referee.table.cards_of(seat) for seat in referee.table.seats] == [0, 10, 0, 0, 0, 0]
    assert referee.table._replace(over=True).winners == [1]


def test_a_game_is_dealt_without_the_options_that_its_mode_lacks():
    options = replace(EXTREME.defaults, penalty=Severity.SLEEP, nobody_out=True, grace_ms=900)
    dealt = deal(EXTREME, 9, 1, options, mode=Together()).options
    assert dealt == replace(EXTREME.defaults, grace_ms=900, handicap_ms=(0,) * 9)


@pytest.mark.slow
@settings(max_examples=60)
@given(games(), st.randoms(use_true_random=True))
def test_after_any_rulings_the_scores_are_those_of_the_holds_that_stand(game, random):
    setup, events = game
    for _ in range(4):
        about, act = random.choice(events).t, random.choice((Act.GIVE, Act.VOID))
        seat = random.randrange(setup.players)
        events = [*events, Event(about + random.choice((500, 4000)), act, seat, about=about)]
    referee, points = judge(setup, events), [0] * setup.players
    for decision in standing_decisions(referee.outcomes):
        for answer in decision.answers:
            points[answer.seat] += answer.points
    assert list(referee.table.scores) == points
    players = tuple(Player("A", ids=(str(seat),)) for seat in range(setup.players))
    tallies = tally_game(Record(Header(setup, players, Pacing(2000)), events))
    assert sum(one.seen.total() for one in tallies.values()) <= len(referee.rings)
