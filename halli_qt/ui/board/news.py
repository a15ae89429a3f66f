"""The turns of a game that are announced, each in a picture and a few words."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QCoreApplication, QRectF
from PySide6.QtGui import QPainter

from halli_qt.rules.options import Options, Severity
from halli_qt.rules.outcomes import Decided, Verdict
from halli_qt.ui.board import lettering
from halli_qt.ui.board.seat import SeatLook
from halli_qt.ui.common import painting, pictograms, theme

translate = QCoreApplication.translate
MARKED, OUT, FLAG = "icons/warning", "icons/out", "icons/flag"


class News(NamedTuple):
    pieces: Sequence[pictograms.Piece]
    text: str
    colour: str


def of_marks(decision: Decided, looks: Sequence[SeatLook], options: Options) -> list[News]:
    seat, look = decision.seat, looks[decision.seat]
    if options.penalty is Severity.SLEEP or decision.table.over:  # there a mark means sleep
        return []
    pieces: list[pictograms.Piece] = [_face(look), pictograms.Picture(MARKED)]
    if decision.verdict is Verdict.WON and seat in decision.before.marked:
        return [News(pieces, translate("News", "Marked, so only a small prize"), theme.SUN)]
    if seat not in decision.table.marked:
        return []
    if options.nobody_out:
        return [News(pieces, translate("News", "{0} is marked").format(look.name), theme.CORAL)]
    text = translate("News", "One more mistake and {0} is out!").format(look.name)
    return [News(pieces, text, theme.CORAL)]


def out(looks: Sequence[SeatLook]) -> News:
    names = ", ".join(look.name for look in looks)
    text = translate("News", "Out: {0}").format(names)
    return News([*map(_face, looks), pictograms.Picture(OUT)], text, theme.MIST)


def overturned(look: SeatLook) -> News:
    text = translate("News", "A late press changed the verdict")
    return News([_face(look), pictograms.Picture("icons/clock")], text, theme.SUN)


def last_round(time_is_up: bool) -> News:
    flag = pictograms.Picture(FLAG)
    if time_is_up:
        text = translate("News", "Time's up: last chance!")
        return News([pictograms.Picture("icons/clock"), flag], text, theme.SUN)
    return News([flag], translate("News", "Last round!"), theme.SUN)


def paint(painter: QPainter, rect: QRectF, news: News) -> None:
    """Paints the pictures and the words together, in the middle of a plate."""
    painting.draw_box(painter, rect, rect.height() * 0.18, news.colour)
    room = painting.inset(rect, rect.height() * 0.07)
    size, gap = room.height() * 0.62, room.height() * 0.2
    pictures = min(pictograms.width_of(news.pieces) * room.height(), room.width() * 0.3)
    words = min(painting.text_width(news.text, size) * 1.05, room.width() - pictures - 2 * gap)
    left = room.center().x() - (pictures + gap + words) / 2
    pictograms.draw(painter, news.pieces, QRectF(left, room.top(), pictures, room.height()))
    beside = QRectF(left + pictures + gap, room.top(), words, room.height())
    lettering.draw_lines(painter, news.text, beside, size, theme.INK)


def _face(look: SeatLook) -> pictograms.Face:
    return pictograms.Face(look.avatar, look.colour)
