"""Which phones are in, what each one shows, and what their messages come to. It has no I/O."""

import hashlib
from collections.abc import Callable
from dataclasses import asdict, dataclass, field, replace
from itertools import count
from typing import Protocol

from halli_qt.bells.messages import (
    Introduced,
    Kind,
    Mark,
    Phone,
    PhoneView,
    Press,
    SetGuests,
    SetPageTexts,
    SetViews,
)
from halli_qt.bells.phones.requests import BELL, FLIP, Hello, Introduction, Pong, Touch, parse
from halli_qt.bells.phones.timing import Timing
from halli_qt.bells.tuning import NS_PER_MS

MOST_PHONES = 48
_MASK_NS = 80 * NS_PER_MS  # the fingers of one hand; it also bounds what one phone costs the app
_INTRODUCTION_GAP_NS = 1000 * NS_PER_MS  # each one is stored, and redraws the big screen
_PING_EVERY_NS = 150 * NS_PER_MS
_SHORTEST_PING_GAP_NS = 25 * NS_PER_MS
_FIRST_PINGS = 12  # these come quickly, so that the first tap already has a good clock
_SILENT_NS = 600 * NS_PER_MS  # no verdict waits for it any more
_AWAY_NS = 2000 * NS_PER_MS  # the host sees that
_GONE_NS = 10_000 * NS_PER_MS
_TELL_GAP_NS = 200 * NS_PER_MS  # so that coming and going cannot keep the input process busy


class PhoneLine(Protocol):
    """One phone's connection."""

    def say(self, *message: object) -> None: ...

    def hang_up(self) -> None:
        """Close the connection once the queued messages are sent, without calling the room."""


@dataclass(slots=True)
class _Guest:
    phone: Phone
    line: PhoneLine | None = None
    admitted_ns: int = 0
    visit: str = ""
    timing: Timing = field(default_factory=lambda: Timing(0))
    touched_ns: dict[str, int] = field(default_factory=dict)  # by control, on the phone's clock
    pressed_ns: dict[str, int] = field(default_factory=dict)  # by control, on ours
    introduction: Introduction | None = None  # waits until the gap after the last one is over
    introduced_ns: int = -_INTRODUCTION_GAP_NS


class PhoneRoom:
    def __init__(
        self,
        send: Callable[[Press | Mark | Introduced], None],
        tell: Callable[[tuple[Phone, ...]], None],
    ) -> None:
        """`tell` gets the list of phones when it has changed."""
        self._send, self._tell = send, tell
        self.origin = ""  # the address and port that the page is served from
        self.texts: dict[str, str] = {}
        self._guests: dict[str, _Guest] = {}
        self._lines: dict[PhoneLine, _Guest] = {}
        self._rules = SetGuests()
        self._views: dict[str, PhoneView] = {}
        self._others = PhoneView()
        self._asked_ns: list[int] = []
        self._told: tuple[Phone, ...] = ()
        self._told_ns = -_TELL_GAP_NS

    def has(self, line: PhoneLine) -> bool:
        return line in self._lines

    def phones(self, now_ns: int) -> tuple[Phone, ...]:
        return tuple(
            replace(one.phone, connected=_has_answered(one, now_ns - _AWAY_NS))
            for one in self._guests.values()
        )

    def obey(self, command: SetGuests | SetViews | SetPageTexts) -> None:
        match command:
            case SetGuests():
                self._set_guests(command)
            case SetViews(views, others):
                before = [self._view_of(guest) for guest in self._lines.values()]
                self._views, self._others = dict(views), others
                for (line, guest), view in zip(self._lines.items(), before, strict=True):
                    if view != self._view_of(guest):
                        self._show_view(line, guest)
            case SetPageTexts(texts):
                self.texts = dict(texts)
                for line in self._lines:
                    line.say("texts", self.texts)

    def send_all_away(self, why: str) -> None:
        for line in list(self._lines):
            self._refuse(line, why)

    def ask_for_mark(self, t_ns: int, now_ns: int) -> None:
        self._asked_ns.append(t_ns)
        self._ping(now_ns)
        self._mark(now_ns)

    def hear(self, line: PhoneLine, data: bytes, now_ns: int) -> None:
        """Raises `ValueError` at anything that the page would not send."""
        match parse(data), self._lines.get(line):
            case Hello() as hello, None:
                self._greet(line, hello, now_ns)
            case Pong() as pong, _Guest() as guest:
                guest.timing.pong(pong, now_ns)
                self._mark(now_ns)
            case Touch() as touch, _Guest() as guest:
                self._press(guest, touch, now_ns)
            case Introduction() as introduction, _Guest() as guest:
                guest.introduction = introduction
                self._introduce(guest, now_ns)
            case _:
                raise ValueError("out of turn")

    def leave(self, line: PhoneLine) -> None:
        if guest := self._lines.pop(line, None):
            guest.line = None

    def tick(self, now_ns: int) -> None:
        for line, guest in list(self._lines.items()):
            self._introduce(guest, now_ns)
            if now_ns - max(guest.timing.answered_ns, guest.admitted_ns) > _GONE_NS:
                self.leave(line)
                line.hang_up()
        self._ping(now_ns)
        self._mark(now_ns)
        self._publish(now_ns)

    # Coming and going

    def _set_guests(self, rules: SetGuests) -> None:
        self._rules = rules
        for phone in rules.known:
            if phone.id not in self._guests and self._is_free(phone.number):
                self._guests[phone.id] = _Guest(phone)
        for phone_id in rules.removed:
            if (guest := self._guests.pop(phone_id, None)) and guest.line:
                self._refuse(guest.line, "removed")

    def _greet(self, line: PhoneLine, hello: Hello, now_ns: int) -> None:
        # A hash, so that the same phone gets the same id from a restarted server, and no stored
        # id lets anyone pass for it.
        browser = f"{Kind.PHONE}:{hashlib.sha256(hello.token.encode()).hexdigest()[:16]}"
        left_behind = self._left_behind()
        known = (one for one in self._guests.values() if browser in (one.phone.id, one.phone.key))
        if browser in self._rules.removed:
            self._refuse(line, "removed")
        elif guest := next(known, None) or left_behind.get(hello.earlier_number or 0):
            self._admit(line, guest, browser, hello.visit, now_ns)
        elif left_behind and hello.earlier_number != 0:
            views = {number: self._view_of(guest) for number, guest in left_behind.items()}
            line.say("places", [(n, view.avatar, view.colour) for n, view in views.items()])
            line.hang_up()
        elif self._rules.closed:
            self._refuse(line, "closed")
        elif not self._make_room():
            self._refuse(line, "full")
        else:
            number = next(filter(self._is_free, count(1)))
            guest = self._guests[browser] = _Guest(Phone(browser, number, False))
            self._admit(line, guest, browser, hello.visit, now_ns)

    def _left_behind(self) -> dict[int, _Guest]:
        """The players who came in at an earlier address of this computer, by their numbers.

        A browser keeps its token for one address only, so it cannot prove who it was.
        """
        return {
            guest.phone.number: guest
            for guest in self._guests.values()
            if guest.phone.origin != self.origin and self._view_of(guest).avatar
        }

    def _make_room(self) -> bool:
        if len(self._guests) >= MOST_PHONES:
            away = (phone_id for phone_id, guest in self._guests.items() if not guest.line)
            if spare := next((one for one in away if one not in self._views), None):
                del self._guests[spare]
        return len(self._guests) < MOST_PHONES

    def _is_free(self, number: int) -> bool:
        return all(guest.phone.number != number for guest in self._guests.values())

    def _admit(self, line: PhoneLine, guest: _Guest, browser: str, visit: str, now_ns: int) -> None:
        # A page that only lost its connection keeps its clock, for the taps that it sends again.
        same_visit = bool(visit) and visit == guest.visit
        if earlier := guest.line:
            self._refuse(earlier, "connecting" if same_visit else "elsewhere")
        if not same_visit:
            guest.visit, guest.timing, guest.touched_ns = visit, Timing(now_ns), {}
        key = guest.phone.key if browser == guest.phone.id else browser
        guest.phone = replace(guest.phone, key=key, origin=self.origin)
        guest.line, guest.admitted_ns = line, now_ns
        self._lines[line] = guest
        self._show_view(line, guest)
        line.say("texts", self.texts)
        self._ping(now_ns)
        self._publish(now_ns)

    def _refuse(self, line: PhoneLine, why: str) -> None:
        self.leave(line)
        line.say("refused", why)
        line.hang_up()

    def _publish(self, now_ns: int, at_once: bool = False) -> None:
        is_due = at_once or now_ns - self._told_ns >= _TELL_GAP_NS
        if is_due and (phones := self.phones(now_ns)) != self._told:
            self._told, self._told_ns = phones, now_ns
            self._tell(phones)

    # Views and names

    def _view_of(self, guest: _Guest) -> PhoneView:
        return self._views.get(guest.phone.id, self._others)

    def _show_view(self, line: PhoneLine, guest: _Guest) -> None:
        line.say("view", asdict(self._view_of(guest)) | {"number": guest.phone.number})

    def _introduce(self, guest: _Guest, now_ns: int) -> None:
        if guest.introduction is None or now_ns - guest.introduced_ns < _INTRODUCTION_GAP_NS:
            return
        (name, avatar), guest.introduction = guest.introduction, None
        view = self._view_of(guest)
        if view.asks_name or view.may_rename:
            guest.introduced_ns = now_ns
            avatar = avatar if avatar in view.free_avatars else view.avatar
            self._publish(now_ns, at_once=True)  # so that the app knows the phone by then
            self._send(Introduced(guest.phone.id, name, avatar))

    # Presses and marks

    def _press(self, guest: _Guest, touch: Touch, now_ns: int) -> None:
        control = touch.control
        if touch.repeated and (
            touch.t_ns <= guest.touched_ns.get(control, -1) or not guest.timing.covers(touch.t_ns)
        ):
            return
        guest.touched_ns[control] = touch.t_ns
        stamp = guest.timing.stamp(touch.t_ns, now_ns)
        if stamp is None or stamp.t_ns - guest.pressed_ns.get(control, -_MASK_NS) < _MASK_NS:
            return
        guest.pressed_ns[control] = stamp.t_ns
        others = (FLIP if control == BELL else BELL,)
        doubt_ms = round(stamp.doubt_ns / NS_PER_MS, 1)
        device, label = guest.phone.id, str(guest.phone.number)
        self._send(
            Press(stamp.t_ns, Kind.PHONE, device, control, label, others, None, BELL, doubt_ms)
        )

    def _is_awaited(self, guest: _Guest, now_ns: int) -> bool:
        plays = guest.phone.id in self._views and self._view_of(guest).playing
        return plays and _has_answered(guest, now_ns - _SILENT_NS)

    def _ping(self, now_ns: int) -> None:
        asked_ns = max(self._asked_ns, default=0)
        for line, guest in self._lines.items():
            timing = guest.timing
            wanted = timing.pinged_ns < asked_ns and self._is_awaited(guest, now_ns)
            hurry = wanted or timing.pings < _FIRST_PINGS
            if now_ns - timing.pinged_ns >= (_SHORTEST_PING_GAP_NS if hurry else _PING_EVERY_NS):
                line.say("ping", timing.ping(now_ns))

    def _mark(self, now_ns: int) -> None:
        if not self._asked_ns:
            return
        awaited = (guest for guest in self._lines.values() if self._is_awaited(guest, now_ns))
        complete_ns = min((guest.timing.complete_ns for guest in awaited), default=now_ns)
        if complete_ns >= min(self._asked_ns):
            self._asked_ns = [t_ns for t_ns in self._asked_ns if t_ns > complete_ns]
            self._send(Mark(complete_ns))


def _has_answered(guest: _Guest, since_ns: int) -> bool:
    return guest.line is not None and guest.timing.answered_ns > since_ns
