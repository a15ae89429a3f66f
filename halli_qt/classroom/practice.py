"""Judges a drill: each answer, the prize, and what it says of the child who practised."""

from collections.abc import Sequence
from datetime import datetime
from enum import Enum, auto
from typing import NamedTuple
from uuid import uuid4

from halli_qt.classroom.chances import Sight, Watch, Win, tally_chances
from halli_qt.classroom.drill import Answer, Drill
from halli_qt.rules.events import Act, Event
from halli_qt.rules.game import Game
from halli_qt.rules.options import Options
from halli_qt.storage.practice_file import PracticeFile, PracticeRound

_SHARE_FOR_A_MEDAL = 0.76  # at 9 out of 12, ringing on every other position would earn too many
_SEAT = 0


class Prize(Enum):
    NONE = auto()
    MEDAL = auto()
    TROPHY = auto()


class Learner(NamedTuple):
    """A saved player, whose rounds are kept."""

    pupil: str
    file: PracticeFile


class Practice:
    """Each position is shown, revealed and noted. Times are in ms, from any one start."""

    def __init__(
        self,
        game: Game,
        options: Options,
        drill: Drill,
        whole_class: bool = False,
        learner: Learner | None = None,
    ) -> None:
        self.drill, self.whole_class = drill, whole_class
        self._game, self._options, self._learner = game, options, learner
        self.asking = False
        self._attended: int = 0
        self._uses_bells = not whole_class  # a class may raise hands instead
        self._shown, self._disturbed = 0.0, False
        self._rang: float | None = None
        self._begin_round()

    @property
    def verdict(self) -> bool | None:
        """On the position that was revealed. None if only the teacher can tell."""
        calls = self.drill.question.reading.calls
        return (self._rang is not None) == calls if self._uses_bells else None

    @property
    def prize(self) -> Prize:
        """A position that nobody judged earns nothing."""
        asked, right = self.drill.answers, [one for one in self.judged if one.right]
        if len(right) == len(asked):
            return Prize.TROPHY
        # However the deal fell, both ringing and holding back must have gone well.
        both = all(2 * _number(right, calls) > _number(asked, calls) for calls in (True, False))
        return Prize.MEDAL if both and len(right) >= _SHARE_FOR_A_MEDAL * len(asked) else Prize.NONE

    @property
    def needs_a_ring(self) -> bool:
        """Whether a child let a call pass in silence, and must ring to show that they are there."""
        return not self.whole_class and self.verdict is False and self._attended < len(self._sights)

    def attend(self) -> None:
        """Notes that somebody is there, so that the answers given by silence until now count."""
        if self._attended < len(self._sights):
            self._attended = len(self._sights)
            self._keep()

    def forget_silence(self) -> None:
        """Takes back every position since the last sign that somebody was there."""
        for answers in (self._sights, self.judged, self.drill.answers):
            del answers[self._attended :]

    def show(self, t: float) -> None:
        self.asking, self._shown, self._rang, self._disturbed = True, t, None, False

    def ring(self, t: float) -> bool:
        """Returns whether that ends the position. One quick child must not end it for a class."""
        self._presses.append(Event(t, Act.RING, _SEAT))  # between positions, it shows hammering
        self.attend()
        if not self.asking or t - self._shown < self._options.floor_ms or self._rang is not None:
            return False
        self._rang, self._uses_bells = t, True
        return not self.whole_class

    def disturb(self) -> None:
        """After a pause, not ringing says nothing of the child."""
        self._disturbed = True

    def reveal(self, t: float) -> None:
        self.asking, reading, rang = False, self.drill.question.reading, self._rang
        win = Win(rang, _SEAT) if rang is not None and reading.calls else None
        end = t if rang is None else max(t, rang + 1)
        # Not timed: several new cards take longer to read than a game's one, and reaction times
        # set handicaps.
        sight = Sight(self._shown, end, reading, win=win, timed=False, disturbed=self._disturbed)
        self._sights.append(sight)
        if rang is not None:
            self.attend()

    def note(self, teachers_word: bool | None = None) -> None:
        """Moves on. The teacher can bring anything back, but cannot make a wrong answer right."""
        right = self.verdict
        if teachers_word is not None and right is not False:
            right = teachers_word
        if right is not None:
            self.judged.append(Answer(self.drill.question, right))
        self.drill.answer(right is not False)

    def start_another_round(self) -> None:
        self.drill.start_another_round()
        self._begin_round()

    def _begin_round(self) -> None:
        self.judged: list[Answer] = []
        self._sights: list[Sight] = []
        self._attended = 0  # how many of the sights somebody was there for
        self._presses: list[Event] = []
        self._key, self._date = uuid4().hex, datetime.now()

    def _keep(self) -> None:
        """After each position, so that a round that is broken off counts as far as it went."""
        if self._learner:
            pupil, file = self._learner
            watches = [Watch(pupil, _SEAT)]
            counts = tally_chances(self._sights, watches, self._presses, self._options)[pupil]
            file.keep(
                self._key, PracticeRound(pupil, self._game.name, self._date, counts.to_json())
            )


def _number(answers: Sequence[Answer], calls: bool) -> int:
    return sum(one.question.reading.calls == calls for one in answers)
