"""Before quitting with something unsaved: offers to try again, or another place."""

from PySide6.QtCore import QEvent, QObject, Signal

from halli_qt.storage.folder import DataFolder
from halli_qt.ui.common import mishaps
from halli_qt.ui.common.adult_gate import ask_adult
from halli_qt.ui.common.context import Context
from halli_qt.ui.common.file_dialogs import ask_for_folder
from halli_qt.ui.common.screen import Screen
from halli_qt.ui.common.widgets import button, column, label, panel, row


class UnsavedScreen(Screen):
    settled = Signal()  # nothing is left to ask

    def __init__(self, folder: DataFolder) -> None:
        super().__init__()
        self._folder = folder
        self._lost = label(role="heading", centred=True, wrap=True)
        self._why = label(role="problem", centred=True, wrap=True)
        elsewhere = button(self.tr("Save somewhere else…"), self._save_elsewhere, "book", "primary")
        again = button(self.tr("Try again"), self._try_again, "again")
        lose = button(self.tr("Quit and lose it"), self._ask_to_lose_it, "bin", "danger")
        ways = row(None, column(elsewhere, again, lose), None)
        title = label(self.tr("Not everything is saved"), "title", centred=True)
        content = panel(column(title, self._lost, self._why, ways, gap=20, margin=28))
        self.setLayout(column(self.heading(""), None, content, None, margin=20))
        self._describe()
        elsewhere.setFocus()

    def _describe(self) -> None:
        unsaved, lost = self._folder.unsaved(), []
        names = {path.name for path in unsaved}
        if "classes.sqlite" in names:
            lost.append(self.tr("Changes to the groups"))
        if "tournament.json" in names:
            lost.append(self.tr("The tournament"))
        if "practice.json" in names:
            lost.append(self.tr("Results of practice"))
        if games := len(unsaved) - len(lost):
            lost.append(self.tr("%n game(s)", "", games))
        self._lost.setText("\n".join(lost))
        obstacle = next(filter(None, map(self._folder.obstacle, unsaved)), None)
        if obstacle and obstacle.error:
            text = self.tr("Nothing can be saved in {0} ({1}).")
            self._why.setText(text.format(obstacle.path.parent, obstacle.cause))
        elif obstacle:
            self._why.setText(mishaps.describe(obstacle))

    def _ask_to_lose_it(self) -> None:
        action = self.tr("Quit and lose it")
        ask_adult(self, self.tr("Not everything is saved"), self.settled.emit, action=action)

    def _try_again(self) -> None:
        self._folder.save()
        if self._folder.unsaved():
            self._describe()
        else:
            self.settled.emit()

    def _save_elsewhere(self) -> None:
        if not (place := ask_for_folder(self, self.tr("Choose a folder, or a USB stick"))):
            return
        try:
            copy = self._folder.save_elsewhere(place)
        except OSError as error:
            text = self.tr("Nothing can be saved in {0} ({1}).")
            self._why.setText(text.format(place, error.strerror))
            return
        text = self.tr("To have it back in the app, copy what is in {0} into {1}.")
        advice = label(text.format(copy, self._folder.path), centred=True, wrap=True)
        done = button(self.tr("Quit"), self.settled.emit, "check", "primary")
        self.ask(column(label(self.tr("Saved"), "title", centred=True), advice, done))


class QuitGuard(QObject):
    """Keeps the window open for that question."""

    def __init__(self, context: Context) -> None:
        super().__init__(context.window)
        self._context, self._session = context, context.session
        self._settled = False
        context.window.installEventFilter(self)

    def let_go(self) -> None:
        self._settled = True

    def eventFilter(self, _window: QObject, event: QEvent) -> bool:
        if event.type() is not QEvent.Type.Close or self._settled or not self._session.hosted:
            return False
        self._session.folder.save()
        if not self._session.folder.unsaved():
            return False
        event.ignore()
        self._ask()
        return True

    def _ask(self) -> None:
        self._session.run(None)
        screen = UnsavedScreen(self._session.folder)
        screen.back.connect(self._context.home)
        screen.settled.connect(self.let_go)
        screen.settled.connect(self._context.window.close)
        self._context.window.notice.hide()
        self._context.window.show_screen(screen)
        if self._context.window.isMinimized():
            self._context.window.showNormal()
