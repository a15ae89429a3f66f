"""The reasons not to play. They are kept in every phase, so that no way into a game misses one."""

from collections.abc import Set
from enum import StrEnum

from PySide6.QtCore import QObject, Signal

from halli_qt.bells.messages import Kind
from halli_qt.flow.input.bell_input import BellInput
from halli_qt.flow.input.bindings import Binding
from halli_qt.flow.input.lineup import Lineup
from halli_qt.flow.input.phones import PhoneBells


class PauseReason(StrEnum):
    """The values stand in records."""

    HOST = "host"
    SLEEP = "sleep"
    RESTART = "restart"
    BELLS = "bells"
    HIDDEN = "hidden"
    FOCUS = "focus"
    TYPING = "typing"
    UNPLUGGED = "unplugged"


_PAST_EVENTS = (
    PauseReason.HOST,
    PauseReason.SLEEP,
    PauseReason.RESTART,
)  # the rest end by themselves
_KEYBOARD_ELSEWHERE = (PauseReason.FOCUS, PauseReason.TYPING)


class Pauses(QObject):
    changed = Signal()

    def __init__(
        self, bells: BellInput, phones: PhoneBells, lineup: Lineup, parent: QObject
    ) -> None:
        super().__init__(parent)
        self._bells, self._phones, self._lineup = bells, phones, lineup
        self._holding: list[PauseReason] = []
        self._overruled: set[PauseReason] = set()
        self._out: Set[int] = frozenset()
        self._plays_on_without_a_few = False
        self.unplugged: list[tuple[int | None, Binding]] = []
        bells.devices_changed.connect(self._check_devices)
        phones.changed.connect(self._check_devices)
        lineup.changed.connect(self._check_devices)
        bells.process.lost.connect(self._lose_bells)
        bells.process.started.connect(self._regain_bells)
        bells.process.gave_up.connect(self._regain_bells)

    @property
    def reasons(self) -> list[PauseReason]:
        """The oldest first."""
        return [one for one in self._holding if one not in self._overruled and self._matters(one)]

    def note(self, reason: PauseReason, holds: bool = True) -> None:
        if holds or reason in self._holding:
            self._overruled.discard(reason)
            self._holding = [one for one in self._holding if one is not reason] + [reason] * holds
            self.changed.emit()

    def overrule(self) -> None:
        """The host overrules every reason but one: without marks nothing can be judged."""
        self.start_afresh()
        self._overruled = set(self._holding) - {PauseReason.BELLS}

    def begin_game(self, plays_on_without_a_few: bool) -> None:
        """Where everyone scores for themselves, a few lost bells do not hold up the room."""
        self._plays_on_without_a_few = plays_on_without_a_few
        self.start_afresh()

    def start_afresh(self) -> None:
        self._holding = [one for one in self._holding if one not in _PAST_EVENTS]
        self._overruled.clear()

    def note_out(self, seats: Set[int]) -> None:
        """Their bells are not needed."""
        if seats != self._out:
            self._out = seats
            self._check_devices()

    def _matters(self, reason: PauseReason) -> bool:
        if reason is PauseReason.UNPLUGGED and self._plays_on_without_a_few:
            # The host can pause to replace them, so they are named while another reason holds.
            bells = sum(bool(seat.bindings()) for seat in self._lineup.seats)
            others = (one for one in self._holding if one not in {reason, *self._overruled})
            return 2 * len(self.unplugged) >= bells or any(map(self._matters, others))
        keys = (binding.kind is Kind.KEY for _, binding in self._lineup.bindings())
        return reason not in _KEYBOARD_ELSEWHERE or any(keys)

    def _check_devices(self) -> None:
        read = {device.id for device in self._bells.devices.devices if not device.problem}
        read |= {phone.id for phone in self._phones.known}  # a locked one must not stop the table
        before = self.unplugged
        self.unplugged = [
            (seat, one)
            for seat, one in self._lineup.bindings()
            if one.on_a_device and one.device not in read and seat not in self._out
        ]
        # Only a further loss counts against a host who has chosen to play on without a bell.
        if not self.unplugged or any(one not in before for one in self.unplugged):
            self.note(PauseReason.UNPLUGGED, bool(self.unplugged))
        elif self.unplugged != before:
            self.changed.emit()

    def _lose_bells(self) -> None:
        self.note(PauseReason.BELLS)

    def _regain_bells(self) -> None:
        self.note(PauseReason.BELLS, False)
