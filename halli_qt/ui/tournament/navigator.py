"""Shows each step of a tournament: in the main window, and on the host's console if it is open."""

from collections.abc import Callable, Sequence
from functools import partial
from math import ceil

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QPushButton, QWidget

from halli_qt.classroom.heats import MINUTE_MS
from halli_qt.flow.game_view import GameHandle
from halli_qt.flow.joining import Joining
from halli_qt.flow.phases import Command, Phase
from halli_qt.flow.programmes.tournament import TournamentRunner
from halli_qt.flow.programmes.tournament_view import Call, TournamentView
from halli_qt.flow.steps import RollCall
from halli_qt.ui.board.game_screen import GameScreen
from halli_qt.ui.board.pause_panels import question
from halli_qt.ui.board.quarrel import gifts
from halli_qt.ui.board.results import ResultsExtras
from halli_qt.ui.board.seat import Team
from halli_qt.ui.common import words
from halli_qt.ui.common.adult_gate import ask_adult
from halli_qt.ui.common.console import Console
from halli_qt.ui.common.context import Context
from halli_qt.ui.common.projector import Projector
from halli_qt.ui.common.screen import Screen
from halli_qt.ui.common.widgets import Link, button, column, label, offer, row
from halli_qt.ui.play.step_screen import StepScreen
from halli_qt.ui.tournament.at_the_bells import AtTheBells, swap_panel
from halli_qt.ui.tournament.bells import BellsScreen
from halli_qt.ui.tournament.bracket import Bracket
from halli_qt.ui.tournament.next_up import NextUpScreen
from halli_qt.ui.tournament.podium import PodiumScreen
from halli_qt.ui.tournament.register import RegisterList
from halli_qt.ui.tournament.standings import StandingsBoard

Ways = Sequence[Link | QAction]


class ListScreen(Screen):
    """The players or the standings, where there is no console to hold them."""

    def __init__(self, title: str, content: QWidget) -> None:
        super().__init__()
        done = button(self.tr("Done"), self.back.emit, "check", "primary")
        layout = column(self.heading(title), row(None, done), margin=20)
        layout.insertWidget(1, content, 1)
        self.setLayout(layout)

    def confirm(self) -> None:
        self.back.emit()


class TournamentNavigator(QObject):
    """Lives as long as its runner."""

    def __init__(
        self,
        context: Context,
        runner: TournamentRunner,
        back: Callable[[], object],
        afterwards: Sequence[Link] = (),
    ) -> None:
        super().__init__(runner)
        self._context, self._session = context, context.session
        self._runner, self._back, self._afterwards = runner, back, afterwards
        self._status: tuple[str, list[str]] = ("", [])
        self._ways: Ways = []
        self._onwards: list[Link] = []  # from a game's results, which read it once it is over
        self._playing: tuple[GameHandle, Call] | None = None
        self._leave = Link(self.tr("Leave"), "home", self.leave)
        self._keep = Link(self.tr("Keep it for later"), "clock", self.leave)
        self._bells_back: Callable[[], object] = self.leave
        self.projector = Projector(context, self._make_console, self)
        if not runner.for_guests:  # a party has nothing to keep from the room
            self.projector.use_if_wanted()
        self.projector.changed.connect(self._on_screens_changed)
        runner.bells_wanted.connect(self._show_bells)
        runner.called.connect(self._show_call)
        runner.began.connect(self._show_heat)
        runner.scored.connect(self._choose_onwards)
        runner.players_wanted.connect(self._show_absence)
        runner.ended.connect(self._show_podium)
        runner.closed.connect(self.projector.put_away)
        self._session.changed.connect(self._refresh_console)
        view = runner.view()
        for path in view.unreadable[:1]:
            text = self.tr("The record {0} cannot be read, so that heat has no result.")
            context.window.notify(text.format(path))
        for path in [] if view.unreadable else view.cut_short[:1]:
            text = self.tr("The record {0} is damaged or missing. That heat still counts.")
            context.window.notify(text.format(path))

    def leave(self) -> None:
        self._runner.leave()
        self._back()

    def _show(
        self, screen: Screen, back: Callable[[], object], title: str, lines: list[str], ways: Ways
    ) -> None:
        screen.back.connect(back)
        self._status, self._ways = (title, lines), ways
        self._context.window.show_screen(screen)
        self._show_seats()
        self._refresh_console()

    def _show_bells(self, joining: Joining) -> None:
        screen = BellsScreen(self._context, joining, self._runner.view().format.in_lines)
        back = self._bells_back
        ways = [*screen.links, Link(self.tr("Back"), "back", back)]
        self._show(screen, back, self.tr("Bells"), [self.tr("Press each bell once.")], ways)

    def _show_call(self, call: Call, roll_call: RollCall) -> None:
        self._bells_back = self._runner.go_on
        swap = Link(self.tr("Swap"), "again", lambda: self._ask_to_swap(call))
        bells = Link(self.tr("Bells"), "buzzer", self._runner.ask_for_bells)
        view = self._runner.view()
        ways: Ways = [
            self._context.actions.start,
            *([self._context.actions.quarrel] if self._session.can(Command.QUARREL) else []),
            *([swap] if view.format.allows_swaps else []),
            *self._list_links(),
            *([] if self._runner.for_guests else [bells]),
            Link(self.tr("Stop here"), "close", self._ask_to_stop),
        ]
        title, here = self._title(call), [] if self.projector.console else ways
        lines = [self.tr("Next up: {0}").format(" · ".join(side.names for side in call.sides))]
        if not call.lines:
            lines.append(self.tr("Length of the heat: {0}").format(words.clock_time(call.limit_ms)))
        screen = NextUpScreen(self._context, title, call, roll_call, here, view)
        self._show(screen, self._ask_to_stop, title, lines, ways)

    def _show_heat(self, call: Call, game: GameHandle) -> None:
        self._playing = game, call
        names = " · ".join(player.name for player in game.header.players)

        def ending() -> ResultsExtras | None:
            if game.leads_straight_on:
                return None
            return ResultsExtras(self._onwards, then=None if call.final else self._board())

        teams = _teams_of(call)
        screen = GameScreen(
            self._context, game, ending, [self._keep], self._at_the_bells, teams, call.final
        )
        self._show(screen, self.leave, self._title(call), [names], self._onwards)
        self._on_screens_changed()

    def _board(self) -> QWidget | None:
        """Shows what the last heat changed. A relay's teams are compared only at its end."""
        view = self._runner.view()
        if view.format.puts_out:
            return Bracket(view, True, not self._context.settings.preferences.reduced_motion)
        if view.terms.ranked and not view.format.in_lines and view.standings:
            return StandingsBoard(self._context, view, moving=True)
        return None

    def _choose_onwards(self, view: TournamentView) -> None:
        runner = self._runner
        text = self.tr("Next heat") if view.upcoming else self.tr("Finish")
        self._onwards[:] = [Link(text, "next", runner.go_on)]
        if runner.spare_ms:
            text = self.tr("Play on for {0}").format(words.clock_time(runner.spare_ms))
            self._onwards.insert(0, Link(text, "play", runner.fill_the_time))
        if runner.can_play_again:
            self._onwards.append(Link(self.tr("Play it again"), "again", runner.play_again))

    def _at_the_bells(self, on_console: bool = False) -> AtTheBells | None:
        shown = isinstance(self._context.window.current, GameScreen)
        if shown and self._playing and on_console == bool(self.projector.console):
            return AtTheBells(self._session, self._runner, *self._playing)
        return None

    def _show_seats(self) -> None:
        if console := self.projector.console:
            console.show_seats(self._at_the_bells(on_console=True))

    def _show_absence(self) -> None:
        """A tournament waits here, rather than end for want of players."""
        title, advice = self.tr("Too few players are here"), self.tr("Tick who is here.")
        ways = [
            Link(self.tr("Carry on"), "play", self._runner.go_on),
            Link(self.tr("Stop here"), "close", self._ask_to_stop),
        ]
        screen = StepScreen(self._context)
        if self.projector.console:  # which has the list and the ways on
            screen.setLayout(column(label(title, "huge", centred=True, wrap=True), margin=20))
        else:
            buttons = row(offer(ways[1], "quiet"), None, offer(ways[0], "primary"))
            screen.setLayout(column(screen.heading(title), self._register(), buttons, margin=20))
        self._show(screen, self.leave, title, [advice], ways)

    def _show_podium(self) -> None:
        ways = [*self._afterwards, Link(self.tr("Done"), "check", self.leave), *self._list_links()]
        screen = PodiumScreen(self._context, self._runner, [] if self.projector.console else ways)
        self._show(screen, self.leave, self.tr("The tournament is over"), [], ways)

    def _title(self, call: Call) -> str:
        if call.final:
            return self.tr("The final")
        if call.lines:
            minutes = max(1, ceil(self._runner.view().left_ms / MINUTE_MS))
            return self.tr("Relay: {0} min left").format(minutes)
        return self.tr("Heat {0} of {1}").format(call.number, call.of)

    def _hosts_screen(self) -> Screen:
        screen = self.projector.console or self._context.window.current
        assert screen
        return screen

    def _ask_to_swap(self, call: Call) -> None:
        self._hosts_screen().ask(swap_panel(self._hosts_screen(), self._runner, call))

    def _ask_to_stop(self) -> None:
        screen = self._hosts_screen()

        def end_now() -> None:
            screen.uncover()
            self._runner.end_now()

        screen.ask(
            column(
                label(self.tr("Stop here?"), "title", centred=True),
                button(self.tr("Play on"), screen.uncover, "play", "primary"),
                button(self.tr("Keep it for later"), self.leave, "clock"),
                button(self.tr("End it now"), end_now, "trophy", "danger"),
            )
        )

    def _list_links(self) -> list[Link]:
        """The console shows both lists all the time."""
        if self.projector.console or self._runner.for_guests:
            return []
        links = [Link(self.tr("Players"), "people", self._ask_for_players)]
        if (view := self._runner.view()).terms.ranked and view.played:
            links.append(Link(self.tr("Standings"), "chart", self._show_standings))
        return links + self.projector.links()

    def _register(self) -> RegisterList:
        return RegisterList(self._runner, self._hosts_screen)

    def _ask_for_players(self) -> None:
        """Children stand at this screen, and the list changes their class."""
        title = self.tr("Players")
        ask_adult(self._hosts_screen(), title, lambda: self._show_list(title, self._register()))

    def _show_standings(self) -> None:
        self._show_list(self.tr("Standings"), StandingsBoard(self._context, self._runner.view()))

    def _show_list(self, title: str, content: QWidget) -> None:
        self._show(ListScreen(title, content), self._runner.go_on, title, [], [])

    def _make_console(self, screens: Sequence[Link]) -> Console:
        runner = self._runner
        players, standings = self._register(), StandingsBoard(self._context, runner.view())
        runner.scored.connect(standings.show_view)
        lists = {self.tr("Players"): players, self.tr("Standings"): standings}
        return Console(self._context, lists, screens)

    def _on_screens_changed(self) -> None:
        screen = self._context.window.current
        if isinstance(screen, GameScreen):
            for control in screen.bar.findChildren(QPushButton):
                control.setVisible(self.projector.console is None)
            self._show_seats()
        elif not isinstance(screen, BellsScreen):
            self._runner.go_on()
        self._refresh_console()

    def _refresh_console(self) -> None:
        if console := self.projector.console:
            game = self._playing[0] if self._playing and self._playing[0].is_current else None
            title, lines = self._status
            if self._session.is_in(Phase.ASKING):
                title = question(self._session.phase)
            console.offer(title, lines, self._game_ways(game) if game else self._ways)

    def _game_ways(self, game: GameHandle) -> Ways:
        """The first is the likeliest."""
        session, actions = self._session, self._context.actions
        if session.is_in(Phase.OVER) and not game.leads_straight_on:
            return [*self._ways, actions.quarrel, self._leave]
        if session.is_in(Phase.ASKING):
            yes = actions.stop if session.is_in(Phase.ASKING_TO_STOP) else self._keep
            return [actions.go_back, yes]
        if session.is_in(Phase.QUARREL):
            return [actions.let_stand, *gifts(session, game).values(), actions.void]
        if session.is_in(Phase.WHOSE_HAND):
            name_hand, players = partial(session.do, Command.NAME_HAND), game.header.players
            hands = (Link(players[n].name, "hand", partial(name_hand, n)) for n in game.nameable)
            return [actions.nobodys_hand, *hands]
        flip = [actions.next_card] if session.can(Command.NEXT_CARD) else []
        pause = actions.carry_on if session.is_in(Phase.PAUSED) else actions.pause
        return [*flip, pause, actions.quarrel, actions.ask_to_stop, actions.ask_to_leave]


def _teams_of(call: Call) -> dict[int, Team]:
    """The record has only a team's own name. Its shape and its members come from the call."""
    return {
        seat: Team(side.team, tuple(one.name for one in side.members))
        for seat, side in enumerate(call.sides)
        if side.team is not None or (side.members and side.name != side.members[0].name)
    }
