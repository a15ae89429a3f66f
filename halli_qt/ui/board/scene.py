"""The table at rest, in either mode: the players, the piles, the bell and the strip."""

from collections.abc import Callable, Sequence, Set
from functools import partial

from PySide6.QtCore import QObject, QRectF, QSizeF, Signal
from PySide6.QtGui import QPainter, QPixmap
from PySide6.QtWidgets import QGraphicsScene

from halli_qt.flow.session import Clock
from halli_qt.rules.cards import Card
from halli_qt.rules.options import Options
from halli_qt.rules.outcomes import Decided
from halli_qt.rules.sleeping import sleepers
from halli_qt.rules.table import UNDER_BELL, Area, Place, Table
from halli_qt.storage.record import Header
from halli_qt.ui.board.animator import Animator
from halli_qt.ui.board.layout import Layout, lay_out
from halli_qt.ui.board.layout_together import lay_out_together
from halli_qt.ui.board.pile import PileItem
from halli_qt.ui.board.scoreboard import Scoreboard
from halli_qt.ui.board.seat import SeatItem, SeatLook, SeatState
from halli_qt.ui.board.sprite import Layer, Sprite
from halli_qt.ui.common import painting, theme

Painting = Callable[[QPainter, QRectF], None]
_DIMMED = 0.4
_STRIPS_KEPT = 3


class TableScene(QGraphicsScene):
    """Players who own piles sit at `seats`. Those who count points are on a `scoreboard`."""

    fitted = Signal()  # everything has a new place, and the cues are gone

    def __init__(
        self, looks: Sequence[SeatLook], table: Table, clock: Clock, parent: QObject
    ) -> None:
        super().__init__(parent)
        self.setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)
        self.looks, self.table = list(looks), table
        self.covered = False
        self.options: Options | None = None  # they say whether a marked seat sleeps
        self.scoreboard: Scoreboard | None = None
        self.pile_numbers = range(len(table.draw))
        places = [Place(Area.FACE_UP, pile) for pile in self.pile_numbers]
        if table.scores:
            self.scoreboard = Scoreboard(self, Animator(self, clock, calm=False), len(looks))
        else:
            places = [*(Place(Area.DRAW, seat) for seat in table.seats), *places, UNDER_BELL]
        self.seats = [] if self.scoreboard else [SeatItem(self) for _ in looks]
        self._slots = [Sprite(self, Layer.SEAT) for _ in self.pile_numbers if self.scoreboard]
        self.piles = {place: PileItem(self, place.area is not Area.FACE_UP) for place in places}
        self.bell, self._newest = Sprite(self, Layer.BELL), Sprite(self, Layer.FRAME)
        self._strip = Sprite(self, Layer.SEAT)
        self._strip_painting: Painting | None = None
        self._strip_sprites: dict[Painting, Sprite] = {}  # the one shown longest ago first
        self._order: list[int] = []  # of the scoreboard's tiles
        self.spots = self._lay_out()

    def follow_rules(self, header: Header) -> None:
        """Takes from a game's header whether bells sleep, and whether ranks are shown."""
        self.options = header.setup.options
        if self.scoreboard:
            self.scoreboard.ranked = header.ranked and not header.for_little_ones
        self.show_table(self.table)

    def fit(self, size: QSizeF) -> None:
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
        while self._strip_sprites:
            self._strip_sprites.popitem()[1].remove()
        self.show_in_strip(self._strip_painting)
        self.fitted.emit()

    def _lay_out(self) -> Layout:
        size = self.sceneRect().size()
        if self.scoreboard:
            self._order = self._order or list(self.table.seats)
            return lay_out_together(size, len(self.pile_numbers), self._order)
        touching = [seat for seat, look in enumerate(self.looks) if look.touches]
        return lay_out(size, len(self.looks), touching)

    def drop_pictures(self) -> None:
        """Frees the pictures of a table that will not be shown again."""
        for item in self.items():
            if isinstance(item, Sprite):
                item.setPixmap(QPixmap())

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
            self._frame_newest()
        self.show_looks(self.looks)
        for seat, item in enumerate(self.seats):
            item.turn_frame.setVisible(seat == table.turn and not table.over)
        for pile, face in enumerate(table.visible):
            self.lay(Place(Area.DRAW, pile), len(table.draw[pile]))
            self.lay(Place(Area.FACE_UP, pile), len(table.face_up[pile]), face)
        self.lay(UNDER_BELL, len(table.under_bell))

    def show_looks(self, looks: Sequence[SeatLook]) -> None:
        touching, before = ([look.touches for look in some] for some in (looks, self.looks))
        self.looks, spots = list(looks), self.spots
        if touching != before:
            self.fit(self.sceneRect().size())
            return
        # Where several touch the screen, the middle bell could not tell whose hand is on it.
        self.bell.setVisible(sum(touching) < 2)
        for seat, item in enumerate(self.seats):
            item.update(looks[seat], spots.seats[seat], spots.unit, self._state_of(seat))
        if self.scoreboard:
            self.scoreboard.show(looks, self.table)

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

    def _frame_newest(self) -> None:
        """The frame shows that a card is new, even if it is like the one that it covers."""
        pile, unit = (self.table.turn - 1) % len(self.pile_numbers), self.spots.unit
        rect = painting.inset(self.spots.faces[pile], -9 * unit)
        frame = partial(painting.draw_box, rect=rect, radius=rect.width() / 10, fill=None)
        self._newest.draw(rect, partial(frame, outline=theme.SUN, width=6 * unit), "newest")
        self._newest.setVisible(bool(self.table.face_up[pile]))

    def _state_of(self, seat: int) -> SeatState:
        table = self.table
        if seat in table.out:
            return SeatState.OUT
        if self.options and seat in sleepers(self.options, table):
            return SeatState.PLAYING if table.over else SeatState.ASLEEP
        return SeatState.MARKED if seat in table.marked else SeatState.PLAYING

    def lay(self, place: Place, size: int, face: Card | None = None) -> None:
        if pile := self.piles.get(place):
            pile.lay(size, None if self.covered else face, self.spots.of(place), self.spots.unit)

    def dim(self, piles: Sequence[int]) -> None:
        for pile in self.pile_numbers:
            self.piles[Place(Area.FACE_UP, pile)].setOpacity(_DIMMED if pile in piles else 1)

    def show_in_strip(self, paint: Painting | None) -> None:
        """The last few paintings are kept, since the reminder comes back after every verdict."""
        self._strip_painting = paint
        self._strip.setVisible(paint is not None)
        for one, sprite in self._strip_sprites.items():
            sprite.setVisible(one is paint)
        if paint is None:
            return
        if (kept := self._strip_sprites.pop(paint, None)) is None:
            kept = Sprite(self, Layer.FRAME)
            kept.draw(self.spots.strip, lambda painter: paint(painter, self.strip_room))
        self._strip_sprites[paint] = kept
        while len(self._strip_sprites) > _STRIPS_KEPT:
            self._strip_sprites.pop(next(iter(self._strip_sprites))).remove()
