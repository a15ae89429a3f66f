"""The first screen: one click picks a game."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, Signal
from PySide6.QtGui import QPainter

from halli_qt.flow.session import Session
from halli_qt.rules.game import FEWEST_PLAYERS, Game
from halli_qt.rules.games import GAMES, parse_card
from halli_qt.rules.options import Options
from halli_qt.ui.common import art, painting
from halli_qt.ui.common.screen import Screen
from halli_qt.ui.common.widgets import Drawing, Link, Tile, button, column, label, picture, row
from halli_qt.ui.games import look_of
from halli_qt.ui.shell.plugged_in import PluggedIn


class HomeScreen(Screen):
    chosen = Signal(object)  # Game

    def __init__(
        self,
        session: Session,
        links: Sequence[Link],
        corner: Sequence[Link],
        unfinished: Sequence[Link],
    ) -> None:
        super().__init__()
        tiles = row(gap=18)
        for game in GAMES.values():
            tiles.addWidget(self._tile(game, session.settings.choices(game).options), 1)
        title = row(None, picture("table/bell", 84), label("Halli Galli", "huge"), None)
        prompt = label(self.tr("Pick a game"), "heading", centred=True)
        footer = row(None, *(button(one.text, one.follow, one.icon) for one in links), None, gap=8)
        top = row(None, *(button(one.text, one.follow, one.icon, "quiet") for one in corner))
        resume = row(
            None, *(button(one.text, one.follow, one.icon, "primary") for one in unfinished), None
        )
        self.setLayout(
            column(
                top,
                None,
                title,
                resume,
                prompt,
                tiles,
                PluggedIn(session),
                None,
                footer,
                gap=12,
                margin=20,
            )
        )

    def _tile(self, game: Game, options: Options) -> Tile:
        who = self.tr("From age {0} · {1} to {2} players")
        content = column(
            Drawing(lambda painter, rect: _draw_fan(painter, game, rect), 220, 1.3),
            label(look_of(game).title, "title", centred=True),
            label(look_of(game, options).summary, centred=True, wrap=True),
            None,
            label(who.format(game.from_age, FEWEST_PLAYERS, game.most_players), "hint", True, True),
            gap=8,
            margin=16,
        )
        return Tile(look_of(game).title, content, lambda: self.chosen.emit(game))


def _draw_fan(painter: QPainter, game: Game, rect: QRectF) -> None:
    height = rect.height() * 0.76
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
    for name, side in zip(look_of(game).fan.split(), (-1, 1, 0), strict=True):
        card = art.card_pixmap(parse_card(name), round(height * painter.deviceTransform().m22()))
        painter.save()
        painter.translate(rect.center() + QPointF(side * height * 0.37, abs(side) * height * 0.04))
        painter.rotate(side * 14)
        painter.drawPixmap(painting.card_rect(QPointF(), height), card, QRectF(card.rect()))
        painter.restore()
