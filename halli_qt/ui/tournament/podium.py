"""The end: a podium, or, where nobody is ranked, a medal for everyone."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, QTimer
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from halli_qt.classroom.awards import awards
from halli_qt.classroom.standings import Standing
from halli_qt.flow.programmes.tournament import TournamentRunner
from halli_qt.storage.record import Record
from halli_qt.ui.board import results
from halli_qt.ui.board.results import ResultsPage, award_card
from halli_qt.ui.board.seat import looks_of
from halli_qt.ui.board.standings import Placing
from halli_qt.ui.common import painting
from halli_qt.ui.common.confetti import Confetti
from halli_qt.ui.common.context import Context
from halli_qt.ui.common.faces import by_name
from halli_qt.ui.common.sound import Sound
from halli_qt.ui.common.widgets import Link, column, label, offer, row
from halli_qt.ui.play.step_screen import StepScreen, on_stage
from halli_qt.ui.tournament import pictures
from halli_qt.ui.tournament.pictures import Canvas, band
from halli_qt.ui.tournament.standings import placing


class PodiumScreen(StepScreen):
    def __init__(self, context: Context, runner: TournamentRunner, ways: Sequence[Link]) -> None:
        super().__init__(context)
        self._view = view = runner.view()
        ranked = view.standings if view.terms.ranked else []
        headline = results.headline([view.sides[one.team].name for one in ranked if one.place == 1])
        buttons = [offer(way, "quiet" if n else "primary") for n, way in enumerate(ways)]
        page: QWidget
        if view.format.in_lines and view.standings:
            page = self._teams_page(headline, buttons)
        elif ranked:
            rows = [placing(view, one) for one in ranked]
            page = ResultsPage(context, headline, rows, buttons, _awards(runner.records()))
        else:
            teams = {*view.teams_here, *(one.team for one in view.standings)}
            # They are listed by name, so that the order gives no ranking away.
            pupils = by_name(one for team in teams for one in view.sides[team].members)
            rows = [Placing(one.name, one.avatar, 0) for one in pupils]
            page = ResultsPage(context, headline, rows, buttons)
        self.setLayout(column(page))

    def confirm(self) -> None:
        self.back.emit()

    def _teams_page(self, headline: str, buttons: Sequence[QWidget]) -> QWidget:
        context = self._context
        layout = column(label(headline, "huge", centred=True, wrap=True), gap=8)
        layout.addLayout(row(*map(self._team, sorted(self._view.standings)), gap=14), 1)
        layout.addLayout(row(*buttons[1:], None, *buttons[:1], gap=2))
        context.sounds.play(Sound.FANFARE)
        context.sounds.say(headline)
        if not context.settings.preferences.reduced_motion:
            QTimer.singleShot(0, self, lambda: Confetti(self))  # once it has its size
        return on_stage(layout)

    def _team(self, standing: Standing) -> Canvas:
        """A relay's teams stay where they stood. None is put below another, and all get a medal."""
        side, ranked = self._view.sides[standing.team], self._view.terms.ranked
        cards = placing(self._view, standing).text if ranked else ""

        def draw(painter: QPainter, rect: QRectF) -> None:
            frame = band(rect, 0.13 * ranked, 1)
            pictures.draw_team(painter, standing.team, side.members, frame, cards, "icons/medal")
            if ranked and standing.place == 1:
                crown = pictures.largest_square(band(rect, 0, 0.15))
                painting.draw_picture(painter, "icons/crown", crown)

        return Canvas(draw, f"{side.name} {cards}".strip() + f": {side.names}")


def _awards(records: Sequence[Record]) -> list[QWidget]:
    timed = not any(record.header.for_little_ones for record in records)
    return [award_card(one, looks_of([one.player])[0], timed) for one in awards(records)]
