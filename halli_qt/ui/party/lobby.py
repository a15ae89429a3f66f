"""The lobby: a large code, the guests' faces as they arrive, and what to play next."""

from collections.abc import Sequence

from halli_qt.flow.joining import Joining
from halli_qt.ui.bell_check.phone_code import PhoneCorner
from halli_qt.ui.common.context import Context
from halli_qt.ui.common.namesake_offer import NamesakeOffer
from halli_qt.ui.common.sound import Sound
from halli_qt.ui.common.sound_buttons import sound_buttons
from halli_qt.ui.common.widgets import Link, column, label, offer, row
from halli_qt.ui.play.join_crowd import Crowd
from halli_qt.ui.play.join_seats import SeatPanels
from halli_qt.ui.play.step_screen import StepScreen

_CODE_SIDE = 330


class LobbyScreen(StepScreen):
    hears_keys = True

    def __init__(
        self, context: Context, joining: Joining, games: Sequence[Link], more: Sequence[Link]
    ) -> None:
        """The first of `games` is what Enter starts."""
        super().__init__(context)
        self._joining = joining
        self._panels = SeatPanels(context, joining, self, offers_classes=False)
        self.crowd = Crowd(context, joining, shows_points=True)
        self.crowd.seat_chosen.connect(self._panels.edit)
        self._prompt = label(role="heading", centred=True, wrap=True)
        self._games = [offer(one, "" if n else "primary") for n, one in enumerate(games)]
        guests = column(self._prompt, self.crowd, NamesakeOffer(context.session), gap=6)
        middle = row(PhoneCorner(context.session.phones, _CODE_SIDE), guests, gap=16)
        middle.setStretch(1, 1)
        layout = column(
            self.heading(self.tr("Party"), *(offer(one, "quiet") for one in more)),
            middle,
            row(*sound_buttons(context), None, *reversed(self._games)),
            gap=10,
        )
        layout.setStretch(1, 1)
        self.set_stage(layout)
        self.follow(joining.changed, self._show_view)
        self.follow(context.session.changed, self._show_view)
        self.follow(joining.greeted, self._cheer)
        self._show_view()

    def confirm(self) -> None:
        self._games[0].click()

    def _show_view(self) -> None:
        view = self._joining.view()
        self.crowd.show_view(view, all_ready=True)
        for button in self._games:
            button.setEnabled(view.complete)
        text = self.tr("Scan the code, or hit a pad, a buzzer or a key")
        if view.seats:
            here = self.tr("%n guest(s)", "", sum(not one.away for one in view.seats))
            text = f"{here} · {text}"
        self._prompt.setText(text)

    def _cheer(self, seat: int) -> None:
        if self.crowd.cheer(self._joining.view().seats[seat].id):
            self._context.sounds.play(Sound.of_seat(seat))
