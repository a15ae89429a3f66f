"""What a game's file gives the interface."""

from collections.abc import Callable, Mapping, Sequence
from enum import Enum, auto
from typing import NamedTuple

from halli_qt.flow.lessons.views import Script
from halli_qt.rules.cards import Card
from halli_qt.rules.games import parse_card
from halli_qt.rules.options import Options
from halli_qt.rules.reading import Reading, Visible
from halli_qt.ui.common import pictograms
from halli_qt.ui.common.pictograms import NO_BELL, THEN

_SHORT: dict[str, pictograms.Piece] = {
    "bell": pictograms.BELL,
    "no-bell": NO_BELL,
    "back": pictograms.Picture("cards/back"),
    ">": THEN,
    "+": pictograms.PLUS,
    "=": pictograms.SAME,
}


class Origin(Enum):
    PRINTED = auto()
    CHOICE = auto()  # the printed rules leave it open
    OPTION = auto()
    HOUSE = auto()


class Rule(NamedTuple):
    """One entry of the rules page."""

    pictures: str  # cards, picture names such as "icons/crown", numbers, and the short forms above
    text: str
    origin: Origin = Origin.PRINTED
    card: Callable[[str], Card] = parse_card  # for cards whose look depends on the options

    @property
    def pieces(self) -> list[pictograms.Piece]:
        return [_piece(name, self.card) for name in self.pictures.split()]


Sections = dict[str, list[Rule]]  # by heading


class SkillWords(NamedTuple):
    """How Progress speaks of one skill. In the sentences, {0} is the child's name."""

    title: str
    can: str  # "{0} can make 5."
    learning: str  # "{0} is still learning to make 5."
    cards: str  # two or three that picture it
    details: Mapping[str, str] = {}  # the name of each, in the order to show them


class GameLook(NamedTuple):
    """Cards are given by their names, with spaces between."""

    title: str
    summary: str
    fan: str  # two or three cards that picture it
    examples: Callable[[Options], Sequence[str]]  # when to ring and when not
    why: Callable[[Reading, Visible], str]  # these cards call for a ring, or do not
    ringing: list[Rule]
    script: Script
    skills: Mapping[str, SkillWords]  # for each skill that its readings name
    explanation: Callable[[Reading, Visible], list[pictograms.Piece]] = pictograms.alike_or_not
    options: Mapping[str, list[Rule]] = {}  # sections of the rules page, for options of its own
    starter: Origin = Origin.CHOICE  # whether it is printed that the youngest starts
    adapted: Callable[[Options], "GameLook"] | None = None  # if options change all of the above


def _piece(name: str, card: Callable[[str], Card]) -> pictograms.Piece:
    if name in _SHORT:
        return _SHORT[name]
    if name.isdigit():
        return pictograms.Sign(name)
    return pictograms.Picture(name) if "/" in name else card(name)
