"""The photo finish shows each hand of a race reaching for the bell."""

from collections.abc import Iterable, Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QCoreApplication, QLocale, QRectF
from PySide6.QtGui import QPainter

from halli_qt.flow.game_view import RingView
from halli_qt.rules import race
from halli_qt.rules.events import Event
from halli_qt.rules.outcomes import Decided, Verdict
from halli_qt.storage.record import Header, resolutions
from halli_qt.ui.board import lettering
from halli_qt.ui.board.seat import SeatLook, looks_of
from halli_qt.ui.board.sprite import draw_kept, draw_kept_avatar
from halli_qt.ui.common import painting, pictograms, theme

translate = QCoreApplication.translate
_CLOSE_MS, _FAR_MS = 120, 500
_OLDEST_WITHOUT_FIGURES = 5
_MOST_LANES = 4
_CAPTION = 0.27  # of the width


class Race(NamedTuple):
    hands: Sequence[race.Hand]
    caption: str
    figures: bool

    @property
    def close(self) -> bool:
        return self.hands[1].behind <= _CLOSE_MS


def shows_figures(header: Header) -> bool:
    """Whether milliseconds mean anything to these players."""
    setup = header.setup
    is_show = setup.calls_often and header.hosted
    is_for_older_ones = is_show or setup.game.from_age > _OLDEST_WITHOUT_FIGURES
    return is_for_older_ones and not header.for_little_ones


def winner_of(decision: Decided) -> int:
    """The seat whose ring it was. In All together, a marked hand comes after all the others."""
    return next((answer.seat for answer in decision.answers if answer.place == 0), decision.seat)


def race_of(header: Header, ring: RingView, figures: bool = True) -> Race | None:
    """Returns None if no other hand went for it, or if a dropped hit makes the margin moot."""
    decision, hands = ring.decision, race.hands(header.setup, ring.decision, ring.events)
    if (
        ring.dropped
        or len(hands) < 2
        or not (decision.verdict is Verdict.WON or decision.dead_heat)
    ):
        return None
    return Race(hands, caption(header, decision, hands, ring.events, figures), figures)


def caption(
    header: Header,
    decision: Decided,
    hands: Sequence[race.Hand],
    events: Iterable[Event] = (),
    figures: bool = True,
) -> str:
    name = looks_of(header.players)[hands[0].seat].name
    if decision.dead_heat is None:
        if not hands[1].behind:
            return translate("PhotoFinish", "Dead heat!")
        if race.too_close_to_measure(hands, resolutions(header, hands, events)):
            return translate("PhotoFinish", "{0}, but too close to measure").format(name)
        if not figures:
            return translate("PhotoFinish", "{0} was first").format(name)
        return translate("PhotoFinish", "{0} by {1} ms").format(name, _number(hands[1].behind))
    if decision.dead_heat.by_lot:
        return translate("PhotoFinish", "Dead heat: the lot fell on {0}").format(name)
    if decision.verdict is Verdict.WON:
        return translate("PhotoFinish", "Dead heat: {0} has fewer cards").format(name)
    return translate("PhotoFinish", "Dead heat: {0} has more cards").format(name)


def draw(
    painter: QPainter, rect: QRectF, race: Race, looks: Sequence[SeatLook], run: float = 1
) -> None:
    """As `run` goes to 1, arms stretch out until the first hand is on the bell."""
    height = rect.height()
    hands = race.hands[: _MOST_LANES - (rect.width() < 7 * height)]
    _, track, bell = _parts(rect)
    if run == 1:
        _draw_track(painter, rect, race.caption)
    else:  # what stands still is not drawn anew for each frame
        text = translate("PhotoFinish", "Photo finish!")
        still = partial(_draw_track, rect=rect.translated(-rect.center()), text=text)
        draw_kept(painter, f"track:{text}", rect, still)
    side, face = height * (0.6 if len(hands) == 2 else 0.5), height * 0.66
    spread = min(face * 0.9 * (len(hands) - 1), track.width() * 0.2)  # of the faces
    start, finish = track.left() + spread + face + side * 0.8, bell.left() + height * 0.56
    # The lanes go by seat, since an order by place would give the winner away.
    lanes = [(hand, number / (len(hands) - 1)) for number, hand in enumerate(sorted(hands))]
    for hand, lane in reversed(lanes):
        # They are neck and neck until each loser's hand stops short.
        tip = start + (finish - start) * min(run, 1 - _share_behind(hand))
        left = track.left() + spread * (1 - lane) + face / 2
        arm = QRectF(left, track.top() + (height - side) * lane, tip - left, side)
        _draw_arm(painter, arm, looks[hand.seat])
    margins: list[QRectF] = []
    for hand, lane in reversed(lanes):
        look, left = looks[hand.seat], track.left() + spread * (1 - lane)
        spot = QRectF(left, track.top() + (height - face) * lane, face, face)
        draw_kept_avatar(painter, look.avatar, look.colour, spot)
        if run == 1 and race.figures and hand.behind:
            tip = start + (finish - start) * (1 - _share_behind(hand))
            margin = QRectF(0, track.top() + (height - side) * lane, height * 0.7, height * 0.25)
            on_sleeve = tip - side - margin.width()
            margin.translate(on_sleeve if on_sleeve > spot.right() else tip, side * 0.53)
            margin.translate(0, -margin.height() / 2)
            # Four lanes lie closer together than their margins are high.
            while covered := next(filter(painting.inset(margin, 0.5).intersects, margins), None):
                margin.moveLeft(covered.right())
            margins.append(margin)
            painting.draw_box(painter, margin, height * 0.14, theme.NIGHT)
            painting.draw_text(painter, f"+{_number(hand.behind)}", margin, height * 0.22)


def _parts(rect: QRectF) -> tuple[QRectF, QRectF, QRectF]:
    """Returns the places of the caption, the track, and the bell at its end."""
    height = rect.height()
    words = QRectF(rect.left(), rect.top(), rect.width() * _CAPTION, height)
    track = QRectF(words.topRight(), rect.bottomRight())
    return words, track, QRectF(track.right() - height * 1.02, track.top(), height, height)


def _draw_track(painter: QPainter, rect: QRectF, text: str) -> None:
    (words, track, bell), height = _parts(rect), rect.height()
    lettering.draw_lines(painter, text, painting.inset(words, height / 20), height * 0.4, theme.SUN)
    painting.draw_box(painter, track, height * 0.14, theme.DARK)
    painting.draw_picture(painter, "table/bell", bell)


def _share_behind(hand: race.Hand) -> float:
    """Even a millisecond shows as a gap, and only a dead heat as none."""
    return 0.14 + 0.6 * float(min(1, hand.behind / _FAR_MS) ** 0.7) if hand.behind else 0


def _draw_arm(painter: QPainter, rect: QRectF, look: SeatLook) -> None:
    side = rect.height()
    painting.draw_picture(
        painter, "table/reach", QRectF(rect.right() - side, rect.top(), side, side)
    )
    sleeve = rect.adjusted(0, side * 0.28, -side * 0.88, -side * 0.22)
    painting.draw_box(painter, sleeve, side / 9, look.colour, theme.INK, side / 22)


def draw_dropped(painter: QPainter, rect: QRectF, looks: Sequence[SeatLook]) -> None:
    height, names = rect.height(), ", ".join(look.name for look in looks)
    text = translate("PhotoFinish", "{0}: first, but too soft to count").format(names)
    title = QRectF(rect.left(), rect.top(), rect.width(), height * 0.36)
    painting.draw_text(painter, text, title, height * 0.3, theme.CORAL)
    faces = [pictograms.Face(look.avatar, look.colour) for look in looks]
    pieces: list[pictograms.Piece] = [*faces, pictograms.Picture("icons/drum", crossed_out=True)]
    pictograms.draw(painter, pieces, rect.adjusted(0, height * 0.4, 0, 0))


def _number(ms: float) -> str:
    return QLocale().toString(float(ms), "f", 1 if 0 < ms < 10 else 0)
