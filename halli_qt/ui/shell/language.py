"""Loads the translations. Screens are built afresh, so they follow at once."""

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QObject, QTranslator, Signal

from halli_qt.paths import resource

LANGUAGES = {"fr": "Français", "en": "English", "de": "Deutsch"}
_FALLBACK = "en"


def system_language() -> str:
    wanted = (tag.partition("-")[0] for tag in QLocale.system().uiLanguages())
    return next((code for code in wanted if code in LANGUAGES), _FALLBACK)


class Language(QObject):
    switched = Signal()

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._translators: list[QTranslator] = []

    def switch(self, code: str) -> None:
        """Any other code means the system's language."""
        code = code if code in LANGUAGES else system_language()
        locale, system = QLocale(code), QLocale.system()
        QLocale.setDefault(system if system.language() is locale.language() else locale)
        self.remove()
        self._install(
            f"qtbase_{code}", QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
        )
        # English has a file too, for its plurals.
        self._install(f"halli-qt_{code}", str(resource("translations")))
        self.switched.emit()

    def remove(self) -> None:
        while self._translators:
            QCoreApplication.removeTranslator(self._translators.pop())

    def _install(self, name: str, folder: str) -> None:
        translator = QTranslator()
        if translator.load(name, folder):
            QCoreApplication.installTranslator(translator)
            self._translators.append(translator)
