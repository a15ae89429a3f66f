"""When to ring and when not, as a panel of pictures."""

from collections.abc import Sequence

from PySide6.QtCore import QCoreApplication
from PySide6.QtWidgets import QFrame, QGridLayout

from halli_qt.rules.game import Game
from halli_qt.rules.options import Options
from halli_qt.ui import rebus, words
from halli_qt.ui.reminder import conditions
from halli_qt.ui.widgets import Drawing, column, label, panel, row, spaced

translate = QCoreApplication.translate

NO_BELL, THEN = rebus.BELL._replace(crossed_out=True), rebus.Picture("learn/arrow")
_ROWS, _HEIGHT, _ASPECT = 2, 170, 2.3


def illustration(pieces: Sequence[rebus.Piece], height: float, aspect: float, name: str) -> Drawing:
    """Of one shape whatever it shows, so that those in a list line up."""
    result = Drawing(lambda painter, rect: rebus.draw(painter, pieces, rect), height, aspect)
    result.setAccessibleName(name)
    return result


def ring_conditions(game: Game, options: Options) -> QFrame:
    examples = conditions(game, options)
    height = _HEIGHT if len(examples) <= _ROWS else _HEIGHT / _ROWS
    sides = row()
    for rings, bell, title in (
        (True, rebus.BELL, translate("Rules", "Ring")),
        (False, NO_BELL, translate("Rules", "Do not ring")),
    ):
        grid = spaced(QGridLayout(), 10)
        for number, pieces in enumerate(one.pieces for one in examples if one.rings == rings):
            grid.addWidget(illustration(pieces, height, _ASPECT, title), *divmod(number, 2)[::-1])
        heading = row(None, rebus.widget([bell], 64, title), label(title, "heading"), None)
        sides.addWidget(panel(column(heading, None, grid, None, gap=4, margin=12)), 1)
    result = panel(sides, role="")
    result.setAccessibleName(words.game_summary(game))
    return result
