"""Records for tests: written by hand, or played by bots with no window."""

import json

from halli_qt.rules.bots import Bot, Level
from halli_qt.rules.dealer import next_flip
from halli_qt.rules.events import Act, Event
from halli_qt.rules.games import parse_card
from halli_qt.rules.referee import Referee
from halli_qt.rules.setup import Setup, deal
from halli_qt.storage.record import DEFAULT_TIME_LIMIT_MS, Header, Pacing, Player, Record


def jsonl(*lines):
    return "".join(json.dumps(line) + "\n" for line in lines).encode()


def position(game, *piles, options=None, **more):
    """A set position, each pile given as card names with spaces between."""
    cards = tuple(tuple(map(parse_card, pile.split())) for pile in piles)
    return Setup(game, cards, options or game.defaults, **more)


def bot_game(
    game, levels=(Level.ADULT,) * 4, seed=0, options=None, limit=DEFAULT_TIME_LIMIT_MS, bots=()
):
    setup = deal(game, len(levels), seed, options)
    players = tuple(Player(f"Bot {seat + 1}", bot=level) for seat, level in enumerate(levels))
    record = Record(Header(setup, players, Pacing(game.pace_ms, time_limit_ms=limit)))
    bots = bots or [Bot(one, game, setup.options, seed, seat) for seat, one in enumerate(levels)]
    referee = Referee(setup)

    def happen(event):
        record.events.append(event)
        referee.add(event)

    t = 0.0
    while not referee.table.over:
        t += game.pace_ms
        for seat, bot in enumerate(bots):
            if (pressed := bot.take_ring(t)) is not None:
                happen(Event(pressed, Act.RING, seat))
        referee.advance(t)
        if t >= limit:
            happen(Event(t, Act.STOP))
        elif t >= referee.pause_end and not referee.table.over:
            happen(next_flip(setup, referee.outcomes, t))
        referee.advance(t + 0.001)
        for seat in referee.table.still_in:
            bots[seat].see(referee.table.visible, t)
    return record
