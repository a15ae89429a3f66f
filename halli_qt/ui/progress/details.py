"""The panel beside the table: who needs help with what, or all about one child."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QImage, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from halli_qt.classroom.skills import Assessment
from halli_qt.ui.common import painting, theme
from halli_qt.ui.progress import charts, findings
from halli_qt.ui.progress.findings import ChildReport

_TEXT, _MARGIN = 15, 14
_NO_END = 10_000


class _Section(NamedTuple):
    title: str
    text: str
    skill: Assessment | None = None


class DetailsPanel(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._title, self._sections = "", list[_Section]()
        self.setAccessibleName(self.tr("Details"))

    def show_class(self, children: Sequence[ChildReport]) -> None:
        sections = [
            _Section(words.title, findings.class_needs(children, skill, words))
            for skill, words in findings.skills_met(children).items()
        ]
        if guessers := [one.pupil.name for one in children if one.progress.total.mostly_guesses]:
            sections.append(_Section(self.tr("Ringing without looking"), ", ".join(guessers)))
        waiting = _Section("", self.tr("Each skill shows here once the children have played."))
        self._show(self.tr("Who needs you"), sections or [waiting])

    def show_child(self, child: ChildReport) -> None:
        skills = findings.skills_met([child])
        sections = []
        for key in sorted(skills, key=lambda key: child.skills[key].mastery):
            skill, words = child.skills[key], skills[key]
            title = f"{words.title} · {findings.mastery_words(skill.mastery)}"
            sections.append(_Section(title, findings.counts(skill, words), skill))
        played = findings.how_much(child.progress) if child.progress.outings else ""
        sections.append(_Section(played, findings.notes(child.progress)))
        if child.pupil.comment:
            sections.append(_Section(self.tr("Your comment"), child.pupil.comment))
        self._show(child.pupil.name, sections)

    def _show(self, title: str, sections: list[_Section]) -> None:
        self._title, self._sections = title, sections
        lines = [title, *(text for one in sections for text in (one.title, one.text))]
        self.setAccessibleDescription("\n".join(filter(None, lines)))
        self._fit()
        self.update()

    def _fit(self) -> None:
        """Becomes as tall as its text, so that the area around it scrolls."""
        nowhere = QImage(1, 1, QImage.Format.Format_RGB32)
        with QPainter(nowhere) as painter:
            self.setMinimumHeight(round(self._draw_text(painter)))

    def resizeEvent(self, _event: QResizeEvent) -> None:
        self._fit()

    def paintEvent(self, _event: QPaintEvent) -> None:
        px = theme.px
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painting.draw_box(painter, QRectF(self.rect()), px(10), theme.CREAM, theme.INK, px(3))
            self._draw_text(painter)

    def _draw_text(self, painter: QPainter) -> float:
        """Returns where the text ends."""
        size, margin = theme.px(_TEXT), theme.px(_MARGIN)
        left, width = margin, self.width() - 2 * margin
        heading = QRectF(left, margin, width, size * 2)
        painting.draw_text(painter, self._title, heading, size * 1.5, theme.INK, charts.LEFT)
        top = heading.bottom()
        for title, text, skill in self._sections:
            painter.fillRect(QRectF(left, top + size * 0.4, width, 1), QColor(charts.RULE))
            top += size * 0.8
            indent, chart = (size * 1.9, size * 5.5) if skill else (0, 0)
            area = QRectF(left + indent, top, width - indent, _NO_END)
            area.setTop(charts.draw_paragraph(painter, title, area, size * 1.05, bold=True))
            bottom = charts.draw_paragraph(painter, text, area.adjusted(0, 0, -chart, 0), size)
            if skill:
                charts.draw_sign(painter, skill.mastery, QRectF(left, top, size * 1.5, size * 1.5))
                days = QRectF(area.right() - size * 5, area.top() + 2, size * 5, size * 2.5)
                charts.draw_days(painter, skill.by_day, days, size)
                bottom = max(bottom, days.bottom())
            top = bottom
        return top + margin
