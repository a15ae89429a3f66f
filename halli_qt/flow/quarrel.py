"""The chart's guards and actions for settling a quarrel about the last ring."""

from halli_qt.flow.game import GameController
from halli_qt.flow.pauses import PauseReason
from halli_qt.rules.events import Act


def can_open(game: GameController) -> bool:
    return game.match.dispute is not None


def note_opening(game: GameController) -> None:
    """From now on no press can change the ring that the host is looking at."""
    game.bots.press_before(game.match.clock.now())
    game.match.note_suspension("quarrel")
    game.match.refuse_earlier_presses()


def can_give(game: GameController, seat: int) -> bool:
    dispute, setup = game.match.dispute, game.match.header.setup
    return dispute is not None and seat in dispute.takers(setup) and game.bells_answer()


def can_void(game: GameController) -> bool:
    dispute = game.match.dispute
    return dispute is not None and dispute.counted and game.bells_answer()


def can_void_after_stop(game: GameController) -> bool:
    """No card will be turned again, so nobody needs a countdown."""
    return game.match.referee.stopped and can_void(game)


def let_stand(game: GameController) -> None:
    game.overrule()
    game.match.let_stand()


def give(game: GameController, seat: int) -> None:
    _rule(game, Act.GIVE, seat)


def void(game: GameController) -> None:
    _rule(game, Act.VOID)


def _rule(game: GameController, act: Act, seat: int = 0) -> None:
    game.overrule()
    game.match.rule(act, seat)
    if game.is_over() and not game.match.referee.table.over:
        game.pauses.start_afresh()  # a bell that went during the results is needed again
        if game.match.began_finished:
            game.pauses.note(PauseReason.HOST)  # its players have left their bells
