"""One player's part of the table."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QGraphicsScene

from halli_qt import avatars
from halli_qt.storage.record import Player
from halli_qt.ui.board import sleeping_bell
from halli_qt.ui.board.layout import SeatLayout
from halli_qt.ui.board.sprite import Layer, Sprite
from halli_qt.ui.common import painting, theme, words
from halli_qt.ui.common.bell_looks import BellLook, draw_bell
from halli_qt.ui.common.faces import table_colours


class Team(NamedTuple):
    number: int | None  # gives its colour and shape; None for a team that goes by its picture
    members: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class SeatLook:
    """What the table shows of a player."""

    name: str
    avatar: str
    colour: str
    bell_icon: str = ""
    bell_label: str = ""
    handicap_ms: float = 0
    team: Team | None = None
    touches: bool = False  # they ring with the mouse or on the screen
    away: bool = False  # their bell cannot be heard at present

    @property
    def members(self) -> tuple[str, ...]:
        return self.team.members if self.team else ()


class SeatState(Enum):
    PLAYING = auto()
    MARKED = auto()
    ASLEEP = auto()
    OUT = auto()


def looks_of(players: Sequence[Player]) -> list[SeatLook]:
    """A record from elsewhere may have no pictures, or no names.

    In a crowd, robots get the pictures that are left, since they could not be told apart.
    """
    looks = []
    for seat, player in enumerate(players):
        avatar = player.avatar
        if not (avatar or player.ids):  # a saved player without a picture has been erased
            avatar = avatars.ROBOT if player.bot else avatars.AVATARS[seat % len(avatars.AVATARS)]
        name = player.name or avatars.default_name(replace(player, avatar=avatar), seat)
        looks.append(SeatLook(name, avatar, ""))
    for seat, player in enumerate(players if len(players) > avatars.COLOURS else ()):
        if player.bot:
            looks[seat] = replace(
                looks[seat], avatar=avatars.least_used(one.avatar for one in looks)
            )
    colours = table_colours([look.avatar for look in looks])
    return [replace(look, colour=colour) for look, colour in zip(looks, colours, strict=True)]


class SeatItem:
    def __init__(self, scene: QGraphicsScene) -> None:
        self.plate = Sprite(scene, Layer.SEAT)
        self.sleeping_bell = Sprite(scene, Layer.LIGHT)
        self._drawn: tuple[object, ...] = ()

    def update(self, look: SeatLook, spots: SeatLayout, unit: float, state: SeatState) -> None:
        if (look, spots, state) == self._drawn:
            return
        self._drawn = (look, spots, state)
        if state is SeatState.ASLEEP:
            badge = sleeping_bell.badge_rect(spots)
            self.sleeping_bell.draw(badge, lambda p: sleeping_bell.paint_badge(p, badge))
        else:
            self.sleeping_bell.hide()
        self.plate.draw(spots.area, lambda p: _paint_plate(p, look, spots, unit, state))


def _paint_plate(
    painter: QPainter, look: SeatLook, spots: SeatLayout, unit: float, state: SeatState
) -> None:
    out, marked = state is SeatState.OUT, state is SeatState.MARKED
    backing = theme.TEAL if out else theme.DARK
    if state is SeatState.ASLEEP:
        backing = sleeping_bell.NIGHT_SKY
    team = look.team.number if look.team else None
    edge = theme.CORAL if marked else None if team is None else look.colour
    painting.draw_box(painter, spots.area, 26 * unit, backing, edge, (7 if marked else 4) * unit)
    for empty in (spots.face, spots.draw):
        outline = theme.translucent(theme.MIST, 0.25)
        painting.draw_box(
            painter, painting.inset(empty, 3 * unit), 16 * unit, None, outline, 2 * unit
        )
    _paint_name(painter, look, spots.name)
    if out:
        painting.draw_picture(
            painter, "icons/out", painting.inset(spots.sign, spots.sign.width() / 6)
        )
    elif look.touches:
        draw_own_bell(painter, look, spots.bell)
    painter.setOpacity(0.4 if out or look.away else 1)
    avatar = QRectF(spots.avatar)
    if not (look.bell_icon or marked):
        avatar.moveLeft(spots.name.center().x() - avatar.width() / 2)
    painting.draw_avatar(painter, look.avatar, look.colour, avatar)
    painter.setOpacity(0.4 if out else 1)
    side = avatar.height() * 0.72
    if team is not None:
        corner = avatar.topLeft() + QPointF(0.16, 0.26) * side
        painting.draw_team_sign(painter, team, painting.square(corner, side * 0.8))
    if look.handicap_ms:
        pill = QRectF(
            spots.avatar.left(),
            spots.avatar.bottom() - side * 0.3,
            spots.avatar.width(),
            side * 0.36,
        )
        painting.draw_box(painter, pill, pill.height() / 2, theme.CREAM, theme.INK, side / 30)
        wait = words.handicap(look.handicap_ms)
        painting.draw_text(painter, wait, painting.inset(pill, side / 16), side * 0.27, theme.INK)
    beside = painting.square(spots.bell.topLeft() if look.touches else spots.bell.center(), side)
    if marked or look.away:
        painting.draw_picture(painter, "icons/unplugged" if look.away else "icons/warning", beside)
    elif look.bell_icon and not look.touches:
        draw_bell(painter, BellLook(look.bell_icon, "", look.bell_label), spots.bell)


def draw_own_bell(painter: QPainter, look: SeatLook, rect: QRectF) -> None:
    """Draws a bell to touch, as a round button in its player's colour."""
    side = rect.height()
    painting.draw_box(painter, rect, side / 2, look.colour, theme.CREAM, side / 22)
    picture = "icons/mute" if look.bell_icon == "mute" else "table/bell"
    painting.draw_picture(painter, picture, painting.inset(rect, side * 0.12))


def _paint_name(painter: QPainter, look: SeatLook, rect: QRectF) -> None:
    """A team has its picture already, so its members get the room, on two lines."""
    if len(look.members) < 2:
        painting.draw_text(painter, "".join(look.members) or look.name, rect, rect.height() * 0.76)
        return
    half, line = len(look.members) // 2, rect.adjusted(0, 0, 0, -rect.height() / 2)
    for names in (look.members[:half], look.members[half:]):
        painting.draw_text(painter, ", ".join(names), line, line.height() * 0.92)
        line.translate(0, line.height())
