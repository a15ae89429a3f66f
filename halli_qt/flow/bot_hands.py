"""A match's bots: shows them the visible cards, and presses for them."""

from PySide6.QtCore import QObject, Qt, QTimer

from halli_qt.flow.match import TICK, Match
from halli_qt.rules.bots import Bot


class BotHands(QObject):
    def __init__(self, match: Match) -> None:
        super().__init__(match)
        self._match, setup = match, match.header.setup
        self._bots = {
            seat: Bot(player.bot, setup.game, setup.options, setup.seed, seat)
            for seat, player in enumerate(match.header.players)
            if player.bot
        }
        self._awake = False
        self._timer = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._press_now)

    def look(self, t: float) -> None:
        """At the cards that are on screen from `t`."""
        table = self._match.shown_table
        for seat, bot in self._bots.items():
            if seat not in table.out:
                bot.see(table.visible, t)

    def hold_back(self, after: float) -> None:
        for bot in self._bots.values():
            bot.hold_back(after)

    def press_before(self, until: float) -> None:
        """A bot's ring has the time that it planned, however late its timer fires."""
        for seat, bot in self._bots.items():
            if (t := bot.take_ring(until)) is not None:
                self._match.ring(seat, t)

    def set_awake(self, awake: bool) -> None:
        self._awake, clock = awake, self._match.clock
        plans = [bot.rings_at for bot in self._bots.values() if bot.rings_at is not None]
        if awake and plans:
            self._timer.start(clock.real_ms(min(plans) - clock.now()))
        else:
            self._timer.stop()

    def _press_now(self) -> None:
        self.press_before(self._match.clock.now() + TICK)
        self.set_awake(self._awake)
