"""Catches a press that was made in a game, and arrives only after the next step has begun."""

from halli_qt.bells.messages import Press
from halli_qt.flow.game import GameController
from halli_qt.flow.input.bindings import Control


class EndedGame:
    def __init__(self, game: GameController) -> None:
        self._match, self.path = game.match, game.match.path
        self._match.setParent(None)  # it must outlive its game
        self._seats = {
            control: seat
            for seat, bell in game.lineup.bindings()
            for control in bell.controls
            if seat is not None and seat not in game.muted
        }

    def take(self, press: Press) -> bool:
        """Notes such a press in the record, where a quarrel can find it. Says if it was one."""
        seat, clock = self._seats.get(Control.of(press)), self._match.clock
        if seat is None or not clock.ran_at(press.t_ns):
            return False
        self._match.note_late(seat, clock.at(press.t_ns))
        return True
