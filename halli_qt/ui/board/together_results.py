"""The end of a game of All together: who won, and everyone's score in their usual place."""

from collections.abc import Sequence

from PySide6.QtCore import QCoreApplication, QLocale
from PySide6.QtWidgets import QLayout, QWidget

from halli_qt.rules.table import Table
from halli_qt.ui.board import tiles
from halli_qt.ui.board.scoreboard import Scoreboard
from halli_qt.ui.board.seat import SeatLook
from halli_qt.ui.common.widgets import column, label, row

translate = QCoreApplication.translate
_MOST_NAMED, _LONGEST_NAME = 3, 20


def headline(looks: Sequence[SeatLook], table: Table, ranked: bool) -> str:
    names = [looks[seat].name[:_LONGEST_NAME] for seat in table.winners]
    if not ranked or len(names) > _MOST_NAMED:
        return translate("Results", "Well played, everyone!")
    if len(names) == 1:
        return translate("Results", "{0} wins!").format(names[0])
    return translate("Results", "{0} share the win!").format(QLocale().createSeparatedList(names))


def panel(
    looks: Sequence[SeatLook], table: Table, ranked: bool, actions: Sequence[QWidget]
) -> QLayout:
    shown = tiles.at_the_end(looks, table, ranked)
    scores = Scoreboard(shown)
    scores.setAccessibleName(", ".join(f"{tile.look.name} {tile.text}" for tile in shown))
    title = label(headline(looks, table, ranked), "title", centred=True, wrap=True)
    rows = (row(None, *some, None) for some in (actions[:1], actions[1:]))
    return column(title, scores, *rows, gap=8)
