"""A game in play: the table, the host's controls, and the panels that cover them."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from halli_qt.bells.messages import Kind
from halli_qt.classroom.awards import awards
from halli_qt.flow.game_view import GameHandle
from halli_qt.flow.phases import Phase
from halli_qt.flow.session import Session
from halli_qt.ui.board import pause_panels, results, stage
from halli_qt.ui.board.bar import GameBar, SkipStrip, final_banner
from halli_qt.ui.board.presenter import TablePresenter
from halli_qt.ui.board.quarrel import QuarrelPanel
from halli_qt.ui.board.results import ResultsExtras, ResultsPage
from halli_qt.ui.board.seat import SeatLook, Team, looks_of
from halli_qt.ui.board.view import TableView
from halli_qt.ui.common import theme
from halli_qt.ui.common.bell_looks import look_of_bell
from halli_qt.ui.common.context import Context
from halli_qt.ui.common.screen import Screen
from halli_qt.ui.common.widgets import Link, button, column, offer


class GameScreen(Screen):
    hears_keys = True

    def __init__(
        self,
        context: Context,
        game: GameHandle,
        ending: Callable[[], ResultsExtras | None],
        ways_out: Sequence[Link],
        in_pause: Callable[[], QWidget | None] = lambda: None,
        teams: Mapping[int, Team] | None = None,
        final: bool = False,
    ) -> None:
        """`ending` is asked whenever the game is over. If it gives None, there are no results.

        `ways_out` are the answers to "Leave this game?", and a pause also shows `in_pause`.
        """
        super().__init__()
        self._context, self._game, self._ending, self._ways_out = context, game, ending, ways_out
        self._in_pause, self._teams, self._final = in_pause, teams or {}, final
        self._session = session = context.session
        self._covered_for: object = None
        self._away: set[int] = set()
        calm = context.settings.preferences.reduced_motion
        self.bar = GameBar(context, game)
        self.view = TableView(self._looks(), game.view.table, session.clock, calm)
        layout = column(self.bar, self.view, SkipStrip(context.actions.skip), gap=0)
        if final:
            self.view.dye_cloth(stage.CLOTH)
            layout.insertWidget(1, final_banner())
        self.setLayout(layout)

        self.view.seat_tapped.connect(session.tap)
        self.view.bell_tapped.connect(partial(session.tap, seat=None))
        self.follow(session.entering, TablePresenter(context, game, self.view).show_phase)
        self.follow(session.seats_changed, self._show_looks)
        self.follow(game.muting_changed, self._show_looks)
        self.follow(session.changed, self._refresh)

    def take_over(self, _session: Session) -> None:
        """The session is about to begin this game, so it must not be told to leave."""

    def make_room(self) -> None:
        self.uncover()
        self.view.put_away(True)

    def escape(self) -> None:
        """Esc leaves only from the results. In play it pauses, if it can."""
        if isinstance(self.cover, ResultsPage):
            self.back.emit()

    def confirm(self) -> None:
        actions = self._context.actions
        (actions.next_card if actions.next_card.isEnabled() else actions.skip).trigger()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not self._context.actions.take_key(event):
            super().keyPressEvent(event)

    def _looks(self) -> list[SeatLook]:
        header = self._game.header
        looks = looks_of(header.players)
        for number, seat in enumerate(self._game.seats):
            wait = header.setup.options.handicap_ms[number]
            look = replace(looks[number], handicap_ms=wait, away=number in self._away)
            if team := self._teams.get(number):
                colour = look.colour if team.number is None else theme.seat_colour(team.number)
                look = replace(look, colour=colour, team=team)
            if seat.bell:
                bell = look_of_bell(self._session, seat.bell)
                look = replace(
                    look,
                    bell_icon="mute" if seat.muted else bell.icon,
                    bell_label="" if seat.bell.kind is Kind.PHONE else bell.caption,
                    touches=seat.bell.kind is Kind.POINTER,
                )
            looks[number] = look
        return looks

    def _show_looks(self) -> None:
        if self._game.is_current:
            self.view.table_scene.show_looks(self._looks())

    def _refresh(self) -> None:
        if not self._game.is_current:
            return
        self.bar.refresh()
        away = {seat for seat, _ in self._session.unplugged if seat is not None}
        away |= self._session.away_seats
        if away != self._away:
            self._away = away
            self._show_looks()
        self._show_cover()

    def _show_cover(self) -> None:
        context, session, phase = self._context, self._session, self._session.phase
        reasons = pause_panels.reasons(session, self._game) if phase is Phase.PAUSED else []
        shown = None if session.is_in(Phase.RUNNING) else (phase, reasons)
        if shown == self._covered_for:
            return
        self._covered_for, looks = shown, self.view.table_scene.looks
        ending = self._ending() if phase is Phase.OVER else None
        self.view.put_away(ending is not None)
        if phase is Phase.PAUSED:
            panel = pause_panels.paused(context, self._game, reasons)
            if more := self._in_pause():
                panel.addWidget(more)
            self.ask(pause_panels.beside_phones(panel, session), self.escape)
        elif session.is_in(Phase.ASKING):
            self.ask(pause_panels.asking(context.actions, phase, self._ways_out), self.escape)
        elif phase is Phase.WHOSE_HAND:
            self.ask(pause_panels.whose_hand(context, self._game, looks), self.escape)
        elif phase is Phase.QUARREL:
            self.show_cover(quarrel := QuarrelPanel(context, self._game, looks))
            quarrel.stands.setFocus()
        elif ending:
            self._show_results(ending)
        else:
            self.uncover()

    def _show_results(self, ending: ResultsExtras) -> None:
        actions, record, looks = self._context.actions, self._game.record, self._looks()
        buttons = [offer(way, "quiet" if n else "primary") for n, way in enumerate(ending.ways_on)]
        if actions.quarrel.isEnabled():
            buttons.append(offer(actions.quarrel, "quiet", short=True))
        buttons.append(button(actions.ask_to_leave.text(), self.back.emit, "home", "quiet"))
        buttons = buttons if self._session.hosted else []
        timed = not record.header.for_little_ones
        winners = self._game.view.table.winners if record.header.ranked else []
        page = ResultsPage(
            self._context,
            results.headline([looks[seat].name for seat in winners], self._final),
            results.placings(looks, record, ending.wins),
            buttons,
            [results.award_card(one, looks[one.seat], timed) for one in awards([record])],
            ending.line,
            ending.then,
        )
        self.show_cover(page)
        (buttons[0] if buttons else self).setFocus()
