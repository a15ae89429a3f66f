"""Why a file is not a usable record, in the player's language."""

import re

from PySide6.QtCore import QCoreApplication

from halli_qt.storage.record_reader import RecordError

translate = QCoreApplication.translate


def refusal(error: RecordError) -> str:
    # The reader words its causes in English, for the command line. The first that fits is taken.
    causes = {
        "^cannot be read": translate("Refusal", "The file is missing or cannot be read."),
        "^a record may be at most": translate("Refusal", "The file is too large for a record."),
        "^the file is empty": translate("Refusal", "The file is empty."),
        "^the (file|text) is .*UTF": translate("Refusal", "The text is not saved as UTF-8."),
        "^format .* newer": translate("Refusal", "The record is from a newer halli-qt."),
        "^the first line has no": translate("Refusal", "This is not a game record."),
        "^unknown game": translate("Refusal", "The game is unknown."),
        "^(unknown|the) option": translate("Refusal", "An option is unknown or has a wrong value."),
        "^(unknown|the) card": translate("Refusal", "A card does not belong to this game."),
        "^(there are|a pile|\\w+ is for)": translate(
            "Refusal", "The players and their piles do not fit the game."
        ),
        "^\\S+ must be a seat": translate("Refusal", "It names a seat that is not at the table."),
        "^the (event has no )?time": translate("Refusal", "A time is missing or impossible."),
        "^two events": translate("Refusal", "There are two events on one line."),
        "": translate("Refusal", "The text is damaged, or is not part of a game record."),
    }
    cause = next(text for pattern, text in causes.items() if re.search(pattern, error.cause))
    if error.line is None:
        return cause
    return translate("Refusal", "Line {0}: {1}").format(error.line, cause)
