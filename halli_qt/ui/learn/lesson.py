"""What the tutorial and the drill share: a table on which anything rings, and one timer."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QCoreApplication, Qt, QTimer
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QBoxLayout, QProgressBar, QPushButton, QSizePolicy

from halli_qt import avatars
from halli_qt.bells.messages import Press
from halli_qt.flow.session import Hear, Session
from halli_qt.rules.game import Game
from halli_qt.rules.reading import Reading, Visible
from halli_qt.rules.table import Table
from halli_qt.storage.pupil import Pupil
from halli_qt.storage.record import Player
from halli_qt.ui.board.seat import SeatLook, looks_of
from halli_qt.ui.board.still_table import Band, StillTable
from halli_qt.ui.common import pictograms
from halli_qt.ui.common.context import Context
from halli_qt.ui.common.faces import face_colour
from halli_qt.ui.common.pictograms import NO_BELL, THEN
from halli_qt.ui.common.projector import Projector
from halli_qt.ui.common.screen import Screen
from halli_qt.ui.common.sound import Sound
from halli_qt.ui.common.widgets import Link, column, label, offer, panel, picture, row, switch
from halli_qt.ui.games import explanation
from halli_qt.ui.learn.controls import LessonConsole, LinkRow, is_onward_key, keep_off_the_space_bar

translate = QCoreApplication.translate

LEARNER = 0  # the seat
_CARDS_EACH = 9


def answer_in_pictures(game: Game, reading: Reading, visible: Visible) -> list[pictograms.Piece]:
    return [
        *explanation(game, reading, visible),
        THEN,
        pictograms.BELL if reading.calls else NO_BELL,
    ]


def fresh_table(game: Game, seats: int) -> Table:
    """Its draw piles are only for show: a lesson says which card comes next."""
    return Table((game.deck[:_CARDS_EACH],) * seats, ((),) * seats, LEARNER)


def _looks(seats: int, pupil: Pupil | None) -> list[SeatLook]:
    """No other seat has the learner's picture."""
    own = pupil.avatar if pupil else avatars.AVATARS[0]
    others = [Player(avatars.name_of(one), one) for one in avatars.AVATARS if one != own]
    name = pupil.name if pupil else translate("Lesson", "You")
    looks = looks_of([Player(name, own), *others[: seats - 1]])
    if pupil:
        looks[LEARNER] = replace(looks[LEARNER], colour=face_colour(own))
    return looks


class _Panel(NamedTuple):
    content: Callable[[], QBoxLayout]
    on_escape: Callable[[], object]
    hear: Hear | None


class Lesson(Screen):
    """The host's controls are on the console if there is one, and else around the table."""

    hears_keys = True

    def __init__(self, context: Context, table: Table, pupil: Pupil | None = None) -> None:
        super().__init__()
        self.context = context
        self.view = StillTable(context, _looks(len(table.draw), pupil), table)
        self.caption = label(role="heading", wrap=True)
        self.caption.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        self.progress = QProgressBar(textVisible=False)
        self.progress.setAccessibleName(translate("Lesson", "Progress"))
        self._timer = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self.hurry)
        self._due: Callable[[], object] | None = None
        self._exposed, self.paused = True, False
        self._title = ""
        self._panel: _Panel | None = None
        self._ways: Sequence[Link] = ()
        self._steps: Sequence[Link] = ()
        self._top_row, self._bottom_row = LinkRow(), LinkRow()
        self._pause_sign = panel(
            row(picture("icons/pause", 36), label(translate("Lesson", "Paused"), "heading")), ""
        )
        spoken = context.settings.preferences.spoken
        self._aloud = switch(translate("Lesson", "Read aloud"), spoken, self._read_aloud)
        # From one lesson to the next, the window stays on the wall.
        before = context.window.current
        self._projector: Projector = (
            before._projector
            if isinstance(before, Lesson)
            else Projector(context, partial(LessonConsole, context), context.window)
        )

        self.follow(context.window.exposure_changed, self._on_exposure)
        self.view.bell_tapped.connect(self._tap)
        self.view.seat_tapped.connect(self._tap)

    def take_over(self, session: Session) -> None:
        session.listen(self._hear)
        self.follow(self._projector.changed, self._on_screens_changed)
        self.follow(self._projector.lost, partial(self.pause, True))
        if self._projector.console:
            self._on_screens_changed()
        else:
            self._projector.use_if_wanted()

    def retire(self) -> None:
        super().retire()
        if not isinstance(self.context.window.current, Lesson):
            self._projector.put_away()
            self._projector.deleteLater()

    def lay_out(self, title: str, *steps: Link) -> None:
        """`steps` are offered all the time, beside the pause."""
        self._title, self._steps = title, steps
        heading = self.heading(title, self._pause_sign, self._top_row, self._aloud)
        top, bottom = Band(56, heading), Band(92, self.caption, self._bottom_row)
        self.setLayout(column(top, self.progress, self.view, bottom, gap=0))
        self._back_button = top.findChildren(QPushButton)[0]
        keep_off_the_space_bar(top)

    def offer(self, *ways: Link) -> None:
        """The first is what Enter does."""
        self._ways = ways
        self._show_controls()

    def interrupt(
        self,
        content: Callable[[], QBoxLayout],
        ways: Sequence[Link],
        on_escape: Callable[[], object],
        hear: Hear | None = None,
    ) -> None:
        """Covers the table until `go_on`."""
        self._panel = _Panel(content, on_escape, hear)
        self.offer(*ways)
        if self.isVisible():  # else it follows in `take_over`
            self._show_panel()

    def go_on(self) -> None:
        self._panel = None
        self.uncover()

    def rung(self, press: Press) -> None:
        """Any buzzer, pad, key or click."""
        self.view.animations.ring(LEARNER)
        self.context.sounds.play(Sound.BELL)

    def say(self, text: str) -> None:
        self.caption.setText(text)
        self.context.sounds.say(text)
        self._show_controls()

    def pause(self, paused: bool) -> None:
        """What was due gets its whole time again afterwards."""
        self.paused = paused and self._panel is None
        self._on_exposure(self._exposed)
        self._show_controls()

    def later(self, ms: float | None, action: Callable[[], object] | None) -> None:
        """Replaces whatever was due. With no time, it waits for `hurry`."""
        self._due = action
        self._timer.stop()
        self._timer.setInterval(0 if ms is None else max(1, round(ms / self.context.session.speed)))
        self._on_exposure(self._exposed)

    def hurry(self) -> None:
        action = self._due
        self.later(None, None)
        if action and self.isVisible():
            action()

    def confirm(self) -> None:
        if self.paused:
            self.pause(False)
        elif self._ways:
            self._ways[0].follow()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if is_onward_key(event):
            self.confirm()
        else:
            super().keyPressEvent(event)

    def _on_screens_changed(self) -> None:
        if isinstance(console := self._projector.console, LessonConsole):
            console.attend(self.view.table_scene, self._aloud, self.confirm, self._on_escape_key)
        self._show_controls()
        self._show_panel()

    def _on_escape_key(self) -> None:
        """On the console, as in a heat."""
        self.pause(not self.paused)

    def _show_controls(self) -> None:
        console = self._projector.console
        text = translate("Lesson", "Carry on") if self.paused else translate("Lesson", "Pause")
        pause = Link(text, "play" if self.paused else "pause", partial(self.pause, not self.paused))
        ways, steps = [pause] if self.paused else self._ways, [*self._steps, pause]
        self._pause_sign.setVisible(self.paused)
        for control in (self._back_button, self._aloud):
            control.setVisible(console is None)
        self._top_row.offer([] if console else [*steps, *self._projector.links()], bare=True)
        self._bottom_row.offer([] if console or self._panel else ways[::-1])
        if console:
            leave = Link(translate("Lesson", "Leave"), "home", self.back.emit)
            more = [] if self._panel else [one for one in (*steps, leave) if one not in ways]
            console.offer(self._title, [self.caption.text()], [*ways, *more])

    def _show_panel(self) -> None:
        if self._panel:
            content = self._panel.content()
            if self._projector.console is None:
                buttons = [offer(one, "" if n else "primary") for n, one in enumerate(self._ways)]
                content.addLayout(row(None, *buttons[::-1], None))
            self.ask(content, self._panel.on_escape, self._panel.hear)

    def _on_exposure(self, exposed: bool) -> None:
        """Nothing moves on while nobody can see it."""
        self._exposed = exposed
        if self.paused or not exposed:
            self._timer.stop()
        elif self._timer.interval() and not self._timer.isActive():
            self._timer.start()

    def _tap(self, t_ns: int, *_where: object) -> None:
        self.context.session.tap(t_ns, LEARNER)

    def _hear(self, press: Press) -> None:
        if not self.paused:
            self.rung(press)

    def _read_aloud(self, on: bool) -> None:
        self.context.settings.prefer(spoken=on)
        if on and not self.context.sounds.can_speak():
            no_voice = translate("Lesson", "This computer has no voice for this language.")
            self.context.window.notify(no_voice)
        self.context.sounds.say(self.caption.text())
