"""One player's name, picture, age, class and handicap."""

from collections.abc import Collection
from dataclasses import replace

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QCheckBox, QComboBox, QDoubleSpinBox, QLineEdit, QSpinBox, QWidget

from halli_qt import avatars
from halli_qt.classroom import handicaps
from halli_qt.classroom.levels import usual_age
from halli_qt.storage.pupil import LONGEST_CLASS, LONGEST_NAME, OLDEST, Pupil
from halli_qt.ui.common import theme
from halli_qt.ui.common.faces import face_icon
from halli_qt.ui.common.widgets import button, column, form, label, row


class PupilForm(QWidget):
    saved = Signal(object)  # Pupil
    cancelled = Signal()
    erase_wanted = Signal()

    def __init__(self, pupil: Pupil, others: Collection[Pupil]) -> None:
        super().__init__()
        self._pupil = pupil
        self._taken = {one.name.casefold() for one in others} - {pupil.name.casefold()}
        self.name = QLineEdit(pupil.name, maxLength=LONGEST_NAME)
        self.name.setAccessibleName(self.tr("Name"))
        self._avatar = self._pictures({one.avatar for one in others})
        self._age = QSpinBox(maximum=OLDEST)
        self._age.setValue(min(max(pupil.age or 0, 0), OLDEST))
        self._age.setAccessibleName(self.tr("Age"))
        self._class = QLineEdit(pupil.school_class, maxLength=LONGEST_CLASS)
        self._class.setAccessibleName(self.tr("Class or level"))
        self._class.textChanged.connect(self._show_usual_age)
        self._show_usual_age()
        self._handicap = QDoubleSpinBox(
            maximum=handicaps.LONGEST_MS / 1000, singleStep=handicaps.STEP_MS / 1000
        )
        self._handicap.setSpecialValueText(self.tr("None"))
        self._handicap.setValue(pupil.handicap_ms / 1000)
        self._handicap.setAccessibleName(self.tr("Handicap in seconds"))
        self._more_time = QCheckBox(self.tr("Needs more time, in every activity"))
        self._more_time.setAccessibleName(self._more_time.text())
        self._more_time.setChecked(pupil.more_time)
        hint = self.tr(
            "The youngest starts. A handicap makes a quick player's winning ring wait, "
            "so that slower hands have a chance."
        )
        self._problem = label(role="problem", wrap=True)
        buttons = row(
            button(self.tr("Erase…"), self.erase_wanted.emit, "bin", "danger"),
            None,
            button(self.tr("Cancel"), self.cancelled.emit),
            button(self.tr("Save"), self._save, "check", "primary"),
        )
        fields = form(
            self.name, self._avatar, self._age, self._class, self._handicap, self._more_time
        )
        self.setLayout(column(fields, label(hint, "hint", wrap=True), self._problem, buttons))
        self._problem.hide()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and not event.isAutoRepeat():
            self._save()
        else:
            event.ignore()

    def _show_usual_age(self) -> None:
        age = usual_age(self._class.text())
        about = self.tr("About {0}, by the class").format(age)
        self._age.setSpecialValueText(self.tr("Not given") if age is None else about)

    def _pictures(self, in_use: Collection[str]) -> QComboBox:
        pictures = QComboBox()
        pictures.setIconSize(QSize(theme.px(34), theme.px(34)))
        pictures.setAccessibleName(self.tr("Picture"))
        for avatar in sorted(avatars.AVATARS, key=lambda one: one in in_use):
            name = avatars.name_of(avatar)
            text = self.tr("{0} (taken)").format(name) if avatar in in_use else name
            pictures.addItem(face_icon(avatar), text, avatar)
        pictures.setCurrentIndex(max(0, pictures.findData(self._pupil.avatar)))
        return pictures

    def _save(self) -> None:
        name = " ".join(self.name.text().split())
        if not name or name.casefold() in self._taken:
            twice = self.tr("There is already a {0}. Add a letter of the family name.")
            self._problem.setText(twice.format(name) if name else self.tr("Please type a name."))
            self._problem.show()
            self.name.setFocus()
            return
        self.saved.emit(
            replace(
                self._pupil,
                name=name,
                avatar=self._avatar.currentData(),
                age=self._age.value() or None,
                school_class=" ".join(self._class.text().split()),
                handicap_ms=round(self._handicap.value() * 1000),
                more_time=self._more_time.isChecked(),
            )
        )
