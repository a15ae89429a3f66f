"""Gives each ring its verdict, from time stamps alone. Live play and replay both use it."""

from bisect import bisect_left, insort
from collections.abc import Iterable, Sequence
from math import inf
from typing import NamedTuple

from halli_qt.rules.cards import Card
from halli_qt.rules.events import Act, Event, micros, millis
from halli_qt.rules.modes.mode import Claim
from halli_qt.rules.outcomes import (
    Decided,
    Excused,
    Flipped,
    Given,
    Outcome,
    Ring,
    Stopped,
    Undone,
    Verdict,
    Voided,
)
from halli_qt.rules.reading import Reading
from halli_qt.rules.setup import Setup
from halli_qt.rules.table import Table

# These sort an event as it is judged: its microsecond, act, seat and time as given. The two flags
# keep a missing card or time from being compared with one that is there.
_Stamped = tuple[int, Act, int, float, bool, bool, Event]


class _LastFlip(NamedTuple):
    at: int
    before: Table


class _Change(NamedTuple):
    """One change of the table, with what is needed to go back to just before it."""

    at: int
    before: Table
    last_flip: _LastFlip
    turned: tuple[tuple[int, Card], ...] = ()  # each pile and card that the room has seen since
    decision: Decided | None = None
    claims: Sequence[Claim] = ()  # those that counted in the decision


class Referee:
    """Takes events in any order, and judges them as far as it is told that they are complete."""

    def __init__(self, setup: Setup, events: Iterable[Event] = ()) -> None:
        self.setup, self._mode = setup, setup.mode
        options = setup.options
        self._floor, self._grace = micros(options.floor_ms), micros(options.grace_ms)
        self._pause = micros(options.pause_ms)
        self._handicaps = [micros(ms) for ms in options.handicap_ms]
        self._events = sorted(map(_stamped, events))
        self._judged_until: float = 0
        self._last_read: tuple[Table, Reading] | None = None
        self._start_over()

    def _start_over(self) -> None:
        self.table = self.setup.opening_table
        self.outcomes: list[Outcome] = []
        self.rings: list[Ring] = []
        self.stopped = False
        self._next = 0
        self._pause_end = 0
        self._last_flip = _LastFlip(0, self.table)
        self._flipped_since_pause = False
        self._open_after_pause = False
        self._lots_drawn = 0
        self._claims: dict[int, Claim] = {}  # by seat
        self._history: list[_Change] = []  # without what has been taken back
        self._standing: list[int] = []  # where the decisions are in the history

    @property
    def pause_end(self) -> float:
        return millis(self._pause_end)

    @property
    def is_holding(self) -> bool:
        """Whether a ring waits for its verdict, so that no card can be turned."""
        return bool(self._claims)

    @property
    def next_to_judge(self) -> float | None:
        """The time of the earliest event or waiting ring that has no effect yet."""
        times = [claim.due for claim in self._claims.values()]
        times += [event[0] for event in self._events[self._next : self._next + 1]]
        return millis(min(times)) if times else None

    def is_open_at(self, t: float) -> bool:
        """Return whether a ring at `t` could count, as far as events have been judged."""
        unjudged_flip = any(event[1] is Act.FLIP for event in self._events[self._next :])
        return unjudged_flip or self._verdict_at(micros(t)) is not Verdict.IGNORED

    def only_joins_hold(self, seat: int, t: float) -> bool:
        """Return whether a ring can bring no verdict sooner than those that wait already."""
        due = self._claim(seat, t, Verdict.WRONG).due
        return any(claim.due < due for claim in self._claims.values())

    def add(self, event: Event) -> bool:
        """Return whether the event came late, so that the whole game was judged again."""
        insort(self._events, stamped := _stamped(event))
        late = stamped[0] < self._judged_until
        if late:
            self._start_over()
            self._judge()
        return late

    def advance(self, until: float = inf) -> None:
        """Judge all that happened before `until`."""
        self._judged_until = max(self._judged_until, until if until == inf else micros(until))
        self._judge()

    def _judge(self) -> None:
        events, index = self._events, self._next
        end = bisect_left(events, (self._judged_until,), index)
        while index < end:
            at, start = events[index][0], index
            while index < end and events[index][0] == at:
                index += 1
            if self._claims:
                self._settle_claims_before(at)
            self._take_instant(at, [stamped[-1] for stamped in events[start:index]])
        self._next = index
        self._settle_claims_before(self._judged_until)

    def _take_instant(self, at: int, events: list[Event]) -> None:
        if self._claims or events[0].act is Act.RING:
            # Reversed, so that of equal rings the one with the smallest time as given is kept.
            self._take_rings(at, {e.seat: e.t for e in reversed(events) if e.act is Act.RING})
        taken = Act.RING
        for event in events:
            act = event.act
            if act is taken or (self.stopped and act <= Act.STOP):
                continue
            if act is Act.FLIP:
                if event.seat != self.table.turn:
                    continue
                self._flip(at, event)
            elif act is Act.UNDO:
                self._undo(at, event.t)
            elif act is Act.STOP:
                self._stop(at, event.t)
            else:
                self._rule(at, event)
            taken = act

    def _flip(self, at: int, flip: Event) -> None:
        before, pile = self.table, flip.seat
        if before.over or at < self._pause_end or self._claims:
            return
        if (ready := before if flip.card is None else before.with_on_top(flip.card)) is None:
            return
        card = ready.draw[pile][0]
        self.table, moves = self._mode.flip(self.setup, ready)
        self._history.append(_Change(at, before, self._last_flip, ((pile, card),)))
        self._last_flip = _LastFlip(at, before)
        self._flipped_since_pause = True
        self.outcomes.append(Flipped(flip.t, pile, card, self.table, moves))

    def _stop(self, at: int, t: float) -> None:
        self.stopped = True
        self._claims.clear()
        self._history.append(_Change(at, self.table, self._last_flip))
        self.table = self.table._replace(over=True)
        self.outcomes.append(Stopped(t, self.table))

    # Rings

    def _take_rings(self, at: int, pressed: dict[int, float]) -> None:
        verdict = self._verdict_at(at)
        barred = self._mode.barred(self.setup.options, self.table)
        for seat, t in sorted(pressed.items()):
            if verdict is Verdict.IGNORED or seat in barred or seat in self._claims:
                self.rings.append(Ring(t, seat, Verdict.IGNORED))
            elif verdict is Verdict.WON or verdict is Verdict.WRONG:
                self._claims[seat] = self._claim(seat, t, verdict, len(self.rings))
                self.rings.append(Ring(t, seat, Verdict.IGNORED))  # unless its claim counts
            else:
                self.rings.append(Ring(t, seat, verdict))
                self.outcomes.append(Excused(t, seat, verdict, self.table))
        self._settle_claims_before(at + 1)

    def _verdict_at(self, at: int) -> Verdict:
        """Return what a ring at this time gets, whoever's it is."""
        if self.table.over or at < self._pause_end:
            return Verdict.IGNORED
        calls = self._read(self.table).calls
        if not self._flipped_since_pause and not (self._open_after_pause and calls):
            return Verdict.IGNORED
        since_flip = at - self._last_flip.at
        if since_flip < self._floor and not self._read(self._last_flip.before).calls:
            return Verdict.EARLY
        if calls:
            return Verdict.WON
        if since_flip <= self._grace and self._read(self._last_flip.before).calls:
            return Verdict.FORGIVEN
        return Verdict.WRONG

    def _read(self, table: Table) -> Reading:
        """Every hand of a race asks about the same table, so the last answer is kept."""
        if self._last_read is None or self._last_read[0] is not table:
            self._last_read = table, self.setup.game.read(table.visible, self.setup.options)
        return self._last_read[1]

    def _claim(self, seat: int, t: float, verdict: Verdict, ring: int | None = None) -> Claim:
        at, handicap = micros(t), self._handicaps[seat]
        return Claim(seat, t, at + handicap, at + self._mode.wait_us(verdict, handicap), ring)

    def _settle_claims_before(self, limit: float) -> None:
        if self._claims and (due := min([claim.due for claim in self._claims.values()])) < limit:
            # No card moves while a claim waits, so these are the cards of every press.
            change = _Change(due, self.table, self._last_flip)
            self.outcomes.append(self._decide(Decided, change, list(self._claims.values())))

    def _decide(self, kind: type[Decided], change: _Change, claims: Sequence[Claim]) -> Decided:
        reading = self._read(change.before)
        verdict = Verdict.WON if reading.calls else Verdict.WRONG
        lot = self.setup.seed + self._lots_drawn
        table, answers, moves, dead_heat = self._mode.settle(
            self.setup, self.table, verdict, claims, lot
        )
        self._lots_drawn += bool(dead_heat and dead_heat.by_lot)
        self.table = table._replace(over=True) if self.stopped else table
        self._start_pause(change.at, self._mode.open_after_mistake and not reading.calls)
        seats = {answer.seat for answer in answers}
        counted = [claim for claim in claims if claim.seat in seats]
        self._set_verdicts(counted, verdict)
        decision = kind(
            answers[0].t,
            answers[0].seat,
            verdict,
            reading,
            dead_heat,
            millis(self._last_flip.at),
            self.pause_end,
            change.before,
            self.table,
            moves,
            answers,
        )
        self._standing.append(len(self._history))
        self._history.append(change._replace(decision=decision, claims=counted))
        return decision

    def _set_verdicts(self, claims: Iterable[Claim], verdict: Verdict) -> None:
        for claim in claims:
            if claim.ring is not None:
                self.rings[claim.ring] = Ring(claim.t, claim.seat, verdict)

    def _start_pause(self, at: int, open_after: bool) -> None:
        self._pause_end = at + self._pause
        self._flipped_since_pause = False
        self._open_after_pause = open_after
        self._claims.clear()

    # Going back

    def _undo(self, at: int, t: float) -> None:
        """Only records of formats 1 and 2 hold an undo."""
        if self._standing:
            self._go_back(self._standing[-1], at, t)

    def _go_back(self, index: int, at: int, t: float) -> list[_Change]:
        """Take back the history from `index` on, start a pause, and return what was taken back."""
        changes = self._history[index:]
        del self._history[index:], self._standing[bisect_left(self._standing, index) :]
        self._start_pause(at, open_after=True)
        for change in reversed(changes):
            self.table, self._last_flip = change.before, change.last_flip
            if change.decision:
                self._set_verdicts(change.claims, Verdict.UNDONE)
                self.outcomes.append(Undone(t, change.decision, self.pause_end, self.table))
        return changes

    def _rule(self, at: int, ruling: Event) -> None:
        """Go back to the cards of the disputed press, and give them to a seat or to nobody."""
        history = self._history
        if ruling.about is not None and micros(ruling.about) <= at:
            index = bisect_left(history, micros(ruling.about), key=lambda change: change.at)
        elif ruling.about is None and self._standing:
            index = self._standing[-1]
        else:
            return
        disputed = (
            history[index] if index < len(history) else _Change(at, self.table, self._last_flip)
        )
        if not self._can_rule(ruling, disputed):
            return
        changes = self._go_back(index, at, ruling.t)
        turned = tuple(card for change in changes for card in change.turned)
        if ruling.about is not None:  # else known cards would come again, as they did in format 2
            self.table = self.table.with_underneath(turned)
        change = _Change(at, disputed.before, disputed.last_flip, turned)
        if ruling.act is Act.GIVE:
            self._give(ruling, disputed, change)
        else:
            self._void(ruling, disputed, change)

    def _can_rule(self, ruling: Event, disputed: _Change) -> bool:
        if ruling.act is Act.VOID:
            return disputed.decision is not None
        has_it = any(claim.seat == ruling.seat for claim in disputed.claims)
        if has_it or ruling.seat in disputed.before.out or disputed.before.over:
            return False
        return disputed.decision is not None or self._read(disputed.before).calls

    def _give(self, ruling: Event, disputed: _Change, change: _Change) -> None:
        t = ruling.about
        if t is None:
            assert disputed.decision
            t = disputed.decision.t
        others = disputed.claims if self._mode.scores_every_hand else ()
        given = self._decide(Given, change, [*others, self._claim(ruling.seat, t, Verdict.WON)])
        if disputed.decision is None:  # the press had come too late, so nobody had this ring
            self.outcomes.append(Undone(ruling.t, Decided(*given), self.pause_end, change.before))
        self.outcomes.append(given)

    def _void(self, ruling: Event, disputed: _Change, change: _Change) -> None:
        assert disputed.decision
        if disputed.decision.verdict is Verdict.WON:
            self.table = self._mode.clear(self.table)
        self.table = self.table._replace(over=self.stopped)
        self._history.append(change)
        self.outcomes[-1] = Voided(ruling.t, disputed.decision, self.pause_end, self.table)


def _stamped(event: Event) -> _Stamped:
    t, act, seat, card, about, _ = event
    return micros(t), act, seat, t, card is not None, about is None, event


def judge(setup: Setup, events: Iterable[Event]) -> Referee:
    """Judge a whole record, with the rings that still wait at its last line."""
    referee = Referee(setup, events)
    referee.advance()
    return referee
