"""Why a file is not a usable record, in the player's language."""

from PySide6.QtCore import QCoreApplication

from halli_qt.storage.record_error import Fault, RecordError

translate = QCoreApplication.translate


def refusal(error: RecordError) -> str:
    causes = {
        Fault.UNREADABLE: translate("Refusal", "The file is missing or cannot be read."),
        Fault.TOO_LARGE: translate("Refusal", "The file is too large for a record."),
        Fault.EMPTY: translate("Refusal", "The file is empty."),
        Fault.ENCODING: translate("Refusal", "The text is not saved as UTF-8."),
        Fault.NEWER: translate("Refusal", "The record is from a newer halli-qt."),
        Fault.NOT_A_RECORD: translate("Refusal", "This is not a game record."),
        Fault.GAME: translate("Refusal", "The game is unknown."),
        Fault.OPTION: translate("Refusal", "An option is unknown or has a wrong value."),
        Fault.CARD: translate("Refusal", "A card does not belong to this game."),
        Fault.PLAYERS: translate("Refusal", "The players and their piles do not fit the game."),
        Fault.SEAT: translate("Refusal", "It names a seat that is not at the table."),
        Fault.TIME: translate("Refusal", "A time is missing or impossible."),
        Fault.TWO_EVENTS: translate("Refusal", "There are two events on one line."),
    }
    damaged = translate("Refusal", "The text is damaged, or is not part of a game record.")
    cause = causes.get(error.fault, damaged)
    if error.line is None:
        return cause
    return translate("Refusal", "Line {0}: {1}").format(error.line, cause)
