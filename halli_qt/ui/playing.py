"""Puts a game on the table, for whichever screen asks."""

from collections.abc import Callable, Sequence
from pathlib import Path
from random import randrange

from halli_qt.flow.lineup import Seating
from halli_qt.rules.game import Game
from halli_qt.rules.setup import deal
from halli_qt.storage.record import FlipMode, Pacing, Record
from halli_qt.storage.settings import Choices
from halli_qt.ui import art, words
from halli_qt.ui.context import Context
from halli_qt.ui.screens.game import GameScreen
from halli_qt.ui.widgets import Link


def seating(game: Game, pacing: Pacing, one_bell: bool = False) -> Seating:
    return Seating(game.most_players, pacing.flip_mode is FlipMode.PLAYERS, art.AVATARS, one_bell)


def new_game(
    context: Context, game: Game, choices: Choices, seed: int | None = None, first: int = 0
) -> Record:
    """A fresh deal for those in the line-up."""
    players = [seat.player for seat in context.room.lineup.seats]
    seed = randrange(2**31) if seed is None else seed
    setup = deal(game, len(players), seed, choices.options, first)
    return context.room.new_record(setup, choices.pacing, words.names_of(players))


def play(
    context: Context,
    record: Record,
    path: Path,
    afterwards: Sequence[Link],
    leave: Callable[[], object],
    ranked: bool = True,
) -> GameScreen:
    """Starts the game, or carries it on if the record has events.

    The line-up must hold its seats. The results offer `afterwards`, the first as the main one.
    """
    director = context.room.prepare(record, path)
    screen = GameScreen(context, director, afterwards, ranked)
    screen.back.connect(leave)
    context.window.show_screen(screen)
    context.room.begin()
    return screen
