"""One open MIDI input.

It is polled: closing a port that has a callback, mido's included, can freeze the interpreter.
"""

import sys
from collections.abc import Callable
from time import perf_counter_ns
from typing import Protocol

import mido

from halli_qt.bells.filters import HitFilter, Thresholds
from halli_qt.bells.messages import Kind, Press
from halli_qt.bells.midi import alsa
from halli_qt.bells.midi.clock import PortClock
from halli_qt.bells.source import Source

# How long a message may take from the driver's stamp to the queue that is polled.
_DELIVERY_NS = 10_000_000
_STALL_NS = 25_000_000


class MidiIn(Protocol):
    """The part of `rtmidi.MidiIn` that an open port needs."""

    def get_message(self) -> tuple[list[int], float] | None: ...

    def set_error_callback(self, callback: Callable[..., None], /) -> None: ...

    def close_port(self) -> None: ...

    def delete(self) -> None: ...


class MidiPort(Source):
    polled = True

    def __init__(self, midi_in: MidiIn, client_name: str, device_id: str) -> None:
        self._midi_in = midi_in
        self._client_name = client_name
        self._device_id = device_id
        self._clock = PortClock()
        self._filter = HitFilter(Thresholds())
        self._polled_ns = 0
        self._caught_up_ns = 0

    def start(self) -> None:
        self._poll()  # throws away hits from before the port was open

    def collect(self) -> tuple[list[Press], int]:
        if not self._is_catching_up():
            self._filter.add(*self._poll())
        return self._filter.release(self._polled_ns - _DELIVERY_NS)

    def release_held(self) -> list[Press]:
        self._filter.add(*self._poll())
        return self._filter.release(sys.maxsize)[0]

    def is_lost(self) -> bool:
        return alsa.is_deaf(self._client_name)

    def close(self) -> None:
        # Windows complains about closing a port whose device has gone, and nothing can be done.
        self._midi_in.set_error_callback(lambda *_: None)
        self._midi_in.close_port()
        self._midi_in.delete()

    def _is_catching_up(self) -> bool:
        """If this process has stood still, so has rtmidi's thread. Until that has had its turn,
        an empty queue proves nothing, and a mark would flatten the hits still to come.
        """
        now_ns = perf_counter_ns()
        if now_ns - self._polled_ns > _STALL_NS and self._caught_up_ns <= self._polled_ns:
            self._caught_up_ns = now_ns + _DELIVERY_NS
        return now_ns < self._caught_up_ns

    def _poll(self) -> list[Press]:
        previous_ns, self._polled_ns = self._polled_ns, perf_counter_ns()
        messages = list(iter(self._midi_in.get_message, None))
        if not messages:
            return []
        deltas = [delta for _, delta in messages]
        stamps = self._clock.stamp(deltas, previous_ns, perf_counter_ns())
        hits = (self._hit(data, t_ns) for (data, _), t_ns in zip(messages, stamps, strict=True))
        return [hit for hit in hits if hit]

    def _hit(self, data: list[int], t_ns: int) -> Press | None:
        try:
            message = mido.Message.from_bytes(data)
        except (ValueError, LookupError):  # noise on the cable
            return None
        if message.type != "note_on":
            return None
        control = f"channel{message.channel + 1}-note{message.note}"
        label = str(message.note)
        return Press(t_ns, Kind.MIDI, self._device_id, control, label, velocity=message.velocity)
