"""The host's bars above and below the table: the time that is left, and the controls."""

from math import ceil

from PySide6.QtCore import QCoreApplication, Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QFrame

from halli_qt.flow.game_view import GameHandle
from halli_qt.storage.record import FlipMode
from halli_qt.ui.common import words
from halli_qt.ui.common.context import Context
from halli_qt.ui.common.sound_buttons import sound_buttons
from halli_qt.ui.common.widgets import button, label, offer, panel, picture, row
from halli_qt.ui.games import look_of


class GameBar(QFrame):
    def __init__(self, context: Context, game: GameHandle) -> None:
        super().__init__()
        self._game, self._session = game, context.session
        header, actions = game.header, context.actions
        self.setProperty("role", "bar")
        self.time = label(role="heading")
        self.time.setAccessibleName(self.tr("Time left"))
        self._title = label(look_of(header.setup.game, header.setup.options).title, "hint")
        self._last_round = label(self.tr("Last chance"), "problem")  # the show has rounds too
        buttons = [
            offer(actions.quarrel, "quiet", short=True),
            offer(actions.pause, "quiet"),
            *sound_buttons(context),
            button(
                self.tr("Full screen"),
                context.window.toggle_full_screen,
                "fullscreen",
                "quiet",
                True,
            ),
        ]
        if header.pacing.flip_mode is FlipMode.HOST:
            buttons.insert(0, offer(actions.next_card, "quiet"))
        if not context.session.hosted:
            buttons = [context.window.lock.opener()]
        for one in buttons:
            one.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            one.released.connect(self._hand_back_the_keyboard)
        clock = picture("icons/clock", 30)
        self.setLayout(
            row(clock, self.time, self._title, self._last_round, None, *buttons, margin=6)
        )
        self._next_second = context.session.clock.timer(self, self.refresh)
        self.refresh()

    def _hand_back_the_keyboard(self) -> None:
        """Otherwise the next Enter would press the button again, and turn no card."""
        if screen := self.parentWidget():
            screen.setFocus()

    def refresh(self) -> None:
        view = self._game.view
        left = view.time_left
        ms = view.now if left is None else left
        if view.clock_runs and left != 0:
            lasts_ms = (-ms if left is None else ms) % 1000
            self._next_second.start(self._session.clock.real_ms(lasts_ms) + 1)
        else:
            self._next_second.stop()
        self.time.setText(words.stopwatch(ceil(ms / 1000) * 1000))
        self._last_round.setVisible(view.is_last_round)
        self._title.setVisible(not view.is_last_round)  # a small window has no room for both


class SkipStrip(QFrame):
    """Offers the end of the game to people who are out and would only watch robots."""

    def __init__(self, skip: QAction) -> None:
        super().__init__()
        self.setProperty("role", "bar")
        why = label(self.tr("Only robots are left"), "heading")
        parts = (picture("avatars/robot", 44), why, offer(skip, "primary"))
        self.setLayout(row(None, *parts, None, margin=6))
        self.hide()
        skip.enabledChanged.connect(self.setVisible)


def final_banner() -> QFrame:
    title = label(QCoreApplication.translate("Tournament", "The final"), "title")
    cups = [picture("icons/trophy", 40) for _ in range(2)]
    return panel(row(None, cups[0], title, cups[1], None, margin=2), "bar")
