"""The ways into a tournament's screens. Cheap to import: the screens load when needed."""

from collections.abc import Callable, Sequence
from os.path import lexists
from typing import TYPE_CHECKING

from PySide6.QtCore import QCoreApplication

from halli_qt.ui.common import mishaps
from halli_qt.ui.common.context import Context
from halli_qt.ui.common.widgets import Link

if TYPE_CHECKING:
    from halli_qt.flow.programmes.tournament import TournamentRunner

translate = QCoreApplication.translate


def has_unfinished_tournament(context: Context) -> bool:
    if not lexists(context.session.folder.path_of("tournament.json")):
        return False  # which spares the first screen the imports below
    from halli_qt.storage.tournament_file import TournamentFile

    return TournamentFile(context.session.folder).holds_unfinished()


def resume_tournament(context: Context, afterwards: Callable[[str], list[Link]]) -> None:
    """Carries on the stored tournament. `afterwards` gives a class's links for the podium."""
    from halli_qt.flow.programmes.tournament_plan import TournamentPlan

    if not (store := context.session.open_classes()):
        context.window.notify(mishaps.second_copy())
        return
    plan = TournamentPlan(context.session, store)
    if plan.stored_group:
        run_tournament(context, plan.carry_on(), context.home, afterwards(plan.stored_group.id))
        return
    if plan.stored:
        text = translate("Tournament", "The tournament cannot go on: its class was not found.")
        context.window.notify(text)
    context.home()


def run_tournament(
    context: Context,
    runner: "TournamentRunner",
    back: Callable[[], object],
    afterwards: Sequence[Link] = (),
) -> None:
    """`afterwards` is offered at the podium."""
    from halli_qt.ui.tournament.navigator import TournamentNavigator

    TournamentNavigator(context, runner, back, afterwards)
    runner.go_on()
