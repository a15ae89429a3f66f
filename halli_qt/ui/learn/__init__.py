"""Learning a game: the rules page and the tutorial."""

from collections.abc import Callable

from halli_qt.rules.game import Game
from halli_qt.rules.games import JUNIOR
from halli_qt.ui.context import Context
from halli_qt.ui.practice import open_practice


def open_rules(context: Context, game: Game | None, back: Callable[[], object]) -> None:
    from halli_qt.ui.learn.rules_screen import RulesScreen

    def and_return(chosen: Game) -> Callable[[], None]:
        return lambda: open_rules(context, chosen, back)

    context.room.leave()
    screen = RulesScreen(context.settings, game or JUNIOR)
    screen.back.connect(back)
    screen.tutorial_wanted.connect(lambda one: open_tutorial(context, one, and_return(one)))
    screen.practice_wanted.connect(lambda one: open_practice(context, one, and_return(one)))
    context.window.show_screen(screen)


def open_tutorial(context: Context, game: Game, back: Callable[[], object]) -> None:
    from halli_qt.ui.learn.tutorial import TutorialScreen

    screen = TutorialScreen(context, game)
    screen.back.connect(back)
    screen.again_wanted.connect(lambda: open_tutorial(context, game, back))
    screen.practice_wanted.connect(lambda: open_practice(context, game, back))
    context.window.show_screen(screen)
