"""Which of a class's screens leads to which."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import QCoreApplication

from halli_qt import avatars
from halli_qt.classroom.set_up import SetUp, SetUps, Way
from halli_qt.flow.programme import link_purpose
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
from halli_qt.ui.classes.names_screen import NamesScreen, NewNames
from halli_qt.ui.classes.set_up import SetUpScreen, WholeClassScreen
from halli_qt.ui.common import mishaps
from halli_qt.ui.common.adult_gate import ask_adult
from halli_qt.ui.common.context import Context
from halli_qt.ui.common.screen import Screen
from halli_qt.ui.common.widgets import Link, button, column, label, row
from halli_qt.ui.tournament import run_tournament
from halli_qt.ui.workshop import open_workshop

translate = QCoreApplication.translate


class GroupsNavigator:
    """Lives as long as a screen's signal holds one of its steps, hence the lambdas."""

    def __init__(self, context: Context, store: ClassStore) -> None:
        self._context, self._store = context, store

    def show_groups(self) -> None:
        if not self._store.groups() and not self._store.groups(archived=True):
            self._ask_names(None, self._context.home)
            return
        screen = GroupsScreen(self._store)
        screen.chosen.connect(lambda group: self._show_group(group.id))
        screen.new_wanted.connect(lambda: self._ask_names(None, self.show_groups))
        screen.open_wanted.connect(lambda: self._open_file(screen))
        screen.archive_wanted.connect(lambda: self._show_archive())
        self._show(screen, self._context.home)

    def _show_archive(self) -> None:
        screen = GroupsScreen(self._store, archived=True)
        screen.chosen.connect(lambda group: self._show_group(group.id))
        self._show(screen, self.show_groups)

    def _show_group(self, group_id: str) -> None:
        if (group := self._store.group(group_id)) is None:
            self.show_groups()
            return

        def again() -> None:
            self._show_group(group_id)

        screen = GroupScreen(self._store, group)
        screen.whole_class_wanted.connect(lambda: self.set_up_whole_class(group))
        screen.workshop_wanted.connect(lambda: self._set_up_workshop(group))
        screen.progress_wanted.connect(lambda: self._show_progress(screen.group, again))
        screen.more_wanted.connect(lambda: self._show_more(group, again))
        screen.erase_wanted.connect(lambda pupils: self._erase(pupils, None, again))
        self._show(screen, self._show_archive if group.archived else self.show_groups)

    def _show_more(self, group: Group, back: Callable[[], object]) -> None:
        store, notify = self._store, self._context.window.notify

        def again() -> None:
            self._show_more(group, back)

        add = Link(translate("Groups", "Add names"), "plus", lambda: self._ask_names(group, back))
        hint = translate("Groups", "Type new children's names, or open a newer list.")
        screen = MoreScreen(store, group, [(add, hint)])
        screen.small_groups_wanted.connect(
            lambda: self._show(SmallGroupsScreen(store, group), back)
        )
        screen.badges_wanted.connect(lambda: self._show_badges(group, again))
        screen.save_wanted.connect(lambda: class_files.save_to_file(screen, store, group, notify))
        screen.open_wanted.connect(lambda: self._open_file(screen))
        screen.move_wanted.connect(lambda: self._ask_who_moves(group, again))
        screen.archived.connect(lambda: self.show_groups())
        screen.erase_wanted.connect(lambda: self._erase(store.pupils(group.id), group.id, back))
        self._show(screen, back)

    def _ask_who_moves(self, group: Group, back: Callable[[], object]) -> None:
        def moved(target: Group) -> None:
            self._show_group(target.id)
            for warning in class_files.shared_pictures(self._store.pupils(target.id)):
                self._context.window.notify(warning)

        screen = MoveScreen(self._store, group, self._free_group_name())
        screen.moved.connect(moved)
        self._show(screen, back)

    def _open_file(self, screen: Screen, path: Path | None = None) -> None:
        window = self._context.window

        def opened(group: Group, erased_there: list[Pupil]) -> None:
            self._show_group(group.id)
            if erased_there and isinstance(window.current, GroupScreen):
                why = translate("Groups", "This was already done on the other computer.")
                window.current.ask_to_erase(erased_there, why)

        class_files.open_from_file(screen, self._store, window.notify, opened, path)

    def _ask_names(self, group: Group | None, back: Callable[[], object]) -> None:
        members = self._store.pupils(group.id) if group else []
        screen = NamesScreen(None if group else self._free_group_name(), members)
        screen.saved_class_wanted.connect(lambda path: self._open_file(screen, path))
        screen.accepted.connect(lambda new: self._add(group, new))
        self._show(screen, back)

    def _add(self, group: Group | None, new: NewNames) -> None:
        group = group or self._store.add_group(new.group_name)
        in_use = [pupil.avatar for pupil in self._store.pupils(group.id)]
        pupils = []
        for name, age, school_class, born in new.people:
            in_use.append(avatars.least_used(in_use))
            pupils.append(NewPupil(name.given, in_use[-1], age, school_class, born))
        self._store.add_pupils(group.id, pupils)
        self._store.update(*new.updates)
        self._show_group(group.id)

    def set_up_whole_class(self, group: Group) -> None:
        context, plan = self._context, TournamentPlan(self._context.session, self._store)
        stored, earlier = plan.stored, None

        def carry_on() -> None:
            run_tournament(context, plan.carry_on(), lambda: self.ask_to_return(group.id))

        if stored and plan.stored_group and not stored.finished:
            text = translate("Tournament", "Carry on with {0}").format(plan.stored_group.name)
            earlier = Link(text, "again", carry_on)
        elif stored and stored.group == group.id and stored.heats:
            earlier = Link(translate("Tournament", "Last results"), "trophy", carry_on)
        set_up = self._store.set_up(group.id, SetUps()).whole_class
        screen = WholeClassScreen(self._store, group, set_up, plan, earlier)
        screen.changed.connect(lambda one: self._keep(group.id, whole_class=one))
        screen.start.connect(lambda one: self._start(group.id, one))
        self._show_set_up(screen, group, self.set_up_whole_class)

    def _set_up_workshop(self, group: Group) -> None:
        screen = SetUpScreen(self._store, group, self._store.set_up(group.id, SetUps()).workshop)
        screen.changed.connect(lambda one: self._keep(group.id, workshop=one))
        screen.start.connect(lambda one: self._start_workshop(group, one))
        self._show_set_up(screen, group, self._set_up_workshop)

    def _show_set_up(
        self, screen: SetUpScreen, group: Group, again: Callable[[Group], object]
    ) -> None:
        screen.small_groups_wanted.connect(
            lambda: self._show(SmallGroupsScreen(self._store, group), lambda: again(group))
        )
        screen.tablets_wanted.connect(lambda: self._show_tablets(screen, group.id))
        self._show(screen, lambda: self._show_group(group.id))

    def _show_tablets(self, screen: Screen, group_id: str) -> None:
        from halli_qt.ui.bell_check.phone_code import PhoneCorner

        phones = self._context.session.phones
        phones.turn_on(link_purpose(group_id))
        hint = translate(
            "Groups", "Scan this code once with each tablet. They then serve every group."
        )
        done = button(translate("Groups", "Done"), screen.uncover, "check", "primary")
        screen.ask(
            column(label(hint, wrap=True), row(None, PhoneCorner(phones), None), row(None, done))
        )

    def _keep(self, group_id: str, **set_up: SetUp) -> None:
        self._store.keep_set_up(group_id, replace(self._store.set_up(group_id, SetUps()), **set_up))

    def _start(self, group_id: str, set_up: SetUp) -> None:
        context, here = self._context, set_up.players(self._store, group_id).here
        activity, back = set_up.activity_for(here), lambda: self.ask_to_return(group_id)
        self._keep(group_id, whole_class=set_up)
        if set_up.way is Way.LESSON:
            learn.open_practice(context, activity, back, here)
        elif set_up.way is Way.TOGETHER:
            plan = GamePlan.for_class(group_id, here, activity, set_up.minutes)
            QuickGame(context.session, plan).call_to_tablets()
        else:
            runner = TournamentPlan(context.session, self._store).start(group_id, set_up)
            run_tournament(context, runner, back, self.next_players(group_id))

    def _start_workshop(self, group: Group, set_up: SetUp) -> None:
        here = set_up.players(self._store, group.id).here
        activity, back = set_up.activity_for(here), lambda: self._show_group(group.id)
        open_workshop(self._context, self._store, group, here, activity, set_up.minutes, back)

    def next_players(self, group_id: str) -> list[Link]:
        """Offers the same game, on the same bells, to the next level or small group."""
        set_up = self._store.set_up(group_id, SetUps()).whole_class
        if not (following := set_up.for_next_players(self._store, group_id)):
            return []
        name = following.players(self._store, group_id).name
        text = translate("Groups", "Next group: {0}").format(name)
        return [Link(text, "next", lambda: self._start(group_id, following))]

    def ask_to_return(self, group_id: str) -> None:
        """Whoever does not pass the gate gets the first screen."""
        self._context.session.run(None)
        self._show(screen := Screen(), self._context.home)
        question = translate("Groups", "Back to the class's page")
        ask_adult(
            screen, question, lambda: self._show_group(group_id), on_cancel=self._context.home
        )

    def _show_progress(self, group: Group, back: Callable[[], object]) -> None:
        from halli_qt.ui.progress.screen import ProgressScreen

        screen = ProgressScreen(self._store, group)
        screen.notice.connect(self._context.window.notify)
        self._show(screen, back)

    def _show_badges(self, group: Group, back: Callable[[], object]) -> None:
        from halli_qt.ui.classes.badges import BadgesScreen

        screen = BadgesScreen(group, self._store.pupils(group.id))
        screen.notice.connect(self._context.window.notify)
        self._show(screen, back)

    def _erase(
        self, pupils: Sequence[Pupil], group_id: str | None, then: Callable[[], object]
    ) -> None:
        erasure = erase(self._store, pupils, group_id, self._context.session.forget)
        texts = []
        if erasure.obstacle:
            texts.append(translate("Groups", "Erasing is not finished. Please try again later."))
            texts.append(mishaps.describe(erasure.obstacle))
        for path in erasure.set_aside:
            text = translate("Groups", "The damaged file {0} still holds names. You can delete it.")
            texts.append(text.format(path))
        self._context.window.notify("\n".join(texts) or translate("Groups", "Erased."))
        then()

    def _free_group_name(self) -> str:
        taken = {group.name for group in self._store.groups()}
        names = (translate("Groups", "Class {0}").format(n + 1) for n in range(len(taken) + 1))
        return next(name for name in names if name not in taken)

    def _show(self, screen: Screen, back: Callable[[], object]) -> None:
        screen.back.connect(lambda: back())
        self._context.window.show_screen(screen)
