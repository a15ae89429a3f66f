"""Rounds of practice, played blindly or by an honest bot.

`python -m tests.support.blind_practice` prints how many rounds earn a prize, and how many of an
honest bot's answers are right.
"""

from random import Random

from halli_qt.classroom.practice import Practice, Prize
from halli_qt.rules.activities import Activity
from halli_qt.rules.bots import Bot, Level

BETWEEN_MS = 3000
_RING_MS, _BY_HAND_MS = 900, 5000
KEYS = ("junior", "extreme", "classic", "make-3", "make-10", "make-10/missing-part")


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
HONEST = (Level.AGE_4, Level.AGE_6, Level.AGE_8)


def play_round(practice, way, seed):
    random, t, activity = Random(seed), 0, practice.activity
    while not practice.finished:
        t += BETWEEN_MS
        if way in HONEST:
            bot = Bot(way, activity.game, activity.options, random.random(), 0)
            bot.see(practice.question.cards, 0)
            presses = [] if bot.rings_at is None else [bot.rings_at]
        else:
            presses = BLIND[way](practice.answers, random)
        for ms in (ms for ms in presses if ms < 0):
            practice.ring(t + ms)
        practice.show(t)
        time_ms = practice.time_ms or _BY_HAND_MS
        t += next((ms for ms in presses if 0 <= ms < time_ms and practice.ring(t + ms)), time_ms)
        practice.reveal(t)
        practice.attend()
        practice.note()


def shares(key, way, children=4, rounds=50, who=None):
    """Returns the share of rounds with a prize, and that of right answers."""
    prizes, answers = 0, []
    for seed in range(children):
        practice = Practice(Activity.from_key(key), seed, who)
        for number in range(rounds):
            play_round(practice, way, f"{seed}/{number}")
            prizes += practice.prize is not Prize.NONE
            answers += practice.answers
            practice.start_another_round()
    return prizes / (children * rounds), sum(bool(one.right) for one in answers) / len(answers)


if __name__ == "__main__":
    print(" " * 24, *(f"{key[:12]:>12}" for key in KEYS))
    for way in (*BLIND, *HONEST):
        cells = ("{:6.0%}{:6.0%}".format(*shares(key, way, 20, 20)) for key in KEYS)
        print(f"{way:24}", *cells, flush=True)
