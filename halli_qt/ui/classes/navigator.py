"""Which of a class's screens leads to which."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QCoreApplication

from halli_qt import avatars
from halli_qt.classroom.practice import WholeClass
from halli_qt.classroom.roster.names import Listed
from halli_qt.classroom.set_up import SetUp, SetUps, Way
from halli_qt.flow.programmes.quick_game import GamePlan, QuickGame
from halli_qt.flow.programmes.tournament_plan import TournamentPlan
from halli_qt.storage.classes import ClassStore
from halli_qt.storage.erasing import erase
from halli_qt.storage.pupil import Group, NewPupil, Pupil
from halli_qt.ui import learn
from halli_qt.ui.classes import class_files
from halli_qt.ui.classes.choosing_screens import MoveScreen, SmallGroupsScreen
from halli_qt.ui.classes.group_screen import GroupScreen
from halli_qt.ui.classes.groups_screen import GroupsScreen
from halli_qt.ui.classes.more_screen import MoreScreen
from halli_qt.ui.classes.names_screen import NamesScreen
from halli_qt.ui.classes.set_up import SetUpScreen, WholeClassScreen
from halli_qt.ui.common import mishaps
from halli_qt.ui.common.adult_gate import ask_adult
from halli_qt.ui.common.context import Context
from halli_qt.ui.common.screen import Screen
from halli_qt.ui.common.widgets import Link
from halli_qt.ui.tournament import run_tournament
from halli_qt.ui.workshop import open_workshop

translate = QCoreApplication.translate
_Step = Callable[[], object]


def show_classes(context: Context, store: ClassStore, archived: bool = False) -> None:
    again = partial(show_classes, context, store)
    if not store.groups() and not store.groups(archived=True):
        _ask_names(context, store, None, context.home)
        return
    screen = GroupsScreen(store, archived)
    screen.chosen.connect(lambda group: ClassNavigator(context, store, group.id).show_page())
    screen.new_wanted.connect(lambda: _ask_names(context, store, None, again))
    screen.open_wanted.connect(lambda: _open_file(context, store, screen))
    screen.archive_wanted.connect(lambda: again(archived=True))
    _show(context, screen, again if archived else context.home)


class ClassNavigator:
    """Lives as long as a screen's signal holds one of its steps, hence the lambdas."""

    def __init__(self, context: Context, store: ClassStore, group_id: str) -> None:
        self._context, self._store, self._id = context, store, group_id

    def show_page(self) -> None:
        context, store = self._context, self._store
        if (group := store.group(self._id)) is None:
            show_classes(context, store)
            return
        screen = GroupScreen(store, group)
        screen.whole_class_wanted.connect(lambda: self.set_up_whole_class())
        screen.workshop_wanted.connect(lambda: self._set_up_workshop(group))
        screen.progress_wanted.connect(lambda: self._show_progress(group))
        screen.more_wanted.connect(lambda: self._show_more(group))
        screen.erase_wanted.connect(lambda pupils: self._erase(pupils))
        _show(context, screen, lambda: show_classes(context, store, group.archived))

    def ask_to_return(self) -> None:
        """Whoever does not pass the gate gets the first screen."""
        home = self._context.home
        self._context.session.run(None)
        _show(self._context, screen := Screen(), home)
        question = translate("Groups", "Back to the class's page")
        ask_adult(screen, question, self.show_page, on_cancel=home)

    def set_up_whole_class(self) -> None:
        context, plan = self._context, TournamentPlan(self._context.session, self._store)
        stored, earlier = plan.stored, None

        def carry_on() -> None:
            assert stored
            following = ClassNavigator(context, self._store, stored.group).next_players()
            run_tournament(context, plan.carry_on(), lambda: self.ask_to_return(), following)

        if stored and plan.stored_group and not stored.finished:
            text = translate("Tournament", "Carry on with {0}").format(plan.stored_group.name)
            earlier = Link(text, "again", carry_on)
        elif stored and stored.group == self._id and stored.heats:
            earlier = Link(translate("Tournament", "Last results"), "trophy", carry_on)
        screen = WholeClassScreen(context, self._store, self._id, plan, earlier)
        screen.way_chosen.connect(lambda: self.set_up_whole_class())
        screen.start.connect(lambda: self._start(screen.set_up, screen.learners))
        screen.tutorial_wanted.connect(lambda: self._show_tutorial(screen.set_up, screen.learners))
        self._show_set_up(screen, self.set_up_whole_class)

    def next_players(self) -> list[Link]:
        """Offers the same game, on the same bells, to the next level or small group."""
        set_up = self._store.set_up(self._id, SetUps()).whole_class
        if not (following := set_up.for_next_players(self._store, self._id)):
            return []
        name = following.players(self._store, self._id).name
        text = translate("Groups", "Next group: {0}").format(name)
        return [Link(text, "next", lambda: self._start(following))]

    def _start(self, set_up: SetUp, learners: Sequence[Pupil] = ()) -> None:
        context, here = self._context, set_up.players(self._store, self._id).here
        activity, back = set_up.activity_for(here), lambda: self.ask_to_return()
        self._store.keep_set_up(self._id, {"whole_class": set_up})
        if set_up.way is Way.LESSON:
            whole_class = None if learners else WholeClass(set_up.cards, set_up.seconds)
            learn.open_practice(context, activity, back, learners, whole_class)
        elif set_up.way is Way.TOGETHER:
            plan = GamePlan.for_class(self._id, here, activity, set_up.minutes)
            QuickGame(context.session, plan).call_to_tablets()
        else:
            runner = TournamentPlan(context.session, self._store).start(self._id, set_up)
            run_tournament(context, runner, back, self.next_players())

    def _show_tutorial(self, set_up: SetUp, learners: Sequence[Pupil]) -> None:
        activity = set_up.activity_for(set_up.players(self._store, self._id).here)
        practise = partial(self._start, set_up, learners)
        learn.open_tutorial(self._context, activity, lambda: self.ask_to_return(), practise)

    def _set_up_workshop(self, group: Group) -> None:
        def start() -> None:
            here, minutes, back = screen.here, screen.set_up.minutes, lambda: self.show_page()
            activity = screen.set_up.activity_for(here)
            open_workshop(self._context, self._store, group, here, activity, minutes, back)

        screen = SetUpScreen(self._context, self._store, self._id)
        screen.start.connect(start)
        self._show_set_up(screen, lambda: self._set_up_workshop(group))

    def _show_set_up(self, screen: SetUpScreen, again: _Step) -> None:
        screen.small_groups_wanted.connect(lambda: self._show_small_groups(again))
        _show(self._context, screen, self.show_page)

    def _show_small_groups(self, back: _Step) -> None:
        _show(self._context, SmallGroupsScreen(self._store, self._id), back)

    def _show_progress(self, group: Group) -> None:
        from halli_qt.ui.progress.screen import ProgressScreen

        screen = ProgressScreen(self._store, group, self._context.window.notify)
        _show(self._context, screen, self.show_page)

    def _show_more(self, group: Group) -> None:
        context, store = self._context, self._store
        screen = MoreScreen(store, group, context.window.notify)
        screen.names_wanted.connect(lambda: _ask_names(context, store, group, self.show_page))
        screen.small_groups_wanted.connect(lambda: self._show_small_groups(self.show_page))
        screen.open_wanted.connect(lambda: _open_file(context, store, screen))
        screen.move_wanted.connect(lambda: self._ask_who_moves(group))
        screen.archived.connect(lambda: show_classes(context, store))
        screen.erase_wanted.connect(lambda: self._erase(store.pupils(group.id), group.id))
        _show(context, screen, self.show_page)

    def _ask_who_moves(self, group: Group) -> None:
        def moved(target: Group) -> None:
            ClassNavigator(self._context, self._store, target.id).show_page()
            for warning in class_files.shared_pictures(self._store.pupils(target.id)):
                self._context.window.notify(warning)

        screen = MoveScreen(self._store, group, _free_name(self._store))
        screen.moved.connect(moved)
        _show(self._context, screen, lambda: self._show_more(group))

    def _erase(self, pupils: Sequence[Pupil], group_id: str | None = None) -> None:
        erasure = erase(self._store, pupils, group_id, self._context.session.forget)
        texts = []
        if erasure.obstacle:
            texts.append(translate("Groups", "Erasing is not finished. Please try again later."))
            texts.append(mishaps.describe(erasure.obstacle))
        for path in erasure.set_aside:
            text = translate("Groups", "The damaged file {0} still holds names. You can delete it.")
            texts.append(text.format(path))
        self._context.window.notify("\n".join(texts) or translate("Groups", "Erased."))
        self.show_page()


def _open_file(
    context: Context, store: ClassStore, screen: Screen, path: Path | None = None
) -> None:
    def opened(group: Group, erased_there: list[Pupil]) -> None:
        ClassNavigator(context, store, group.id).show_page()
        if erased_there and isinstance(page := context.window.current, GroupScreen):
            why = translate("Groups", "This was already done on the other computer.")
            page.ask_to_erase(erased_there, why)

    class_files.open_from_file(screen, store, context.window.notify, opened, path)


def _ask_names(context: Context, store: ClassStore, group: Group | None, back: _Step) -> None:
    def add(class_name: str, people: list[Listed], updates: list[Pupil]) -> None:
        group_id = (group or store.add_group(class_name)).id
        in_use, pupils = [pupil.avatar for pupil in members], []
        for name, age, school_class, born in people:
            in_use.append(avatars.least_used(in_use))
            pupils.append(NewPupil(name.given, in_use[-1], age, school_class, born))
        store.add_pupils(group_id, pupils)
        store.update(*updates)
        ClassNavigator(context, store, group_id).show_page()

    members = store.pupils(group.id) if group else []
    screen = NamesScreen(None if group else _free_name(store), members)
    screen.saved_class_wanted.connect(lambda path: _open_file(context, store, screen, path))
    screen.accepted.connect(add)
    _show(context, screen, back)


def _free_name(store: ClassStore) -> str:
    taken = {group.name for group in store.groups()}
    names = (translate("Groups", "Class {0}").format(n + 1) for n in range(len(taken) + 1))
    return next(name for name in names if name not in taken)


def _show(context: Context, screen: Screen, back: _Step) -> None:
    screen.back.connect(lambda: back())
    context.window.show_screen(screen)
