"""The one look of all screens. Every size grows with the window."""

import re
from collections.abc import Callable
from functools import cache
from string import Template

import fontpkg_nunito
from PySide6.QtCore import QSize
from PySide6.QtGui import QColor, QFont, QFontDatabase, QPalette
from PySide6.QtWidgets import QApplication

from halli_qt.paths import resource

INK = "#2B1B3D"
CREAM = "#FFF6E3"
TEAL = "#14595E"
DARK = "#0E3F45"
NIGHT = "#092B30"
MIST = "#BFDDD9"
SUN = "#FFC53D"
CORAL = "#FF8573"
ALARM = "#E5322D"
GREEN = "#6FDC8C"
SEAT_COLOURS = ("#FFAA5C", "#9BE07A", "#7CC4FF", "#FFE066", "#E3A8FF", "#FF9AA8")

_BASE_SIZE = QSize(1024, 720)
_BASE_TEXT_PX = 16


def seat_colour(seat: int) -> str:
    return SEAT_COLOURS[seat % len(SEAT_COLOURS)]


def place_colour(place: int) -> str:
    """Gold, silver and bronze for the first three places."""
    return {1: SUN, 2: "#D5DEE3", 3: "#E8A26A"}.get(place, CREAM)


def px(size: float) -> int:
    """A length for a window of the base size, scaled to the window as it is."""
    text_px = QApplication.font().pixelSize()
    return max(1, round(size * text_px / _BASE_TEXT_PX if text_px > 0 else size))


def font(pixels: float) -> QFont:
    result = QFont(QApplication.font())
    result.setPixelSize(max(1, round(pixels)))
    result.setWeight(QFont.Weight.ExtraBold)
    return result


def translucent(colour: str, opacity: float) -> QColor:
    result = QColor(colour)
    result.setAlphaF(opacity)
    return result


def fit_to(window: QSize) -> bool:
    """Sets the size that `px` works from. Returns whether it changed."""
    scale = min(window.width() / _BASE_SIZE.width(), window.height() / _BASE_SIZE.height())
    text = QFont(_typeface(), weight=QFont.Weight.DemiBold)
    text.setPixelSize(max(9, int(_BASE_TEXT_PX * scale)))
    changed = text.pixelSize() != QApplication.font().pixelSize()
    if changed:
        QApplication.setFont(text)
    return changed


@cache
def _typeface() -> str:
    """Loads the typeface and returns its name. The system's fonts fill in other scripts."""
    # Given the file's path instead of its bytes, Qt on Linux finds only the thinnest weight.
    file = fontpkg_nunito.ROOT / "files/Nunito[wght].ttf"
    QFontDatabase.addApplicationFontFromData(file.read_bytes())
    return str(fontpkg_nunito.FAMILY)


def palette() -> QPalette:
    """For the few parts that a style sheet does not reach."""
    result = QPalette(QColor(CREAM), QColor(TEAL))
    for role, colour in {
        QPalette.ColorRole.WindowText: CREAM,
        QPalette.ColorRole.Base: CREAM,
        QPalette.ColorRole.Text: INK,
        QPalette.ColorRole.ButtonText: INK,
        QPalette.ColorRole.PlaceholderText: "#665A73",
        QPalette.ColorRole.Highlight: SUN,
        QPalette.ColorRole.HighlightedText: INK,
    }.items():
        result.setColor(role, QColor(colour))
    return result


def style_sheet(length: Callable[[float], int] = px) -> str:
    """The sheet's colour names and `dp` lengths, filled in for the present size."""
    sheet = resource("theme.qss").read_text(encoding="utf-8")
    sheet = re.sub(r"(\d+)dp", lambda found: f"{length(int(found[1]))}px", sheet)
    colours = {"ink": INK, "cream": CREAM, "teal": TEAL, "dark": DARK, "night": NIGHT}
    colours |= {"mist": MIST, "sun": SUN, "coral": CORAL, "green": GREEN}
    return Template(sheet).substitute(
        colours, typeface=_typeface(), icons=resource("icons").as_posix()
    )
