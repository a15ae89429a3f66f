"""The translated names of the game's own values."""

from collections.abc import Sequence

from PySide6.QtCore import QCoreApplication, QLocale

from halli_qt.bells.messages import Kind
from halli_qt.rules.bots import Level
from halli_qt.rules.game import Game
from halli_qt.storage.record import Player

translate = QCoreApplication.translate

BELL_ICONS = {Kind.HID: "buzzer", Kind.MIDI: "drum", Kind.KEY: "key", Kind.POINTER: "pointer"}


def game_title(game: Game) -> str:
    return {
        "junior": translate("Words", "Junior"),
        "extreme": translate("Words", "Extreme"),
        "classic": translate("Words", "Classic"),
    }[game.name]


def game_summary(game: Game) -> str:
    return {
        "junior": translate("Words", "Two happy clowns of one colour"),
        "extreme": translate("Words", "Twin cards and fussy animals"),
        "classic": translate("Words", "Exactly five of one fruit"),
    }[game.name]


def levels() -> dict[Level, str]:
    return {
        Level.AGE_4: translate("Words", "Age 4"),
        Level.AGE_6: translate("Words", "Age 6"),
        Level.AGE_8: translate("Words", "Age 8"),
        Level.ADULT: translate("Words", "Adult"),
        Level.EXPERT: translate("Words", "Expert"),
    }


def handicap(ms: float) -> str:
    return translate("Words", "+{0} s").format(QLocale().toString(ms / 1000, "g", 3))


def bell_name(kind: Kind, mark: str) -> str:
    return {
        Kind.HID: translate("Words", "Buzzer {0}"),
        Kind.MIDI: translate("Words", "Pad {0}"),
        Kind.KEY: translate("Words", "Key {0}"),
        Kind.POINTER: translate("Words", "Mouse or touch"),
    }[kind].format(mark)


def avatar_name(avatar: str) -> str:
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
    }.get(avatar, translate("Words", "Robot"))


def default_name(player: Player, seat: int) -> str:
    if player.bot:
        return translate("Words", "Robot {0}").format(seat + 1)
    return avatar_name(player.avatar)


def names_of(players: Sequence[Player]) -> list[str]:
    """Whoever typed no name is called after their picture."""
    return [one.name.strip() or default_name(one, seat) for seat, one in enumerate(players)]
