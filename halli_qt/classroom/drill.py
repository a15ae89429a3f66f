"""Picks "ring or not?" questions that suit one learner, and returns to what they got wrong.

It deals from the real deck and lets the rules read each deal, so it knows no game.
"""

from collections import Counter
from collections.abc import Mapping
from functools import lru_cache
from random import Random
from typing import NamedTuple

from halli_qt.classroom.tally import Tally
from halli_qt.rules.activities import Activity, Twist
from halli_qt.rules.cards import Card
from halli_qt.rules.reading import Reading

ROUND = 12  # questions
LONGEST_ROUND = 18  # with those that come back


class Rung(NamedTuple):
    """One step of the ladder of difficulty."""

    cards: int
    time_ms: int
    troubles: int  # 1 asks more of what gives trouble, and -1 more of what goes well


LADDER = (
    Rung(2, 7000, -1),
    Rung(2, 6000, 0),
    Rung(2, 5000, 1),
    Rung(3, 5000, 1),
    Rung(3, 4000, 1),
    Rung(4, 4000, 1),
    Rung(4, 3000, 1),
    Rung(4, 2400, 1),
    Rung(4, 1900, 1),
    Rung(4, 1500, 1),
    Rung(4, 1200, 1),
)
UNHURRIED_MS = 4000
# The level rises by one for a right answer and falls by four for a wrong one, so it comes to rest
# where four answers in five are right.
_FALL, _LEVELS_A_RUNG = 4, 4
FIRST_LEVEL, _TOP_LEVEL = 2 * _LEVELS_A_RUNG, len(LADDER) * _LEVELS_A_RUNG - 1
_USUAL_MISSES = 0.2  # the share that is assumed of a kind that has not been asked yet
_COMES_BACK_AFTER = (1, 3)  # other questions: too uneven to be guessed
# Without these limits, a child would soon meet nothing but what they cannot do.
_MOST_RETURNS_OF_A_KIND, _MOST_RETURNS = 2, 4  # in a round
_CALLS, _CALLS_AMONG_PASSING = 1 / 2, 2 / 5  # the share of questions that call for a ring
_DEALS = 3000

Kind = tuple[bool, str]  # whether it calls for a ring, and its topic


class Question(NamedTuple):
    cards: tuple[Card, ...]
    reading: Reading
    kind: Kind


class Attempt(NamedTuple):
    question: Question
    right: bool | None  # None if nobody judged it


class Drill:
    """What it asks next follows from `answers`, so an answer can be changed or taken back."""

    def __init__(
        self,
        activity: Activity,
        seed: int,
        level: int = FIRST_LEVEL,
        past: Tally | None = None,
        cards: int | None = None,
    ) -> None:
        """`past` is what the learner did before. With `cards`, every question has that many."""
        self._activity, self._cards, self._random = activity, cards, Random(seed)
        self._first_level = min(level, _TOP_LEVEL)
        self._asked: Counter[Kind] = Counter()
        self._missed: Counter[Kind] = Counter()
        past = past or Tally()
        for calls, asked, right in ((True, past.calls, past.seen), (False, past.traps, past.held)):
            self._asked.update({(calls, topic): n for topic, n in asked.items()})
            self._missed.update({(calls, topic): n for topic, n in (asked - right).items()})
        self.answers: list[Attempt] = []
        self._waits = self._draw_waits()
        self._awaited: Question | None = None  # the call that the card which stays is waiting for

    @property
    def level(self) -> int:
        level = self._first_level
        for _, right in self.answers:
            if right is not None:
                level = min(_TOP_LEVEL, level + 1) if right else max(0, level - _FALL)
        return level

    @property
    def length(self) -> int:
        """The length of this round as far as is known: a late mistake makes it longer."""
        owed = [due + 1 for due in self._owed().values()]
        return min(LONGEST_ROUND, max(ROUND, len(self.answers) + len(owed), *owed))

    def time_for(self, question: Question) -> int:
        """A kind that has come back is never hurried, so that it shows what the child knows."""
        time_ms = self._rung.time_ms
        return max(time_ms, UNHURRIED_MS) if question.kind in self._owed() else time_ms

    def start_another_round(self) -> None:
        self._asked, self._missed = self._counts()
        self._first_level, self.answers, self._awaited = self.level, [], None
        self._waits = self._draw_waits()

    def pick(self) -> Question:
        if self._activity.twist is Twist.MISSING_PART:
            return self._pick_passing_card()
        most = self._activity.options.most_piles or LADDER[-1].cards
        kinds = _questions(self._activity, min(most, self._cards or self._rung.cards))
        # As often a ring as not, so that neither hammering nor sitting still pays.
        calls = self._random.random() < _CALLS
        return self._one_of(kinds, self._due(kinds) or self._any_kind(kinds, calls))

    @property
    def _rung(self) -> Rung:
        return LADDER[self.level // _LEVELS_A_RUNG]

    def _pick_passing_card(self) -> Question:
        """The first card stays until its missing part has come."""
        kinds = _questions(self._activity, 2)
        if self._awaited is None or (self.answers and self.answers[-1].question == self._awaited):
            owed = [kind for kind in self._owed() if kind[0]]
            self._awaited = self._one_of(kinds, owed[0] if owed else self._any_kind(kinds, True))
        stays = self._awaited.cards[0]
        others = {
            kind: passing
            for kind, some in kinds.items()
            if not kind[0] and (passing := [one for one in some if one.cards[0] == stays])
        }
        if not others or self._random.random() < _CALLS_AMONG_PASSING:
            return self._awaited
        return self._one_of(others, self._due(others) or self._any_kind(others, False))

    def _one_of(self, kinds: Mapping[Kind, list[Question]], kind: Kind) -> Question:
        asked = [one.question for one in self.answers if one.question.kind == kind]
        some = self._random.sample(kinds[kind], min(len(kinds[kind]), len(asked) + 1))
        return next((one for one in some if one not in asked), some[0])

    def _due(self, kinds: Mapping[Kind, object]) -> Kind | None:
        owed = self._owed()
        due = [kind for kind in owed if kind in kinds and owed[kind] <= len(self.answers)]
        return min(due, key=owed.__getitem__, default=None)

    def _any_kind(self, kinds: Mapping[Kind, object], calls: bool) -> Kind:
        suited = [kind for kind in kinds if kind[0] == calls]
        (asked, missed), power = self._counts(), 1 if self._cards else self._rung.troubles
        misses = [(missed[kind] + 2 * _USUAL_MISSES) / (asked[kind] + 2) for kind in suited]
        weights = [max(share, _USUAL_MISSES) ** power for share in misses]
        return self._random.choices(suited, weights)[0]

    def _counts(self) -> tuple[Counter[Kind], Counter[Kind]]:
        """Return how often each kind has been asked, and how often it was got wrong."""
        asked = Counter(one.question.kind for one in self.answers if one.right is not None)
        missed = Counter(one.question.kind for one in self.answers if one.right is False)
        return self._asked + asked, self._missed + missed

    def _owed(self) -> dict[Kind, int]:
        """Return the number of the question at which each kind that was got wrong comes back."""
        owed: dict[Kind, int] = {}
        mistakes: list[Kind] = []
        for number, (question, right) in enumerate(self.answers):
            owed.pop(question.kind, None)
            has_room = len(mistakes) < _MOST_RETURNS and right is False
            if has_room and mistakes.count(question.kind) < _MOST_RETURNS_OF_A_KIND:
                mistakes.append(question.kind)
                owed[question.kind] = number + 1 + self._waits[number]
        return owed

    def _draw_waits(self) -> list[int]:
        return [self._random.randint(*_COMES_BACK_AFTER) for _ in range(LONGEST_ROUND)]


@lru_cache(maxsize=32)
def _questions(activity: Activity, cards: int) -> dict[Kind, list[Question]]:
    game, options, random = activity.game, activity.options, Random(0)
    kinds: dict[Kind, list[Question]] = {}
    deck = game.deck_for(options)
    for dealt in dict.fromkeys(tuple(random.sample(deck, cards)) for _ in range(_DEALS)):
        reading = game.read(dealt, options)
        question = Question(dealt, reading, (reading.calls, str(reading.topic)))
        kinds.setdefault(question.kind, []).append(question)
    return kinds
