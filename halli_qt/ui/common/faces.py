"""How players look: a picture, on the colour that goes with it."""

from collections.abc import Iterable, Sequence
from functools import cmp_to_key, partial

from PySide6.QtCore import QCollator, QRectF, QSizeF
from PySide6.QtGui import QIcon, QPainter

from halli_qt import avatars
from halli_qt.storage.pupil import Pupil
from halli_qt.ui.common import art, painting, theme

_ICON_PX = 128
_MOST_NAMES = 12


def face_colour(avatar: str) -> str:
    return table_colours([avatar])[0]


def table_colours(pictures: Sequence[str]) -> list[str]:
    return [theme.seat_colour(number) for number in avatars.colour_numbers(pictures)]


def draw_face(painter: QPainter, rect: QRectF, avatar: str, team: int | None = None) -> None:
    """In a relay, a face has its team's colour and wears its team's shape."""
    colour = face_colour(avatar) if team is None else theme.seat_colour(team)
    painting.draw_avatar(painter, avatar, colour, rect)
    if team is not None:
        painting.draw_team_sign(painter, team, QRectF(rect.topLeft(), rect.size() * 0.48))


def face_icon(avatar: str, team: int | None = None) -> QIcon:
    draw = partial(draw_face, avatar=avatar, team=team)
    return QIcon(painting.render(QSizeF(_ICON_PX, _ICON_PX), 1, draw))


def print_face(painter: QPainter, avatar: str, rect: QRectF) -> None:
    """As lines, which stay sharp on any printer."""
    side = rect.height()
    painting.draw_box(painter, rect, side / 2, face_colour(avatar), theme.INK, side / 40)
    if avatar in avatars.AVATARS:
        art.paint_picture(painter, f"avatars/{avatar}", painting.inset(rect, side * 0.1))


def some_names(names: Sequence[str]) -> str:
    """Lists names for a message, which has room for only so many."""
    return ", ".join(names[:_MOST_NAMES]) + ("…" if len(names) > _MOST_NAMES else "")


def by_name(pupils: Iterable[Pupil]) -> list[Pupil]:
    """Sorts as the app's language does: Émile stands beside Emma, and "P 2" before "P 10"."""
    collator = QCollator()
    collator.setNumericMode(True)
    order = cmp_to_key(collator.compare)
    return sorted(pupils, key=lambda one: order(one.name))
