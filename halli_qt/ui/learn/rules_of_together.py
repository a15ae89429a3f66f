"""All together, with the numbers that the referee uses."""

from PySide6.QtCore import QCoreApplication

from halli_qt.rules.game import FEWEST_PLAYERS, Game
from halli_qt.rules.modes.together import FEWEST_POINTS, LITTLE_ONES_HOLD_MS, MOST_PLAYERS, Together
from halli_qt.ui.games.look import Origin, Rule, Sections

translate = QCoreApplication.translate
_USUAL = Together(MOST_PLAYERS)


def all_together(game: Game) -> Sections:
    return {
        translate("Rules", "All together"): _play(game),
        translate("Rules", "Points"): _points(),
    }


def _play(game: Game) -> list[Rule]:
    who = translate(
        "Rules",
        "{0} to {1} players each have a bell, and nobody is ever out. The app turns cards on four "
        "piles that belong to nobody. Ring for the same cards as usual.",
    )
    hold = translate(
        "Rules",
        "The first press sounds the bell, right or wrong, and holds the cards for {0} s ({1} s "
        "for little ones). Everyone may ring once in that time. A ring that is too early or "
        "forgiven holds nothing and costs nothing.",
    )
    cards = translate(
        "Rules",
        "Right rings clear the piles. After wrong ones the cards stay. Either way, the next ring "
        "needs a new card.",
    )
    end = translate(
        "Rules",
        "After {0} minutes, or the limit that you chose, the next right ring ends the game. Most "
        "points win, and equal points share the win.",
    )
    minutes = _USUAL.time_limit_ms // 60_000
    seconds = (f"{ms / 1000:g}" for ms in (_USUAL.hold_ms, LITTLE_ONES_HOLD_MS))
    return [
        Rule(
            "icons/people back back back back",
            who.format(FEWEST_PLAYERS, MOST_PLAYERS),
            Origin.HOUSE,
        ),
        Rule("bell > icons/hourglass", hold.format(*seconds), Origin.CHOICE),
        Rule("icons/check > back", cards, Origin.CHOICE),
        Rule("icons/clock > icons/trophy", end.format(minutes), Origin.CHOICE),
    ]


def _points() -> list[Rule]:
    quick = translate(
        "Rules",
        "The first right hand scores {0}. Of those within {3} milliseconds of it, who cannot have "
        "followed the bell, the second scores {1} and the others {2}. Equal times share the "
        "better place.",
    )
    slower = translate("Rules", "Every later right ring scores {0}.")
    wrong = translate(
        "Rules",
        "A wrong ring costs {0} points, down to none, and marks the player. Their next right "
        "ring takes no place, scores {1}, and clears the mark.",
    )
    handicap = translate(
        "Rules",
        "A handicap makes a ring count that much later for its place. If the host voids a ring, "
        "that takes back the rings of everyone in that hold.",
    )
    first, cost = _USUAL.points[0], _USUAL.cost
    places = quick.format(*_USUAL.points, f"{_USUAL.quick_ms:g}")
    return [
        Rule(f"icons/crown = {first}", places, Origin.CHOICE),
        Rule(f"icons/check = {FEWEST_POINTS}", slower.format(FEWEST_POINTS), Origin.CHOICE),
        Rule("icons/cross > icons/warning", wrong.format(cost, FEWEST_POINTS), Origin.CHOICE),
        Rule("icons/hourglass icons/undo", handicap, Origin.CHOICE),
    ]
