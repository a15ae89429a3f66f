"""The printed report: a table of the class for the teacher, and a page a child for parents."""

from collections.abc import Sequence
from datetime import date
from functools import partial
from itertools import product

from PySide6.QtCore import QCoreApplication, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QPainter

from halli_qt.classroom.skills import Mastery
from halli_qt.classroom.statistics import NO_DATE
from halli_qt.storage.pupil import Group
from halli_qt.ui.common import art, painting, theme
from halli_qt.ui.common.faces import print_face
from halli_qt.ui.common.paper import SHEET, Page
from halli_qt.ui.games import skill_cards
from halli_qt.ui.progress import findings
from halli_qt.ui.progress.findings import ChildReport, Skills

translate = QCoreApplication.translate

_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
_RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
_RULE = "#D9CBAA"
_TEXT, _ROW, _GAP = 20, 44, 24  # in dots
_NAME_SHARE, _SKILLS_A_PAGE = 0.28, 5
_PORTRAIT, _TALLEST_SKILL, _COMMENT, _FOOT = 150, 150, 400, 90


def group_pages(group: Group, children: Sequence[ChildReport]) -> list[Page]:
    rows = int(SHEET.height() / _ROW) - 5  # for the title, the headings and the legend
    skills = list(findings.skills_met(children).items())
    parts = product(range(0, len(skills) or 1, _SKILLS_A_PAGE), range(0, len(children) or 1, rows))
    tables: list[Page] = [
        partial(_draw_table, group, children[row : row + rows], dict(skills[n:][:_SKILLS_A_PAGE]))
        for n, row in parts
    ]
    return tables + [child_page(group, one) for one in children if one.progress.outings]


def child_page(group: Group, child: ChildReport) -> Page:
    """It names no other child, and compares with none."""
    return partial(_draw_child, group, child)


def _draw_table(
    group: Group, children: Sequence[ChildReport], skills: Skills, painter: QPainter, page: QRectF
) -> None:
    title = QRectF(0, 0, page.width() * 0.7, _ROW * 1.4)
    text = translate("Progress", "Progress: {0}").format(group.name)
    painting.draw_text(painter, text, title, _TEXT * 1.8, theme.INK, _LEFT)
    title.setWidth(page.width())
    today = findings.day_words(date.today())
    painting.draw_text(painter, today, title, _TEXT, theme.INK, _RIGHT)
    line, left = QRectF(0, title.bottom() + _GAP, page.width(), _ROW), page.width() * _NAME_SHARE
    width = (page.width() - left) / max(1, len(skills))
    painter.fillRect(line, QColor(theme.TEAL))
    for place, words in enumerate(skills.values()):
        cell = QRectF(left + place * width, line.top(), width - 8, _ROW)
        painting.draw_text(painter, words.title, cell, _TEXT, "white", _LEFT)
    for child in children:
        line.translate(0, _ROW)
        print_face(painter, child.pupil.avatar, QRectF(6, line.top() + 3, _ROW - 6, _ROW - 6))
        name = QRectF(_ROW + 12, line.top(), left - _ROW - 20, _ROW)
        painting.draw_text(painter, child.pupil.name, name, _TEXT, theme.INK, _LEFT)
        for place, skill in enumerate(map(child.skills.get, skills)):
            cell = QRectF(left + place * width, line.top(), width, _ROW)
            if skill and skill.mastery in findings.COLOURS:
                painter.fillRect(cell, QColor(findings.COLOURS[skill.mastery]))
            if skill:
                _draw_signed(painter, skill.mastery, findings.figure(skill), cell)
        painter.fillRect(QRectF(0, line.bottom() - 1, page.width(), 1), QColor(_RULE))
    for place, mastery in enumerate(Mastery):
        cell = QRectF(place * page.width() / 4, line.bottom() + _GAP, page.width() / 4, _ROW)
        sign = "" if mastery in findings.SIGNS else "?  "
        _draw_signed(painter, mastery, sign + findings.mastery_words(mastery), cell)


def _draw_signed(painter: QPainter, mastery: Mastery, text: str, cell: QRectF) -> None:
    if sign := findings.SIGNS.get(mastery):
        spot = painting.inset(QRectF(cell.x(), cell.y(), _ROW, _ROW), 8)
        painting.draw_picture(painter, f"icons/{sign}", spot)
    painting.draw_text(painter, text, cell.adjusted(_ROW, 0, 0, 0), _TEXT, theme.INK, _LEFT)


def _draw_child(group: Group, child: ChildReport, painter: QPainter, page: QRectF) -> None:
    print_face(painter, child.pupil.avatar, QRectF(0, 0, _PORTRAIT, _PORTRAIT))
    name = QRectF(_PORTRAIT + _GAP, 0, page.width() - _PORTRAIT - _GAP, _PORTRAIT / 2)
    painting.draw_text(painter, child.pupil.name, name, _TEXT * 2.8, theme.INK, _LEFT)
    line = QRectF(name.left(), name.bottom(), name.width(), _PORTRAIT / 4)
    for text in (f"Halli Galli · {group.name}", _period(child)):
        painting.draw_text(painter, text, line, _TEXT * 1.1, theme.TEAL, _LEFT)
        line.translate(0, line.height())
    painter.fillRect(QRectF(0, _PORTRAIT + _GAP, page.width(), 3), QColor(theme.TEAL))
    body = page.adjusted(0, _PORTRAIT + 2 * _GAP, 0, -_COMMENT - _FOOT - _GAP)
    _draw_skills(painter, child, body)
    _draw_comment(painter, child.pupil.comment, QRectF(0, body.bottom(), page.width(), _COMMENT))
    explanation = translate(
        "Progress",
        "In this card game, children ring a bell when they spot a pair, an animal or a given sum. "
        "This page comes from their games and practice, which vary from day to day. It is no test.",
    )
    page.setTop(page.bottom() - _FOOT)
    _draw_paragraph(painter, explanation, page, _TEXT)


def _draw_skills(painter: QPainter, child: ChildReport, body: QRectF) -> None:
    """What the child can do comes first."""
    skills = findings.skills_met([child])
    if not skills:
        text = translate("Progress", "Too little to tell yet.")
        _draw_paragraph(painter, text, body, _TEXT * 1.4, bold=True)
        return
    height = min(_TALLEST_SKILL, (body.height() - _GAP) / len(skills))
    size, left = min(_TEXT * 1.4, height / 3), body.left() + height * 1.6
    order = (Mastery.CAN, Mastery.LEARNING, Mastery.NEEDS_HELP, Mastery.TOO_LITTLE)
    for number, key in enumerate(
        sorted(skills, key=lambda k: order.index(child.skills[k].mastery))
    ):
        top, card = body.top() + number * height, height * 0.8
        for place, one in enumerate(skill_cards(key)[:2]):
            painter.save()
            painter.translate(place * card * 0.85, top)
            art.paint_card(one, painter, QRectF(0, 0, card * art.CARD_ASPECT, card))
            painter.restore()
        sentence, more = findings.for_parents(child.pupil.name, child.skills[key], skills[key])
        area = QRectF(left, top + height * 0.1, body.right() - left, height)
        area.setTop(_draw_paragraph(painter, sentence, area, size, bold=True))
        _draw_paragraph(painter, more, area, size * 0.85)


def _draw_comment(painter: QPainter, comment: str, box: QRectF) -> None:
    """Lines to write on fill the room that the typed comment leaves."""
    painting.draw_box(painter, box, 16, None, theme.TEAL, 2)
    inner = painting.inset(box, _GAP)
    heading = translate("Progress", "The teacher's comment")
    inner.setTop(_draw_paragraph(painter, heading, inner, _TEXT * 1.2, bold=True) + _GAP / 3)
    top = _draw_paragraph(painter, " ".join(comment.split()), inner, _TEXT * 1.15)
    for y in range(round(inner.bottom()), round(top + _ROW), -54):
        painter.fillRect(QRectF(inner.left(), y, inner.width(), 1), QColor(_RULE))


def _period(child: ChildReport) -> str:
    days = [one.date.date() for one in child.progress.outings if one.date != NO_DATE]
    span = " – ".join(map(findings.day_words, dict.fromkeys(days[:1] + days[-1:])))
    return " · ".join(filter(None, (findings.how_much(child.progress), span)))


def _draw_paragraph(
    painter: QPainter, words: str, rect: QRectF, text: float, bold: bool = False
) -> float:
    """Writes from the top of `rect`, and returns where the text ends."""
    if not words:
        return rect.top()
    words = words.replace(" + ", "\xa0+\xa0")  # so that no line ends within a sum
    font = theme.font(text)
    font.setWeight(QFont.Weight.ExtraBold if bold else QFont.Weight.Medium)
    painter.setFont(font)
    painter.setPen(QColor(theme.INK))
    flags = Qt.AlignmentFlag.AlignLeft | Qt.TextFlag.TextWordWrap
    painter.drawText(rect, flags, words)
    return painter.boundingRect(rect, flags, words).bottom()
