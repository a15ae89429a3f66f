"""Which screen leads to which."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject

from halli_qt.flow.session import GameController, GameHandle, Session
from halli_qt.rules.game import Game
from halli_qt.storage.settings import Choices
from halli_qt.ui import bell_check, classes, learn, review, tournament
from halli_qt.ui.board.game_screen import GameScreen
from halli_qt.ui.board.results import Ending
from halli_qt.ui.common.context import Context
from halli_qt.ui.common.host_actions import HostActions
from halli_qt.ui.common.sound import Sounds
from halli_qt.ui.common.widgets import Link
from halli_qt.ui.common.window import Window
from halli_qt.ui.play.join import JoinScreen
from halli_qt.ui.play.options import OptionsScreen
from halli_qt.ui.play.readiness import ReadyRow
from halli_qt.ui.shell import about
from halli_qt.ui.shell.home import HomeScreen
from halli_qt.ui.shell.language import Language
from halli_qt.ui.shell.preferences import PreferencesScreen


class Navigator(QObject):
    def __init__(self, window: Window, session: Session, language: Language) -> None:
        super().__init__(window)
        self.window, self.settings = window, session.settings
        self._session, self._quick_game, self._language = session, session.quick_game, language
        actions, sounds = HostActions(session, self), Sounds(self.settings, self)
        self.context = Context(window, session, actions, self.settings, sounds, self.home)
        language.switched.connect(actions.retranslate)
        session.game_prepared.connect(self._show_game)
        self._quick_game.together.group_invited.connect(self._join_in_the_same_room)

    def home(self) -> None:
        if self._session.tournament:
            self._session.tournament.close()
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
        screen = HomeScreen(self._session, links, corner, self._unfinished())
        screen.chosen.connect(self.join)
        self.window.show_screen(screen)

    def join(
        self,
        game: Game,
        seed: int | None = None,
        path: Path | None = None,
        given: Choices | None = None,
        same_room: bool = False,
    ) -> None:
        """`given` stands in for the stored choices, until the host opens the options."""
        context, again = self.context, partial(self.join, game, seed, path, given, True)
        as_stored = partial(self.join, game, seed, path, None, True)
        links = [
            Link(self.tr("How to play"), "book", lambda: learn.open_rules(context, game, again)),
            Link(self.tr("Options"), "gear", lambda: self._options(game, as_stored)),
        ]
        check = partial(bell_check.open_bell_check, context, again)
        joining = self._quick_game.gather(game, seed, path, given, same_room)
        mend = Link(self.tr("Check the bells"), "buzzer", check)
        screen = JoinScreen(context, game, joining, links, mend)
        screen.game_chosen.connect(self._join_in_the_same_room)
        screen.back.connect(self.home)
        self.window.show_screen(screen)

    def _join_in_the_same_room(self, game: Game) -> None:
        self.join(game, same_room=True)

    def _show_game(self, game: GameController) -> None:
        if self._session.tournament:
            return  # which has its own ways on
        record, quick_game = game.match.record, self._quick_game
        reopen = partial(quick_game.play, record, game.match.path)
        look_back = partial(review.open_review, self.context, record, reopen)
        change = partial(self._join_in_the_same_room, record.header.setup.game)
        afterwards = [
            Link(self.tr("Play again"), "again", partial(quick_game.play_again, record)),
            Link(self.tr("Change players"), "people", change),
            Link(self.tr("See each ring"), "clock", look_back),
        ]
        ways_out = [Link(self.tr("Leave for good"), "home", self._leave_game)]
        if quick_game.can_be_kept(record):
            ways_out.insert(0, Link(self.tr("Keep it for later"), "clock", self.home))

        def ending() -> Ending:
            rematch = game.rematch
            ready = ReadyRow(self._session, rematch) if rematch and rematch.asked else None
            return Ending(afterwards, ready, quick_game.series.wins(record))

        screen = GameScreen(self.context, GameHandle(game), ending, ways_out)
        screen.back.connect(self._leave_game)
        self.window.show_screen(screen)

    def _leave_game(self) -> None:
        self._quick_game.give_up()
        self.home()

    def _unfinished(self) -> list[Link]:
        if not self._session.folder.claim():
            return []  # the other copy may be playing them now
        links = []
        if tournament.has_unfinished_tournament(self.context):
            text = self.tr("Carry on the tournament")
            links.append(Link(text, "play", lambda: tournament.resume_tournament(self.context)))
        if (last := self._quick_game.recall()) and last.interrupted:
            resume = partial(self._quick_game.resume, last)
            links.append(Link(self.tr("Carry on the game"), "play", resume))
        return links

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
