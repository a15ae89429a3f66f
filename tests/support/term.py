"""Weeks of a class of bots: small groups at the table, and practice in the workshop.

The records and the practice are stored and read back as the app does it.
"""

from dataclasses import replace
from datetime import datetime, timedelta
from random import Random
from typing import NamedTuple

from halli_qt.classroom.practice import Learner, Practice
from halli_qt.rules.activities import ACTIVITIES
from halli_qt.rules.bots import SKILLS, Bot, Level
from halli_qt.storage.pupil import Pupil
from halli_qt.storage.record import Player
from halli_qt.storage.record_writer import record_bytes, records_folder
from halli_qt.storage.settings import Choices
from tests.support.records import bot_game

FIRST_DAY = datetime(2026, 3, 2, 9)
GAME_MS, BETWEEN_MS, ROUNDS_A_VISIT = 5 * 60_000, 3000, 2
SLOWER_A_CARD = 0.15  # for each card beyond two in a question of practice


class Child(NamedTuple):
    pupil: Pupil
    skill: object  # a bot's
    weak_at: str = ""
    weak_on_calls: bool = True  # else on traps
    weak_share: float = 1  # of right answers there


def child_of(pupil, random, weak_at=""):
    """Ordinary children differ too: they err from half as often as their age's bot to a third more.

    A weak one gets 30% to 55% right, on one side of one skill.
    """
    usual = SKILLS[Level.AGE_4 if pupil.age < 6 else Level.AGE_6]
    skill = replace(
        usual,
        median_ms=usual.median_ms * random.uniform(0.8, 1.2),
        misses=usual.misses * random.uniform(0.5, 1.33),
        falls_for=usual.falls_for * random.uniform(0.5, 1.33),
    )
    on_calls = weak_at == "pairs" or (weak_at != "sad-clowns" and random.random() < 0.5)
    return Child(pupil, skill, weak_at, on_calls, random.uniform(0.3, 0.55))


class ChildBot(Bot):
    def __init__(self, child, activity, seed, seat=0):
        super().__init__(Level.AGE_4, activity.game, activity.options, seed, seat)
        self._child, self._skill = child, child.skill

    def _chance_of_ringing(self, reading):
        child = self._child
        if not (reading.calls or reading.is_trap):
            return 0.01
        right = 1 - (child.skill.misses if reading.calls else child.skill.falls_for)
        if (reading.topic.skill, reading.calls) == (child.weak_at, child.weak_on_calls):
            right = child.weak_share
        return right if reading.calls else 1 - right


def play_at_a_table(children, activity, date, random):
    choices = Choices.little_ones(activity.game).with_sum_of(activity.options)
    seed, game = random.getrandbits(31), replace(activity.game, pace_ms=choices.pacing.pace_ms)
    bots = [ChildBot(one, activity, seed, seat) for seat, one in enumerate(children)]
    record = bot_game(game, [None] * len(bots), seed, choices.options, GAME_MS, bots)
    players = tuple(Player(one.pupil.name, one.pupil.avatar, (one.pupil.id,)) for one in children)
    record.header = replace(record.header, players=players, date=date.isoformat())
    records_folder().mkdir(parents=True, exist_ok=True)
    (records_folder() / f"{seed}.jsonl").write_bytes(record_bytes(record))


def practise(child, activity, date, random, rounds):
    """Adds to `rounds`, by key, and returns whether each answer was right."""
    learner = Learner(child.pupil.id, [*rounds.values()], lambda one: rounds.update({one.key: one}))
    practice, t, answers = Practice(activity, random.getrandbits(31), learner, date), 0, []
    for _ in range(ROUNDS_A_VISIT):
        while not practice.finished:
            t += BETWEEN_MS
            practice.show(t)
            bot, cards = ChildBot(child, activity, random.random()), practice.question.cards
            bot.see(cards, 0)
            ms = bot.rings_at and bot.rings_at * (1 + SLOWER_A_CARD * (len(cards) - 2))
            rings = ms and ms < practice.time_ms and practice.ring(t + ms)
            t += ms if rings else practice.time_ms
            practice.reveal(t)
            practice.note()
        answers += [one.right for one in practice.answers]
        practice.start_another_round()
    return answers


def run_weeks(children, activities, weeks, seed):
    """Each week and for each activity, every child plays one game and visits the workshop once.

    Returns the rounds of practice, and whether each answer of the last week's was right.
    """
    random, rounds = Random(seed), {child.pupil.id: {} for child in children}
    for week in range(weeks):
        answers = []
        for day, activity in enumerate(ACTIVITIES[name] for name in activities):
            date = FIRST_DAY + timedelta(weeks=week, days=day)
            order = sorted(children, key=lambda one: (one.pupil.age, random.random()))
            tables = -(-len(order) // 4)
            for n in range(tables):
                group = order[n * len(order) // tables : (n + 1) * len(order) // tables]
                play_at_a_table(group, activity, date, random)
            for child in children:
                later = date + timedelta(days=2)
                answers += practise(child, activity, later, random, rounds[child.pupil.id])
    return [one for own in rounds.values() for one in own.values()], answers
