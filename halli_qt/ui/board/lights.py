"""Shows on the cards themselves why a ring was right or wrong."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from halli_qt.rules.cards import Card, Fruit, FruitCard
from halli_qt.rules.reading import Reading
from halli_qt.ui.board.scene import TableScene
from halli_qt.ui.board.sprite import Layer, Sprite
from halli_qt.ui.common import art, painting, theme

_CARD_UNITS = 350


def light_cards(scene: TableScene, reading: Reading) -> list[Sprite]:
    """Frames the cards that matter and dims the rest. The caller removes the frames."""
    involved = reading.seats + reading.also + reading.spoilers
    if involved:
        scene.dim([pile for pile in scene.pile_numbers if pile not in involved])
    return [_light(scene, reading, seat) for seat in involved]


def _light(scene: TableScene, reading: Reading, seat: int) -> Sprite:
    face, unit = scene.spots.faces[seat], scene.spots.unit
    frame, card = painting.inset(face, -11 * unit), scene.table.visible[seat]
    colour = theme.GREEN if reading.calls else theme.CORAL

    def paint(painter: QPainter) -> None:
        painting.draw_box(painter, frame, face.width() * 0.11, None, colour, 13 * unit)
        if not reading.calls:
            for circle in _fruit_spots(card, reading.fruit, face):
                painting.draw_box(painter, circle, circle.height() / 2, None, theme.ALARM, 6 * unit)
        if seat in reading.spoilers:
            side = face.width() * 0.3
            corner = QRectF(frame.right() - side, frame.top(), side, side)
            painting.draw_picture(painter, "icons/cross", corner)

    sprite = Sprite(scene, Layer.LIGHT)
    plain = reading.calls and seat not in reading.spoilers
    sprite.draw(frame, paint, "light" if plain else "")
    return sprite


def _fruit_spots(card: Card | None, fruit: Fruit | None, face: QRectF) -> list[QRectF]:
    if not isinstance(card, FruitCard):
        return []
    scale = face.height() / _CARD_UNITS
    return [
        painting.square(face.topLeft() + spot.center() * scale, spot.height() * scale * 1.06)
        for kind, spot in art.fruit_layout(card)
        if kind is fruit
    ]
