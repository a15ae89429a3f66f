"""A game in play: the table, the host's controls, and what covers them."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLayout, QWidget

from halli_qt.flow.session import GameController, Phase, Session
from halli_qt.ui.board import pause_panels, results
from halli_qt.ui.board.bar import GameBar
from halli_qt.ui.board.presenter import TablePresenter
from halli_qt.ui.board.seat import SeatLook, looks_of
from halli_qt.ui.board.skipping import SkipStrip
from halli_qt.ui.board.view import TableView
from halli_qt.ui.common.bell_looks import look_of_bell
from halli_qt.ui.common.confetti import Confetti
from halli_qt.ui.common.context import Context
from halli_qt.ui.common.screen import Screen
from halli_qt.ui.common.sound import Sound
from halli_qt.ui.common.widgets import Link, button, column, offer
from halli_qt.ui.play.quarrel import QuarrelPanel
from halli_qt.ui.play.readiness import ReadyRow


class GameScreen(Screen):
    hears_keys = True

    def __init__(
        self,
        context: Context,
        game: GameController,
        afterwards: Sequence[Link],
        ways_out: Sequence[Link],
        in_pause: Callable[[], QWidget | None] = lambda: None,
    ) -> None:
        """The results offer `afterwards`, the first as the main one. A pause shows `in_pause`.

        `ways_out` are the answers to "Leave this game?".
        """
        super().__init__()
        self._context, self._afterwards, self._ways_out = context, afterwards, ways_out
        self._game, self._match, self._in_pause = game, game.match, in_pause
        self._session = session = context.session
        self._covered_for: object = None
        self.bar = GameBar(context, game)
        self.setLayout(column(self.bar, self._lay_table(), SkipStrip(context.actions.skip), gap=0))

        self.follow(session.changed, self.bar.refresh)
        self.follow(session.changed, self._show_cover)

    def _lay_table(self) -> QWidget:
        context, session = self._context, self._session
        calm = context.settings.preferences.reduced_motion
        self.view = TableView(self._looks(), self._match.shown_table, session.clock, calm)
        self.follow(session.entering, TablePresenter(context, self._game, self.view).show_phase)
        self.follow(session.lineup.changed, self._show_looks)
        self.follow(self._game.muting_changed, self._show_looks)
        self.view.seat_tapped.connect(session.tap)
        self.view.bell_tapped.connect(partial(session.tap, seat=None))
        return self.view

    def take_over(self, _session: Session) -> None:
        """The session is about to begin its game."""

    def make_room(self) -> None:
        for view in self.findChildren(TableView):
            view.table_scene.drop_pictures()

    def escape(self) -> None:
        """Where it cannot pause or carry on, it must not leave the game."""

    def confirm(self) -> None:
        actions = self._context.actions
        (actions.next_card if actions.next_card.isEnabled() else actions.skip).trigger()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not self._context.actions.take_key(event):
            super().keyPressEvent(event)

    def _looks(self) -> list[SeatLook]:
        looks, lineup = looks_of(self._match.header.players), self._session.lineup
        for number, seat in enumerate(lineup.seats[: len(looks)]):
            looks[number] = replace(looks[number], handicap_ms=self._match.handicap(number))
            if bell := None if lineup.shared_bell else seat.bell or seat.spare_key:
                look = look_of_bell(self._session, bell)
                icon = "mute" if number in self._game.muted else look.icon
                looks[number] = replace(looks[number], bell_icon=icon, bell_label=look.caption)
        return looks

    def _show_looks(self) -> None:
        if self._session.game is self._game:
            self.view.table_scene.show_looks(self._looks())

    def _show_cover(self) -> None:
        context, session, phase = self._context, self._session, self._session.phase
        if session.game is not self._game:
            return
        reasons = pause_panels.reasons(session, self._game) if phase is Phase.PAUSED else []
        shown = None if session.is_in(Phase.RUNNING) else (phase, reasons)
        if shown == self._covered_for:
            return
        self._covered_for = shown
        if phase is Phase.PAUSED:
            panel = pause_panels.paused(context, self._game, reasons)
            if more := self._in_pause():
                panel.addWidget(more)
            self.ask(pause_panels.beside_phones(panel, session), self.escape)
        elif session.is_in(Phase.ASKING):
            self.ask(pause_panels.asking(context.actions, phase, self._ways_out), self.escape)
        elif phase is Phase.WHOSE_HAND:
            looks = self.view.table_scene.looks
            self.ask(pause_panels.whose_hand(context, self._game, looks), self.escape)
        elif phase is Phase.QUARREL:
            self.show_cover(quarrel := QuarrelPanel(context, self._game, self._looks()))
            quarrel.stands.setFocus()
        elif phase is Phase.COUNTDOWN:
            self.show_cover(pause_panels.Countdown(session.speed, context.sounds))
        elif phase is Phase.OVER and not self._game.next_hands:
            self._show_results()
        else:
            self.uncover()

    def _show_results(self) -> None:
        context = self._context
        actions = [offer(one) for one in self._afterwards]
        actions += [offer(context.actions.quarrel)] if context.actions.quarrel.isEnabled() else []
        actions.append(button(context.actions.ask_to_leave.text(), self.back.emit, "home"))
        actions[0].setProperty("role", "primary")
        panel, headline = self._results(actions)
        if (rematch := self._game.rematch) and rematch.asked:
            panel.addWidget(ReadyRow(self._session, rematch))
        self.ask(panel, self.back.emit)
        context.sounds.play(Sound.FANFARE)
        context.sounds.say(headline)
        if self.cover and not context.settings.preferences.reduced_motion:
            Confetti(self.cover)

    def _results(self, actions: Sequence[QWidget]) -> tuple[QLayout, str]:
        """With their headline."""
        looks, record = self._looks(), self._match.record
        headline = results.headline(looks, self._match.shown_table, record.header.ranked)
        body = results.summary(looks, record, self._session.quick_game.series.wins(record))
        return results.panel(headline, body, actions), headline
