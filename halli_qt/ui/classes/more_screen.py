"""What a teacher seldom does with a class: groups, badges, files, moving, archiving, erasing."""

from collections.abc import Callable

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLineEdit

from halli_qt.storage.classes import ClassStore
from halli_qt.storage.pupil import LONGEST_NAME, Group
from halli_qt.ui.classes.badges import badge_pages
from halli_qt.ui.classes.class_files import Notify, save_to_file
from halli_qt.ui.classes.groups_screen import tile_grid
from halli_qt.ui.common.adult_gate import ask_adult
from halli_qt.ui.common.screen import Screen
from halli_qt.ui.common.widgets import Link, LinkTile, Tile, button, column, label, row
from halli_qt.ui.progress.printing import paper_buttons

_COLUMNS = 2


class MoreScreen(Screen):
    names_wanted = Signal()
    small_groups_wanted = Signal()
    open_wanted = Signal()
    move_wanted = Signal()
    archived = Signal()
    erase_wanted = Signal()

    def __init__(self, store: ClassStore, group: Group, notify: Notify) -> None:
        super().__init__()
        self._store, self._group, self._notify = store, group, notify
        tiles = self._tiles()
        grid = tile_grid(tiles, _COLUMNS)
        self.setLayout(column(self.heading(group.name), grid, None, gap=16, margin=20))
        tiles[0].setFocus()

    def _tiles(self) -> list[Tile]:
        if self._group.archived:
            archive = self.tr("Take out of the archive"), self.tr("List it with the others again.")
        else:
            archive = self.tr("Archive"), self.tr("Put it away with its results. Nothing is lost.")
        return [
            _tile(
                self.tr("Add names"),
                "plus",
                self.names_wanted.emit,
                self.tr("Type new children's names, or open a newer list."),
            ),
            _tile(
                self.tr("Small groups"),
                "people",
                self.small_groups_wanted.emit,
                self.tr("Save the children who often work together."),
            ),
            _tile(
                self.tr("Badges"),
                "printer",
                self._offer_badges,
                self.tr("Print each child's picture and name."),
            ),
            _tile(
                self.tr("Save to a file…"),
                "page",
                lambda: save_to_file(self, self._store, self._group, self._notify),
                self.tr("The class and its results, as a backup or for another computer."),
            ),
            _tile(
                self.tr("Open a saved class…"),
                "folder",
                self.open_wanted.emit,
                self.tr("Add what was done on another computer. Nothing is counted twice."),
            ),
            _tile(
                self.tr("Move children"),
                "next",
                self.move_wanted.emit,
                self.tr("To another class, with their pictures and results."),
            ),
            _tile(archive[0], "book", self._archive, archive[1]),
            _tile(self.tr("Rename"), "pencil", self._rename, self.tr("Change the class's name.")),
            _tile(
                self.tr("Erase class…"),
                "bin",
                self._ask_to_erase,
                self.tr("Remove its names and results for good."),
            ),
        ]

    def _offer_badges(self) -> None:
        title = self.tr("Badges: {0}").format(self._group.name)
        pages = badge_pages(self._store.pupils(self._group.id))
        hint = self.tr(
            "Cut along the dashed lines. The game calls each child by this picture and colour."
        )
        sheets = label(self.tr("%n sheet(s) of A4", "", len(pages)), "heading")
        ways = paper_buttons(self, lambda: title, lambda: pages, self._notify)
        close = button(self.tr("Close"), self.uncover)
        self.ask(column(sheets, label(hint, wrap=True), row(*ways, None, close)))

    def _archive(self) -> None:
        def archive() -> None:
            self._store.archive(self._group.id, not self._group.archived)
            self.archived.emit()

        if self._group.archived:
            archive()
        else:
            ask_adult(self, self.tr("Archive {0}?").format(self._group.name), archive)

    def _rename(self) -> None:
        name = QLineEdit(self._group.name, maxLength=LONGEST_NAME)
        name.setAccessibleName(self.tr("Name of the class"))

        def save() -> None:
            if text := " ".join(name.text().split()):
                self._store.rename_group(self._group.id, text)
            self.back.emit()

        name.returnPressed.connect(save)
        cancel = button(self.tr("Cancel"), self.uncover)
        buttons = row(None, cancel, button(self.tr("Save"), save, "check", "primary"))
        self.ask(column(label(name.accessibleName(), "heading"), name, buttons))
        name.setFocus()
        name.selectAll()

    def _ask_to_erase(self) -> None:
        text = self.tr(
            "All its players' names, pictures and progress go for good. "
            "In old games their seats become anonymous."
        )
        question, action = self.tr("Erase {0}?").format(self._group.name), self.tr("Erase for good")
        ask_adult(self, question, self.erase_wanted.emit, detail=text, action=action)


def _tile(title: str, icon: str, follow: Callable[[], object], hint: str) -> Tile:
    return LinkTile(Link(title, icon, follow), hint)
