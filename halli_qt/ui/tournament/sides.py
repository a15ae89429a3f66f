"""A player or a team as the screens show them, and as the table seats them."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QCoreApplication, QLocale

from halli_qt.classroom.handicaps import level_for
from halli_qt.classroom.tournament import Contest
from halli_qt.flow.lineup import BOT_AVATAR
from halli_qt.rules.bots import usual_level
from halli_qt.storage.pupil import Pupil
from halli_qt.storage.record import Player
from halli_qt.storage.tournament import Heat
from halli_qt.ui import words

translate = QCoreApplication.translate


class Side(NamedTuple):
    name: str
    avatar: str
    members: Sequence[Pupil]

    @property
    def names(self) -> str:
        return QLocale().createSeparatedList([one.name for one in self.members]) or self.name


def side_of(contest: Contest, team: int | None, only_here: bool = False) -> Side:
    """A team is called after a picture, so that no child's name gets into another's record."""
    members = contest.members(team)
    if not members:
        return Side(words.avatar_name(BOT_AVATAR), BOT_AVATAR, ())
    name, avatar = members[0].name, members[0].avatar
    if contest.tournament.terms.team_size > 1:
        name = translate("Tournament", "Team {0}").format(words.avatar_name(avatar))
    return Side(name, avatar, contest.members_here(team) if only_here else members)


def sides_of(contest: Contest, heat: Heat) -> list[Side]:
    return [side_of(contest, turn.team, only_here=True) for turn in heat.turns]


def players_of(contest: Contest, heat: Heat) -> list[Player]:
    sides = sides_of(contest, heat)
    ages = [one.age for side in sides for one in side.members if one.age is not None]
    level = level_for(min(ages)) if ages else usual_level(contest.tournament.terms.game)
    return [
        Player(name, avatar, tuple(one.id for one in members), None if members else level)
        for name, avatar, members in sides
    ]


def clock_time(ms: float) -> str:
    minutes, seconds = divmod(round(ms / 1000), 60)
    if seconds:
        return translate("Tournament", "{0} min {1} s").format(minutes, seconds)
    return translate("Tournament", "{0} min").format(minutes)
