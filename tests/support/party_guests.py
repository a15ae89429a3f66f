"""Guests who play on their phones as adult bots would, in a session on the test's clock."""

from math import inf
from random import Random

from halli_qt.rules.bots import Bot, Level
from halli_qt.rules.outcomes import Verdict
from tests.support.guests import touch
from tests.support.together import Card


class PhoneGuests:
    """They tap in every game from now on. The cheat, if there is one, has the first seat."""

    def __init__(self, host, cheat=None):
        self._host, self._cheat = host, cheat
        self.matches = []
        host.session.game_prepared.connect(self._sit_down)

    def _sit_down(self, game):
        setup, seats = game.match.header.setup, self._host.session.lineup.seats
        self._game, self._random = game, Random(setup.seed)
        self.matches.append(game.match)
        self._phones = [int(seat.bell.label) for seat in seats]
        self._bots = [
            Bot(Level.ADULT, setup.game, setup.options, setup.seed, n) for n in range(len(seats))
        ]
        self._cards, self._in_round, self._called_at, self._planned = 0, 0, 0, []
        game.turned.connect(self._see)
        game.decided.connect(self._let_go)

    def _see(self, pile, card):
        match = self._game.match
        visible = tuple(
            card if n == pile else one for n, one in enumerate(match.shown_table.visible)
        )
        now, honest = match.clock.now(), list(enumerate(self._bots))[bool(self._cheat) :]
        self._cards, self._in_round = self._cards + 1, self._in_round + 1
        for _, bot in honest:
            bot.see(visible, now)
        presses = sorted((bot.rings_at - now, seat) for seat, bot in honest if bot.rings_at)
        if self._cheat:
            self._bots[0].see(visible, 0)
            seen = Card(
                self._cards,
                self._in_round,
                [ms for ms, _ in presses],
                len(self._bots),
                self._bots[0].take_ring(inf),
                match.header.pacing.pace_ms,
                self._random,
                now - self._called_at,
            )
            presses += [(ms, 0) for ms in self._cheat(seen)]
        self._cancel()
        for ms, seat in presses:
            timer = self._host.clock.timer(self._game, lambda seat=seat: self._tap(seat))
            timer.start(max(0, round(ms)))
            self._planned.append(timer)

    def _tap(self, seat):
        self._bots[seat].take_ring(inf)
        self._host.press(touch(self._host, self._phones[seat]))

    def _let_go(self, decision):
        self._cancel()
        for bot in self._bots:
            bot.hold_back(0)
        if decision.verdict is Verdict.WON:
            self._in_round, self._called_at = 0, decision.flip_t

    def _cancel(self):
        while self._planned:
            self._planned.pop().stop()
