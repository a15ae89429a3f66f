"""When to ring and when not, as a panel of pictures."""

from collections.abc import Sequence

from PySide6.QtCore import QCoreApplication, QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QFrame, QGridLayout

from halli_qt.rules.game import Game
from halli_qt.rules.options import Options
from halli_qt.ui.common import painting, pictograms, theme
from halli_qt.ui.common.pictograms import NO_BELL
from halli_qt.ui.common.widgets import Drawing, column, label, panel, row, spaced
from halli_qt.ui.games import conditions, look_of

translate = QCoreApplication.translate

_ROWS, _HEIGHT, _ASPECT = 2, 180, 2.3


def illustration(
    pieces: Sequence[pictograms.Piece], height: float, aspect: float, name: str
) -> Drawing:
    """Make a picture of one shape whatever it shows, so that those in a list line up."""

    def paint(painter: QPainter, rect: QRectF) -> None:
        painting.draw_box(painter, rect, rect.height() / 8, theme.NIGHT)
        pictograms.draw(painter, pieces, painting.inset(rect, rect.height() / 14))

    result = Drawing(paint, height, aspect)
    result.setAccessibleName(name)
    return result


def ring_conditions(game: Game, options: Options, height: float = _HEIGHT) -> QFrame:
    examples = conditions(game, options)
    height /= 1 if len(examples) <= _ROWS else _ROWS
    sides = row()
    for rings, bell, title in (
        (True, pictograms.BELL, translate("Rules", "Ring")),
        (False, NO_BELL, translate("Rules", "Do not ring")),
    ):
        grid = spaced(QGridLayout(), 10)
        for number, pieces in enumerate(one.pieces for one in examples if one.rings == rings):
            grid.addWidget(illustration(pieces, height, _ASPECT, title), *divmod(number, 2)[::-1])
        heading = row(None, pictograms.widget([bell], 64, title), label(title, "heading"), None)
        sides.addWidget(panel(column(heading, None, grid, None, gap=4, margin=12)), 1)
    result = panel(sides, role="")
    result.setAccessibleName(look_of(game, options).summary)
    return result
