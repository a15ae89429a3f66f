"""The illustrated rules of each game."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import TypeVar

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame, QLayout, QPushButton

from halli_qt.rules.game import Game
from halli_qt.rules.games import GAMES
from halli_qt.rules.options import Options
from halli_qt.storage.settings import Settings
from halli_qt.ui.common.screen import Screen
from halli_qt.ui.common.widgets import button, clear, column, label, panel, row, scrolling
from halli_qt.ui.games import look_of
from halli_qt.ui.games.look import Origin, Rule, Sections
from halli_qt.ui.learn.conditions import illustration, ring_conditions
from halli_qt.ui.learn.rules_of_options import options
from halli_qt.ui.learn.rules_of_play import how_to_play
from halli_qt.ui.learn.rules_of_referee import referee
from halli_qt.ui.learn.rules_of_together import all_together

_Value = TypeVar("_Value")
_Chapter = Callable[[Game], Sections]


class RulesScreen(Screen):
    tutorial_wanted = Signal(object)  # Game
    practice_wanted = Signal(object)

    def __init__(self, settings: Settings, game: Game) -> None:
        super().__init__()
        self._game, self._settings = game, settings
        self._chapter: _Chapter = self._how_to_play
        chapters: dict[_Chapter, str] = {
            self._how_to_play: self.tr("How to play"),
            lambda one: referee(settings.choices(one).options): self.tr("The referee"),
            options: self.tr("Options and house rules"),
            all_together: self.tr("All together"),
        }
        games = {one: look_of(one).title for one in GAMES.values()}
        heading = self.heading(self.tr("Rules"), *self._tabs(games, game, self._show_game))
        tabs = row(*self._tabs(chapters, self._chapter, self._show_chapter), None)
        self._content = column()
        self.page = scrolling(self._content, self.tr("Rules"))
        practise = button(
            self.tr("Practise"), lambda: self.practice_wanted.emit(self._game), "target"
        )
        tutorial = button(self.tr("Learn it in a minute"), self.confirm, "play", "primary")
        key = label(
            self.tr("“Our choice” marks what the printed rules leave open."), "hint", wrap=True
        )
        footer = row(key, practise, tutorial)
        footer.setStretch(0, 1)
        self.setLayout(column(heading, tabs, self.page, footer, margin=20))
        self._fill()
        self.page.setFocus()  # so that the arrow keys scroll at once

    def confirm(self) -> None:
        self.tutorial_wanted.emit(self._game)

    def _options(self, game: Game) -> Options:
        """Return the printed rules, with the total that the host has chosen."""
        return game.defaults.with_sum_of(self._settings.choices(game).options)

    def _how_to_play(self, game: Game) -> Sections:
        return how_to_play(game, self._options(game))

    def _tabs(
        self, choices: Mapping[_Value, str], chosen: _Value, on_choice: Callable[[_Value], None]
    ) -> list[QPushButton]:
        tabs = [button(text, partial(on_choice, value)) for value, text in choices.items()]

        # Not a QButtonGroup, which would hide all but the chosen one from Tab.
        def mark(only: QPushButton) -> None:
            for tab in tabs:
                tab.setChecked(tab is only)

        for value, tab in zip(choices, tabs, strict=True):
            tab.setCheckable(True)
            tab.setChecked(value == chosen)
            tab.clicked.connect(lambda _=False, tab=tab: mark(tab))
        return tabs

    def _show_game(self, game: Game) -> None:
        self._game = game
        self._fill()

    def _show_chapter(self, chapter: _Chapter) -> None:
        self._chapter = chapter
        self._fill()

    def _fill(self) -> None:
        clear(self._content)
        if self._chapter == self._how_to_play:
            self._content.addWidget(ring_conditions(self._game, self._options(self._game)))
        for title, rules in self._chapter(self._game).items():
            self._content.addWidget(self._section(title, rules))
        self._content.addStretch(1)
        self.page.verticalScrollBar().setValue(0)

    def _section(self, title: str, rules: list[Rule]) -> QFrame:
        entries = map(self._entry, rules)
        return panel(column(label(title, "heading"), *entries, gap=14, margin=16))

    def _entry(self, rule: Rule) -> QLayout:
        tags = {
            Origin.CHOICE: self.tr("Our choice"),
            Origin.OPTION: self.tr("Option"),
            Origin.HOUSE: self.tr("House rule, off unless you choose it"),
        }
        tag = [label(tags[rule.origin], "problem", wrap=True)] if rule.origin in tags else []
        entry = row(illustration(rule.pieces, 80, 3.2, self.tr("Illustration")), gap=20)
        entry.addLayout(column(None, *tag, label(rule.text, wrap=True), None, gap=2), 1)
        return entry
