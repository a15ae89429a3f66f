"""Games at the app's own pace, with no window: honest bots, and seats that ring without looking."""

from dataclasses import replace
from itertools import pairwise
from math import inf
from random import Random
from typing import NamedTuple

from halli_qt.flow import durations
from halli_qt.rules.bots import Bot, Level
from halli_qt.rules.dealer import next_flip
from halli_qt.rules.events import Act, Event
from halli_qt.rules.options import Severity
from halli_qt.rules.outcomes import Decided, Flipped, Verdict
from halli_qt.rules.referee import Referee
from halli_qt.rules.setup import deal
from halli_qt.rules.sleeping import sleepers
from halli_qt.storage.record import Header, Player, Record
from halli_qt.storage.settings import Choices

TICK = 0.001
QUICK_MS = 250  # ahead of every honest hand, and too late to be excused as early


def hammering(gap_ms):
    def presses(random, _card, _in_round, pace_ms):
        start = random.uniform(0, gap_ms)
        return [start + gap_ms * n for n in range(int(2 * pace_ms / gap_ms))]

    return presses


def every(nth, after_ms=QUICK_MS):
    return lambda _random, card, _in_round, _pace: [after_ms] if card % nth == 0 else []


def once_a_round(nth):
    return lambda _random, _card, in_round, _pace: [QUICK_MS] if in_round == nth else []


def from_card(nth):
    return lambda _random, _card, in_round, _pace: [QUICK_MS] if in_round >= nth else []


def at_random(share, quick=True):
    def presses(random, _card, _in_round, pace_ms):
        when = QUICK_MS if quick else random.uniform(0, pace_ms)
        return [when] if random.random() < share else []

    return presses


def never(*_):
    return []


# Each gives the times after a flip at which it presses, unless another card comes first.
BLIND = {
    **{f"hammering every {ms} ms": hammering(ms) for ms in (150, 400, 1000)},
    "every card": every(1),
    "every card, after 1.1 s": every(1, 1100),
    **{f"every {nth} cards": every(nth) for nth in (2, 3, 4, 6)},
    **{f"once a round, on card {nth}": once_a_round(nth) for nth in range(1, 9)},
    **{f"every card from card {nth}": from_card(nth) for nth in (2, 3, 4, 5, 6, 8)},
    **{f"at random, on {share:.0%} of cards": at_random(share) for share in (0.1, 0.25, 0.5)},
    "at random times": at_random(0.5, quick=False),
    "never": never,
}


def little_ones(game, penalty=Severity.SLEEP):
    choices = Choices.little_ones(game)
    return replace(choices, options=replace(choices.options, penalty=penalty))


def play(game, choices, seats, seed, hands_stop=True):
    """Each seat is a bot's level or a blind way, and its pupil id is its number.

    With `hands_stop`, a bot gives up a press that would come after the pause, as the app's do.
    """
    setup = deal(game, len(seats), seed, choices.options, first=seed % len(seats))
    players = tuple(Player("", ids=(str(seat),)) for seat in range(len(seats)))
    record, referee = Record(Header(setup, players, choices.pacing)), Referee(setup)
    bots = {
        seat: Bot(level, game, setup.options, seed, seat)
        for seat, level in enumerate(seats)
        if isinstance(level, Level)
    }
    random, blind = Random(seed), []
    pace, limit = choices.pacing.pace_ms, choices.pacing.time_limit_ms
    due, card, in_round = pace / 2, 0, 0

    def happen(event):
        record.events.append(event)
        known = len(referee.outcomes)
        referee.add(event)
        referee.advance(event.t + TICK)
        return referee.outcomes[known:]

    def look(t):
        table = referee.table
        for seat, bot in bots.items():
            if seat in table.out | sleepers(setup.options, table):
                bot.hold_back(t)
            else:
                bot.see(table.visible, t)

    while not referee.table.over:
        planned = [(bot.rings_at, seat) for seat, bot in bots.items() if bot.rings_at is not None]
        t, seat = min(planned + blind[:1], default=(inf, None))
        if min(t, due) >= limit:
            happen(Event(limit, Act.STOP))
        elif t >= due:
            t, due, card, in_round = due, due + pace, card + 1, in_round + 1
            happen(next_flip(setup, referee.outcomes, t))
            look(t)
            blind = sorted(
                (round(t + ms, 3), seat)
                for seat, way in enumerate(seats)
                if seat not in bots
                for ms in way(random, card, in_round, pace)
            )
        else:
            bots[seat].take_ring(inf) if seat in bots else blind.pop(0)
            for outcome in happen(Event(t, Act.RING, seat)):
                if not isinstance(outcome, Decided):
                    continue
                for bot in bots.values() if hands_stop else ():
                    bot.hold_back(outcome.pause_end)
                if outcome.verdict is Verdict.WON:
                    pot = sum(len(move.cards) for move in outcome.moves)
                    explain = durations.EXPLAIN_WIN + durations.EXPLAIN_PER_CARD * pot
                    end = t + min(explain, durations.EXPLAIN_LONGEST) + durations.MOVE
                    due, in_round = end + pace / 2, 0
                else:
                    end = t + durations.EXPLAIN_WRONG + durations.MOVE
                    due = end + (pace / 2 if setup.options.penalty is Severity.SLEEP else pace)
                    look(end)
    return record, referee


class Figures(NamedTuple):
    won: float  # the share of games, shared wins included
    asleep: float  # the share of time, for each honest bot
    cards_a_minute: float
    rounds_a_minute: float  # won by the honest bots


def against_honest_bots(game, way, games, penalty=Severity.SLEEP):
    """Little ones' rules, with `way` at one seat and age-4 bots at three."""
    choices = little_ones(game, penalty)
    won = asleep = cards = rounds = ms = 0
    for seed in range(games):
        _, referee = play(game, choices, (way, *[Level.AGE_4] * 3), seed)
        outcomes = referee.outcomes
        won += 0 in referee.table.winners
        ms += outcomes[-1].t
        cards += sum(isinstance(outcome, Flipped) for outcome in outcomes)
        rounds += sum(ring.verdict is Verdict.WON and ring.seat != 0 for ring in referee.rings)
        for one, following in pairwise(outcomes):
            asleep += len(sleepers(choices.options, one.table) - {0}) * (following.t - one.t) / 3
    return Figures(won / games, asleep / ms, 60_000 * cards / ms, 60_000 * rounds / ms)
