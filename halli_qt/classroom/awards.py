"""A game's awards. Each is given only where the record proves it."""

from bisect import bisect_right
from collections.abc import Iterable, Iterator, Sequence
from enum import Enum, auto
from typing import NamedTuple

from halli_qt.classroom.chances import Watch, tally_chances
from halli_qt.classroom.statistics_game import sights_of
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


class Feat(Enum):
    FASTEST_HAND = auto()  # its value is a reaction in ms
    CLOSEST_FINISH = auto()  # a margin in ms
    COMEBACK = auto()  # how many cards the winner was behind


class Award(NamedTuple):
    feat: Feat
    player: Player
    seat: int
    value: float
    doubt: float = 0  # how far off the value can be


def awards(records: Iterable[Record]) -> list[Award]:
    """The best of each kind in these games. None goes to a robot, or where no ranking is shown."""
    found = [one for record in records if record.header.ranked for one in _Game(record).feats()]
    given = []
    for feat in Feat:
        rivals = sorted((one for one in found if one.feat is feat), key=lambda one: one.value)
        if feat is Feat.COMEBACK:
            rivals.reverse()
        if rivals and not rivals[0].player.bot and _is_clear(rivals[0], rivals[1:]):
            given.append(rivals[0])
    return given


def _is_clear(best: Award, others: Sequence[Award]) -> bool:
    """Whether the bells could tell the fastest hand from everyone else's."""

    def who(one: Award) -> object:
        return one.player.ids or one.seat

    return best.feat is not Feat.FASTEST_HAND or all(
        one.value - best.value >= max(_FINEST_MS, best.doubt, one.doubt)
        for one in others
        if who(one) != who(best)
    )


class _Game:
    def __init__(self, record: Record) -> None:
        self._record, self._players = record, record.header.players
        setup = record.header.setup
        self._referee = referee = judge(setup, record.events)
        self._decisions = standing_decisions(referee.outcomes)
        sights = sights_of(record, referee)
        self._starts = [sight.start for sight in sights]
        watches = [Watch(str(seat), seat) for seat in range(len(self._players))]
        # These leave out guesses, and rounds that were suspended, undone or ruled on.
        tallies = tally_chances(sights, watches, record.events, setup.options)
        self._tallies = [tallies[watch.pupil] for watch in watches]
        for tally in self._tallies:
            if tally.guesses * _RIGHT_RINGS_TO_A_GUESS > tally.seen.total():
                tally.reactions_ms, tally.guessed_games = [], 1

    def feats(self) -> Iterator[Award]:
        yield from self._reactions()
        yield from self._finishes()
        yield from self._comeback()

    def _reactions(self) -> Iterator[Award]:
        for seat, (player, tally) in enumerate(zip(self._players, self._tallies, strict=True)):
            rings = (one for one in self._record.events if one[1:3] == (Act.RING, seat))
            doubt = max([player.resolution_ms, *(ring.doubt_ms for ring in rings)])
            if tally.reactions_ms:
                yield Award(Feat.FASTEST_HAND, player, seat, min(tally.reactions_ms), doubt)

    def _finishes(self) -> Iterator[Award]:
        header, events = self._record.header, self._record.events
        rings = sorted(one for one in events if one.act is Act.RING)
        times = [one.t for one in rings]
        for decision in self._decisions:
            first, last = (bisect_right(times, t) for t in (decision.flip_t, decision.pause_end))
            race = hands(header.setup, decision, rings[first:last])
            if (
                decision.verdict is Verdict.WON
                and len(race) > 1
                and _FINEST_MS <= race[1].behind <= _CLOSE_MS
                and all(map(self._is_a_reaction, race[:2]))
                and not too_close_to_measure(race, resolutions(header, race, rings[first:last]))
            ):
                seat = decision.seat
                yield Award(Feat.CLOSEST_FINISH, self._players[seat], seat, race[1].behind)

    def _is_a_reaction(self, hand: Hand) -> bool:
        shown = bisect_right(self._starts, hand.t)
        starts = self._starts[max(0, shown - _LONGEST_CALL) : shown]
        return any(round(hand.t - t, 1) in self._tallies[hand.seat].reactions_ms for t in starts)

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
