"""Leads from a party's lobby into the show, a table game or a knock-out, and back."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QCoreApplication, QObject

from halli_qt.classroom.awards import awards
from halli_qt.flow.joining import Joining
from halli_qt.flow.programmes.party import Lobby
from halli_qt.flow.programmes.party_knock_out import PartyKnockOut
from halli_qt.flow.programmes.quick_game import GamePlan, QuickGame
from halli_qt.flow.programmes.show import Show
from halli_qt.rules.game import Game
from halli_qt.storage.tournament import Tournament
from halli_qt.ui.board.game_screen import GameScreen
from halli_qt.ui.board.results import award_card
from halli_qt.ui.board.seat import looks_of
from halli_qt.ui.board.standings import StandingsList
from halli_qt.ui.common.context import Context
from halli_qt.ui.common.screen import Screen
from halli_qt.ui.common.widgets import Link, button, column, label, row, without_double_click
from halli_qt.ui.party import show_screens
from halli_qt.ui.party.lobby import LobbyScreen
from halli_qt.ui.party.show_screens import podium_screen, rows_of
from halli_qt.ui.play.game_tiles import game_tiles
from halli_qt.ui.play.step_screen import on_stage
from halli_qt.ui.tournament import run_tournament

translate = QCoreApplication.translate


def open_lobby(context: Context, with_phones: bool = False) -> None:
    """Only the door on the first screen turns phones on, so that they stay off once turned off."""
    lobby = Lobby(context.session, with_phones)
    LobbyNavigator(context, lobby)
    lobby.go_on()


class LobbyNavigator(QObject):
    """It lives as long as its programme."""

    def __init__(self, context: Context, lobby: Lobby) -> None:
        super().__init__(lobby)
        self._context, self._session, self._lobby = context, context.session, lobby
        lobby.opened.connect(self._show_lobby)
        lobby.start_wanted.connect(self._start_show)
        lobby.evening_ended.connect(self._show_champion)

    def _show_lobby(self, joining: Joining) -> None:
        games = [
            Link(self.tr("Start the show"), "play", self._start_show),
            Link(self.tr("Table game"), "drum", partial(self._ask_for_game, self._play_at_table)),
            Link(self.tr("Knock-out"), "trophy", partial(self._ask_for_game, self._knock_out)),
        ]
        more = []
        if Show.is_unfinished(self._session):
            carry_on = partial(self._start_show, carry_on=True)
            more.append(games[0]._replace(text=self.tr("New show")))
            games[0] = Link(self.tr("Carry on the show"), "play", carry_on)
        if stored := PartyKnockOut.unfinished(self._session):
            resume = partial(self._carry_on_knock_out, stored)
            more.append(games[2]._replace(text=self.tr("New knock-out")))
            games[2] = Link(self.tr("Carry on the knock-out"), "trophy", resume)
        if self._lobby.leaderboard():
            more.append(Link(self.tr("Leaderboard"), "crown", self._show_leaderboard))
        self._screen = screen = LobbyScreen(self._context, joining, games, more)
        screen.back.connect(self._context.home)
        self._context.window.show_screen(screen)

    def _ask_for_game(self, play: Callable[[Game], object]) -> None:
        title = label(self.tr("Pick a game"), "title", centred=True)
        cancel = row(None, button(self.tr("Cancel"), self._screen.uncover))
        self._screen.ask(column(title, game_tiles(self._context.settings, play), cancel))

    def _start_show(self, carry_on: bool = False) -> None:
        run_show(self._context, Show(self._session, carry_on))

    def _play_at_table(self, game: Game) -> None:
        QuickGame(self._session, GamePlan.for_party(game)).call_next_players()

    def _knock_out(self, game: Game) -> None:
        self._run(PartyKnockOut.start(self._session, game))

    def _carry_on_knock_out(self, stored: Tournament) -> None:
        self._run(PartyKnockOut(self._session, stored))

    def _run(self, knock_out: PartyKnockOut) -> None:
        run_tournament(self._context, knock_out, partial(open_lobby, self._context))

    def _show_leaderboard(self) -> None:
        standings = StandingsList(self._context, rows_of(self._lobby.leaderboard()))
        end = button(self.tr("End the evening"), self._lobby.end_evening, "crown")
        done = button(self.tr("Done"), self._screen.uncover, "check", "primary")
        page = column(
            label(self.tr("Leaderboard"), "huge", centred=True),
            label(self.tr("In each game, a point for every player you beat"), "heading", True),
            standings,
            row(end, None, done),
            gap=6,
        )
        page.setStretchFactor(standings, 1)
        self._screen.show_cover(on_stage(page), on_escape=self._screen.uncover)
        done.setFocus()

    def _show_champion(self) -> None:
        headlines = self.tr("{0} wins the evening!"), self.tr("{0} share the evening's title!")
        ways = [
            Link(self.tr("Back to the lobby"), "people", self._lobby.go_on),
            Link(self.tr("New party"), "plus", lambda: self._ask_to_start_anew(screen)),
        ]
        screen = podium_screen(self._context, self._lobby.leaderboard(), headlines, ways)
        screen.back.connect(self._lobby.go_on)
        self._context.window.show_screen(screen)

    def _ask_to_start_anew(self, screen: Screen) -> None:
        text = self.tr("The guests and their points are forgotten, and there is a new code.")
        anew = button(self.tr("New party"), self._lobby.start_new_party, "plus", "danger")
        answers = row(None, button(self.tr("Cancel"), screen.uncover), without_double_click(anew))
        screen.ask(column(label(text, "heading", wrap=True), answers))


def run_show(context: Context, show: Show) -> None:
    back = Link(translate("Show", "Back to the lobby"), "people", partial(open_lobby, context))

    def present(screen: Screen) -> None:
        screen.back.connect(back.follow)
        context.window.show_screen(screen)

    def show_podium() -> None:
        won = awards(show.records())
        cards = [award_card(one, looks_of([one.player])[0], timed=True) for one in won]
        headlines = translate("Show", "{0} wins the show!"), translate("Show", "{0} share the win!")
        present(podium_screen(context, show.standings(), headlines, [back], cards))

    show.rule_shown.connect(lambda one: present(show_screens.rule_screen(context, one)))
    show.standings_shown.connect(
        lambda one: present(show_screens.standings_screen(context, one, show.standings()))
    )
    show.players_wanted.connect(lambda: present(show_screens.waiting_screen(context)))
    show.game_began.connect(lambda game: present(GameScreen(context, game, lambda: None, [back])))
    show.ended.connect(show_podium)
    show.go_on()
