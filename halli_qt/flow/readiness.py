"""Players say with their bells that they want a game. Whoever stays silent is not dealt in."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from halli_qt.bells.messages import Kind, Press
from halli_qt.flow import durations
from halli_qt.flow.clock import NS_PER_MS, Clock
from halli_qt.flow.input.lineup import Lineup
from halli_qt.flow.people import Person
from halli_qt.rules.game import FEWEST_PLAYERS
from halli_qt.storage.record import Player


class Reply(NamedTuple):
    player: Player
    ready: bool
    away: bool


class Readiness(QObject):
    """A press counts once its own bell has been still, so that hammering asks for nothing."""

    changed = Signal()

    def __init__(self, lineup: Lineup, clock: Clock, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._lineup, self._clock = lineup, clock
        self._opens_ns = 0
        self._last_ns: dict[Person | None, int] = {}
        self._ready: set[Person] = set()
        self._opening = clock.timer(self, self.changed.emit)
        lineup.room.restyled.connect(self.changed)

    @property
    def is_open(self) -> bool:
        return self._opening.remainingTime() <= 0

    @property
    def replies(self) -> list[Reply]:
        """Lists everyone who has a bell to answer with."""
        away = self.away
        return [Reply(one.player, self.is_ready(one), one in away) for one in self._asked()]

    @property
    def away(self) -> list[Person]:
        lineup = self._lineup
        waiting = [one for one in lineup.waiting if lineup.room.away_ms(one)]
        return [lineup.seats[number].person for number in lineup.away] + waiting

    @property
    def silent(self) -> list[Person]:
        return [one for one in self._asked() if not self.is_ready(one)]

    @property
    def all_ready(self) -> bool:
        return self.most_are_ready and set(self.silent) <= set(self.away)

    @property
    def most_are_ready(self) -> bool:
        """At least half of those in reach have answered, and they are enough for a game."""
        asked, silent = set(self._asked()), set(self.silent)
        ready, playing = len(asked - silent), len(self._candidates()) - len(silent)
        return ready >= max(1, len(silent - set(self.away))) and playing >= FEWEST_PLAYERS

    def is_asked(self, person: Person) -> bool:
        return person in self._asked()

    def is_ready(self, person: Person) -> bool:
        return person in self._ready

    def open_after(self, deaf_ms: float) -> None:
        real_ms = self._clock.real_ms(deaf_ms)
        self._opens_ns = self._clock.now_ns() + real_ms * NS_PER_MS
        self._ready.clear()
        self._opening.start(real_ms)
        self.changed.emit()

    def note_ready(self, *people: Person) -> bool:
        """Returns whether any of them had not answered before."""
        is_news = not self._ready.issuperset(people)
        self._ready.update(people)
        self.changed.emit()
        return is_news

    def hear(self, press: Press) -> bool:
        """Returns whether the press made someone ready."""
        action = self._lineup.action_of(press)
        if action is None:
            return False
        return self._hear(press, None if action.seat is None else self._lineup.people[action.seat])

    def _hear(self, press: Press, person: Person | None) -> bool:
        """With no person it is the one bell for everyone, which speaks for all."""
        before, self._last_ns[person] = self._last_ns.get(person), press.t_ns
        still_ns = self._clock.real_ms(durations.STILL) * NS_PER_MS
        if press.t_ns < self._opens_ns or (before and press.t_ns - before < still_ns):
            return False
        everyone = person is None or self._lineup.shared_bell
        return self.note_ready(*([person] if person and not everyone else self._candidates()))

    def _candidates(self) -> list[Person]:
        return self._lineup.people

    def _asked(self) -> list[Person]:
        seats = {seat.person: seat.bell or seat.spare_key for seat in self._lineup.seats}
        return [
            person
            for person in self._candidates()
            for bell in [seats.get(person, person.phone or (person.place and person.place.bell))]
            if not person.bot
            and (self._lineup.shared_bell or (bell and bell.kind is not Kind.POINTER))
        ]


class Rematch(Readiness):
    """Listens over a game's results. A late arrival is asked too, if there will be a seat."""

    def __init__(
        self, lineup: Lineup, clock: Clock, play: Callable[[], object], ask: Callable[[], object]
    ) -> None:
        """`ask` has the chart look again whether the next game is due."""
        super().__init__(lineup, clock)
        self._play, self._ask = play, ask
        self._patience = clock.timer(self, self._stop_waiting)
        self._has_waited = False
        lineup.room.changed.connect(self.changed)
        self.changed.connect(self._wait_for_the_rest)

    @property
    def real_ms_left(self) -> int:
        """Says when the game begins without the silent ones. It is negative until most rang."""
        return self._patience.remainingTime()

    @property
    def all_ready(self) -> bool:
        return super().all_ready or (self._has_waited and self.most_are_ready)

    def open_after(self, deaf_ms: float) -> None:
        self._has_waited = False
        super().open_after(deaf_ms)

    def hear(self, press: Press) -> bool:
        lineup = self._lineup
        if lineup.action_of(press) or press.kind is Kind.POINTER:
            return super().hear(press)
        known, has_room = lineup.room.here, len(self._candidates()) < lineup.seating.most_players
        may_come = press.kind is Kind.PHONE or (
            has_room and self.is_open and not lineup.shared_bell
        )
        person = lineup.owner_of(press)
        if may_come and lineup.seating.for_guests:
            person = lineup.admit(press)
        if person and person not in known and press.kind is not Kind.PHONE:
            # A drummer who celebrates on a spare cymbal is no new player: that takes a second hit.
            self._last_ns[person] = press.t_ns
            return False
        return person is not None and self._hear(press, person)

    def play(self) -> None:
        self._lineup.room.leave(self.silent)
        self._play()

    def _candidates(self) -> list[Person]:
        lineup = self._lineup
        seated = [one for one in lineup.people if one.here]
        free = lineup.seating.most_players - len(seated) + len(lineup.away)
        return seated + lineup.waiting[:free]

    def _wait_for_the_rest(self) -> None:
        if not self.most_are_ready:
            self._patience.stop()
        elif self.real_ms_left < 0 and not self._has_waited:
            self._patience.start(self._clock.real_ms(durations.WAIT_FOR_THE_REST))

    def _stop_waiting(self) -> None:
        self._has_waited = True
        self._ask()
