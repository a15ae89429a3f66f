"""How each game looks and is explained: one file each, named as the game, with a `look()`."""

from importlib import import_module
from typing import NamedTuple

from halli_qt.rules.cards import Card
from halli_qt.rules.game import Game
from halli_qt.rules.games import GAMES
from halli_qt.rules.options import Options
from halli_qt.rules.reading import Reading, Visible
from halli_qt.ui.common import pictograms
from halli_qt.ui.games.look import GameLook, SkillWords


class Condition(NamedTuple):
    pieces: list[pictograms.Piece]
    rings: bool


def look_of(game: Game, options: Options | None = None) -> GameLook:
    """Make the look anew, in the present language. With no options, it shows the printed rules."""
    look: GameLook = import_module(f"{__name__}.{game.name}").look()
    return look.adapted(options) if look.adapted and options else look


def why(game: Game, reading: Reading, visible: Visible) -> str:
    """Say in a sentence why these cards call for a ring, or why they do not."""
    return look_of(game).why(reading, visible)


def explanation(game: Game, reading: Reading, visible: Visible) -> list[pictograms.Piece]:
    """Show in pictures why these cards call for a ring, or why they do not."""
    return look_of(game).explanation(reading, visible)


def skill_words() -> dict[str, SkillWords]:
    """Return the words for every game's skills, in the order to show them."""
    return {key: one for game in GAMES.values() for key, one in look_of(game).skills.items()}


def skill_cards(skill: str) -> list[Card]:
    """Return the cards that picture a skill."""
    game = next(one for one in GAMES.values() if skill in look_of(one).skills)
    options = game.variants.get(skill, game.defaults)
    return [game.card(name, options) for name in look_of(game).skills[skill].cards.split()]


def conditions(game: Game, options: Options) -> list[Condition]:
    """Show when to ring and when not. The rules read each example, so the two cannot disagree."""
    result = []
    for names in look_of(game).examples(options):
        visible = tuple(game.card(name, options) for name in names.split())
        reading = game.read(visible, options)
        result.append(Condition(explanation(game, reading, visible), reading.calls))
    return result


for _name in GAMES:
    import_module(f"{__name__}.{_name}")  # so that its card painters are registered
