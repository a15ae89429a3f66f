"""The game's pictures. Each SVG is drawn once for each size, and kept in a bounded cache."""

import math
from bisect import bisect
from collections.abc import Callable
from functools import cache, partial, singledispatch
from itertools import combinations

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QGuiApplication, QIcon, QPainter, QPixmap, QPixmapCache
from PySide6.QtSvg import QSvgRenderer

from halli_qt.paths import resource
from halli_qt.rules.cards import Card, Fruit, FruitCard

CARD_ASPECT = 250 / 350

# For each pixel of the screen. Qt's default of 10 MB would not hold one table's pictures at 4K.
_CACHE_BYTES = 5
_SMALL_SHARE, _SMALL_ONES_KEPT = 1 / 128, 250  # a small picture takes up to that share of the cache
_small: dict[str, QPixmap] = {}  # the oldest first
_ICON_PX = 128  # Qt scales it down smoothly

_FRUIT_AREA = QRectF(16, 18, 218, 314)  # in the card's own units
_GROUP_GAP = 12
_WIDEST_SPREAD = 1.9  # in fruits; further apart, they no longer look like one group
# Where the fruits of a group lie, from (0, 0) at its top left to (1, 1) at its bottom right.
_PIPS: dict[int, tuple[tuple[float, float], ...]] = {
    1: ((0.5, 0.5),),
    2: ((0.15, 0), (0.85, 1)),
    3: ((0, 0), (1, 0.5), (0, 1)),
    4: ((0, 0.1), (1, 0.1), (0, 0.9), (1, 0.9)),
    5: ((0, 0), (1, 0), (0.5, 0.5), (0, 1), (1, 1)),
}


def card_pixmap(card: Card | None, height: int) -> QPixmap:
    """The card's face, or the back for None, `height` device pixels high."""
    return _cached(f"{type(card).__name__}:{card}", CARD_ASPECT, height, partial(paint_card, card))


@singledispatch
def paint_card(card: Card | None, painter: QPainter, rect: QRectF) -> None:
    """Draw the SVG file that has the card's name. A game may register a painter for its cards."""
    paint_picture(painter, f"cards/{card or 'back'}", rect)


def picture(name: str, height: int) -> QPixmap:
    """A picture such as "table/bell" or "avatars/fox", `height` device pixels high."""
    renderer = _renderer(name)
    shape = renderer.viewBoxF()
    return _cached(name, shape.width() / shape.height(), height, renderer.render)


def icon(name: str) -> QIcon:
    """An interface icon by its short name, such as "pause"."""
    return QIcon(picture(f"icons/{name}", _ICON_PX))


def paint_picture(painter: QPainter, name: str, rect: QRectF) -> None:
    """Draws the picture afresh, stretched to fill `rect`."""
    _renderer(name).render(painter, rect)


@singledispatch
def fruit_layout(card: FruitCard) -> list[tuple[Fruit, QRectF]]:
    """Each fruit's square on the 250x350 face. Fruits keep to the circle inside their square."""
    if not (groups := [[kind] * number for kind, number in card.fruits]):
        return []
    if sum(map(len, groups)) in _PIPS:
        groups = [[kind for group in groups for kind in group]]
    areas = _group_areas(len(groups))
    size = min(_largest_fit(len(group), area) for group, area in zip(groups, areas, strict=True))
    return [
        placed
        for group, area in zip(groups, areas, strict=True)
        for placed in zip(group, _squares(len(group), area, size), strict=True)
    ]


def _group_areas(groups: int) -> list[QRectF]:
    """The whole face, its halves or its quarters."""
    columns, rows = (2 if groups > 2 else 1), min(groups, 2)
    width = (_FRUIT_AREA.width() + _GROUP_GAP) / columns
    height = (_FRUIT_AREA.height() + _GROUP_GAP) / rows
    first = QRectF(_FRUIT_AREA.x(), _FRUIT_AREA.y(), width - _GROUP_GAP, height - _GROUP_GAP)
    return [
        first.translated(index % columns * width, index // columns * height)
        for index in range(groups)
    ]


def _squares(number: int, area: QRectF, size: float) -> list[QRectF]:
    across = min(area.width() - size, size * _WIDEST_SPREAD)
    down = min(area.height() - size, size * _WIDEST_SPREAD)
    middle = QRectF(0, 0, size, size)
    middle.moveCenter(area.center())
    return [middle.translated((x - 0.5) * across, (y - 0.5) * down) for x, y in _PIPS[number]]


def _largest_fit(number: int, area: QRectF) -> int:
    def overlap(size: int) -> bool:
        pairs = combinations(_squares(number, area, size), 2)
        return any(math.hypot(a.x() - b.x(), a.y() - b.y()) < size for a, b in pairs)

    return bisect(range(1, int(min(area.width(), area.height())) + 1), False, key=overlap)


@paint_card.register
def paint_fruits(card: FruitCard, painter: QPainter, rect: QRectF) -> None:
    painter.drawPixmap(0, 0, picture("cards/blank", round(rect.height())))
    face = _renderer("cards/blank").viewBoxF()
    painter.scale(rect.width() / face.width(), rect.height() / face.height())
    for kind, square in fruit_layout(card):
        paint_picture(painter, f"cards/{kind}", square)


def kept(key: str, draw: Callable[[], QPixmap]) -> QPixmap:
    """Returns the picture that is kept under this key, and draws it if there is none.

    Small ones are kept apart, or the faces of a few large cards would push them all out.
    """
    pixmap = QPixmap(_small[key]) if key in _small else QPixmap()
    if pixmap.isNull() and not QPixmapCache.find(key, pixmap):
        pixmap, limit_kb = draw(), _cache_kb()
        if pixmap.width() * pixmap.height() * 4 / 1024 > limit_kb * _SMALL_SHARE:
            QPixmapCache.setCacheLimit(max(QPixmapCache.cacheLimit(), limit_kb))
            QPixmapCache.insert(key, pixmap)
        else:
            _small[key] = QPixmap(pixmap)
            if len(_small) > _SMALL_ONES_KEPT:
                del _small[next(iter(_small))]
    return pixmap


def forget_pictures() -> None:
    _small.clear()
    QPixmapCache.clear()


def _cached(
    name: str, aspect: float, height: int, paint: Callable[[QPainter, QRectF], None]
) -> QPixmap:
    def draw() -> QPixmap:
        # A layout may ask for no height at all before its window is shown.
        pixmap = QPixmap(QSize(round(height * aspect), height).expandedTo(QSize(1, 1)))
        pixmap.fill(Qt.GlobalColor.transparent)
        with QPainter(pixmap) as painter:
            paint(painter, QRectF(pixmap.rect()))
        return pixmap

    return kept(f"art:{name}:{height}", draw)


def _cache_kb() -> int:
    sizes = [screen.size() * screen.devicePixelRatio() for screen in QGuiApplication.screens()]
    return max((size.width() * size.height() for size in sizes), default=0) * _CACHE_BYTES // 1024


@cache
def _renderer(name: str) -> QSvgRenderer:
    """A name such as "icons/kit#snare" also shows that hidden part of the picture."""
    file, _, part = name.partition("#")
    path, tag = resource(f"{file}.svg"), f'id="{part}"'.encode()
    renderer = QSvgRenderer(path.read_bytes().replace(tag + b' display="none"', tag))
    if not renderer.isValid():
        raise ValueError(f"{path} is not an SVG picture")
    return renderer
