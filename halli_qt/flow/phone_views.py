"""Ties phones to seats: what each phone shows, and what becomes of a seat whose phone goes."""

from collections.abc import Callable

from PySide6.QtCore import QObject

from halli_qt import avatars
from halli_qt.bells.messages import Kind, PhoneView
from halli_qt.flow.clock import Clock
from halli_qt.flow.input.bindings import Binding
from halli_qt.flow.input.lineup import Lineup
from halli_qt.flow.input.phones import PhoneBells
from halli_qt.flow.machine import Machine
from halli_qt.flow.phases import Command, Phase


class PhoneViews(QObject):
    def __init__(
        self, phones: PhoneBells, lineup: Lineup, machine: Machine, clock: Clock, parent: QObject
    ) -> None:
        super().__init__(parent)
        self._phones, self._lineup, self._machine = phones, lineup, machine
        self.colour_of: Callable[[int], str] = lambda _number: ""
        # Later, since the way to the next activity leads through IDLE.
        self._soon = clock.timer(self, self._show)
        for signal in (lineup.changed, lineup.restyled, machine.rested, phones.changed):
            signal.connect(self._show_soon)
        phones.turned_on.connect(self._wait_for_guests)
        phones.turned_off.connect(lambda: self._free_seats(lambda _phone: True))
        phones.removed.connect(lambda phone: self._free_seats(lambda other: other == phone))

    @property
    def seated(self) -> list[str]:
        bindings = self._lineup.bindings()
        return [one.controls[0].device for _, one in bindings if one.kind is Kind.PHONE]

    @property
    def awaited(self) -> bool:
        """Whether a seat's phone has yet to come back, as after a restart of the app."""
        return not {phone.id for phone in self._phones.known}.issuperset(self.seated)

    def _wait_for_guests(self) -> None:
        if self._machine.is_in(Phase.JOINING):
            self._machine.report(Command.WAIT)

    def _free_seats(self, gone: Callable[[str], bool]) -> None:
        """In a game the seat stays, and the game asks for another bell."""

        def goes(bell: Binding | None) -> bool:
            return bell is not None and bell.kind is Kind.PHONE and gone(bell.controls[0].device)

        lineup = self._lineup
        if self._machine.is_in(Phase.GAME) or self._machine.is_in(Phase.CALLING):
            return
        if goes(lineup.shared_bell):
            lineup.shared_bell = None
        for seat in lineup.seats:
            seat.flipper = None if goes(seat.flipper) else seat.flipper
        lineup.waiting = [seat for seat in lineup.waiting if not goes(seat.bell)]
        lineup.reseat(lineup.seating, [seat for seat in lineup.seats if not goes(seat.bell)])

    def _show_soon(self) -> None:
        if self._phones.on:
            self._soon.start(0)

    def _show(self) -> None:
        lineup, bell = self._lineup, PhoneView(playing=True)
        waiting = PhoneView(detail=self.tr("Connected. Watch the big screen."), tappable=False)
        if self._machine.is_in(Phase.LISTENING):  # any bell rings there
            self._phones.show({phone.id: bell for phone in self._phones.known}, waiting)
            return
        views, colours = {}, avatars.colour_numbers([one.player.avatar for one in lineup.seats])
        for number, binding in lineup.bindings():
            phone = binding.controls[0].device
            if binding.kind is Kind.PHONE and number is None:
                views[phone] = bell
            elif binding.kind is Kind.PHONE and number is not None:
                seat = lineup.seats[number]
                flips = lineup.seating.players_flip and binding is seat.bell
                player, colour = seat.player, self.colour_of(colours[number])
                views[phone] = PhoneView(
                    player.name, player.avatar, colour, playing=True, flips=flips
                )
        has_room = lineup.has_room or lineup.awaiting_shared_bell
        joining = has_room if self._machine.is_in(Phase.JOINING) else self.awaited
        self._phones.show(views, PhoneView(detail=self.tr("Tap to join")) if joining else waiting)
