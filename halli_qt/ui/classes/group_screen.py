"""A class's page: its three ways on, and who is here today."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QSizePolicy

from halli_qt.storage.classes import ClassStore
from halli_qt.storage.pupil import Group, Pupil
from halli_qt.ui.classes.groups_screen import tile_grid
from halli_qt.ui.classes.pupil_cards import PupilCards
from halli_qt.ui.classes.pupil_form import PupilForm
from halli_qt.ui.common.adult_gate import ask_adult
from halli_qt.ui.common.faces import by_name, some_names
from halli_qt.ui.common.screen import Screen
from halli_qt.ui.common.widgets import Link, LinkTile, button, column, label, row
from halli_qt.ui.progress.gathering import Gathering

_BACKGROUND_SLICE_S = 0.015


class GroupScreen(Screen):
    whole_class_wanted = Signal()
    workshop_wanted = Signal()
    progress_wanted = Signal()
    more_wanted = Signal()
    erase_wanted = Signal(object)  # a list of Pupil

    def __init__(self, store: ClassStore, group: Group) -> None:
        super().__init__()
        self._store, self.group = store, group
        self.cards = PupilCards()
        self.cards.ticked.connect(self._on_tick)
        self.cards.edit_wanted.connect(self._edit)
        self._count = label(role="heading")
        whole_class = Link(self.tr("Whole class"), "people", self.whole_class_wanted.emit)
        workshop = Link(self.tr("Workshop"), "hand", self.workshop_wanted.emit)
        progress = Link(self.tr("Progress"), "chart", self.progress_wanted.emit)
        doors = [
            LinkTile(whole_class, self.tr("You lead a game or a lesson.")),
            LinkTile(workshop, self.tr("Children play on their own.")),
            LinkTile(progress, self.tr("See who needs help.")),
        ]
        title = label(group.name, "title")
        title.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        heading = self.heading("", button(self.tr("More"), self.more_wanted.emit, "gear", "quiet"))
        heading.insertWidget(1, title, 1000)
        hint = self.tr(
            "Click whoever is away today. The pencil changes a name, picture, age or handicap."
        )
        register = row(label(hint, "hint", wrap=True), self._count)
        register.setStretch(0, 1)
        layout = column(heading, tile_grid(doors, len(doors)), register, gap=8, margin=20)
        layout.addWidget(self.cards, 1)
        self.setLayout(layout)
        self._show_pupils()
        # While the host takes the register, so that progress and handicaps are there at once.
        self._gathering = Gathering(
            [pupil.id for pupil in self.cards.pupils], self, _BACKGROUND_SLICE_S
        )
        doors[0].setFocus()

    def _show_pupils(self, current: str = "") -> None:
        self.cards.show_pupils(by_name(self._store.pupils(self.group.id)), current)
        self._show_count()

    def _show_count(self) -> None:
        here = sum(not pupil.absent for pupil in self.cards.pupils)
        self._count.setText(self.tr("{0} of {1} here").format(here, len(self.cards.pupils)))

    def _on_tick(self, pupil: Pupil) -> None:
        self._store.update(pupil)
        self._show_count()

    def _edit(self, pupil: Pupil) -> None:
        form = PupilForm(pupil, [one for one in self.cards.pupils if one.id != pupil.id])
        form.saved.connect(self._save)
        form.cancelled.connect(self.uncover)
        form.erase_wanted.connect(lambda: self.ask_to_erase([pupil]))
        self.ask(column(form))
        form.name.setFocus()

    def _save(self, pupil: Pupil) -> None:
        self._store.update(pupil)
        self.uncover()
        self._show_pupils(pupil.id)

    def ask_to_erase(self, pupils: list[Pupil], why: str = "") -> None:
        self._gathering.stop()  # Windows cannot delete an index that is open
        text = self.tr(
            "Their name, picture and progress go for good. In old games their seat "
            "becomes anonymous, and the others keep their results."
        )
        ask_adult(
            self,
            self.tr("Erase {0}?").format(some_names([one.name for one in pupils])),
            lambda: self.erase_wanted.emit(pupils),
            detail=f"{why} {text}".strip(),
            action=self.tr("Erase for good"),
        )
