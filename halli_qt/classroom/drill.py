"""A seeded drill of "ring or not?" positions that returns to the kinds that were got wrong."""

from collections import Counter
from random import Random
from typing import NamedTuple

from halli_qt.rules.cards import Card
from halli_qt.rules.game import Game
from halli_qt.rules.options import Options
from halli_qt.rules.reading import Reading, Topic

ROUND = 12  # positions
LONGEST_ROUND = 18  # with those that come back
_DEALS = 3000
_COMES_BACK_AFTER = (1, 3)  # other positions: too uneven to be guessed
_WEIGHT_OF_A_MISTAKE = 2


Kind = Topic | None


class Question(NamedTuple):
    cards: tuple[Card, ...]
    reading: Reading

    @property
    def kind(self) -> Kind:
        return self.reading.topic


class Answer(NamedTuple):
    question: Question
    right: bool


class Drill:
    def __init__(self, game: Game, options: Options, cards: int, seed: int) -> None:
        self._random = Random(seed)
        self._questions = _deal_questions(game, options, cards, self._random)
        self._trouble: Counter[Kind] = Counter()
        self._owed: dict[Kind, int] = {}  # the number of the position at which each comes back
        self.answers: list[Answer] = []
        self.question = self._pick()

    @property
    def length(self) -> int:
        """Of this round, as far as is known: a late mistake makes it longer."""
        owed = [due + 1 for due in self._owed.values()]
        return min(LONGEST_ROUND, max(ROUND, len(self.answers) + len(owed), *owed))

    @property
    def finished(self) -> bool:
        return len(self.answers) >= self.length

    def answer(self, right: bool) -> None:
        """Notes how the question went, and moves on to the next."""
        kind = self.question.kind
        self.answers.append(Answer(self.question, right))
        self._owed.pop(kind, None)
        if right:
            self._trouble[kind] = max(0, self._trouble[kind] - 1)
        else:
            self._trouble[kind] += _WEIGHT_OF_A_MISTAKE
            self._owed[kind] = len(self.answers) + self._random.randint(*_COMES_BACK_AFTER)
        self.question = self._pick()

    def start_another_round(self) -> None:
        """What gave trouble is remembered."""
        self._owed = {kind: due - len(self.answers) for kind, due in self._owed.items()}
        self.answers = []

    def _pick(self) -> Question:
        due = [kind for kind, number in self._owed.items() if number <= len(self.answers)]
        kind = min(due, key=self._owed.__getitem__) if due else self._any_kind()
        questions = self._questions[kind]
        questions.append(questions.pop(0))
        return questions[-1]

    def _any_kind(self) -> Kind:
        """As often a ring as not, so that neither hammering nor sitting still pays."""
        calls = self._random.random() < 0.5
        kinds = [kind for kind, some in self._questions.items() if some[0].reading.calls == calls]
        return self._random.choices(kinds, [1 + self._trouble[kind] for kind in kinds])[0]


def _deal_questions(
    game: Game, options: Options, cards: int, random: Random
) -> dict[Kind, list[Question]]:
    """Deals from the real deck and lets the rules sort the deals, so it knows no game."""
    kinds: dict[Kind, list[Question]] = {}
    deck = game.deck_for(options, cards)
    for dealt in dict.fromkeys(tuple(random.sample(deck, cards)) for _ in range(_DEALS)):
        question = Question(dealt, game.read(dealt, options))
        kinds.setdefault(question.kind, []).append(question)
    return kinds
