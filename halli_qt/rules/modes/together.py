"""All together: four piles that belong to nobody, and points for everyone who rings rightly."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import Self

from halli_qt.rules import old_steering
from halli_qt.rules.events import micros
from halli_qt.rules.game import FEWEST_PLAYERS, Game
from halli_qt.rules.modes.mode import Claim, Mode, Settlement
from halli_qt.rules.options import Options
from halli_qt.rules.outcomes import Answer, Verdict
from halli_qt.rules.pile import Pile, extended, without_first
from halli_qt.rules.table import MovedTable, Rules, Table

MOST_PLAYERS = 32
PILES = 4
LITTLE_ONES_HOLD_MS = 3000
FEWEST_POINTS = 1  # for any right ring
_DECKS = 4  # enough that nobody sees the cards come round again


@dataclass(frozen=True)
class Together(Mode):
    """The first ring holds the cards still, and everyone who rings in that hold is judged.

    A record stores these fields, so that it keeps its result if the usual ones change. They are
    set by tests/benchmarks/together.py. Points by place alone would pay a child who follows the
    bell in a slow room, hence `quick_ms`: nobody answers a sound that soon.
    """

    players: int = FEWEST_PLAYERS
    hold_ms: float = 1000
    quick_ms: float = 200  # after the first hand
    points: tuple[int, ...] = (10, 8, 6)  # of the quick hands; the last is for all further ones
    cost: int = 3
    most_marks: int = 1  # each wrong ring adds a mark, and each right one clears one
    worth: int = 1  # multiplies every gain and cost
    start: tuple[int, ...] = ()  # each seat's points from earlier rounds, if there were any

    name = "together"
    unit = "points"
    own_piles = False
    scores_every_hand = True
    open_after_mistake = False
    time_limit_ms = 5 * 60_000  # only time ends the game
    lacks = frozenset({"ending", "last_chance", "penalty", "nobody_out", "one_round"})

    def most_players(self, _game: Game) -> int:
        return MOST_PLAYERS

    def for_little_ones(self) -> Self:
        return replace(self, hold_ms=LITTLE_ONES_HOLD_MS)

    def for_players(self, players: int, /) -> Self:
        return replace(self, players=players)

    def count_players(self, _piles: int) -> int:
        return self.players

    def deal(
        self, game: Game, options: Options, _players: int, _first: int, random: Random
    ) -> tuple[Pile, ...]:
        """Deal one shuffled deck after another onto four piles, or as many as suit the sum."""
        deck, piles = game.deck_for(options), options.most_piles or PILES
        cards = [card for _ in range(_DECKS) for card in random.sample(deck, len(deck))]
        return tuple(tuple(cards[pile::piles]) for pile in range(piles))

    def opening_table(self, rules: Rules, piles: tuple[Pile, ...], first: int) -> Table:
        noughts = (0,) * self.players
        table = Table(piles, ((),) * len(piles), first, scores=self.start or noughts, marks=noughts)
        return old_steering.steered(rules, table)

    def flip(self, rules: Rules, table: Table) -> MovedTable:
        """The card also goes back under its draw pile, so that no pile ever runs out."""
        draw, face_up, pile = list(table.draw), list(table.face_up), table.turn
        face_up[pile] = (draw[pile][0],)
        draw[pile] = extended(without_first(draw[pile]), face_up[pile])
        turn = (pile + 1) % len(draw)
        table = table._replace(draw=tuple(draw), face_up=tuple(face_up), turn=turn)
        return MovedTable(old_steering.steered(rules, table))

    def barred(self, _options: Options, _table: Table) -> frozenset[int]:
        return frozenset()

    def wait_us(self, _verdict: Verdict, handicap_us: int) -> int:
        return handicap_us + micros(self.hold_ms)

    def settle(
        self, rules: Rules, table: Table, verdict: Verdict, claims: Sequence[Claim], _lot: int
    ) -> Settlement:
        """A wrong ring marks its player, who is no quick hand until right rings have cleared that.

        Otherwise ringing blind would be first at every call, and keep all others from the points.
        """
        order = sorted(claims, key=lambda claim: (claim.counts_at, claim.seat))
        rivals = [claim.counts_at for claim in order if claim.seat not in table.marked]
        scores, answers, won = list(table.scores), [], verdict is Verdict.WON
        marks = list(table.marks)
        for seat, t, at, *_ in order:
            place, points = None, FEWEST_POINTS if won else -self.cost
            if won and seat not in table.marked and at - rivals[0] <= micros(self.quick_ms):
                place = rivals.index(at)
                points = self.points[min(place, len(self.points) - 1)]
            points = max(points * self.worth, -scores[seat])
            scores[seat] += points
            marks[seat] = max(0, marks[seat] - 1) if won else min(self.most_marks, marks[seat] + 1)
            answers.append(Answer(t, seat, verdict, place, points))
        marked = frozenset(seat for seat, count in enumerate(marks) if count)
        table = table._replace(scores=tuple(scores), marks=tuple(marks), marked=marked)
        if won:
            table = old_steering.steered(rules, self.clear(table))
        return Settlement(table, tuple(answers))

    def clear(self, table: Table) -> Table:
        return table._replace(face_up=((),) * len(table.draw))


ALL_TOGETHER = Together()
