"""The questions that every mode answers, so that no other code asks which mode it is."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, fields, replace
from random import Random
from typing import ClassVar, NamedTuple, Self

from halli_qt.rules.game import Game
from halli_qt.rules.options import Options
from halli_qt.rules.outcomes import Answer, DeadHeat, Verdict
from halli_qt.rules.pile import Pile
from halli_qt.rules.table import Move, MovedTable, Rules, Table

LITTLE_ONES_PACE_MS = 4000
_LITTLE_ONES_TIME_LIMIT_MS = 5 * 60_000


class Claim(NamedTuple):
    """A ring that would be won or wrong, and that waits for its verdict."""

    seat: int
    t: float  # the press
    counts_at: int  # in microseconds, with the seat's handicap
    due: int  # in microseconds: the wait ends when the first claim is due
    ring: int | None = None  # its number in `Referee.rings`; None if the host gave it


class Settlement(NamedTuple):
    """What the claims on one set of cards came to."""

    table: Table
    answers: tuple[Answer, ...]  # of the claims that count, first to last
    moves: tuple[Move, ...] = ()
    dead_heat: DeadHeat | None = None


@dataclass(frozen=True)
class Mode(ABC):
    """The referee keeps the time. A mode says what happens to the cards and the scores."""

    name: ClassVar[str]  # in records and settings
    unit: ClassVar[str]  # what `Table.cards_of` counts: "cards" or "points"
    own_piles: ClassVar[bool]  # each pile is a player's, who can turn its cards
    scores_every_hand: ClassVar[bool]  # else one ring decides a round
    open_after_mistake: ClassVar[bool]  # a penalty can uncover cards to ring for
    time_limit_ms: ClassVar[float]
    lacks: ClassVar[frozenset[str]] = frozenset()  # the fields of `Options` that mean nothing here

    # Setting a game up

    @abstractmethod
    def most_players(self, game: Game) -> int: ...

    def has_option(self, name: str) -> bool:
        """Return whether this field of `Options` changes anything in this mode."""
        return name not in self.lacks

    def options_in_force(self, game: Game, options: Options) -> Options:
        """Return the options, with the game's defaults for those that this mode lacks."""
        lacking = (one.name for one in fields(options) if not self.has_option(one.name))
        return replace(options, **{name: getattr(game.defaults, name) for name in lacking})

    def usual_pace_ms(self, game: Game, little_ones: bool = False) -> float:
        return LITTLE_ONES_PACE_MS if little_ones else game.pace_ms

    def usual_time_limit_ms(self, little_ones: bool = False) -> float:
        return _LITTLE_ONES_TIME_LIMIT_MS if little_ones else self.time_limit_ms

    def for_little_ones(self) -> Self:
        return self

    def for_players(self, _players: int, /) -> Self:
        return self

    @abstractmethod
    def count_players(self, piles: int) -> int:
        """Return how many play on so many piles."""

    @abstractmethod
    def deal(
        self, game: Game, options: Options, players: int, first: int, random: Random
    ) -> tuple[Pile, ...]:
        """Return the draw piles."""

    # Playing

    @abstractmethod
    def opening_table(self, rules: Rules, piles: tuple[Pile, ...], first: int) -> Table: ...

    @abstractmethod
    def flip(self, rules: Rules, table: Table) -> MovedTable:
        """Turn the top card of the pile whose turn it is."""

    @abstractmethod
    def barred(self, options: Options, table: Table) -> frozenset[int]:
        """Return the seats whose rings do nothing."""

    @abstractmethod
    def wait_us(self, verdict: Verdict, handicap_us: int) -> int:
        """Return how long a ring keeps the cards still before it is settled."""

    @abstractmethod
    def settle(
        self, rules: Rules, table: Table, verdict: Verdict, claims: Sequence[Claim], lot: int
    ) -> Settlement:
        """Pay or charge the claims. `lot` picks one of several players that nothing else parts."""

    @abstractmethod
    def clear(self, table: Table) -> Table:
        """Take the face-up cards away without changing any score."""
