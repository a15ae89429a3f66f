"""The toy game's look, as it would stand in `ui/games/`."""

from halli_qt.rules.games.dice import Die
from PySide6.QtGui import QColor

from halli_qt.flow.lessons.views import Beat, Script
from halli_qt.ui.common import art, pictograms
from halli_qt.ui.games.look import GameLook, Rule, SkillWords


@art.paint_card.register
def paint(card: Die, painter, rect):
    painter.fillRect(rect, QColor(0, 0, 40 * card.pips))


def look():
    words = SkillWords(
        "Opposite faces", "{0} knows a die.", "{0} is getting to know a die.", "die-1 die-6"
    )
    return GameLook(
        title="Dice",
        summary="Two faces that make seven",
        fan="die-1 die-6 die-3",
        examples=lambda _: ("die-1 die-6", "die-2 die-2"),
        why=lambda reading, _: "Opposite faces." if reading.calls else "No opposite faces.",
        ringing=[Rule("die-1 die-6 > bell", "Ring for opposite faces.")],
        script=Script(2, (Beat("die-2 die-3", "Wait."), Beat("die-4", "Ring!"))),
        skills={"opposites": words},
        explanation=lambda reading, visible: pictograms.joined(
            pictograms.cards_of(reading, visible), pictograms.PLUS
        ),
    )
