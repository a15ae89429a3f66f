"""The end: a podium, or, where nobody is ranked, a medal for everyone."""

from collections.abc import Sequence

from PySide6.QtCore import QLocale, QPointF, QRectF, QTimer
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from halli_qt.classroom.awards import awards
from halli_qt.classroom.standings import Standing
from halli_qt.flow.session import TournamentRunner
from halli_qt.ui.board import stage
from halli_qt.ui.board.results import award_card
from halli_qt.ui.board.seat import looks_of
from halli_qt.ui.common import painting, theme
from halli_qt.ui.common.confetti import Confetti
from halli_qt.ui.common.context import Context
from halli_qt.ui.common.faces import by_name
from halli_qt.ui.common.screen import Screen
from halli_qt.ui.common.sound import Sound
from halli_qt.ui.common.widgets import Link, column, label, offer, row
from halli_qt.ui.tournament import pictures
from halli_qt.ui.tournament.pictures import Canvas, band

# From left to right: the place, its step's share of the height, and its colour.
_STEPS = ((2, 0.25, "#D5DEE3"), (1, 0.34, theme.SUN), (3, 0.17, "#E8A26A"))
_MOST_NAMED_WINNERS = 3


class PodiumScreen(Screen):
    def __init__(self, context: Context, runner: TournamentRunner, ways: Sequence[Link]) -> None:
        super().__init__()
        contest = runner.contest
        standings = contest.standings()
        ranked = contest.tournament.terms.ranked and bool(standings)
        self._runner, in_lines = runner, contest.format.in_lines
        top = [one for one in standings if ranked and one.place <= len(_STEPS) and not in_lines]
        self.on_steps = {
            place: [who for one in top if one.place == place for who in contest.members(one.team)]
            for place, _, _ in _STEPS
        }
        honoured = {who for step in self.on_steps.values() for who in step}
        played = {one.team for one in standings}
        # By name, so that the order gives no ranking away.
        self.others = by_name(
            who
            for team in played.union(contest.here)
            for who in contest.members(team)
            if who not in honoured
        )
        first = [runner.side_of(one.team).name for one in standings if ranked and one.place == 1]
        headline = self._headline(first)
        layout = column(label(headline, "huge", centred=True, wrap=True), gap=8, margin=16)
        layout.insertSpacing(0, theme.px(34))
        if top:
            layout.addWidget(Canvas(self._draw_podium, self._describe()), 7)
        if ranked and in_lines:
            layout.addLayout(row(*map(self._team, sorted(standings)), gap=14), 1)
        elif self.others:
            paint = self._draw_others if top else self._draw_medals
            layout.addWidget(Canvas(paint, ", ".join(who.name for who in self.others)), 3)
        if top and (cards := self._awards()):
            layout.addLayout(row(None, *cards, None, gap=10))
        if ways:
            small = (offer(one, "quiet") for one in ways[1:])
            layout.addLayout(row(*small, None, offer(ways[0], "primary"), gap=2))
        self.setLayout(layout)
        context.sounds.play(Sound.FANFARE)
        context.sounds.say(headline)
        if not context.settings.preferences.reduced_motion:
            QTimer.singleShot(0, self, lambda: Confetti(self))  # once it has its size

    def confirm(self) -> None:
        self.back.emit()

    def paintEvent(self, _event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if any(self.on_steps.values()):
                stage.draw_stage(painter, QRectF(self.rect()))
            stage.draw_bunting(painter, QRectF(self.rect()))

    def _headline(self, winners: list[str]) -> str:
        if len(winners) == 1:
            return self.tr("{0} wins!").format(winners[0])
        if 1 < len(winners) <= _MOST_NAMED_WINNERS:
            return self.tr("{0} share the win!").format(QLocale().createSeparatedList(winners))
        return self.tr("Well played, everyone!")

    def _awards(self) -> list[QWidget]:
        """The best of the whole tournament."""
        records = self._runner.contest.records()
        timed = not any(record.header.for_little_ones for record in records)
        looks = {award: looks_of([award.player])[0] for award in awards(records)}
        return [award_card(award, look, timed) for award, look in looks.items()]

    def _team(self, standing: Standing) -> Canvas:
        """A relay's teams stay where they stood. None is put below another, and all get a medal."""
        side, colour = self._runner.side_of(standing.team), theme.seat_colour(standing.team)
        cards = self.tr("%n card(s)", "", standing.points)

        def draw(painter: QPainter, rect: QRectF) -> None:
            painting.draw_box(
                painter, band(rect, 0.13, 1), theme.px(26), theme.DARK, colour, theme.px(6)
            )
            if standing.place == 1:
                crown = pictures.largest_square(band(rect, 0, 0.17))
                painting.draw_picture(painter, "icons/crown", crown)
            inner = painting.inset(band(rect, 0.16, 1), theme.px(10))
            painting.draw_text(painter, side.name, band(inner, 0, 0.08), theme.px(28), colour)
            painting.draw_text(painter, cards, band(inner, 0.08, 0.15), theme.px(22))
            room = band(inner, 0.16, 1)
            pictures.draw_crowd(painter, side.members, room, theme.px(160), badge="icons/medal")

        return Canvas(draw, f"{side.name}, {cards}: {side.names}")

    def _describe(self) -> str:
        return "\n".join(
            self.tr("Place {0}: {1}").format(place, ", ".join(who.name for who in step))
            for place, step in sorted(self.on_steps.items())
            if step
        )

    def _draw_podium(self, painter: QPainter, rect: QRectF) -> None:
        width = min(rect.width() / len(_STEPS), rect.height())
        left, crown = rect.center().x() - width * len(_STEPS) / 2, rect.height() * 0.15
        for number, (place, share, colour) in enumerate(_STEPS):
            lane = QRectF(left + number * width, rect.y(), width, rect.height())
            step = band(lane, 1 - share, 1)
            painting.draw_box(painter, step, theme.px(14), colour, theme.INK, theme.px(4))
            painting.draw_text(painter, str(place), step, step.height() * 0.7, theme.INK)
            room = band(lane, 0, 1 - share).adjusted(0, crown, 0, 0)
            largest = rect.height() * (0.4 if place == 1 else 0.3)
            pupils = self.on_steps[place]
            taken = pictures.draw_crowd(painter, pupils, room, largest, standing=True)
            if place == 1:
                above = QPointF(lane.center().x(), taken.top() - crown * 0.36)
                painting.draw_picture(painter, "icons/crown", painting.square(above, crown * 1.25))

    def _draw_others(self, painter: QPainter, rect: QRectF) -> None:
        pictures.draw_crowd(painter, self.others, rect, theme.px(80))

    def _draw_medals(self, painter: QPainter, rect: QRectF) -> None:
        pictures.draw_crowd(painter, self.others, rect, theme.px(200), badge="icons/medal")
