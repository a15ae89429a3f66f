"""A game of All together: its own table and results, under the usual controls and panels."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtWidgets import QLayout, QWidget

from halli_qt.ui.board import together_results as results
from halli_qt.ui.board.countdowns import Countdowns
from halli_qt.ui.board.game_screen import GameScreen
from halli_qt.ui.board.results import running_score
from halli_qt.ui.board.together_presenter import TogetherPresenter
from halli_qt.ui.common.widgets import column


class TogetherScreen(GameScreen):
    def _lay_table(self) -> QWidget:
        session = self._session
        self._presenter = presenter = TogetherPresenter(self._context, self._game)
        self.board = presenter.view
        Countdowns(self._context, self._game, self.board.show_count, self.board)
        self.follow(session.entering, presenter.show_phase)
        self.follow(session.devices_changed, presenter.show_players)
        self.follow(session.lineup.changed, presenter.show_players)
        self.board.seat_tapped.connect(session.tap)
        self.board.bell_tapped.connect(partial(session.tap, seat=None))
        return self.board

    def _results(self, actions: Sequence[QWidget]) -> tuple[QLayout, str]:
        end = self._presenter.looks, self._presenter.table, self._match.header.ranked
        panel = results.panel(*end, actions)
        if any(wins := self._session.quick_game.series.wins(self._match.record)):
            score = running_score(self._presenter.looks, wins)
            return column(panel, score, gap=6), results.headline(*end)
        return panel, results.headline(*end)
