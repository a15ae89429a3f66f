"""The table in play: listens to the director, and has the stage act it out."""

from collections.abc import Sequence
from math import ceil

from PySide6.QtCore import QRectF, Qt, QTimer
from PySide6.QtGui import QKeyEvent, QKeySequence, QPainter
from PySide6.QtWidgets import QPushButton

from halli_qt.bells.messages import Kind
from halli_qt.flow import durations
from halli_qt.flow.director import Director, Hold
from halli_qt.flow.lineup import pointer_press
from halli_qt.flow.machine import Phase
from halli_qt.rules.cards import Card
from halli_qt.rules.outcomes import Decided, Excused, Undone, Verdict
from halli_qt.rules.table import Table
from halli_qt.ui import rebus, theme, words
from halli_qt.ui.context import Context
from halli_qt.ui.screen import Screen
from halli_qt.ui.screens.game_bar import GameBar
from halli_qt.ui.screens.results import results
from halli_qt.ui.table.seat import Sitter
from halli_qt.ui.table.view import TableView
from halli_qt.ui.widgets import Link, button, column, label, panel, picture, row

_COUNTDOWN_STEPS = 3


class GameScreen(Screen):
    hears_keys = True

    def __init__(
        self, context: Context, director: Director, afterwards: Sequence[Link], ranked: bool
    ) -> None:
        super().__init__()
        room = context.room
        self._context, self._afterwards, self._ranked = context, afterwards, ranked
        self._room, self.director, self._match = room, director, director.match
        self.view = TableView(self._sitters(), self._match.shown_table, room.speed)
        self._stage = self.view.stage
        full_screen = button(self.tr("Full screen"), self._full_screen, "fullscreen", "quiet", True)
        self.bar = GameBar(director, full_screen)
        self.setLayout(column(self.bar, self.view, gap=0))
        self._counting = QTimer(self)
        self._counting.timeout.connect(self._count)

        director.phase_changed.connect(self._on_phase)
        director.holds_changed.connect(self._show_pause)
        director.dealt.connect(self._deal)
        director.lifted.connect(self._lift)
        director.turned.connect(self._turn)
        director.rang.connect(self._ring)
        director.excused.connect(self._excuse)
        director.decided.connect(self._decide)
        director.undone.connect(self._undo)
        director.table_changed.connect(self._show_table)
        director.match.record_failed.connect(self._report_unsaved)
        room.lineup.changed.connect(self._show_sitters)
        self.view.seat_tapped.connect(self._tap_seat)
        self.view.bell_tapped.connect(self._tap_bell)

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

    def _full_screen(self) -> None:
        window = self.window()
        window.setWindowState(window.windowState() ^ Qt.WindowState.WindowFullScreen)

    def _sitters(self) -> list[Sitter]:
        sitters = []
        for number, player in enumerate(self._match.header.players):
            bells = self._room.lineup.seats[number].bindings()
            bell = (words.BELL_ICONS[bells[0].kind], bells[0].label) if bells else ("", "")
            sitters.append(Sitter(player.name, player.avatar, theme.SEAT_COLOURS[number], *bell))
        return sitters

    def _show_sitters(self) -> None:
        if self._room.director is self.director:
            self.view.table_scene.sitters = self._sitters()
            self._stage.show(self._match.shown_table)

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

    def _deal(self) -> None:
        self._stage.deal(self._match.shown_table)

    def _lift(self, seat: int) -> None:
        self._stage.lift(seat)
        self.view.table_scene.show_in_strip(None)

    def _turn(self, seat: int, card: Card) -> None:
        if t_ns := self.view.show_face(seat, card):
            self.director.face_painted(t_ns)
        else:
            self.director.hold(Hold.HIDDEN)

    def _ring(self, seat: int) -> None:
        self._stage.ring(seat)

    def _excuse(self, excused: Excused) -> None:
        early = excused.verdict is Verdict.EARLY
        self._stage.cue(excused.seat, "icons/hourglass" if early else "icons/hand", durations.CUE)

    def _decide(self, decision: Decided, explain_ms: float, move_ms: float) -> None:
        self._stage.decide(decision, explain_ms, move_ms)
        sitter = self.view.table_scene.sitters[decision.seat]
        sign = rebus.RIGHT if decision.verdict is Verdict.WON else rebus.WRONG
        why = rebus.explanation(decision.reading, decision.before.visible)
        pieces = [rebus.Face(sitter.avatar, sitter.colour), sign, rebus.SPACE, *why]

        def paint(painter: QPainter, rect: QRectF) -> None:
            rebus.draw(painter, pieces, rect)

        self.view.table_scene.show_in_strip(paint)

    def _undo(self, undone: Undone) -> None:
        self._stage.cue(undone.decision.seat, "icons/undo", durations.CUE)
        self.view.table_scene.show_in_strip(None)

    def _show_table(self, table: Table) -> None:
        self._stage.show(table)
        self._dim_spent_piles()

    def _dim_spent_piles(self) -> None:
        decision = self._match.shown_decision
        if decision and decision.verdict is Verdict.WON:
            self.view.table_scene.dim(decision.table.seats)

    def _on_phase(self, phase: Phase) -> None:
        covered = phase in (Phase.PAUSED, Phase.COUNTDOWN)
        if covered != self.view.table_scene.covered:
            self._stage.cover(covered, self._match.shown_table)
            self._dim_spent_piles()
            self.view.table_scene.show_in_strip(None)
        self._counting.stop()
        self.uncover()
        if phase is Phase.COUNTDOWN:
            self._number = label(str(_COUNTDOWN_STEPS), "countdown", centred=True)
            self.show_cover(panel(column(self._number), "veil"))
            self._counting.start(ceil(durations.COUNTDOWN / _COUNTDOWN_STEPS / self._room.speed))
        elif phase is Phase.LAST_ROUND:
            self._stage.banner(self.tr("Last round!"), durations.LAST_ROUND)
        elif phase is Phase.OVER:
            self._show_results()

    def _count(self) -> None:
        self._number.setNum(max(1, int(self._number.text()) - 1))

    def _show_pause(self) -> None:
        director = self.director
        if not director.holds:
            return
        reasons = {
            Hold.BELLS: self.tr("The bells stopped answering. They are being started again."),
            Hold.HIDDEN: self.tr("The table was hidden."),
        }
        why = [
            label(reasons[one], "problem", True, True) for one in reasons if one in director.holds
        ]
        carry_on = button(self.tr("Carry on"), director.carry_on, "play", "primary")
        stop = button(self.tr("End the game and count"), director.stop, "trophy")
        title = row(None, picture("icons/pause", 56), label(self.tr("Paused"), "title"), None)
        leave = button(self.tr("Leave"), self.back.emit, "home")
        self.ask(
            column(title, *why, carry_on, *self._undo_button(), stop, leave), director.carry_on
        )

    def _undo_button(self) -> list[QPushButton]:
        undo = self.tr("Undo the last ring")
        return [button(undo, self.director.undo, "undo")] if self._match.referee.can_undo else []

    def _show_results(self) -> None:
        actions = [
            *(
                button(one.text, one.follow, one.icon, "" if n else "primary")
                for n, one in enumerate(self._afterwards)
            ),
            *self._undo_button(),
            button(self.tr("Home"), self.back.emit, "home"),
        ]
        table = self._match.shown_table
        self.ask(results(self.view.table_scene.sitters, table, actions), self.back.emit)
