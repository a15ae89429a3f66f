"""A game of a tournament: with its teams' names, a final's colours, and then the standings."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QLayout, QStackedWidget, QWidget

from halli_qt.classroom.formats import KnockOut
from halli_qt.flow.session import Call, GameController, TournamentRunner
from halli_qt.ui.board import results
from halli_qt.ui.board.game_screen import GameScreen
from halli_qt.ui.board.seat import SeatLook
from halli_qt.ui.common.context import Context
from halli_qt.ui.common.widgets import Link, column, panel
from halli_qt.ui.tournament import final
from halli_qt.ui.tournament.board import Board
from halli_qt.ui.tournament.bracket import Bracket
from halli_qt.ui.tournament.leader_board import LeaderBoard

_RESULT_MS = 4000  # before the standings take its place


def board_of(runner: TournamentRunner, after_a_heat: bool, moving: bool = False) -> Board | None:
    """None where the ranking is hidden, and for a relay."""
    contest = runner.contest
    if isinstance(contest.format, KnockOut):
        pinned = [contest.pinned.heat] if contest.pinned and contest.pinned.counts else []
        return Bracket(runner, contest.format.bracket(contest, *pinned), after_a_heat, moving)
    if contest.tournament.terms.ranked and not contest.format.in_lines and contest.standings():
        return LeaderBoard(runner, moving)
    return None


class HeatScreen(GameScreen):
    def __init__(
        self,
        context: Context,
        game: GameController,
        call: Call,
        afterwards: Sequence[Link],
        ways_out: Sequence[Link],
        in_pause: Callable[[], QWidget | None],
    ) -> None:
        self._call = call
        super().__init__(context, game, afterwards, ways_out, in_pause)

    def _lay_table(self) -> QWidget:
        table = super()._lay_table()
        if not self._call.final:
            return table
        self.view.dye_cloth(final.CLOTH)
        return panel(column(final.banner(), table, gap=0), role="")

    def _looks(self) -> list[SeatLook]:
        """The record has only a team's own name: its members' come from the group."""
        looks = super()._looks()
        for seat, side in enumerate(self._call.sides):
            if side.members and side.name != side.members[0].name:
                looks[seat] = replace(looks[seat], members=tuple(one.name for one in side.members))
        return looks

    def _results(self, actions: Sequence[QWidget]) -> tuple[QLayout, str]:
        looks, table, record = self._looks(), self._match.shown_table, self._match.record
        headline = results.headline(looks, table, record.header.ranked)
        body, runner = results.summary(looks, record), self._session.tournament
        moving = not self._context.settings.preferences.reduced_motion
        if self._call.final and record.header.ranked and len(table.winners) == 1:
            headline = self.tr("{0} wins the final!").format(looks[table.winners[0]].name)
        elif not self._call.final and runner and (board := board_of(runner, True, moving)):
            pages = QStackedWidget()
            pages.addWidget(panel(column(None, body, None, gap=0), role=""))
            pages.addWidget(board)
            wait_ms = self._session.clock.real_ms(_RESULT_MS)
            QTimer.singleShot(wait_ms, pages, lambda: pages.setCurrentIndex(1))
            body = column(pages)
        return results.panel(headline, body, actions), headline
