"""Cards on their way from one pile to another."""

from collections.abc import Sequence
from math import ceil, pi, sin, sqrt

from PySide6.QtCore import QRectF

from halli_qt.rules.cards import Card
from halli_qt.rules.table import UNDER_BELL, Area, Move, PileSpot, Table
from halli_qt.ui.board.animator import Animator, eased
from halli_qt.ui.board.scene import TableScene
from halli_qt.ui.board.sprite import Layer, Sprite

_DEALING_ROUNDS = 3  # a few cards stand for the deck: more would flicker, and cost paint time
_MOST_HANDFULS = 6
_TILT = 16  # degrees
_TURNING = 0.4  # of a flight; a card that is tilted or scaled takes ten times as long to paint


def dealing_moves(table: Table) -> list[Move]:
    share = ceil(max(map(len, table.draw)) / _DEALING_ROUNDS)
    return [
        Move(cards, UNDER_BELL, PileSpot(Area.DRAW, seat))
        for start in range(0, share * _DEALING_ROUNDS, share)
        for seat in table.clockwise_from(table.turn)
        if (cards := table.draw[seat][start : start + share])
    ]


def between(start: QRectF, end: QRectF, progress: float) -> QRectF:
    return QRectF(
        start.topLeft() + (end.topLeft() - start.topLeft()) * progress,
        start.bottomRight() + (end.bottomRight() - start.bottomRight()) * progress,
    )


class LooseCard(Sprite):
    """A card that is off the table, and looks larger the higher it is."""

    def __init__(self, scene: TableScene, card: Card | None, rect: QRectF) -> None:
        super().__init__(scene, Layer.FLYING)
        self.show_card(card, rect)

    def hover(self, rect: QRectF, height: float, degrees: float) -> None:
        """`height` goes from 0, on the table, to 1."""
        near, home = 1 + 0.1 * height, self.home
        across, down = rect.width() / home.width(), rect.height() / home.height()
        self.pose(rect.center(), across * near, down * near, degrees)


def in_handfuls(moves: Sequence[Move]) -> list[Move]:
    """A won pile leaves in several parts, top first, so that a big pot looks big."""
    handful = max(2, ceil(sum(len(move.cards) for move in moves) / _MOST_HANDFULS))
    return [
        move._replace(cards=move.cards[max(0, end - handful) : end])
        for move in moves
        for end in range(len(move.cards), 0, -handful)
    ]


def fly(
    scene: TableScene, animator: Animator, moves: Sequence[Move], ms: float, delay: float = 0
) -> None:
    """Flies the moves one after another, overlapping, so that the last lands after `ms`."""
    flight = ms / sqrt(max(1, len(moves)))  # few are in the air at once, which is slow to paint
    stagger = (ms - flight) / max(1, len(moves) - 1)
    for number, move in enumerate(moves):
        animator.run(flight, _Flight(scene, move).step, delay + number * stagger)


class _Flight:
    def __init__(self, scene: TableScene, move: Move) -> None:
        self._scene, self._move = scene, move
        self._card: LooseCard | None = None

    def step(self, progress: float) -> None:
        scene, (cards, source, target) = self._scene, self._move
        start, end = scene.spots.of(source), scene.spots.of(target)
        if self._card is None:
            pile = scene.piles[source]
            self._card = LooseCard(scene, pile.face, max(start, end, key=QRectF.height))
            left = pile.size - len(cards)
            under = scene.table.face_up[source.seat][:left] if source.area is Area.FACE_UP else ()
            scene.lay(source, left, under[-1] if under else None)
        if progress < 1:
            turned, way = min(1, progress / _TURNING), 1 if end.x() > start.x() else -1
            spot = between(start, end, 1 - (1 - turned) ** 3)
            spot.moveCenter(between(start, end, eased(progress)).center())
            spot.translate(0, -sin(pi * progress) * end.height() / 6)
            if turned < 1:
                self._card.hover(spot, 0, way * _TILT * sin(pi * turned))
            else:  # it now lies face down, and has the size of its new pile
                self._card.show_card(None, spot)
            sliding_under = target == UNDER_BELL and progress > 0.5
            self._card.setZValue(Layer.PILE if sliding_under else Layer.FLYING)
        else:
            self._card.remove()
            scene.lay(target, scene.piles[target].size + len(cards))
