"""Which screen leads to which."""

import secrets
from pathlib import Path

from PySide6.QtCore import QObject

from halli_qt.flow.director import Director, Hold
from halli_qt.flow.lineup import Seating
from halli_qt.flow.room import Room
from halli_qt.rules.game import Game
from halli_qt.rules.setup import deal
from halli_qt.storage.record import FlipMode
from halli_qt.storage.settings import Choices, Settings
from halli_qt.ui import art, words
from halli_qt.ui.screens.game import GameScreen
from halli_qt.ui.screens.home import HomeScreen, Link
from halli_qt.ui.screens.join import JoinScreen
from halli_qt.ui.screens.options import OptionsScreen
from halli_qt.ui.window import Window


class Navigator(QObject):
    def __init__(self, window: Window, room: Room, settings: Settings) -> None:
        super().__init__(window)
        self.window, self.room, self.settings = window, room, settings
        room.match_began.connect(self._show_game)
        room.bridge.process.gave_up.connect(self._report_no_bells)
        window.exposure_changed.connect(self._on_exposure)

    def home(self) -> None:
        self.room.leave()
        links = [Link(self.tr("Full screen"), "fullscreen", self.window.toggle_full_screen)]
        screen = HomeScreen(links)
        screen.chosen.connect(self.join)
        self.window.show_screen(screen)

    def seating(self, game: Game, choices: Choices) -> Seating:
        players_flip = choices.pacing.flip_mode is FlipMode.PLAYERS
        return Seating(game.most_players, players_flip, art.AVATARS)

    def join(self, game: Game, seed: int | None = None, record: Path | None = None) -> None:
        self.room.gather(self.seating(game, self.settings.choices(game)))
        screen = JoinScreen(self.room, game)
        screen.back.connect(self.home)
        screen.options_wanted.connect(lambda: self._options(game))
        screen.start.connect(lambda: self.play(game, self.settings.choices(game), seed, record))
        self.window.show_screen(screen)

    def play(
        self, game: Game, choices: Choices, seed: int | None = None, record: Path | None = None
    ) -> Director:
        players = [seat.player for seat in self.room.lineup.seats]
        seed = secrets.randbelow(2**31) if seed is None else seed
        setup = deal(game, len(players), seed, choices.options)
        return self.room.play(setup, choices.pacing, words.names_of(players), record)

    def _options(self, game: Game) -> None:
        self.room.leave()
        screen = OptionsScreen(game, self.settings.choices(game))
        screen.changed.connect(lambda choices: self.settings.choose(game, choices))
        screen.back.connect(lambda: self.join(game))
        self.window.show_screen(screen)

    def _show_game(self, director: Director) -> None:
        header = director.match.header
        game, choices = header.setup.game, Choices(header.pacing, header.setup.options)
        director.match.record_failed.connect(self._report_unsaved)
        screen = GameScreen(self.room, director)
        screen.back.connect(self.home)
        screen.again.connect(lambda: self.play(game, choices))
        screen.change_players.connect(lambda: self.join(game))
        self.window.show_screen(screen)

    def _on_exposure(self, exposed: bool) -> None:
        if director := self.room.director:
            (director.release if exposed else director.hold)(Hold.HIDDEN)

    def _report_unsaved(self, error: OSError) -> None:
        text = self.tr("This game cannot be saved ({0}). You can still play.")
        self.window.notify(text.format(error.strerror))

    def _report_no_bells(self) -> None:
        self.window.notify(self.tr("Buzzers and drum pads cannot be read. Keys still work."))
