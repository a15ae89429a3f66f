"""What the screens of the tutorial and of practice share: a caption, and the host's controls."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QCoreApplication
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from halli_qt.flow.phases import Command
from halli_qt.flow.programmes.lesson import LessonProgramme
from halli_qt.flow.session import Session
from halli_qt.rules.game import Game
from halli_qt.rules.reading import Reading, Visible
from halli_qt.ui.board.still_table import Band
from halli_qt.ui.common import pictograms
from halli_qt.ui.common.console import Console
from halli_qt.ui.common.context import Context
from halli_qt.ui.common.pictograms import NO_BELL, THEN
from halli_qt.ui.common.projector import Projector
from halli_qt.ui.common.screen import Screen
from halli_qt.ui.common.sound import Sound
from halli_qt.ui.common.widgets import Link, button, column, label, panel, picture, row, switch
from halli_qt.ui.games import explanation
from halli_qt.ui.learn.controls import LessonConsole, LinkRow, is_onward_key, keep_off_the_space_bar

translate = QCoreApplication.translate


def answer_in_pictures(game: Game, reading: Reading, visible: Visible) -> list[pictograms.Piece]:
    bell = pictograms.BELL if reading.calls else NO_BELL
    return [*explanation(game, reading, visible), THEN, bell]


class LessonScreen(Screen):
    """The host's controls are on the console if there is one, and else around the cards."""

    hears_keys = True

    def __init__(self, context: Context, programme: LessonProgramme, title: str) -> None:
        super().__init__()
        self._context, self._programme, self._title = context, programme, title
        self.caption = label(role="heading", wrap=True)
        self.caption.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        self._ways: Sequence[Link] = ()
        self._steps: Sequence[Link] = ()
        self._top_row, self._bottom_row = LinkRow(self), LinkRow(self)
        self._pause_sign = panel(
            row(picture("icons/pause", 36), label(translate("Lesson", "Paused"), "heading")), ""
        )
        spoken = context.settings.preferences.spoken
        self._aloud = switch(translate("Lesson", "Read aloud"), spoken, self._read_aloud)
        self._projector = Projector(context, self._make_console, self)
        self.follow(programme.rang, lambda: context.sounds.play(Sound.BELL))

    def take_over(self, session: Session) -> None:
        self._programme.go_on()
        self.follow(self._projector.changed, self._show_controls)
        self.follow(self._projector.lost, partial(self.send, Command.PAUSE))
        self._projector.use_if_wanted()

    def retire(self) -> None:
        super().retire()
        self._programme.close()
        self._projector.put_away()

    def preview(self) -> QWidget:
        """Make a small copy of what the class sees, for the console."""
        raise NotImplementedError

    def lay_out(self, *middle: QWidget) -> None:
        back = translate("Screen", "Back")
        self._back_button = button(back, self.back.emit, "back", "quiet", bare=True)
        parts = (self._pause_sign, self._top_row, self._aloud)
        top = Band(56, self._back_button, label(self._title, "title"), None, *parts)
        self.setLayout(column(top, *middle, Band(92, self.caption, self._bottom_row), gap=0))
        keep_off_the_space_bar(top)

    def send(self, command: Command) -> None:
        """A button may be clicked just as the lesson moves on by itself."""
        if self._context.session.can(command):
            self._context.session.do(command)

    def link(self, text: str, icon: str, command: Command) -> Link:
        return Link(text, icon, partial(self.send, command))

    def offer(self, ways: Sequence[Link], steps: Sequence[Link] = ()) -> None:
        """The first of `ways` is what Enter does. `steps` stand beside the pause."""
        self._ways, self._steps = ways, steps
        self._show_controls()

    def say(self, text: str) -> None:
        if text != self.caption.text():
            self.caption.setText(text)
            self._context.sounds.say(text)

    def confirm(self) -> None:
        if self._paused:
            self.send(Command.CARRY_ON)
        elif self._ways:
            self._ways[0].follow()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if is_onward_key(event) and self.cover is None:
            self.confirm()
        else:
            super().keyPressEvent(event)

    @property
    def _paused(self) -> bool:
        return self._context.session.can(Command.CARRY_ON)

    def _make_console(self, screens: Sequence[Link]) -> Console:
        preview, aloud = self.preview(), self._aloud
        preview.setAccessibleName(translate("Lesson", "The table"))
        console = LessonConsole(self._context, {preview.accessibleName(): preview}, screens)
        console.back.connect(self._toggle_pause)
        console.show_seats(switch(aloud.accessibleName(), aloud.isChecked(), aloud.setChecked))
        return console

    def _toggle_pause(self) -> None:
        self.send(Command.CARRY_ON if self._paused else Command.PAUSE)

    def _show_controls(self) -> None:
        console, ways, steps = self._projector.console, self._ways, list(self._steps)
        if self._paused:
            ways = [Link(translate("Lesson", "Carry on"), "play", self._toggle_pause)]
        elif self._context.session.can(Command.PAUSE):
            steps.append(Link(translate("Lesson", "Pause"), "pause", self._toggle_pause))
        self._pause_sign.setVisible(self._paused)
        for control in (self._back_button, self._aloud):
            control.setVisible(console is None)
        self._top_row.offer([] if console else [*steps, *self._projector.links()], bare=True)
        self._bottom_row.offer([] if console else ways[::-1])
        if console:
            leave = Link(translate("Lesson", "Leave"), "home", self.back.emit)
            console.offer(self._title, [self.caption.text()], [*ways, *steps, leave])

    def _read_aloud(self, on: bool) -> None:
        context = self._context
        context.settings.prefer(spoken=on)
        if on and not context.sounds.can_speak():
            no_voice = translate("Lesson", "This computer has no voice for this language.")
            context.window.notify(no_voice)
        context.sounds.say(self.caption.text())
