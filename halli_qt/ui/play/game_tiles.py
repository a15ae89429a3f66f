"""A row of the games, each a tile with a fan of its cards."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QCoreApplication, QPointF, QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QHBoxLayout

from halli_qt.rules.game import FEWEST_PLAYERS, Game
from halli_qt.rules.games import GAMES, parse_card
from halli_qt.storage.settings import Settings
from halli_qt.ui.common import art, painting
from halli_qt.ui.common.widgets import Drawing, Tile, column, label, row
from halli_qt.ui.games import look_of


def game_tiles(settings: Settings, choose: Callable[[Game], object]) -> QHBoxLayout:
    tiles = row(gap=16)
    who = QCoreApplication.translate("HomeScreen", "From age {0} · {1} to {2} players")
    for game in GAMES.values():
        look = look_of(game, settings.choices(game).options)
        content = column(
            Drawing(partial(_draw_fan, game), 190, 1.3),
            label(look_of(game).title, "title", centred=True),
            label(look.summary, centred=True, wrap=True),
            None,
            label(who.format(game.from_age, FEWEST_PLAYERS, game.most_players), "hint", True, True),
            gap=4,
            margin=14,
        )
        tiles.addWidget(Tile(look_of(game).title, content, partial(choose, game)), 1)
    return tiles


def _draw_fan(game: Game, painter: QPainter, rect: QRectF) -> None:
    height = rect.height() * 0.76
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
    for name, side in zip(look_of(game).fan.split(), (-1, 1, 0), strict=True):
        card = art.card_pixmap(parse_card(name), round(height * painter.deviceTransform().m22()))
        painter.save()
        painter.translate(rect.center() + QPointF(side * height * 0.37, abs(side) * height * 0.04))
        painter.rotate(side * 14)
        painter.drawPixmap(painting.card_rect(QPointF(), height), card, QRectF(card.rect()))
        painter.restore()
