"""Who stands where in a tournament, who is in its final, and what breaks the tie for that."""

from PySide6.QtCore import QCoreApplication, QLocale
from PySide6.QtWidgets import QWidget

from halli_qt.classroom.standings import Edge, Measure, Standing, edge
from halli_qt.flow.programmes.tournament_view import TournamentView
from halli_qt.ui.board.standings import Placing, StandingsList
from halli_qt.ui.common.context import Context
from halli_qt.ui.common.widgets import clear, column, label

translate = QCoreApplication.translate


class StandingsBoard(QWidget):
    def __init__(self, context: Context, view: TournamentView, moving: bool = False) -> None:
        """If `moving`, it begins with the standings before the last heat."""
        super().__init__()
        self._context, self._moving, self._parts = context, moving, column(gap=4)
        self.setLayout(self._parts)
        self.show_view(view)

    def show_view(self, view: TournamentView) -> None:
        clear(self._parts)
        before = {one.team: _score(view, one) for one in view.earlier_standings}
        rows = [placing(view, one) for one in view.standings]
        if self._moving:
            rows = [
                row._replace(gain=row.points - before.get(one.team, 0))
                for row, one in zip(rows, view.standings, strict=True)
            ]
        self.list = StandingsList(self._context, rows)
        self._parts.addWidget(self.list, 1)
        if reason := why_in_the_final(view):
            certain = self.tr("Through to the final: {0}")
            text = certain if len(view.upcoming) == 1 else self.tr("In the final, so far: {0}")
            names = ", ".join(view.sides[team].name for team in view.upcoming[-1].teams)
            self._parts.addWidget(label(text.format(names), "heading", centred=True, wrap=True))
            self._parts.addWidget(label(reason, centred=True, wrap=True))


def placing(view: TournamentView, standing: Standing) -> Placing:
    side, score = view.sides[standing.team], _score(view, standing)
    text = translate("Standings", "{0} pts").format(score)
    if view.format.winners_play_more:
        text = translate("Standings", "%n win(s)", "", score)
    elif view.format.in_lines:
        text = translate("Standings", "%n card(s)", "", score)
    if standing.finalist and not view.format.puts_out:  # points do not explain their place
        text = translate("Standings", "Final")
    members = tuple(one.name for one in side.members) if view.terms.team_size > 1 else ()
    return Placing(
        side.name, side.avatar, score, 0, standing.place, text, "", members, team=side.team
    )


def _score(view: TournamentView, standing: Standing) -> int:
    return standing.wins if view.format.winners_play_more else standing.points


def why_in_the_final(view: TournamentView) -> str:
    """Compares the last who is in with the first who is out. Empty until someone is out."""
    through = [team for heat in view.upcoming[-1:] if heat.final for team in heat.teams]
    inside = [one for one in view.standings if one.team in through]
    outside = [one for one in view.standings if one not in inside and one.team in view.teams_here]
    if view.format.puts_out or not (inside and outside):
        return ""
    return explain(view, edge(inside[-1], outside[0], view.format.winners_play_more))


def explain(view: TournamentView, edge: Edge) -> str:
    """Says in words what put one player or team before another."""
    ahead, behind = (view.sides[team].name for team in edge[:2])
    text = {
        Measure.WINS: translate("Board", "{0} before {1}: more wins, {2} to {3}"),
        Measure.POINTS: translate("Board", "{0} before {1}: more points, {2} to {3}"),
        Measure.LEAD: translate("Board", "{0} before {1}: a bigger lead in cards, {2} to {3}"),
        Measure.CARDS: translate("Board", "{0} before {1}: more cards, {2} to {3}"),
        Measure.LASTED: translate("Board", "{0} before {1}, who went out first"),
        Measure.ROUNDS_WON: translate(
            "Board", "{0} before {1}: level, but more rounds won, {2} to {3}"
        ),
        Measure.WRONG_RINGS: translate(
            "Board", "{0} before {1}: level, but fewer wrong rings, {2} to {3}"
        ),
        Measure.LOT: translate("Board", "{0} before {1}: level on everything, so drawn by lot"),
    }[edge.measure]
    return text.format(ahead, behind, *(_figure(edge.measure, one) for one in edge.values))


def _figure(measure: Measure, value: float) -> str:
    return f"{value:+}%" if measure is Measure.LEAD else QLocale().toString(float(value), "g", 4)
