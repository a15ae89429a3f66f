"""Acts out what happens in a game. Each act first finishes the one before it."""

from collections.abc import Callable, Sequence
from functools import partial
from math import cos, pi, sin

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter

from halli_qt.flow import durations
from halli_qt.flow.clock import Clock
from halli_qt.rules.cards import Card
from halli_qt.rules.outcomes import Decided, Verdict
from halli_qt.rules.reading import Reading
from halli_qt.rules.table import Area, Move, PileSpot, Table
from halli_qt.ui.board import flights
from halli_qt.ui.board.animator import Animator, eased
from halli_qt.ui.board.callouts import Callouts
from halli_qt.ui.board.cues import Cues
from halli_qt.ui.board.lights import light_cards
from halli_qt.ui.board.scene import TableScene
from halli_qt.ui.board.sprite import Layer, Outline, Sprite
from halli_qt.ui.common import art, painting, theme

_LIFT_TILT = 14  # degrees
_LANDING_HEIGHT = 0.45
_LANDING_FROM = QPointF(0.012, 0.022)  # as shares of its height: a straight move is cheap to paint


class TableAnimations:
    def __init__(self, scene: TableScene, clock: Clock, calm: bool) -> None:
        self.scene, self._calm = scene, calm
        self._cards = Animator(scene, clock, calm)
        self.cues = Cues(scene, Animator(scene, clock, calm))  # which outlast the cards' acts
        self.callouts = Callouts(scene, self.cues)
        self._props: list[Sprite | Outline] = []
        self._wobbling = False

    def finish(self, cues_too: bool = False) -> None:
        self._cards.finish()
        self._clear_props()
        if cues_too:
            self.callouts.clear()
            self.cues.finish()

    def later(self, ms: float, action: Callable[[], object]) -> None:
        self.cues.animator.after(ms, action)

    def in_this_act(self, ms: float, step: Callable[[float], None]) -> None:
        """Runs a motion that is brought to its end as soon as the table shows anything new."""
        self._cards.run(ms, step)

    def show(self, table: Table) -> None:
        self.finish()
        self.scene.show_table(table)

    def cover(self, covered: bool, table: Table) -> None:
        self.finish(cues_too=True)
        self.scene.covered = covered
        self.scene.show_table(table)

    def deal(self, table: Table) -> None:
        if self.scene.scoreboard:  # nobody is dealt any cards
            return
        deck = tuple(card for pile in table.draw for card in pile)
        self.show(table._replace(draw=table.face_up, under_bell=deck))
        self.move(flights.dealing_moves(table), table, durations.DEAL)

    def move(self, moves: Sequence[Move], after: Table, ms: float, delay: float = 0) -> None:
        self._cards.after(delay, self._clear_props)
        flights.fly(self.scene, self._cards, moves, ms * 0.98, delay)
        self._cards.after(delay + ms, lambda: self.scene.show_table(after))

    def lift(self, seat: int) -> None:
        """The card turns edge-on as it travels, so its face can then show whole in one frame."""
        self.finish()
        if self._calm:
            return
        scene, draw = self.scene, PileSpot(Area.DRAW, seat)
        start, end = scene.spots.of(draw), scene.spots.faces[seat]
        edge_on = QRectF(end.center().x(), end.top(), 1, end.height())
        card, way = flights.LooseCard(scene, None, start), 1 if start.x() < end.x() else -1
        # This triples the cost, and shows only on a card that moves as slowly as this one.
        card.setTransformationMode(Qt.TransformationMode.SmoothTransformation)
        self._props.append(card)
        scene.lay(draw, len(scene.table.draw[seat]) - 1)

        def rise(done: float) -> None:
            spot = flights.between(start, edge_on, done)
            width = spot.height() * art.CARD_ASPECT * cos(done**1.5 * pi / 2)
            spot.adjust((spot.width() - width) / 2, 0, (width - spot.width()) / 2, 0)
            card.hover(spot, done * _LANDING_HEIGHT, way * _LIFT_TILT * sin(pi * done * 0.9))

        self._cards.run(durations.LIFT, rise)

    def turn(self, seat: int, card: Card) -> None:
        """The face is whole at once, a little above its pile, and then settles."""
        self.finish()
        scene, place = self.scene, PileSpot(Area.FACE_UP, seat)
        scene.lay(PileSpot(Area.DRAW, seat), len(scene.table.draw[seat]) - 1)
        scene.lay(place, len(scene.table.face_up[seat]) + 1, card)
        pile = scene.piles[place]

        def settle(done: float) -> None:
            pile.setPos(pile.home.topLeft() - _LANDING_FROM * pile.home.height() * (1 - done**2))

        self.cues.animator.flourish(durations.LAND, settle)

    def light(self, reading: Reading) -> None:
        self._props += light_cards(self.scene, reading)

    def decide(self, decision: Decided, explain_ms: float, move_ms: float) -> None:
        """Lights the cards and plans their moves. Whose ring it was is told by `reveal`."""
        self.show(decision.before)
        self.light(decision.reading)
        moves, won = decision.moves, decision.verdict is Verdict.WON
        if self.scene.scoreboard:
            self._cards.after(explain_ms, partial(self._move_ranks, decision.table, move_ms))
        self.move(flights.in_handfuls(moves) if won else moves, decision.table, move_ms, explain_ms)
        if won:
            self._cards.after(explain_ms + move_ms, lambda: self.scene.dim(self.scene.pile_numbers))

    def reveal(
        self, decision: Decided, seat: int, prize: int, wait_ms: float, move_ms: float
    ) -> None:
        """Shows whose ring it was, `wait_ms` before the cards or the ranks move."""
        won = decision.verdict is Verdict.WON
        if not self.scene.scoreboard:
            self.cue(seat, "icons/check" if won else "icons/cross", wait_ms + move_ms * (not won))
            self._props.append(self._frame_seat(seat, theme.GREEN if won else theme.CORAL))
        elif self.scene.table is decision.before:  # else it was hurried on to the new scores
            self.scene.show_answers(decision)
        if won:
            self.callouts.win(seat, prize, wait_ms, move_ms)
        else:
            self.callouts.wrong(seat, wait_ms + move_ms)

    def _move_ranks(self, after: Table, ms: float) -> None:
        scene = self.scene
        assert scene.scoreboard
        starts = [(sprite, sprite.pos()) for sprite in scene.scoreboard.sprites]
        scene.show_table(after)
        ways = [(one, start, one.pos() - start) for one, start in starts if one.pos() != start]

        def slide(done: float) -> None:
            share = eased(done)
            for sprite, start, way in ways:
                sprite.setPos(start + way * share)

        slide(0)
        self._cards.run(ms * 0.9, slide)

    def ring(self, seat: int) -> None:
        """Says only that this hand came down. It is the same for a right and a wrong ring."""
        if ("hand", seat) in self.cues:  # hammering must not make anything flash
            self.cues.keep(("hand", seat), durations.RING)
            return
        spots, look = self.scene.spots, self.scene.looks[seat]
        towards = spots.seats[seat].area.center() - spots.bell.center()
        reach = spots.bell.height() * 0.36 / max(1, abs(towards.x()), abs(towards.y()))
        hand = painting.square(spots.bell.center() + towards * reach, spots.bell.height() * 0.36)
        paint = partial(painting.draw_avatar, avatar=look.avatar, colour=look.colour, rect=hand)
        if not self.callouts.shows(seat):
            self.cues.show(
                ("hand", seat),
                hand,
                paint,
                durations.RING,
                like=f"hand:{look.avatar}:{look.colour}",
            )
        self.wobble()

    def wobble(self) -> None:
        if not self._wobbling:
            self.cues.animator.flourish(durations.RING, self._wobble)

    def cue(self, seat: int, picture: str, ms: float) -> None:
        """Shows a sign at a player's seat or tile."""
        spot = self.scene.spots.seats[seat].sign

        def paint(painter: QPainter) -> None:
            side = spot.height()
            painting.draw_box(painter, spot, side / 2, theme.CREAM, theme.INK, side / 26)
            painting.draw_picture(painter, picture, painting.inset(spot, side * 0.14))

        self.cues.show(("cue", seat), spot, paint, ms, like=f"cue:{picture}")

    def _wobble(self, done: float) -> None:
        bell, self._wobbling = self.scene.bell, done < 1
        squash = bell.home.height() * 0.1 * (1 - done) * cos(2.5 * pi * done)
        bell.stretch_to(bell.home.adjusted(-squash / 2, squash, squash / 2, 0))

    def _frame_seat(self, seat: int, colour: str) -> Outline:
        frame, unit = Outline(self.scene, Layer.PILE), self.scene.spots.unit
        frame.draw(self.scene.spots.seats[seat].area, 26 * unit, colour, 9 * unit)
        return frame

    def _clear_props(self) -> None:
        while self._props:
            self._props.pop().remove()
        self.scene.dim(())
