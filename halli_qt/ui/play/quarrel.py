"""The table frozen on the last ring, with its cards and its race, and the host's three answers."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QCoreApplication
from PySide6.QtWidgets import QFrame, QWidget

from halli_qt.flow.session import Command, GameController, Session
from halli_qt.rules.outcomes import Decided, Verdict
from halli_qt.ui.board import strip, tiles
from halli_qt.ui.board.seat import SeatLook
from halli_qt.ui.board.still_table import Band, StillTable
from halli_qt.ui.board.together_view import TogetherView, faces_of
from halli_qt.ui.common.context import Context
from halli_qt.ui.common.widgets import Link, Tile, avatar, column, label, name_label, offer, row

translate = QCoreApplication.translate


def gifts(session: Session, game: GameController) -> dict[int, Link]:
    """One for each seat to which the ring can be given."""
    text = translate("Quarrel", "Give it to {0}")
    return {
        seat: Link(text.format(player.name), "hand", partial(session.do, Command.GIVE, seat))
        for seat, player in enumerate(game.match.header.players)
        if session.can(Command.GIVE, seat)
    }


class QuarrelPanel(QFrame):
    def __init__(self, context: Context, game: GameController, looks: Sequence[SeatLook]) -> None:
        super().__init__()
        dispute = game.match.dispute
        assert dispute
        ring, name = dispute.ring, looks[dispute.ring.seat].name
        own_piles = game.match.header.setup.mode.own_piles
        self.view = view = (_table if own_piles else _shared_table)(context, game, looks, ring)
        won = ring.verdict is Verdict.WON
        verdict = self.tr("{0} rang first") if won else self.tr("{0} rang wrongly")
        if not dispute.counted:
            verdict = self.tr("{0} was right, but the press arrived too late")
        others = row(label(self.tr("Or give it to"), "hint", wrap=True), gap=6)
        for seat, link in gifts(context.session, game).items():
            look = looks[seat]
            face = column(
                avatar(look.avatar, look.colour, 52), name_label(look.name, 15, 84), gap=0, margin=5
            )
            others.addWidget(Tile(link.text, face, link.follow))
        self.stands = offer(context.actions.let_stand, "primary")
        answers = Band(104, self.stands, None, others, None, offer(context.actions.void))
        heading = Band(56, None, name_label(verdict.format(name), 28, 800), None)
        self.setProperty("role", "bar")
        self.setLayout(column(heading, view, answers, gap=0))


def _table(
    context: Context, game: GameController, looks: Sequence[SeatLook], ring: Decided
) -> QWidget:
    match, view = game.match, StillTable(context, looks, ring.before)
    view.table_scene.options = match.header.setup.options

    def decorate() -> None:
        view.sign(ring.seat, "icons/check" if ring.verdict is Verdict.WON else "icons/cross")
        view.animations.light(ring.reading)

    view.hold(ring.before, decorate)
    events, dropped = match.events_since(ring.flip_t), match.dropped_before(ring)
    view.table_scene.show_in_strip(strip.verdict(looks, match.header, ring, events, dropped))
    return view


def _shared_table(
    _context: Context, _game: GameController, looks: Sequence[SeatLook], ring: Decided
) -> QWidget:
    view = TogetherView(tiles.in_play(looks, ring.table, ring.answers))
    view.show_faces(faces_of(ring.before.visible, ring.reading))
    return view
