"""The rules that set each game apart."""

from PySide6.QtCore import QCoreApplication

from halli_qt.rules.game import Game, Penalty
from halli_qt.ui.learn.rule import Origin, Rule

translate = QCoreApplication.translate


def ringing(game: Game) -> list[Rule]:
    return {"junior": _junior, "extreme": _extreme, "classic": _classic}[game.name]()


def penalty(game: Game) -> list[Rule]:
    return _pay_each() if game.penalty is Penalty.PAY_EACH else _under_the_bell()


def _junior() -> list[Rule]:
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


def _extreme() -> list[Rule]:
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


def _classic() -> list[Rule]:
    return [
        Rule(
            "banana2 banana3 > bell",
            translate(
                "Rules",
                "Ring when the cards show exactly five of one fruit, on one card or on several.",
            ),
        ),
        Rule(
            "plum2 plum4 > no-bell",
            translate(
                "Rules", "Six is too many, four is too few, and different fruits do not add up."
            ),
        ),
        Rule(
            "banana1 lemon2 plum3 strawberry5",
            translate(
                "Rules",
                "There are 56 cards. Each of the four fruits has five cards with 1, three with 2, "
                "three with 3, two with 4 and one with 5.",
            ),
        ),
    ]


def _pay_each() -> list[Rule]:
    return [
        Rule(
            "back > icons/people",
            translate(
                "Rules",
                "Give each player who is still in one card from the top of your draw pile, "
                "clockwise, for as long as you have any. It goes under their draw pile.",
            ),
        ),
    ]


def _under_the_bell() -> list[Rule]:
    return [
        Rule(
            "plum1 > bell icons/warning",
            translate(
                "Rules",
                "Your face-up pile goes under the bell and you are marked, even if that pile was "
                "empty.",
            ),
        ),
        Rule(
            "icons/warning icons/check",
            translate(
                "Rules",
                "If you win a round while marked, you take only your own face-up pile and the "
                "cards under the bell.",
            ),
        ),
        Rule(
            "pig > no-bell",
            translate(
                "Rules",
                "The piles that a marked winner leaves are dimmed, and nobody can ring for them "
                "until the next card. Otherwise one pig could be won twice.",
            ),
            Origin.CHOICE,
        ),
        Rule(
            "icons/warning icons/cross > icons/sleep",
            translate(
                "Rules",
                "Ring wrongly while marked and you are out. Your face-up pile and then your draw "
                "pile go under the bell.",
            ),
        ),
        Rule(
            "icons/check > icons/people",
            translate(
                "Rules",
                "Any won round clears everybody's mark, so two wrong rings are in a row only if "
                "no round was won between them.",
            ),
            Origin.CHOICE,
        ),
    ]
