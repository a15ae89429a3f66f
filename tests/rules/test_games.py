from collections import Counter
from dataclasses import replace

import pytest

from halli_qt.rules.cards import Fruit, parse_card
from halli_qt.rules.games import CLASSIC, EXTREME, GAMES, JUNIOR
from halli_qt.rules.options import SadClown
from halli_qt.rules.reading import Reading, Reason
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
    assert all(parse_card(str(card)) == card and game.allows(card) for card in game.deck)


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_the_seed_fixes_a_deal_of_the_whole_deck(game):
    piles = deal(game, 3, seed=1).piles
    assert Counter(card for pile in piles for card in pile) == Counter(game.deck)
    assert piles == deal(game, 3, seed=1).piles != deal(game, 3, seed=2).piles


def test_spare_cards_go_clockwise_from_the_starter():
    assert [len(pile) for pile in deal(JUNIOR, 3, seed=1, first=2).piles] == [19, 18, 19]


@pytest.mark.parametrize(
    ("game", "cards", "reading"),
    [
        (JUNIOR, "happy-red - happy-blue happy-red", Reading(Reason.PAIR, (0, 3))),
        (JUNIOR, "sad-red happy-red", Reading(Reason.SAD_CLOWN, (1,), (0,))),
        (JUNIOR, "sad-red sad-red", Reading(Reason.NOTHING)),
        (EXTREME, "strawberry1 monkey", Reading(Reason.MONKEY, (1,))),
        (EXTREME, "elephant lemon1", Reading(Reason.ELEPHANT, (0,))),
        (EXTREME, "pig monkey plum1+lemon1", Reading(Reason.VETO, (1,), (2,), Fruit.LEMON)),
        (EXTREME, "plum1 plum2", Reading(Reason.NOTHING)),
        (EXTREME, "plum1+lemon1 plum1 lemon1+plum1", Reading(Reason.PAIR, (0, 2))),
        (CLASSIC, "plum2 lemon4 plum3+lemon2", Reading(Reason.FIVE, (0, 2), (), Fruit.PLUM, 5)),
        (CLASSIC, "plum2 lemon1 plum4", Reading(Reason.WRONG_SUM, (0, 2), (), Fruit.PLUM, 6)),
        (JUNIOR, "happy-red happy-blue " * 2, Reading(Reason.PAIR, (0, 2), also=(1, 3))),
        (EXTREME, "plum1 monkey pig plum1", Reading(Reason.MONKEY, (1,), also=(0, 2, 3))),
        (CLASSIC, "plum5 lemon5", Reading(Reason.FIVE, (0,), (), Fruit.PLUM, 5, also=(1,))),
        (CLASSIC, "- -", Reading(Reason.NOTHING)),
    ],
)
def test_a_reading_names_its_cards(game, cards, reading):
    assert read(game, cards) == reading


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
