"""Extreme's name, examples, lesson and rules."""

from PySide6.QtCore import QCoreApplication

from halli_qt.flow.lessons.views import Beat, Script
from halli_qt.rules.cards import Animal, Fruit
from halli_qt.rules.games.extreme import ANIMAL, HATED, TWINS, VETO
from halli_qt.rules.reading import Reading, Visible
from halli_qt.ui.common import pictograms
from halli_qt.ui.games.look import GameLook, Origin, Rule, SkillWords

translate = QCoreApplication.translate

_EXAMPLES = (
    *("banana1+plum1 banana1+plum1", "pig", "monkey", "elephant"),
    *("monkey lemon1", "elephant strawberry1"),
)


def look() -> GameLook:
    return GameLook(
        title=translate("Words", "Extreme"),
        summary=translate("Words", "Twin cards and fussy animals"),
        fan="monkey elephant pig",
        examples=lambda _: _EXAMPLES,
        why=_why,
        ringing=_ringing(),
        script=_script(),
        skills=_skills(),
        explanation=_explanation,
        starter=Origin.PRINTED,
    )


def _skills() -> dict[str, SkillWords]:
    animals: dict[str, str] = {
        Animal.PIG: translate("Skills", "pig"),
        Animal.MONKEY: translate("Skills", "monkey"),
        Animal.ELEPHANT: translate("Skills", "elephant"),
    }
    return {
        "twins": SkillWords(
            translate("Skills", "Twin cards"),
            translate("Skills", "{0} can spot two cards that are exactly alike."),
            translate("Skills", "{0} is still learning to spot two cards that are exactly alike."),
            _EXAMPLES[0],
        ),
        "animals": SkillWords(
            translate("Skills", "Animals"),
            translate("Skills", "{0} can spot the animals."),
            translate("Skills", "{0} is still learning to spot the animals."),
            "pig monkey",
            animals,
        ),
        "vetoes": SkillWords(
            translate("Skills", "Vetoes"),
            translate("Skills", "{0} can hold back when a fruit forbids the ring."),
            translate("Skills", "{0} is still learning to hold back when a fruit forbids it."),
            "monkey lemon1",
            {animal: animals[animal] for animal in HATED},
        ),
    }


def _explanation(reading: Reading, visible: Visible) -> list[pictograms.Piece]:
    if reading.reason not in (ANIMAL, VETO):
        return pictograms.alike_or_not(reading, visible)
    animal = Animal(str(visible[reading.seats[0]]))
    if animal not in HATED:
        return [animal]
    fruit = pictograms.Picture(f"cards/{HATED[animal]}", crossed_out=reading.calls)
    return [animal, fruit] if reading.calls else [animal, pictograms.PLUS, fruit]


def _why(reading: Reading, visible: Visible) -> str:
    if reading.reason is TWINS:
        return translate("Reasons", "Two cards are exactly alike.")
    if reading.reason is ANIMAL:
        return {
            Animal.PIG: translate("Reasons", "There is a pig."),
            Animal.MONKEY: translate("Reasons", "There is a monkey, and no lemon."),
            Animal.ELEPHANT: translate("Reasons", "There is an elephant, and no strawberry."),
        }[Animal(str(visible[reading.seats[0]]))]
    if reading.reason is not VETO:
        return translate("Reasons", "There are no twin cards and no animal.")
    if reading.fruit is Fruit.LEMON:
        return translate("Reasons", "The monkey sees a lemon, so nobody may ring.")
    return translate("Reasons", "The elephant sees a strawberry, so nobody may ring.")


def _ringing() -> list[Rule]:
    return [
        Rule(
            "banana1+plum1 banana1+plum1 > bell",
            translate("Rules", "Ring for twin cards: the same fruits, and as many of each."),
        ),
        Rule(
            "pig monkey elephant bell",
            translate(
                "Rules",
                "Ring for a pig, for a monkey if there is no lemon, and for an elephant if there "
                "is no strawberry.",
            ),
        ),
        Rule(
            "monkey lemon1 pig no-bell",
            translate(
                "Rules",
                "While a monkey sees a lemon, or an elephant sees a strawberry, nobody may ring: "
                "not even for a pig or for twin cards.",
            ),
        ),
        Rule(
            "plum1 lemon1+plum1 banana1+lemon1+strawberry1",
            translate(
                "Rules",
                "The make-up of the 72 cards is not printed. Here each single fruit comes four "
                "times, each mix of two four times and each mix of three six times, with three "
                "monkeys, three elephants and two pigs.",
            ),
            Origin.CHOICE,
        ),
    ]


def _script() -> Script:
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
