"""Which screen leads to which."""

from pathlib import Path

from PySide6.QtCore import QObject

from halli_qt.flow.director import Hold
from halli_qt.flow.room import Room
from halli_qt.rules.game import Game
from halli_qt.storage.record import Record
from halli_qt.storage.record_writer import new_record_path
from halli_qt.storage.settings import Choices, Settings
from halli_qt.ui import playing
from halli_qt.ui.context import Context
from halli_qt.ui.screens.home import HomeScreen
from halli_qt.ui.screens.join import JoinScreen
from halli_qt.ui.screens.options import OptionsScreen
from halli_qt.ui.sound import Sounds
from halli_qt.ui.widgets import Link
from halli_qt.ui.window import Window


class Navigator(QObject):
    def __init__(self, window: Window, room: Room, settings: Settings) -> None:
        super().__init__(window)
        self.window, self.room, self.settings = window, room, settings
        self.context = Context(window, room, settings, Sounds(settings, self), self.home)
        room.bridge.process.gave_up.connect(self._report_no_bells)
        window.exposure_changed.connect(self._on_exposure)

    def home(self) -> None:
        self.room.leave()
        links = [Link(self.tr("Full screen"), "fullscreen", self.window.toggle_full_screen)]
        screen = HomeScreen(links)
        screen.chosen.connect(self.join)
        self.window.show_screen(screen)

    def join(self, game: Game, seed: int | None = None, path: Path | None = None) -> None:
        choices = self.settings.choices(game)
        self.room.gather(playing.seating(game, choices.pacing))
        screen = JoinScreen(self.room, game)
        screen.back.connect(self.home)
        screen.options_wanted.connect(lambda: self._options(game))
        screen.start.connect(
            lambda: self.play(playing.new_game(self.context, game, choices, seed), path)
        )
        self.window.show_screen(screen)

    def play(self, record: Record, path: Path | None = None) -> None:
        header = record.header
        game, choices = header.setup.game, Choices(header.pacing, header.setup.options)
        afterwards = [
            Link(
                self.tr("Play again"),
                "again",
                lambda: self.play(playing.new_game(self.context, game, choices)),
            ),
            Link(self.tr("Change players"), "people", lambda: self.join(game)),
        ]
        playing.play(
            self.context, record, path or new_record_path(game.name), afterwards, self.home
        )

    def _options(self, game: Game) -> None:
        self.room.leave()
        screen = OptionsScreen(game, self.settings.choices(game))
        screen.changed.connect(lambda choices: self.settings.choose(game, choices))
        screen.back.connect(lambda: self.join(game))
        self.window.show_screen(screen)

    def _on_exposure(self, exposed: bool) -> None:
        if director := self.room.director:
            (director.release if exposed else director.hold)(Hold.HIDDEN)

    def _report_no_bells(self) -> None:
        self.window.notify(self.tr("Buzzers and drum pads cannot be read. Keys still work."))
