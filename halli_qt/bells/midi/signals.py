"""MIDI messages as controls that go up and down."""

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

import mido

from halli_qt.bells.messages import Kind, Press
from halli_qt.bells.midi.drums import DrumMap
from halli_qt.bells.tuning import LearnedPad


class Family(StrEnum):
    NOTE = "note"
    CC = "cc"
    PROGRAM = "program"


class Signal(NamedTuple):
    channel: int  # from 1
    family: Family
    number: int
    value: int  # 0 for a release

    @property
    def control(self) -> str:
        return f"channel{self.channel}-{self.family}{self.number}"

    @property
    def label(self) -> str:
        return {Family.NOTE: "", Family.CC: "CC", Family.PROGRAM: "PC"}[self.family] + str(
            self.number
        )

    @property
    def is_hit(self) -> bool:
        return self.family is Family.NOTE and self.value > 0


def signal_of(data: Sequence[int]) -> Signal | None:
    """Returns None for aftertouch, clock and all else that no pad rings with."""
    if not data or data[0] >= 0xF0:  # a clock can tick a hundred times a second: spare mido those
        return None
    try:
        message = mido.Message.from_bytes(data)
    except (ValueError, LookupError):  # noise on the cable
        return None
    channel = message.channel + 1
    match message.type:
        case "note_on":
            return Signal(channel, Family.NOTE, message.note, message.velocity)
        case "note_off":
            return Signal(channel, Family.NOTE, message.note, 0)
        case "control_change":
            return Signal(channel, Family.CC, message.control, message.value)
        case "program_change":
            return Signal(channel, Family.PROGRAM, message.program, 1)
    return None


class Pads:
    """Picks the hits out of one port's messages: note-ons, and whatever has been taught."""

    def __init__(self, device: str) -> None:
        self.learned: dict[str, LearnedPad] = {}
        self.drums = DrumMap(device)
        self._device = device
        self._down: set[str] = set()

    def hit(self, data: Sequence[int], t_ns: int) -> Press | None:
        signal = signal_of(data)
        if signal is None or not (signal.is_hit or self._rings_as_learned(signal)):
            return None
        velocity = signal.value if signal.is_hit else None
        siblings = () if signal.control in self.learned else self.drums.other_zones(signal.control)
        return Press(
            t_ns, Kind.MIDI, self._device, signal.control, signal.label, siblings, velocity
        )

    def _rings_as_learned(self, signal: Signal) -> bool:
        pad = self.learned.get(signal.control)
        if pad is None:
            return False
        was_down = pad.control in self._down
        (self._down.add if signal.value else self._down.discard)(pad.control)
        return pad.every_message or (signal.value > 0 and not was_down)
