"""The timers of a game, beside the chart's own. Each runs only while the game does."""

from collections.abc import Callable

from PySide6.QtCore import QObject

from halli_qt.flow.clock import NS_PER_MS, Clock
from halli_qt.flow.match import TICK, Match
from halli_qt.rules.bots import Bot

_SLEEP_TICK_MS = 250
_ASLEEP_NS = 5000 * NS_PER_MS


class GameTimer(QObject):
    def __init__(self, match: Match, clock: Clock) -> None:
        super().__init__(match)
        self._match, self._clock = match, clock
        self._running = False
        self._timer = clock.timer(self, self._on_time)

    def set_running(self, running: bool) -> None:
        self._running = running
        self._plan()

    def _plan(self) -> None:
        if self._running and (ms := self._real_ms_to_next()) is not None:
            self._timer.start(ms)
        else:
            self._timer.stop()

    def _real_ms_until(self, times: list[float]) -> int | None:
        return self._clock.real_ms(min(times) - self._match.clock.now()) if times else None

    def _real_ms_to_next(self) -> int | None:
        raise NotImplementedError

    def _on_time(self) -> None:
        raise NotImplementedError


class BotHands(GameTimer):
    """Shows the bots the visible cards, and presses for them."""

    def __init__(self, match: Match, clock: Clock) -> None:
        super().__init__(match, clock)
        setup = match.header.setup
        self._bots = {
            seat: Bot(player.bot, setup.game, setup.options, setup.seed, seat)
            for seat, player in enumerate(match.header.players)
            if player.bot
        }

    def look(self, t: float) -> None:
        """Show the bots the cards that are on screen from `t`."""
        table, setup = self._match.shown_table, self._match.header.setup
        reading = setup.game.read(table.visible, setup.options)  # once, for a roomful of them
        not_playing = setup.mode.barred(setup.options, table)
        for seat, bot in self._bots.items():
            if seat not in not_playing:
                bot.react_to(reading, t)
        self._plan()

    def hold_back(self, after: float) -> None:
        for bot in self._bots.values():
            bot.hold_back(after)

    def press_before(self, until: float) -> None:
        """Ring for each bot that is due, at the time it planned, however late the timer fired."""
        for seat, bot in self._bots.items():
            if (t := bot.take_ring(until)) is not None:
                self._match.ring(seat, t)

    def _real_ms_to_next(self) -> int | None:
        plans = (bot.rings_at for bot in self._bots.values())
        return self._real_ms_until([t for t in plans if t is not None])

    def _on_time(self) -> None:
        self.press_before(self._match.clock.now() + TICK)
        self._plan()


class RingFeedback(GameTimer):
    """Says that a hand came down, once its handicap allows: sooner would tell others to ring."""

    def __init__(self, match: Match, clock: Clock, tell: Callable[[int], object]) -> None:
        super().__init__(match, clock)
        self._tell = tell
        self.untold: list[tuple[float, int]] = []  # when, and the seat

    def add(self, seat: int, t: float) -> None:
        setup = self._match.header.setup
        if seat in setup.mode.barred(setup.options, self._match.shown_table):
            return
        if self._running and not self._match.handicap(seat):
            self._tell(seat)
        else:
            self.untold.append((t + self._match.handicap(seat), seat))
            self._plan()

    def _real_ms_to_next(self) -> int | None:
        return self._real_ms_until([t for t, _ in self.untold])

    def _on_time(self) -> None:
        now = self._match.clock.now()
        due = [seat for t, seat in self.untold if t <= now]
        self.untold = [(t, seat) for t, seat in self.untold if t > now]
        for seat in due:
            self._tell(seat)
        self._plan()


class SleepWatch(GameTimer):
    """Notices that the computer has slept, which must not count as game time."""

    def __init__(self, match: Match, clock: Clock, slept_since: Callable[[int], object]) -> None:
        super().__init__(match, clock)
        self._slept_since = slept_since
        self._seen = (0, 0)

    def _real_ms_to_next(self) -> int:
        self._seen = (self._clock.now_ns(), self._clock.calendar_ns())
        return _SLEEP_TICK_MS

    def _on_time(self) -> None:
        # The steady clock runs on through sleep on Windows, and stands still elsewhere.
        before = self._seen
        self._plan()
        if max(now - then for now, then in zip(self._seen, before, strict=True)) > _ASLEEP_NS:
            self._slept_since(min(self._seen[0], before[0] + 2 * _SLEEP_TICK_MS * NS_PER_MS))
