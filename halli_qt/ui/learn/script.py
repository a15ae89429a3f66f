"""The set positions of each tutorial. Whether one calls for a ring is left to the rules."""

from typing import NamedTuple

from PySide6.QtCore import QCoreApplication

from halli_qt.rules.game import Game

translate = QCoreApplication.translate


class Beat(NamedTuple):
    cards: str  # flipped in turn, on what the last beat left
    text: str = ""  # with none, the learner is on their own
    blunder: bool = False  # afterwards the last seat rings wrongly, to show what that costs


class Script(NamedTuple):
    seats: int
    beats: tuple[Beat, ...]


def script(game: Game) -> Script:
    return {"junior": _junior, "extreme": _extreme, "classic": _classic}[game.name]()


def _junior() -> Script:
    beats = (
        Beat("happy-red happy-blue", translate("Tutorial", "Two different colours. Wait.")),
        Beat("happy-blue", translate("Tutorial", "Two happy clowns of one colour. Ring!")),
        Beat(
            "happy-green sad-green",
            translate("Tutorial", "This clown is sad and has no hat. Wait."),
            blunder=True,
        ),
        Beat("happy-yellow happy-purple"),
        Beat("happy-purple"),
    )
    return Script(2, beats)


def _extreme() -> Script:
    beats = (
        Beat("plum1 banana1+lemon1 banana1+lemon1", translate("Tutorial", "Twin cards. Ring!")),
        Beat("pig", translate("Tutorial", "A pig. Ring!")),
        Beat("banana1 monkey", translate("Tutorial", "A monkey, and no lemon. Ring!")),
        Beat("lemon1 monkey", translate("Tutorial", "The monkey hates lemons. Wait.")),
        Beat("pig", translate("Tutorial", "Now even a pig does not count. Wait."), blunder=True),
        Beat(
            "lemon1+strawberry1 elephant",
            translate("Tutorial", "The elephant hates strawberries. Wait."),
        ),
        Beat("banana1 plum1", translate("Tutorial", "The strawberry is gone. Ring!")),
    )
    return Script(3, beats)


def _classic() -> Script:
    beats = (
        Beat("banana2 plum3", translate("Tutorial", "Different fruits do not add up. Wait.")),
        Beat("plum2", translate("Tutorial", "Two plums and three plums make five. Ring!")),
        Beat("lemon4 lemon2", translate("Tutorial", "Six lemons are too many. Wait."), True),
        Beat("strawberry5", translate("Tutorial", "Five on one card count too. Ring!")),
        Beat("banana1 banana3"),
        Beat("banana2"),
    )
    return Script(2, beats)
