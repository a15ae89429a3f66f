"""Saves a class to a file and opens one, with the questions and messages that this takes."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from datetime import date
from pathlib import Path

from PySide6.QtCore import QCoreApplication, Qt
from PySide6.QtGui import QGuiApplication

from halli_qt.storage import class_file
from halli_qt.storage.class_file import SUFFIX, ClassFileError, SavedClass
from halli_qt.storage.class_merge import Gain, erased_here, erased_there, merge_class
from halli_qt.storage.classes import ClassStore
from halli_qt.storage.pupil import Group, Pupil
from halli_qt.storage.record_error import Fault
from halli_qt.ui.common import mishaps
from halli_qt.ui.common.faces import by_name, some_names
from halli_qt.ui.common.file_dialogs import ask_to_open, ask_to_save, file_name
from halli_qt.ui.common.screen import Screen
from halli_qt.ui.common.widgets import button, column, label, row

translate = QCoreApplication.translate
Notify = Callable[[str], object]


def save_to_file(screen: Screen, store: ClassStore, group: Group, notify: Notify) -> None:
    offer = file_name(f"{group.name} {date.today()}", SUFFIX)
    if not (path := ask_to_save(screen, translate("ClassFile", "Save the class"), _kind(), offer)):
        return
    try:
        with _busy():
            left_out = class_file.save_class(store, group.id, path)
    except OSError as error:
        notify(translate("ClassFile", "{0} cannot be saved ({1}).").format(path, error.strerror))
    except ClassFileError as error:
        if error.fault is Fault.NEWER:
            notify(translate("ClassFile", "Not saved: these results are from a newer halli-qt."))
        else:
            notify(
                translate("ClassFile", "Not saved: this class has too many results for one file.")
            )
    else:
        texts = [translate("ClassFile", "Saved as {0}").format(path)]
        if left_out:
            texts.append(translate("ClassFile", "%n damaged game(s) left out.", "", left_out))
        notify("\n".join(texts))


def open_from_file(
    screen: Screen,
    store: ClassStore,
    notify: Notify,
    opened: Callable[[Group, list[Pupil]], object],
    path: Path | None = None,
) -> None:
    """`opened` is given the class, and whoever is still here but was erased on the other side."""
    path = path or ask_to_open(screen, translate("ClassFile", "Open a saved class"), _kind())
    if not path or not (saved := _read(store, path, notify)):
        return

    def merge(bring_back: bool) -> None:
        screen.uncover()
        with _busy():
            gain = merge_class(store, saved, bring_back)
        notify(_describe(gain, store.pupils(saved.group.id)))
        if store.group(saved.group.id):
            opened(saved.group, list(filter(None, map(store.pupil, erased_there(store, saved)))))

    if not (erased := erased_here(store, saved)):
        merge(False)
        return
    title = translate("ClassFile", "This file holds children who were erased here")
    leave = button(
        translate("ClassFile", "Leave them out"), lambda: merge(False), "check", "primary"
    )
    bring = button(translate("ClassFile", "Bring them back"), lambda: merge(True), "undo")
    cancel = button(translate("ClassFile", "Cancel"), screen.uncover)
    names = label(some_names([one.name for one in erased]), wrap=True)
    screen.ask(column(label(title, "heading", wrap=True), names, row(cancel, None, bring, leave)))


def shared_pictures(pupils: Sequence[Pupil]) -> list[str]:
    """Returns a warning, or nothing. Children who cannot read know themselves by their picture."""
    first = {one.avatar: one for one in reversed(pupils)}
    if not (later := [one.name for one in by_name(pupils) if first[one.avatar] is not one]):
        return []
    text = translate("ClassFile", "Same picture as another child: {0}. The pencil changes it.")
    return [text.format(some_names(later))]


def _read(store: ClassStore, path: Path, notify: Notify) -> SavedClass | None:
    try:
        with _busy():
            return class_file.read_class(store.folder, path)
    except OSError as error:
        cause = translate("ClassFile", "{0} cannot be read ({1}).").format(
            path.name, error.strerror
        )
    except ClassFileError as error:
        damaged = translate("ClassFile", "{0} is damaged, or is not a saved class.")
        causes = {
            Fault.NEWER: translate("ClassFile", "{0} needs a newer halli-qt."),
            Fault.TOO_LARGE: translate("ClassFile", "{0} is too large to be a saved class."),
        }
        cause = causes.get(error.fault, damaged).format(path.name)
    notify(cause + " " + translate("ClassFile", "Nothing was changed."))
    return None


def _describe(gain: Gain, pupils: Sequence[Pupil]) -> str:
    if gain.obstacle:
        again = translate("ClassFile", "Opening is not finished. Please open the file again later.")
        return f"{again}\n{mishaps.describe(gain.obstacle)}"
    new = {
        translate("ClassFile", "%n child(ren)", "", gain.pupils): gain.pupils,
        translate("ClassFile", "%n game(s)", "", gain.games): gain.games,
        translate("ClassFile", "%n practice(s)", "", gain.practice): gain.practice,
    }
    if added := ", ".join(text for text, number in new.items() if number):
        text = translate("ClassFile", "Added from the file: {0}.").format(added)
    else:
        text = translate("ClassFile", "The class is up to date. The file had no new results.")
    return "\n".join([text, *(shared_pictures(pupils) if gain.pupils else [])])


def _kind() -> str:
    return translate("ClassFile", "Saved class ({0})").format(f"*{SUFFIX}")


@contextmanager
def _busy() -> Iterator[None]:
    QGuiApplication.setOverrideCursor(Qt.CursorShape.WaitCursor)
    try:
        yield
    finally:
        QGuiApplication.restoreOverrideCursor()
