"""Leads a tournament from heat to heat, and saves it at every step."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path
from time import monotonic

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QPushButton, QWidget

from halli_qt.classroom import handicaps
from halli_qt.classroom.statistics import median_reactions
from halli_qt.classroom.tournament import Contest
from halli_qt.flow.bindings import controls_to_json
from halli_qt.flow.machine import Phase
from halli_qt.storage.classes import ClassStore
from halli_qt.storage.record import Record
from halli_qt.storage.record_writer import new_record_path, records_folder
from halli_qt.storage.tournament import Handicaps, Heat, Tournament, with_time_limit
from halli_qt.storage.tournament_file import TournamentFile
from halli_qt.ui import playing
from halli_qt.ui.context import Context
from halli_qt.ui.screen import Screen
from halli_qt.ui.screens.game import GameScreen
from halli_qt.ui.tournament import bells, host_screens
from halli_qt.ui.tournament.bells import BellsScreen
from halli_qt.ui.tournament.console import Console
from halli_qt.ui.tournament.game_links import game_links
from halli_qt.ui.tournament.next_up import Call, NextUpScreen
from halli_qt.ui.tournament.podium import PodiumScreen
from halli_qt.ui.tournament.projector import Projector
from halli_qt.ui.tournament.register import Register
from halli_qt.ui.tournament.sides import clock_time, players_of, sides_of
from halli_qt.ui.tournament.standings import StandingsTable
from halli_qt.ui.widgets import Link

_DOUBLE_CLICK_S = 0.5  # a double click on "Next heat" must not also start it


class Organiser(QObject):
    """Lives until the host leaves the tournament."""

    def __init__(
        self,
        context: Context,
        store: ClassStore,
        file: TournamentFile,
        tournament: Tournament,
        back: Callable[[], object],
    ) -> None:
        super().__init__(context.window)
        self._context, self._store, self._file, self._back = context, store, file, back
        self._tournament = tournament
        self.contest = Contest(tournament, store.pupils(tournament.group))
        self._closed = tournament.finished  # else a late arrival can still reopen it
        self._changeover_began = monotonic()
        self._status: tuple[str, list[str]] = ("", [])
        self._links: list[Link] = []
        self._leave = Link(self.tr("Leave"), "home", self.leave)
        self._onwards = Link(self.tr("Go on"), "next", self.go_on)
        self.projector = Projector(context, self._make_console, self)
        self.projector.use_if_wanted()
        self.projector.changed.connect(self._on_screens_changed)
        context.room.lineup.changed.connect(self._keep_bells)
        for path, _ in self.contest.unreadable[:1]:
            text = self.tr("The record {0} cannot be read, so that heat has no result.")
            context.window.notify(text.format(path))

    def go_on(self) -> None:
        """Shows whatever is due."""
        context, contest, tournament = self._context, self.contest, self._tournament
        if record := contest.interrupted:
            contest.interrupted = None
            bells.seat(context, tournament, list(record.header.players))
            self._play(record, records_folder() / tournament.heats[-1].record)
        elif not (upcoming := contest.upcoming()):
            self._celebrate()
        elif not bells.are_known(context, tournament):
            self._ask_for_bells(tournament.terms.bells, self.leave)
            return  # unsaved, so that going back from here leaves the last tournament in place
        else:
            self._call(upcoming)
        self._file.save(tournament)

    def leave(self) -> None:
        self._context.room.leave()
        self.projector.put_away()
        self.deleteLater()
        self._back()

    def _ask_for_bells(self, wanted: int, back: Callable[[], object]) -> None:
        screen = BellsScreen(self._context, bells.seating(self._context, self._tournament), wanted)
        screen.done.connect(self._take_bells)
        screen.back.connect(back)
        self._context.window.show_screen(screen)
        lines = [self.tr("Press each bell once.")]
        self._offer(self.tr("Bells"), lines, [*screen.links, Link(self.tr("Back"), "back", back)])

    def _take_bells(self) -> None:
        lineup = self._context.room.lineup
        self._tournament.shared_bell = lineup.shared_bell
        if not lineup.seating.one_bell:
            self._tournament.bells = [controls_to_json(seat) for seat in lineup.seats]
            self.contest.use_bells(len(lineup.seats))
        self.go_on()

    def _keep_bells(self) -> None:
        if self._context.room.director:
            bells.remember(self._context.room.lineup, self._tournament)
            self._file.save(self._tournament)

    def _call(self, upcoming: list[Heat]) -> None:
        contest, tournament, heat = self.contest, self._tournament, upcoming[0]
        bells.seat(self._context, tournament, players_of(contest, heat))
        sides, kind = sides_of(contest, heat), tournament.terms.handicaps
        ids = [one.id for side in sides for one in side.members]
        medians = median_reactions(ids) if kind is Handicaps.SUGGESTED else {}
        waits = handicaps.for_heat([side.members for side in sides], kind, medians)
        following = [team for one in upcoming[1:2] if not one.final for team in one.teams]
        after = [
            one
            for team in following
            if team not in heat.teams
            for one in contest.members_here(team)
        ]
        title = self._title(heat, len(tournament.heats) + 1, upcoming[1:])
        limit_ms = contest.heat_ms(len(upcoming))

        called_at = monotonic()

        def start() -> None:
            if (monotonic() - called_at) * self._context.room.speed > _DOUBLE_CLICK_S:
                self._start(heat, waits, limit_ms)

        most = tournament.terms.game.most_players
        links = [
            Link(self.tr("Start"), "play", start),
            *self._list_links(),
            Link(self.tr("Bells"), "buzzer", lambda: self._ask_for_bells(most, self.go_on)),
            Link(self.tr("Stop here"), "close", self._ask_to_stop),
        ]
        call = Call(title, heat.final, sides, waits, after)
        screen = NextUpScreen(self._context, call, [] if self.projector.console else links)
        screen.start.connect(start)
        screen.back.connect(self.leave)
        self._context.window.show_screen(screen)
        lines = [self.tr("Next up: {0}").format(" · ".join(side.names for side in sides))]
        lines.append(self.tr("Length of the heat: {0}").format(clock_time(limit_ms)))
        self._offer(title, lines, links)

    def _title(self, heat: Heat, number: int, later: Sequence[Heat]) -> str:
        if heat.final:
            return self.tr("The final")
        total = number + sum(not one.final for one in later)
        return self.tr("Heat {0} of {1}").format(number, total)

    def _start(self, heat: Heat, waits: tuple[int, ...], limit_ms: float) -> None:
        contest, tournament = self.contest, self._tournament
        game, choices = tournament.terms.game, with_time_limit(tournament.choices, limit_ms)
        choices = replace(choices, options=replace(choices.options, handicap_ms=waits))
        record = playing.new_game(self._context, game, choices, first=contest.youngest_seat(heat))
        path = new_record_path(game.name)
        contest.begin(heat, path, (monotonic() - self._changeover_began) * 1000)
        self._play(record, path)
        self._file.save(tournament)

    def _play(self, record: Record, path: Path) -> None:
        played, ranked = self._tournament.heats, self._tournament.terms.ranked
        later = self.contest.upcoming(assumed_winner=played[-1].teams[0])
        self._onwards = self._onwards._replace(
            text=self.tr("Next heat") if later else self.tr("Finish")
        )
        names = " · ".join(player.name for player in record.header.players)
        self._status = self._title(played[-1], len(played), later), [names]
        screen = playing.play(self._context, record, path, [self._onwards], self.leave, ranked)
        screen.director.phase_changed.connect(self._on_phase)
        screen.director.holds_changed.connect(self._refresh_console)
        self._on_screens_changed()

    def _on_phase(self, phase: Phase) -> None:
        if phase is Phase.OVER and (director := self._context.room.director):
            self.contest.score(director.match.record)
            self._changeover_began = monotonic()
            if console := self.projector.console:
                console.standings.refresh()
        self._refresh_console()

    def _celebrate(self) -> None:
        self._context.room.leave()
        self._tournament.finished = True
        links = [Link(self.tr("Done"), "check", self.leave), *self._list_links()]
        screen = PodiumScreen(self._context, self.contest, [] if self.projector.console else links)
        screen.back.connect(self.leave)
        self._context.window.show_screen(screen)
        self._offer(self.tr("The tournament is over"), [], links)

    def _ask_to_stop(self) -> None:
        if screen := self.projector.console or self._context.window.current:
            host_screens.ask_to_stop(screen, self.leave, self._end_now)

    def _end_now(self) -> None:
        self._closed = self._tournament.finished = True
        self.go_on()

    def _list_links(self) -> list[Link]:
        """The console shows both lists all the time."""
        if self.projector.console:
            return []
        players, standings = self.tr("Players"), self.tr("Standings")
        links = [Link(players, "people", lambda: self._show_list(players, self._register()))]
        if self._tournament.terms.ranked and self._tournament.heats:
            table = Link(
                standings, "chart", lambda: self._show_list(standings, StandingsTable(self.contest))
            )
            links.append(table)
        return links + self.projector.links()

    def _show_list(self, title: str, content: QWidget) -> None:
        self._context.room.light([])
        screen = host_screens.ListScreen(title, content)
        screen.back.connect(self.go_on)
        self._context.window.show_screen(screen)

    def _register(self) -> Register:
        register = Register(self.contest, self._store)
        register.changed.connect(self._on_attendance)
        return register

    def _on_attendance(self) -> None:
        self._tournament.finished = self._closed
        self._file.save(self._tournament)
        if isinstance(self._context.window.current, NextUpScreen | PodiumScreen):
            self.go_on()

    def _make_console(self, screens: Sequence[Link]) -> Console:
        return Console(self._context, self._register(), StandingsTable(self.contest), screens)

    def _on_screens_changed(self) -> None:
        screen: Screen | None = self._context.window.current
        if isinstance(screen, GameScreen):
            for control in screen.bar.findChildren(QPushButton):
                control.setVisible(self.projector.console is None)
        elif not isinstance(screen, BellsScreen):
            self.go_on()
        self._refresh_console()

    def _offer(self, title: str, lines: list[str], links: list[Link]) -> None:
        self._status, self._links = (title, lines), links
        self._refresh_console()

    def _refresh_console(self) -> None:
        if console := self.projector.console:
            director = self._context.room.director
            links = [*game_links(director, self._onwards), self._leave] if director else self._links
            console.offer(*self._status, links)
