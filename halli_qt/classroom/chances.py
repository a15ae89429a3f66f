"""Counts each player's chances from what was on the table, who was looking and who pressed when.

It knows nothing of verdicts or records, so any way of playing can be counted with it.
"""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterable, Sequence
from math import inf
from statistics import median
from typing import NamedTuple

from halli_qt.classroom.tally import Tally
from halli_qt.rules.events import Act, Event
from halli_qt.rules.options import Options
from halli_qt.rules.reading import Reading

_QUICKEST_MS = 200  # a press that comes sooner was on its way before the card showed
_QUICKEST_OF_A_GUESSER_MS = 400  # who has rung on a blank card in this game
_SHORTEST_LOOK_MS = 1000  # cards that were gone sooner are not held against anyone
_HAND_STOPS_MS = 1000  # after another has won, if it stops at all
_SLOW_RING = 1.3  # times a player's median
_HAMMERING_MS = 1000  # between two presses
# None of a game's rings is trusted after rings on this share of its blank cards, or on as many
# blank cards as calls.
_GUESSED_SHARE, _FEWEST_GUESSES = 0.2, 3


class Win(NamedTuple):
    t: float
    seat: int


class Position(NamedTuple):
    """The cards lay still for a while. Positions follow each other, and never overlap."""

    start: float
    end: float  # after a win, when the next card shows: slower hands count until then
    reading: Reading
    barred: frozenset[int] = frozenset()  # the seats that are out or asleep
    win: Win | None = None  # the ring that cleared these cards away
    timed: bool = True  # whether a reaction can be measured from `start`
    disturbed: bool = False  # as by a suspension, so that not pressing says nothing


class Watch(NamedTuple):
    """A saved player held this seat's bell."""

    pupil: str
    seat: int
    start: float = 0
    end: float = inf


def tally_chances(
    positions: Iterable[Position],
    watches: Iterable[Watch],
    events: Iterable[Event],
    options: Options,
) -> dict[str, Tally]:
    """Count one game or practice by pupil id. A chance goes to who held the bell as it began."""
    chances = _joined(positions)
    starts = [chance.start for chance in chances]
    presses: defaultdict[int, list[float]] = defaultdict(list)
    for t, _, seat, *_ in sorted(event for event in events if event.act is Act.RING):
        presses[seat].append(t)
    looks: defaultdict[str, list[_Look]] = defaultdict(list)
    for watch in watches:
        own = [t for t in presses[watch.seat] if watch.start <= t < watch.end]
        looks[watch.pupil] += _looks(chances, starts, watch, own, options)
    return {pupil: _tally(some) for pupil, some in looks.items()}


def _is_blank(reading: Reading) -> bool:
    return reading.topic is None


class _Look(NamedTuple):
    """One player's answer to one call, trap or blank card."""

    chance: Position
    press: float | None  # the first
    guess: bool


def _joined(positions: Iterable[Position]) -> list[Position]:
    """Make one chance of a call or a trap that outlasts several flips."""
    chances: list[Position] = []
    for position in positions:
        last, reading = chances[-1] if chances else None, position.reading
        if (
            last
            and last.win is None
            and last.end == position.start
            and (
                (last.reading.calls and reading.calls)
                or (last.reading == reading and reading.is_trap)
            )
        ):
            timed, disturbed = last.timed and position.timed, last.disturbed or position.disturbed
            chances[-1] = Position(
                last.start, position.end, last.reading, last.barred, position.win, timed, disturbed
            )
        else:
            chances.append(position)
    return chances


def _looks(
    chances: Sequence[Position],
    starts: Sequence[float],
    watch: Watch,
    presses: Sequence[float],
    options: Options,
) -> list[_Look]:
    first: dict[int, float] = {}
    hammered = set()
    for before, t in zip([-inf, *presses], presses, strict=False):
        number = _answered(chances, bisect_right(starts, t) - 1, t, options)
        if number is not None and number not in first:
            first[number] = t
            if t - before < _HAMMERING_MS:
                hammered.add(number)

    def is_blank(number: int) -> bool:
        return _is_blank(chances[number].reading)

    looks = []
    for number, chance in enumerate(chances):
        if not watch.start <= chance.start < watch.end or watch.seat in chance.barred:
            continue
        press, guess = first.get(number), False
        if press is not None and is_blank(number):
            passed = number and chances[number - 1].win is None and not is_blank(number - 1)
            if passed and number - 1 not in first:
                continue  # it may be a slow answer to the cards before
            guess = True
        elif press is not None:
            guess = number in hammered or (number - 1 in first and is_blank(number - 1))
        looks.append(_Look(chance, press, guess))
    return looks


def _answered(chances: Sequence[Position], number: int, t: float, options: Options) -> int | None:
    """Find the chance that a press was meant for, as a moving hand cannot stop for a new card."""
    if number < 0 or t >= chances[number].end:
        return None
    before = chances[number - 1]
    if number and before.win is None:
        moving = max(options.grace_ms, _QUICKEST_MS) if before.reading.calls else _QUICKEST_MS
        if t - before.end <= moving and not _is_blank(before.reading):
            return number - 1
    return number


def _tally(looks: Sequence[_Look]) -> Tally:
    blanks = [look.guess for look in looks if _is_blank(look.chance.reading)]
    rung_calls = sum(look.press is not None and look.chance.reading.calls for look in looks)
    if sum(blanks) >= max(_FEWEST_GUESSES, min(rung_calls, _GUESSED_SHARE * len(blanks))):
        return Tally(guesses=sum(look.press is not None for look in looks), guessed_games=1)
    quickest = _QUICKEST_OF_A_GUESSER_MS if any(blanks) else _QUICKEST_MS
    tally = Tally(guesses=sum(blanks))
    unrung, rings_late = [], False
    for chance, press, hammered in looks:
        if _is_blank(chance.reading):
            continue
        topic, win = str(chance.reading.topic), chance.win
        guess = hammered or (press is not None and press - chance.start < quickest)
        tally.guesses += guess
        brief = win is None and chance.end - chance.start < _SHORTEST_LOOK_MS
        if press is None and (brief or chance.disturbed):
            continue
        if not chance.reading.calls:
            tally.traps[topic] += 1
            if press is None:
                tally.held[topic] += 1
        elif press is None:
            unrung.append(chance)
        elif not guess:
            tally.calls[topic] += 1
            tally.seen[topic] += 1
            rings_late |= win is not None and press >= win.t + _HAND_STOPS_MS
            if chance.timed:
                tally.reactions_ms.append(round(press - chance.start, 1))
    # Some still ring long after the winner. The others missed a call only if they had time for it.
    times = tally.reactions_ms
    needed = max(*times, _SLOW_RING * median(times)) if times and not rings_late else 0
    for chance in unrung:
        if not chance.win or chance.win.t + _HAND_STOPS_MS - chance.start >= needed:
            tally.calls[str(chance.reading.topic)] += 1
    return tally
