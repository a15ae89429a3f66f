"""Keeps the room in step with the phones: who arrives, gives a name, or drops out."""

from PySide6.QtCore import QObject

from halli_qt.bells.messages import Kind, Press
from halli_qt.flow.input.bindings import Binding
from halli_qt.flow.input.lineup import Lineup
from halli_qt.flow.input.phones import PhoneBells
from halli_qt.flow.machine import Machine
from halli_qt.flow.phases import Command, Phase
from halli_qt.flow.phone_views import PhoneViews
from halli_qt.flow.room import GONE_AFTER_MS


class GuestPhones(QObject):
    def __init__(
        self,
        phones: PhoneBells,
        views: PhoneViews,
        lineup: Lineup,
        machine: Machine,
        parent: QObject,
    ) -> None:
        super().__init__(parent)
        self._phones, self._views, self._lineup, self._machine = phones, views, lineup, machine
        self._room, self._address = lineup.room, ""
        phones.changed.connect(self._note_connections)
        phones.introduced.connect(self._introduce)
        phones.turned_on.connect(self._wait_for_guests)
        phones.turned_off.connect(self._let_all_go)
        phones.removed.connect(self._let_go)

    def welcome(self, press: Press) -> None:
        """A tap brings a guest in at any time. Joining and games see to that themselves."""
        machine = self._machine
        if press.kind is not Kind.PHONE or not self._views.welcomes_guests:
            return
        is_joining = machine.is_in(Phase.JOINING) and not machine.activity.covered
        if not (is_joining or machine.is_in(Phase.GAME)):
            self._room.welcome(Binding.of(press))

    def _introduce(self, phone: str, name: str, avatar: str) -> None:
        bell = self._phones.bell_of(phone)
        if self._views.welcomes_guests and (person := self._room.welcome(bell)):
            self._room.introduce(person, name, avatar)

    def _note_connections(self) -> None:
        self._room.note_connected(one.id for one in self._phones.known if one.connected)
        before, self._address = self._address, self._phones.address
        if before and before != self._address and self._phones.on:
            self._let_the_absent_go()

    def _let_the_absent_go(self) -> None:
        """At a new address, guests are known by the picture that they pick.

        Whoever dropped out long before the others is absent, so their picture is not offered.
        """
        room = self._room
        away = {one: room.away_ms(one) for one in room.here if one.phone}
        room.leave([one for one, ms in away.items() if ms > min(away.values()) + GONE_AFTER_MS])

    def _wait_for_guests(self) -> None:
        self._room.save()  # the evening has begun, so its link must outlast a restart
        if self._machine.is_in(Phase.JOINING):
            self._machine.report(Command.WAIT)

    def _let_all_go(self) -> None:
        if self._machine.is_in(Phase.JOINING):
            self._lineup.drop_phone(lambda _phone: True)
        if not self._machine.is_in(Phase.GAME):
            self._room.wait_for_phones()

    def _let_go(self, phone: str) -> None:
        """In a game the seat stays, and the game asks for another bell."""
        if self._machine.is_in(Phase.JOINING):
            self._lineup.drop_phone(lambda other: other == phone)
        self._room.take_phone_away(phone)
