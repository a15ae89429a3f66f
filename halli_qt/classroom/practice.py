"""Judges a round of practice: each answer, the prize, and what it says of the child."""

from collections.abc import Callable, Sequence
from datetime import datetime
from enum import Enum, auto
from typing import NamedTuple
from uuid import uuid4

from halli_qt.classroom.chances import Position, Watch, Win, tally_chances
from halli_qt.classroom.drill import FIRST_LEVEL, UNHURRIED_MS, Attempt, Drill
from halli_qt.classroom.tally import Tally
from halli_qt.rules.activities import Activity, Twist
from halli_qt.rules.cards import Card
from halli_qt.rules.events import Act, Event
from halli_qt.storage.practice_file import PracticeRound

MORE_TIME = 2  # times the usual, for a child who has been given more
_SHARE_FOR_A_MEDAL = 0.76  # at 9 out of 12, ringing on every other question would earn too many
_ROUNDS_REMEMBERED = 6
_SEAT = 0


class Prize(Enum):
    NONE = auto()
    MEDAL = auto()
    TROPHY = auto()


class Learner(NamedTuple):
    """A saved player, whose practice goes on from their earlier rounds."""

    pupil: str
    earlier: Sequence[PracticeRound]  # other players' rounds are passed over
    keep: Callable[[PracticeRound], object]  # is given a round anew, with one key, as it grows
    more_time: bool = False


class WholeClass(NamedTuple):
    """Everyone answers at once, so the teacher sets the difficulty."""

    cards: int = 4
    seconds: int | None = None  # for each question; None if she steps by hand


class Practice:
    """Each question is shown, revealed and noted. Times are in ms, from any one start.

    Half of the right answers are silence, which an empty chair gives too. So an answer counts
    only once a press or `attend` has shown that somebody was there.
    """

    def __init__(
        self,
        activity: Activity,
        seed: int,
        who: Learner | WholeClass | None = None,
        date: datetime | None = None,
    ) -> None:
        self.activity = activity
        self._learner = who if isinstance(who, Learner) else None
        self.whole_class = who if isinstance(who, WholeClass) else None
        self.patience = MORE_TIME if self._learner and self._learner.more_time else 1
        cards = self.whole_class.cards if self.whole_class else None
        self._drill = Drill(activity, seed, *_reached(activity, self._learner), cards)
        self._judges_silence = not self.whole_class  # a class may raise hands instead
        self.asking = False
        self._shown = 0.0
        self._rang: float | None = None
        self._positions: list[Position] = []  # one for each answer
        self._presses: list[Event] = []
        self._attended = 0  # the number of answers that somebody is known to have been there for
        self._key, self._date = uuid4().hex, date or datetime.now()
        self.question = self._drill.pick()

    @property
    def answers(self) -> list[Attempt]:
        return self._drill.answers

    @property
    def length(self) -> int:
        return self._drill.length

    @property
    def finished(self) -> bool:
        return len(self.answers) >= self.length

    @property
    def time_ms(self) -> float | None:
        """How long the present question shows, or None for as long as the teacher likes."""
        if self.whole_class:
            return self.whole_class.seconds and 1000 * self.whole_class.seconds
        return self.patience * self._drill.time_for(self.question)

    @property
    def staying(self) -> tuple[Card, ...]:
        """The cards of the present question that show between questions too."""
        return self.question.cards[:1] if self.activity.twist is Twist.MISSING_PART else ()

    @property
    def needs_a_ring(self) -> bool:
        """Whether a child let a call pass in silence, and must ring to show that they are there."""
        unconfirmed = self.answers[self._attended :]
        return not self.whole_class and any(one.right is False for one in unconfirmed)

    @property
    def prize(self) -> Prize:
        """A question that nobody judged earns nothing."""
        asked, right = self.answers, [one for one in self.answers if one.right]
        # However the deal fell, both ringing and holding back must have gone well.
        both = all(2 * _number(right, calls) > _number(asked, calls) for calls in (True, False))
        if both and len(right) == len(asked):
            return Prize.TROPHY
        # A high level makes a child's mistakes more frequent, which must not cost the medal.
        high = not self.whole_class and self._drill.level >= 2 * FIRST_LEVEL
        good = both and len(right) >= _SHARE_FOR_A_MEDAL * len(asked)
        return Prize.MEDAL if high or good else Prize.NONE

    def show(self, t: float) -> None:
        """After a pause the same question is shown again, and a class's ring on it stands."""
        self.asking, self._shown, self._rang = True, t, self._rang if self.asking else None

    def ring(self, t: float) -> bool:
        """Return whether that ends the question. One quick child must not end it for a class."""
        self._presses.append(Event(t, Act.RING, _SEAT))  # between questions, it shows hammering
        self.attend()
        too_soon = t - self._shown < self.activity.options.floor_ms
        if not self.asking or too_soon or self._rang is not None:
            return False
        self._rang = t
        # A teacher who steps by hand is there to judge, and one stray press must not overrule her.
        self._judges_silence = self.time_ms is not None
        return not self.whole_class

    def reveal(self, t: float) -> None:
        self.asking, reading, rang = False, self.question.reading, self._rang
        win = Win(rang, _SEAT) if rang is not None and reading.calls else None
        end = t if rang is None else max(t, rang + 1)
        # A call that is missed in a hurry does not show that the child cannot see it.
        hurried = reading.calls and self._drill.time_for(self.question) < UNHURRIED_MS
        # Not timed: several new cards take longer to read than a game's one, and reaction times
        # set handicaps.
        self._positions.append(
            Position(self._shown, end, reading, win=win, timed=False, disturbed=hurried)
        )
        is_judged = rang is not None or self._judges_silence
        right = (rang is not None) == reading.calls if is_judged else None
        self.answers.append(Attempt(self.question, right))
        if rang is not None:
            self.attend()

    def note(self, teachers_word: bool | None = None) -> None:
        """Move on. The teacher can bring anything back, but cannot make a wrong answer right."""
        if teachers_word is not None and self.answers[-1].right is not False:
            self.answers[-1] = Attempt(self.question, teachers_word)
        self.question = self._drill.pick()

    def attend(self) -> None:
        """Note that somebody is there, so that the answers given by silence until now count."""
        if self._attended < len(self.answers):
            self._attended = len(self.answers)
            self._keep()

    def forget_silence(self) -> None:
        """Take back every answer since the last sign that somebody was there."""
        del self._positions[self._attended :], self.answers[self._attended :]
        self.asking, self.question = False, self._drill.pick()

    def start_another_round(self) -> None:
        self._drill.start_another_round()
        self._judges_silence = not self.whole_class
        self.question = self._drill.pick()
        self._positions, self._presses, self._attended, self._key = [], [], 0, uuid4().hex

    def _keep(self) -> None:
        """Store the round as far as it went, in case it is broken off."""
        if learner := self._learner:
            activity, pupil = self.activity, learner.pupil
            watches = [Watch(pupil, _SEAT)]
            tally = tally_chances(self._positions, watches, self._presses, activity.options)[pupil]
            about = (self._key, activity.key, self._drill.level)
            learner.keep(
                PracticeRound(pupil, activity.game.name, self._date, tally.to_json(), *about)
            )


def _reached(activity: Activity, learner: Learner | None) -> tuple[int, Tally]:
    """Return the level that a child has reached in this activity, and their latest counts."""
    earlier = [one for one in learner.earlier if one.pupil == learner.pupil] if learner else []
    rounds = sorted((one for one in earlier if one.activity == activity.key), key=lambda r: r.date)
    past = Tally.sum(Tally.from_json(one.counts) for one in rounds[-_ROUNDS_REMEMBERED:])
    return rounds[-1].level if rounds else FIRST_LEVEL, past


def _number(answers: Sequence[Attempt], calls: bool) -> int:
    return sum(one.question.reading.calls == calls for one in answers)
