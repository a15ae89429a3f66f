"""Asks for a file: in the system's dialog, or in Qt's own where there is none."""

import re
from pathlib import Path

from PySide6.QtCore import QT_TRANSLATE_NOOP, QStandardPaths
from PySide6.QtWidgets import QFileDialog, QWidget

# Words of the file and print dialogs that Qt's own French lacks. Listing them here puts them into
# the app's translations, where Qt finds them.
QT_TRANSLATE_NOOP("QFileDialog", "&Look in:")
QT_TRANSLATE_NOOP("QFileDialog", "Files of &type:")
QT_TRANSLATE_NOOP("QAbstractFileIconProvider", "Drive")
QT_TRANSLATE_NOOP("QAbstractFileIconProvider", "File")
QT_TRANSLATE_NOOP("QAbstractFileIconProvider", "File Folder")
QT_TRANSLATE_NOOP("QAbstractFileIconProvider", "Folder")
QT_TRANSLATE_NOOP("QAbstractFileIconProvider", "Shortcut")
QT_TRANSLATE_NOOP("QAbstractFileIconProvider", "Unknown")
QT_TRANSLATE_NOOP("QPrintSettingsOutput", "Page &Set:")
QT_TRANSLATE_NOOP("QPageSetupWidget", "Page &order:")
QT_TRANSLATE_NOOP("QPageSetupWidget", "Pages &per sheet:")
QT_TRANSLATE_NOOP("QPrintPropertiesDialog", "Custom value for %1")
QT_TRANSLATE_NOOP("QCupsJobWidget", "&Billing information:")
QT_TRANSLATE_NOOP("QCupsJobWidget", "&End:")
QT_TRANSLATE_NOOP("QCupsJobWidget", "&Start:")
QT_TRANSLATE_NOOP("QCupsJobWidget", "Job &priority:")
QT_TRANSLATE_NOOP("QCupsJobWidget", "Scheduled &printing:")


def file_name(title: str, suffix: str) -> str:
    # The prefix also keeps a group called "CON" from being a name that Windows reserves.
    return re.sub(r"[^\w -]+", "-", f"Halli Galli {title}").strip() + suffix


def ask_to_open(screen: QWidget, title: str, kinds: str) -> Path | None:
    name, _ = QFileDialog.getOpenFileName(screen, title, str(_documents()), kinds)
    return Path(name) if name else None


def ask_to_save(screen: QWidget, title: str, kind: str, offer: str) -> Path | None:
    """Adds the suffix of `offer` if it was left off."""
    name, _ = QFileDialog.getSaveFileName(screen, title, str(_documents() / offer), kind)
    if not name:
        return None
    suffix = Path(offer).suffix
    # Never onto a file that the dialog did not ask about.
    as_typed = name.lower().endswith(suffix) or Path(name + suffix).exists()
    return Path(name if as_typed else name + suffix)


def ask_for_folder(screen: QWidget, title: str) -> Path | None:
    name = QFileDialog.getExistingDirectory(screen, title, str(_documents()))
    return Path(name) if name else None


def _documents() -> Path:
    folder = Path(
        QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    )
    return folder if folder.is_dir() else Path.home()
