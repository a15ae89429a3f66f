"""What a lesson's screen is given to show, and the script that a tutorial follows."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple

from halli_qt.bells.messages import Kind
from halli_qt.flow.phases import Phase
from halli_qt.rules.reading import Reading, Visible
from halli_qt.rules.table import Move, Table

if TYPE_CHECKING:  # the chart loads this file before the first screen
    from halli_qt.classroom.drill import Attempt
    from halli_qt.classroom.practice import Prize

LEARNER = 0  # the learner's seat in a tutorial


class Beat(NamedTuple):
    """A step of the tutorial. Whether it calls for a ring is left to the rules."""

    cards: str  # flipped in turn, on what the last beat left
    text: str = ""  # with none, the learner is on their own
    blunder: bool = False  # afterwards the last seat rings wrongly, to show what that costs


class Script(NamedTuple):
    seats: int
    beats: tuple[Beat, ...]


@dataclass(frozen=True, slots=True)
class TutorialView:
    phase: Phase
    step: int
    steps: int
    table: Table
    reading: Reading
    text: str  # the beat's, if it has one
    rang: bool  # whether the learner rang on these cards
    bell: Kind | None  # the kind that was last pressed
    moves: tuple[Move, ...]  # what a win or a blunder does to `table`
    after: Table


@dataclass(frozen=True, slots=True)
class PracticeView:
    phase: Phase
    cards: Visible  # None for a card that is face down
    answer: "Attempt | None"  # to these cards, once it is shown
    answers: tuple["Attempt", ...]
    length: int
    prize: "Prize | None"  # once the round is over
    ends_at_a_ring: bool  # the result of a child who is alone
