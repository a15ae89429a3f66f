"""Which screen leads to which."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QObject

from halli_qt.flow import last_game
from halli_qt.flow.room import Room
from halli_qt.rules.game import Game
from halli_qt.storage.record import Record
from halli_qt.storage.record_writer import new_record_path
from halli_qt.storage.settings import Choices, Settings
from halli_qt.ui import about, bell_check, classes, learn, playing, review, tournament
from halli_qt.ui.context import Context
from halli_qt.ui.language import Language
from halli_qt.ui.screens.home import HomeScreen
from halli_qt.ui.screens.join import JoinScreen
from halli_qt.ui.screens.options import OptionsScreen
from halli_qt.ui.screens.preferences import PreferencesScreen
from halli_qt.ui.sound import Sounds
from halli_qt.ui.widgets import Link
from halli_qt.ui.window import Window


class Navigator(QObject):
    def __init__(self, window: Window, room: Room, settings: Settings, language: Language) -> None:
        super().__init__(window)
        self.window, self.room, self.settings = window, room, settings
        self.context = Context(window, room, settings, Sounds(settings, self), self.home)
        self.offers_to_resume = True
        self._language = language

    def home(self) -> None:
        self.room.leave()
        context, home = self.context, self.home
        links = [
            Link(self.tr("Class or party"), "people", lambda: classes.open_classes(context)),
            Link(self.tr("How to play"), "book", lambda: learn.open_rules(context, None, home)),
            Link(self.tr("Past games"), "clock", lambda: review.open_saved_games(context, home)),
            Link(
                self.tr("Check the bells"),
                "buzzer",
                lambda: bell_check.open_bell_check(context, home),
            ),
        ]
        corner = [
            Link(self.tr("Settings"), "gear", self._preferences),
            Link(self.tr("Full screen"), "fullscreen", self.window.toggle_full_screen),
        ]
        screen = HomeScreen(links, corner, self._unfinished() if self.offers_to_resume else [])
        screen.chosen.connect(self.join)
        self.window.show_screen(screen)

    def join(self, game: Game, seed: int | None = None, path: Path | None = None) -> None:
        context, choices = self.context, self.settings.choices(game)
        seating = playing.seating(game, choices.pacing, self.settings.preferences.one_bell)
        # A heat's children do not stay on: a quick game is not part of their progress.
        self.room.gather(seating, [seat for seat in self.room.lineup.seats if not seat.player.ids])

        def aside(show: Callable[[Callable[[], None]], None]) -> Callable[[], None]:
            def follow() -> None:
                self.room.leave()
                show(lambda: self.join(game, seed, path))

            return follow

        links = [
            Link(
                self.tr("How to play"),
                "book",
                aside(lambda back: learn.open_rules(context, game, back)),
            ),
            Link(self.tr("Options"), "gear", aside(lambda back: self._options(game, back))),
        ]
        check = aside(lambda back: bell_check.open_bell_check(context, back))
        screen = JoinScreen(context, game, links, Link(self.tr("Check the bells"), "buzzer", check))
        screen.back.connect(self.home)
        screen.start.connect(
            lambda: self.play(playing.new_game(context, game, choices, seed), path)
        )
        self.window.show_screen(screen)

    def play(self, record: Record, path: Path | None = None) -> None:
        context, header = self.context, record.header
        game, choices = header.setup.game, Choices(header.pacing, header.setup.options)
        record_path = path or new_record_path(game.name)

        def look_back() -> None:
            self.room.leave()
            review.open_review(context, record, lambda: self.play(record, record_path))

        afterwards = [
            Link(
                self.tr("Play again"),
                "again",
                lambda: self.play(playing.new_game(context, game, choices)),
            ),
            Link(self.tr("Change players"), "people", lambda: self.join(game)),
            Link(self.tr("See each ring"), "clock", look_back),
        ]
        if not all(player.bot for player in header.players):
            last_game.remember(self.settings, self.room.lineup, record_path)
        playing.play(context, record, record_path, afterwards, self._leave_game)

    def _leave_game(self) -> None:
        last_game.note_left(self.settings)
        self.home()

    def _unfinished(self) -> list[Link]:
        links = []
        if tournament.has_unfinished_tournament():
            text = self.tr("Carry on the tournament")
            links.append(Link(text, "play", lambda: tournament.resume_tournament(self.context)))
        if (last := last_game.recall(self.settings)) and last.interrupted:
            links.append(Link(self.tr("Carry on the game"), "play", lambda: self._resume(last)))
        return links

    def _resume(self, last: last_game.LastGame) -> None:
        header, lineup = last.record.header, self.room.lineup
        one_bell = last.shared_bell is not None
        lineup.reseat(playing.seating(header.setup.game, header.pacing, one_bell), last.seats)
        lineup.shared_bell = last.shared_bell
        self.play(last.record, last.path)

    def _options(self, game: Game, back: Callable[[], None]) -> None:
        screen = OptionsScreen(game, self.settings.choices(game))
        screen.changed.connect(lambda choices: self.settings.choose(game, choices))
        screen.back.connect(back)
        self.window.show_screen(screen)

    def _preferences(self) -> None:
        link = Link(
            self.tr("About"), "book", lambda: about.open_about(self.context, self._preferences)
        )
        screen = PreferencesScreen(self.context, [link])
        screen.language_chosen.connect(self._switch_language)
        screen.back.connect(self.home)
        self.window.show_screen(screen)

    def _switch_language(self, code: str) -> None:
        self.settings.prefer(language=code)
        self._language.switch(code)
        self._preferences()
