"""What a tournament adds to a game's screen: its teams' names, and then the standings."""

from halli_qt.classroom.formats import KnockOut
from halli_qt.flow.session import Call, TournamentRunner
from halli_qt.ui.board.seat import Team
from halli_qt.ui.tournament.board import Board
from halli_qt.ui.tournament.bracket import Bracket
from halli_qt.ui.tournament.leader_board import LeaderBoard


def board_of(runner: TournamentRunner, after_a_heat: bool, moving: bool = False) -> Board | None:
    """None where the ranking is hidden, and for a relay."""
    contest = runner.contest
    if isinstance(contest.format, KnockOut):
        pinned = [contest.pinned.heat] if contest.pinned and contest.pinned.counts else []
        return Bracket(runner, contest.format.bracket(contest, *pinned), after_a_heat, moving)
    if contest.tournament.terms.ranked and not contest.format.in_lines and contest.standings():
        return LeaderBoard(runner, moving)
    return None


def teams_of(call: Call) -> dict[int, Team]:
    """The record has only a team's own name: its members' come from the group."""
    return {
        seat: Team(None, tuple(one.name for one in side.members))
        for seat, side in enumerate(call.sides)
        if side.members and side.name != side.members[0].name
    }
