"""What the screens of a tournament may see of it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QLocale

from halli_qt import avatars
from halli_qt.classroom.formats import KnockOut, TournamentFormat
from halli_qt.classroom.knock_out import Fixture
from halli_qt.classroom.standings import Standing
from halli_qt.classroom.tournament import Contest
from halli_qt.storage.pupil import Pupil
from halli_qt.storage.tournament import Heat, Terms


class Side(NamedTuple):
    """A side is a player, a team, or with no members a robot."""

    name: str
    avatar: str
    members: Sequence[Pupil]
    team: int | None = None  # in a relay, where it gives the colour and the shape

    @property
    def names(self) -> str:
        return QLocale().createSeparatedList([one.name for one in self.members]) or self.name


class Call(NamedTuple):
    """This says who is called to the bells, and for which heat."""

    number: int
    of: int  # heats, without the final
    final: bool
    last: bool
    sides: Sequence[Side]
    handicaps_ms: Sequence[float] = ()
    limit_ms: float = 0
    after: Sequence[Pupil] = ()  # who should get ready for the heat after this one
    lines: Sequence[Sequence[Pupil]] = ()  # in a relay, who stands behind each side
    staying: Sequence[int] = ()  # and the seats whose child plays a second turn


@dataclass(frozen=True, slots=True)
class TournamentView:
    terms: Terms
    format: TournamentFormat
    sides: Mapping[int | None, Side]  # by team; None is the robot
    pupils: Sequence[Pupil]
    pupils_here: frozenset[str]
    teams_here: Sequence[int]
    played: Sequence[Heat]
    upcoming: Sequence[Heat]
    standings: Sequence[Standing]
    earlier_standings: Sequence[Standing]  # before the last heat
    bracket: Sequence[Fixture]  # empty outside a knock-out
    left_ms: float
    unreadable: Sequence[Path]  # records whose heats have no result
    cut_short: Sequence[Path]  # records whose heats count all the same

    @classmethod
    def of(cls, contest: Contest) -> "TournamentView":
        tournament, form, pinned = contest.tournament, contest.format, contest.pinned
        played, teams = tuple(tournament.heats), (None, *range(len(tournament.teams)))
        earlier = {n: result for n, result in contest.results.items() if n < len(played) - 1}
        settled = [pinned.heat] if pinned and pinned.counts else []
        return cls(
            tournament.terms,
            form,
            {team: side_of(contest, team) for team in teams},
            tuple(contest.pupils.values()),
            frozenset(one.id for one in contest.pupils.values() if contest.is_here(one)),
            contest.here,
            played,
            contest.upcoming(),
            contest.standings(),
            form.standings(played, earlier),
            form.bracket(contest, *settled) if isinstance(form, KnockOut) else (),
            contest.left_ms,
            contest.unreadable,
            contest.cut_short,
        )

    def team_of(self, pupil: Pupil) -> int | None:
        sides = self.sides.items()
        return next((t for t, side in sides if any(p.id == pupil.id for p in side.members)), None)


def side_of(contest: Contest, team: int | None, only_here: bool = False) -> Side:
    """A team is called after a picture, so that no child's name gets into another's record."""
    members = contest.members(team)
    if not members:
        return Side(avatars.name_of(avatars.ROBOT), avatars.ROBOT, ())
    name, avatar = members[0].name, members[0].avatar
    members = contest.members_here(team) if only_here else members
    if team is not None and contest.format.in_lines:
        return Side(avatars.relay_team_name(team), avatar, members, team)
    is_team = contest.tournament.terms.team_size > 1
    return Side(avatars.team_name(avatar) if is_team else name, avatar, members)
