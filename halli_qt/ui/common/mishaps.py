"""Plain words for what can go wrong outside the game."""

from PySide6.QtCore import QCoreApplication

from halli_qt.storage.disk import Mishap, Trouble

translate = QCoreApplication.translate


def describe(mishap: Mishap) -> str:
    return {
        Trouble.DAMAGED: translate("Mishap", "A damaged file was set aside as {0}."),
        Trouble.NEWER: translate(
            "Mishap",
            "{0} is from a newer halli-qt. It is left as it is, and changes are not saved.",
        ),
        Trouble.UNREADABLE: translate(
            "Mishap", "{0} cannot be read ({1}). It is left as it is, and changes are not saved."
        ),
        Trouble.UNWRITABLE: translate("Mishap", "{0} cannot be saved ({1}). You can still play."),
        Trouble.VANISHED: translate(
            "Mishap", "{0} has gone. What the app still has is saved again."
        ),
        Trouble.RESTORED: translate(
            "Mishap", "{0} was lost or damaged. Your classes were restored from the app's copy."
        ),
        Trouble.PAST: translate("Mishap", "Saving works again. Nothing was lost."),
    }[mishap.trouble].format(mishap.path, mishap.cause)


def no_bells() -> str:
    return translate("Mishap", "Buzzers and drum pads cannot be read. Keys still work.")


def second_copy() -> str:
    return translate(
        "Mishap", "halli-qt is already open in another window. Here you can only play quick games."
    )
