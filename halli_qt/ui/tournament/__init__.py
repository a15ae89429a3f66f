"""Heats and tournaments for a saved group. Cheap to import: the screens load when needed."""

from collections.abc import Callable

from PySide6.QtCore import QCoreApplication

from halli_qt.flow.programmes.tournament import TournamentRunner
from halli_qt.flow.programmes.tournament_plan import TournamentPlan
from halli_qt.storage.classes import ClassStore
from halli_qt.storage.pupil import Group
from halli_qt.storage.tournament_file import TournamentFile
from halli_qt.ui.common import mishaps
from halli_qt.ui.common.context import Context
from halli_qt.ui.common.widgets import Link

translate = QCoreApplication.translate


def open_tournament(
    context: Context, store: ClassStore, group: Group, back: Callable[[], object]
) -> None:
    from halli_qt.ui.tournament.set_up import SetUpScreen

    plan = TournamentPlan(context.session, store)
    stored, earlier, unfinished = plan.stored, None, False

    def carry_on() -> None:
        run_tournament(context, plan.carry_on(), back)

    if stored and plan.stored_group and not stored.finished:
        text = translate("Tournament", "Carry on with {0}").format(plan.stored_group.name)
        earlier, unfinished = Link(text, "again", carry_on), bool(stored.heats)
    elif stored and stored.group == group.id and stored.heats:
        earlier = Link(translate("Tournament", "Last results"), "trophy", carry_on)
    players, terms = plan.players(group.id), plan.suggest(group.id)
    screen = SetUpScreen(context.settings, group.name, players, terms, earlier, unfinished)
    screen.back.connect(back)
    screen.start.connect(lambda terms: run_tournament(context, plan.start(group.id, terms), back))
    context.window.show_screen(screen)


def has_unfinished_tournament(context: Context) -> bool:
    return TournamentFile(context.session.folder).holds_unfinished()


def resume_tournament(context: Context) -> None:
    if not (store := context.session.open_classes()):
        context.window.notify(mishaps.second_copy())
        return
    plan = TournamentPlan(context.session, store)
    if plan.stored_group:
        run_tournament(context, plan.carry_on(), context.home)
        return
    if plan.stored:
        text = translate("Tournament", "The tournament cannot go on: its group was not found.")
        context.window.notify(text)
    context.home()


def run_tournament(context: Context, runner: TournamentRunner, back: Callable[[], object]) -> None:
    from halli_qt.ui.tournament.navigator import TournamentNavigator

    TournamentNavigator(context, runner, back)
    runner.go_on()
