"""The ways into the rules page, the tutorial and practice. Their screens load when needed."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from halli_qt.rules.activities import Activity
from halli_qt.rules.game import Game
from halli_qt.rules.games import JUNIOR
from halli_qt.storage.pupil import Pupil
from halli_qt.ui.common.context import Context

if TYPE_CHECKING:
    from halli_qt.classroom.practice import WholeClass

_Back = Callable[[], object]


def open_rules(context: Context, game: Game | None, back: _Back) -> None:
    from halli_qt.ui.learn.rules_screen import RulesScreen

    def leading_to(lesson: Callable[[Context, Activity, _Back], None]) -> Callable[[Game], None]:
        return lambda chosen: lesson(
            context,
            Activity.of(chosen, context.settings.choices(chosen).options),
            lambda: open_rules(context, chosen, back),
        )

    screen = RulesScreen(context.settings, game or JUNIOR)
    screen.back.connect(back)
    screen.tutorial_wanted.connect(leading_to(open_tutorial))
    screen.practice_wanted.connect(leading_to(open_practice))
    context.window.show_screen(screen)


def open_tutorial(
    context: Context, activity: Activity, back: _Back, practise: _Back | None = None
) -> None:
    from halli_qt.flow.programmes.tutorial import TutorialProgramme
    from halli_qt.ui.games import look_of
    from halli_qt.ui.learn.tutorial_screen import TutorialScreen

    script = look_of(activity.game, activity.options).script
    screen = TutorialScreen(context, TutorialProgramme(context.session, activity, script))
    screen.back.connect(back)
    screen.practice_wanted.connect(practise or (lambda: open_practice(context, activity, back)))
    context.window.show_screen(screen)


def open_practice(
    context: Context,
    activity: Activity,
    back: _Back,
    pupils: Sequence[Pupil] = (),
    whole_class: "WholeClass | None" = None,
) -> None:
    """The `pupils` take turns. With neither them nor a class, it is for whoever is there."""
    from halli_qt.flow.programmes.practice import PracticeProgramme
    from halli_qt.ui.learn.practice_screen import PracticeScreen

    practice = PracticeProgramme(context.session, activity, pupils, whole_class)
    screen = PracticeScreen(context, practice)
    screen.back.connect(back)
    context.window.show_screen(screen)


def open_child_practice(context: Context, activity: Activity, pupil: Pupil, done: _Back) -> None:
    """Give one child a round with no adult. `done` follows it, or a minute of silence."""
    from halli_qt.flow.programmes.practice import PracticeProgramme
    from halli_qt.ui.learn.practice_screen import ChildPracticeScreen

    practice = PracticeProgramme(context.session, activity, [pupil], alone=True)
    screen = ChildPracticeScreen(context, practice)
    screen.back.connect(done)
    context.window.show_screen(screen)
