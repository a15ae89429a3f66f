"""Takes names, typed, pasted or from a file, and shows what it makes of them."""

from collections.abc import Callable, Sequence
from pathlib import Path

from PySide6.QtCore import QSignalBlocker, QTimer, Signal
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QLineEdit, QPlainTextEdit, QPushButton

from halli_qt.classroom.roster.files import sheets_of_text
from halli_qt.classroom.roster.limits import MOST_BYTES, MOST_NAMES, Refusal, RosterError
from halli_qt.classroom.roster.names import Listed
from halli_qt.classroom.roster.reader import FileReader
from halli_qt.classroom.roster.reading import Roster, read_sheets
from halli_qt.storage import class_file
from halli_qt.storage.pupil import LONGEST_NAME, Pupil
from halli_qt.ui.classes.preview import Namesake, Preview
from halli_qt.ui.classes.questions import Questions
from halli_qt.ui.common.faces import face_icon
from halli_qt.ui.common.file_dialogs import ask_to_open
from halli_qt.ui.common.screen import Screen
from halli_qt.ui.common.widgets import button, chooser, column, label, row

_TYPING_PAUSE_MS = 150
_LOOK_EVERY_MS = 20
_MOST_NAMESAKES = 6


class NamesScreen(Screen):
    accepted = Signal(str, object, object)  # the class's name, who is new, and updated members
    saved_class_wanted = Signal(object)  # its Path, or None to ask for one

    def __init__(self, new_group: str | None, members: Sequence[Pupil]) -> None:
        """`new_group` is the name to offer, or None when names are added to a group."""
        super().__init__()
        self._group_name = QLineEdit(maxLength=LONGEST_NAME, placeholderText=new_group or "")
        self._group_name.setAccessibleName(self.tr("Name of the class"))
        self._source = QPlainTextEdit(tabChangesFocus=True)
        self._source.setAccessibleName(self.tr("List of names"))
        self._source.setPlaceholderText(
            self.tr("Type or paste the names here, one on each line. An age may follow: Léa 5")
        )
        self._source.setAcceptDrops(False)
        self._typing = QTimer(self, singleShot=True, interval=_TYPING_PAUSE_MS)
        self._typing.timeout.connect(self._read_text)
        self._source.textChanged.connect(self._typing.start)
        self._origin = label(role="heading", wrap=True)
        self._close_file = button(self.tr("Type instead"), self._type_instead, "pencil", "quiet")
        self._path = Path()
        self._reading: FileReader | None = None
        self._waiting = QTimer(self, interval=_LOOK_EVERY_MS)
        self._waiting.timeout.connect(self._take_file)
        self._status = label(wrap=True)
        self._stop = button(self.tr("Stop reading"), self._stop_reading)
        self._problem = label(role="problem", wrap=True)
        self._encoding_note = label(role="hint", wrap=True)
        self._encoding = chooser(
            self.tr("Encoding"), self._encodings(), "", lambda one: self.open_file(self._path, one)
        )
        self._questions = Questions()
        self._questions.answered.connect(lambda read: self._show(read, answered=True))
        self._count = label(role="heading")
        self.preview = Preview(members)
        self.preview.changed.connect(self._show_count)
        self._save = button(self.tr("Save"), self._accept, "check", "primary")
        self._lay_out(new_group is not None)
        self.setAcceptDrops(True)
        self._type_instead()

    def _lay_out(self, is_new: bool) -> None:
        title = self.tr("New class") if is_new else self.tr("Add names")
        heading = self.heading(title, button(self.tr("Open a file…"), self._pick_file, "folder"))
        if is_new:
            text, ask = self.tr("Open a saved class…"), lambda: self.saved_class_wanted.emit(None)
            heading.insertWidget(heading.count() - 1, button(text, ask, role="quiet"))
        privacy = self.tr(
            "Double-click to correct. Only names, ages or birthdays, and classes are kept here."
        )
        origin = row(self._origin, self._close_file)
        origin.setStretch(0, 1)
        status = row(self._status, self._stop)
        status.setStretch(0, 1)
        halves = row(gap=20)
        encoding = row(self._encoding_note, self._encoding)
        encoding.setStretch(0, 1)
        left = column(origin, status, self._source, self._problem, self._questions, encoding, gap=8)
        halves.addLayout(left, 4)
        halves.addLayout(
            column(self._count, self.preview, label(privacy, "hint", wrap=True), gap=8), 3
        )
        naming = label(self._group_name.accessibleName())
        footer = row(naming, self._group_name, None, self._save)
        footer.setStretch(1, 2)
        self.setLayout(column(heading, halves, footer, margin=20))
        for part in (naming, self._group_name):
            part.setVisible(is_new)

    def _encodings(self) -> dict[str, str]:
        return {
            "windows-1252": self.tr("Windows"),
            "mac-roman": self.tr("Macintosh"),
            "cp850": self.tr("MS-DOS"),
            "windows-1250": self.tr("Central European"),
            "windows-1254": self.tr("Turkish"),
            "windows-1251": self.tr("Cyrillic"),
            "utf-16-le": self.tr("Unicode (UTF-16)"),
        }

    def open_file(self, path: Path, encoding: str = "") -> None:
        """A file that is refused, or stopped, leaves what was there."""
        if path.suffix.lower() == class_file.SUFFIX:
            self.saved_class_wanted.emit(path)
            return
        self._stop_reading()
        try:
            self._path, self._reading = path, FileReader(path, encoding)
        except RosterError as error:
            self._tell(f"{path.name}: {self._refusal(error)}")
            return
        self._status.setText(self.tr("Reading {0}…").format(path.name[:40]))
        self._show_count()
        self._waiting.start()

    @property
    def is_reading(self) -> bool:
        return self._reading is not None

    def retire(self) -> None:
        self._stop_reading()
        super().retire()

    def _stop_reading(self) -> None:
        if self._reading:
            self._reading.stop()
        self._reading = None
        self._waiting.stop()
        self._show_count()

    def _take_file(self) -> None:
        if self._reading is None or not self._reading.done:
            return
        path, reader = self._path, self._reading
        self._stop_reading()
        try:
            rosters = reader.rosters()
        except RosterError as error:
            self._tell(f"{path.name}: {self._refusal(error)}")
            self._offer_encodings("" if error.refusal is Refusal.OTHER_ENCODING else None)
            return
        self._offer_encodings(rosters[0].sheet.encoding or None)
        self._typing.stop()
        self._source.hide()
        self._origin.setText(path.name[:40])
        self._close_file.show()
        if not self._group_name.text():
            self._group_name.setPlaceholderText(path.stem[:LONGEST_NAME])
        self._questions.start_over(rosters)
        self._show(lambda: rosters[0])
        if not self._encoding.hasFocus():
            self._questions.grid.setFocus()

    def _offer_encodings(self, taken: str | None) -> None:
        """`taken` is empty if none fitted, and None if the file has proved its encoding."""
        text = self.tr("Read as {0}. If the accents are wrong, choose another encoding:")
        self._encoding_note.setText(text.format(taken) if taken else self.tr("Encoding"))
        with QSignalBlocker(self._encoding):
            self._encoding.setCurrentIndex([*self._encodings()].index(taken) if taken else -1)
        for part in (self._encoding_note, self._encoding):
            part.setVisible(taken is not None)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(any(url.isLocalFile() for url in event.mimeData().urls()[:1]))

    def dropEvent(self, event: QDropEvent) -> None:
        self.open_file(Path(event.mimeData().urls()[0].toLocalFile()))

    def escape(self) -> None:
        """A slip of the finger must not cost a typed list."""
        if self.is_reading:
            self._stop_reading()
            return
        if self._source.isHidden() or not self._source.toPlainText().strip():
            self.back.emit()
            return
        stay = button(self.tr("Stay"), self.uncover, role="primary")
        buttons = row(None, button(self.tr("Leave"), self.back.emit), stay)
        self.ask(column(label(self.tr("Leave without saving these names?"), "heading"), buttons))

    def _pick_file(self) -> None:
        kinds = self.tr("Lists (*.csv *.tsv *.txt *.xlsx *.xls *.ods);;All files (*)")
        if path := ask_to_open(self, self.tr("Open a list of names"), kinds):
            self.open_file(path)

    def _type_instead(self) -> None:
        self._offer_encodings(None)
        self._source.show()
        self._source.clear()
        self._source.setFocus()
        self._origin.setText(self.tr("Your list"))
        self._close_file.hide()
        self._read_text()

    def _read_text(self) -> None:
        self._typing.stop()

        def read() -> Roster:
            rosters = read_sheets(sheets_of_text(self._source.toPlainText()))
            self._questions.start_over(rosters)
            return rosters[0]

        self._show(read)

    def _show(self, read: Callable[[], Roster], answered: bool = False) -> None:
        try:
            roster = read()
        except RosterError as error:
            roster = None
            is_blank = self._source.document().isEmpty() and not answered
            self._tell("" if is_blank else self._refusal(error))
        else:
            self._tell("")
        if roster or not answered:  # an answer that is refused can be taken back
            self._questions.show_roster(roster, is_typed=not self._source.isHidden())
        self.preview.show_roster(roster)

    def _show_count(self) -> None:
        count = len(self.preview.people())
        counts = [self.tr("%n player(s)", "", count)]
        if updates := len(self.preview.updates()):
            counts.append(self.tr("%n update(s)", "", updates))
        self._count.setText(", ".join(counts))
        self._save.setEnabled(self._has_news() and not self.is_reading)
        self._status.setVisible(self.is_reading)
        self._stop.setVisible(self.is_reading)

    def _has_news(self) -> bool:
        return bool(self.preview.people() or self.preview.namesakes() or self.preview.updates())

    def _accept(self) -> None:
        self.preview.setFocus()  # ends a correction that is still being typed
        if self._typing.isActive():
            self._read_text()
        name = " ".join(self._group_name.text().split()) or self._group_name.placeholderText()
        if namesakes := self.preview.namesakes():
            self._ask_about(namesakes[0])
        elif self._has_news():
            self.accepted.emit(name, self.preview.people(), self.preview.updates())

    def _ask_about(self, namesake: Namesake) -> None:
        def answer(member: Pupil | None) -> None:
            self.uncover()
            self.preview.settle(namesake, member)
            if self._has_news():
                self._accept()
            else:
                self.back.emit()  # nobody is new

        def choice(member: Pupil) -> QPushButton:
            text = self.tr("Yes, this is {0}").format(self._described(member.name, member))
            result = button(text, lambda: answer(member), "people")
            result.setIcon(face_icon(member.avatar))
            return result

        who = self._described(" ".join(namesake.person.name).strip(), namesake.person)
        question = label(self.tr("Is {0} in the class already?").format(who), "heading", wrap=True)
        new = button(self.tr("No, add someone new"), lambda: answer(None), "plus", "primary")
        self.ask(column(question, *map(choice, namesake.members[:_MOST_NAMESAKES]), new))

    def _described(self, name: str, who: Listed | Pupil) -> str:
        age = "" if who.age is None else self.tr("Age {0}").format(who.age)
        details = ", ".join(filter(None, (who.school_class[:12], age)))
        return f"{name[:30]} ({details})" if details else name[:30]

    def _tell(self, problem: str) -> None:
        self._problem.setText(problem)
        self._problem.setVisible(bool(problem))

    def _refusal(self, error: RosterError) -> str:
        return {
            Refusal.UNREADABLE: self.tr("The file cannot be read ({0})."),
            Refusal.TOO_LARGE: self.tr("The list is larger than {1} MB."),
            Refusal.TOO_LARGE_UNPACKED: self.tr("Unpacked, the workbook is larger than {0} MB."),
            Refusal.TOO_MANY: self.tr("The list has more than {2} names."),
            Refusal.OTHER_FORMAT: self.tr(
                "This kind of file cannot be read. Save it as CSV or XLSX, "
                "or copy the names and paste them here."
            ),
            Refusal.OTHER_ENCODING: self.tr("Please choose this file's encoding."),
            Refusal.PASSWORD: self.tr(
                "This workbook has a password. Save a copy without one, "
                "or copy the names and paste them here."
            ),
            Refusal.TOO_HEAVY: self.tr(
                "Reading this file takes too long or too much memory. "
                "Copy the names and paste them here."
            ),
            Refusal.NO_LIBRARY: self.tr(
                "This installation cannot read workbooks. Save the list as CSV, "
                "or copy the names and paste them here."
            ),
            Refusal.NO_READER: self.tr("The file cannot be read ({0})."),
            Refusal.DAMAGED: self.tr("The workbook is damaged. Save or export it again."),
            Refusal.NO_NAMES: self.tr("No names were found."),
        }[error.refusal].format(
            error.detail, MOST_BYTES // 1_000_000, self.locale().toString(MOST_NAMES)
        )
