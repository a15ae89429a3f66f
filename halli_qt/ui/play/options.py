"""How a game is paced, and the choices that its rules leave open."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from halli_qt.rules.activities import ACTIVITIES, Activity
from halli_qt.rules.game import Game
from halli_qt.rules.games.junior import Clown
from halli_qt.rules.modes.mode import Mode
from halli_qt.rules.options import Ending, SadClown, Severity
from halli_qt.storage.record import FlipMode
from halli_qt.storage.settings import Choices
from halli_qt.ui.common import words
from halli_qt.ui.common.screen import Screen
from halli_qt.ui.common.widgets import (
    button,
    chooser,
    clear,
    column,
    form,
    label,
    panel,
    row,
    switch,
)
from halli_qt.ui.games.activities import ActivityChooser

_PACES_MS = (1000, 1500, 2000, 2500, 3000, 4000, 5000)
_LIMITS_MINUTES = (2, 3, 5, 10, 15, 20, 30)
_MINUTE_MS = 60_000


class OptionsScreen(Screen):
    changed = Signal(object)  # Choices

    def __init__(self, game: Game, mode: Mode, choices: Choices) -> None:
        super().__init__()
        self._game, self._mode, self._choices = game, mode, choices
        self._fields = column()
        printed = button(
            self.tr("Printed rules"), lambda: self._preset(Choices.usual(game, mode)), "book"
        )
        done = button(self.tr("Done"), self.back.emit, "check", "primary")
        gentle = button(self.tr("Little ones"), self._be_gentle, "hand")
        heading = self.heading(self.tr("Options"), gentle, printed)
        self.setLayout(column(heading, self._fields, None, row(None, done), margin=20))
        self._show_fields()

    def confirm(self) -> None:
        self.back.emit()

    def _be_gentle(self) -> None:
        self._preset(Choices.little_ones(self._game, self._mode).with_sum_of(self._choices.options))

    def _preset(self, choices: Choices) -> None:
        self._choose(choices)
        self._show_fields()

    def _show_fields(self) -> None:
        clear(self._fields)
        groups = {
            self.tr("Pace"): self._pacing(),
            self.tr("Rules"): self._rules(),
            self.tr("House rules"): self._house_rules(),
        }
        for title, fields in groups.items():
            if fields:
                content = column(label(title, "heading"), form(*fields), gap=4, margin=12)
                self._fields.addWidget(panel(content))

    def _field(self, name: str, title: str, values: Mapping[Any, str] | None = None) -> QWidget:
        """Offers one setting of the pacing or the options. With no `values` it is a switch."""
        part = "pacing" if hasattr(self._choices.pacing, name) else "options"

        def change(value: object) -> None:
            changed = replace(getattr(self._choices, part), **{name: value})
            self._choose(replace(self._choices, **{part: changed}))

        now = getattr(getattr(self._choices, part), name)
        return chooser(title, values, now, change) if values else switch(title, now, change)

    def _rule(
        self, name: str, title: str, values: Mapping[Any, str] | None = None
    ) -> list[QWidget]:
        """Offers an option only if it means something in this mode."""
        return [self._field(name, title, values)] if self._mode.has_option(name) else []

    def _pacing(self) -> list[QWidget]:
        pacing = self._choices.pacing
        modes = {
            FlipMode.AUTO: self.tr("By themselves"),
            FlipMode.PLAYERS: self.tr("Each player, with a second button"),
            FlipMode.HOST: self.tr("The host, with Enter"),
        }
        if not self._mode.own_piles:
            del modes[FlipMode.PLAYERS]
        paces: dict[float, str] = {
            ms: self.tr("{0} s a card").format(self.locale().toString(ms / 1000))
            for ms in sorted({*_PACES_MS, pacing.pace_ms})
        }
        limits_ms = {pacing.time_limit_ms, *(minutes * _MINUTE_MS for minutes in _LIMITS_MINUTES)}
        limits: dict[float | None, str] = {
            ms: words.clock_time(ms) for ms in sorted(filter(None, limits_ms))
        }
        limits[None] = self.tr("No limit")
        return [
            self._field("flip_mode", self.tr("Cards turn"), modes),
            self._field("pace_ms", self.tr("Speed"), paces),
            self._field("lively", self.tr("Lively: the speed varies, and rises as cards pile up")),
            self._field("time_limit_ms", self.tr("Time limit"), limits),
        ]

    def _rules(self) -> list[QWidget]:
        endings = {
            Ending.FIRST_OUT: self.tr("One round after the first player is out"),
            Ending.LAST_TWO: self.tr("One ring after only two are left"),
            Ending.LAST_STANDING: self.tr("When only one is left"),
        }
        clowns = {
            SadClown.NEVER_PAIRS: self.tr("Spoils nothing"),
            SadClown.BLOCKS_COLOUR: self.tr("Spoils a pair of its own colour"),
            SadClown.BLOCKS: self.tr("Spoils every pair"),
        }
        fields = self._rule("ending", self.tr("The game ends"), endings)
        if any(isinstance(card, Clown) for card in self._game.deck):
            fields.append(self._field("sad_clown", self.tr("A sad clown"), clowns))
        last_chance = self.tr("Last chance: with no cards, you may ring until your turn comes")
        return fields + self._rule("last_chance", last_chance)

    def _house_rules(self) -> list[QWidget]:
        options = self._choices.options
        costs = {
            Severity.PRINTED: self.tr("What the printed rules say"),
            Severity.MILD: self.tr("One card, under the bell"),
            Severity.SLEEP: self.tr("The bell sleeps until a round is won"),
            Severity.NONE: self.tr("Nothing"),
        }
        sums: list[QWidget] = []
        if self._game.variants:
            own = [one for one in ACTIVITIES.values() if one.game is self._game]
            sums = [ActivityChooser(Activity.of(self._game, options), self._work_on, among=own)]
        penalty = self._rule("penalty", self.tr("A wrong ring costs"), costs)
        return sums + penalty + self._rule("nobody_out", self.tr("Nobody is ever out"))

    def _work_on(self, activity: Activity) -> None:
        self._choose(self._choices.with_sum_of(activity.options))

    def _choose(self, choices: Choices) -> None:
        self._choices = choices
        self.changed.emit(choices)
