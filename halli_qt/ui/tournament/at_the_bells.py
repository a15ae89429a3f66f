"""What the host can do about one child: call another instead, mute their bell, take them out."""

from functools import partial

from PySide6.QtCore import QCoreApplication, Qt
from PySide6.QtWidgets import QLayout, QWidget

from halli_qt.flow.game_view import GameHandle
from halli_qt.flow.phases import Command
from halli_qt.flow.programmes.tournament import TournamentRunner
from halli_qt.flow.programmes.tournament_view import Call, Side
from halli_qt.flow.session import Session
from halli_qt.ui.common.faces import by_name, draw_face, face_icon
from halli_qt.ui.common.screen import Screen
from halli_qt.ui.common.widgets import (
    Drawing,
    button,
    chooser,
    column,
    form,
    label,
    name_label,
    row,
    switch,
)

translate = QCoreApplication.translate


def swap_panel(screen: Screen, runner: TournamentRunner, call: Call) -> QLayout:
    view = runner.view()
    pupils = by_name(one for one in view.pupils if one.id in view.pupils_here)
    waiting = [*(one for line in call.lines for one in line[:1]), *call.after, *pupils]
    seats = dict(enumerate(side.names for side in call.sides))
    leaving = chooser(translate("Swap", "Instead of"), seats, 0, lambda _: None)
    names = {one: one.name for one in pupils}
    coming = chooser(translate("Swap", "Call"), names, waiting[0], lambda _: None)
    for number, side in enumerate(call.sides):
        leaving.setItemIcon(number, face_icon(side.avatar, side.team))
    for number, pupil in enumerate(pupils):
        coming.setItemIcon(number, face_icon(pupil.avatar, view.sides[view.team_of(pupil)].team))

    def swap() -> None:
        seat, pupil = leaving.currentIndex(), pupils[coming.currentIndex()]
        screen.uncover()
        runner.swap(seat, pupil)

    cancel = button(translate("Swap", "Cancel"), screen.uncover, "close")
    return column(
        label(translate("Swap", "Swap who plays next"), "heading"),
        form(leaving, coming),
        label(
            translate("Swap", "Whoever gives way keeps their turn for later."), "hint", wrap=True
        ),
        row(None, cancel, button(translate("Swap", "Swap"), swap, "check", "primary")),
    )


class AtTheBells(QWidget):
    """During a game: on the console, or else in the pause panel."""

    def __init__(
        self, session: Session, runner: TournamentRunner, game: GameHandle, call: Call
    ) -> None:
        super().__init__()
        self._session, self._runner, self._game = session, runner, game
        seats = (self._seat(n, side) for n, side in enumerate(call.sides) if side.members)
        hint = self.tr("You can mute a bell for this game, or take out a player who has left.")
        self.setLayout(column(label(hint, "hint", wrap=True), row(*seats, gap=8), gap=4))

    def _seat(self, seat: int, side: Side) -> QLayout:
        face = Drawing(partial(draw_face, avatar=side.avatar, team=side.team), 48)
        face.setMinimumSize(face.sizeHint())
        layout = column(row(face, name_label(side.name, 17, 100), None, gap=4), gap=4)
        if (at := self._game.seats[seat]).bell:
            mute = switch(self.tr("Mute"), at.muted, partial(self._mute, seat))
            mute.setAccessibleName(self.tr("Mute the bell of {0}").format(side.name))
            mute.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # else Space, a bell, would toggle it
            layout.addWidget(mute)
        leave = button(self.tr("Has left"), partial(self._take_out, side), "close")
        leave.setAccessibleName(self.tr("{0} has left").format(side.name))
        layout.addWidget(leave)
        return layout

    def _mute(self, seat: int, muted: bool) -> None:
        self._session.do(Command.MUTE, seat, muted)

    def _take_out(self, side: Side) -> None:
        for pupil in side.members:
            self._runner.mark(pupil, here=False)
