"""The "Go!" before the first card, the count after a pause, and a time limit's last seconds."""

from collections.abc import Callable
from math import ceil

from PySide6.QtCore import QObject

from halli_qt.flow import durations
from halli_qt.flow.game_view import GameHandle
from halli_qt.flow.phases import Phase
from halli_qt.storage.record import FlipMode
from halli_qt.ui.common.context import Context
from halli_qt.ui.common.sound import Sound

_GO_MS = durations.FIRST_CARD - durations.LIFT


class Countdowns(QObject):
    """They only show the time. The state chart acts on it."""

    def __init__(
        self,
        context: Context,
        game: GameHandle,
        show: Callable[[str, bool], object],
        parent: QObject,
    ) -> None:
        """`show` takes the text, which may be empty, and whether it is large."""
        super().__init__(parent)
        self._session, self._sounds, self._game = context.session, context.sounds, game
        self._show, self._shown = show, ("", False)
        self._timer = self._session.clock.timer(self, self._follow)
        context.session.changed.connect(self._follow)

    def _follow(self) -> None:
        text, large, lasts_ms = self._now()
        if lasts_ms is None:
            self._timer.stop()
        else:
            self._timer.start(self._session.clock.real_ms(lasts_ms) + 1)
        if (text, large) == self._shown:
            return
        self._shown = (text, large)
        self.draw()
        if text and (large or not self._game.header.for_little_ones):
            self._sounds.play(Sound.TICK if text.isdigit() else Sound.GO)

    def draw(self) -> None:
        self._show(*self._shown)

    def _now(self) -> tuple[str, bool, float | None]:
        """What to show, whether large, and for how long."""
        header, session, view = self._game.header, self._session, self._game.view
        if self._game.is_current and session.phase is Phase.COUNTDOWN:
            return _seconds(min(durations.COUNTDOWN, session.real_ms_left * session.speed), True)
        if not (self._game.is_current and view.clock_runs):
            return "", False, None
        if view.now < _GO_MS and not view.pot and header.pacing.flip_mode is not FlipMode.HOST:
            return self.tr("Go!"), True, _GO_MS - view.now
        # In a relay's turn, the last seconds would say that the call is about to come.
        left = None if header.setup.options.one_round else view.time_left
        if not left:
            return "", False, None
        if left > durations.FINAL_SECONDS:
            return "", False, left - durations.FINAL_SECONDS
        return _seconds(left, False)


def _seconds(left_ms: float, large: bool) -> tuple[str, bool, float]:
    return str(max(1, ceil(left_ms / 1000))), large, left_ms % 1000 or 1000
