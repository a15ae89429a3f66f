"""Every game, by the name that records and the command line use."""

from halli_qt.rules.classic import CLASSIC
from halli_qt.rules.extreme import EXTREME
from halli_qt.rules.junior import JUNIOR

__all__ = ["CLASSIC", "EXTREME", "GAMES", "JUNIOR"]

GAMES = {game.name: game for game in (JUNIOR, EXTREME, CLASSIC)}
