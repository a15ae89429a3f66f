"""Learning a game: rules page, tutorial and practice. The screens load when needed."""

from collections.abc import Callable, Sequence

from halli_qt.rules.game import Game
from halli_qt.rules.games import GAMES, JUNIOR
from halli_qt.storage.pupil import Pupil
from halli_qt.ui.common.context import Context
from halli_qt.ui.common.faces import by_name

_CLASS_SECTION = "class_practice"


def open_rules(context: Context, game: Game | None, back: Callable[[], object]) -> None:
    from halli_qt.ui.learn.rules_screen import RulesScreen

    def and_return(chosen: Game) -> Callable[[], None]:
        return lambda: open_rules(context, chosen, back)

    screen = RulesScreen(context.settings, game or JUNIOR)
    screen.back.connect(back)
    screen.tutorial_wanted.connect(lambda one: open_tutorial(context, one, and_return(one)))
    screen.practice_wanted.connect(lambda one: open_practice(context, one, and_return(one)))
    context.window.show_screen(screen)


def open_tutorial(
    context: Context,
    game: Game,
    back: Callable[[], object],
    practise: Callable[[], object] | None = None,
) -> None:
    from halli_qt.ui.learn.tutorial import TutorialScreen

    screen = TutorialScreen(context, game)
    screen.back.connect(back)
    screen.again_wanted.connect(lambda: open_tutorial(context, game, back, practise))
    screen.practice_wanted.connect(practise or (lambda: open_practice(context, game, back)))
    context.window.show_screen(screen)


def open_practice(context: Context, game: Game, back: Callable[[], object]) -> None:
    from halli_qt.ui.learn.drill_screen import DrillScreen
    from halli_qt.ui.learn.plan_screen import Plan, PlanScreen

    def start(plan: Plan) -> None:
        drill = DrillScreen(context, game, plan)
        drill.back.connect(lambda: open_practice(context, game, back))
        drill.finished.connect(back)
        context.window.show_screen(drill)

    screen = PlanScreen(context.settings, game)
    screen.back.connect(back)
    screen.start.connect(start)
    context.window.show_screen(screen)


def open_class_practice(
    context: Context, pupils: Sequence[Pupil], back: Callable[[], object]
) -> None:
    """For all who are here, or for one after the other."""
    from halli_qt.ui.learn.drill_screen import DrillScreen
    from halli_qt.ui.learn.plan_screen import Plan, PlanScreen

    settings, here = context.settings, by_name(one for one in pupils if not one.absent)

    def show_plan(game: Game, pupil: Pupil | None) -> None:
        def again() -> None:
            show_plan(game, screen.pupil)

        def choose(chosen: Game) -> None:
            settings.store(_CLASS_SECTION, {"game": chosen.name})
            show_plan(chosen, screen.pupil)

        screen = PlanScreen(settings, game, here, pupil)
        screen.back.connect(back)
        screen.game_chosen.connect(choose)
        screen.tutorial_wanted.connect(lambda: open_tutorial(context, game, again, again))
        screen.start.connect(lambda plan: start(game, plan, screen.pupil))
        context.window.show_screen(screen)

    def start(game: Game, plan: Plan, pupil: Pupil | None) -> None:
        following = here[(here.index(pupil) + 1) % len(here)] if pupil and len(here) > 1 else None
        drill = DrillScreen(context, game, plan, pupil, following)
        drill.back.connect(lambda: show_plan(game, pupil))
        drill.next_wanted.connect(lambda: start(game, plan, following))
        drill.finished.connect(lambda: show_plan(game, pupil))
        context.window.show_screen(drill)

    show_plan(GAMES.get(str(settings.section(_CLASS_SECTION).get("game")), JUNIOR), None)
