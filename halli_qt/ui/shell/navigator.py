"""Which screen leads to which. All but the first load when needed, so the app starts sooner."""

from functools import partial

from PySide6.QtCore import QObject

from halli_qt.flow.programme import Programme
from halli_qt.flow.programmes.last_game import LastGame
from halli_qt.flow.session import Session
from halli_qt.rules.game import Game
from halli_qt.ui import bell_check, classes, learn, party, review, tournament, workshop
from halli_qt.ui.common.context import Context
from halli_qt.ui.common.host_actions import HostActions
from halli_qt.ui.common.sound import Sounds
from halli_qt.ui.common.widgets import Link
from halli_qt.ui.common.window import Window
from halli_qt.ui.shell.home import HomeScreen
from halli_qt.ui.shell.language import Language

_PARTY = "party"  # the section of the settings that says whether the app stopped in one


class Navigator(QObject):
    def __init__(self, window: Window, session: Session, language: Language) -> None:
        super().__init__(window)
        self.window, self.settings = window, session.settings
        self._session, self._language = session, language
        actions, sounds = HostActions(session, self), Sounds(self.settings, self)
        self.context = Context(window, session, actions, self.settings, sounds, self.home)
        language.switched.connect(actions.retranslate)
        session.programme_began.connect(self._follow)

    def begin(self) -> None:
        """Shows the first screen, unless the app stopped in the middle of a workshop."""
        if not workshop.carry_on_workshop(self.context, self.home):
            self.home()

    def home(self) -> None:
        context, session, home = self.context, self._session, self.home
        if session.programme:  # the host has come here on purpose
            self._note_party(False)
        session.run(None)
        links = [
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
        screen = HomeScreen(session, links, corner, self._unfinished())
        screen.chosen.connect(self._play)
        screen.party_wanted.connect(self._open_party)
        screen.class_wanted.connect(lambda: classes.open_classes(context))
        self.window.show_screen(screen)

    def _play(self, game: Game) -> None:
        from halli_qt.flow.programmes.quick_game import GamePlan, QuickGame

        QuickGame(self._session, GamePlan(game)).go_on()

    def _open_party(self) -> None:
        party.open_lobby(self.context, with_phones=True)

    def _note_party(self, under_way: bool) -> None:
        if under_way != self._is_party_under_way():
            self.settings.store(_PARTY, {"under_way": under_way})

    def _is_party_under_way(self) -> bool:
        return self.settings.section(_PARTY).get("under_way") is True

    def _follow(self, programme: Programme) -> None:
        """A quick game can begin on the first screen, in a lobby, in a class or by a command."""
        from halli_qt.flow.programmes.quick_game import QuickGame
        from halli_qt.ui.shell.quick_game import QuickGameNavigator

        if programme.is_lobby:
            self._note_party(True)
        if isinstance(programme, QuickGame):
            lobby = partial(party.open_lobby, self.context)
            QuickGameNavigator(
                self.context, programme, lobby if programme.plan.in_party else self.home
            )

    def _unfinished(self) -> list[Link]:
        links = []
        if self._is_party_under_way() and self._session.room.people:
            links.append(Link(self.tr("Carry on the party"), "play", self._open_party))
        if tournament.has_unfinished_tournament(self.context):
            text = self.tr("Carry on with the class")
            following = partial(classes.next_players, self.context)
            links.append(
                Link(text, "play", partial(tournament.resume_tournament, self.context, following))
            )
        if (last := LastGame.recall(self._session)) and last.interrupted:
            from halli_qt.flow.programmes.quick_game import QuickGame

            resume = partial(QuickGame.carry_on, self._session, last)
            links.append(Link(self.tr("Carry on the game"), "play", resume))
        return links if links and self._session.folder.claim() else []  # or another copy has them

    def _preferences(self) -> None:
        from halli_qt.ui.shell.preferences import PreferencesScreen

        screen = PreferencesScreen(self.context, Link(self.tr("About"), "book", self._about))
        screen.language_chosen.connect(self._switch_language)
        screen.back.connect(self.home)
        self.window.show_screen(screen)

    def _about(self) -> None:
        from halli_qt.ui.shell.about import AboutScreen

        screen = AboutScreen(self.window.notify)
        screen.back.connect(self._preferences)
        self.window.show_screen(screen)

    def _switch_language(self, code: str) -> None:
        self.settings.prefer(language=code)
        self._language.switch(code)
        self._preferences()
