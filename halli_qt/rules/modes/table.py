"""The printed table: each player has a pile, and the first right ring takes the face-up cards."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from halli_qt.rules import engine, old_steering, sleeping
from halli_qt.rules.game import Game
from halli_qt.rules.modes.mode import Claim, Mode, Settlement
from halli_qt.rules.options import Options
from halli_qt.rules.outcomes import Answer, DeadHeat, Verdict
from halli_qt.rules.pile import Pile
from halli_qt.rules.table import MovedTable, Rules, Table


@dataclass(frozen=True)
class PrintedTable(Mode):
    name = "table"
    unit = "cards"
    own_piles = True
    scores_every_hand = False
    open_after_mistake = True
    time_limit_ms = 15 * 60_000

    def most_players(self, game: Game) -> int:
        return game.most_players

    def count_players(self, piles: int) -> int:
        return piles

    def deal(
        self, game: Game, options: Options, players: int, first: int, random: Random
    ) -> tuple[Pile, ...]:
        """Shuffle, then deal one card at a time, clockwise from the starter."""
        deck = list(game.deck_for(options))
        random.shuffle(deck)
        return tuple(tuple(deck[(seat - first) % players :: players]) for seat in range(players))

    def opening_table(self, rules: Rules, piles: tuple[Pile, ...], first: int) -> Table:
        return old_steering.steered(rules, Table(piles, ((),) * len(piles), first))

    def flip(self, rules: Rules, table: Table) -> MovedTable:
        step = engine.flip(rules, table)
        if table.marked or table.calls_passed:
            return step._replace(table=sleeping.after_flip(rules, table, step.table))
        return step

    def barred(self, options: Options, table: Table) -> frozenset[int]:
        return sleeping.barred(options, table)

    def wait_us(self, verdict: Verdict, handicap_us: int) -> int:
        return handicap_us if verdict is Verdict.WON else 0

    def settle(
        self, rules: Rules, table: Table, verdict: Verdict, claims: Sequence[Claim], lot: int
    ) -> Settlement:
        """Only the earliest claim counts. In a dead heat, the player who is behind is favoured."""
        won, due = verdict is Verdict.WON, min(claim.due for claim in claims)
        rivals = sorted(claim for claim in claims if claim.due == due)
        first, dead_heat = rivals[0], None
        if len(rivals) > 1:
            count = (min if won else max)(table.cards_of(claim.seat) for claim in rivals)
            tied = [claim for claim in rivals if table.cards_of(claim.seat) == count]
            first = tied[lot % len(tied)]
            dead_heat = DeadHeat(tuple(claim.seat for claim in rivals), by_lot=len(tied) > 1)
        after, moves = (engine.win if won else engine.penalise)(rules, table, first.seat)
        gain = after.cards_of(first.seat) - table.cards_of(first.seat)
        answer = Answer(first.t, first.seat, verdict, 0 if won else None, gain)
        return Settlement(after, (answer,), moves, dead_heat)

    def clear(self, table: Table) -> Table:
        return engine.take_back(table)


TABLE = PrintedTable()
