"""One game in progress: its referee, clock and record, kept in step."""

from collections import deque
from itertools import takewhile
from math import inf
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from halli_qt.flow import durations
from halli_qt.flow.clock import Clock, GameClock
from halli_qt.rules import dealer
from halli_qt.rules.cards import Card
from halli_qt.rules.dispute import Dispute, dispute_of, missed_ring
from halli_qt.rules.engine import is_last_round
from halli_qt.rules.events import Act, Event
from halli_qt.rules.outcomes import Decided, Excused, Flipped, Outcome, Undone, Verdict
from halli_qt.rules.playing_out import play_out
from halli_qt.rules.referee import Referee, judge
from halli_qt.rules.table import Table
from halli_qt.storage.folder import DataFolder
from halli_qt.storage.record import LatePress, Muting, Record, Shown, Suspension
from halli_qt.storage.record_writer import RecordWriter

TICK = 0.001  # the smallest step of game time
_LATEST_DELIVERY = 10_000  # how far out of order the record's lines are looked for
_DROPPED_KEPT = 100


class Match(QObject):
    """What the room has seen stands: a press is taken only if it changes at most the last verdict.

    The referee would take it at any time, and judge all that followed on cards that nobody saw.
    """

    rang = Signal(int, float)  # seat and time, before any verdict
    corrected = Signal()  # a late press changed what had been shown
    came_too_late = Signal(int)  # this seat's press was only noted

    def __init__(self, record: Record, path: Path, clock: Clock, folder: DataFolder) -> None:
        super().__init__()
        header, setup = record.header, record.header.setup
        self.record, self.header, self.path = record, header, path
        self.referee = Referee(setup, record.events)
        times = [one.t for one in record.events + record.suspensions + record.shown]
        start_t = max(times) + TICK if times else 0
        whole = judge(setup, record.events)
        self.began_finished = whole.table.over
        if times and (self.began_finished or not setup.mode.scores_every_hand):
            # A handicap can end after the record's last line, and the room may have seen who won.
            start_t = max(start_t, round(whole.pause_end - setup.options.pause_ms + TICK, 3))
        self.referee.advance(start_t)
        self.clock = GameClock(clock, start_t)
        self._writer = RecordWriter(path, record, folder)
        self._folder = folder
        self._opening_table = setup.opening_table
        self._shown: list[Outcome] = list(self.referee.outcomes)
        self._owed = 0  # so many outcomes count as shown in a quarrel, since they replace others
        self.overturned_by: int | None = None  # the seat whose late press is still to be explained
        self.next_card: Card | None = None  # from its lift until it is turned
        self._presses_from = start_t  # earlier ones are too late
        self._unseen = (0.0, 0.0)  # from when to when the screen last lagged behind the cards
        self._missed: list[Decided] = []
        for press in record.late_presses:
            self._note_missed(press)
        self._dropped: deque[Event] = deque(maxlen=_DROPPED_KEPT)
        self.judged_until = start_t
        self._last_command_t = -TICK
        limit = header.pacing.time_limit_ms
        self._limit = inf if limit is None else limit
        overtime = 0 if setup.options.one_round else min(durations.OVERTIME, self._limit / 2)
        self._latest_end = self._limit + overtime

    @property
    def shown_table(self) -> Table:
        return self._shown[-1].table if self._shown else self._opening_table

    @property
    def shown_decision(self) -> Decided | None:
        """The won or wrong ring that was shown last, until the table changes again."""
        last = next((one for one in reversed(self._shown) if not isinstance(one, Excused)), None)
        return last if isinstance(last, Decided) else None

    @property
    def unshown(self) -> list[Outcome]:
        return self.referee.outcomes[len(self._shown) :]

    @property
    def dispute(self) -> Dispute | None:
        """What a quarrel would be about. A ring that a handicap hides must not be betrayed."""
        owed = self.referee.outcomes[len(self._shown) : self._owed]
        return dispute_of(self._shown + owed if owed else self._shown, self._missed)

    @property
    def time_left(self) -> float | None:
        limit = self.header.pacing.time_limit_ms
        return None if limit is None else max(0, limit - self.clock.now())

    @property
    def time_is_up(self) -> bool:
        """Whether the limit has passed, so that the next won round ends the game."""
        return self.judged_until > self._limit

    @property
    def time_to_deadline(self) -> float:
        """The time to the limit, and then to the end of a last round that nobody wins."""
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
        """Return at least the events from `t` on, without reading the whole record."""
        return list(
            takewhile(lambda one: one.t >= t - _LATEST_DELIVERY, reversed(self.record.events))
        )

    def note_dropped(self, seat: int, t_ns: int) -> None:
        """Remember a hit that a filter took for a shaken or brushed pad."""
        if self.clock.ran_at(t_ns):
            self._dropped.append(Event(self.clock.at(t_ns), Act.RING, seat))

    def dropped_before(self, decision: Decided) -> list[int]:
        """Return the seats that would have beaten or tied this winner, had their hits counted."""
        if decision.verdict is not Verdict.WON:
            return []
        seen_from = decision.flip_t + self.header.setup.options.floor_ms
        won_at = decision.t + self.handicap(decision.seat)
        setup = self.header.setup
        seats = (
            seat
            for t, _, seat, *_ in self._dropped
            if seen_from <= t <= won_at - self.handicap(seat)
            and seat != decision.seat
            and seat not in setup.mode.barred(setup.options, decision.before)
        )
        return list(dict.fromkeys(seats))

    def mark_shown(self, outcome: Outcome) -> None:
        if isinstance(outcome, Flipped):
            self._refuse_before(outcome.t + TICK)
        elif isinstance(outcome, Decided) and (earlier := self.shown_decision):
            self._refuse_before(earlier.pause_end)
        if isinstance(outcome, Decided) and self.header.setup.mode.scores_every_hand:
            self._writer.add(Shown(self.judged_until))  # else a crash would open its hold again
        self._shown.append(outcome)

    def note_cards_moved(self, decision: Decided, t: float) -> None:
        """Remember when the screen will have caught up with a decision."""
        if _uncovers(decision):
            self._unseen = decision.pause_end, t

    def refuse_earlier_presses(self) -> None:
        """Take no more presses from before now, since the room is shown something new."""
        self._refuse_before(self.clock.now() + TICK)

    def is_too_late(self, t: float) -> bool:
        return t < self._presses_from

    def save(self) -> None:
        self._writer.save()

    def save_and_wait(self) -> None:
        """Wait only briefly, since a disk that fails or is silent must never stop play."""
        self.save()
        self._folder.save_in_play()

    def ring(self, seat: int, t: float, doubt_ms: float = 0) -> None:
        ring = Event(t, Act.RING, seat, doubt_ms=doubt_ms)
        if self.is_too_late(t) or self._would_move_later_rings(ring):
            self.note_late(seat, t)
            self.came_too_late.emit(seat)
        elif self._cards_were_on_screen(t):
            self._add(ring)
            self.rang.emit(seat, t)

    def note_late(self, seat: int, t: float) -> None:
        self._writer.add(press := LatePress(t, seat))
        self._note_missed(press)

    def pick_card(self) -> None:
        face_t = self.clock.now() + durations.LIFT
        self.next_card = dealer.next_card(self.header.setup, self._shown, face_t)

    def flip(self, t: float) -> None:
        """Record that `next_card` was painted. A press since the last mark can take it back."""
        self._refuse_before(self.judged_until)
        self._add(Event(t, Act.FLIP, self.shown_table.turn, self.next_card))

    def stop(self) -> None:
        self._add(Event(self._command_time(), Act.STOP))

    def rule(self, act: Act, seat: int) -> None:
        """Give or void the disputed ring. A ring that came unseen after it is lost."""
        dispute, t = self.dispute, self._command_time()
        assert dispute
        about = dispute.time_for(seat) if act is Act.GIVE else dispute.ring.t
        self._add(Event(t, act, seat, about=about))
        self.judged_until = max(self.judged_until, t + TICK)
        self.referee.advance(self.judged_until)
        self._refuse_before(self.judged_until)
        self._shown += takewhile(
            lambda one: not (isinstance(one, Undone) and one.t == t), self.unshown
        )
        self._owed, self.overturned_by = len(self.referee.outcomes), None

    def let_stand(self) -> None:
        """Forget a missed ring that the host did not give, so that it hides no earlier one."""
        if (dispute := self.dispute) and not dispute.counted:
            self._missed = [one for one in self._missed if one.flip_t != dispute.ring.flip_t]

    def play_out(self) -> None:
        """Let the bots play the rest at once. All of it is recorded and counts as shown."""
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
        self._refuse_before(self.judged_until)

    def note_muting(self, seat: int, muted: bool) -> None:
        self._writer.add(Muting(self.clock.now(), seat, muted))

    def note_suspension(self, cause: str) -> None:
        self._writer.add(Suspension(self.clock.now(), cause))

    def judge(self, until: float) -> None:
        """Judge up to a time before which every press has been delivered."""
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
        """Return whether the win that ends the overtime has been shown, and still stands."""
        decision = self.shown_decision
        undecided = self.unshown or self._last_command_t >= self.judged_until
        if decision is None or undecided or self.referee.table.over:
            return False
        return decision.verdict is Verdict.WON and decision.t >= self._limit

    def _command_time(self) -> float:
        """Each of the host's commands gets a time of its own, since equal events count once."""
        self._last_command_t = round(max(self.clock.now(), self._last_command_t + TICK), 3)
        return self._last_command_t

    def _refuse_before(self, t: float) -> None:
        self._presses_from = max(self._presses_from, round(t, 3))

    def _note_missed(self, press: LatePress) -> None:
        if ring := missed_ring(self.header.setup, self._shown, press.seat, press.t):
            self._missed.append(ring)

    def _would_move_later_rings(self, ring: Event) -> bool:
        """Return whether a later ring would be judged on cards that this one's penalty uncovers."""
        setup = self.header.setup
        if not setup.mode.open_after_mistake or self.clock.now() < ring.t + setup.options.pause_ms:
            return False
        outcomes = judge(setup, [*self.record.events, ring]).outcomes
        return sum(isinstance(one, Decided) and one.t >= ring.t for one in outcomes) > 1

    def _cards_were_on_screen(self, t: float) -> bool:
        """Return False if a penalty had moved cards by `t`, but the screen did not show it yet."""
        hidden = (one for one in self.unshown if isinstance(one, Decided) and _uncovers(one))
        since, until = self._unseen
        return not (since <= t < until or any(one.pause_end <= t for one in hidden))

    def _add(self, event: Event) -> None:
        self._writer.add(event)
        if self.referee.add(event):
            self._keep_what_still_holds(event.seat)

    def _keep_what_still_holds(self, late_seat: int) -> None:
        """Forget the shown outcomes that a late press has changed. Excused rings do not count."""
        outcomes = self.referee.outcomes
        changes = [n for n, one in enumerate(outcomes) if not isinstance(one, Excused)]
        shown = [one for one in self._shown if not isinstance(one, Excused)]
        kept = 0
        while kept < min(len(shown), len(changes)) and shown[kept] == outcomes[changes[kept]]:
            kept += 1
        self._shown = outcomes[: changes[kept] if kept < len(changes) else len(outcomes)]
        if kept < len(shown):
            self._owed, self.overturned_by = len(self._shown) + 1, late_seat
            self.corrected.emit()


def _uncovers(decision: Decided) -> bool:
    return decision.verdict is Verdict.WRONG and decision.table.visible != decision.before.visible
