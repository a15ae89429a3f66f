"""A game's awards. Each is given only where the record proves it."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from enum import Enum, auto
from typing import NamedTuple

from halli_qt.classroom.chances import Watch, tally_chances
from halli_qt.classroom.statistics_game import positions_of
from halli_qt.rules.events import Act
from halli_qt.rules.outcomes import Decided, Given, Verdict
from halli_qt.rules.placings import standing_decisions
from halli_qt.rules.race import Hand, hands, too_close_to_measure
from halli_qt.rules.referee import judge
from halli_qt.storage.record import Player, Record, resolutions

_CLOSE_MS = 150  # a wider margin is no close finish
_COMEBACK_SHARE = 0.25  # of all the cards, behind the leader
_FINEST_MS = 1.0  # that is shown
_RIGHT_RINGS_TO_A_GUESS = 4  # with fewer, the best of a player's rings may be a lucky guess too
_LONGEST_CALL = 12  # in cards turned
_SHORTEST_STREAK, _FEWEST_FLAWLESS, _SMALLEST_CLIMB = 3, 5, 3
_MOST_AWARDS = 3


class Feat(Enum):
    FASTEST_HAND = auto()  # its value is a reaction in ms
    CLOSEST_FINISH = auto()  # a margin in ms
    COMEBACK = auto()  # how many cards the winner was behind
    CLIMB = auto()  # how many places a player gained in the second half of a game for points
    STREAK = auto()  # how many rounds a player was first in a row
    NEVER_WRONG = auto()  # how many right rings a player made, with no wrong one


class Award(NamedTuple):
    feat: Feat
    player: Player
    seat: int
    value: float
    doubt: float = 0  # how far off the value can be


def awards(records: Iterable[Record]) -> list[Award]:
    """Returns up to three feats that were the best of their kind, of as many players as possible.

    None goes to a robot, or is given where no ranking is shown.
    """
    games = [list(_Game(record).feats()) for record in records if record.header.ranked]
    found = [award for game in games for award in game]
    best: list[Award] = []
    for feat in Feat:
        less_is_better = feat in (Feat.FASTEST_HAND, Feat.CLOSEST_FINISH)
        rivals = [award for award in found if award.feat is feat]
        rivals.sort(key=lambda award: award.value, reverse=not less_is_better)
        if feat is Feat.NEVER_WRONG and len(games) > 1:
            continue  # it holds for one game, and would be read as holding for all
        if rivals and not rivals[0].player.bot and _is_clear(rivals[0], rivals[1:]):
            best.append(rivals[0])
    owners = list(map(_owner, best))
    earlier_awards = {award: owners[:n].count(owners[n]) for n, award in enumerate(best)}
    return sorted(best, key=earlier_awards.__getitem__)[:_MOST_AWARDS]


def _owner(award: Award) -> object:
    return award.player.ids or (award.player.name, award.player.avatar)


def _is_clear(best: Award, others: Sequence[Award]) -> bool:
    """Whether nobody else did as well, as far as the bells can tell."""
    return best.feat in (Feat.CLOSEST_FINISH, Feat.COMEBACK) or all(
        abs(one.value - best.value) >= max(_FINEST_MS, best.doubt, one.doubt)
        for one in others
        if _owner(one) != _owner(best)
    )


class _Game:
    def __init__(self, record: Record) -> None:
        self._record, self._players = record, record.header.players
        setup = record.header.setup
        self._referee = referee = judge(setup, record.events)
        self._decisions = standing_decisions(referee.outcomes)
        positions = positions_of(record, referee)
        self._starts = [position.start for position in positions]
        watches = [Watch(str(seat), seat) for seat in range(len(self._players))]
        # These leave out guesses, and rounds that were suspended, undone or ruled on.
        tallies = tally_chances(positions, watches, record.events, setup.options)
        self._tallies = [tallies[watch.pupil] for watch in watches]
        for tally in self._tallies:
            if tally.guesses * _RIGHT_RINGS_TO_A_GUESS > tally.seen.total():
                tally.reactions_ms, tally.guessed_games = [], 1

    def feats(self) -> Iterator[Award]:
        yield from self._races()
        yield from self._comeback()
        for feat, least, values in (
            (Feat.CLIMB, _SMALLEST_CLIMB, self._climbs()),
            (Feat.STREAK, _SHORTEST_STREAK, self._streaks()),
            (Feat.NEVER_WRONG, _FEWEST_FLAWLESS, self._flawless_rings()),
        ):
            for seat, value in values.items():
                if value >= least and not self._tallies[seat].guessed_games:
                    yield Award(feat, self._players[seat], seat, value)

    def _climbs(self) -> dict[int, int]:
        """Among equals, a player starts from the best of their places and ends on the worst."""
        half, end = self._decisions[len(self._decisions) // 2 :][:1], self._referee.table.scores
        start = half[0].before.scores if half else ()
        return {
            seat: sum(one > own for one in start) - sum(one >= end[seat] for one in end) + 1
            for seat, own in enumerate(start)
        }

    def _streaks(self) -> dict[int, int]:
        longest: dict[int, int] = {}
        running: dict[int, int] = {}
        for decision in self._decisions:
            if decision.verdict is Verdict.WON:
                answers = () if isinstance(decision, Given) else decision.answers
                first = (answer.seat for answer in answers if answer.place == 0)
                running = {seat: running.get(seat, 0) + 1 for seat in first}
                longest |= {seat: max(n, longest.get(seat, 0)) for seat, n in running.items()}
        return longest

    def _flawless_rings(self) -> dict[int, int]:
        answers = [answer for decision in self._decisions for answer in decision.answers]
        erred = {answer.seat for answer in answers if answer.verdict is Verdict.WRONG}
        return Counter(answer.seat for answer in answers if answer.seat not in erred)

    def _races(self) -> Iterator[Award]:
        header, events = self._record.header, self._record.events
        rings = sorted(one for one in events if one.act is Act.RING)
        times = [one.t for one in rings]
        for decision in (one for one in self._decisions if one.verdict is Verdict.WON):
            first, last = (bisect_right(times, t) for t in (decision.flip_t, decision.pause_end))
            presses = rings[first:last]
            race = hands(header.setup, decision, presses)
            timed = {hand: ms for hand in race if (ms := self._reaction_ms(hand))}
            if min(race, key=lambda hand: hand.t) in timed:  # else all saw a quicker hand
                for (seat, *_), ms in timed.items():
                    doubts = (one.doubt_ms for one in presses if one.seat == seat)
                    doubt = max([self._players[seat].resolution_ms, *doubts])
                    yield Award(Feat.FASTEST_HAND, self._players[seat], seat, ms, doubt)
            if (
                len(race) > 1
                and _FINEST_MS <= race[1].behind <= _CLOSE_MS
                and timed.keys() >= set(race[:2])
                and not too_close_to_measure(race, resolutions(header, race, presses))
            ):
                seat = race[0].seat
                yield Award(Feat.CLOSEST_FINISH, self._players[seat], seat, race[1].behind)

    def _reaction_ms(self, hand: Hand) -> float | None:
        shown = bisect_right(self._starts, hand.t)
        starts = self._starts[max(0, shown - _LONGEST_CALL) : shown]
        delays = (round(hand.t - t, 1) for t in starts)
        return next((ms for ms in delays if ms in self._tallies[hand.seat].reactions_ms), None)

    def _comeback(self) -> Iterator[Award]:
        winners, setup = self._referee.table.winners, self._record.header.setup
        if len(winners) != 1 or not setup.mode.own_piles or self._tallies[winners[0]].guessed_games:
            return
        (seat,) = winners
        earned: list[Decided] = []  # since the last ruling, which is nobody's feat
        for decision in self._decisions:
            earned = [] if isinstance(decision, Given) else [*earned, decision]
        tables = (decision.table for decision in earned)
        behind = max(
            (max(map(one.cards_of, one.still_in)) - one.cards_of(seat) for one in tables), default=0
        )
        if behind >= _COMEBACK_SHARE * sum(map(len, setup.piles)):
            yield Award(Feat.COMEBACK, self._players[seat], seat, behind)
