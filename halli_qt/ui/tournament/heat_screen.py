"""What a tournament adds to a game's screen: its teams' names, and then the standings."""

from halli_qt.flow.programmes.tournament_view import Call, TournamentView
from halli_qt.ui.board.seat import Team
from halli_qt.ui.tournament.board import Board
from halli_qt.ui.tournament.bracket import Bracket
from halli_qt.ui.tournament.leader_board import LeaderBoard


def board_of(view: TournamentView, after_a_heat: bool, moving: bool = False) -> Board | None:
    """Returns None where the ranking is hidden, and for a relay."""
    if view.format.puts_out:
        return Bracket(view, after_a_heat, moving)
    if view.terms.ranked and not view.format.in_lines and view.standings:
        return LeaderBoard(view, moving)
    return None


def teams_of(call: Call) -> dict[int, Team]:
    """The record has only a team's own name: its members' come from the group."""
    return {
        seat: Team(side.team, tuple(one.name for one in side.members))
        for seat, side in enumerate(call.sides)
        if side.team is not None or (side.members and side.name != side.members[0].name)
    }
