"""How often a call comes in classic with another total, in each way of playing it."""

from dataclasses import replace
from itertools import count

from halli_qt.classroom.dealing import kept_piles
from halli_qt.classroom.formats import FORMATS
from halli_qt.rules import engine
from halli_qt.rules.bots import Level
from halli_qt.rules.dealer import highest_that_suits
from halli_qt.rules.games import CLASSIC
from halli_qt.rules.modes.together import ALL_TOGETHER
from halli_qt.rules.options import TOTALS
from halli_qt.rules.outcomes import Flipped
from halli_qt.rules.setup import deal
from halli_qt.storage.settings import Choices
from halli_qt.storage.tournament import Format
from tests.support.blind_play import play

AIMS = [
    replace(CLASSIC.defaults, total=total, **fruits)
    for fruits in ({}, {"one_fruit": True}, {"any_fruit": True})
    for total in TOTALS
]
PLAYERS = range(2, 7)
_PACING = replace(Choices.printed(CLASSIC).pacing, time_limit_ms=5 * 60_000)


def _calls(table, options):
    return CLASSIC.read(table.visible, options).calls


def _flip(setup, table):
    return setup.mode.flip(setup, table.with_on_top(highest_that_suits(setup, table))).table


def at_a_table(options, players, cards):
    """Five-minute games of age-8 bots, who miss calls, ring wrongly and go out."""
    flips = calls = 0
    for seed in count():
        _, referee = play(CLASSIC, Choices(_PACING, options), [Level.AGE_8] * players, seed)
        called = False
        for outcome in referee.outcomes:
            before, called = called, _calls(outcome.table, options)
            flips += isinstance(outcome, Flipped)
            calls += called and not before
        if flips >= cards:
            break
    return flips / calls


def in_a_relay(options, players, cards):
    """Turns of one round, with the cards kept from each to the next."""
    options, flips, piles = replace(options, one_round=True, nobody_out=True), 0, None
    for turn in count(1):
        setup = deal(CLASSIC, players, turn, options, turn % players)
        setup = FORMATS[Format.RELAY].shuffled(replace(setup, piles=piles or setup.piles), _PACING)
        table = setup.opening_table
        while not _calls(table, options) and flips < 2 * cards:
            table, flips = _flip(setup, table), flips + 1
        piles = kept_piles(engine.win(setup, table, turn % players).table, range(players))
        if flips >= cards:
            break
    return flips / turn


def all_together(options, cards):
    """The number of players makes no difference to the piles."""
    flips = calls = 0
    for seed in count():
        setup = deal(CLASSIC, 26, seed, options, mode=ALL_TOGETHER)
        table = setup.opening_table
        for _ in range(150):
            table, flips = _flip(setup, table), flips + 1
            if _calls(table, options):
                table, calls = setup.mode.clear(table), calls + 1
        if flips >= cards:
            break
    return flips / calls
