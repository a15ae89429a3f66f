"""Each player's tile. It keeps its place from joining to the results, so that it is soon found."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from math import ceil
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from halli_qt import avatars
from halli_qt.rules.outcomes import Answer, Verdict
from halli_qt.rules.table import Table
from halli_qt.storage.record import Player
from halli_qt.ui.board.seat import SeatLook, looks_of
from halli_qt.ui.board.sprite import draw_kept_avatar, draw_kept_disc
from halli_qt.ui.common import painting, theme, words
from halli_qt.ui.common.bell_looks import BellLook, draw_bell

_ASPECT, _WIDEST = 1.45, 1.9
_USUAL_ROOM = 3  # times as wide as high
_NAME_SHARE = 0.25
_MEDALS = 3


class Tile(NamedTuple):
    look: SeatLook
    text: str = ""  # the score
    badge: str = ""  # a picture on the corner of their own
    change: str = ""  # of the score
    fill: str = theme.DARK
    bell: BellLook | None = None  # in the place of the score, while joining


def distinct_looks(players: Sequence[Player]) -> list[SeatLook]:
    """Robots get the pictures that are left, since a room of them could not be told apart."""
    looks = looks_of(players)
    for seat, player in enumerate(players):
        if player.bot:
            picture = avatars.least_used(look.avatar for look in looks)
            looks[seat] = replace(looks[seat], avatar=picture)
    return looks


def in_play(looks: Sequence[SeatLook], table: Table, answers: Sequence[Answer] = ()) -> list[Tile]:
    tiles = [
        Tile(look, str(score), "icons/warning" if seat in table.marked else "")
        for seat, (look, score) in enumerate(zip(looks, table.scores, strict=True))
    ]
    for answer in answers:
        tiles[answer.seat] = _answered(tiles[answer.seat], answer)
    return tiles


def at_the_end(looks: Sequence[SeatLook], table: Table, ranked: bool) -> list[Tile]:
    tiles = []
    for look, score in zip(looks, table.scores, strict=True):
        ahead = sum(other > score for other in table.scores)
        if ranked and not ahead:
            tiles.append(Tile(look, str(score), "icons/crown", fill=theme.SUN))
        elif not ranked or (score and ahead < min(_MEDALS, len(looks) - 1)):
            tiles.append(Tile(look, str(score), "icons/medal", fill=theme.CREAM))
        else:
            tiles.append(Tile(look, str(score)))
    return tiles


def _answered(tile: Tile, answer: Answer) -> Tile:
    if answer.verdict is Verdict.WRONG:
        cost = f"−{-answer.points}" if answer.points else ""
        return tile._replace(badge="icons/cross", change=cost, fill=theme.CORAL)
    first = answer.place == 0
    badge, fill = ("icons/crown", theme.SUN) if first else ("icons/check", theme.GREEN)
    return tile._replace(badge=badge, change=f"+{answer.points}", fill=fill)


def _columns_for(count: int) -> int:
    """Those that give the largest tiles in the usual room. Any other would move the tiles."""

    def height(rows: int) -> float:
        return min(1 / rows, _USUAL_ROOM / ceil(count / rows) / _ASPECT)

    return ceil(count / max(range(1, count + 1), key=height))


def grid(count: int, rect: QRectF, gap: float) -> list[QRectF]:
    columns = _columns_for(count)
    rows = ceil(count / columns)
    across = (rect.width() + gap) / columns
    down = min((rect.height() + gap) / rows, across / _ASPECT * 1.1)
    across = min(across, down * _WIDEST)
    left = rect.center().x() - (columns * across - gap) / 2
    top = rect.center().y() - (rows * down - gap) / 2
    places = (divmod(number, columns) for number in range(count))
    return [
        QRectF(left + column * across, top + row * down, across - gap, down - gap)
        for row, column in places
    ]


def draw(painter: QPainter, tile: Tile, rect: QRectF) -> None:
    look, dark = tile.look, tile.fill in (theme.DARK, theme.NIGHT)
    ink = theme.CREAM if dark else theme.INK
    painting.draw_box(painter, rect, rect.height() / 7, tile.fill)
    inner = painting.inset(rect, rect.height() / 24)
    band = inner.height() * _NAME_SHARE
    name = QRectF(inner.left(), inner.bottom() - band, inner.width(), band)
    painting.draw_text(painter, look.name, name, band * 0.84, ink)

    side = min(inner.height() - band, inner.width() * 0.54)
    middle = (inner.top() + name.top()) / 2
    face = painting.square(QPointF(inner.left() + side / 2, middle), side)
    draw_kept_avatar(painter, look.avatar, look.colour, face)
    figures = QRectF(face.right(), face.top(), inner.right() - face.right(), side)
    upper = QRectF(figures.left(), figures.top(), figures.width(), side * 0.46)
    if tile.bell:
        draw_bell(painter, tile.bell, figures, ink)
    elif tile.change:
        painting.draw_box(painter, upper.adjusted(side / 20, 0, 0, 0), side / 6, theme.INK)
        painting.draw_text(painter, tile.change, upper.adjusted(side / 12, 0, 0, 0), side * 0.42)
        figures.setTop(upper.bottom())
    elif look.handicap_ms:
        upper.setHeight(side * 0.28)
        painting.draw_text(painter, words.handicap(look.handicap_ms), upper, side * 0.24, ink)
        figures.setTop(upper.bottom())
    # Three digits must fit whole, where text would be cut.
    fits = figures.width() * 0.94 / max(1, painting.text_width(tile.text[:3], 100)) * 100
    size = min(side * 0.68, figures.height() * 0.95, fits)
    painting.draw_text(painter, tile.text, figures, size, ink)
    if tile.badge:
        spot = painting.square(face.bottomRight() - QPointF(side, side) * 0.2, side * 0.46)
        badge = partial(_draw_badge, picture=tile.badge)
        draw_kept_disc(painter, f"badge:{tile.badge}", spot, badge)


def _draw_badge(painter: QPainter, picture: str, rect: QRectF) -> None:
    side = rect.height()
    painting.draw_box(painter, rect, side / 2, theme.NIGHT, theme.CREAM, side / 18)
    painting.draw_picture(painter, picture, painting.inset(rect, side / 7.4))
