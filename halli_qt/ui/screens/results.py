"""The end of a game: who won, and with how many cards."""

from collections.abc import Sequence

from PySide6.QtCore import QCoreApplication, QLocale
from PySide6.QtWidgets import QLayout, QWidget

from halli_qt.rules.table import Table
from halli_qt.ui.table.seat import Sitter
from halli_qt.ui.widgets import avatar, column, label, name_label, picture, row

translate = QCoreApplication.translate


def headline(sitters: Sequence[Sitter], table: Table) -> str:
    names = [sitters[seat].name for seat in table.winners]
    if len(names) == 1:
        return translate("Results", "{0} wins!").format(names[0])
    return translate("Results", "{0} share the win!").format(QLocale().createSeparatedList(names))


def results(sitters: Sequence[Sitter], table: Table, actions: Sequence[QWidget]) -> QLayout:
    places = row(None, gap=16)
    for seat in sorted(table.seats, key=lambda one: (one in table.out, -table.cards_of(one))):
        sitter, won = sitters[seat], seat in table.winners
        cards = translate("Results", "%n card(s)", "", table.cards_of(seat))
        places.addLayout(
            column(
                None,
                *([row(None, picture("icons/crown", 70), None)] if won else []),
                avatar(sitter.avatar, sitter.colour, 170 if won else 104),
                name_label(sitter.name, 21, 170 if won else 120),
                label(translate("Results", "Out") if seat in table.out else cards, centred=True),
                gap=4,
            )
        )
    places.addStretch(1)
    title = label(headline(sitters, table), "title", centred=True, wrap=True)
    return column(
        title, places, row(None, *actions[:1], None), row(None, *actions[1:], None), gap=18
    )
