"""What a teacher chooses before her class plays: the activity, who plays, and for how long."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from statistics import mode
from typing import Annotated, NamedTuple

from msgspec import Meta

from halli_qt.classroom.formats import FORMATS
from halli_qt.classroom.levels import level_key, usual_age
from halli_qt.classroom.tournament_terms import usual_terms
from halli_qt.rules.activities import Activity
from halli_qt.rules.game import FEWEST_PLAYERS
from halli_qt.storage.classes import ClassStore
from halli_qt.storage.pupil import Pupil
from halli_qt.storage.tournament import MOST_MINUTES, Format, Speed, TeamSize, Terms


class Way(StrEnum):
    TOURNAMENT = "tournament"
    LESSON = "lesson"
    TOGETHER = "together"


class Players(NamedTuple):
    """These are a whole class, one of its levels, or one of its small groups."""

    key: str  # empty for the whole class
    name: str
    pupils: Sequence[Pupil]  # with those who are away today

    @property
    def here(self) -> list[Pupil]:
        return [one for one in self.pupils if not one.absent]


@dataclass(frozen=True, slots=True)
class SetUp:
    """Whatever is empty or None follows the players' ages and number."""

    activity: str = ""  # an activity's key
    who: str = ""  # the key of some `Players`
    minutes: Annotated[int, Meta(ge=1, le=MOST_MINUTES)] = 15
    way: Way = Way.TOURNAMENT
    format: Format | None = None
    team_size: TeamSize = 1
    speed: Speed = 100
    little_ones: bool | None = None
    ranked: bool | None = None
    one_bell: bool = False
    seconds: Annotated[int, Meta(ge=1, le=60)] | None = None  # for a lesson: see `WholeClass`
    cards: Annotated[int, Meta(ge=2, le=4)] = 4

    def players(self, store: ClassStore, group: str) -> Players:
        """A lesson is for the whole class. So is a game whose level or small group is gone."""
        choice, who = players_to_choose(store, group), "" if self.way is Way.LESSON else self.who
        return next((one for one in choice if one.key == who), choice[0])

    def for_next_players(self, store: ClassStore, group: str) -> "SetUp | None":
        """After one level comes the next that can play, and likewise after one small group."""
        levels = [one.key for one in _levels(store.pupils(group))]
        for keys in (levels, [one.id for one in store.small_groups(group)]):
            at = keys.index(self.who) if self.who in keys else None
            for key in [] if at is None else keys[at + 1 :] + keys[:at]:
                following = replace(self, who=key)
                if len(following.players(store, group).here) >= FEWEST_PLAYERS:
                    return following
        return None

    def activity_for(self, pupils: Sequence[Pupil]) -> Activity:
        return Activity.from_key(self.activity or usual_terms(pupils).game.name)

    def terms(self, pupils: Sequence[Pupil], bells: int) -> Terms:
        game = self.activity_for(pupils).game
        bells = min(bells, game.most_players)
        usual = usual_terms(pupils, bells)
        form = FORMATS[self.format or usual.format]
        ranked = form.puts_out or (usual.ranked if self.ranked is None else self.ranked)
        return Terms(
            game,
            bells,
            self.minutes,
            form.name,
            team_size=1 if form.in_lines else self.team_size,
            little_ones=self.little_ones,
            final=ranked,
            ranked=ranked,
            one_bell=self.one_bell,
            speed=self.speed,
        )


@dataclass(frozen=True, slots=True)
class SetUps:
    """Each class stores its own."""

    whole_class: SetUp = SetUp()
    workshop: SetUp = SetUp()


def players_to_choose(store: ClassStore, group: str) -> list[Players]:
    """Lists the whole class first, then its levels, then its small groups."""
    pupils = store.pupils(group)
    small_groups = [
        Players(small.id, small.name, [one for one in pupils if one.id in small.members])
        for small in store.small_groups(group)
    ]
    return [Players("", "", pupils), *_levels(pupils), *small_groups]


def _levels(pupils: Sequence[Pupil]) -> list[Players]:
    """Lists a class's levels from the youngest, or none if all its pupils are of one level."""
    levels: dict[str, list[Pupil]] = {}
    for pupil in pupils:
        levels.setdefault(level_key(pupil.school_class), []).append(pupil)
    named = {mode(one.school_class for one in own): own for own in levels.values()}
    names = named.keys() - {""} if len(named) > 1 else set()
    ordered = sorted(names, key=lambda name: (usual_age(name) or 0, name))
    return [Players(name, name, named[name]) for name in ordered]
