"""What one record says of each saved player in it."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import StrEnum

from halli_qt.rules.events import Act
from halli_qt.rules.outcomes import Decided, Excused, Flipped, Outcome, Undone, Verdict
from halli_qt.rules.race import hands
from halli_qt.rules.referee import judge
from halli_qt.storage.record import Record


class Mistake(StrEnum):
    """The first four are the reasons of wrong rings; the others are verdicts that cost nothing."""

    SAD_CLOWN = "sad-clown"
    VETO = "veto"
    WRONG_SUM = "wrong-sum"
    NOTHING = "nothing"
    EARLY = "early"
    LATE = "forgiven"


@dataclass(slots=True)
class Tally:
    """Of one game, or of many added up."""

    games: int = 0
    wins: int = 0
    right: int = 0  # rings that won a round
    slower: int = 0  # right too, but another hand was first
    wrong: int = 0
    mistakes: Counter[str] = field(default_factory=Counter)  # by `Mistake`
    reactions_ms: list[float] = field(default_factory=list)

    def add(self, other: "Tally") -> None:
        self.games += other.games
        self.wins += other.wins
        self.right += other.right
        self.slower += other.slower
        self.wrong += other.wrong
        self.mistakes.update(other.mistakes)
        self.reactions_ms += other.reactions_ms


def tally_game(record: Record) -> dict[str, Tally]:
    """By pupil id. A team's game counts for each member, and its rings for none."""
    referee = judge(record.header.setup, record.events)
    if not any(isinstance(outcome, Flipped) for outcome in referee.outcomes):
        return {}
    winners = referee.table.winners
    seats = [Tally(games=1, wins=int(seat in winners)) for seat in referee.table.seats]
    rings = [event for event in record.events if event.act is Act.RING]
    for outcome, due_since in _standing_rings(record, referee.outcomes):
        tally = seats[outcome.seat]
        if isinstance(outcome, Excused):
            tally.mistakes[outcome.verdict] += 1
        elif outcome.verdict is Verdict.WRONG:
            tally.wrong += 1
            tally.mistakes[outcome.reading.reason] += 1
        else:
            tally.right += 1
            for hand in hands(record.header.setup, outcome, rings):
                seats[hand.seat].slower += hand.seat != outcome.seat
                if due_since is not None:
                    seats[hand.seat].reactions_ms.append(round(hand.t - due_since, 1))
    return {
        pupil: tally if len(player.ids) == 1 else Tally(games=1, wins=tally.wins)
        for player, tally in zip(record.header.players, seats, strict=True)
        for pupil in player.ids
    }


def _standing_rings(
    record: Record, outcomes: list[Outcome]
) -> Iterator[tuple[Decided | Excused, float | None]]:
    """Each ring that was not undone, and the flip that its reaction runs from, if it gives one.

    That is the flip that made the ring due, not the last one: a pair can outlast several flips.
    """
    undone = {id(outcome.decision) for outcome in outcomes if isinstance(outcome, Undone)}
    setup = record.header.setup
    round_start, due, due_since = 0.0, False, None
    for outcome in outcomes:
        if isinstance(outcome, Excused):
            yield outcome, None
            continue
        if isinstance(outcome, Decided) and id(outcome) not in undone:
            suspended = any(round_start <= one.t < outcome.pause_end for one in record.suspensions)
            yield outcome, None if suspended else due_since
            if outcome.verdict is Verdict.WON:
                round_start = outcome.pause_end
        was_due, due = due, setup.game.read(outcome.table.visible, setup.options).calls
        if not (due and isinstance(outcome, Flipped)):
            due_since = None  # also where a penalty or an undo uncovered the cards
        elif not was_due:
            due_since = outcome.t
