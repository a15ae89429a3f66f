"""Each hand of a race reaching for the bell."""

from collections.abc import Iterable, Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QCoreApplication, QLocale, QRectF
from PySide6.QtGui import QPainter

from halli_qt.rules import race
from halli_qt.rules.events import Event
from halli_qt.rules.outcomes import Decided, Verdict
from halli_qt.storage.record import Header, resolutions
from halli_qt.ui.board import lettering
from halli_qt.ui.board.seat import SeatLook
from halli_qt.ui.board.sprite import draw_kept, draw_kept_avatar
from halli_qt.ui.common import painting, pictograms, theme

translate = QCoreApplication.translate
_CLOSE_MS, _FAR_MS = 60, 500
_MOST_LANES = 4
_CAPTION = 0.27  # of the width


class Race(NamedTuple):
    hands: Sequence[race.Hand]
    caption: str
    figures: bool  # whether milliseconds mean anything to these players

    @property
    def close(self) -> bool:
        return self.hands[1].behind <= _CLOSE_MS


def race_of(
    header: Header, decision: Decided, events: Sequence[Event], figures: bool = True
) -> Race | None:
    """None if no other hand went for it."""
    hands = race.hands(header.setup, decision, events)
    if len(hands) < 2 or not (decision.verdict is Verdict.WON or decision.dead_heat):
        return None
    return Race(hands, caption(header, decision, hands, events, figures), figures)


def caption(
    header: Header,
    decision: Decided,
    hands: Sequence[race.Hand],
    events: Iterable[Event] = (),
    figures: bool = True,
) -> str:
    name = header.players[decision.seat].name
    if decision.dead_heat is None:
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
        text = translate("PhotoFinish", "Photo finish!") if race.close else ""
        still = partial(_draw_track, rect=rect.translated(-rect.center()), text=text)
        draw_kept(painter, f"track:{text}", rect, still)
    side, face = height * (0.6 if len(hands) == 2 else 0.5), height * 0.66
    spread = min(face * 0.9 * (len(hands) - 1), track.width() * 0.2)  # of the faces
    start, finish = track.left() + spread + face + side * 0.8, bell.left() + height * 0.56
    # Slow motion: most of the time goes to the last stretch.
    along = 1 - (1 - run) ** 2.5 if race.close else run**2
    parted = along**2 if race.close else 1  # a close race stays neck and neck for long
    lanes = [(hand, place / (len(hands) - 1)) for place, hand in enumerate(hands)]
    for hand, lane in reversed(lanes):
        tip = start + (finish - start) * along * (1 - _share_behind(hand) * parted)
        left = track.left() + spread * (1 - lane) + face / 2
        arm = QRectF(left, track.top() + (height - side) * lane, tip - left, side)
        _draw_arm(painter, arm, looks[hand.seat])
    margin = QRectF()
    for hand, lane in reversed(lanes):
        look, left = looks[hand.seat], track.left() + spread * (1 - lane)
        spot = QRectF(left, track.top() + (height - face) * lane, face, face)
        draw_kept_avatar(painter, look.avatar, look.colour, spot)
        if run == 1 and race.figures and hand.behind:
            tip = start + (finish - start) * (1 - _share_behind(hand))
            below = margin
            margin = QRectF(0, track.top() + (height - side) * lane, height * 0.7, height * 0.25)
            on_sleeve = tip - side - margin.width()
            margin.translate(on_sleeve if on_sleeve > spot.right() else tip, side * 0.53)
            margin.translate(0, -margin.height() / 2)
            if painting.inset(margin, 0.5).intersects(below):  # four lanes are closer than that
                margin.moveRight(below.left())
                if margin.left() < track.left() + spread + face:
                    margin.moveLeft(max(tip, below.right()))
            painting.draw_box(painter, margin, height * 0.14, theme.NIGHT)
            painting.draw_text(painter, f"+{_number(hand.behind)}", margin, height * 0.22)


def _parts(rect: QRectF) -> tuple[QRectF, QRectF, QRectF]:
    """The caption, the track, and the bell at its end."""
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
