"""When the next card is due. It never looks at a face, so it cannot give the answer away."""

from math import inf
from random import Random

from halli_qt.flow import durations
from halli_qt.flow.match import Match
from halli_qt.rules.options import Severity
from halli_qt.storage.record import FlipMode

# A lively pace, in shares of the steady one.
_SLOWEST, _QUICKEST, _QUICKER_PER_CARD, _SPREAD = 1.05, 0.55, 0.03, 0.25
_SHORTEST_LOOK_MS = 750  # however lively, a card can be read and rung on


class Pace:
    def __init__(self, match: Match) -> None:
        self._match, self._pacing = match, match.header.pacing
        self.due = inf  # when the card sets off
        self.last_flip = -inf
        self._random = Random(f"pace {match.header.setup.seed}")

    def plan_first(self) -> None:
        self._plan(durations.FIRST_CARD)

    def plan(self, t: float, share: float = 1) -> None:
        """Plan the next face for that share of the pace after `t`, unless a person turns it."""
        match = self._match
        if match.header.setup.options.penalty is Severity.SLEEP and match.shown_decision:
            # A wrong ring leaves nothing new to look at, and a hammerer makes one every round.
            share = min(share, 0.5)
        self._plan(t + share * self._look_ms())

    def _look_ms(self) -> float:
        steady = self._pacing.pace_ms
        if not self._pacing.lively:
            return steady
        share = max(_QUICKEST, _SLOWEST - _QUICKER_PER_CARD * self._match.pot)
        varied = steady * share * self._random.uniform(1 - _SPREAD, 1 + _SPREAD)
        return max(varied, min(steady, _SHORTEST_LOOK_MS))

    def _plan(self, face_t: float) -> None:
        mode, match = self._pacing.flip_mode, self._match
        bots_turn = mode is FlipMode.PLAYERS and match.header.players[match.shown_table.turn].bot
        by_itself = mode is FlipMode.AUTO or bots_turn
        self.due = face_t - durations.LIFT if by_itself else inf

    def ask(self, seat: int | None) -> None:
        """Take a player's request for the next card, or the host's if `seat` is None."""
        mode = self._pacing.flip_mode
        own_turn = mode is FlipMode.PLAYERS and seat == self._match.shown_table.turn
        if own_turn or (seat is None and mode is not FlipMode.AUTO):
            self.due = max(self._match.clock.now(), self.last_flip + durations.FLIP_GAP)
