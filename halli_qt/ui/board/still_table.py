"""A table with no game behind it, under a caption."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QSize
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QFrame, QSizePolicy

from halli_qt.flow.game_view import RingView
from halli_qt.rules.outcomes import Verdict
from halli_qt.rules.table import Table
from halli_qt.storage.record import Header
from halli_qt.ui.board import strip
from halli_qt.ui.board.seat import SeatLook
from halli_qt.ui.board.view import TableView
from halli_qt.ui.common import pictograms, theme
from halli_qt.ui.common.context import Context
from halli_qt.ui.common.widgets import Part, row

_A_DAY_MS = 86_400_000


class StillTable(TableView):
    def __init__(self, context: Context, looks: Sequence[SeatLook], table: Table) -> None:
        calm = context.settings.preferences.reduced_motion
        super().__init__(looks, table, context.session.clock, calm=calm)
        self._for_good_ms = _A_DAY_MS * context.session.speed
        self._decorate: Callable[[], object] = lambda: None

    def hold(self, table: Table, decorate: Callable[[], object] = lambda: None) -> None:
        """`decorate` adds lights and signs: now, and again whenever a resize has cleared them."""
        self.animations.finish(cues_too=True)
        self.animations.show(table)
        self._decorate = decorate
        decorate()

    def sign(self, seat: int, picture: str) -> None:
        """Shows a sign at a seat until the next `hold`."""
        self.animations.cue(seat, picture, self._for_good_ms)

    def show_ring(self, header: Header, ring: RingView, sign: str = "") -> None:
        """Shows the cards as they lay at a ring, its verdict, and its race."""
        decision, scene = ring.decision, self.table_scene
        sign = sign or ("icons/check" if decision.verdict is Verdict.WON else "icons/cross")

        def decorate() -> None:
            self.animations.light(decision.reading)
            if scene.scoreboard and decision.table != decision.before:
                scene.show_answers(decision)
                scene.scoreboard.finish()
            else:
                self.sign(decision.seat, sign)

        scene.follow_rules(header)
        self.hold(decision.before, decorate)
        scene.show_in_strip(strip.verdict(scene.looks, header, ring))

    def tell(self, pieces: Sequence[pictograms.Piece]) -> None:
        self.table_scene.show_in_strip(lambda painter, rect: pictograms.draw(painter, pieces, rect))

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._decorate()


class Band(QFrame):
    """A bar of one height whatever it says, so that the table beside it keeps still."""

    def __init__(self, height: int, *parts: Part) -> None:
        super().__init__()
        self._height = height
        self.setProperty("role", "bar")
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self.setLayout(row(*parts, margin=6))

    def sizeHint(self) -> QSize:
        return QSize(0, theme.px(self._height))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def hasHeightForWidth(self) -> bool:
        return False  # wrapped text would ask for its own

    def resizeEvent(self, _event: QResizeEvent) -> None:
        self.setContentsMargins(theme.px(10), 0, theme.px(10), 0)
