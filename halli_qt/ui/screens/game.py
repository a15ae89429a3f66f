"""A game in play: the table, the host's controls, and what covers them."""

from collections.abc import Sequence
from dataclasses import replace

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QKeySequence

from halli_qt.bells.messages import Kind, Press
from halli_qt.flow.director import Director, Hold
from halli_qt.flow.lineup import pointer_press
from halli_qt.flow.machine import Phase
from halli_qt.ui import keys, words
from halli_qt.ui.confetti import Confetti
from halli_qt.ui.context import Context
from halli_qt.ui.screen import Screen
from halli_qt.ui.screens import game_pause, results
from halli_qt.ui.screens.game_bar import GameBar
from halli_qt.ui.sound import Sound
from halli_qt.ui.table.performer import Performer
from halli_qt.ui.table.seat import Sitter, sitters_of
from halli_qt.ui.table.view import TableView
from halli_qt.ui.widgets import Link, button, column


class GameScreen(Screen):
    hears_keys = True

    def __init__(
        self, context: Context, director: Director, afterwards: Sequence[Link], ranked: bool
    ) -> None:
        super().__init__()
        self._context, self._afterwards, self._ranked = context, afterwards, ranked
        self._room, self.director, self._match = context.room, director, director.match
        room, preferences = context.room, context.settings.preferences
        table = self._match.shown_table
        self.view = TableView(self._sitters(), table, room.speed, preferences.reduced_motion)
        Performer(director, self.view, context.sounds, preferences.reminder)
        self.bar = GameBar(context, director)
        self.setLayout(column(self.bar, self.view, gap=0))

        director.phase_changed.connect(self._on_phase)
        director.holds_changed.connect(self._show_pause)
        director.match.record_failed.connect(self._report_unsaved)
        room.unplugged_changed.connect(self._show_pause)
        room.lineup.changed.connect(self._show_sitters)
        room.bridge.pressed.connect(self._name_hand)
        self.view.seat_tapped.connect(self._tap_seat)
        self.view.bell_tapped.connect(self._tap_bell)

    @property
    def _live(self) -> bool:
        """A replaced screen lingers until the event loop deletes it."""
        return self._room.director is self.director

    def escape(self) -> None:
        self.director.hold(Hold.HOST)

    def confirm(self) -> None:
        self.director.ask_for_flip(None)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.matches(QKeySequence.StandardKey.Undo) and not event.isAutoRepeat():
            self.director.undo()
        elif event.key() == Qt.Key.Key_PageDown and not event.isAutoRepeat():
            self.confirm()  # what a presenter's remote sends
        else:
            super().keyPressEvent(event)

    def _report_unsaved(self, error: OSError) -> None:
        text = self.tr("This game cannot be saved ({0}). You can still play.")
        self._context.window.notify(text.format(error.strerror))

    def _sitters(self) -> list[Sitter]:
        sitters = sitters_of(self._match.header.players)
        for number, seat in enumerate(self._room.lineup.seats[: len(sitters)]):
            sitters[number] = replace(sitters[number], handicap_ms=self._match.handicap(number))
            if bell := None if self._room.lineup.shared_bell else seat.bell or seat.spare_key:
                icon = words.BELL_ICONS[bell.kind]
                sitters[number] = replace(sitters[number], bell_icon=icon, bell_label=bell.label)
        return sitters

    def _show_sitters(self) -> None:
        if self._live:
            self.view.table_scene.show_sitters(self._sitters())

    def _tap_seat(self, t_ns: int, seat: int, on_draw_pile: bool) -> None:
        flips = on_draw_pile and self._room.lineup.seating.players_flip
        self._room.bridge.submit(pointer_press(t_ns, seat, flips))

    def _tap_bell(self, t_ns: int) -> None:
        """The bell itself rings only where it is clear whose hand is on the mouse."""
        seats = list(enumerate(self._room.lineup.seats))
        humans = [number for number, seat in seats if not seat.player.bot]
        mice = [number for number, seat in seats if seat.bell and seat.bell.kind is Kind.POINTER]
        if len(mice or humans) == 1:
            self._tap_seat(t_ns, (mice or humans)[0], on_draw_pile=False)

    def _name_hand(self, press: Press) -> None:
        asking = self._live and Hold.WHOSE_HAND in self.director.holds
        is_bell = (action := self._room.lineup.action_of(press)) and action.seat is None
        if asking and not is_bell and (number := keys.digit_of(press)):
            players = self._match.header.players
            if number - 1 in self._match.shown_table.still_in and not players[number - 1].bot:
                self.director.name_hand(number - 1)

    def _on_phase(self, phase: Phase) -> None:
        self.uncover()
        if phase is Phase.COUNTDOWN:
            self.show_cover(game_pause.Countdown(self._room.speed, self._context.sounds))
        elif phase is Phase.OVER:
            self._show_results()

    def _show_pause(self) -> None:
        director = self.director
        if not (self._live and director.holds):
            return
        if Hold.WHOSE_HAND in director.holds:
            panel = game_pause.whose_hand_panel(director, self.view.table_scene.sitters)
            self.ask(panel, lambda: director.name_hand(None))
        else:
            self.ask(
                game_pause.pause_panel(self._room, director, self.back.emit), director.carry_on
            )

    def _show_results(self) -> None:
        actions = [button(one.text, one.follow, one.icon) for one in self._afterwards]
        actions += [
            *game_pause.undo_button(self.director),
            button(self.tr("Leave"), self.back.emit, "home"),
        ]
        actions[0].setProperty("role", "primary")
        sitters, table = self.view.table_scene.sitters, self._match.shown_table
        self.ask(results.panel(sitters, table, self._ranked, actions), self.back.emit)
        self._context.sounds.play(Sound.FANFARE)
        self._context.sounds.say(results.headline(sitters, table, self._ranked))
        if self.cover and not self._context.settings.preferences.reduced_motion:
            Confetti(self.cover)
