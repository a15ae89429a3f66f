"""A tournament as it is stored: who takes part and which heats began. No names."""

from collections.abc import Collection
from dataclasses import dataclass, field, replace
from enum import StrEnum
from pathlib import Path
from typing import Annotated, NamedTuple

from msgspec import Meta

from halli_qt.rules.game import FEWEST_PLAYERS, Game
from halli_qt.storage.convert import Count, Duration
from halli_qt.storage.settings import Choices

USUAL_BELLS = 4
MOST_ROUNDS = 50
MOST_MINUTES = 240
LARGEST_TEAM = 4
SPEEDS = (65, 80, 100, 125, 150)
_MOST_LAPS = 10_000
TeamSize = Annotated[int, Meta(ge=1, le=LARGEST_TEAM)]
Speed = Annotated[int, Meta(ge=min(SPEEDS), le=max(SPEEDS))]  # in percent of the usual pace


class Format(StrEnum):
    ROTATION = "rotation"
    WINNER_STAYS = "winner-stays"
    RELAY = "relay"
    KNOCK_OUT = "knock-out"


class Handicaps(StrEnum):
    NONE = "none"
    BY_HAND = "by-hand"  # and by age, for those who meet a little one
    SUGGESTED = "suggested"  # for those who have none set by hand


@dataclass(frozen=True, slots=True)
class Terms:
    """What the host chooses."""

    game: Game
    bells: Annotated[int, Meta(ge=FEWEST_PLAYERS)] = USUAL_BELLS
    minutes: Annotated[int, Meta(ge=1, le=MOST_MINUTES)] = 45
    format: Format = Format.ROTATION
    team_size: TeamSize = 1
    handicaps: Handicaps = Handicaps.BY_HAND
    little_ones: bool | None = None  # None: whenever one of them is at a bell
    final: bool = True
    ranked: bool = True
    one_bell: bool = False
    speed: Speed = 100


class Turn(NamedTuple):
    """A team's place in a heat, and the round that it counts for."""

    team: Count | None  # None for a robot, which keeps a lone player company
    round: Annotated[int, Meta(ge=0, le=_MOST_LAPS)]


@dataclass(frozen=True, slots=True)
class Heat:
    """One game of a tournament, or one turn of a relay."""

    turns: tuple[Turn, ...]  # one for each seat
    final: bool = False
    record: str = ""  # its name in the records folder
    changeover_ms: Duration = 0  # how long it took to gather the players
    bells: tuple[Count, ...] = ()  # each seat's, unless they are the first ones
    holders: tuple[str, ...] = ()  # in a relay: the id of whoever plays for each team
    carried: bool = False  # the teams came with their cards from the turn before
    through: Count = 0  # in a knock-out: how many go on to the next round

    def bell_of(self, seat: int) -> int:
        return self.bells[seat] if self.bells else seat

    @property
    def teams(self) -> list[int]:
        return [turn.team for turn in self.turns if turn.team is not None]

    def check(self, teams: int, game: Game) -> None:
        """Raises ValueError if a tournament of that many teams cannot have had this heat."""
        seats = len(self.turns)
        if not FEWEST_PLAYERS <= seats <= game.most_players or self.through > seats:
            raise ValueError("it has too few seats, or too many")
        if not self.teams or max(self.teams) >= teams:
            raise ValueError("it has no team, or an unknown one")
        if Path(self.record).name != self.record or not self.record.isprintable():
            raise ValueError("a record must lie in the records folder")
        if not {len(self.bells), len(self.holders)} <= {0, seats}:
            raise ValueError("each seat has one bell, and one holder")
        if any(bell >= game.most_players for bell in self.bells):
            raise ValueError("it has an unknown bell")


@dataclass(slots=True)
class Tournament:
    group: str
    terms: Terms
    choices: Choices  # their time limit is the planned length of a heat
    rounds: Annotated[int, Meta(ge=1, le=MOST_ROUNDS)]
    teams: list[list[str]]  # pupils' ids; a single player is a team of one
    away: set[str] = field(default_factory=set)
    heats: list[Heat] = field(default_factory=list)
    bells: list[object] = field(default_factory=list)  # each seat's controls, as JSON
    shared_bell: object = None
    finished: bool = False
    results: dict[str, object] = field(default_factory=dict, kw_only=True)  # as JSON, by record
    too_late: dict[str, int] = field(default_factory=dict)  # the lap that had passed their place
    other_play_ms: Duration = 0  # in games that count as no heat
    invited: set[str] | None = None  # a level or small group; None is the whole class

    @property
    def left(self) -> list[int]:
        """Lists the teams of which nobody is here."""
        return [number for number, team in enumerate(self.teams) if self.away.issuperset(team)]

    @property
    def pupil_ids(self) -> set[str]:
        return set(self.invited or ()).union(*self.teams)

    def forget(self, pupil_ids: Collection[str]) -> None:
        """Takes these players out. Their teams keep their numbers, so past heats still add up."""
        self.teams = [[one for one in team if one not in pupil_ids] for team in self.teams]
        self.away.difference_update(pupil_ids)
        self.invited = self.invited and self.invited.difference(pupil_ids)
        self.too_late = {one: lap for one, lap in self.too_late.items() if one not in pupil_ids}
        self.heats = [
            replace(heat, holders=tuple("" if one in pupil_ids else one for one in heat.holders))
            for heat in self.heats
        ]


def with_time_limit(choices: Choices, limit_ms: float) -> Choices:
    return replace(choices, pacing=replace(choices.pacing, time_limit_ms=limit_ms))
