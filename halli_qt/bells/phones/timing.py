"""Gives one page's touches their stamps, and knows up to when it has heard them all."""

from halli_qt.bells.phones.clock import Estimate, PhoneClock
from halli_qt.bells.phones.requests import Pong
from halli_qt.bells.tuning import NS_PER_MS

LATEST_NS = 5000 * NS_PER_MS  # an older touch would undo cards that the room has long played on
_MOST_HELD_NS = 100 * NS_PER_MS
_MOST_UNANSWERED = 64


class Timing:
    def __init__(self, now_ns: int) -> None:
        self._clock = PhoneClock()
        self._unanswered: dict[int, int] = {}  # when each ping was sent
        self._said_ns = 0  # the time in its previous message, by its own clock
        self._began_ns = now_ns
        self.pings = 0
        self.pinged_ns = 0
        self.answered_ns = now_ns
        self.complete_ns = now_ns  # no later touch gets an earlier stamp

    def ping(self, now_ns: int) -> int:
        """Notes a ping as sent, and returns its number."""
        self.pings += 1
        self._unanswered[self.pings] = self.pinged_ns = now_ns
        self._unanswered.pop(self.pings - _MOST_UNANSWERED, None)
        return self.pings

    def pong(self, pong: Pong, now_ns: int) -> None:
        if (sent_ns := self._unanswered.pop(pong.number, None)) is None:
            return
        back_ns = max(sent_ns, now_ns - min(pong.held_ns, _MOST_HELD_NS))
        self._clock.add(sent_ns, pong.t_ns, back_ns)
        self._said_ns = max(self._said_ns, pong.t_ns)
        self.answered_ns, self.complete_ns = now_ns, max(self.complete_ns, sent_ns)

    def covers(self, touch_ns: int) -> bool:
        """A touch from before this timing began has no true stamp, and may have counted already."""
        return self._clock.is_known and self._clock.place(touch_ns).t_ns >= self._began_ns

    def stamp(self, touch_ns: int, now_ns: int) -> Estimate | None:
        """Places a touch between the previous message and now. Returns None if it is too old."""
        self._said_ns = max(self._said_ns, touch_ns)
        if self._clock.is_known:
            t_ns, doubt_ns = self._clock.place(self._said_ns)
            doubt_ns += self._said_ns - touch_ns
        else:
            t_ns, doubt_ns = now_ns, now_ns - self.complete_ns
        t_ns = self.complete_ns = min(max(t_ns, self.complete_ns), now_ns)
        return Estimate(t_ns, min(doubt_ns, LATEST_NS)) if now_ns - t_ns <= LATEST_NS else None
