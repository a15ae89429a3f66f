"""The screens on which the teacher ticks some children: for a small group, or to move them."""

from dataclasses import replace
from itertools import count

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QComboBox, QLineEdit, QListWidget

from halli_qt.storage.classes import ClassStore
from halli_qt.storage.pupil import LONGEST_NAME, Group, Pupil, SmallGroup
from halli_qt.ui.classes.pupil_cards import PupilPicker
from halli_qt.ui.common.adult_gate import ask_adult
from halli_qt.ui.common.faces import by_name
from halli_qt.ui.common.screen import Screen
from halli_qt.ui.common.widgets import button, column, label, row


class SmallGroupsScreen(Screen):
    """Every change is saved at once."""

    def __init__(self, store: ClassStore, group_id: str) -> None:
        super().__init__()
        self._store, self._group_id = store, group_id
        self._pupils = by_name(store.pupils(group_id))
        self.list = QListWidget()
        self.list.setAccessibleName(self.tr("Small groups"))
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.name = QLineEdit(maxLength=LONGEST_NAME)
        self.name.setAccessibleName(self.tr("Name of the small group"))
        self.name.textEdited.connect(self._save)
        self.picker = PupilPicker()
        self.picker.ticked.connect(self._save)
        self._delete = button(self.tr("Delete…"), self._ask_to_delete, "bin", "quiet")
        self._hint = label(role="hint", wrap=True)
        self._new = button(self.tr("New small group"), self._add, "plus")
        done = button(self.tr("Done"), self.back.emit, "check", "primary")
        halves = row(gap=20)
        halves.addLayout(column(self._new, self.list), 1)
        members = column(row(self.name, self._delete), self._hint, self.picker, None)
        members.setStretchFactor(self.picker, 1000)
        halves.addLayout(members, 3)
        heading = self.heading(self.list.accessibleName())
        self.setLayout(column(heading, halves, row(None, done), margin=20))
        self._show_list(0)
        self.list.currentRowChanged.connect(self._show_members)
        (self.list if self.list.count() else self._new).setFocus()

    @property
    def _small_groups(self) -> list[SmallGroup]:
        return self._store.small_groups(self._group_id)

    @property
    def _chosen(self) -> SmallGroup | None:
        return dict(enumerate(self._small_groups)).get(self.list.currentRow())

    def _show_list(self, current: int) -> None:
        self.list.clear()
        self.list.addItems([_title(one) for one in self._small_groups])
        self.list.setCurrentRow(min(current, self.list.count() - 1))
        self._show_members()

    def _show_members(self) -> None:
        small = self._chosen
        for part in (self.name, self._delete, self.picker):
            part.setVisible(small is not None)
        if small:
            self.name.setText(small.name)
            self.picker.offer(self._pupils, small.members, self._other_groups_of)
            self._hint.setText(self.tr("Click the children who are in this group."))
        else:
            self._hint.setText(
                self.tr("Save a few children as a small group, to play with them alone.")
            )

    def _other_groups_of(self, pupil: Pupil) -> str:
        others = (one for one in self._small_groups if one != self._chosen)
        names = [one.name for one in others if pupil.id in one.members]
        return " · ".join(filter(None, (pupil.school_class, *names)))

    def _add(self) -> None:
        taken = {one.name for one in self._small_groups}
        names = (self.tr("Group {0}").format(number) for number in count(1))
        self._store.add_small_group(self._group_id, next(n for n in names if n not in taken), ())
        self._show_list(self.list.count())
        self.name.setFocus()
        self.name.selectAll()

    def _save(self) -> None:
        if small := self._chosen:
            name = " ".join(self.name.text().split()) or small.name
            small = replace(small, name=name, members=self.picker.chosen)
            self._store.update_small_group(small)
            self.list.currentItem().setText(_title(small))

    def _ask_to_delete(self) -> None:
        if (small := self._chosen) is None:
            return

        def delete() -> None:
            self._store.delete_small_group(small)
            self._show_list(self.list.currentRow())

        ask_adult(
            self,
            self.tr("Delete {0}?").format(small.name),
            delete,
            detail=self.tr("Its children stay in the class, with their results."),
            action=self.tr("Delete"),
        )


def _title(small: SmallGroup) -> str:
    return f"{small.name} ({len(small.members)})"


class MoveScreen(Screen):
    moved = Signal(object)  # the Group that they went to

    def __init__(self, store: ClassStore, group: Group, new_name: str) -> None:
        super().__init__()
        self._store = store
        self._pupils = by_name(store.pupils(group.id))
        self.picker = PupilPicker()
        self.picker.offer(self._pupils, (), _level)
        self.picker.ticked.connect(self._show_choice)
        self._targets = [one for one in reversed(store.groups()) if one.id != group.id]
        self._target = QComboBox(minimumContentsLength=16)
        self._target.setSizeAdjustPolicy(
            QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon
        )
        self._target.setAccessibleName(self.tr("Move to"))
        self._target.addItems([*(one.name for one in self._targets), self.tr("A new class")])
        self._target.currentIndexChanged.connect(self._show_choice)
        self._name = QLineEdit(maxLength=LONGEST_NAME, placeholderText=new_name)
        self._name.setAccessibleName(self.tr("Name of the class"))
        self._move = button(self.tr("Move"), self._ask_to_move, "next", "primary")
        everyone = button(self.tr("Everyone"), self._tick_everyone, "people")
        hint = self.tr("Click the children who change class. They keep their pictures and results.")
        to = label(self._target.accessibleName())
        footer = row(to, self._target, self._name, None, self._move)
        heading = self.heading(self.tr("Move children"), everyone)
        self.setLayout(
            column(heading, label(hint, "hint", wrap=True), self.picker, footer, margin=20)
        )
        self._show_choice()
        self.picker.setFocus()

    def _tick_everyone(self) -> None:
        is_everyone = len(self.picker.chosen) == len(self._pupils)
        self.picker.offer(self._pupils, [] if is_everyone else [p.id for p in self._pupils], _level)
        self._show_choice()

    def _show_choice(self) -> None:
        self._name.setVisible(self._target.currentIndex() == len(self._targets))
        self._move.setEnabled(bool(self.picker.chosen))

    def _ask_to_move(self) -> None:
        target = dict(enumerate(self._targets)).get(self._target.currentIndex())
        name = " ".join(self._name.text().split()) or self._name.placeholderText()

        def move() -> None:
            group = target or self._store.add_group(name)
            self._store.move(self.picker.chosen, group.id)
            self.moved.emit(group)

        question = self.tr("Move %n child(ren) to {0}?", "", len(self.picker.chosen))
        ask_adult(self, question.format(target.name if target else name), move)


def _level(pupil: Pupil) -> str:
    return pupil.school_class
