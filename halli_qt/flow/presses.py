"""What a press means during a game."""

from halli_qt.bells.messages import Press
from halli_qt.flow.game import GameController
from halli_qt.flow.input.keys import digit_of
from halli_qt.flow.phases import Command, Fact, Phase


def hear(game: GameController, press: Press) -> None:
    action, machine = game.lineup.action_of(press), game.machine
    if game.rematch and machine.is_in(Phase.OVER) and game.rematch.hear(press):
        machine.report(Fact.READY)
    digit = None if action and action.seat is None else digit_of(press)
    if digit and machine.accepts(Command.NAME_HAND, digit - 1):
        machine.report(Command.NAME_HAND, digit - 1)
    elif action is None:
        if not machine.is_in(Phase.OVER):
            game.lineup.hand_out(press, game.lost_bells)
    elif action.seat is None:
        machine.report(Fact.SHARED_BELL_RANG, press.t_ns)
    elif action.flips:
        game.ask_for_flip(action.seat)
    elif action.seat not in game.muted and game.match.clock.ran_at(press.t_ns):
        game.match.ring(action.seat, game.match.clock.at(press.t_ns), press.doubt_ms)
