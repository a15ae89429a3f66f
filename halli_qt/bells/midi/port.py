"""One open MIDI input.

It is polled: closing a port that has a callback, mido's included, can freeze the interpreter.
"""

import sys
from time import perf_counter_ns
from typing import Any

from halli_qt.bells.filters import HitFilter
from halli_qt.bells.messages import Press, Raw
from halli_qt.bells.midi import system
from halli_qt.bells.midi.clock import PacketDeltas, PortClock
from halli_qt.bells.midi.drums import DrumMap
from halli_qt.bells.midi.signals import Pads
from halli_qt.bells.source import Source
from halli_qt.bells.tuning import Tuning

# How long a message may take from the driver's stamp to the queue that is polled.
_DELIVERY_NS = 10_000_000
_STALL_NS = 25_000_000
_LONGEST_CATCH_UP_NS = 100_000_000
_SUSPICIOUS_SILENCE_NS = 10_000_000_000
_HI_HAT_POSITION = [0xB9, 4]

Message = tuple[list[int], float]  # its bytes, and the seconds since the one before


# When closing fails, as on Windows after an unplug, RtMidi frees a buffer that its destructor
# would free again. So these are never destroyed.
_half_closed: list[Any] = []


class MidiPort(Source):
    polled = True

    def __init__(
        self,
        midi_in: Any,  # either library's `MidiIn`
        client_name: str,
        device_id: str,
        replugs_unseen: bool = False,
        repeats_deltas: bool = False,
    ) -> None:
        self._midi_in = midi_in
        self._client_name = client_name
        self._device_id = device_id
        self._replugs_unseen = replugs_unseen
        self._packets = PacketDeltas() if repeats_deltas else None
        self._clock = PortClock()
        self._pads = Pads(device_id)
        self._filter = HitFilter(self.note_filtered)
        self._polled_ns = 0
        self._caught_up_ns = 0
        self._heard_ns = perf_counter_ns()

    def start(self) -> None:
        self._poll()  # throws away hits from before the port was open

    def tune(self, tuning: Tuning) -> None:
        super().tune(tuning)
        self._filter.tuning = tuning
        self._pads.drums = drums = DrumMap(self._device_id, tuning.make)
        self._filter.has_hi_hat |= drums.make is not None
        self._pads.learned = {pad.control: pad for pad in tuning.pads}

    def has_news(self, now_ns: int) -> bool:
        if now_ns - self._polled_ns > _STALL_NS:
            return True
        if (message := self._midi_in.get_message()) is None:
            self._polled_ns = now_ns
        else:
            self._filter.add(*self._poll(message))
        return bool(self._filter.held)

    def collect(self) -> tuple[list[Press], int]:
        if not self._is_catching_up():
            self._filter.add(*self._poll())
        return self._filter.release(self._polled_ns - _DELIVERY_NS)

    def release_held(self) -> list[Press]:
        self._filter.add(*self._poll())
        return self._filter.release(sys.maxsize)[0]

    def is_lost(self) -> bool:
        return system.is_alsa_client_deaf(self._client_name)

    def may_be_deaf(self) -> bool:
        silent = perf_counter_ns() - self._heard_ns > _SUSPICIOUS_SILENCE_NS
        return self._replugs_unseen and silent

    def close(self) -> None:
        failures: list[object] = []
        self._midi_in.set_error_callback(lambda *failure: failures.append(failure))
        self._midi_in.close_port()
        if failures:
            _half_closed.append(self._midi_in)
        else:
            self._midi_in.delete()

    def _is_catching_up(self) -> bool:
        """If this process has stood still, so has rtmidi's thread. Until that has had its turn,
        an empty queue proves nothing, and a mark would pass the hits still to come.
        """
        now_ns = perf_counter_ns()
        stall_ns = now_ns - self._polled_ns
        if stall_ns > _STALL_NS and self._caught_up_ns <= self._polled_ns:
            # The longer the stall, the busier the computer, and the later that turn will come.
            self._caught_up_ns = now_ns + min(
                max(stall_ns // 4, _DELIVERY_NS), _LONGEST_CATCH_UP_NS
            )
        return now_ns < self._caught_up_ns

    def _poll(self, *taken: Message) -> list[Press]:
        previous_ns, self._polled_ns = self._polled_ns, perf_counter_ns()
        messages: list[Message] = [*taken, *iter(self._midi_in.get_message, None)]
        if not messages:
            return []
        self._heard_ns = perf_counter_ns()
        deltas = [delta for _, delta in messages]
        if self._packets:
            deltas = [self._packets.true_delta(*one, self._heard_ns) for one in messages]
        stamps = self._clock.stamp(deltas, previous_ns, self._heard_ns)
        hits = []
        for (data, _), t_ns in zip(messages, stamps, strict=True):
            if on_raw := self.on_raw:
                on_raw(Raw(t_ns, self._device_id, tuple(data)))
            if data[:2] == _HI_HAT_POSITION:
                self._filter.has_hi_hat = True
            if hit := self._pads.hit(data, t_ns):
                hits.append(hit)
        return hits
