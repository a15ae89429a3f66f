"""Practice: ring or not?"""

from collections.abc import Callable

from halli_qt.rules.game import Game
from halli_qt.ui.context import Context


def open_practice(context: Context, game: Game, back: Callable[[], object]) -> None:
    from halli_qt.ui.practice.drill_screen import DrillScreen
    from halli_qt.ui.practice.plan_screen import Plan, PlanScreen

    def start(plan: Plan) -> None:
        drill = DrillScreen(context, game, plan)
        drill.back.connect(lambda: open_practice(context, game, back))
        drill.finished.connect(back)
        context.window.show_screen(drill)

    context.room.leave()
    screen = PlanScreen(context.settings, game)
    screen.back.connect(back)
    screen.start.connect(start)
    context.window.show_screen(screen)
