"""The pictures that stand for players, and the names that players get from them."""

from collections import Counter
from collections.abc import Iterable, Sequence

from PySide6.QtCore import QCoreApplication

from halli_qt.storage.record import Player

translate = QCoreApplication.translate

# Most games have six players or fewer, so the first six differ most in shape and colour.
AVATARS: tuple[str, ...] = (
    *("fox", "frog", "whale", "duck", "butterfly", "car"),
    *("cat", "dog", "rabbit", "lion", "panda", "owl", "penguin", "cow"),
    *("ladybird", "bee", "fish", "turtle", "snail", "octopus", "dinosaur"),
    *("rocket", "boat", "train", "house", "sun", "flower", "ball", "ice-cream", "rainbow"),
    *("tree", "plane"),
)
ROBOT = "robot"
COLOURS = 6
TEAM_SIGNS = "●▲◆★⬢✦"  # a relay team's shape, where only text can be shown


def least_used(in_use: Iterable[str], start: int = 0) -> str:
    return min(AVATARS[start:] + AVATARS[:start], key=Counter(in_use).__getitem__)


def colour_numbers(pictures: Sequence[str]) -> list[int]:
    """A colour goes with a picture, so that a child has one colour on every screen.

    Robots, and a second player with the same picture, take one that the others leave free.
    """
    own = {pictures.index(one): AVATARS.index(one) % COLOURS for one in pictures if one in AVATARS}
    for seat in range(len(pictures)):
        if seat not in own:
            own[seat] = min(range(COLOURS), key=Counter(own.values()).__getitem__)
    return [own[seat] for seat in range(len(pictures))]


def team_name(avatar: str) -> str:
    return translate("Tournament", "Team {0}").format(name_of(avatar))


def relay_team_name(team: int) -> str:
    shapes = (
        translate("Words", "Circle"),
        translate("Words", "Triangle"),
        translate("Words", "Diamond"),
        translate("Words", "Star"),
        translate("Words", "Hexagon"),
        translate("Words", "Spark"),
    )
    return translate("Tournament", "Team {0}").format(shapes[team % len(shapes)])


def name_of(avatar: str) -> str:
    return {
        "fox": translate("Words", "Fox"),
        "frog": translate("Words", "Frog"),
        "whale": translate("Words", "Whale"),
        "duck": translate("Words", "Duck"),
        "butterfly": translate("Words", "Butterfly"),
        "car": translate("Words", "Car"),
        "cat": translate("Words", "Cat"),
        "dog": translate("Words", "Dog"),
        "rabbit": translate("Words", "Rabbit"),
        "lion": translate("Words", "Lion"),
        "panda": translate("Words", "Panda"),
        "owl": translate("Words", "Owl"),
        "penguin": translate("Words", "Penguin"),
        "cow": translate("Words", "Cow"),
        "ladybird": translate("Words", "Ladybird"),
        "bee": translate("Words", "Bee"),
        "fish": translate("Words", "Fish"),
        "turtle": translate("Words", "Turtle"),
        "snail": translate("Words", "Snail"),
        "octopus": translate("Words", "Octopus"),
        "dinosaur": translate("Words", "Dinosaur"),
        "rocket": translate("Words", "Rocket"),
        "boat": translate("Words", "Boat"),
        "train": translate("Words", "Train"),
        "house": translate("Words", "House"),
        "sun": translate("Words", "Sun"),
        "flower": translate("Words", "Flower"),
        "ball": translate("Words", "Ball"),
        "ice-cream": translate("Words", "Ice cream"),
        "rainbow": translate("Words", "Rainbow"),
        "tree": translate("Words", "Tree"),
        "plane": translate("Words", "Plane"),
    }.get(avatar, translate("Words", "Robot"))


def default_name(player: Player, seat: int) -> str:
    if player.bot:
        return translate("Words", "Robot {0}").format(seat + 1)
    return name_of(player.avatar)


def names_of(players: Sequence[Player]) -> list[str]:
    """Whoever typed no name is called after their picture."""
    return [one.name.strip() or default_name(one, seat) for seat, one in enumerate(players)]
