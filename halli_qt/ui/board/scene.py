"""The table at rest, in either mode: the players, the piles, the bell and the strip."""

from collections.abc import Callable, Sequence, Set
from functools import partial

from PySide6.QtCore import QObject, QPointF, QRectF, QSizeF, Signal
from PySide6.QtGui import QPainter, QPixmap
from PySide6.QtWidgets import QGraphicsScene

from halli_qt.flow.clock import Clock
from halli_qt.rules.cards import Card
from halli_qt.rules.options import Options
from halli_qt.rules.outcomes import Decided
from halli_qt.rules.sleeping import sleepers
from halli_qt.rules.table import UNDER_BELL, Area, PileSpot, Table
from halli_qt.storage.record import Header
from halli_qt.ui.board.animator import Animator
from halli_qt.ui.board.layout import Layout, lay_out
from halli_qt.ui.board.layout_together import lay_out_together
from halli_qt.ui.board.pile import PileItem
from halli_qt.ui.board.scoreboard import Scoreboard
from halli_qt.ui.board.seat import SeatItem, SeatLook, SeatState
from halli_qt.ui.board.sprite import NO_SIZE, Layer, Outline, Sprite
from halli_qt.ui.common import painting, theme

Painting = Callable[[QPainter, QRectF], None]


class TableScene(QGraphicsScene):
    """Players who own piles sit at `seats`. Those who count points are on a `scoreboard`."""

    fitted = Signal()  # everything has a new place, and the cues are gone

    def __init__(
        self, looks: Sequence[SeatLook], table: Table, clock: Clock, parent: QObject
    ) -> None:
        super().__init__(parent)
        self.setSceneRect(QRectF(QPointF(), NO_SIZE))
        self.setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)
        self.looks, self.table = list(looks), table
        self.covered = False
        self.options: Options | None = None  # they say whether a marked seat sleeps
        self.scoreboard: Scoreboard | None = None
        self.pile_numbers = range(len(table.draw))
        places = [PileSpot(Area.FACE_UP, pile) for pile in self.pile_numbers]
        if table.scores:
            self.scoreboard = Scoreboard(self, Animator(self, clock, calm=False), len(looks))
        else:
            places = [*(PileSpot(Area.DRAW, seat) for seat in table.seats), *places, UNDER_BELL]
        self.seats = [] if self.scoreboard else [SeatItem(self) for _ in looks]
        self._slots = [Sprite(self, Layer.SEAT) for _ in self.pile_numbers if self.scoreboard]
        self.piles = {place: PileItem(self, place.area is not Area.FACE_UP) for place in places}
        self.bell, self._turn = Sprite(self, Layer.BELL), Outline(self, Layer.FRAME)
        self._turn_frame: object = None
        self._strip = Sprite(self, Layer.SEAT)
        self._reminder, self._in_strip = Sprite(self, Layer.FRAME), Sprite(self, Layer.FRAME)
        self.reminder: Painting | None = None  # drawn once, since it comes back after each verdict
        self._strip_painting: Painting | None = None
        self._order: list[int] = []  # of the scoreboard's tiles
        self.spots = self._lay_out()

    def follow_rules(self, header: Header) -> None:
        """Takes from a game's header whether bells sleep, and whether ranks are shown."""
        self.options = header.setup.options
        if under_bell := self.piles.get(UNDER_BELL):  # a count could be taken for part of a sum
            under_bell.counted = self.options.has_printed_sum
        if self.scoreboard:
            self.scoreboard.ranked = header.ranked and not header.for_little_ones
        self.show_table(self.table)

    def fit(self, size: QSizeF) -> None:
        """Draws everything for this size. With `NO_SIZE`, all its pictures are freed."""
        self.setSceneRect(0, 0, size.width(), size.height())
        self.spots = spots = self._lay_out()
        self.bell.draw(spots.bell, lambda p: painting.draw_picture(p, "table/bell", spots.bell))
        for slot, face in zip(self._slots, spots.faces, strict=False):
            empty = partial(painting.draw_box, rect=face, radius=face.width() / 11, fill=theme.DARK)
            slot.draw(face, empty, "slot")
        self.show_table(self.table)
        self._strip.draw(
            spots.strip, lambda p: painting.draw_box(p, spots.strip, 22 * spots.unit, theme.NIGHT)
        )
        if reminder := self.reminder:
            self._reminder.draw(self.strip_room, lambda p: reminder(p, self.strip_room))
        self.show_in_strip(self._strip_painting)
        self.fitted.emit()

    def _lay_out(self) -> Layout:
        size = self.sceneRect().size()
        if self.scoreboard:
            self._order = self._order or list(self.table.seats)
            return lay_out_together(size, len(self.pile_numbers), self._order)
        return lay_out(size, len(self.looks), self._touching)

    @property
    def _touching(self) -> list[int]:
        return [seat for seat, look in enumerate(self.looks) if look.touches]

    @property
    def strip_room(self) -> QRectF:
        return painting.inset(self.spots.strip, 8 * self.spots.unit)

    def show_table(self, table: Table) -> None:
        self.table = table
        if self.scoreboard:
            self.scoreboard.decision = None
            if (order := self.scoreboard.order(self.looks, table)) != self._order:
                self._order = order
                self.spots = self._lay_out()
            self.scoreboard.place([seat.area for seat in self.spots.seats])
        self.show_looks(self.looks)
        self._frame_turn()
        for pile, face in enumerate(table.visible):
            self.lay(PileSpot(Area.DRAW, pile), len(table.draw[pile]))
            self.lay(PileSpot(Area.FACE_UP, pile), len(table.face_up[pile]), face)
        self.lay(UNDER_BELL, len(table.under_bell))

    def show_looks(self, looks: Sequence[SeatLook]) -> None:
        before, self.looks, spots = self._touching, list(looks), self.spots
        if self._touching != before:
            self.fit(self.sceneRect().size())
            return
        # Where several touch the screen, the middle bell could not tell whose hand is on it.
        self.bell.setVisible(len(before) < 2)
        for seat, item in enumerate(self.seats):
            item.update(looks[seat], spots.seats[seat], spots.unit, self._state_of(seat))
        if self.scoreboard:
            self.scoreboard.show(self.looks, self.table)

    def show_hands(self, seats: Set[int]) -> None:
        """Lights the tiles of those who wait for a verdict."""
        if self.scoreboard:
            self.scoreboard.hands = frozenset(seats)
            self.scoreboard.show(self.looks, self.table)

    def show_answers(self, decision: Decided | None) -> None:
        """Has the tiles tell what this decision gave or cost each player, or their scores again."""
        if self.scoreboard:
            self.scoreboard.decision, self.scoreboard.hands = decision, frozenset()
            self.scoreboard.show(self.looks, self.table)

    def _frame_turn(self) -> None:
        """Frames the seat that turns the next card or, where piles are nobody's, the last card.

        A new card can then be told from the one that it covers, even if they are alike.
        """
        table, unit = self.table, self.spots.unit
        if self.scoreboard:
            pile = (table.turn - 1) % len(self.pile_numbers)
            rect = painting.inset(self.spots.faces[pile], -9 * unit)
            frame, shown = (rect, rect.width() / 10, theme.SUN), bool(table.face_up[pile])
        else:
            frame, shown = (self.spots.seats[table.turn].area, 26 * unit, theme.CREAM), True
        if frame != self._turn_frame:
            self._turn_frame = frame
            self._turn.draw(*frame, 7 * unit)
        self._turn.set_visible(shown and not table.over)

    def _state_of(self, seat: int) -> SeatState:
        table = self.table
        if seat in table.out:
            return SeatState.OUT
        if self.options and seat in sleepers(self.options, table):
            return SeatState.PLAYING if table.over else SeatState.ASLEEP
        return SeatState.MARKED if seat in table.marked else SeatState.PLAYING

    def lay(self, place: PileSpot, size: int, face: Card | None = None) -> None:
        if pile := self.piles.get(place):
            pile.lay(size, None if self.covered else face, self.spots.of(place), self.spots.unit)

    def dim(self, piles: Sequence[int]) -> None:
        for pile in self.pile_numbers:
            self.piles[PileSpot(Area.FACE_UP, pile)].dim(pile in piles)

    def show_in_strip(self, paint: Painting | None) -> None:
        """With no painting, the strip shows the reminder, or goes if there is none."""
        self._strip_painting = paint
        self._strip.setVisible(bool(paint or self.reminder))
        self._reminder.setVisible(paint is None)
        if paint:
            self._in_strip.draw(self.strip_room, lambda painter: paint(painter, self.strip_room))
        else:
            self._in_strip.setPixmap(QPixmap())
