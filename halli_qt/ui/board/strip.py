"""What the strip below the cards can show."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from halli_qt.flow.game_view import RingView
from halli_qt.rules.game import Game
from halli_qt.rules.options import Options, Severity
from halli_qt.rules.outcomes import Verdict
from halli_qt.rules.sleeping import barred
from halli_qt.storage.record import Header
from halli_qt.ui.board import photo_finish, sleeping_bell
from halli_qt.ui.board.scene import Painting
from halli_qt.ui.board.seat import SeatLook
from halli_qt.ui.common import painting, pictograms, theme
from halli_qt.ui.games import conditions, explanation

_Group = tuple[list[pictograms.Piece], str]
_PADDING = 0.6  # round a group of pictures, as a share of their height
_WIDEST_STACK = 5  # times its height: a narrower strip has two lines


def reminder(game: Game, options: Options) -> Painting:
    ring: list[pictograms.Piece] = [pictograms.BELL]
    do_not: list[pictograms.Piece] = [pictograms.BELL._replace(crossed_out=True)]
    for condition in conditions(game, options):
        (ring if condition.rings else do_not).extend([pictograms.DIVIDER, *condition.pieces])
    groups = ((ring, theme.GREEN), (do_not, theme.CORAL))
    widths = [pictograms.width_of(pieces) + _PADDING for pieces, _ in groups]

    def paint(painter: QPainter, rect: QRectF) -> None:
        if rect.width() < _WIDEST_STACK * rect.height():
            for pane, group, width in zip(panes(rect), groups, widths, strict=True):
                paint_line(painter, pane, [group], [width])
        else:
            paint_line(painter, rect, groups, widths)

    def paint_line(
        painter: QPainter, rect: QRectF, groups: Sequence[_Group], widths: Sequence[float]
    ) -> None:
        edge = rect.height() / 10
        height = min(rect.height() - 2 * edge, (rect.width() - edge) / sum(widths))
        left = rect.center().x() - (sum(widths) * height + edge) / 2
        for (pieces, colour), width in zip(groups, widths, strict=True):
            box = QRectF(left, rect.top(), width * height, rect.height())
            painting.draw_box(painter, box, 1.6 * edge, None, colour, edge / 3)
            pictograms.draw(painter, pieces, painting.inset(box, edge))
            left = box.right() + edge

    return paint


def panes(rect: QRectF, share: float = 0.36) -> tuple[QRectF, QRectF]:
    """Splits the strip in two: side by side or, in a tall window, one above the other."""
    if rect.width() < _WIDEST_STACK * rect.height():
        apart = rect.height() * 0.52
        return rect.adjusted(0, 0, 0, -apart), rect.adjusted(0, apart, 0, 0)
    first = QRectF(rect.left(), rect.top(), rect.width() * share, rect.height())
    return first, rect.adjusted(first.width() + rect.height() / 12, 0, 0, 0)


def verdict(looks: Sequence[SeatLook], header: Header, ring: RingView) -> Painting:
    """Returns a painting of the reasons and, after a race, of its finish."""
    race = photo_finish.race_of(header, ring)
    paint_reasons = reasons(looks, header, ring, beside=race is not None)

    def paint(painter: QPainter, rect: QRectF) -> None:
        paint_reasons(painter, rect)
        if race:
            photo_finish.draw(painter, panes(rect)[1], race, looks)

    return paint


def reasons(
    looks: Sequence[SeatLook], header: Header, ring: RingView, beside: bool = False
) -> Painting:
    """Paints whose ring it was and why it was right or wrong. `beside` leaves one pane free."""
    decision, dropped = ring.decision, ring.dropped
    won, look = decision.verdict is Verdict.WON, looks[photo_finish.winner_of(decision)]
    why = explanation(header.setup.game, decision.reading, decision.before.visible)
    sign = pictograms.RIGHT if won else pictograms.WRONG
    pieces = [pictograms.Face(look.avatar, look.colour), sign, pictograms.SPACE, *why]
    options = header.setup.options
    if not won and options.penalty is Severity.SLEEP:
        awake = set(decision.table.seats) - barred(options, decision.before) - {decision.seat}
        wakers = [pictograms.Face(looks[seat].avatar, looks[seat].colour) for seat in sorted(awake)]
        pieces += [pictograms.SPACE, pictograms.DIVIDER, *sleeping_bell.until(wakers)]

    def paint(painter: QPainter, rect: QRectF) -> None:
        first, second = panes(rect)
        pictograms.draw(painter, pieces, first if beside or dropped else rect)
        if dropped:
            photo_finish.draw_dropped(painter, second, [looks[seat] for seat in dropped])

    return paint
