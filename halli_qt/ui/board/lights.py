"""Shows on the cards themselves why a ring was right or wrong."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtCore import QRectF

from halli_qt.rules.cards import Card, Fruit, FruitCard
from halli_qt.rules.reading import Reading
from halli_qt.ui.board.scene import TableScene
from halli_qt.ui.board.sprite import Layer, Outline, Sprite
from halli_qt.ui.common import art, painting, theme

_CARD_UNITS = 350


def light_cards(scene: TableScene, reading: Reading) -> list[Sprite | Outline]:
    """Frames the cards that matter and dims the rest. The caller removes what is returned."""
    involved = reading.seats + reading.also + reading.spoilers
    if involved:
        scene.dim([pile for pile in scene.pile_numbers if pile not in involved])
    return [part for pile in involved for part in _light(scene, reading, pile)]


def _light(scene: TableScene, reading: Reading, pile: int) -> Iterator[Sprite | Outline]:
    face, unit = scene.spots.faces[pile], scene.spots.unit
    rect, frame = painting.inset(face, -11 * unit), Outline(scene, Layer.LIGHT)
    frame.draw(rect, face.width() * 0.11, theme.GREEN if reading.calls else theme.CORAL, 13 * unit)
    yield frame
    for spot in (
        () if reading.calls else _fruit_spots(scene.table.visible[pile], reading.fruit, face)
    ):
        circle = partial(painting.draw_box, rect=spot, radius=spot.height() / 2, fill=None)
        sprite = Sprite(scene, Layer.LIGHT)
        sprite.draw(spot, partial(circle, outline=theme.ALARM, width=6 * unit), "circle")
        yield sprite
    if pile in reading.spoilers:
        side = face.width() * 0.3
        corner, sprite = (
            QRectF(rect.right() - side, rect.top(), side, side),
            Sprite(scene, Layer.LIGHT),
        )
        sprite.draw(
            corner, partial(painting.draw_picture, name="icons/cross", rect=corner), "spoiler"
        )
        yield sprite


def _fruit_spots(card: Card | None, fruit: Fruit | None, face: QRectF) -> list[QRectF]:
    if not isinstance(card, FruitCard):
        return []
    scale = face.height() / _CARD_UNITS
    return [
        painting.square(face.topLeft() + spot.center() * scale, spot.height() * scale * 1.06)
        for kind, spot in art.fruit_layout(card)
        if kind is fruit
    ]
