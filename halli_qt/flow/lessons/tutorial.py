"""Plays a tutorial's script: where hands rest, the bell, and then one beat after another."""

from collections.abc import Callable

from halli_qt.bells.messages import Kind, Press
from halli_qt.flow import durations
from halli_qt.flow.clock import Clock
from halli_qt.flow.lessons.step import LessonStep
from halli_qt.flow.lessons.views import LEARNER, Beat, Script, TutorialView
from halli_qt.flow.phases import Fact
from halli_qt.rules import engine
from halli_qt.rules.activities import Activity
from halli_qt.rules.cards import Card
from halli_qt.rules.options import Severity
from halli_qt.rules.reading import Reading
from halli_qt.rules.setup import Setup
from halli_qt.rules.table import MovedTable

HANDS_MS, LOOK_MS, _PRAISE_MS, FLIP_MS = 6500, 4200, 2400, 650
_HANDS, _BELL, _FIRST_BEAT = range(3)  # the steps
_CARDS_EACH = 14


def tutorial_setup(activity: Activity, script: Script) -> Setup:
    """Its draw piles are only for show, since the script says which card comes next."""
    piles = (activity.game.deck[:_CARDS_EACH],) * script.seats
    return Setup(activity.game, piles, activity.options, LEARNER)


class TutorialStep(LessonStep):
    def __init__(
        self, clock: Clock, is_hidden: Callable[[], bool], activity: Activity, script: Script
    ) -> None:
        super().__init__(clock, is_hidden)
        self._setup, self._beats = tutorial_setup(activity, script), script.beats
        self._number, self._table = _HANDS, self._setup.opening_table
        self._tables = {_HANDS: self._table}  # as each step began
        self._moved = MovedTable(self._table)
        self._to_flip: list[Card] = []
        self._counts_from = 0.0
        self._has_rung = False
        self._bell: Kind | None = None

    @property
    def view(self) -> TutorialView:
        return TutorialView(
            phase=self.machine.phase,
            step=self._number,
            steps=_FIRST_BEAT + len(self._beats),
            table=self._table,
            reading=self._reading,
            text=self._beat.text,
            rang=self._has_rung,
            bell=self._bell,
            moves=self._moved.moves,
            after=self._moved.table,
        )

    @property
    def _beat(self) -> Beat:
        number = self._number - _FIRST_BEAT
        return self._beats[number] if 0 <= number < len(self._beats) else Beat("")

    @property
    def _reading(self) -> Reading:
        return self._setup.game.read(self._table.visible, self._setup.options)

    # Guards

    def is_at_hands(self) -> bool:
        return self._number == _HANDS

    def is_at_bell(self) -> bool:
        return self._number == _BELL

    def has_cards_to_flip(self) -> bool:
        return bool(self._to_flip)

    def must_wait(self) -> bool:
        return not self._reading.calls

    def is_prompted(self) -> bool:
        return bool(self._beat.text)

    def has_blunder(self) -> bool:
        return self._beat.blunder and self._setup.options.penalty is not Severity.NONE

    # Entering a phase, which gives how long it lasts

    def begin_step(self) -> None:
        game, options = self._setup.game, self._setup.options
        self._table, self._has_rung = self._tables[self._number], False
        self._to_flip = [game.card(name, options) for name in self._beat.cards.split()]
        self._moved = MovedTable(self._table)

    def reward(self) -> float:
        self._moved = engine.win(self._setup, self._table, LEARNER)
        return _PRAISE_MS

    def judge_wait(self) -> float:
        return LOOK_MS if self._has_rung else durations.EXPLAIN_WRONG

    def blunder(self) -> float:
        self._moved = engine.penalise(self._setup, self._table, self._table.seats[-1])
        return LOOK_MS

    # Actions

    def hear(self, press: Press) -> None:
        """A hand that came down too soon was not answering what is on the table."""
        if self._ms(press) >= self._counts_from:
            self._bell = press.kind
            self.rang.emit()
            self.machine.report(Fact.RANG)

    def note_ring(self) -> None:
        self._has_rung = True

    def turn_card(self) -> None:
        table, draw = self._table, list(self._table.draw)
        draw[table.turn] = (self._to_flip.pop(0), *draw[table.turn][1:])
        self._table = engine.flip(self._setup, table._replace(draw=tuple(draw))).table
        self._moved = MovedTable(self._table)
        self._counts_from = self._ms() + self._setup.options.floor_ms

    def advance(self) -> None:
        self._number += 1
        self._tables[self._number] = self._moved.table

    def step_back(self) -> None:
        """Deal the cards that are on the table once more. Until they all are, the ones before."""
        if self._to_flip or not self._beat.cards:
            self._number = max(_HANDS, self._number - 1)
        self.carry_on()

    def start_again(self) -> None:
        self._number = _HANDS
