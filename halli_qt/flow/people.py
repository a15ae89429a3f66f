"""A person, a place with shared bells, and the seat that joins the two for one game."""

from dataclasses import dataclass, field
from uuid import uuid4

from halli_qt.flow.input.bindings import Binding, Control
from halli_qt.rules.bots import Level
from halli_qt.storage.pupil import Pupil
from halli_qt.storage.record import Player


@dataclass(slots=True)
class Place:
    """These controls stay where they are, and ring for whoever comes to them."""

    bell: Binding | None = None
    flipper: Binding | None = None
    spare_key: Binding | None = None  # rings for someone who was seated without a press

    def bindings(self) -> list[Binding]:
        return [one for one in (self.bell, self.flipper, self.spare_key) if one]

    def has(self, control: Control) -> bool:
        return any(control in one.controls for one in self.bindings())


@dataclass(slots=True, eq=False)
class Person:
    """A guest, a pupil or a robot. A team that shares one seat also counts as one person."""

    name: str  # empty for someone who is called after their picture
    avatar: str
    id: str = field(default_factory=lambda: uuid4().hex)
    pupils: tuple[str, ...] = ()  # the saved players whose progress their rings count for
    bot: Level | None = None
    phone: Binding | None = None  # their own, which follows them to any seat
    place: Place | None = None  # the shared bell that they go back to
    here: bool = True
    team: int | None = None  # in a relay

    @classmethod
    def of_pupil(cls, pupil: Pupil) -> "Person":
        return cls(pupil.name, pupil.avatar, pupil.id, (pupil.id,))

    @classmethod
    def of_player(cls, player: Player) -> "Person":
        """Makes a person again from what a record says of them."""
        person = cls(player.name, player.avatar, pupils=player.ids, bot=player.bot)
        if len(player.ids) == 1 and player.ids[0]:
            person.id = player.ids[0]
        return person

    @property
    def player(self) -> Player:
        return Player(self.name, self.avatar, self.pupils, self.bot)


@dataclass(slots=True, eq=False)
class Seat:
    person: Person
    place: Place = field(default_factory=Place)

    @property
    def player(self) -> Player:
        return self.person.player

    @property
    def bell(self) -> Binding | None:
        """Whoever is at a shared bell puts their phone aside, so that nobody has two chances."""
        return self.place.bell or self.person.phone

    @property
    def flipper(self) -> Binding | None:
        return self.place.flipper

    @property
    def spare_key(self) -> Binding | None:
        return self.place.spare_key

    def bindings(self) -> list[Binding]:
        return [one for one in (self.bell, self.flipper, self.spare_key) if one]
