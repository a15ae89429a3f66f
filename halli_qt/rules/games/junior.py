"""Junior: ring for two happy clowns of one colour."""

from dataclasses import dataclass
from enum import StrEnum

from halli_qt.rules.cards import Card, ForeignCardError
from halli_qt.rules.game import Game, Penalty
from halli_qt.rules.options import Ending, Options, SadClown
from halli_qt.rules.reading import NOTHING, Reading, Reason, Topic, Visible

PAIR = Reason("pair", calls=True)
SAD_CLOWN = Reason("sad-clown", calls=False)

_HAPPY_OF_EACH_COLOUR = 6


class Colour(StrEnum):
    RED = "red"
    ORANGE = "orange"
    YELLOW = "yellow"
    GREEN = "green"
    BLUE = "blue"
    PURPLE = "purple"
    PINK = "pink"
    BROWN = "brown"


@dataclass(frozen=True, slots=True)
class Clown(Card):
    colour: Colour
    happy: bool

    def __str__(self) -> str:
        return f"{'happy' if self.happy else 'sad'}-{self.colour}"


_DECK = tuple(
    Clown(colour, happy) for colour in Colour for happy in [True] * _HAPPY_OF_EACH_COLOUR + [False]
)
_BY_NAME = {str(clown): clown for clown in _DECK}
_PAIRS = {colour: Topic("pairs", colour.value) for colour in Colour}
_SAD_CLOWNS = Topic("sad-clowns")


def _card(name: str, _options: Options) -> Card:
    if name not in _BY_NAME:
        raise ForeignCardError(name)
    return _BY_NAME[name]


def _read(visible: Visible, options: Options) -> Reading:
    happy: dict[Colour, tuple[int, ...]] = {}
    sad: dict[Colour, tuple[int, ...]] = {}
    for seat, card in enumerate(visible):
        if isinstance(card, Clown):
            mood = happy if card.happy else sad
            mood[card.colour] = (*mood.get(card.colour, ()), seat)

    reading = NOTHING
    pairs = []
    for colour, seats in happy.items():
        if len(seats) > 1:
            blockers = _blockers(colour, sad, options.sad_clown)
            if blockers:
                reading = Reading(SAD_CLOWN, _SAD_CLOWNS, seats, blockers)
            else:
                pairs.append(colour)
        elif colour in sad and reading is NOTHING:
            reading = Reading(SAD_CLOWN, _SAD_CLOWNS, seats, sad[colour])
    if not pairs:
        return reading
    also = tuple([seat for colour in pairs[1:] for seat in happy[colour]])
    return Reading(PAIR, _PAIRS[pairs[0]], happy[pairs[0]], also=also)


def _blockers(
    colour: Colour, sad: dict[Colour, tuple[int, ...]], rule: SadClown
) -> tuple[int, ...]:
    if rule is SadClown.BLOCKS:
        return tuple(seat for seats in sad.values() for seat in seats)
    return sad.get(colour, ()) if rule is SadClown.BLOCKS_COLOUR else ()


GAME = Game(
    name="junior",
    most_players=4,
    from_age=4,
    deck=_DECK,
    card=_card,
    read=_read,
    penalty=Penalty.PAY_EACH,
    defaults=Options(Ending.FIRST_OUT, grace_ms=700),
    pace_ms=3000,
)
