"""What screens may know of a game: frozen views of it, and the signals that announce changes."""

from dataclasses import dataclass

from halli_qt.flow.game import GameController
from halli_qt.flow.input.bindings import Binding
from halli_qt.rules.cards import Card
from halli_qt.rules.dispute import Dispute
from halli_qt.rules.events import Event
from halli_qt.rules.moments import Moment, moments_of
from halli_qt.rules.outcomes import Decided
from halli_qt.rules.referee import judge
from halli_qt.rules.table import UNDER_BELL, Table
from halli_qt.storage.record import Record


@dataclass(frozen=True, slots=True)
class GameView:
    """A game as the room has seen it so far. Times are in milliseconds of game time."""

    table: Table
    decision: Decided | None  # the won or wrong ring that was shown last, until the next card
    pot: int
    now: float
    clock_runs: bool
    time_left: float | None
    time_is_up: bool
    is_last_round: bool


@dataclass(frozen=True, slots=True)
class SeatView:
    bell: Binding | None  # None for a robot, and where all share one bell
    flipper: Binding | None
    muted: bool


@dataclass(frozen=True, slots=True)
class RingView:
    """A decided ring, with what is needed to show its race."""

    decision: Decided
    events: tuple[Event, ...]
    dropped: tuple[int, ...] = ()  # the seats whose earlier hits a drum kit's filter took away


def look_back(record: Record) -> tuple[Table, list[Moment]]:
    """Returns the table on which a recorded game ended, and each of its rings."""
    referee = judge(record.header.setup, record.events)
    return referee.table, moments_of(referee)


class GameHandle:
    """A screen's only way to a game. The host's commands go through the session."""

    def __init__(self, game: GameController) -> None:
        self._game, self._match = game, game.match
        self.header, self.record, self.path = game.match.header, game.match.record, game.match.path
        self.dealt, self.lifted, self.turned = game.dealt, game.lifted, game.turned
        self.rang, self.shared_bell_rang = game.rang, game.shared_bell_rang
        self.excused, self.decided, self.undone = game.excused, game.decided, game.undone
        self.table_changed, self.muting_changed = game.table_changed, game.muting_changed
        self.came_too_late = game.came_too_late
        self.overturned, self.face_painted = game.overturned, game.face_painted

    @property
    def is_current(self) -> bool:
        """Whether the session is playing this game now."""
        return self._game.machine.activity is self._game

    @property
    def leads_straight_on(self) -> bool:
        """Whether the programme goes on by itself after this game, with no results."""
        return self._game.next_hands is not None

    @property
    def view(self) -> GameView:
        match = self._match
        return GameView(
            table=match.shown_table,
            decision=match.shown_decision,
            pot=match.pot,
            now=match.clock.now(),
            clock_runs=match.clock.running,
            time_left=match.time_left,
            time_is_up=match.time_is_up,
            is_last_round=match.is_last_round,
        )

    @property
    def takes_rings(self) -> bool:
        return self._match.referee.is_open_at(self._match.clock.now())

    @property
    def awaits_verdict(self) -> bool:
        return self._match.referee.next_to_judge is not None or bool(self._match.unshown)

    @property
    def seats(self) -> tuple[SeatView, ...]:
        lineup, muted = self._game.lineup, self._game.muted
        return tuple(
            SeatView(
                None if lineup.shared_bell else seat.bell or seat.spare_key,
                seat.flipper,
                number in muted,
            )
            for number, seat in enumerate(lineup.seats[: len(self.header.players)])
        )

    @property
    def nameable(self) -> tuple[int, ...]:
        """The seats whose hand may have been on the shared bell."""
        return tuple(self._game.nameable)

    @property
    def next_card(self) -> Card:
        """The card that is being lifted, so that its face can be drawn ahead."""
        assert self._match.next_card is not None
        return self._match.next_card

    @property
    def leaving_piles(self) -> tuple[int, ...]:
        """The face-up piles that the next card sends under the bell."""
        setup = self.header.setup
        moves = setup.mode.flip(setup, self._match.shown_table).moves
        return tuple(move.source.seat for move in moves if move.target == UNDER_BELL)

    @property
    def dispute(self) -> Dispute | None:
        return self._match.dispute

    def ring(self, decision: Decided) -> RingView:
        events = self._match.events_since(decision.flip_t)
        return RingView(decision, tuple(events), tuple(self._match.dropped_before(decision)))
