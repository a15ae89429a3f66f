"""What every way of playing has in common. Each one is a file in `programmes/`."""

from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from halli_qt.flow.game import GameController
from halli_qt.flow.game_view import GameHandle
from halli_qt.flow.input.phones import PARTY


def link_purpose(group: str) -> str:
    """Each class has a link of its own for phones. With no class, it is the party's."""
    return f"class {group}" if group else PARTY


class Rank(NamedTuple):
    place: int  # from 1, and equals share one
    of: int
    points: int | None = None


class Programme(QObject):
    """A programme says who plays what next. It leads the session through steps and games.

    A subclass hands itself to `Session.run` when it is made, which ends the one before.
    """

    game_began = Signal(object)  # GameHandle
    closed = Signal()
    for_guests = False  # a new phone is a new guest, rather than a bell that is passed around
    asks_names = False  # a new guest's phone first asks for their name and picture
    is_lobby = False
    hosted = True  # without a host, no command can be given and only an adult can end it
    link_purpose = ""  # the party or a class, whose link phones then use; empty for any

    @property
    def for_little_ones(self) -> bool:
        return False

    def go_on(self) -> None:
        """Begins whatever is due."""
        raise NotImplementedError

    def follow(self, game: GameController, handle: GameHandle) -> None:
        """Is told of each game just before it begins. Screens get only the handle."""
        self.game_began.emit(handle)

    def note_result(self, game: GameController) -> None:
        """Is told when a game is over, and again if a ruling changes its end."""

    def keep_bells(self) -> None:
        """Is told when a bell has been replaced during a game."""

    def goes_through(self, person_id: str) -> bool | None:
        """Says, after a heat that puts players out, whether this one plays on."""
        return None

    def standing_of(self, person_id: str) -> Rank | None:
        """Says where someone stands, if the programme ranks them at this moment."""
        return None
