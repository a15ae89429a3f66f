"""Classic with another total, or a single fruit."""

import json
from collections import Counter
from dataclasses import replace
from functools import partial
from pathlib import Path

import pytest

from halli_qt import cli
from halli_qt.rules.activities import Activity
from halli_qt.rules.bots import Bot, Level
from halli_qt.rules.cards import FruitCard
from halli_qt.rules.games import CLASSIC, parse_card
from halli_qt.rules.games.classic import TenFrame
from halli_qt.rules.modes.together import ALL_TOGETHER
from halli_qt.rules.outcomes import Flipped
from halli_qt.rules.referee import judge
from halli_qt.rules.setup import deal
from halli_qt.storage.record import Header, Pacing, Player
from halli_qt.storage.record_header import header_from_json, header_to_json
from halli_qt.storage.settings import Choices
from tests.support import together
from tests.support.blind_play import against_honest_bots, once_a_round, play
from tests.support.totals import AIMS, PLAYERS, all_together, at_a_table, in_a_relay

OTHER_AIMS = [one for one in AIMS if not one.has_printed_sum]
BOTS = [Level.AGE_6] * 3
SEVEN = replace(CLASSIC.defaults, total=7)
each_aim = pytest.mark.parametrize("options", OTHER_AIMS, ids=lambda o: Activity.of(CLASSIC, o).key)


def cards(names):
    return tuple(map(parse_card, names.split()))


def written(options):
    header = Header(deal(CLASSIC, 2, 1, options), (Player("A"), Player("B")), Pacing(2000))
    return json.loads(json.dumps(header_to_json(header)))


def calls_in(options, players, seed):
    _, referee = play(CLASSIC, Choices(Pacing(2000), options), [Level.AGE_8] * players, seed)
    tables = [one.table for one in referee.outcomes if isinstance(one, Flipped)]
    readings = [CLASSIC.read(table.visible, options) for table in tables]
    return tables, Counter(one.topic.detail for one in readings if one.calls)


@pytest.mark.slow
@each_aim
def test_a_call_comes_every_four_to_eight_cards(options):
    """A short trial is enough, unless its few games happen to stray."""
    trials = [partial(way, options, n) for way in (at_a_table, in_a_relay) for n in PLAYERS]
    for trial in (*trials, partial(all_together, options)):
        assert 4 <= trial(100) <= 8 or 4 <= trial(2000) <= 8, trial


@each_aim
@pytest.mark.slow(sample_every=4)
def test_two_players_meet_every_decomposition_in_a_few_games(options):
    total = options.total
    ways = {f"{part}+{total - part}" for part in range(1, total // 2 + 1)}
    for seed in range(4):
        if not (ways := ways - calls_in(options, 2, seed)[1].keys()):
            break
    assert not ways


@each_aim
def test_no_card_is_blank_and_those_above_five_are_ten_frames(options):
    deck = CLASSIC.deck_for(options)
    assert {card.number for card in deck} == set(range(1, max(4, options.total)))
    assert {type(card) for card in deck} == {TenFrame if options.total > 5 else FruitCard}


@pytest.mark.parametrize("key", ["make-3", "make-10/any-fruit"])
def test_one_sum_shows_only_the_last_two_cards_however_many_play(key):
    options = Activity.from_key(key).options
    tables, _ = calls_in(options, 5, 1)
    assert max(sum(map(bool, table.face_up)) for table in tables) == 2
    assert any(table.under_bell for table in tables)
    assert len(deal(CLASSIC, 26, 1, options, mode=ALL_TOGETHER).piles) == 2


def test_any_fruit_counts_towards_one_sum():
    any_fruit = replace(SEVEN, any_fruit=True)
    assert CLASSIC.read(cards("plum3 lemon4"), any_fruit).topic == ("make-7", "3+4")
    assert not CLASSIC.read(cards("plum3 lemon4"), SEVEN).calls


@pytest.mark.parametrize("key", ["make-7/each-fruit", "make-10"])
@pytest.mark.parametrize("card", [3, 4, 10])
@pytest.mark.slow(sample_every=4)
def test_counting_cards_instead_of_looking_does_not_pay(key, card):
    game = replace(CLASSIC, defaults=Activity.from_key(key).options)
    assert against_honest_bots(game, once_a_round(card), 20).won <= 0.15


def test_records_of_format_2_keep_their_verdicts(capsys):
    """The release that wrote them also judged them, into `replayed.txt`."""
    folder = Path(__file__).parent / "totals_of_format_2"
    assert cli.main(["replay", "--json", *map(str, sorted(folder.glob("*.jsonl")))]) == 0
    now, then = capsys.readouterr().out, (folder / "replayed.txt").read_text()
    assert list(map(json.loads, now.splitlines())) == list(map(json.loads, then.splitlines()))


def test_the_referee_of_all_together_steers_too(monkeypatch):
    options = replace(CLASSIC.defaults, total=10, one_fruit=True)
    monkeypatch.setattr(Choices, "printed", lambda *_: Choices(Pacing(2000), options))
    _, referee = together.play(CLASSIC, 8, False, 1)
    flips = [one for one in referee.outcomes if isinstance(one, Flipped)]
    calls = sum(CLASSIC.read(one.table.visible, options).calls for one in flips)
    assert 4 <= len(flips) / calls <= 8


@each_aim
@pytest.mark.slow(sample_every=2)
def test_a_game_loses_no_card_and_replays_from_its_header(options):
    record, live = play(CLASSIC, Choices(Pacing(2000, time_limit_ms=90_000), options), BOTS, 3)
    table = live.table
    held = [card for pile in (*table.draw, *table.face_up, table.under_bell) for card in pile]
    assert Counter(held) == Counter(CLASSIC.deck_for(options)) and len(held) == 56
    header = header_from_json(json.loads(json.dumps(header_to_json(record.header))))
    assert judge(header.setup, record.events).table == table


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"options": {"total": 11}}, "from 3 to 10"),
        ({"options": {"total": "7"}}, "total"),
        ({"piles": [["blank"], ["plum1"]]}, "needs the option"),
        ({"options": {}, "piles": [["plum7"], ["plum1"]]}, 'needs a "total" above 5'),
        ({"game": "extreme"}, "extreme has no options"),
    ],
)
def test_a_total_that_makes_no_sense_is_refused(change, cause):
    with pytest.raises(ValueError, match=cause):
        header_from_json(written(SEVEN) | change)


@pytest.mark.parametrize(
    ("shown", "near"),
    [("plum3 plum3", True), ("plum4 plum4", True), ("plum2 plum2", False), ("plum5", False)],
)
def test_traps_are_one_off_the_total_for_progress_and_for_bots(shown, near):
    assert CLASSIC.read(cards(shown), SEVEN).is_trap == near
    bots = [Bot(Level.AGE_4, CLASSIC, SEVEN, seed, 0) for seed in range(200)]
    for bot in bots:
        bot.see(cards(shown), 0)
    assert any(bot.rings_at for bot in bots) == near
