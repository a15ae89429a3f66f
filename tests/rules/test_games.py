from collections import Counter
from dataclasses import replace

import pytest

from halli_qt.rules.games import CLASSIC, EXTREME, GAMES, JUNIOR, parse_card
from halli_qt.rules.options import SadClown
from halli_qt.rules.setup import deal


def read(game, cards, **options):
    visible = tuple(None if name == "-" else parse_card(name) for name in cards.split())
    return game.read(visible, replace(game.defaults, **options))


@pytest.mark.parametrize(
    ("game", "size", "copies"),
    [
        (JUNIOR, 56, {"happy-red": 6, "sad-red": 1, "happy-brown": 6}),
        (EXTREME, 72, {"plum1": 4, "lemon1+plum1": 4, "banana1+lemon1+plum1": 6, "pig": 2}),
        (CLASSIC, 56, {"plum1": 5, "plum2": 3, "plum3": 3, "plum4": 2, "plum5": 1}),
    ],
)
def test_decks(game, size, copies):
    counts = Counter(map(str, game.deck))
    assert len(game.deck) == size
    assert {name: counts[name] for name in copies} == copies
    assert all(game.card(str(card), game.defaults) == card for card in game.deck)


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_the_seed_fixes_a_deal_of_the_whole_deck(game):
    piles = deal(game, 3, seed=1).piles
    assert Counter(card for pile in piles for card in pile) == Counter(game.deck)
    assert piles == deal(game, 3, seed=1).piles != deal(game, 3, seed=2).piles


def test_spare_cards_go_clockwise_from_the_starter():
    assert [len(pile) for pile in deal(JUNIOR, 3, seed=1, first=2).piles] == [19, 18, 19]


@pytest.mark.parametrize(
    ("game", "cards", "reason", "topic", "about"),
    [
        (JUNIOR, "happy-red - happy-blue happy-red", "pair", "pairs/red", [(0, 3)]),
        (JUNIOR, "sad-red happy-red", "sad-clown", "sad-clowns", [(1,), (0,)]),
        (JUNIOR, "sad-red sad-red", "nothing", "None", []),
        (EXTREME, "strawberry1 monkey", "animal", "animals/monkey", [(1,)]),
        (EXTREME, "elephant lemon1", "animal", "animals/elephant", [(0,)]),
        (EXTREME, "pig monkey plum1+lemon1", "veto", "vetoes/monkey", [(1,), (2,), "lemon"]),
        (EXTREME, "plum1 plum2", "nothing", "None", []),
        (EXTREME, "plum1+lemon1 plum1 lemon1+plum1", "twins", "twins", [(0, 2)]),
        (CLASSIC, "plum3 lemon4 plum2+lemon2", "right-sum", "make-5/2+3", [(0, 2), "plum", 5]),
        (CLASSIC, "plum2 plum1 plum2", "right-sum", "make-5", [(0, 1, 2), "plum", 5]),
        (CLASSIC, "plum2 lemon1 plum4", "wrong-sum", "make-5/too-many", [(0, 2), "plum", 6]),
        (CLASSIC, "plum2", "wrong-sum", "None", [(0,), "plum", 2]),
        (JUNIOR, "happy-red happy-blue " * 2, "pair", "pairs/red", [(0, 2), (1, 3)]),
        (EXTREME, "plum1 monkey pig plum1", "animal", "animals/monkey", [(1,), (0, 2, 3)]),
        (CLASSIC, "plum5 lemon5", "right-sum", "make-5/5", [(0,), "plum", 5, (1,)]),
        (CLASSIC, "- -", "nothing", "None", []),
    ],
)
def test_a_reading_names_its_reason_its_skill_and_its_cards(game, cards, reason, topic, about):
    reading = read(game, cards)
    assert (reading.reason.name, str(reading.topic)) == (reason, topic)
    assert [one for one in reading[2:] if one] == about


@pytest.mark.parametrize(
    ("rule", "own_colour", "other_colour"),
    [
        (SadClown.NEVER_PAIRS, True, True),
        (SadClown.BLOCKS_COLOUR, False, True),
        (SadClown.BLOCKS, False, False),
    ],
)
def test_what_a_sad_clown_spoils(rule, own_colour, other_colour):
    assert read(JUNIOR, "happy-red happy-red sad-red", sad_clown=rule).calls == own_colour
    assert read(JUNIOR, "happy-red happy-red sad-blue", sad_clown=rule).calls == other_colour
