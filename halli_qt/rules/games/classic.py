"""Classic: ring for exactly five of one fruit, or for another total."""

from dataclasses import replace

from halli_qt.rules.cards import Card, ForeignCardError, Fruit, FruitCard, fruit_card
from halli_qt.rules.game import Game, Penalty
from halli_qt.rules.options import TOTALS, Ending, Options
from halli_qt.rules.reading import NOTHING, Reading, Reason, Topic, Visible
from halli_qt.rules.sum_decks import BLANK, sum_deck

RIGHT_SUM = Reason("right-sum", calls=True)
# Sums that are one off are far more common than the other games' traps.
WRONG_SUM = Reason("wrong-sum", calls=False, tempts=0.3)
TOO_FEW, TOO_MANY = "too-few", "too-many"  # the details of a sum that is one off

_COPIES_BY_NUMBER = {1: 5, 2: 3, 3: 3, 4: 2, 5: 1}
_DEFAULTS = Options(Ending.LAST_TWO)


def skill_of(total: int) -> str:
    return f"make-{total}"


def _card(name: str, options: Options) -> Card:
    if name != str(BLANK):
        return fruit_card(name)
    if not options.one_fruit:
        raise ForeignCardError(name, needs='the option "one_fruit"')
    return BLANK


def _topic(parts: list[int], total: int) -> Topic | None:
    """A right sum's detail is its decomposition, such as "3+7", unless it has over two parts."""
    if (over := sum(parts) - total) == 0:
        return Topic(skill_of(total), "+".join(map(str, sorted(parts))) if len(parts) <= 2 else "")
    return Topic(skill_of(total), TOO_MANY if over > 0 else TOO_FEW) if abs(over) == 1 else None


def _read(visible: Visible, options: Options) -> Reading:
    parts: dict[Fruit, list[int]] = {}
    seats: dict[Fruit, tuple[int, ...]] = {}
    for seat, card in enumerate(visible):
        if isinstance(card, FruitCard):
            for fruit, number in card.fruits:
                parts.setdefault(fruit, []).append(number)
                seats[fruit] = (*seats.get(fruit, ()), seat)
    if not parts:
        return NOTHING
    totals = {fruit: sum(numbers) for fruit, numbers in parts.items()}
    # The sum nearest to the total is the one that a wrong ringer most likely miscounted.
    nearest = min(totals, key=lambda fruit: abs(totals[fruit] - options.total))
    reason = RIGHT_SUM if totals[nearest] == options.total else WRONG_SUM
    right = {seat for fruit in totals if totals[fruit] == options.total for seat in seats[fruit]}
    also = tuple(sorted(right.difference(seats[nearest])))
    topic = _topic(parts[nearest], options.total)
    return Reading(reason, topic, seats[nearest], (), nearest, totals[nearest], also)


GAME = Game(
    name="classic",
    most_players=6,
    from_age=6,
    deck=tuple(
        FruitCard(((fruit, number),))
        for fruit in Fruit
        for number, copies in _COPIES_BY_NUMBER.items()
        for _ in range(copies)
    ),
    card=_card,
    read=_read,
    penalty=Penalty.PAY_EACH,
    defaults=_DEFAULTS,
    variants={skill_of(n): replace(_DEFAULTS, total=n, one_fruit=True) for n in TOTALS},
    sum_deck=sum_deck,
)
