"""Renders all the art as the app does, and again under three kinds of colour blindness."""

import argparse
import math
from functools import cache
from pathlib import Path

from PySide6.QtGui import QColor, QGuiApplication, QImage, QPainter, QPixmap

from halli_qt.paths import resource
from halli_qt.rules.cards import Animal, Card
from halli_qt.rules.games import parse_card
from halli_qt.rules.games.junior import Clown, Colour
from halli_qt.ui.common.art import card_pixmap, picture

Matrix = tuple[tuple[float, float, float], ...]

# Machado, Oliveira and Fernandes (2009) at full severity. They apply to linear RGB.
SIMULATIONS: dict[str, Matrix] = {
    "protan": ((0.152, 1.053, -0.205), (0.115, 0.786, 0.099), (-0.004, -0.048, 1.052)),
    "deutan": ((0.367, 0.861, -0.228), (0.280, 0.673, 0.047), (-0.012, 0.043, 0.969)),
    "tritan": ((1.256, -0.077, -0.179), (-0.078, 0.931, 0.148), (0.005, 0.691, 0.304)),
}
FRUIT_CARDS = [
    *("banana1", "lemon1", "plum1", "strawberry1", "banana2", "lemon3", "plum4", "strawberry5"),
    *("banana5", "banana1+lemon1", "banana1+lemon1+plum1", "lemon1+plum1+strawberry1"),
    *("banana3+plum4", "lemon2+strawberry3", "banana2+plum4+strawberry1"),
    "banana5+lemon5+plum5+strawberry5",
]
TEAL, CREAM = "#14595E", "#FFF6E3"
GAP = 10


def to_linear(value: int) -> float:
    share = value / 255
    return share / 12.92 if share <= 0.04045 else math.pow((share + 0.055) / 1.055, 2.4)


def to_byte(light: float) -> int:
    light = min(max(light, 0), 1)
    share = light * 12.92 if light <= 0.0031308 else 1.055 * math.pow(light, 1 / 2.4) - 0.055
    return round(255 * share)


def simulate(image: QImage, matrix: Matrix) -> QImage:
    @cache
    def seen(pixel: bytes) -> bytes:
        red, green, blue = map(to_linear, pixel[:3])
        return bytes([*(to_byte(r * red + g * green + b * blue) for r, g, b in matrix), 255])

    source = image.convertToFormat(QImage.Format.Format_RGBX8888)
    pixels = bytes(source.constBits())
    changed = b"".join(seen(pixels[at : at + 4]) for at in range(0, len(pixels), 4))
    return QImage(changed, source.width(), source.height(), source.format()).copy()


def sheet(pixmaps: list[QPixmap], columns: int, backgrounds: tuple[str, ...]) -> QImage:
    """A grid of pictures of one size, repeated on each background."""
    width, height = pixmaps[0].width() + GAP, pixmaps[0].height() + GAP
    band = math.ceil(len(pixmaps) / columns) * height + GAP
    image = QImage(columns * width + GAP, band * len(backgrounds), QImage.Format.Format_RGB32)
    with QPainter(image) as painter:
        for background in backgrounds:
            painter.fillRect(0, 0, image.width(), band, QColor(background))
            for index, pixmap in enumerate(pixmaps):
                row, column = divmod(index, columns)
                painter.drawPixmap(GAP + column * width, GAP + row * height, pixmap)
            painter.translate(0, band)
    return image


def sheets(card_height: int) -> dict[str, QImage]:
    cards: list[Card | None] = [Clown(c, happy) for happy in (True, False) for c in Colour]
    cards += [*map(parse_card, FRUIT_CARDS), *Animal, None]
    result = {"cards": sheet([card_pixmap(card, card_height) for card in cards], 8, (TEAL,))}
    for folder in ("avatars", "icons"):
        names = [f"{folder}/{path.stem}" for path in sorted(resource(folder).glob("*.svg"))]
        pictures = [picture(name, card_height // 2) for name in names]
        result[folder] = sheet(pictures, 12, (CREAM, TEAL))
    return result


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="where to write the PNG files")
    parser.add_argument("--height", type=int, default=192, help="of a card, in pixels")
    arguments = parser.parse_args()
    arguments.folder.mkdir(parents=True, exist_ok=True)
    _application = QGuiApplication(["contact-sheet", "-platform", "offscreen"])
    for name, image in sheets(arguments.height).items():
        versions = {f"{name}-{kind}": simulate(image, m) for kind, m in SIMULATIONS.items()}
        for title, version in {name: image, **versions}.items():
            path = arguments.folder / f"{title}.png"
            if not version.save(str(path)):
                raise SystemExit(f"cannot write {path}")


if __name__ == "__main__":
    main()
