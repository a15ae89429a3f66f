"""Which of the groups' screens leads to which."""

from collections.abc import Callable, Sequence
from pathlib import Path

from PySide6.QtCore import QCoreApplication

from halli_qt import avatars
from halli_qt.flow.programmes.quick_game import GamePlan, QuickGame
from halli_qt.rules.activities import ACTIVITIES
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
from halli_qt.ui.common import mishaps
from halli_qt.ui.common.context import Context
from halli_qt.ui.common.screen import Screen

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
        screen.play.connect(lambda: self._play(screen.group))
        screen.play_together.connect(lambda: self._play_together(group_id, screen.cards.pupils))
        screen.practice_wanted.connect(
            lambda: learn.open_class_lesson(
                self._context, ACTIVITIES["junior"], screen.cards.pupils, again
            )
        )
        screen.names_wanted.connect(lambda: self._ask_names(screen.group, again))
        screen.progress_wanted.connect(lambda: self._show_progress(screen.group, again))
        screen.more_wanted.connect(lambda: self._show_more(group, again))
        screen.erase_wanted.connect(lambda pupils: self._erase(pupils, None, again))
        self._show(screen, self._show_archive if group.archived else self.show_groups)

    def _show_more(self, group: Group, back: Callable[[], object]) -> None:
        store, notify = self._store, self._context.window.notify

        def again() -> None:
            self._show_more(group, back)

        screen = MoreScreen(store, group)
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
        if new.play_now:
            self._play(group)
        else:
            self._show_group(group.id)

    def _play(self, group: Group) -> None:
        from halli_qt.ui.tournament import open_tournament

        open_tournament(self._context, self._store, group, lambda: self._show_group(group.id))

    def _play_together(self, group_id: str, pupils: Sequence[Pupil]) -> None:
        QuickGame(self._context.session, GamePlan.for_class(group_id, pupils)).go_on()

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
        names = (translate("Groups", "Group {0}").format(n + 1) for n in range(len(taken) + 1))
        return next(name for name in names if name not in taken)

    def _show(self, screen: Screen, back: Callable[[], object]) -> None:
        screen.back.connect(lambda: back())
        self._context.window.show_screen(screen)
