from statistics import median

import pytest

from halli_qt.rules.bots import SKILLS, Bot, Level
from halli_qt.rules.games import EXTREME, GAMES, JUNIOR, parse_card
from halli_qt.rules.referee import judge
from tests.support.records import bot_game


def cards(names):
    return tuple(map(parse_card, names.split()))


def reactions(level, game, names):
    bots = [Bot(level, game, game.defaults, seed, 0) for seed in range(500)]
    for bot in bots:
        bot.see(cards(names), 0)
    return [bot.rings_at for bot in bots if bot.rings_at is not None]


@pytest.mark.parametrize("level", Level)
def test_each_level_has_its_speed_and_sometimes_misses(level):
    times = reactions(level, EXTREME, "pig")
    assert 400 < len(times) < 500
    assert median(times) == pytest.approx(SKILLS[level].median_ms, rel=0.05)


@pytest.mark.parametrize(
    ("game", "trap"), [(JUNIOR, "happy-red sad-red"), (EXTREME, "monkey lemon1")]
)
def test_the_young_fall_for_traps_more_often(game, trap):
    assert 0 < len(reactions(Level.EXPERT, game, trap)) < len(reactions(Level.AGE_4, game, trap))


def test_nobody_rings_for_nothing():
    assert reactions(Level.AGE_4, JUNIOR, "happy-red happy-blue") == []


@pytest.mark.parametrize(("warning_ms", "lands"), [(50, True), (400, False)])
def test_a_new_card_stops_a_hand_unless_it_is_about_to_land(warning_ms, lands):
    bot = Bot(Level.AGE_6, EXTREME, EXTREME.defaults, 2, 0)
    bot.see(cards("pig"), 0)
    planned = bot.rings_at
    bot.see(cards("plum1"), planned - warning_ms)
    assert bot.take_ring(10_000) == (planned if lands else None)


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_a_seed_fixes_the_game_and_the_better_bot_wins(game):
    levels = (Level.AGE_4, Level.EXPERT)
    record = bot_game(game, levels, seed=3)
    assert record == bot_game(game, levels, seed=3)
    assert judge(record.header.setup, record.events).table.winners == [1]
