"""What comes up over the bell: whose ring it was, what it won, and a countdown."""

from collections.abc import Callable
from functools import partial
from math import cos, pi, sin

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from halli_qt.ui.board import lettering, pot
from halli_qt.ui.board.animator import eased
from halli_qt.ui.board.cues import Cues
from halli_qt.ui.board.scene import TableScene
from halli_qt.ui.board.seat import SeatLook
from halli_qt.ui.board.sprite import Layer, Sprite, draw_kept_avatar, draw_kept_disc
from halli_qt.ui.common import painting, theme

JACKPOT = 15  # cards, from which a win throws stars
_STARS, _STARS_MS = 10, 800
_SHAKE_MS, _SHRINK_MS = 400, 200
# Each part of a win comes a few frames after the last, which also spreads the work of drawing it.
_FACE_AFTER, _BURST_AFTER, _PRIZE_AFTER, _STARS_AFTER = 25, 105, 145, 200


class Callouts:
    def __init__(self, scene: TableScene, cues: Cues) -> None:
        self._scene, self._cues, self._animator = scene, cues, cues.animator
        self.gentle = False  # nothing bursts or shakes
        self._act, self._ringer = object(), 0

    def shows(self, seat: int) -> bool:
        return "ringer" in self._cues and seat == self._ringer

    def clear(self) -> None:
        self._act = object()
        self._cues.remove("ringer", "burst", "prize")

    def win(self, seat: int, cards: int, explain_ms: float, move_ms: float) -> None:
        """The face stays until `clear`. The prize leaves with the cards."""
        self.clear()
        face = self._face_rect(0.8 if cards >= JACKPOT else 0.68)
        self._later(_FACE_AFTER, partial(self._winner, seat, face, explain_ms + move_ms))
        self._later(_PRIZE_AFTER, partial(self._prize, seat, cards, face, explain_ms, move_ms))
        if not (self.gentle or self._animator.calm):
            burst = partial(self._burst, face, pot.bigness(cards), explain_ms + move_ms)
            self._later(_BURST_AFTER, burst)
            if cards >= JACKPOT:
                self._later(_STARS_AFTER, partial(self._throw_stars, face))

    def wrong(self, seat: int, ms: float) -> None:
        self.clear()
        self._later(_FACE_AFTER, partial(self._wrong_ringer, seat, ms))

    def count(self, text: str, large: bool = False) -> None:
        """Shows a disc over the bell, which may be large while no card shows. No text ends it."""
        self._cues.remove("count")
        if not text:
            return
        spots = self._scene.spots
        side = (
            max(spots.bell.height() * 1.2, 330 * spots.unit) if large else spots.bell.height() * 0.8
        )
        disc = self._within_table(painting.square(spots.bell.center(), side))

        def paint(painter: QPainter) -> None:
            fill = theme.GREEN if large else theme.CORAL
            draw_kept_disc(painter, f"count:{fill}", disc, partial(_paint_disc, fill=fill))
            room = disc.adjusted(side * 0.1, side * 0.18, -side * 0.1, -side * 0.18)
            lettering.draw_outlined(painter, text, room, theme.CREAM)

        sprite = self._cues.show("count", disc, paint, layer=Layer.CUE if large else Layer.LIGHT)
        if not self.gentle:
            self._cues.pop(sprite, 0.6 if large else 0.85)

    def _later(self, ms: float, part: Callable[[], None]) -> None:
        def unless_cleared(act: object = self._act) -> None:
            if act is self._act:
                part()

        self._animator.after(ms, unless_cleared)

    def _winner(self, seat: int, face: QRectF, ms: float) -> None:
        sprite = self._show_ringer(seat, face, None)
        self._cues.pop(sprite, 0.6)
        small = min(1, 0.5 * self._scene.spots.bell.height() / face.height())

        def uncover_the_bell(done: float) -> None:
            sprite.zoom(1 + (small - 1) * eased(done))

        self._animator.run(_SHRINK_MS, uncover_the_bell, ms)

    def _wrong_ringer(self, seat: int, ms: float) -> None:
        """The face is no larger than the bell, since the cards round it may soon be rung on."""
        bell = self._scene.spots.bell
        face = painting.square(bell.center(), bell.height() * 0.62)
        sprite = self._show_ringer(seat, face, "icons/cross")
        self._cues.keep("ringer", ms)

        def shake(done: float) -> None:
            aside = face.width() * 0.09 * (1 - done) * sin(2 * pi * done)
            sprite.stretch_to(sprite.home.translated(aside, 0))

        if not self.gentle:
            self._animator.flourish(_SHAKE_MS, shake)

    def _face_rect(self, share: float) -> QRectF:
        spots = self._scene.spots
        return painting.square(
            spots.bell.center(), share * max(spots.bell.height(), 230 * spots.unit)
        )

    def _show_ringer(self, seat: int, face: QRectF, sign: str | None) -> Sprite:
        look, side = self._scene.looks[seat], face.height()
        self._ringer = seat
        self._cues.remove(("hand", seat))
        rect = face.adjusted(-side * 0.25, 0, side * 0.25, side * 0.2)
        paint = partial(_paint_ringer, look=look, face=face, sign=sign)
        return self._cues.show("ringer", rect, paint, layer=Layer.CALLOUT)

    def _burst(self, face: QRectF, big: float, ms: float) -> None:
        rect = painting.square(face.center(), face.height() * (1.35 + 0.45 * big))

        def paint(painter: QPainter) -> None:
            lettering.draw_star(painter, rect, 14, 0.76, theme.SUN)
            inner = painting.square(face.center(), (rect.height() + face.height()) / 2.05)
            lettering.draw_star(painter, inner, 14, 0.82, theme.CREAM)

        self._cues.pop(self._cues.show("burst", rect, paint, ms, Layer.LIGHT), 0.6)

    def _prize(self, seat: int, cards: int, face: QRectF, wait_ms: float, move_ms: float) -> None:
        spots, text = self._scene.spots, f"+{cards}"
        height = (66 + 124 * pot.bigness(cards)) * spots.unit
        rect = lettering.outlined_rect(text, face.center(), height)
        if spots.pot.right() < spots.bell.left():  # it takes the pot's side of the bell
            rect.moveRight(face.left())
        elif spots.pot.top() < spots.bell.top():
            rect.moveBottom(face.top())
        else:
            rect.moveTop(face.bottom() + face.height() * 0.2)
        rect, wait_ms = self._within_table(rect), max(0, wait_ms - _PRIZE_AFTER)
        paint = partial(lettering.draw_outlined, text=text, rect=rect, colour=theme.GREEN)
        sprite = self._cues.show("prize", rect, paint, wait_ms + move_ms, Layer.CALLOUT)
        self._cues.pop(sprite, 0.7 if self.gentle else 0.2, 320)

        def follow_the_cards(done: float) -> None:
            draw = self._scene.spots.seats[seat].sign  # a tile may be moving up meanwhile
            share = 1 + (min(1, draw.width() / rect.width()) - 1) * eased(done)
            sprite.pose(rect.center() + (draw.center() - rect.center()) * eased(done), share, share)

        self._animator.run(move_ms, follow_the_cards, wait_ms)

    def _throw_stars(self, face: QRectF) -> None:
        rect = painting.square(face.center(), 70 * self._scene.spots.unit)
        stars = []
        for number in range(_STARS):
            colour = theme.SEAT_COLOURS[number % len(theme.SEAT_COLOURS)]
            paint = partial(lettering.draw_star, rect=rect, points=5, waist=0.5, colour=colour)
            stars.append(
                self._cues.show(("star", number), rect, paint, _STARS_MS, like=f"star:{colour}")
            )

        def fly(done: float) -> None:
            for number, star in enumerate(stars):
                way, size = 2 * pi * (number + 0.5) / _STARS, min(1, 3 * (1 - done))
                far = face.height() * (0.4 + (1.1 if number % 2 else 0.75) * (1 - (1 - done) ** 3))
                spot = face.center() + QPointF(sin(way), cos(way)) * far
                star.pose(spot, size, size, 200 * done)

        self._animator.flourish(_STARS_MS, fly)

    def _within_table(self, rect: QRectF) -> QRectF:
        rect.moveTop(max(0, min(rect.top(), self._scene.spots.strip.top() - rect.height())))
        rect.moveLeft(max(0, rect.left()))
        return rect


def _paint_disc(painter: QPainter, rect: QRectF, fill: str) -> None:
    side = rect.height()
    painting.draw_box(painter, rect, side / 2, theme.CREAM, theme.INK, side / 40)
    painting.draw_box(painter, painting.inset(rect, side * 0.07), side / 2, fill)


def _paint_ringer(painter: QPainter, look: SeatLook, face: QRectF, sign: str | None) -> None:
    side = face.height()
    draw_kept_avatar(painter, look.avatar, look.colour, face)
    if sign:
        corner = painting.square(face.topRight() + QPointF(-0.1, 0.22) * side, side * 0.44)
        painting.draw_picture(painter, sign, corner)
    size = side * 0.22
    ribbon = QRectF(0, 0, min(side * 1.48, painting.text_width(look.name, size) + size * 1.6), 0)
    ribbon.setHeight(side * 0.32)
    ribbon.moveCenter(QPointF(face.center().x(), face.bottom() + side * 0.03))
    painting.draw_box(painter, ribbon, side * 0.16, theme.CREAM, theme.INK, side / 34)
    painting.draw_text(
        painter, look.name, ribbon.adjusted(size / 2, 0, -size / 2, 0), size, theme.INK
    )
