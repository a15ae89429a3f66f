"""How the app decides who rang first."""

from PySide6.QtCore import QCoreApplication

from halli_qt.rules.options import Options
from halli_qt.ui.games.look import Origin, Rule, Sections

translate = QCoreApplication.translate


def referee(options: Options) -> Sections:
    return {
        translate("Rules", "Who was first"): _races(),
        translate("Rules", "Rings that cost nothing"): _excuses(options),
        translate("Rules", "The host"): _host(),
    }


def _races() -> list[Rule]:
    return [
        Rule(
            "bell icons/clock",
            translate(
                "Rules",
                "At a real table the lowest hand wins. Here only time counts: when a card first "
                "showed on screen, and when each bell was pressed. It makes no difference which "
                "press reaches the computer first.",
            ),
            Origin.CHOICE,
        ),
        Rule(
            "icons/clock > back",
            translate(
                "Rules",
                "A press that is held up on its way counts until the next card, the results or a "
                "quarrel is on screen. After that, only the host can give it the ring.",
            ),
            Origin.CHOICE,
        ),
        Rule(
            "bell > back",
            translate(
                "Rules",
                "A ring at the very moment of a flip is judged before the new card. The same "
                "press twice at one moment counts once.",
            ),
            Origin.CHOICE,
        ),
        Rule(
            "avatars/fox = avatars/frog icons/dice",
            translate(
                "Rules",
                "Rings at the very same time are a dead heat. If they are right, the player with "
                "the fewest cards wins. If they are wrong, the one with the most pays. Between "
                "equal counts a lot is drawn, the same in every replay.",
            ),
            Origin.CHOICE,
        ),
        Rule(
            "avatars/lion + icons/hourglass",
            translate(
                "Rules",
                "A handicap makes a player's right rings wait before they count, so a slower "
                "player can still get in first. The ring is judged on the cards at the press, and "
                "no card flips meanwhile. Until the wait is over, the table gives no sign of "
                "that player's press, right or wrong. Usually nobody has one.",
            ),
            Origin.OPTION,
        ),
    ]


def _excuses(options: Options) -> list[Rule]:
    return [
        Rule(
            "bell > icons/hourglass",
            translate(
                "Rules",
                "Early: nobody sees a card in under {0} milliseconds. A ring that soon wins "
                "nothing and costs nothing, unless the cards already called for one.",
            ).format(f"{options.floor_ms:g}"),
            Origin.CHOICE,
        ),
        Rule(
            "bell > icons/hand",
            translate(
                "Rules",
                "Forgiven: a new card has spoilt a right ring, but your hand was already moving. "
                "For {0} milliseconds after that card, ringing costs nothing.",
            ).format(f"{options.grace_ms:g}"),
            Origin.CHOICE,
        ),
        Rule(
            "bell > icons/pause",
            translate(
                "Rules",
                "After a right or wrong ring there is a pause of {0} milliseconds in which "
                "nothing counts. The slower hands in a race lose nothing, and a card that was on "
                "its way is taken back.",
            ).format(f"{options.pause_ms:g}"),
            Origin.CHOICE,
        ),
        Rule(
            "no-bell",
            translate(
                "Rules",
                "A ring is also ignored if you are out, if the game is over, or if no card has "
                "been flipped since the start or the pause. But if the cards call for a ring "
                "after a penalty, you may ring straight after the pause.",
            ),
            Origin.CHOICE,
        ),
    ]


def _host() -> list[Rule]:
    return [
        Rule(
            "avatars/fox > avatars/frog",
            translate(
                "Rules",
                "In a quarrel the host looks at the last ring again, and lets it stand, gives it "
                "to another player, or voids it. If it had won, everyone then takes back their "
                "face-up pile, so that nobody can snatch those cards.",
            ),
            Origin.CHOICE,
        ),
        Rule(
            "icons/undo",
            translate(
                "Rules",
                "A ruling changes only the ring that was shown, even one that ended the game. "
                "Cards that were turned since go under their draw piles.",
            ),
            Origin.CHOICE,
        ),
        Rule(
            "icons/pause > icons/trophy",
            translate(
                "Rules",
                "The host can stop the game at any time, as the time limit does. The cards are "
                "counted at once, and that cannot be undone.",
            ),
            Origin.CHOICE,
        ),
    ]
