"""One game in progress: its referee, clock and record, kept in step."""

from collections import deque
from itertools import takewhile
from math import inf
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from halli_qt.flow import durations
from halli_qt.flow.clock import Clock, GameClock
from halli_qt.rules.engine import is_last_round, opening_table
from halli_qt.rules.events import Act, Event
from halli_qt.rules.outcomes import Decided, Excused, Outcome, Undone, Verdict
from halli_qt.rules.playing_out import play_out
from halli_qt.rules.referee import judge, referee_for
from halli_qt.rules.sleeping import barred
from halli_qt.rules.table import Table
from halli_qt.storage.folder import DataFolder
from halli_qt.storage.record import Muting, Record, Suspension, ring_event
from halli_qt.storage.record_writer import RecordWriter

TICK = 0.001  # the smallest step of game time
_LATEST_DELIVERY = 10_000  # how far out of order the record's lines are looked for
_DROPPED_KEPT = 100


class Match(QObject):
    rang = Signal(int, float)  # seat and time, before any verdict
    corrected = Signal()  # a late press changed what had been shown

    def __init__(self, record: Record, path: Path, clock: Clock, folder: DataFolder) -> None:
        super().__init__()
        header, setup = record.header, record.header.setup
        self.record, self.header, self.path = record, header, path
        self.referee = referee_for(setup, record.events)
        times = [one.t for one in record.events] + [one.t for one in record.suspensions]
        start_t = max(times) + TICK if times else 0
        if (whole := judge(setup, record.events)).table.over:
            # A handicap or a hold can decide the game later than the record's last line.
            start_t = max(start_t, whole.pause_end + TICK)
        self.referee.advance(start_t)
        self.clock = GameClock(clock, start_t)
        self._writer = RecordWriter(path, record, folder=folder)
        self._folder = folder
        self._shown: list[Outcome] = list(self.referee.outcomes)
        self._dropped: deque[Event] = deque(maxlen=_DROPPED_KEPT)
        self.judged_until = start_t
        self._last_command_t = -TICK
        limit = header.pacing.time_limit_ms
        self._limit = inf if limit is None else limit
        overtime = 0 if setup.options.one_round else min(durations.OVERTIME, self._limit / 2)
        self._latest_end = self._limit + overtime

    @property
    def shown_table(self) -> Table:
        return self._shown[-1].table if self._shown else opening_table(self.header.setup)

    @property
    def shown_decision(self) -> Decided | None:
        """The won or wrong ring that was shown last, until the table changes again."""
        last = next((one for one in reversed(self._shown) if not isinstance(one, Excused)), None)
        return last if isinstance(last, Decided) else None

    @property
    def unshown(self) -> list[Outcome]:
        return self.referee.outcomes[len(self._shown) :]

    @property
    def last_ring(self) -> Decided | None:
        """The latest shown ring that stands. One that a handicap hides must not be betrayed."""
        undone = 0
        for outcome in reversed(self._shown):
            undone += isinstance(outcome, Undone) - isinstance(outcome, Decided)
            if undone < 0 and isinstance(outcome, Decided):
                return outcome
        return None

    @property
    def can_undo(self) -> bool:
        return self.referee.can_undo and self.last_ring is not None

    @property
    def time_left(self) -> float | None:
        limit = self.header.pacing.time_limit_ms
        return None if limit is None else max(0, limit - self.clock.now())

    @property
    def time_is_up(self) -> bool:
        """From then on, the next won round ends the game."""
        return self.judged_until > self._limit

    @property
    def time_to_deadline(self) -> float:
        """To the time limit, and then to the end of a last round that nobody wins."""
        return max(0, (self._latest_end if self.time_is_up else self._limit) - self.clock.now())

    @property
    def is_last_round(self) -> bool:
        return self.time_is_up or is_last_round(self.header.setup, self.shown_table)

    @property
    def pot(self) -> int:
        """The cards at stake."""
        table = self.shown_table
        return sum(map(len, table.face_up)) + len(table.under_bell)

    def handicap(self, seat: int) -> float:
        return self.header.setup.options.handicap_ms[seat]

    def events_since(self, t: float) -> list[Event]:
        """Looks only at the end of the record, so that a long game costs no more."""
        return list(
            takewhile(lambda one: one.t >= t - _LATEST_DELIVERY, reversed(self.record.events))
        )

    def note_dropped(self, seat: int, t_ns: int) -> None:
        """A hit that a filter took for a shaken or brushed pad."""
        if self.clock.ran_at(t_ns):
            self._dropped.append(Event(self.clock.at(t_ns), Act.RING, seat))

    def dropped_before(self, decision: Decided) -> list[int]:
        """The seats that would have beaten or tied this winner, had their hits counted."""
        if decision.verdict is not Verdict.WON:
            return []
        seen_from = decision.flip_t + self.header.setup.options.floor_ms
        won_at = decision.t + self.handicap(decision.seat)
        seats = (
            seat
            for t, _, seat in self._dropped
            if seen_from <= t <= won_at - self.handicap(seat)
            and seat != decision.seat
            and seat not in barred(self.header.setup.options, decision.before)
        )
        return list(dict.fromkeys(seats))

    def mark_shown(self, outcome: Outcome) -> None:
        self._shown.append(outcome)

    def save(self) -> None:
        self._writer.save()

    def save_and_wait(self) -> None:
        """Not for long: a disk that fails or is silent never stops play."""
        self.save()
        self._folder.save_in_play()

    def ring(self, seat: int, t: float, doubt_ms: float = 0) -> None:
        self._add(ring_event(t, seat, doubt_ms))
        self.rang.emit(seat, t)

    def flip(self, seat: int, t: float) -> None:
        self._add(Event(t, Act.FLIP, seat))

    def command(self, act: Act, seat: int = 0) -> None:
        """The host's. Each gets a time of its own, since equal events count once."""
        self._last_command_t = round(max(self.clock.now(), self._last_command_t + TICK), 3)
        self._add(Event(self._last_command_t, act, seat))

    def play_out(self) -> None:
        """The bots play the rest at once, into the record, and all of it counts as shown."""
        header, now = self.header, max(self.clock.now(), self.judged_until) + TICK
        levels = {seat: one.bot for seat, one in enumerate(header.players) if one.bot}
        limits = self._limit, self._latest_end
        rest = play_out(
            header.setup, self.record.events, levels, now, header.pacing.pace_ms, limits
        )
        for event in rest:
            self._add(event)
        end = max([now, *(event.t for event in rest)]) + max(header.setup.options.handicap_ms)
        self.judged_until = round(end + TICK, 3)
        self.referee.advance(self.judged_until)
        self.clock.leap_to(self.judged_until)
        self._shown = list(self.referee.outcomes)

    def note_muting(self, seat: int, muted: bool) -> None:
        self._writer.add(Muting(self.clock.now(), seat, muted))

    def note_suspension(self, cause: str) -> None:
        self._writer.add(Suspension(self.clock.now(), cause))

    def judge(self, until: float) -> None:
        """To be called once every press before `until` has been delivered."""
        if until > (stop_t := max(self._latest_end, self.judged_until)):
            self.referee.advance(stop_t)
            if not self.referee.table.over:
                self._add(Event(stop_t, Act.STOP))
        self.referee.advance(until)
        self.judged_until = max(self.judged_until, until)
        if self._last_win_was_shown():
            self._add(Event(self.judged_until, Act.STOP))
            self.judged_until += TICK
            self.referee.advance(self.judged_until)

    def _last_win_was_shown(self) -> bool:
        """Only then is the game stopped: until it is, that win can be corrected or undone."""
        decision = self.shown_decision
        undecided = self.unshown or self._last_command_t >= self.judged_until
        if decision is None or undecided or self.referee.table.over:
            return False
        return decision.verdict is Verdict.WON and decision.t >= self._limit

    def _add(self, event: Event) -> None:
        self._writer.add(event)
        if self.referee.add(event):
            self._keep_what_still_holds()

    def _keep_what_still_holds(self) -> None:
        outcomes = self.referee.outcomes
        for number, shown in enumerate(self._shown):
            if number == len(outcomes) or shown != outcomes[number]:
                del self._shown[number:]
                self.corrected.emit()
                return
