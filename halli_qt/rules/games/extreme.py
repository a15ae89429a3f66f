"""Extreme: ring for twin fruit cards or an animal, unless an animal sees the fruit it hates."""

from itertools import combinations

from halli_qt.rules.cards import Animal, Card, Fruit, FruitCard, fruit_card
from halli_qt.rules.game import Game, Penalty
from halli_qt.rules.options import Ending, Options
from halli_qt.rules.reading import NOTHING, Reading, Reason, Topic, Visible, seats_showing

TWINS = Reason("twins", calls=True)
ANIMAL = Reason("animal", calls=True)
VETO = Reason("veto", calls=False)
HATED = {Animal.MONKEY: Fruit.LEMON, Animal.ELEPHANT: Fruit.STRAWBERRY}

_COPIES_BY_NUMBER_OF_KINDS = {1: 4, 2: 4, 3: 6}
_ANIMALS = {Animal.MONKEY: 3, Animal.ELEPHANT: 3, Animal.PIG: 2}


def _card(name: str, _options: Options) -> Card:
    return Animal(name) if name in _ANIMALS else fruit_card(name)


def _read(visible: Visible, _options: Options) -> Reading:
    animals = [card for card in visible if isinstance(card, Animal)]
    fruit_cards = {seat: card for seat, card in enumerate(visible) if isinstance(card, FruitCard)}

    for animal in animals:
        if hated := HATED.get(animal):
            spoilers = tuple(seat for seat, card in fruit_cards.items() if card.number_of(hated))
            if spoilers:
                topic = Topic("vetoes", animal.value)
                return Reading(VETO, topic, seats_showing(animal, visible), spoilers, hated)
    pairs = combinations(fruit_cards.values(), 2)
    calling: list[Card] = [*animals, *(card for card, other in pairs if card == other)]
    if not calling:
        return NOTHING
    reason = ANIMAL if animals else TWINS
    topic = Topic("animals", animals[0].value) if animals else Topic("twins")
    also = tuple(
        seat for seat, card in enumerate(visible) if card in calling and card != calling[0]
    )
    return Reading(reason, topic, seats_showing(calling[0], visible), also=also)


def _deck() -> tuple[Card, ...]:
    fruit_cards = [
        FruitCard(tuple((kind, 1) for kind in kinds))
        for number_of_kinds, copies in _COPIES_BY_NUMBER_OF_KINDS.items()
        for kinds in combinations(sorted(Fruit), number_of_kinds)
        for _ in range(copies)
    ]
    return (*fruit_cards, *(animal for animal, copies in _ANIMALS.items() for _ in range(copies)))


GAME = Game(
    name="extreme",
    most_players=4,
    from_age=6,
    deck=_deck(),
    card=_card,
    read=_read,
    penalty=Penalty.UNDER_THE_BELL,
    defaults=Options(Ending.LAST_TWO),
)
