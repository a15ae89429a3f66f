from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from halli_qt.classroom.statistics_game import tally_game
from halli_qt.rules.events import Act, Event
from halli_qt.rules.games import GAMES
from halli_qt.rules.moments import moments_of
from halli_qt.rules.options import Ending, Options, SadClown, Severity
from halli_qt.rules.outcomes import Decided
from halli_qt.rules.referee import Referee, judge
from halli_qt.rules.setup import Setup
from halli_qt.storage.record import Header, Pacing, Player, Record
from halli_qt.storage.record_reader import parse_record
from halli_qt.storage.record_writer import record_bytes

many = settings(max_examples=200)
ACTS = [Act.FLIP] * 24 + [Act.RING] * 20 + [Act.UNDO] * 3 + [Act.GIVE, Act.VOID]


@st.composite
def games(draw):
    """Short piles of few kinds and times on a coarse grid, so that ties and endings are common."""
    game = GAMES[draw(st.sampled_from(list(GAMES)))]
    random = draw(st.randoms(use_true_random=True))
    seats = draw(st.integers(2, game.most_players))
    kinds = random.sample(game.deck, 5)
    options = Options(
        ending=draw(st.sampled_from(Ending)),
        sad_clown=draw(st.sampled_from(SadClown)),
        last_chance=draw(st.booleans()),
        penalty=draw(st.sampled_from([Severity.PRINTED, *Severity])),
        nobody_out=draw(st.sampled_from([False, False, True])),
        pause_ms=draw(st.sampled_from([0, 200, 1000])),
        handicap_ms=tuple(random.choice([0, 0, 50, 400]) for _ in range(seats)),
    )
    piles = tuple(tuple(random.choices(kinds, k=random.randint(1, 8))) for _ in range(seats))
    events, t = [], 0.0
    for _ in range(draw(st.integers(0, 80))):
        t += random.choice([0, 0, 50, 100, 300, 350, 1000])
        act = random.choice(ACTS)
        if act is Act.FLIP:
            card = random.choice([None] * 12 + kinds)
            events += [Event(t, act, seat, card) for seat in range(seats)]
        else:
            seat = random.randrange(seats) if act in (Act.RING, Act.GIVE) else 0
            times = [None, *(one.t for one in events[-3 * seats :])] if act >= Act.GIVE else [None]
            events.append(Event(t, act, seat, about=random.choice(times)))
    if draw(st.booleans()):
        events.append(Event(t * 0.9, Act.STOP))
    return Setup(game, piles, options, random.randrange(seats), random.randrange(9)), events


def result(referee):
    return referee.table, referee.rings, referee.outcomes


@many
@given(games())
def test_no_card_is_lost_or_doubled(game):
    setup, events = game
    dealt = Counter(card for pile in setup.piles for card in pile)
    for outcome in judge(setup, events).outcomes:
        table = outcome.table
        piles = (*table.draw, *table.face_up, table.under_bell)
        assert Counter(card for pile in piles for card in pile) == dealt


@many
@given(games())
def test_someone_can_always_flip_or_has_won(game):
    for outcome in judge(*game).outcomes:
        table = outcome.table
        assert table.winners if table.over else table.draw[table.turn]
        assert not any(table.draw[seat] for seat in table.out)
        assert not (table.out and game[0].options.nobody_out)


@many
@given(games())
def test_a_decision_carries_a_reason_that_fits_it(game):
    for outcome in judge(*game).outcomes:
        if isinstance(outcome, Decided):
            assert outcome.reading.calls == (outcome.verdict == "won")
            assert all(outcome.before.visible[seat] for seat in outcome.reading.seats)


@many
@given(games(), st.randoms(use_true_random=True))
@pytest.mark.slow
def test_the_order_of_events_and_repeats_change_nothing(game, random):
    setup, events = game
    shuffled = events + events[::3]
    random.shuffle(shuffled)
    assert result(judge(setup, shuffled)) == result(judge(setup, events))


@pytest.mark.slow
@many
@given(games(), st.randoms(use_true_random=True))
def test_live_play_with_late_presses_gives_what_its_record_replays_to(game, random):
    setup, events = game
    players = tuple(Player("A") for _ in setup.piles)
    record, live = Record(Header(setup, players, Pacing(2000))), Referee(setup)
    deliveries = [(event.t + random.choice([0, 0, 0, 60, 2500]), event) for event in events]
    for now, event in sorted(deliveries, key=lambda delivery: delivery[0]):
        live.advance(now)
        live.add(event)
        record.events.append(event)
    live.advance()
    saved = parse_record(record_bytes(record))
    assert result(live) == result(judge(saved.header.setup, saved.events))


@many
@given(games())
def test_any_game_can_be_reviewed_and_counted(game):
    setup, events = game
    players = tuple(Player("A", ids=(str(seat),)) for seat in range(setup.players))
    referee = judge(setup, events)
    tallies = tally_game(Record(Header(setup, players, Pacing(2000)), events))
    assert len(moments_of(referee)) >= sum(ring.verdict != "ignored" for ring in referee.rings)
    assert sum(one.seen.total() for one in tallies.values()) <= len(referee.rings)
