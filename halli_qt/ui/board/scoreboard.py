"""The players' tiles in All together: their scores, their answers and their order."""

from collections.abc import Sequence, Set
from functools import partial

from PySide6.QtCore import QCoreApplication, QRectF
from PySide6.QtWidgets import QGraphicsScene

from halli_qt.rules.outcomes import Answer, Decided, Verdict
from halli_qt.rules.table import Table
from halli_qt.ui.board import tiles
from halli_qt.ui.board.animator import Animator
from halli_qt.ui.board.seat import SeatLook
from halli_qt.ui.board.sprite import Layer, Sprite
from halli_qt.ui.board.tiles import PlayerTile
from halli_qt.ui.common import theme

translate = QCoreApplication.translate


class Scoreboard:
    def __init__(self, scene: QGraphicsScene, animator: Animator, players: int) -> None:
        self._animator = animator
        self.sprites = [Sprite(scene, Layer.PILE) for _ in range(players)]
        self.tiles: list[PlayerTile] = []
        self.ranked = False
        self.hands: Set[int] = frozenset()  # of those who wait for a verdict
        self.decision: Decided | None = None  # while the tiles tell what it gave or cost
        self._areas: Sequence[QRectF] = ()
        self._basis: object = None
        self._resting: list[PlayerTile] = []
        self._undrawn: list[int] = []
        self._drawing = False

    def order(self, looks: Sequence[SeatLook], table: Table) -> list[int]:
        """The seats, best first. A tile that is someone's bell must stay under their hand."""
        if not self.ranked or any(look.touches for look in looks):
            return list(table.seats)
        return sorted(table.seats, key=lambda seat: -table.scores[seat])

    def place(self, areas: Sequence[QRectF]) -> None:
        """Puts each seat's tile in its area, and draws them all anew if their size has changed."""
        if areas == self._areas:
            return
        resized = not self._areas or areas[0].size() != self._areas[0].size()
        self._areas = areas
        for seat, sprite in enumerate(self.sprites):
            if resized and self.tiles:
                self._draw(seat)
            sprite.setPos(areas[seat].topLeft())
            # A tile that moves up passes in front of the others.
            sprite.setZValue(Layer.PILE - (areas[seat].y() * 100 + areas[seat].x()) / 1e7)

    def show(self, looks: Sequence[SeatLook], table: Table) -> None:
        """Draws the tiles that have changed, a few in each frame, the first hands first."""
        decision, before = self.decision, self.tiles
        table = decision.before if decision else table
        # Every ring of a crowd comes through here, and most change one tile or none.
        if (basis := (looks, table.scores, table.marked, self.ranked)) != self._basis:
            self._basis, self._resting = basis, _at_rest(looks, table, self.ranked)
        self.tiles = list(self._resting)
        answers = decision.answers if decision else ()
        for answer in answers:
            assert decision
            marked = answer.seat in decision.before.marked
            self.tiles[answer.seat] = _answered(self.tiles[answer.seat], answer, marked)
        for seat in self.hands:
            self.tiles[seat] = self.tiles[seat]._replace(badge="table/bell", fill=theme.CREAM)
        seats = [*(answer.seat for answer in answers), *table.seats]
        changed = [seat for seat in seats if not before or before[seat] != self.tiles[seat]]
        self._undrawn = list(dict.fromkeys([*changed, *self._undrawn]))
        if len(changed) == 1 and not self._drawing:  # a lone hand is shown at once
            self._draw(self._undrawn.pop(0))
            self._plan(anyway=True)
        self._plan()

    def finish(self) -> None:
        self._animator.finish()

    def _plan(self, anyway: bool = False) -> None:
        if (self._undrawn or anyway) and not self._drawing:
            self._drawing = True
            self._animator.after(1, self._draw_some)

    def _draw_some(self) -> None:
        """Draws one tile, since 32 outlast a frame, or two while rings are coming in."""
        count = 2 if self.hands else 1
        for seat in self._undrawn[:count]:
            self._draw(seat)
        self._undrawn, self._drawing = self._undrawn[count:], False
        self._plan()

    def _draw(self, seat: int) -> None:
        sprite, area = self.sprites[seat], self._areas[seat]
        position = sprite.pos()  # it may be on its way to another rank
        sprite.draw(area, partial(tiles.draw, tile=self.tiles[seat], rect=area))
        sprite.setPos(position)


def _at_rest(looks: Sequence[SeatLook], table: Table, ranked: bool) -> list[PlayerTile]:
    scores = table.scores
    best_first = sorted(scores, reverse=True)
    return [
        PlayerTile(
            look,
            str(score),
            "icons/unplugged" if look.away else "icons/warning" * (seat in table.marked),
            place=best_first.index(score) + 1 if ranked and score else 0,
        )
        for seat, (look, score) in enumerate(zip(looks, scores, strict=True))
    ]


def _answered(tile: PlayerTile, answer: Answer, marked: bool) -> PlayerTile:
    """Gives the points of an answer, and why they are that many in a word and a picture."""
    fill, change = theme.GREEN, f"+{answer.points}"
    if answer.verdict is Verdict.WRONG:
        fill, change = theme.CORAL, f"−{-answer.points}" if answer.points else "0"
        badge, reason = "cross", translate("Scoreboard", "wrong")
    elif answer.place == 0:
        fill, badge, reason = theme.SUN, "crown", translate("Scoreboard", "first")
    elif answer.place == 1:
        badge, reason = "medal", translate("Scoreboard", "second")
    elif answer.place is not None:
        badge, reason = "check", translate("Scoreboard", "quick")
    elif marked:
        fill, badge, reason = theme.MIST, "warning", translate("Scoreboard", "after a miss")
    else:
        fill, badge, reason = theme.MIST, "hourglass", translate("Scoreboard", "later")
    return tile._replace(text=reason, badge=f"icons/{badge}", change=change, fill=fill, place=0)
