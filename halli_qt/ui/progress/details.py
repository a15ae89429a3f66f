"""The panel beside the table: who needs help with what, or all about one child."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPen
from PySide6.QtWidgets import QFrame, QLayout

from halli_qt.ui.common import painting, theme
from halli_qt.ui.common.widgets import Drawing, clear, column, label, row
from halli_qt.ui.progress import findings
from halli_qt.ui.progress.findings import ChildReport

_MOST_DAYS = 12


class DetailsPanel(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self._sections = column(gap=14, margin=14)
        self.setProperty("role", "panel")
        self.setLayout(self._sections)

    def show_class(self, children: Sequence[ChildReport]) -> None:
        sections = [
            _section(words.title, findings.class_needs(children, skill, words))
            for skill, words in findings.skills_met(children).items()
        ]
        if guessers := [one.pupil.name for one in children if one.progress.total.mostly_guesses]:
            sections.append(_section(self.tr("Ringing without looking"), ", ".join(guessers)))
        waiting = self.tr("Each skill shows here once the children have played.")
        self._show(self.tr("Who needs you"), sections or [_section("", waiting)])

    def show_child(self, child: ChildReport) -> None:
        skills = findings.skills_met([child])
        sections = []
        for key in sorted(skills, key=lambda key: child.skills[key].mastery):
            skill, words = child.skills[key], skills[key]
            title = f"{words.title} · {findings.mastery_words(skill.mastery)}"
            sections.append(_section(title, findings.counts(skill, words), skill.by_day))
        played = findings.how_much(child.progress) if child.progress.outings else ""
        sections.append(_section(played, findings.notes(child.progress)))
        if child.pupil.comment:
            sections.append(_section(self.tr("Your comment"), child.pupil.comment))
        self._show(child.pupil.name, sections)

    def _show(self, title: str, sections: Sequence[QLayout]) -> None:
        clear(self._sections)
        self._sections.addLayout(column(label(title, "heading", wrap=True), *sections, None))


def _section(title: str, text: str, by_day: Sequence[float] = ()) -> QLayout:
    body = row()
    body.addWidget(label(text, wrap=True), 1)
    if len(by_day) > 1:
        chart = Drawing(partial(_draw_days, by_day[-_MOST_DAYS:]), 40, 2)
        chart.setFixedSize(chart.sizeHint())
        body.addWidget(chart)
    return column(label(title, "problem", wrap=True), body, gap=2) if title else body


def _draw_days(shares: Sequence[float], painter: QPainter, rect: QRectF) -> None:
    """Draws the share of right answers on each of the last days of play."""
    dot = rect.height() / 8
    painting.draw_box(painter, rect, dot, theme.CREAM)
    plot = painting.inset(rect, dot)
    step = plot.width() / (len(shares) - 1)
    points = [
        QPointF(plot.left() + number * step, plot.bottom() - share * plot.height())
        for number, share in enumerate(shares)
    ]
    painter.setPen(QPen(QColor(theme.TEAL), dot / 3))
    painter.drawPolyline(points)
    for point in points:
        painting.draw_box(painter, painting.square(point, dot), dot / 2, theme.TEAL)
