"""The table frozen on a disputed ring, with its cards and its race, and the host's answers."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QCoreApplication
from PySide6.QtWidgets import QFrame

from halli_qt.flow.game_view import GameHandle
from halli_qt.flow.phases import Command
from halli_qt.flow.session import Session
from halli_qt.rules.outcomes import Verdict
from halli_qt.ui.board.photo_finish import winner_of
from halli_qt.ui.board.seat import SeatLook
from halli_qt.ui.board.still_table import Band, StillTable
from halli_qt.ui.common.context import Context
from halli_qt.ui.common.widgets import (
    Link,
    Tile,
    avatar,
    column,
    label,
    name_label,
    offer,
    picture,
    row,
)

translate = QCoreApplication.translate


def gifts(session: Session, game: GameHandle) -> dict[int, Link]:
    """A link for each seat to which the ring can be given."""
    text = translate("Quarrel", "Give it to {0}")
    return {
        seat: Link(text.format(player.name), "hand", partial(session.do, Command.GIVE, seat))
        for seat, player in enumerate(game.header.players)
        if session.can(Command.GIVE, seat)
    }


class QuarrelPanel(QFrame):
    def __init__(self, context: Context, game: GameHandle, looks: Sequence[SeatLook]) -> None:
        super().__init__()
        dispute = game.dispute
        assert dispute
        ring, name = dispute.ring, looks[winner_of(dispute.ring)].name
        self.view = StillTable(context, looks, ring.before)
        self.view.show_ring(game.header, game.ring(ring), "" if dispute.counted else "icons/clock")

        won = ring.verdict is Verdict.WON
        verdict = self.tr("{0} rang first") if won else self.tr("{0} rang wrongly")
        if not dispute.counted:
            verdict = self.tr("{0} was right, but the press arrived too late")
        others, links = row(gap=6), gifts(context.session, game)
        if links:
            others.addWidget(label(self.tr("Or give it to"), "hint", wrap=True))
        for seat, link in links.items():
            look = looks[seat]
            face = row(avatar(look.avatar, look.colour, 52), gap=4)
            if seat in dispute.late:
                face.addWidget(picture("icons/clock", 40))
            width = 110 if seat in dispute.late else 84
            content = column(face, name_label(look.name, 15, width), gap=0, margin=5)
            others.addWidget(Tile(link.text, content, link.follow))
        self.stands = offer(context.actions.let_stand, "primary")
        void = [offer(context.actions.void)] if dispute.counted else []
        answers = Band(104, self.stands, None, others, None, *void)
        heading = Band(56, None, name_label(verdict.format(name), 28, 800), None)
        self.setProperty("role", "bar")
        self.setLayout(column(heading, self.view, answers, gap=0))
