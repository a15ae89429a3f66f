"""Rounds of practice, played blindly or by an honest bot.

`python -m tests.support.blind_practice` prints the share of rounds that earn a prize.
"""

from itertools import product
from random import Random

from halli_qt.classroom.drill import Drill
from halli_qt.classroom.practice import Practice, Prize
from halli_qt.rules.bots import Bot, Level
from halli_qt.rules.games import GAMES

BETWEEN_MS = 3000
_RING_MS, _PACE_MS = 900, 5000


def _when(rings):
    return lambda answers, random: [_RING_MS] if rings(answers, random) else []


def _last_called(answers):
    return bool(answers) and answers[-1].question.reading.calls


def _last_mistake_called(answers):
    return _last_called([one for one in answers if not one.right])


# Each gives its presses, in ms after the cards show. They hear the answers, but see no cards.
BLIND = {
    "hammering": lambda answers, random: range(random.randrange(250) - 2000, 8000, 250),
    "every card": _when(lambda answers, random: True),
    "every second": _when(lambda answers, random: len(answers) % 2),
    "every third": _when(lambda answers, random: len(answers) % 3 == 2),
    "at random": _when(lambda answers, random: random.random() < 0.5),
    "never": _when(lambda answers, random: False),
    "as the last answer": _when(lambda answers, random: _last_called(answers)),
    "against the last answer": _when(lambda answers, random: not _last_called(answers)),
    "as the last mistake": _when(lambda answers, random: _last_mistake_called(answers)),
}
HONEST = "honest age 4"


def play_round(practice, game, way, seed, options=None):
    random, t = Random(seed), 0
    while not practice.drill.finished:
        t += BETWEEN_MS
        if way == HONEST:
            bot = Bot(Level.AGE_4, game, options or game.defaults, random.random(), 0)
            bot.see(practice.drill.question.cards, 0)
            presses = [] if bot.rings_at is None else [bot.rings_at]
        else:
            presses = BLIND[way](practice.drill.answers, random)
        for ms in (ms for ms in presses if ms < 0):
            practice.ring(t + ms)
        practice.show(t)
        ending = (ms for ms in presses if 0 <= ms < _PACE_MS and practice.ring(t + ms))
        t += next(ending, _PACE_MS)
        practice.reveal(t)
        practice.attend()
        practice.note()


def share_with_a_prize(game, way, cards=4, drills=4, rounds=50, whole_class=False, options=None):
    """Each drill goes on for several rounds, and remembers what gave trouble."""
    prizes, options = 0, options or game.defaults
    for seed in range(drills):
        drill = Drill(game, options, cards, seed)
        practice = Practice(game, options, drill, whole_class)
        for number in range(rounds):
            play_round(practice, game, way, f"{seed}/{number}", options)
            prizes += practice.prize is not Prize.NONE
            practice.start_another_round()
    return prizes / (drills * rounds)


if __name__ == "__main__":
    print(" " * 24, *(f"{name[:7]:>7}/{cards}" for name, cards in product(GAMES, (2, 3, 4))))
    for way in (*BLIND, HONEST):
        cells = product(GAMES.values(), (2, 3, 4))
        shares = (share_with_a_prize(game, way, cards, 10, 40) for game, cards in cells)
        print(f"{way:24}", *(f"{share:9.1%}" for share in shares), flush=True)
