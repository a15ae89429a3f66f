"""Why cards call for a ring, or why not, in a sentence."""

from PySide6.QtCore import QCoreApplication

from halli_qt.rules.cards import Clown, Fruit
from halli_qt.rules.reading import Reading, Reason, Visible

translate = QCoreApplication.translate


def reason_in_words(reading: Reading, visible: Visible) -> str:
    if reading.fruit and reading.total:
        return {
            Fruit.BANANA: translate("Reasons", "The bananas add up to {0}."),
            Fruit.LEMON: translate("Reasons", "The lemons add up to {0}."),
            Fruit.PLUM: translate("Reasons", "The plums add up to {0}."),
            Fruit.STRAWBERRY: translate("Reasons", "The strawberries add up to {0}."),
        }[reading.fruit].format(reading.total)
    if reading.reason is Reason.VETO:
        if reading.fruit is Fruit.LEMON:
            return translate("Reasons", "The monkey sees a lemon, so nobody may ring.")
        return translate("Reasons", "The elephant sees a strawberry, so nobody may ring.")
    if any(isinstance(card, Clown) for card in visible):
        return _about_clowns(reading)
    return {
        Reason.PAIR: translate("Reasons", "Two cards are exactly alike."),
        Reason.PIG: translate("Reasons", "There is a pig."),
        Reason.MONKEY: translate("Reasons", "There is a monkey, and no lemon."),
        Reason.ELEPHANT: translate("Reasons", "There is an elephant, and no strawberry."),
        Reason.NOTHING: translate("Reasons", "There are no twin cards and no animal."),
    }[reading.reason]


def _about_clowns(reading: Reading) -> str:
    if reading.calls:
        return translate("Reasons", "Two happy clowns have the same colour.")
    if reading.reason is Reason.NOTHING:
        return translate("Reasons", "No two happy clowns have the same colour.")
    if len(reading.seats) > 1:
        return translate("Reasons", "A sad clown spoils the pair.")
    return translate("Reasons", "A sad clown never makes a pair.")
