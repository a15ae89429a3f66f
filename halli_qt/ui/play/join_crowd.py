"""The joining screen's seats in All together: a tile for each player, and for each who is due."""

from collections.abc import Callable
from functools import partial
from time import perf_counter_ns

from PySide6.QtCore import QRectF, QSize, QTimer, Signal
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QPushButton, QSizePolicy, QWidget

from halli_qt.rules.bots import usual_level
from halli_qt.rules.game import Game
from halli_qt.rules.games import GAMES
from halli_qt.rules.modes.together import MOST_PLAYERS
from halli_qt.ui.board import tiles
from halli_qt.ui.board.seat import looks_of
from halli_qt.ui.board.tiles import Tile
from halli_qt.ui.common import painting, theme
from halli_qt.ui.common.bell_looks import look_of_bell
from halli_qt.ui.common.context import Context
from halli_qt.ui.common.widgets import button, chooser, column, label, row, switch
from halli_qt.ui.games import look_of

_CHEER_MS = 400
_MOST_TILES = 40


class Crowd(QWidget):
    game_chosen = Signal(object)
    seat_chosen = Signal(int)

    def __init__(self, context: Context, game: Game) -> None:
        super().__init__()
        self._context, self._game = context, game
        self._session = session = context.session
        self._lineup = lineup = session.lineup
        self._grid, self._note = _Grid(), label(role="problem", centred=True, wrap=True)
        games = {one: look_of(one).title for one in GAMES.values()}
        together, level = session.quick_game.together, usual_level(game)
        self._little_ones = switch(
            self.tr("Little ones"), together.little_ones, partial(setattr, together, "little_ones")
        )
        self._even_out = switch(
            self.tr("Quick ones wait"), together.evens_out, partial(setattr, together, "evens_out")
        )
        self._pointer = button(self.tr("Mouse or touch"), self._join, "pointer", bare=True)
        self._robot = button(self.tr("Add a robot"), lambda: lineup.add_bot(level))
        terms = row(
            chooser(self.tr("Game"), games, game, self.game_chosen.emit),
            *(column(self._little_ones, self._even_out, gap=2), None, self._pointer, self._robot),
        )
        self.setLayout(column(self._note, self._grid, terms, gap=8))

    @property
    def prompt(self) -> str:
        """Empty where the usual one will do."""
        if self._lineup.expected and not self._lineup.full:
            return self.tr("{0}, press your bell!").format(self._lineup.expected[0].name)
        return ""

    def refresh(self) -> None:
        lineup = self._lineup
        seats, expected = lineup.seats, lineup.expected
        looks = looks_of([*(seat.player for seat in seats), *expected])
        shown: list[tuple[Tile, Callable[[], object]]] = []
        for number, seat in enumerate(seats):
            bell = seat.bell or seat.spare_key
            tile = Tile(looks[number], badge="avatars/robot")
            if bell:
                tile = Tile(looks[number], bell=look_of_bell(self._session, bell))
            shown.append((tile, partial(self.seat_chosen.emit, number)))
        for number, player in enumerate(expected[: _MOST_TILES - len(seats)], len(seats)):
            tile = Tile(looks[number], fill=theme.NIGHT)
            if number == len(seats) and not lineup.full:
                tile = Tile(looks[number], "?", "icons/hand", fill=theme.SUN)
            shown.append((tile, partial(lineup.call_next, player)))
        self._grid.show_tiles(shown)
        self._note.setText(self._explanation())
        self._even_out.setVisible(bool(lineup.seating.invited))
        self._pointer.setEnabled(not lineup.full)
        self._robot.setEnabled(not lineup.full)

    def cheer(self, seat: int) -> bool:
        """Shows a player which tile is theirs. Hammering keeps it lit, and returns False."""
        return seat < len(self._grid.buttons) and self._grid.buttons[seat].cheer()

    def _explanation(self) -> str:
        lineup, most = self._lineup, self._game.most_players
        if lineup.expected:
            text = self.tr(
                "Still without a bell, and so not playing: {0}. Click a player to call them."
            )
            return text.format(len(lineup.expected))
        if lineup.full:
            return self.tr("At most {0} can play at once.").format(MOST_PLAYERS)
        if len(lineup.seats) > most and not lineup.seating.invited:
            text = self.tr("The printed game seats {0}. With more, you play all together.")
            return text.format(most)
        return self.tr("Everyone rings at once, for points. Nobody is ever out.")

    def _join(self) -> None:
        self._session.tap(perf_counter_ns(), len(self._lineup.seats))


class _Grid(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.buttons: list[_TileButton] = []
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def show_tiles(self, shown: list[tuple[Tile, Callable[[], object]]]) -> None:
        while len(self.buttons) > len(shown):
            self.buttons[-1].hide()
            self.buttons.pop().deleteLater()
        self.buttons += [_TileButton(self) for _ in shown[len(self.buttons) :]]
        for one, (tile, on_click) in zip(self.buttons, shown, strict=True):
            one.show_tile(tile, on_click)
        self._place()

    def resizeEvent(self, _event: QResizeEvent) -> None:
        self._place()

    def paintEvent(self, _event: QPaintEvent) -> None:
        if not self.buttons:
            with QPainter(self) as painter:
                spot = painting.square(QRectF(self.rect()).center(), self.height() / 2)
                painting.draw_picture(painter, "icons/hand", spot)

    def _place(self) -> None:
        if self.buttons:
            spots = tiles.grid(len(self.buttons), QRectF(self.rect()), theme.px(2))
            for one, spot in zip(self.buttons, spots, strict=True):
                one.setGeometry(spot.toRect())
        self.update()


class _TileButton(QPushButton):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setAutoDefault(True)
        self.setStyleSheet("min-height: 0; padding: 0; border: none")
        self._cheering = QTimer(self, singleShot=True, interval=_CHEER_MS)
        self._cheering.timeout.connect(self.update)
        self.clicked.connect(lambda: self._on_click())

    def show_tile(self, tile: Tile, on_click: Callable[[], object]) -> None:
        self._tile, self._on_click = tile, on_click
        self.setAccessibleName(tile.look.name)
        self.show()
        self.update()

    def cheer(self) -> bool:
        fresh = not self._cheering.isActive()
        self._cheering.start()
        self.update()
        return fresh

    def minimumSizeHint(self) -> QSize:
        return QSize(1, 1)

    def paintEvent(self, _event: QPaintEvent) -> None:
        rect, edge = QRectF(self.rect()), theme.px(3)
        tile = self._tile._replace(fill=theme.GREEN) if self._cheering.isActive() else self._tile
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if self.hasFocus():
                painting.draw_box(painter, rect, rect.height() / 6, theme.CREAM)
            painter.setOpacity(0.55 if tile.fill == theme.NIGHT else 1)
            tiles.draw(painter, tile, painting.inset(rect, edge))
