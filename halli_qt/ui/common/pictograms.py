"""Rules and verdicts told in pictures, for players who cannot read."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from halli_qt.rules.cards import Card
from halli_qt.rules.reading import Reading, Visible
from halli_qt.ui.common import art, painting, theme
from halli_qt.ui.common.widgets import Drawing


class Picture(NamedTuple):
    name: str
    crossed_out: bool = False


class Sign(NamedTuple):
    text: str


class Face(NamedTuple):
    avatar: str
    colour: str


Piece = Card | Picture | Sign | Face
BELL, RIGHT, WRONG = Picture("table/bell"), Picture("icons/check"), Picture("icons/cross")
PLUS, SAME, UNLIKE, SPACE = Sign("+"), Sign("="), Sign("≠"), Sign(" ")
DIVIDER = Sign("|")
NO_BELL, THEN = BELL._replace(crossed_out=True), Picture("learn/arrow")
_GAP, _PICTURE, _TEXT = 0.08, 0.8, 0.55  # as shares of the height


def cards_of(reading: Reading, visible: Visible) -> list[Card]:
    """Return the cards that a reading is about, or all of them if it is about none."""
    seats = reading.seats + reading.spoilers or range(len(visible))
    return [card for seat in seats if (card := visible[seat]) is not None]


def alike_or_not(reading: Reading, visible: Visible) -> list[Piece]:
    """Explain a reading by putting "=" between cards that call, and "≠" between others."""
    return joined(cards_of(reading, visible), SAME if reading.calls else UNLIKE)


def width_of(pieces: Sequence[Piece]) -> float:
    """As a multiple of the height."""
    return sum(_width(piece) + _GAP for piece in pieces) - _GAP if pieces else 1


def draw(painter: QPainter, pieces: Sequence[Piece], rect: QRectF) -> None:
    """Centred, and as large as fits. A sum goes below its cards if that makes both larger."""
    height = min(rect.height(), rect.width() / width_of(pieces))
    sums = [n for n, one in enumerate(pieces) if isinstance(one, Sign) and " + " in one.text]
    if len(sums) == 1 and sums[0] and height < (half := rect.height() / 2):
        draw(painter, pieces[: sums[0]], rect.adjusted(0, 0, 0, -half))
        draw(painter, pieces[sums[0] :], rect.adjusted(0, half, 0, 0))
        return
    left = rect.center().x() - width_of(pieces) * height / 2
    for piece in pieces:
        spot = QRectF(left, rect.center().y() - height / 2, _width(piece) * height, height)
        _draw_piece(painter, piece, spot)
        left = spot.right() + _GAP * height


def widget(pieces: Sequence[Piece], height: float, name: str = "") -> Drawing:
    result = Drawing(lambda painter, rect: draw(painter, pieces, rect), height, width_of(pieces))
    result.setAccessibleName(name)
    return result


def joined(cards: Sequence[Card], sign: Sign) -> list[Piece]:
    pairs: list[list[Piece]] = [[sign, card] for card in cards]
    return [piece for pair in pairs for piece in pair][1:]


def _width(piece: Piece) -> float:
    if isinstance(piece, Card):
        return art.CARD_ASPECT
    if isinstance(piece, Sign):
        return painting.text_width(piece.text, 100) / 100 * _TEXT * 1.05
    return 1 if isinstance(piece, Face) else _PICTURE


def _draw_piece(painter: QPainter, piece: Piece, spot: QRectF) -> None:
    if piece is DIVIDER:
        line = QRectF(spot.center().x(), spot.top(), spot.height() / 30, spot.height())
        painting.draw_box(painter, line, 0, theme.translucent(theme.MIST, 0.5))
    elif isinstance(piece, Sign):
        painting.draw_text(painter, piece.text, spot, spot.height() * _TEXT, theme.CREAM)
    elif isinstance(piece, Face):
        painting.draw_avatar(painter, piece.avatar, piece.colour, spot)
    elif isinstance(piece, Picture):
        square = painting.square(spot.center(), spot.width())
        if piece.crossed_out:
            _draw_forbidden(painter, piece.name, square)
        else:
            painting.draw_picture(painter, piece.name, square)
    else:
        painting.draw_card(painter, piece, spot)


def _draw_forbidden(painter: QPainter, name: str, rect: QRectF) -> None:
    side = rect.height()
    painting.draw_box(painter, rect, side / 2, theme.CREAM, theme.ALARM, side / 11)
    painting.draw_picture(painter, name, painting.inset(rect, side * 0.16))
    across = painting.inset(rect, side * 0.2)
    painter.drawLine(across.bottomLeft(), across.topRight())
