"""Junior: ring for two happy clowns of one colour."""

from halli_qt.rules.cards import Clown, Colour
from halli_qt.rules.game import Game, Penalty
from halli_qt.rules.options import Ending, Options, SadClown
from halli_qt.rules.reading import NOTHING, Reading, Reason, Visible

_HAPPY_OF_EACH_COLOUR = 6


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
                reading = Reading(Reason.SAD_CLOWN, seats, blockers)
            else:
                pairs.append(seats)
        elif colour in sad and reading is NOTHING:
            reading = Reading(Reason.SAD_CLOWN, seats, sad[colour])
    return Reading(Reason.PAIR, pairs[0], also=sum(pairs[1:], ())) if pairs else reading


def _blockers(
    colour: Colour, sad: dict[Colour, tuple[int, ...]], rule: SadClown
) -> tuple[int, ...]:
    if rule is SadClown.BLOCKS:
        return tuple(seat for seats in sad.values() for seat in seats)
    return sad.get(colour, ()) if rule is SadClown.BLOCKS_COLOUR else ()


JUNIOR = Game(
    name="junior",
    most_players=4,
    from_age=4,
    deck=tuple(
        Clown(colour, happy)
        for colour in Colour
        for happy in [True] * _HAPPY_OF_EACH_COLOUR + [False]
    ),
    allows=lambda card: isinstance(card, Clown),
    read=_read,
    penalty=Penalty.PAY_EACH,
    defaults=Options(Ending.FIRST_OUT, grace_ms=700),
    pace_ms=3000,
)
