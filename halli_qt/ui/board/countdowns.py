"""The 3-2-1 before the first card, and a time limit's last seconds."""

from collections.abc import Callable
from math import ceil

from PySide6.QtCore import QObject

from halli_qt.flow.session import GameController, Phase, durations
from halli_qt.ui.common.context import Context
from halli_qt.ui.common.sound import Sound

_STEP_MS = durations.COUNT_IN / 3
_GO_MS = durations.FIRST_CARD - durations.LIFT


class Countdowns(QObject):
    """They only show the time. The state chart acts on it."""

    def __init__(
        self,
        context: Context,
        game: GameController,
        show: Callable[[str, bool], object],
        parent: QObject,
    ) -> None:
        """`show` takes the text, which may be empty, and whether it is large."""
        super().__init__(parent)
        self._session, self._sounds, self._game = context.session, context.sounds, game
        self._show, self._gentle = show, game.match.header.for_little_ones
        self._timer = context.session.clock.timer(self, self._follow)
        self._shown, self._counted_in = ("", False), False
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
        if text and (large or not self._gentle):
            self._sounds.play(Sound.TICK if text.isdigit() else Sound.GO)

    def draw(self) -> None:
        self._show(*self._shown)

    def _now(self) -> tuple[str, bool, float | None]:
        """What to show, whether large, and for how long."""
        session = self._session
        if session.game is not self._game or not session.is_in(Phase.RUNNING):
            self._counted_in = False
            return "", False, None
        match = self._game.match
        if session.phase is Phase.COUNTING_IN:
            self._counted_in = True
            steps = max(1, session.real_ms_left * session.speed) / _STEP_MS
            return str(min(3, ceil(steps))), True, (steps - ceil(steps) + 1) * _STEP_MS
        if self._counted_in and not match.pot and match.clock.now() < _GO_MS:
            return self.tr("Go!"), True, _GO_MS - match.clock.now()
        # In a relay's turn, the last seconds would say that the call is about to come.
        left = None if match.header.setup.options.one_round else match.time_left
        if not (left and match.clock.running):
            return "", False, None
        if left > durations.FINAL_SECONDS:
            return "", False, left - durations.FINAL_SECONDS
        return str(ceil(left / 1000)), False, left % 1000 or 1000
