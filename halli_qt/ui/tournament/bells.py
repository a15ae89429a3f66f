"""Each bell is pressed once, and then serves its seat in every heat."""

from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from halli_qt.bells.messages import Kind
from halli_qt.flow.joining import Joining
from halli_qt.flow.phases import Command
from halli_qt.ui.bell_check.phone_code import PhonesOnDemand
from halli_qt.ui.common import painting, theme
from halli_qt.ui.common.bell_looks import draw_bell, look_of_bell
from halli_qt.ui.common.context import Context
from halli_qt.ui.common.sound import Sound
from halli_qt.ui.common.widgets import Link, column, label, offer, row
from halli_qt.ui.play.step_screen import StepScreen
from halli_qt.ui.tournament import pictures
from halli_qt.ui.tournament.pictures import Canvas, band


class BellsScreen(StepScreen):
    hears_keys = True

    def __init__(self, context: Context, joining: Joining, for_teams: bool) -> None:
        super().__init__(context)
        self._joining, self._view, self._for_teams = joining, joining.view(), for_teams
        slots = range(max(1, self._view.seating.most_players))
        self._slots = [Canvas(partial(self._draw_slot, number)) for number in slots]
        self._prompt = label(role="heading", centred=True, wrap=True)
        self.links = [
            Link(self.tr("Go on with these"), "play", context.actions.start.trigger),
            Link(self.tr("Use keys for the rest"), "key", joining.use_keys_for_the_rest),
        ]
        self._go_on = offer(self.links[0], "primary")
        self._phones = phones = PhonesOnDemand(context.session.phones, self)
        self.links.append(phones.link)
        footer = row(offer(self.links[1]), phones.button, None, self._go_on)
        layout = column(self.heading(self.tr("Bells")), self._prompt, margin=20)
        layout.addLayout(row(*self._slots, phones.corner, gap=14), 1)
        layout.addLayout(footer)
        self.setLayout(layout)
        self.follow(context.session.changed, self._refresh)
        self.follow(joining.greeted, lambda seat: context.sounds.play(Sound.of_seat(seat)))
        self._refresh()

    def _refresh(self) -> None:
        self._view = view = self._joining.view()
        if view.seating.one_bell:
            self._prompt.setText(self.tr("Ring the bell that everyone will share"))
        elif (number := view.awaiting_flipper) is not None:
            text = self.tr("Seat {0}: press a second key or pad, to turn the cards")
            self._prompt.setText(text.format(number + 1))
        else:
            self._prompt.setText(self.tr("Press each buzzer, pad or key once, from left to right"))
        self._go_on.setEnabled(self._context.session.can(Command.START))
        self.update()

    def _draw_slot(self, number: int, painter: QPainter, rect: QRectF) -> None:
        view, colour = self._view, theme.seat_colour(number)
        bells = [view.shared_bell] if view.shared_bell else []
        bells += [seat.bells[0] for seat in view.seats if seat.bells]
        bell = bells[number] if number < len(bells) else None
        if self._for_teams and not view.seating.one_bell:
            painting.draw_team_sign(painter, number, pictures.largest_square(band(rect, 0, 0.11)))
        rect = band(rect, 0.12, 0.88)
        fill = colour if bell else theme.DARK
        painting.draw_box(painter, rect, theme.px(26), fill, colour, theme.px(6))
        inner = painting.inset(rect, min(theme.px(24), rect.width() / 12))
        spot = pictures.largest_square(band(inner, 0.1, 0.7))
        if bell:
            look = look_of_bell(self._context.session, bell)
            size = min(theme.px(28), inner.width() / 5)
            draw_bell(painter, look if bell.kind is Kind.KEY else look._replace(caption=""), spot)
            painting.draw_text(painter, look.name, band(inner, 0.7, 1), size, theme.INK)
        elif number == len(bells):
            painting.draw_picture(painter, "icons/hand", spot)
