"""Junior's name, examples, lesson and rules."""

from PySide6.QtCore import QCoreApplication

from halli_qt.flow.lessons.views import Beat, Script
from halli_qt.rules.games.junior import SAD_CLOWN, Colour
from halli_qt.rules.options import Options, SadClown
from halli_qt.rules.reading import Reading, Visible
from halli_qt.ui.common import pictograms
from halli_qt.ui.games.look import GameLook, Origin, Rule, SkillWords

translate = QCoreApplication.translate

_SPOILT_PAIRS = {
    SadClown.NEVER_PAIRS: [],
    SadClown.BLOCKS_COLOUR: ["happy-green happy-green sad-green"],
    SadClown.BLOCKS: ["happy-green happy-green sad-yellow"],
}


def look() -> GameLook:
    return GameLook(
        title=translate("Words", "Junior"),
        summary=translate("Words", "Two happy clowns of one colour"),
        fan="sad-blue happy-yellow happy-red",
        examples=_examples,
        why=_why,
        ringing=_ringing(),
        script=_script(),
        skills=_skills(),
        explanation=_explanation,
        options={translate("Rules", "The sad clown"): _sad_clown()},
    )


def _examples(options: Options) -> list[str]:
    return ["happy-red happy-red", "happy-blue sad-blue", *_SPOILT_PAIRS[options.sad_clown]]


def _skills() -> dict[str, SkillWords]:
    colours: dict[str, str] = {
        Colour.RED: translate("Skills", "red"),
        Colour.ORANGE: translate("Skills", "orange"),
        Colour.YELLOW: translate("Skills", "yellow"),
        Colour.GREEN: translate("Skills", "green"),
        Colour.BLUE: translate("Skills", "blue"),
        Colour.PURPLE: translate("Skills", "purple"),
        Colour.PINK: translate("Skills", "pink"),
        Colour.BROWN: translate("Skills", "brown"),
    }
    return {
        "pairs": SkillWords(
            translate("Skills", "Pairs"),
            translate("Skills", "{0} can match two colours."),
            translate("Skills", "{0} is still learning to match two colours."),
            "happy-red happy-red",
            colours,
        ),
        "sad-clowns": SkillWords(
            translate("Skills", "Sad clowns"),
            translate("Skills", "{0} can hold back when a clown is sad."),
            translate("Skills", "{0} is still learning to hold back when a clown is sad."),
            "happy-blue sad-blue",
        ),
    }


def _explanation(reading: Reading, visible: Visible) -> list[pictograms.Piece]:
    if reading.reason is SAD_CLOWN:
        return pictograms.joined(pictograms.cards_of(reading, visible), pictograms.PLUS)
    return pictograms.alike_or_not(reading, visible)


def _why(reading: Reading, _visible: Visible) -> str:
    if reading.calls:
        return translate("Reasons", "Two happy clowns have the same colour.")
    if reading.reason is not SAD_CLOWN:
        return translate("Reasons", "No two happy clowns have the same colour.")
    if len(reading.seats) > 1:
        return translate("Reasons", "A sad clown spoils the pair.")
    return translate("Reasons", "A sad clown never makes a pair.")


def _ringing() -> list[Rule]:
    return [
        Rule(
            "happy-red happy-red > bell",
            translate("Rules", "Ring when you see two happy clowns of the same colour."),
        ),
        Rule(
            "happy-blue sad-blue > no-bell",
            translate(
                "Rules",
                "A sad clown has no hat, and never makes a pair. Look closely: he is very like "
                "his happy friends.",
            ),
        ),
        Rule(
            "happy-green happy-green sad-green bell",
            translate(
                "Rules",
                "A sad clown does not spoil a pair of happy ones. The printed rules can be read "
                "otherwise, so there is an option.",
            ),
            Origin.CHOICE,
        ),
        Rule(
            "happy-yellow happy-purple sad-pink",
            translate(
                "Rules",
                "There are 56 cards in eight colours. Each colour has six happy clowns and one "
                "sad one.",
            ),
        ),
    ]


def _script() -> Script:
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


def _sad_clown() -> list[Rule]:
    return [
        Rule(
            "happy-red happy-red sad-red bell",
            translate("Rules", "Usually a sad clown spoils nothing. He just never makes a pair."),
            Origin.OPTION,
        ),
        Rule(
            "happy-red happy-red sad-red no-bell",
            translate("Rules", "Or he spoils a pair of his own colour."),
            Origin.OPTION,
        ),
        Rule(
            "happy-red happy-red sad-blue no-bell",
            translate("Rules", "Or he spoils every pair, whatever its colour."),
            Origin.OPTION,
        ),
    ]
