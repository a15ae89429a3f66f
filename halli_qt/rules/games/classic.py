"""Classic: ring for exactly five of one fruit, or make another number."""

from dataclasses import dataclass, replace
from itertools import cycle, islice

from halli_qt.rules.cards import (
    MOST_OF_A_FRUIT,
    Card,
    ForeignCardError,
    Fruit,
    FruitCard,
    fruit_card,
)
from halli_qt.rules.game import Game, Penalty
from halli_qt.rules.options import TOTALS, Ending, Options
from halli_qt.rules.reading import NOTHING, Reading, Reason, Topic, Visible

RIGHT_SUM = Reason("right-sum", calls=True)
# Sums that are one off are far more common than the other games' traps.
WRONG_SUM = Reason("wrong-sum", calls=False, tempts=0.3)
TOO_FEW, TOO_MANY = "too-few", "too-many"  # the details of a sum that is one off
ONLY_FRUIT = Fruit.BANANA

_FRUITS = (ONLY_FRUIT, Fruit.PLUM, Fruit.STRAWBERRY, Fruit.LEMON)  # the least alike first
_COPIES_BY_NUMBER = {1: 5, 2: 3, 3: 3, 4: 2, 5: 1}
_DECK = tuple(
    FruitCard(((fruit, number),))
    for fruit in Fruit
    for number, copies in _COPIES_BY_NUMBER.items()
    for _ in range(copies)
)
_MOST_CALLS = 14  # ways times fruits: with more, a pile seldom holds the card that another needs
_DEFAULTS = Options(Ending.LAST_TWO)


@dataclass(frozen=True, slots=True)
class TenFrame(FruitCard):
    """Up to nine of one fruit, laid out in fives. Every card is one if the total is above five."""


_TEN_FRAMES = {
    f"{fruit}{number}": TenFrame(((fruit, number),))
    for fruit in Fruit
    for number in range(1, TOTALS[-1])
}


def skill_of(total: int) -> str:
    return f"make-{total}"


def _card(name: str, options: Options) -> Card:
    if name == "blank":  # no longer dealt, but records of format 2 hold it
        if not options.one_fruit:
            raise ForeignCardError(name, needs='the option "one_fruit"')
        return FruitCard(())
    if frame := _TEN_FRAMES.get(name):
        if options.total > MOST_OF_A_FRUIT:
            return frame
        if frame.number > MOST_OF_A_FRUIT:
            raise ForeignCardError(name, needs=f'a "total" above {MOST_OF_A_FRUIT}')
    return fruit_card(name)


def _sum_deck(options: Options) -> tuple[Card, ...]:
    """Every way to make the total from two cards comes about equally often."""
    total, fruits = options.total, _FRUITS[: 1 if options.one_fruit else None]
    ways = [(part, total - part) for part in range(1, total // 2 + 1)]
    if not options.most_piles:
        fruits = fruits[: _MOST_CALLS // len(ways)]
    if total == TOTALS[0]:
        ways += [*ways, (1, total)]  # with ones and twos alone, any two unlike cards would call
    pairs = cycle([(fruit, way) for way in ways for fruit in fruits])
    return tuple(
        _card(f"{fruit}{number}", options)
        for fruit, way in islice(pairs, len(_DECK) // 2)
        for number in way
    )


def _read(visible: Visible, options: Options) -> Reading:
    parts: dict[Fruit | None, list[int]] = {}  # under None if all fruits count towards one sum
    seats: dict[Fruit | None, tuple[int, ...]] = {}
    for seat, card in enumerate(visible):
        if isinstance(card, FruitCard):
            for fruit, number in ((None, card.number),) if options.any_fruit else card.fruits:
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


def _topic(parts: list[int], total: int) -> Topic | None:
    """A right sum's detail is its decomposition, such as "3+7", unless it has over two parts."""
    if (over := sum(parts) - total) == 0:
        return Topic(skill_of(total), "+".join(map(str, sorted(parts))) if len(parts) <= 2 else "")
    return Topic(skill_of(total), TOO_MANY if over > 0 else TOO_FEW) if abs(over) == 1 else None


GAME = Game(
    name="classic",
    most_players=6,
    from_age=6,
    deck=_DECK,
    card=_card,
    read=_read,
    penalty=Penalty.PAY_EACH,
    defaults=_DEFAULTS,
    variants={skill_of(n): replace(_DEFAULTS, total=n, one_fruit=True) for n in TOTALS},
    sum_deck=_sum_deck,
)
