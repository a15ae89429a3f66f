"""All together at the app's own pace, with no window: honest bots, and one seat that cheats."""

from math import inf
from random import Random
from statistics import mean
from typing import NamedTuple

from halli_qt.flow import durations
from halli_qt.rules.bots import Bot, Level
from halli_qt.rules.dealer import next_flip
from halli_qt.rules.events import Act, Event
from halli_qt.rules.modes.together import ALL_TOGETHER
from halli_qt.rules.outcomes import Decided, Verdict
from halli_qt.rules.referee import Referee
from halli_qt.rules.setup import deal
from halli_qt.storage.record import Header, Player, Record
from halli_qt.storage.settings import Choices

TICK = 0.001
QUICK_MS = 250  # ahead of every honest hand, and as soon as an adult answers a sound


class Card(NamedTuple):
    """What a cheat may go by. Times are from the flip."""

    number: int
    in_round: int
    others: list[float]  # the honest presses, in order
    players: int
    own_look: float | None  # how long an honest look at these cards takes it, if it would ring
    pace_ms: float
    random: Random
    since_call_ms: float


def hammering(gap_ms):
    def presses(card):
        start = card.random.uniform(0, gap_ms)
        return [start + gap_ms * n for n in range(int(card.pace_ms / gap_ms))]

    return presses


def quick_if(condition, after_ms=QUICK_MS):
    return lambda card: [after_ms] if condition(card) else []


def after_hand(nth):
    return lambda card: [t + QUICK_MS for t in card.others[nth(card) - 1 :][:1]]


BLIND = {
    **{f"hammering every {ms} ms": hammering(ms) for ms in (150, 1000)},
    **{f"every {n} card(s)": quick_if(lambda c, n=n: c.number % n == 0) for n in (1, 2, 4)},
    "every card, after 1.1 s": quick_if(lambda _: True, 1100),
    **{f"on card {n} of a round": quick_if(lambda c, n=n: c.in_round == n) for n in range(1, 7)},
    **{f"from card {n} of a round": quick_if(lambda c, n=n: c.in_round >= n) for n in (3, 4, 6)},
    "on a random quarter": quick_if(lambda card: card.random.random() < 0.25),
    "at random times": lambda card: [card.random.uniform(0, 2 * card.pace_ms)],
}
COPYING = {
    "at the bell": after_hand(lambda _: 1),
    "at the second hand": after_hand(lambda _: 2),
    "at the third hand": after_hand(lambda _: 3),
    "with a quarter of the room": after_hand(lambda card: max(1, card.players // 4)),
    "looks after the bell": lambda c: [t + c.own_look for t in c.others[:1] if c.own_look],
}


def play(game, players, little_ones, seed, cheat=None):
    """The cheat has seat 0. Each seat's pupil id is its number."""
    choices = (Choices.little_ones if little_ones else Choices.printed)(game, ALL_TOGETHER)
    mode = ALL_TOGETHER.for_little_ones() if little_ones else ALL_TOGETHER
    setup = deal(game, players, seed, choices.options, mode=mode)
    levels = [Level.AGE_4 if little_ones else Level.ADULT] * players
    return play_dealt(setup, choices.pacing, levels, cheat)


def play_dealt(setup, pacing, levels, cheat=None):
    game, players, seed = setup.game, setup.players, setup.seed
    seats = tuple(Player(f"P{seat}", ids=(str(seat),)) for seat in range(players))
    record, referee = Record(Header(setup, seats, pacing)), Referee(setup)
    bots = [Bot(level, game, setup.options, seed, seat) for seat, level in enumerate(levels)]
    honest = list(enumerate(bots))[bool(cheat) :]
    pace, limit, random = pacing.pace_ms, pacing.time_limit_ms, Random(seed)

    def happen(event):
        record.events.append(event)
        referee.add(event)
        referee.advance(event.t + TICK)

    t, number, in_round, called_at = pace / 2, 0, 0, 0
    while t < limit:
        happen(next_flip(setup, referee.outcomes, t))
        number, in_round, visible = number + 1, in_round + 1, referee.table.visible
        for _, bot in honest:
            bot.see(visible, t)
        presses = sorted((bot.rings_at, seat) for seat, bot in honest if bot.rings_at)
        if cheat:
            bots[0].see(visible, 0)
            others = [at - t for at, _ in presses]
            look = bots[0].take_ring(inf)
            card = Card(number, in_round, others, players, look, pace, random, t - called_at)
            presses = sorted(presses + [(round(t + ms, 3), 0) for ms in cheat(card)])
        called_at = t if game.read(visible, setup.options).calls else called_at
        for at, seat in presses:
            if at >= min(limit, referee.next_to_judge or t + pace):
                break
            bots[seat].take_ring(inf)
            happen(Event(at, Act.RING, seat))
        t += pace
        if (end := referee.next_to_judge) is not None and end < limit:
            referee.advance(end + TICK)
            decision = referee.outcomes[-1]
            assert isinstance(decision, Decided)
            for bot in bots:
                bot.hold_back(0)
            won = decision.verdict is Verdict.WON
            explain = durations.EXPLAIN_TOGETHER if won else durations.EXPLAIN_WRONG
            look = durations.LIFT if won and setup.calls_often else pace / 2
            t, in_round = end + explain + durations.MOVE + look, 0 if won else in_round
        elif end is not None:
            break
    happen(Event(limit, Act.STOP))
    return record, referee


class Figures(NamedTuple):
    score: float  # the cheat's, as a share of the mean honest score in the same games
    wins: float  # the share of games, where shared wins are divided


def against_honest_bots(game, players, little_ones, cheat, games):
    own, others, wins = 0, 0, 0
    for seed in range(games):
        table = play(game, players, little_ones, seed, cheat)[1].table
        own, others = own + table.scores[0], others + mean(table.scores[1:])
        wins += (0 in table.winners) / len(table.winners)
    return Figures(own / others, wins / games)
