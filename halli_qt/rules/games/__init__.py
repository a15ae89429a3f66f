"""Every game. Each file of this package is one game, which it gives as `GAME`."""

from contextlib import suppress
from functools import lru_cache
from importlib import import_module
from pkgutil import iter_modules

from halli_qt.rules.cards import Card, ForeignCardError
from halli_qt.rules.game import Game
from halli_qt.rules.options import Options


def find_games() -> dict[str, Game]:
    """Return the games by the names that records use, those for the youngest first."""
    found = [import_module(f"{__name__}.{one.name}").GAME for one in iter_modules(__path__)]
    found.sort(key=lambda game: (game.from_age, game.most_players))
    return {game.name: game for game in found}


GAMES = find_games()
JUNIOR, EXTREME, CLASSIC = GAMES["junior"], GAMES["extreme"], GAMES["classic"]


@lru_cache(maxsize=2048)
def parse_card(name: str) -> Card:
    """Return the card of that name from any game, or raise ValueError with the cause."""
    for game in GAMES.values():
        for options in (game.defaults, *game.variants.values()):
            with suppress(ForeignCardError):
                return game.card(name, options)
    raise ForeignCardError(name)


def card_in(game: Game, name: str, options: Options) -> Card:
    """Return this game's card of that name, or raise ValueError with the cause."""
    try:
        return game.card(name, options)
    except ForeignCardError as error:
        for other in () if error.needs else GAMES.values():
            with suppress(ForeignCardError):
                card = other.card(name, other.defaults)
                cause = f'the card "{card}" belongs to another game than {game.name}'
                raise ValueError(cause) from None
        raise
