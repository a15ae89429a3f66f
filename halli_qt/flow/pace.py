"""When the next card is due. It never looks at the cards, so it cannot give the answer away."""

from math import inf

from halli_qt.flow import durations
from halli_qt.flow.match import Match
from halli_qt.storage.record import FlipMode


class Pace:
    def __init__(self, match: Match) -> None:
        self._match, self._pacing = match, match.header.pacing
        self.due = inf  # when the card sets off
        self.last_flip = -inf

    def plan(self, t: float, share: float = 1) -> None:
        """The next face shows that share of the pace after `t`, unless a person must ask for it."""
        mode, match = self._pacing.flip_mode, self._match
        bots_turn = match.header.players[match.shown_table.turn].bot is not None
        by_itself = mode is FlipMode.AUTO or (mode is FlipMode.PLAYERS and bots_turn)
        self.due = t + share * self._pacing.pace_ms - durations.LIFT if by_itself else inf

    def ask(self, seat: int | None) -> None:
        """From a player's second control, or from the host when `seat` is None."""
        mode = self._pacing.flip_mode
        own_turn = mode is FlipMode.PLAYERS and seat == self._match.shown_table.turn
        if own_turn or (seat is None and mode is not FlipMode.AUTO):
            self.due = max(self._match.clock.now(), self.last_flip + durations.FLIP_GAP)
